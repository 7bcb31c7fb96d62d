import QtQuick
import Turncoat.Models
import "../controls"

// The app waits for a server.
Sheet {
    title: Shell.data.busy
    span: 380
    first: cancel
    onDismissed: Shell.cancelErrand()

    buttons: PushButton {
        id: cancel

        objectName: "stopWaiting"
        text: qsTr("Cancel")
        onActivated: Shell.cancelErrand()
    }
}
