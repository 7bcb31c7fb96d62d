import QtQuick
import Turncoat

// With several people at this computer: asks for a look at one's cards, or hides them again.
PushButton {
    id: button

    readonly property var /* CurtainData */ curtain: Curtain.data
    readonly property int own: TableModel.data?.seat ?? -1

    objectName: "cards"
    text: curtain.lifted ? qsTr("Hide my cards") : qsTr("Look at my cards")
    selected: curtain.lifted !== null
    reason: curtain.next ? qsTr("Lift the curtain to see them.") : curtain.people.length ? "" : qsTr("Nobody here has a seat.")
    onActivated: Curtain.request(curtain.lifted ? -1 : own >= 0 ? own : curtain.people[0].seat)

    Shortcut {
        sequences: ["C"]
        enabled: button.visible && button.enabled
        onActivated: button.click()
    }
}
