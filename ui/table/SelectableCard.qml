import QtQuick
import Turncoat

// A card that can be picked: it rises, and takes a white frame.
Clickable {
    id: card

    property bool marked: false
    default property alias face: holder.data

    offered: usable
    // Picking commits to nothing, so quick clicks all count.
    meaning: objectName
    radius: 7
    Accessible.role: Accessible.CheckBox
    choosable: true

    Item {
        id: holder

        width: parent.width
        height: parent.height
        y: card.selected ? -5 : card.hovered && card.usable ? -2 : 0

        Behavior on y {
            NumberAnimation {
                duration: Theme.ms(90)
            }
        }

        FocusRing {
            visible: card.selected
            radius: card.radius + reach
            reach: 4
            thickness: 3
        }

        HintMarker {
            visible: card.marked && !card.selected
            overlap: 0
        }
    }
}
