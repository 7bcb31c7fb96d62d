pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Turncoat

FocusScope {
    focus: true

    ColumnLayout {
        anchors.centerIn: parent
        width: Math.min(1120, parent.width - 28)
        height: Math.min(parent.height - (Theme.compact ? 16 : 40), 800)
        spacing: Theme.compact ? 6 : 16

        RowLayout {
            spacing: Theme.gap
            Layout.fillHeight: false

            Icon {
                name: "logo"
                asynchronous: false
                size: Theme.compact ? 44 : 78
            }

            Label {
                text: "Turncoat"
                heading: true
                size: Theme.compact ? 30 : 50
                color: Theme.gold
                Layout.fillWidth: true
            }

            Label {
                text: qsTr("Playing as")
                color: Theme.dim
                Accessible.ignored: true
            }

            TextField {
                readonly property string stored: Settings.data.name

                objectName: "name"
                label: qsTr("Your name")
                maximumLength: Settings.data.longest.name
                onTextEdited: Settings.setName(text)
                onEditingFinished: text = stored
                onStoredChanged: if (!activeFocus)
                    text = stored
                Component.onCompleted: text = stored
            }

            PushButton {
                objectName: "settings"
                text: qsTr("Settings")
                onActivated: Ui.open("SettingsSheet", {})
            }

            PushButton {
                objectName: "keys"
                text: qsTr("Keys")
                onActivated: Ui.open("KeysSheet", {})
            }
        }

        RowLayout {
            spacing: 2 * Theme.gap
            Layout.preferredHeight: 400

            ArrayRepeater {
                items: SetupModel.data.games

                GameCard {
                    Layout.fillWidth: true
                    Layout.fillHeight: true
                    Layout.preferredWidth: 1
                }
            }
        }

        RowLayout {
            spacing: 2 * Theme.gap
            Layout.preferredHeight: 250

            Corner {
                title: qsTr("On your network")

                links: PushButton {
                    objectName: "joinByAddress"
                    text: qsTr("Join by address…")
                    quiet: true
                    onActivated: Ui.open("AddressSheet", {})
                }

                TableList {
                    objectName: "nearby"
                    label: qsTr("On your network")
                    tables: NearbyModel.data.rows
                    empty: NearbyModel.data.empty
                    Layout.fillWidth: true
                    Layout.fillHeight: true
                    onChosen: (row, sit) => Navigator.joinNearby(row.server, row.address, row.table ?? "", sit)
                }
            }

            Corner {
                title: qsTr("Your games")

                links: [
                    PushButton {
                        objectName: "openFile"
                        text: qsTr("Open a game file…")
                        quiet: true
                        onActivated: Ui.fileRequested()
                    },
                    PushButton {
                        objectName: "allGames"
                        text: qsTr("All games")
                        quiet: true
                        onActivated: Shell.showGames()
                    }
                ]

                ArrayListView {
                    objectName: "games"
                    label: qsTr("Your games")
                    items: GamesModel.data.rows
                    empty: qsTr("Every game that you play is kept here, step by step.")
                    Layout.fillWidth: true
                    Layout.fillHeight: true

                    delegate: GameRow {
                        brief: true
                    }
                }
            }
        }
    }

    component Corner: ColumnLayout {
        id: corner

        required property string title
        property alias links: links.data

        spacing: Theme.gap / 2
        Layout.fillWidth: true
        Layout.preferredWidth: 1

        RowLayout {
            id: links

            spacing: 4
            Layout.fillHeight: false

            Label {
                text: corner.title
                heading: true
                size: Theme.compact ? 18 : 21
                Layout.fillWidth: true
                Accessible.role: Accessible.Heading
            }
        }
    }
}
