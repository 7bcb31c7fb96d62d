pragma ComponentBehavior: Bound
import QtQuick
import Turncoat

// Supply cards side by side, as large as its height and `room` allow. Backs may overlap.
Item {
    id: row

    // The cards' values, with 0 for one that lies face down.
    required property list<int> values
    required property real room
    readonly property bool hidden: values[0] === 0
    readonly property real cardWidth: Math.floor(Math.min(height / 1.4, hidden ? room : (room + 2) / Math.max(1, values.length) - 2))
    readonly property real step: hidden ? Math.round(cardWidth * 0.55) : cardWidth + 2

    implicitWidth: values.length ? cardWidth + (values.length - 1) * step : 0

    // A Repeater would make all its cards anew whenever their number changed.
    Repeater {
        model: 5

        SupplyCard {
            required property int index

            x: index * row.step
            y: (row.height - height) / 2
            width: row.cardWidth
            height: width * 1.4
            visible: index < row.values.length
            value: row.values[index] ?? 0
            asynchronous: true
        }
    }
}
