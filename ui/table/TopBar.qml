pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Turncoat

// Where the game stands, and the buttons that run the table.
Rectangle {
    id: bar

    required property var /* TableData */ tableData
    required property bool replaying
    readonly property var /* RoomData */ room: replaying ? null : RoomModel.data
    readonly property var /* TableBehind */ behind: Replay.data.table
    readonly property bool shared: room !== null && !room.solo && (!HotSeatModel.data.offline || room.stage === "waiting")

    objectName: "topBar"
    height: Theme.compact ? 40 : 52
    color: Theme.panel

    RowLayout {
        anchors.fill: parent
        anchors.leftMargin: Theme.gap
        anchors.rightMargin: Theme.gap
        spacing: 6

        PushButton {
            objectName: "back"
            text: qsTr("Back")
            caption: "←"
            meaning: bar.behind ? "to the table" : "away"
            tip: !bar.room || Lesson.data.active ? text : qsTr("Back. The game is saved.")
            implicitWidth: 40
            horizontalPadding: 0
            onActivated: bar.behind ? Replay.backToTable() : Navigator.leave()
        }

        PushButton {
            objectName: "menu"
            text: qsTr("Menu")
            horizontalPadding: 10
            onActivated: Ui.open("MenuSheet", {})
        }

        Label {
            text: bar.tableData.title
            heading: true
            size: Theme.compact ? 19 : 23
            color: Theme.gold
            Layout.leftMargin: 8
        }

        Label {
            objectName: "round"
            text: bar.tableData.lastRound ? qsTr("Last round") : bar.tableData.round
            strong: bar.tableData.lastRound
            color: strong ? Theme.ink : Theme.dim
            leftPadding: strong ? 10 : 0
            rightPadding: leftPadding
            Layout.leftMargin: 6

            SmoothRectangle {
                anchors.fill: parent
                anchors.topMargin: -3
                anchors.bottomMargin: -3
                z: -1
                visible: bar.tableData.lastRound
                radius: height / 2
                color: Theme.gold
            }
        }

        // All phases of the round, or where they do not fit only the present one.
        Item {
            id: phases

            readonly property bool fit: allNames.implicitWidth + 24 * bar.tableData.phases.names.length < width

            Layout.fillWidth: true
            Layout.fillHeight: true

            Label {
                id: allNames

                visible: false
                text: bar.tableData.phases.names.join("")
            }

            Row {
                anchors.centerIn: parent
                visible: bar.tableData.scene !== null

                Repeater {
                    model: bar.tableData.phases.names.length

                    SmoothRectangle {
                        id: pill

                        required property int index
                        readonly property bool current: index === bar.tableData.phases.current

                        visible: current || phases.fit
                        width: name.width + 24
                        height: 28
                        radius: 14
                        color: current ? Theme.edge : "transparent"

                        Label {
                            id: name

                            anchors.centerIn: parent
                            text: bar.tableData.phases.names[pill.index] ?? ""
                            color: pill.current ? Theme.brightGold : Theme.dim
                            Accessible.ignored: !pill.current
                        }
                    }
                }
            }
        }

        Label {
            objectName: "timer"
            visible: timer.running
            text: qsTr("%1 left").arg(Shell.duration(timer.left))
            strong: true
            color: timer.left > 10 ? Theme.dim : Theme.warning
            Layout.rightMargin: 8

            Countdown {
                id: timer

                deadline: bar.room?.deadline ?? 0
            }
        }

        Label {
            readonly property string news: bar.behind?.text ?? ""

            visible: bar.replaying
            text: news || qsTr("Replay")
            heading: !news
            size: news ? 15 : 18
            color: news ? Theme.brightGold : Theme.text
            Layout.maximumWidth: 0.34 * bar.width
            Layout.rightMargin: 8
        }

        // During a game, a player finds it in the menu.
        PushButton {
            objectName: "shareScreen"
            visible: sharing.possible && (bar.room.stage === "waiting" || !bar.room.seated && !Theme.compact)
            text: qsTr("Shared screen")
            tip: qsTr("Fill the display with what everyone may see, for a room in which people play on phones.")
            onActivated: SharedScreenModel.open()

            Shortcut {
                id: sharing

                readonly property bool possible: bar.shared && !HotSeatModel.data.offline

                sequences: ["F5"]
                enabled: possible && bar.enabled
                onActivated: SharedScreenModel.open()
            }
        }

        PushButton {
            objectName: "backToTable"
            visible: bar.behind !== null
            text: qsTr("Back to the table")
            primary: bar.behind?.urgent ?? false
            onActivated: Replay.backToTable()
        }

        PushButton {
            objectName: "reset"
            visible: bar.room !== null
            text: qsTr("Reset")
            tip: bar.shared ? "" : qsTr("Start afresh.")
            reason: bar.room?.reasons.reset ?? ""
            onActivated: RoomModel.reset()
        }

        PushButton {
            readonly property bool leaving: bar.shared && bar.room.seated

            objectName: leaving ? "leave" : "join"
            visible: bar.shared
            text: leaving ? qsTr("Leave") : qsTr("Join")
            tip: leaving ? qsTr("Give up your seat.") : bar.room?.stage === "playing" ? qsTr("Ask the table’s owner for a bot’s seat.") : ""
            primary: !leaving && bar.room?.stage === "waiting"
            reason: (leaving ? bar.room?.reasons.stand : bar.room?.reasons.sit) ?? ""
            onActivated: leaving ? RoomModel.stand() : RoomModel.sit()
        }

        PushButton {
            objectName: "start"
            visible: bar.shared
            text: qsTr("Start")
            primary: true
            reason: bar.room?.reasons.start ?? ""
            onActivated: RoomModel.start()
        }
    }
}
