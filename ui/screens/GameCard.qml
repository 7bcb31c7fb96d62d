pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Turncoat

// A game on the home screen: how far you have come in it, and the ways to play it.
Panel {
    id: card

    required property int index
    required property var /* GameInfo */ item
    readonly property var /* GameRating */ rating: RatingModel.data.games[index]
    readonly property int inset: Theme.compact ? 6 : 12

    radius: 14

    Shadow {}

    ColumnLayout {
        anchors.fill: parent
        anchors.margins: 8
        anchors.bottomMargin: Theme.compact ? 2 : 8
        spacing: 0

        Cover {
            game: card.item.game
            Layout.fillWidth: true
            Layout.fillHeight: true
            Layout.preferredHeight: 0

            Rectangle {
                anchors.bottom: parent.bottom
                width: parent.width
                height: progress.implicitHeight + (Theme.compact ? 4 : 10)
                color: Qt.alpha(Theme.table, 0.86)

                RowLayout {
                    id: progress

                    anchors.fill: parent
                    anchors.leftMargin: card.inset
                    anchors.rightMargin: card.inset
                    spacing: 10

                    Label {
                        readonly property int games: card.rating.history.length

                        objectName: `${card.item.game}.rating`
                        text: games ? qsTr("Rating %1").arg(card.rating.history[games - 1]) : qsTr("No rating yet")
                        heading: games > 0
                        size: games ? 18 : 14
                        color: games ? Theme.brightGold : Theme.dim
                        Layout.fillWidth: true
                    }

                    Label {
                        objectName: `${card.item.game}.nextLevel`
                        text: card.rating.nextLevel
                        size: 14
                    }

                    LevelLadder {
                        beaten: card.rating.beaten
                        Layout.preferredHeight: 22
                    }
                }
            }
        }

        Label {
            text: card.item.title
            heading: true
            size: Theme.compact ? 20 : 26
            Layout.fillWidth: true
            Layout.leftMargin: card.inset
            Layout.topMargin: Theme.gap / 2
            Accessible.role: Accessible.Heading
        }

        Label {
            visible: !Theme.compact || Theme.textSize === 1
            text: card.item.blurb + " " + qsTr("%1–%2 players.").arg(card.item.counts[0]).arg(card.item.counts[card.item.counts.length - 1])
            color: Theme.dim
            Layout.fillWidth: true
            Layout.leftMargin: card.inset
        }

        RowLayout {
            spacing: 8
            Layout.fillHeight: false
            Layout.margins: card.inset
            Layout.bottomMargin: Theme.compact ? 0 : 4

            Action {
                objectName: `${card.item.game}.rated`
                caption: card.rating.running ? qsTr("Resume rated game") : qsTr("Rated game")
                tip: card.rating.running ? "" : qsTr("Against bots with whom you have an even chance. Level 4 has a rating of 400, level 5 of 500, and so on.")
                primary: card.item.met
                onActivated: Navigator.playRated(card.item.game)
            }

            Action {
                objectName: `${card.item.game}.play`
                caption: qsTr("Play against bots")
                primary: !card.item.met
                onActivated: Ui.open("SetupSheet", {mode: "play", game: card.item.game})
            }

            Action {
                objectName: `${card.item.game}.host`
                caption: qsTr("Host a game")
                onActivated: Ui.open("SetupSheet", {mode: "host", game: card.item.game})
            }
        }

        RowLayout {
            spacing: 20
            Layout.fillHeight: false
            Layout.alignment: Qt.AlignHCenter

            CardLink {
                objectName: `${card.item.game}.learn`
                label: qsTr("Learn")
                tip: qsTr("A guided game of about five minutes.")
                done: card.item.learnt
                onActivated: Lesson.begin(card.item.game)
            }

            CardLink {
                objectName: `${card.item.game}.puzzles`
                label: qsTr("Puzzles")
                tip: qsTr("Find the best step, then see why.")
                onActivated: Ui.open("PuzzlesSheet", {game: card.item.game})
            }

            CardLink {
                objectName: `${card.item.game}.rules`
                label: qsTr("Rules")
                onActivated: Ui.open("RulesSheet", {game: card.item.game, atTable: false})
            }
        }
    }

    component Action: PushButton {
        text: `${caption}: ${card.item.shortTitle}`
        horizontalPadding: 8
        Layout.fillWidth: true
    }

    component CardLink: PushButton {
        required property string label
        property bool done: false

        caption: done ? `${label} ✓` : label
        text: `${done ? qsTr("%1, done").arg(label) : label}: ${card.item.shortTitle}`
        quiet: true
        implicitHeight: 32
    }
}
