pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Turncoat

// For each friend: in how many games you finished ahead of them, level and behind.
Panel {
    id: panel

    readonly property real nameWidth: 270
    readonly property real gameWidth: 130
    readonly property real rowHeight: (Theme.compact ? 34 : 44) * Theme.textSize

    objectName: "friends"
    implicitHeight: column.implicitHeight + 2 * column.anchors.margins

    ColumnLayout {
        id: column

        anchors.fill: parent
        anchors.margins: Theme.compact ? 8 : 14
        spacing: Theme.compact ? 2 : 6

        RowLayout {
            spacing: 0
            Layout.rightMargin: 12

            Label {
                text: qsTr("Your record: friends")
                heading: true
                size: 18
                Layout.preferredWidth: panel.nameWidth + 12
                Accessible.role: Accessible.Heading
            }

            Caption {
                text: qsTr("You were ahead")
                horizontalAlignment: Text.AlignLeft
                Layout.fillWidth: true
            }

            Caption {
                text: qsTr("They were ahead")
                horizontalAlignment: Text.AlignRight
                Layout.fillWidth: true
                Layout.rightMargin: 20
            }

            Repeater {
                model: FriendsModel.data.titles

                Caption {
                    required property string modelData

                    text: modelData
                    Layout.preferredWidth: panel.gameWidth
                }
            }
        }

        ArrayListView {
            label: qsTr("Your record: friends")
            items: FriendsModel.data.rows
            empty: ""
            spacing: 4
            activeFocusOnTab: true
            Layout.fillWidth: true
            Layout.fillHeight: true
            Layout.preferredHeight: count * (panel.rowHeight + spacing)

            delegate: SmoothRectangle {
                id: row

                required property var /* FriendRow */ item

                width: ListView.view.width - 12
                height: panel.rowHeight
                radius: 6
                color: Theme.raised
                Accessible.role: Accessible.ListItem
                Accessible.name: item.summary

                RowLayout {
                    anchors.fill: parent
                    anchors.leftMargin: 12
                    spacing: 0

                    RowLayout {
                        Layout.fillWidth: false
                        Layout.preferredWidth: panel.nameWidth

                        Label {
                            text: row.item.name
                            heading: true
                            size: 17
                            horizontalAlignment: Text.AlignLeft
                            Layout.fillWidth: true
                            Accessible.ignored: true
                        }

                        Caption {
                            text: row.item.games
                            Layout.rightMargin: 20
                        }
                    }

                    Row {
                        id: bar

                        readonly property real unit: width / (row.item.total.ahead + row.item.total.level + row.item.total.behind)

                        Layout.fillWidth: true
                        Layout.preferredWidth: 1
                        Layout.rightMargin: 20

                        Share {
                            count: row.item.total.ahead
                            width: count * bar.unit
                            color: Theme.gold
                            ink: Theme.ink
                        }

                        Share {
                            count: row.item.total.level
                            text: `= ${count}`
                            width: count * bar.unit
                            color: Theme.outline
                        }

                        Share {
                            count: row.item.total.behind
                            width: count * bar.unit
                            color: Theme.table
                        }
                    }

                    Repeater {
                        model: row.item.byGame

                        Caption {
                            required property string modelData

                            text: modelData
                            size: 16
                            color: Theme.text
                            Layout.preferredWidth: panel.gameWidth
                        }
                    }
                }
            }
        }
    }

    component Caption: Label {
        size: 13
        color: Theme.dim
        horizontalAlignment: Text.AlignHCenter
        Accessible.ignored: true
    }

    // One part of a bar.
    component Share: Rectangle {
        id: share

        required property int count
        property string text: count
        property color ink: Theme.text

        visible: count > 0
        height: 22 * Theme.textSize

        Caption {
            anchors.fill: parent
            text: share.text
            size: 15
            strong: true
            color: share.ink
        }
    }
}
