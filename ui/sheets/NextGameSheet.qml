import QtQuick
import QtQuick.Layouts
import Turncoat

// The owner sets up the next game at this table.
Sheet {
    id: sheet

    readonly property var /* RoomData */ room: RoomModel.data
    property string game
    property int wantedSeats
    readonly property var /* GameInfo */ offer: SetupModel.data.games.find(offer => offer.game === game) ?? SetupModel.data.games[0]
    readonly property int people: room.seats.filter(seat => seat.person && seat.connected).length
    readonly property int seats: offer.counts.find(count => count >= Math.max(wantedSeats, people)) ?? offer.counts[offer.counts.length - 1]

    title: qsTr("The next game")
    span: 620
    first: go
    Component.onCompleted: {
        game = room.group.game;
        wantedSeats = room.seats.length;
    }

    buttons: [
        PushButton {
            text: qsTr("Cancel")
            onActivated: sheet.dismissed()
        },
        PushButton {
            id: go

            objectName: "go"
            text: qsTr("Set the table")
            primary: true
            reason: sheet.room.reasons.arrange
            onActivated: {
                RoomModel.arrange(sheet.game, sheet.seats, components.url, components.kept);
                sheet.dismissed();
            }
        }
    ]

    SvgImage {
        visible: !Theme.compact
        name: `${sheet.offer.game}/cover`
        fillMode: Image.PreserveAspectCrop
        Layout.fillWidth: true
        Layout.preferredHeight: 170
    }

    FormRow {
        label: qsTr("Game")

        SegmentedControl {
            objectName: "game"
            label: qsTr("Game")
            options: SetupModel.data.games.map(offer => ({value: offer.game, text: offer.shortTitle}))
            value: sheet.game
            Layout.fillWidth: true
            onChosen: value => sheet.game = value
        }
    }

    FormRow {
        label: qsTr("Players")

        SegmentedControl {
            objectName: "seats"
            label: qsTr("Players")
            options: sheet.offer.counts.map(count => ({value: count, text: `${count}`, reason: count < sheet.people ? qsTr("%1 people are seated.").arg(sheet.people) : ""}))
            value: sheet.seats
            Layout.fillWidth: true
            onChosen: value => sheet.wantedSeats = value
        }
    }

    ComponentsChoice {
        id: components

        game: sheet.offer.game
        editedAtTable: sheet.room.group.edited && game === sheet.room.group.game
    }

    Paragraph {
        text: qsTr("People, chat, options, the link and the score stay as they are.")
        size: 14
        color: Theme.dim
        Layout.fillWidth: true
    }
}
