import QtQuick
import QtQuick.Layouts
import Turncoat.Models
import "../controls"

// The app waits for a server.
Sheet {
    title: Shell.data.busy
    span: 460
    first: cancel
    onDismissed: Shell.cancelErrand()

    buttons: PushButton {
        id: cancel

        objectName: "stopWaiting"
        text: qsTr("Cancel")
        onActivated: Shell.cancelErrand()
    }

    Paragraph {
        visible: text !== ""
        text: Shell.data.busyDetail
        Layout.fillWidth: true
    }
}
