pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Turncoat

// The table's score, game by game.
Sheet {
    id: sheet

    readonly property var /* ScoreData */ score: RoomModel.data.group.score ?? {title: "", columns: [], rows: []}
    readonly property real cell: 76

    title: score.title
    span: Math.max(600, 420 + cell * score.columns.length)
    first: done

    buttons: PushButton {
        id: done

        objectName: "close"
        text: qsTr("Close")
        primary: true
        onActivated: sheet.dismissed()
    }

    ColumnLayout {
        objectName: "scoreTable"
        spacing: 4

        Row {
            Layout.alignment: Qt.AlignRight
            Layout.rightMargin: 4

            ArrayRepeater {
                items: sheet.score.columns

                Column {
                    id: game

                    required property var /* ScoreColumn */ item

                    Heading {
                        text: qsTr("Game %1").arg(game.item.number)
                    }

                    Heading {
                        text: game.item.title
                        color: Theme.text
                    }
                }
            }

            Heading {
                anchors.bottom: parent.bottom
                text: qsTr("Wins")
            }

            Heading {
                anchors.bottom: parent.bottom
                text: qsTr("Points")
            }
        }

        ArrayRepeater {
            items: sheet.score.rows

            Panel {
                id: row

                required property var /* ScoreRow */ item

                color: Theme.raised
                border.color: item.rank === 1 ? Theme.gold : Theme.edge
                implicitHeight: Theme.compact ? 38 : 46
                Layout.fillWidth: true
                Accessible.role: Accessible.ListItem
                Accessible.name: item.summary

                RowLayout {
                    anchors.fill: parent
                    anchors.rightMargin: 4
                    spacing: 0

                    Figure {
                        text: row.item.rank
                        color: Theme.dim
                        Layout.preferredWidth: 40
                    }

                    Label {
                        text: row.item.name
                        heading: true
                        size: 18
                        horizontalAlignment: Text.AlignLeft
                        Layout.fillWidth: true
                        Accessible.ignored: true
                    }

                    ArrayRepeater {
                        items: row.item.cells

                        Figure {
                            id: result

                            required property var /* ScoreCell */ item

                            text: item.text
                            color: item.won ? Theme.brightGold : Theme.dim

                            Icon {
                                anchors.verticalCenter: parent.verticalCenter
                                x: parent.width / 2 + 8 * Theme.textSize
                                visible: result.item.won
                                name: "crown"
                                size: 16
                            }
                        }
                    }

                    Figure {
                        text: row.item.wins
                    }

                    Figure {
                        text: row.item.points
                        heading: true
                        size: 22
                        color: row.item.rank === 1 ? Theme.brightGold : Theme.text
                    }
                }
            }
        }
    }

    Paragraph {
        text: qsTr("Each game gives you a point for every player you finish ahead of. Wins break a tie.")
        size: 14
        color: Theme.dim
        Layout.fillWidth: true
    }

    component Figure: Label {
        size: 17
        horizontalAlignment: Text.AlignHCenter
        Layout.preferredWidth: sheet.cell
        Accessible.ignored: true
    }

    component Heading: Figure {
        width: sheet.cell
        size: 13
        color: Theme.dim
    }
}
