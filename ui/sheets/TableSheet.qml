pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Turncoat

// Seats, spectators and options of the table, which its owner can change.
Sheet {
    id: sheet

    readonly property var /* RoomData */ room: RoomModel.data
    readonly property var /* list<PersonRow> */ others: room.people.filter(person => person.seat < 0).concat(room.removed)

    title: room.title
    span: 720
    first: done

    buttons: [
        PushButton {
            objectName: "deleteTable"
            text: qsTr("Delete the table")
            visible: sheet.room.inLobby
            reason: sheet.room.reasons.manage
            quiet: true
            onActivated: RoomModel.deleteTable()
        },
        PushButton {
            text: qsTr("Change the game…")
            visible: sheet.room.group.offered && sheet.room.group.betweenGames
            reason: sheet.room.reasons.arrange
            onActivated: Ui.open("NextGameSheet", {})
        },
        PushButton {
            objectName: "pause"
            text: sheet.room.paused ? qsTr("Let the game go on") : qsTr("Pause the game")
            visible: sheet.room.stage === "playing"
            reason: sheet.room.reasons.manage
            onActivated: RoomModel.setPaused(!sheet.room.paused)
        },
        PushButton {
            id: done

            objectName: "close"
            text: qsTr("Close")
            primary: true
            onActivated: sheet.dismissed()
        }
    ]

    SeatList {
        managing: true
    }

    ArrayListView {
        visible: count > 0
        label: qsTr("Spectators")
        items: sheet.others
        empty: ""
        spacing: 0
        Layout.fillWidth: true
        Layout.preferredHeight: Math.min(3.5, count) * 38

        delegate: RowLayout {
            id: row

            required property int index
            required property var /* PersonRow */ item
            readonly property bool removed: index >= sheet.others.length - sheet.room.removed.length

            width: ListView.view.width - 12
            height: 38

            Label {
                text: row.item.name
                horizontalAlignment: Text.AlignLeft
                Layout.fillWidth: true
                Layout.leftMargin: 14
            }

            Label {
                text: row.removed ? qsTr("removed") : qsTr("watching")
                color: Theme.dim
            }

            PushButton {
                objectName: "rename"
                visible: row.item.own && sheet.room.group.offered
                text: qsTr("Change your name…")
                quiet: true
                onActivated: RoomModel.rename()
            }

            PushButton {
                objectName: `transferToSpectator.${row.index}`
                visible: !row.removed && !row.item.own && sheet.room.owner && sheet.room.group.offered
                caption: qsTr("Make owner")
                text: `${caption}: ${row.item.name}`
                quiet: true
                onActivated: RoomModel.transfer(row.item.id)
            }

            PushButton {
                objectName: `${row.removed ? "admit" : "kick"}.${row.index}`
                visible: !row.item.own
                caption: row.removed ? qsTr("Let back in") : qsTr("Remove")
                text: `${caption}: ${row.item.name}`
                reason: sheet.room.reasons.manage
                quiet: true
                onActivated: row.removed ? RoomModel.reinstate(row.item.id) : RoomModel.kick(row.item.id)
            }
        }
    }

    TableOptions {
        visible: !sheet.room.solo
        hints: sheet.room.options.hints
        turnSeconds: sheet.room.options.turn_seconds ?? 0
        reason: sheet.room.reasons.manage
        absent: sheet.room.options.absent ?? "bot"
        slow: sheet.room.options.slow ?? false
        onChosen: (hints, turnSeconds, absent, slow) => RoomModel.configure(hints, turnSeconds, absent, slow)
    }

    InviteLinks {}

    PhoneInvite {}
}
