import QtQuick
import QtQuick.Layouts
import Turncoat

// In place of the final count: the lesson is done, whoever won it, and here is how to go on.
Item {
    id: root

    readonly property var /* Ending */ ending: TableModel.data.ending ?? {headline: "", headings: [], standings: [], earlyEnd: ""}

    objectName: "lessonEnd"

    Rectangle {
        anchors.fill: parent
        anchors.margins: -Theme.gap
        color: "#b8070b0f"
    }

    Panel {
        anchors.centerIn: parent
        width: Math.min(620 * Theme.textSize, root.width - 8)
        height: column.implicitHeight + 2 * column.y
        radius: 16
        border.color: Theme.gold

        Shadow {}

        ColumnLayout {
            id: column

            x: 28
            y: 24
            width: parent.width - 56
            spacing: 10

            CheckMark {
                size: 72
                Layout.alignment: Qt.AlignHCenter

                PopAnimation on scale {
                    from: 0.3
                }
            }

            Line {
                text: qsTr("Lesson complete")
                heading: true
                size: 30
                color: Theme.brightGold
                Accessible.role: Accessible.Heading
            }

            Line {
                objectName: "verdict"
                text: root.ending.headline + " " + root.ending.standings.map(it => qsTr("%1: %2 VP").arg(it.name).arg(it.score)).join(" · ")
                color: Theme.dim
            }

            Line {
                text: Lesson.data.parting
                size: 17
            }

            RowLayout {
                spacing: 8
                Layout.alignment: Qt.AlignHCenter
                Layout.topMargin: 10

                PushButton {
                    objectName: "home"
                    text: qsTr("Leave the lesson")
                    onActivated: Navigator.leave()
                }

                PushButton {
                    objectName: "puzzles"
                    text: qsTr("Puzzles")
                    onActivated: Ui.open("PuzzlesSheet", {game: TableModel.data.game})
                }

                PushButton {
                    objectName: "again"
                    text: qsTr("Play against level 1")
                    primary: true
                    offered: true
                    onActivated: Lesson.playForReal()
                }
            }
        }
    }

    component Line: Paragraph {
        horizontalAlignment: Text.AlignHCenter
        Layout.fillWidth: true
    }
}
