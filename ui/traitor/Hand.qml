pragma ComponentBehavior: Bound
import QtQuick
import Turncoat

// The viewer's own cards. While supply cards are being picked, a click on one here picks it too.
Item {
    id: hand

    required property var /* Panel */ facts
    required property CardPicker picker
    readonly property var /* list<int> */ cards: facts?.hand ?? []
    readonly property bool picking: picker.hand.length > 0

    objectName: "hand"
    visible: Boolean(facts?.hand)
    implicitWidth: row.width

    Row {
        id: row

        spacing: 8

        Clickable {
            objectName: "hand.action"
            width: 80
            height: hand.height
            visible: taken.face !== null
            usable: false
            text: taken.face ? `${taken.face.name}: ${taken.face.effect}` : ""
            tip: text
            Accessible.role: Accessible.StaticText
            Accessible.description: ""

            ActionCard {
                id: taken

                anchors.fill: parent
                face: hand.facts?.card ?? null
            }
        }

        // One stop for the keyboard, which picks in the selection window.
        Clickable {
            width: supply.width
            height: hand.height
            usable: false
            text: hand.cards.length ? qsTr("Your hand: %1").arg(hand.cards.join(", ")) : qsTr("Your hand is empty.")
            Accessible.role: Accessible.Grouping

            Row {
                id: supply

                anchors.verticalCenter: parent.verticalCenter
                spacing: Theme.compact ? 6 : 8

                Repeater {
                    model: 5

                    SelectableCard {
                        id: card

                        required property int index
                        readonly property int value: hand.cards[index] ?? 0

                        objectName: `hand.${index}`
                        width: Theme.compact ? 40 : 47
                        height: width * 1.4
                        visible: index < hand.cards.length
                        radius: 4
                        focusPolicy: Qt.NoFocus
                        usable: hand.picking
                        offered: false
                        text: qsTr("Supply card %1").arg(value)
                        tip: qsTr("Supply card: adds %1 to your side.").arg(value)
                        selected: hand.picking && hand.picker.picked.includes(index)
                        Accessible.ignored: true
                        onActivated: hand.picker.toggle(index)

                        SupplyCard {
                            anchors.fill: parent
                            value: card.value
                        }
                    }
                }

                Label {
                    visible: hand.cards.length === 0
                    text: qsTr("No supply cards")
                    size: 14
                    color: Theme.dim
                    Accessible.ignored: true
                }
            }
        }
    }
}
