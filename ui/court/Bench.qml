pragma ComponentBehavior: Bound
import QtQuick
import "../controls"
import "../theme"

// The places of the court, in a grid that is as coarse as their number allows.
Item {
    id: bench

    required property var places
    required property int coming
    required property Aim aim
    required property Motion motion

    readonly property int count: places.length
    readonly property int columns: count > 4 ? 3 : 2
    readonly property int rows: Math.ceil(count / columns)
    readonly property real placeWidth: Math.floor((width + Theme.gap) / columns - Theme.gap)
    readonly property real placeHeight: Math.floor(Math.min((height + Theme.gap) / rows - Theme.gap, rows > 1 ? height : 1.2 * placeWidth))
    readonly property real unit: Math.max(0.5, Math.min(placeWidth / 244, placeHeight / (rows > 2 ? 194 : 240)))

    function xOf(place: int): real {
        return place % columns * (placeWidth + Theme.gap);
    }

    function yOf(place: int): real {
        const top = (height + Theme.gap - rows * (placeHeight + Theme.gap)) / 2;
        return Math.floor(top) + Math.floor(place / columns) * (placeHeight + Theme.gap);
    }

    function memberOf(vp: int): Member {
        return (seats.itemAt(places.findIndex(place => place.vp === vp)) as Place)?.member ?? null;
    }

    Repeater {
        model: bench.rows * bench.columns - bench.count

        Vacancy {
            required property int index

            x: bench.xOf(bench.count + index)
            y: bench.yOf(bench.count + index)
            width: bench.placeWidth
            height: bench.placeHeight
            vp: index ? 0 : bench.coming
            unit: bench.unit
        }
    }

    Each {
        id: seats

        items: bench.places

        Place {
            required property int index

            x: bench.xOf(index)
            y: bench.yOf(index)
            width: bench.placeWidth
            height: bench.placeHeight
            unit: bench.unit
            aim: bench.aim
            motion: bench.motion
        }
    }
}
