import QtQuick
import QtQuick.Layouts
import Turncoat

// Above the shared screen: the game, the round, the phase, and the way out.
Rectangle {
    id: bar

    required property var /* TableData */ tableData

    height: 40
    color: Theme.panel

    RowLayout {
        anchors.fill: parent
        anchors.leftMargin: 14
        anchors.rightMargin: Theme.gap
        spacing: 18

        Label {
            text: bar.tableData.title
            heading: true
            size: 23
            color: Theme.gold
        }

        Label {
            visible: bar.tableData.ending === null
            text: [bar.tableData.lastRound ? qsTr("Last round") : bar.tableData.round, bar.tableData.scene && bar.tableData.phases.names[bar.tableData.phases.current]].filter(Boolean).join(" · ")
            size: 20
            strong: true
            color: bar.tableData.lastRound ? Theme.brightGold : Theme.text
        }

        Label {
            objectName: "call"
            text: SharedScreenModel.data.call
            size: 18
            strong: true
            color: Theme.focus
            horizontalAlignment: Text.AlignRight
            Layout.fillWidth: true
        }

        Label {
            visible: timer.running && timer.left <= 120
            text: qsTr("%1 s left").arg(timer.left)
            size: 20
            strong: true
            color: timer.left > 10 ? Theme.dim : Theme.warning

            Countdown {
                id: timer

                deadline: RoomModel.data.deadline
            }
        }

        PushButton {
            objectName: "leaveSharedScreen"
            caption: qsTr("Esc")
            text: qsTr("Leave the shared screen")
            tip: text
            implicitWidth: implicitContentWidth + 2 * horizontalPadding
            implicitHeight: 28
            opacity: pointed ? 1 : 0.7
            onActivated: SharedScreenModel.close()
        }
    }
}
