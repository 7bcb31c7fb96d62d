import QtQuick
import QtQuick.Layouts
import Turncoat

// “Let phones join”, and then the code and the address that guests need.
RowLayout {
    id: invite

    readonly property var /* PhonesData */ phones: PhonesModel.data
    readonly property string warning: phones.encrypted ? "" : qsTr("This is plain HTTP, which others on the network can read. Use a network that you trust.")

    visible: phones.offered || phones.on
    spacing: Theme.compact ? 10 : 16

    Timer {
        interval: 2000
        repeat: true
        running: invite.visible && invite.phones.on
        onTriggered: PhonesModel.findAddresses()
    }

    PhoneCode {
        size: Theme.compact ? 124 : 164
    }

    GridLayout {
        columns: invite.phones.on ? 1 : 2
        columnSpacing: 12
        rowSpacing: Theme.compact ? 2 : 6

        Label {
            text: qsTr("Scan the code, or type this into a browser:")
            visible: invite.phones.link !== ""
            horizontalAlignment: Text.AlignLeft
            Layout.fillWidth: true
        }

        SelectableText {
            objectName: "phoneAddress"
            text: invite.phones.address
            visible: invite.phones.link !== ""
            size: Theme.compact ? 17 : 22
            strong: true
            color: Theme.gold
            Layout.fillWidth: true
        }

        // One button for both, so that the focus stays on it.
        RowLayout {
            spacing: 6
            Layout.fillWidth: false

            PushButton {
                objectName: "copyPhoneLink"
                text: qsTr("Copy phones’ link")
                visible: invite.phones.link !== ""
                onActivated: Shell.copy(invite.phones.link)
            }

            PushButton {
                objectName: "nextPhoneAddress"
                text: qsTr("Another address")
                tip: qsTr("Try this if phones cannot reach the address that is shown.")
                visible: invite.phones.on && invite.phones.otherAddresses
                quiet: true
                onActivated: PhonesModel.showNextAddress()
            }

            PushButton {
                objectName: "allowPhones"
                text: invite.phones.on ? qsTr("Shut phones out") : qsTr("Let phones join")
                visible: invite.phones.offered
                quiet: invite.phones.on
                onActivated: PhonesModel.allow(!invite.phones.on)
            }
        }

        Paragraph {
            text: invite.phones.trouble || (invite.phones.on ? invite.warning : `${qsTr("Guests scan a code and play in their browser.")} ${invite.warning}`)
            visible: text !== ""
            size: 14
            color: invite.phones.trouble ? Theme.warning : Theme.dim
            horizontalAlignment: Text.AlignLeft
            Layout.fillWidth: true
        }
    }
}
