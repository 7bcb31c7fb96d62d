pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Turncoat

Page {
    id: page

    readonly property bool hasFriends: FriendsModel.data.rows.length > 0
    readonly property bool friends: hasFriends && against.value === "friends"

    title: qsTr("Your games")
    onBack: Shell.showHome()

    actions: [
        SegmentedControl {
            id: against

            objectName: "against"
            visible: page.hasFriends
            label: qsTr("Your record")
            options: [{value: "bots", text: qsTr("Against bots")}, {value: "friends", text: qsTr("Against friends")}]
            value: FriendsModel.data.playedLast ? "friends" : "bots"
            onChosen: value => against.value = value
        },
        PushButton {
            text: qsTr("Open a game file…")
            onActivated: Ui.fileRequested()
        }
    ]

    FriendsPanel {
        visible: page.friends
        Layout.fillWidth: true
        Layout.preferredHeight: Math.min(implicitHeight, records.implicitHeight)
    }

    RowLayout {
        id: records

        visible: !page.friends
        spacing: Theme.gap
        Layout.fillHeight: false

        ArrayRepeater {
            items: RatingModel.data.games

            RecordPanel {
                Layout.fillWidth: true
                Layout.preferredWidth: 1
            }
        }
    }

    Paragraph {
        text: page.friends ? qsTr("Counted from the finished games below, by who had more victory points.") : qsTr("Solo games count under their strongest bot, unless assisted or with edited components. Ratings are on the bots’ scale, and have not been calibrated against people.")
        size: 13
        color: Theme.dim
        Layout.fillWidth: true
        Layout.topMargin: Theme.compact ? -4 : -10
    }

    ArrayListView {
        objectName: "games"
        label: qsTr("Your games")
        items: GamesModel.data.rows
        empty: qsTr("Every game that you play is kept here, step by step.")
        Layout.fillWidth: true
        Layout.fillHeight: true

        delegate: GameRow {
            onExportRequested: {
                picker.key = item.key;
                picker.suggestion = item.file;
                picker.open();
            }
        }
    }

    FilePicker {
        id: picker

        property string key

        title: qsTr("Export the game")
        filters: [qsTr("Games (*.turncoat *.json)")]
        onPicked: url => GamesModel.save(key, url)
    }
}
