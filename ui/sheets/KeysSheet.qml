pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Turncoat

Sheet {
    id: sheet

    property bool mac: ["macos", "osx"].includes(Qt.platform.os)
    // In a shortcut, Qt takes Ctrl for the Command key.
    readonly property string ctrl: mac ? "⌘" : qsTr("Ctrl+")
    readonly property var /* list<list<string>> */ keys: [
        [qsTr("Tab, Shift+Tab"), qsTr("Go through everything on the screen")],
        [qsTr("Arrow keys"), qsTr("Go to the nearest thing that can be used")],
        [qsTr("Space, Enter"), qsTr("Use it; skip an animation; confirm a result")],
        [ctrl + qsTr("Enter"), qsTr("OK in the selection window")],
        [qsTr("Shift+H, J, K, L; R"), qsTr("Move the selection window; put it back")],
        [qsTr("Escape"), qsTr("Close a dialog; put a card back; leave the chat")],
        ["T", qsTr("Chat")],
        ["H", qsTr("Hint")],
        ["N", qsTr("Notebook")],
        ["C", qsTr("Look at your cards or hide them, at a shared computer")],
        ["D", qsTr("Done, in the High Court")],
        [`${ctrl}C`, qsTr("Copy the selected text, a message or the log")],
        [`${ctrl}Z`, qsTr("Undo")],
        [qsTr("Comma, Full stop"), qsTr("Back and forward in a replay")],
        [mac ? "F1, F2, F5, ⌃⌘F" : "F1, F2, F5, F11", qsTr("Keys, rules, shared screen, full screen")],
        [`${ctrl}O, ${ctrl}${qsTr("Comma")}, ${ctrl}Q`, qsTr("Open a game file, settings, quit")]
    ]

    title: qsTr("Keys")
    span: 720
    first: done

    buttons: PushButton {
        id: done

        objectName: "close"
        text: qsTr("Close")
        primary: true
        onActivated: sheet.dismissed()
    }

    Repeater {
        model: sheet.keys

        RowLayout {
            id: row

            required property var /* list<string> */ modelData

            spacing: Theme.gap
            Layout.topMargin: Theme.compact ? -2 : -4

            Label {
                text: row.modelData[0]
                strong: true
                Layout.preferredWidth: 240 * Theme.textSize
            }

            Label {
                text: row.modelData[1]
                color: Theme.dim
                Layout.fillWidth: true
            }
        }
    }
}
