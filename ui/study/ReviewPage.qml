pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Turncoat

// Beside a replay: how far the review is, its mistakes, and why the one on the table is one.
ColumnLayout {
    id: page

    readonly property var /* ReviewData */ review: Review.data
    readonly property var /* ReplayData */ replay: Replay.data
    readonly property bool judged: review.mistakes !== null

    objectName: "reviewPage"
    spacing: 8

    ScrollArea {
        label: qsTr("Costliest decisions")
        spacing: 6
        Layout.fillWidth: true
        Layout.fillHeight: true
        Layout.topMargin: 4
        Layout.bottomMargin: 4
        Layout.rightMargin: 3

        ProgressBar {
            objectName: "review.progress"
            visible: page.review.running
            value: page.review.progress
            label: qsTr("Reviewing: %1%").arg(Math.round(100 * value))
            Layout.fillWidth: true
        }

        Note {
            visible: !page.judged
            text: page.review.running ? qsTr("The strongest bot is going through the game…") : qsTr("A review shows how the chances went, and which decisions cost most.")
        }

        Note {
            objectName: "review.clean"
            visible: page.review.mistakes?.length === 0
            text: qsTr("No clear mistakes. Where the search liked another step better, the difference was within its noise.")
            color: Theme.text
        }

        ArrayRepeater {
            items: page.review.mistakes ?? []

            ColumnLayout {
                id: entry

                required property int index
                required property var /* Mistake */ item

                spacing: 4
                Layout.fillHeight: false

                StepRow {
                    id: row

                    objectName: `mistake.${entry.index}`
                    text: qsTr("%1: show it on the table").arg(entry.item.round)
                    selected: page.replay.position === entry.item.position && !page.review.overview
                    Layout.fillWidth: true
                    onActivated: Review.visit(entry.item.position)

                    contentItem: Label {
                        text: `${entry.index + 1} · ${entry.item.round}`
                        strong: true
                        size: 14
                        Accessible.ignored: true
                    }
                }

                VerdictView {
                    objectName: "mistake.why"
                    visible: row.selected
                    verdict: entry.item.verdict
                    worseLabel: qsTr("In the game: %1")
                }
            }
        }

        Note {
            visible: page.review.makesPuzzles && page.review.overview && (page.review.mistakes?.length ?? 0) > 0
            text: qsTr("These are now among your puzzles.")
        }

        Item {
            Layout.fillHeight: true
        }
    }

    PushButton {
        objectName: page.review.running ? "review.cancel" : "review.begin"
        visible: !page.judged || page.replay.seat !== page.review.seat
        text: page.review.running ? qsTr("Cancel") : qsTr("Review for %1").arg(page.replay.names[page.replay.seat] ?? "")
        implicitHeight: 32
        Layout.fillWidth: true
        onActivated: page.review.running ? Review.cancel() : Review.begin()
    }

    PushButton {
        objectName: "review.overview"
        visible: page.review.seat >= 0
        text: page.review.overview ? qsTr("Show the board") : qsTr("Show the chart")
        implicitHeight: 32
        Layout.fillWidth: true
        onActivated: Review.showOverview(!page.review.overview)
    }

    component Note: Paragraph {
        size: 14
        color: Theme.dim
        Layout.fillWidth: true
    }
}
