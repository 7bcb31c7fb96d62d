pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Turncoat

// The link to give to a friend and, for the host, the way onto the internet.
ColumnLayout {
    id: invite

    readonly property var /* InviteData */ offer: InviteModel.data
    readonly property string stage: offer.internet?.stage ?? ""

    function openByHand() {
        fault.text = InviteModel.openAt(publicAddress.text);
    }

    visible: offer.offered
    spacing: Theme.compact ? 4 : 6

    Timer {
        interval: 2000
        repeat: true
        triggeredOnStart: true
        running: invite.parent?.visible ?? false
        onTriggered: InviteModel.update()
    }

    SelectableText {
        visible: invite.stage !== "open" || invite.offer.warning
        text: invite.offer.intro
        size: 14
        color: invite.offer.warning ? Theme.warning : Theme.dim
        Layout.fillWidth: true
    }

    RowLayout {
        visible: invite.offer.link !== ""
        spacing: 8

        SmoothRectangle {
            radius: 8
            color: Theme.table
            Layout.fillWidth: true
            Layout.preferredHeight: copy.implicitHeight

            Label {
                objectName: "link"
                anchors.fill: parent
                anchors.leftMargin: 12
                anchors.rightMargin: 12
                // The secret stays off the screen, which others may see.
                text: invite.offer.link.replace(/\/[^\/]*$/, "/…")
                size: 14
                horizontalAlignment: Text.AlignLeft
            }
        }

        PushButton {
            id: copy

            objectName: "copyLink"
            text: qsTr("Copy link")
            primary: invite.stage === "open"
            reason: invite.stage === "asking" ? qsTr("The link changes when the router has answered.") : ""
            onActivated: Shell.copy(invite.offer.link)
        }

        PushButton {
            property real widthBefore: 0

            objectName: "internet"
            visible: invite.stage !== ""
            text: invite.stage === "open" ? qsTr("Close to the internet") : invite.stage === "asking" ? qsTr("Cancel") : qsTr("Invite over the internet")
            tip: invite.stage === "off" ? qsTr("Asks your router to open a port while this table is open") : ""
            // Or “Copy link” would slide under the pointer.
            Layout.minimumWidth: invite.stage === "asking" ? widthBefore : 0
            onActivated: {
                widthBefore = width;
                if (invite.stage === "open" || invite.stage === "asking")
                    InviteModel.closeToInternet();
                else
                    InviteModel.openToInternet();
            }
        }
    }

    Flow {
        visible: invite.offer.addresses.length > 0 && invite.stage !== "failed"
        spacing: 10
        Layout.fillWidth: true

        Label {
            text: qsTr("Address on this network:")
            size: 14
            color: Theme.dim
        }

        ArrayRepeater {
            items: invite.offer.addresses

            SelectableText {
                required property int index
                required property string item

                objectName: `share.${index}`
                text: item
                size: 14
            }
        }
    }

    SelectableText {
        objectName: "internetStatus"
        visible: text !== ""
        text: invite.offer.internet?.text ?? ""
        size: 14
        color: invite.offer.internet?.warning ? Theme.warning : Theme.text
        Layout.fillWidth: true
        onTextChanged: if (text)
            Shell.announced(text)
    }

    RowLayout {
        visible: invite.stage === "failed"
        spacing: 8

        SelectableText {
            text: invite.offer.internet?.byHand ?? ""
            size: 14
            color: Theme.dim
            Layout.fillWidth: true
        }

        TextField {
            id: publicAddress

            objectName: "publicAddress"
            label: qsTr("Public address")
            placeholderText: label
            onAccepted: invite.openByHand()
            onTextEdited: fault.text = ""
        }

        PushButton {
            objectName: "openByHand"
            text: qsTr("Use this address")
            onActivated: invite.openByHand()
        }
    }

    SelectableText {
        id: fault

        visible: text !== "" && invite.stage === "failed"
        size: 14
        color: Theme.warning
        Layout.fillWidth: true
        Accessible.role: Accessible.AlertMessage
    }
}
