import QtQuick
import QtQuick.Layouts
import Turncoat

Sheet {
    id: sheet

    title: qsTr("Menu")
    span: 360
    first: resume

    Entry {
        id: resume

        objectName: "close"
        text: qsTr("Back to the table")
        primary: true
        onActivated: sheet.dismissed()
    }

    // A shared table has this button in its list of people.
    Entry {
        objectName: "manage"
        visible: !Replay.data.active && !Lesson.data.active && (RoomModel.data?.solo || HotSeatModel.data.offline)
        text: qsTr("Table…")
        onActivated: Ui.open("TableSheet", {})
    }

    Entry {
        objectName: "shareScreen"
        visible: !Replay.data.active && !(RoomModel.data?.solo ?? true) && !HotSeatModel.data.offline
        text: qsTr("Shared screen")
        onActivated: SharedScreenModel.open()
    }

    Entry {
        objectName: "settings"
        text: qsTr("Settings")
        onActivated: Ui.open("SettingsSheet", {})
    }

    Entry {
        objectName: "keys"
        text: qsTr("Keys")
        onActivated: Ui.open("KeysSheet", {})
    }

    Entry {
        text: qsTr("Open a game file…")
        onActivated: {
            Ui.fileRequested();
            sheet.dismissed();
        }
    }

    Entry {
        text: qsTr("Leave the table")
        onActivated: Navigator.leave()
    }

    Entry {
        text: qsTr("Quit")
        onActivated: Shell.quitRequested()
    }

    component Entry: PushButton {
        Layout.fillWidth: true
    }
}
