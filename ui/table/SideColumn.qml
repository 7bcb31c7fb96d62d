import QtQuick
import QtQuick.Layouts
import Turncoat

// Right of the table: the log and the help buttons and, at a shared table, the people and the chat.
ColumnLayout {
    id: side

    required property bool replaying
    required property Component notebook
    readonly property bool reviewed: Review.data.seat >= 0
    property string page: reviewed ? "review" : "log"
    readonly property bool reviewing: page === "review" && replaying
    readonly property bool noting: page === "notebook" && notebook !== null
    readonly property bool shared: !replaying && !(RoomModel.data?.solo ?? true) && !HotSeatModel.data.offline
    readonly property bool chatting: page === "chat" && shared
    readonly property bool typing: chat.activeFocus

    // The chat has given the keyboard back.
    signal released

    objectName: "side"
    spacing: Theme.gap
    onReviewedChanged: page = reviewed ? "review" : "log"

    Upper {
        source: side.replaying ? "../study/ReplayPanel.qml" : Lesson.data.active ? "../study/LessonPanel.qml" : PuzzleTable.data ? "../study/PuzzlePanel.qml" : side.shared ? "PeoplePanel.qml" : ""
        visible: status === Loader.Ready && !(Theme.compact && Hint.data.open) && !(Lesson.data.active && TableModel.data.ending)
        Layout.fillHeight: !side.replaying && !side.shared
    }

    Upper {
        id: away

        readonly property var /* AbsenceData */ absence: AbsenceModel.data

        source: side.shared && (absence.absent || absence.cutOff || absence.missed.length) ? "AbsencePanel.qml" : ""
    }

    Upper {
        source: Hint.data.open ? "../study/HintPanel.qml" : RuleTips.data && !away.visible ? "../study/TipPanel.qml" : ""
    }

    Panel {
        Layout.fillWidth: true
        Layout.fillHeight: true
        Layout.minimumHeight: side.shared ? 130 : 90

        ColumnLayout {
            anchors.fill: parent
            anchors.margins: Theme.compact ? 6 : 10
            spacing: Theme.compact ? 4 : 8

            SegmentedControl {
                id: pages

                objectName: "page"
                visible: options.length > 1
                options: [side.replaying && {value: "review", text: qsTr("Review")}, {value: "log", text: qsTr("Log")}, side.shared && {value: "chat", text: qsTr("Chat")}, side.notebook && {value: "notebook", text: qsTr("Notebook")}].filter(option => option)
                value: side.page
                implicitHeight: 32
                Layout.fillWidth: true
                onChosen: value => side.page = value
            }

            Label {
                visible: !pages.visible
                text: qsTr("Log")
                strong: true
                size: 14
                color: Theme.dim
                Layout.fillWidth: true
                Layout.leftMargin: 2
            }

            LogView {
                visible: !side.noting && !side.reviewing
                model: side.chatting ? Chat : Log
                Layout.fillWidth: true
                Layout.fillHeight: true
            }

            Loader {
                active: side.reviewing
                visible: active
                source: "../study/ReviewPage.qml"
                Layout.fillWidth: true
                Layout.fillHeight: true
            }

            Item {
                visible: side.noting
                clip: true
                Layout.fillWidth: true
                Layout.fillHeight: true

                Loader {
                    anchors.fill: parent
                    anchors.margins: 2
                    sourceComponent: side.noting ? side.notebook : null
                }
            }

            TextField {
                id: chat

                function release() {
                    focus = false;
                    side.released();
                }

                objectName: "chat"
                visible: side.shared
                label: qsTr("Chat")
                placeholderText: qsTr("Message, or /help")
                maximumLength: Settings.data.longest.chat
                Layout.fillWidth: true
                Keys.onEscapePressed: release()
                onAccepted: {
                    if (!side.chatting || text.startsWith("/"))
                        side.page = "log";
                    if (!text)
                        release();
                    else if (RoomModel.say(text))
                        clear();
                }
            }
        }
    }

    CurtainButton {
        visible: Curtain.data.active && !side.replaying
        Layout.fillWidth: true
        Layout.bottomMargin: Theme.compact ? -2 : -6
    }

    HelpButtons {
        replaying: side.replaying
        Layout.fillWidth: true
    }

    Shortcut {
        sequences: ["T"]
        enabled: side.enabled && chat.visible
        onActivated: chat.forceActiveFocus()
    }

    Shortcut {
        sequences: ["N"]
        enabled: side.enabled && side.notebook !== null
        onActivated: side.page = side.noting ? "log" : "notebook"
    }

    // A panel above the log. It gets its height first, and shrinks only if the log can no further.
    component Upper: Loader {
        visible: status === Loader.Ready
        Layout.fillWidth: true
        Layout.fillHeight: true
        Layout.maximumHeight: implicitHeight
    }
}
