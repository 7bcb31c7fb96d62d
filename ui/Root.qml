pragma ComponentBehavior: Bound
import QtQuick
import Turncoat

// All that the window shows: a screen, and the dialogs and remarks on top of it.
FocusScope {
    id: root

    readonly property var /* any */ window: Window.window
    readonly property Item focused: Window.activeFocusItem
    readonly property var /* ShellData */ shell: Shell.data
    readonly property string screenName: shell.screen
    // Of the window, before the shared screen filled the display.
    property int formerVisibility
    // What had the focus before a dialog took it.
    property Item focusBefore: null
    readonly property bool covered: sheet.active || question.active || busy.active

    function capitalised(name: string): string {
        return name[0].toUpperCase() + name.slice(1);
    }

    // No screen is loaded meanwhile, so that none is laid out twice.
    function fitWindowToScreen() {
        const distant = screenName === "shared";
        if (distant === Theme.distant)
            return;
        if (distant)
            formerVisibility = window.visibility;
        window.visibility = distant ? Window.FullScreen : formerVisibility;
        Theme.distant = distant;
    }

    // What is selected, or else the message that is on screen, or else the log that has the focus.
    function copy() {
        const selected = Ui.selection?.visible ? Ui.selection.selectedText : "";
        const log = focused as LogView;
        const text = selected || shell.question?.text || (toast.visible && toast.copyable && !log ? toast.text : "") || log?.model.plainText();
        if (text)
            Shell.copy(text);
    }

    focus: true
    onScreenNameChanged: {
        sheet.active = false;
        Qt.callLater(fitWindowToScreen);
    }
    onFocusedChanged: if (!covered && focused?.activeFocusOnTab)
        focusBefore = focused
    onCoveredChanged: if (!covered)
        Qt.callLater(() => (focusBefore?.visible ? focusBefore : page).forceActiveFocus(Ui.keyboard ? Qt.TabFocusReason : Qt.OtherFocusReason))

    Binding {
        target: Theme
        property: "window"
        value: Qt.size(root.width, root.height)
    }

    Connections {
        target: root.window

        function onClosing() {
            Shell.quitRequested();
        }
    }

    Connections {
        target: Ui

        function onSheetRequested(name, properties) {
            sheet.active = false;
            sheet.setSource(`sheets/${name}.qml`, properties);
            sheet.active = true;
        }

        function onCopyRequested() {
            root.copy();
        }
    }

    Connections {
        target: InputGuard

        function onPointerPressed() {
            Ui.keyboard = false;
            Ui.touched = null;
            Ui.selection?.deselect();
        }
    }

    Connections {
        target: Shell

        function onToasted(text) {
            toast.show(text, true);
            announcer.say(text);
        }

        function onCopied() {
            toast.show(qsTr("Copied."), false);
            announcer.say(toast.text);
        }

        function onAnnounced(text) {
            announcer.say(text);
        }

        function onAttentionRequested() {
            if (!root.window.active)
                root.window.alert(0);
        }
    }

    WindowBackground {
        anchors.fill: parent
    }

    Item {
        id: canvas

        width: root.width / scale
        height: root.height / scale
        scale: Theme.scale
        transformOrigin: Item.TopLeft
        Accessible.role: Accessible.Pane
        Accessible.name: "Turncoat"

        Loader {
            id: page

            anchors.fill: parent
            source: Theme.distant === (root.screenName === "shared") ? `screens/${root.capitalised(root.screenName)}Screen.qml` : ""
            enabled: !root.covered
            focus: enabled
        }

        Loader {
            id: sheet

            objectName: "sheet"
            anchors.fill: parent
            active: false
            enabled: active && !question.active && !busy.active
            opacity: enabled ? 1 : 0
            focus: enabled

            Connections {
                target: sheet.item as Sheet

                function onDismissed() {
                    sheet.active = false;
                }
            }
        }

        Loader {
            id: busy

            anchors.fill: parent
            active: root.shell.busy !== ""
            visible: !question.active
            focus: active && visible
            source: "sheets/BusyDialog.qml"
        }

        Loader {
            id: question

            anchors.fill: parent
            active: root.shell.question !== null
            focus: active
            source: "sheets/QuestionDialog.qml"
        }

        Toast {
            id: toast

            anchors.horizontalCenter: parent.horizontalCenter
            y: Theme.compact ? 46 : 66
        }

        Tooltip {}

        Announcer {
            id: announcer
        }
    }

    DropArea {
        anchors.fill: parent
        onEntered: drag => drag.accepted = drag.hasUrls
        onDropped: drop => Shell.openRequested(drop.urls[0])
    }

    FilePicker {
        id: picker

        title: qsTr("Open a game file")
        filters: [qsTr("Games (*.turncoat *.json)"), qsTr("All files (*)")]
        onPicked: url => Shell.openRequested(url)

        Connections {
            target: Ui

            function onFileRequested() {
                picker.open();
            }
        }
    }

    Shortcut {
        sequences: [StandardKey.Open]
        enabled: !root.covered
        onActivated: picker.open()
    }

    Shortcut {
        sequences: [StandardKey.Copy]
        onActivated: root.copy()
    }

    Shortcut {
        sequences: ["Ctrl+,"]
        enabled: !root.covered
        onActivated: Ui.open("SettingsSheet", {})
    }

    Shortcut {
        sequences: ["F1"]
        enabled: !root.covered
        onActivated: Ui.open("KeysSheet", {})
    }

    Shortcut {
        sequences: ["F11", "Ctrl+Meta+F"] // macOS keeps F11 for itself.
        onActivated: root.window.visibility = root.window.visibility === Window.FullScreen ? Window.Windowed : Window.FullScreen
    }

    Shortcut {
        sequences: ["Ctrl+Q"]
        onActivated: Shell.quitRequested()
    }
}
