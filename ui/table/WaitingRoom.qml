pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Turncoat

// The table before the start.
Item {
    id: waiting

    Loader {
        anchors.centerIn: parent
        anchors.verticalCenterOffset: -(bar.height + Theme.gap) / 2
        width: Math.min(parent.width, 720 * Theme.textSize)
        active: !Replay.data.active && RoomModel.data?.stage === "waiting" && !RoomModel.data.solo

        sourceComponent: Panel {
            implicitHeight: Math.min(column.implicitHeight + 28, waiting.height - bar.height - Theme.gap)
            radius: 14

            Shadow {}

            ScrollArea {
                id: column

                x: 8
                y: 8
                width: parent.width - 16
                height: parent.height - 28
                spacing: Theme.compact ? 6 : 10

                SvgImage {
                    name: `${TableModel.data.game}/cover`
                    fillMode: Image.PreserveAspectCrop
                    Layout.fillWidth: true
                    Layout.preferredHeight: InviteModel.data.offered ? 150 : 260
                    visible: !Theme.compact && !PhonesModel.data.on && !InviteModel.data.internet?.warning
                }

                RowLayout {
                    Layout.leftMargin: 12
                    Layout.rightMargin: 12

                    Label {
                        text: RoomModel.data.title
                        heading: true
                        size: Theme.compact ? 20 : 24
                        horizontalAlignment: Text.AlignLeft
                        Layout.fillWidth: true
                    }

                    Label {
                        visible: RoomModel.data.group.edited
                        text: qsTr("Edited components")
                        color: Theme.dim
                    }

                    PushButton {
                        objectName: "nextGame"
                        visible: RoomModel.data.group.offered && RoomModel.data.owner
                        text: qsTr("Change the game…")
                        reason: RoomModel.data.reasons.arrange
                        quiet: true
                        implicitHeight: 30
                        onActivated: Ui.open("NextGameSheet", {})
                    }
                }

                SeatList {
                    Layout.leftMargin: 12
                    Layout.rightMargin: 12
                }

                InviteLinks {
                    Layout.leftMargin: 12
                    Layout.rightMargin: 12
                }

                PhoneInvite {
                    Layout.leftMargin: 12
                    Layout.rightMargin: 12
                }
            }
        }
    }

    PromptBar {
        id: bar

        anchors.bottom: parent.bottom
        width: parent.width
        prompt: TableModel.data.prompt
        urgent: true
    }
}
