pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Turncoat

// The shared screen after a game: its ranking, beside the score of all games at this table.
Panel {
    id: ranking

    readonly property var /* Ending */ ending: TableModel.data.ending ?? {headline: "", headings: [], standings: [], earlyEnd: ""}
    readonly property var /* GroupData */ group: RoomModel.data.group

    objectName: "ranking"
    border.color: Theme.gold

    ColumnLayout {
        anchors.centerIn: parent
        width: parent.width - 48
        spacing: 8

        Icon {
            name: "laurel"
            size: 130
            Layout.alignment: Qt.AlignHCenter
            Layout.topMargin: -18
            Layout.bottomMargin: -26

            Icon {
                anchors.centerIn: parent
                anchors.verticalCenterOffset: -6
                name: ranking.ending.standings[1]?.winner ? "crown" : `seats/${ranking.ending.standings[0]?.seat ?? 0}`
                size: 46
            }
        }

        Label {
            text: ranking.ending.headline
            heading: true
            size: 42
            color: Theme.brightGold
            horizontalAlignment: Text.AlignHCenter
            Layout.fillWidth: true
        }

        RowLayout {
            spacing: 24
            uniformCellSizes: true

            Half {
                title: qsTr("This game")

                ArrayRepeater {
                    items: ranking.ending.standings

                    LargeRow {
                        id: player

                        required property var /* FinalScore */ item

                        seat: item.seat
                        name: item.name
                        leads: item.winner

                        ScoreBadge {
                            size: 44
                            value: player.item.score
                        }
                    }
                }
            }

            Half {
                objectName: "eveningScore"
                visible: ranking.group.score !== null
                title: ranking.group.score?.title ?? ""

                ArrayRepeater {
                    items: ranking.group.score?.rows.slice(0, 4) ?? []

                    LargeRow {
                        id: standing

                        required property var /* ScoreRow */ item

                        seat: item.seat
                        name: item.name
                        note: item.gain
                        leads: item.rank === 1

                        Label {
                            text: standing.item.pointsText
                            size: 22
                            strong: true
                            color: Theme.brightGold
                        }
                    }
                }
            }
        }

        Paragraph {
            text: [ranking.ending.earlyEnd, ranking.group.readiness || qsTr("The next game begins when all players are ready.")].filter(Boolean).join(" ")
            size: 20
            color: Theme.dim
            horizontalAlignment: Text.AlignHCenter
            Layout.fillWidth: true
        }
    }

    component Half: ColumnLayout {
        property alias title: heading.text

        spacing: 6
        Layout.alignment: Qt.AlignTop

        Label {
            id: heading

            heading: true
            size: 21
            color: Theme.gold
            Layout.fillWidth: true
            Accessible.role: Accessible.Heading
        }
    }
}
