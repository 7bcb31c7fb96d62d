import QtQuick
import QtQuick.Layouts
import Turncoat

// A game or a table in a list: picture, two lines of text, and buttons.
Panel {
    id: row

    required property string game
    required property string title
    required property string detail
    // It comes before the detail, and stands out if the row is `urgent`.
    property string status: ""
    property bool urgent: false
    default property alias buttons: layout.data

    height: 62
    border.color: urgent ? Qt.alpha(Theme.gold, 0.7) : Qt.alpha(Theme.edge, 0.55)

    RowLayout {
        id: layout

        anchors.fill: parent
        anchors.leftMargin: 8
        anchors.rightMargin: 12
        spacing: 8

        SvgImage {
            name: row.game ? `${row.game}/cover` : "logo"
            fillMode: row.game ? Image.PreserveAspectCrop : Image.PreserveAspectFit
            Layout.preferredWidth: 66
            Layout.preferredHeight: 46
            Layout.rightMargin: 4
        }

        Column {
            Layout.fillWidth: true

            Label {
                width: parent.width
                text: row.title
                size: 16
                strong: true
                fontSizeMode: Text.FixedSize
            }

            Row {
                width: parent.width

                Label {
                    id: lead

                    width: Math.min(implicitWidth, parent.width)
                    text: row.status
                    size: 14
                    strong: row.urgent
                    fontSizeMode: Text.FixedSize
                    color: row.urgent ? Theme.brightGold : Theme.text
                }

                Label {
                    width: parent.width - lead.width
                    text: row.status ? ` · ${row.detail}` : row.detail
                    size: 14
                    fontSizeMode: Text.FixedSize
                    color: Theme.dim
                }
            }
        }
    }
}
