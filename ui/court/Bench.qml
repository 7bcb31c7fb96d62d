pragma ComponentBehavior: Bound
import QtQuick
import "../controls"
import "../theme"

// The places of the court, in a grid that is as coarse as their number allows.
Item {
    id: bench

    required property var places
    required property int coming
    required property bool grown
    required property Aim aim
    required property Motion motion

    readonly property int count: places.length
    readonly property int columns: columnsFor(count)
    readonly property int rows: Math.ceil(count / columns)
    readonly property rect first: cell(count, 0)
    readonly property real unit: Math.max(0.5, Math.min(first.width / 244, first.height / (rows > 2 ? 194 : 240)))
    // From 1 to 0 while the members move up for a new place.
    readonly property real crowding: grown && motion.event?.type === "elected" ? 1 - motion.during(0, 280) : 0

    function columnsFor(total: int): int {
        return total > 4 ? 3 : 2;
    }

    function cell(total: int, place: int): rect {
        const across = columnsFor(total);
        const down = Math.ceil(total / across);
        const wide = Math.floor((width + Theme.gap) / across);
        const high = Math.floor(Math.min((height + Theme.gap) / down, down > 1 ? height : 1.2 * wide));
        const top = Math.floor((height + Theme.gap - down * high) / 2);
        return Qt.rect(place % across * wide, top + Math.floor(place / across) * high, wide - Theme.gap, high - Theme.gap);
    }

    function memberOf(vp: int): Member {
        return (seats.itemAt(places.findIndex(other => other.vp === vp)) as Place)?.member ?? null;
    }

    Repeater {
        model: bench.rows * bench.columns - bench.count

        Vacancy {
            required property int index
            readonly property rect box: bench.cell(bench.count, bench.count + index)

            x: box.x
            y: box.y
            width: box.width
            height: box.height
            opacity: 1 - bench.crowding
            vp: index ? 0 : bench.coming
            unit: bench.unit
        }
    }

    Each {
        id: seats

        items: bench.places

        Place {
            id: place

            required property int index
            readonly property rect box: bench.cell(bench.count, index)
            readonly property rect former: index < bench.count - 1 ? bench.cell(bench.count - 1, index) : box

            x: box.x + (former.x - box.x) * bench.crowding
            y: box.y + (former.y - box.y) * bench.crowding
            width: box.width
            height: box.height
            opacity: index < bench.count - 1 ? 1 : 1 - bench.crowding
            unit: bench.unit
            aim: bench.aim
            motion: bench.motion

            transform: Scale {
                xScale: 1 + (place.former.width / place.box.width - 1) * bench.crowding
                yScale: 1 + (place.former.height / place.box.height - 1) * bench.crowding
            }
        }
    }
}
