pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Turncoat

// "In the room", and for the owner any spectator's request for a seat.
Panel {
    id: people

    readonly property var /* RoomData */ room: RoomModel.data ?? {people: [], claims: [], group: {score: null, justRemoved: null}}
    readonly property var /* ClaimRow */ claim: room.claims[0] ?? null
    readonly property var /* JustRemoved */ removed: room.group.justRemoved
    readonly property int rowHeight: 22 * Theme.textSize

    implicitHeight: column.implicitHeight + 14

    ColumnLayout {
        id: column

        x: 12
        y: 4
        width: parent.width - 18
        spacing: 2

        RowLayout {
            Label {
                text: qsTr("In the room · %1").arg(people.room.people.length)
                strong: true
                size: 14
                color: Theme.dim
                Layout.fillWidth: true
            }

            PushButton {
                objectName: "manage"
                text: qsTr("Table…")
                tip: qsTr("Seats, bots, people and pause")
                quiet: true
                implicitHeight: 28
                onActivated: Ui.open("TableSheet", {})
            }
        }

        ArrayListView {
            objectName: "people"
            label: qsTr("In the room")
            items: people.room.people
            empty: ""
            spacing: 0
            Layout.fillWidth: true
            Layout.preferredHeight: Math.min(Theme.compact ? 4 : 5, count) * people.rowHeight

            delegate: PersonLine {
                width: ListView.view.width - 10
                height: people.rowHeight
            }
        }

        RowLayout {
            visible: leader.text !== ""

            Paragraph {
                id: leader

                maximumLineCount: 2
                elide: Text.ElideRight
                lineHeight: 0.85
                size: 14
                color: Theme.dim
                horizontalAlignment: Text.AlignLeft
                Layout.fillWidth: true

                // The server knows the result before the table has shown it.
                Binding on text {
                    when: people.room.stage !== "finished" || TableModel.data.ending !== null
                    value: people.room.group.score?.leader ?? ""
                    delayed: true
                    restoreMode: Binding.RestoreNone
                }
            }

            PushButton {
                objectName: "score"
                text: qsTr("Score…")
                tip: people.room.group.score?.title ?? ""
                quiet: true
                implicitHeight: 28
                onActivated: Ui.open("ScoreSheet", {})
            }
        }

        RowLayout {
            visible: people.removed !== null

            Paragraph {
                text: people.removed?.text ?? ""
                size: 14
                color: Theme.brightGold
                Layout.fillWidth: true
            }

            PushButton {
                objectName: "undoRemoval"
                caption: qsTr("Undo")
                text: `${caption}: ${people.removed?.text ?? ""}`
                implicitHeight: 30
                onActivated: RoomModel.reinstate(people.removed.person)
            }
        }

        Paragraph {
            visible: people.claim !== null
            text: people.claim?.text ?? ""
            size: 14
            color: Theme.brightGold
            Layout.fillWidth: true
            Layout.topMargin: 4
        }

        RowLayout {
            visible: people.claim !== null

            PushButton {
                objectName: "deny"
                text: qsTr("Deny")
                implicitHeight: 30
                Layout.fillWidth: true
                onActivated: RoomModel.answerClaim(people.claim.person, false)
            }

            PushButton {
                objectName: "allow"
                text: qsTr("Allow")
                primary: true
                implicitHeight: 30
                Layout.fillWidth: true
                onActivated: RoomModel.answerClaim(people.claim.person, true)
            }
        }
    }
}
