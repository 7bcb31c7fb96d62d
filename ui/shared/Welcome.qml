pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Turncoat

// The shared screen before a game: who has sat down, and a large code for those who have not.
RowLayout {
    id: welcome

    readonly property var /* RoomData */ room: RoomModel.data
    readonly property var /* PhonesData */ phones: PhonesModel.data

    spacing: Theme.gap

    Panel {
        Layout.fillWidth: true
        Layout.fillHeight: true

        ColumnLayout {
            anchors.fill: parent
            anchors.margins: 10
            spacing: 6

            SvgImage {
                name: `${TableModel.data.game}/cover`
                fillMode: Image.PreserveAspectCrop
                Layout.fillWidth: true
                Layout.fillHeight: true
                Layout.preferredWidth: 0
                Layout.preferredHeight: 0
            }

            Label {
                text: welcome.room.title
                heading: true
                size: 28
                horizontalAlignment: Text.AlignLeft
                Layout.fillWidth: true
            }

            ArrayRepeater {
                items: welcome.room.seats

                LargeRow {
                    required property int index
                    required property var /* SeatRow */ item

                    seat: index
                    name: item.name || qsTr("Open seat")
                    faint: !item.name
                    note: TableModel.data.seats[index]?.note ?? ""
                }
            }

            Label {
                text: qsTr("Any player can start the game. Bots fill the open seats.")
                size: 18
                color: Theme.dim
                Layout.fillWidth: true
            }
        }
    }

    Panel {
        visible: welcome.phones.on || welcome.phones.offered
        Layout.preferredWidth: 400
        Layout.fillHeight: true

        ColumnLayout {
            anchors.centerIn: parent
            width: parent.width - 40
            spacing: 14

            Words {
                visible: welcome.phones.link !== ""
                text: qsTr("Scan to join")
                heading: true
                size: 32
            }

            PhoneCode {
                size: 330
                Layout.alignment: Qt.AlignHCenter
            }

            Label {
                text: welcome.phones.address
                size: 24
                strong: true
                color: Theme.brightGold
                horizontalAlignment: Text.AlignHCenter
                Layout.fillWidth: true
            }

            Words {
                visible: text !== ""
                text: welcome.phones.trouble
                color: Theme.warning
            }

            Loader {
                active: !welcome.phones.on
                visible: active
                sourceComponent: PhoneInvite {}
                Layout.fillWidth: true
            }
        }
    }

    component Words: Paragraph {
        size: 18
        horizontalAlignment: Text.AlignHCenter
        Layout.fillWidth: true
    }
}
