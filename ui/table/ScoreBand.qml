pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Turncoat

// On the final screen: the table's score, with what this game has added.
ColumnLayout {
    id: band

    required property var /* ScoreData */ score

    objectName: "scoreBand"
    spacing: Theme.compact ? 0 : 2

    RowLayout {
        Label {
            text: band.score.title
            heading: true
            size: 17
            color: Theme.gold
            Layout.fillWidth: true
            Layout.leftMargin: 2
            Accessible.role: Accessible.Heading
        }

        PushButton {
            objectName: "wholeScore"
            text: qsTr("Game by game…")
            quiet: true
            implicitHeight: 28
            onActivated: Ui.open("ScoreSheet", {})
        }
    }

    RowLayout {
        spacing: 6

        ArrayRepeater {
            items: band.score.rows.slice(0, 4)

            Panel {
                id: card

                required property var /* ScoreRow */ item
                readonly property bool leads: item.rank === 1

                implicitWidth: Math.max(150, name.implicitWidth + 24)
                implicitHeight: lines.implicitHeight + (Theme.compact ? 4 : 12)
                color: leads ? "#3d3420" : Theme.table
                border.color: leads ? Theme.gold : Theme.edge
                Layout.fillWidth: true
                Accessible.role: Accessible.ListItem
                Accessible.name: item.summary

                ColumnLayout {
                    id: lines

                    anchors.centerIn: parent
                    width: parent.width - 24
                    spacing: -2

                    Words {
                        id: name

                        text: `${card.item.rank}. ${card.item.name}`
                        strong: card.item.own
                        Layout.fillWidth: true
                    }

                    RowLayout {
                        spacing: 6

                        Words {
                            text: card.item.pointsText
                            heading: true
                            size: Theme.compact ? 17 : 20
                            color: card.leads ? Theme.brightGold : Theme.text
                            Layout.fillWidth: true
                        }

                        Words {
                            text: card.item.gain
                            color: Theme.dim
                        }
                    }
                }
            }
        }
    }

    component Words: Label {
        horizontalAlignment: Text.AlignLeft
        Accessible.ignored: true
    }
}
