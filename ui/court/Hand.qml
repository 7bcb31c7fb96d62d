pragma ComponentBehavior: Bound
import QtQuick
import "../table"

// The viewer's cards. One is picked up by a click, or dragged.
Row {
    id: hand

    required property Aim aim
    readonly property GameBoard table: aim.table
    readonly property string markedCard: table.marked?.card ?? table.marked?.type ?? ""

    spacing: 10

    Repeater {
        id: cards

        model: hand.aim.hand.length

        PickCard {
            id: pick

            required property int index
            readonly property var kind: hand.aim.kindOf(hand.aim.hand[index] ?? "bribe")
            readonly property bool stuck: kind.stuck && hand.aim.acting

            objectName: `hand.${index}`
            width: 78
            height: 84
            text: stuck ? qsTr("%1, no target").arg(kind.name) : kind.name
            reason: !hand.aim.acting ? hand.aim.idleReason : hand.table.choices.some(choice => (choice.step.card ?? choice.step.type) === kind.card) ? "" : hand.aim.lessonReason
            selected: hand.aim.card !== "" && hand.aim.held === index
            offered: usable && !hand.aim.card
            marked: hand.aim.hand.indexOf(hand.markedCard) === index && hand.aim.card !== hand.markedCard
            Accessible.description: reason || kind.effect
            onPointedChanged: hand.aim.study(pick, pointed)
            onActivated: {
                hand.aim.held = selected ? -1 : index;
                if (selected)
                    hand.table.wantsFocus();
            }

            CardFace {
                anchors.fill: parent
                card: pick.kind.card
                name: pick.kind.name
                note: pick.stuck ? qsTr("No target") : ""
                faded: drag.active || hand.aim.acting && !pick.usable
            }

            DragHandler {
                id: drag

                parent: pick
                target: null
                enabled: pick.usable
                cursorShape: Qt.ClosedHandCursor
                onActiveChanged: if (active)
                    hand.aim.lift(pick.index, centroid.scenePosition)
                else
                    hand.aim.drop()
                onCentroidChanged: if (active)
                    hand.aim.dragPoint = centroid.scenePosition
            }
        }
    }

    Shortcut {
        sequences: ["Escape"]
        enabled: hand.enabled && hand.aim.card !== ""
        onActivated: {
            cards.itemAt(hand.aim.held).forceActiveFocus(Qt.TabFocusReason);
            hand.aim.held = -1;
        }
    }
}
