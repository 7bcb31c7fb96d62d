pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Turncoat

// One choice out of a few. An option is {value, text}, and may have a `reason` against it.
SmoothRectangle {
    id: control

    required property var /* any */ options
    required property var /* any */ value
    property string label
    property string reason: ""
    // The width at which all segments can be as wide as the widest.
    readonly property real evenWidth: segments.count * (2 + Math.max(0, ...Array.from(row.children, child => child.implicitWidth))) + 4

    signal chosen(var value)

    implicitWidth: evenWidth
    implicitHeight: Theme.compact ? 32 : 36
    radius: 9
    color: Theme.table
    border.color: Theme.edge

    RowLayout {
        id: row

        anchors.fill: parent
        anchors.margins: 3
        spacing: 2
        uniformCellSizes: control.width >= control.evenWidth

        ArrayRepeater {
            id: segments

            items: control.options

            Clickable {
                id: segment

                required property var /* any */ item

                objectName: `${control.objectName}.${item.value}`
                text: control.label ? `${control.label}: ${item.text}` : item.text
                selected: item.value === control.value
                reason: selected ? "" : item.reason || control.reason
                radius: 6
                implicitWidth: implicitContentWidth + 24
                horizontalPadding: 4
                Layout.fillWidth: true
                Layout.minimumWidth: 0.75 * implicitContentWidth + 8
                Layout.fillHeight: true
                Accessible.role: Accessible.RadioButton
                choosable: true
                onActivated: control.chosen(item.value)

                contentItem: Label {
                    text: segment.item.text
                    size: 14
                    strong: true
                    horizontalAlignment: Text.AlignHCenter
                    color: segment.selected ? Theme.ink : segment.usable ? Theme.text : Theme.dim
                    opacity: segment.usable ? 1 : 0.6
                    Accessible.ignored: true
                }

                background: SmoothRectangle {
                    radius: segment.radius
                    color: segment.selected ? Theme.paper : segment.hovered && segment.usable ? Theme.edge : "transparent"
                }
            }
        }
    }
}
