pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Turncoat

// The selection window: the viewer's deck by kinds, and the three cards taken from it.
// It goes by the scene, for the choices are withheld whenever another player's news is shown.
SelectionWindow {
    id: picker

    required property CardTargeting targeting
    readonly property GameBoard table: targeting.table
    readonly property var /* Panel */ own: table.scene.panels[table.tableData.seat] ?? null
    readonly property var /* list<string> */ order: table.scene.kinds.map(kind => kind.card)
    readonly property bool full: picked.length === table.scene.selection
    readonly property var /* list<string> */ markedCards: table.marked?.cards ?? []
    readonly property bool forced: table.scene.forced.length > 0
    property var /* list<string> */ clicked: []
    readonly property var /* list<string> */ picked: forced ? Array.from(table.scene.forced) : clicked

    function count(cards: var, card: string): int {
        return cards.filter(other => other === card).length;
    }

    // Whether a selection has all the cards that are picked.
    function fits(choice: var /* LegalStep */): bool {
        return picked.every(card => count(choice.step.cards ?? [], card) >= count(picked, card));
    }

    game: "court"
    padding: Theme.compact ? 6 : 10
    titleWidth: Theme.compact ? 94 : 112
    visible: table.scene.selecting && own?.handSize === 0 && (!Replay.data.active || table.choices.length > 0)
    title: qsTr("Your deck")
    choice: full ? table.choiceFor({cards: order.reduce((cards, card) => cards.concat(picked.filter(other => other === card)), [])}) : null
    reason: !full ? qsTr("Pick three cards first.") : table.tableData.guided && table.choices.length ? qsTr("Pick the marked cards.") : qsTr("Wait a moment.")
    remark: qsTr("%1 of %2 picked").arg(picked.length).arg(table.scene.selection)
    marked: choice !== null && choice.index === table.tableData.marked?.index
    onVisibleChanged: clicked = []
    onFullChanged: if (full && !forced)
        table.wantsFocus()

    ArrayRepeater {
        items: picker.table.scene.kinds

        SelectableCard {
            id: pile

            required property int index
            required property var /* CardKind */ item
            readonly property var /* CardKind */ kind: item
            readonly property int taken: picker.count(picker.picked, item.card)
            readonly property int unused: item.copies - (picker.own?.used[index] ?? 0)
            readonly property int spare: unused - taken

            objectName: `card.${item.card}`
            visible: !picker.forced
            implicitWidth: picker.targeting.cardWidth
            implicitHeight: picker.table.trayHeight
            // Not from `spare`, which changes after `taken`: a screen reader would say both steps.
            text: qsTr("%1, %2 left, %3 picked").arg(item.name).arg(unused - taken).arg(taken)
            reason: !spare ? qsTr("You have no more of these.") : picker.full ? qsTr("You have three. Click one of them to put it back.") : ""
            tip: Theme.compact ? item.effect : ""
            marked: picker.count(picker.markedCards, item.card) > taken
            Accessible.role: Accessible.Button
            choosable: false
            Accessible.description: reason || item.effect
            onPointedChanged: picker.targeting.study(pile, pointed)
            onActivated: picker.clicked = picker.picked.concat([item.card])

            CardFace {
                anchors.fill: parent
                card: pile.item.card
                name: pile.item.name
                note: qsTr("%1 left").arg(pile.spare)
                faded: !pile.spare
            }
        }
    }

    Row {
        spacing: picker.forced ? 8 : Theme.compact ? 2 : 4
        Layout.leftMargin: Theme.compact || picker.forced ? 0 : 8

        Repeater {
            model: picker.table.scene.selection

            Clickable {
                id: slot

                required property int index
                readonly property var /* CardKind */ kind: picker.table.scene.kinds.find(kind => kind.card === picker.picked[index]) ?? null
                readonly property string card: kind?.card ?? ""

                objectName: `picked.${index}`
                width: picker.forced ? picker.targeting.cardWidth : Theme.compact ? 30 : 44
                height: picker.forced ? picker.table.trayHeight : Theme.compact ? 44 : 60
                radius: 6
                text: !kind ? qsTr("No card picked") : picker.forced ? kind.name : qsTr("Put back: %1").arg(kind.name)
                reason: picker.forced ? qsTr("Your deck leaves no other choice.") : ""
                tip: kind ? text : ""
                usable: kind !== null && !picker.forced
                onActivated: picker.clicked = picker.picked.filter((_, at) => at !== index)
                onCardChanged: if (card)
                    landing.restart()

                background: SmoothRectangle {
                    radius: slot.radius
                    color: Theme.table
                    border.color: Theme.outline
                }

                CardFace {
                    id: face

                    anchors.fill: parent
                    visible: slot.kind !== null
                    card: slot.card
                    name: picker.forced ? slot.kind?.name ?? "" : ""
                }

                PopAnimation {
                    id: landing

                    target: face
                    from: 1.3
                }

                // A pick that is in the way of the marked ones.
                HintMarker {
                    visible: picker.markedCards.length > 0 && slot.usable && picker.count(picker.picked.slice(0, slot.index + 1), slot.card) > picker.count(picker.markedCards, slot.card)
                }
            }
        }
    }
}
