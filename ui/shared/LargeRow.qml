import QtQuick
import QtQuick.Layouts
import Turncoat

// A player in a list on the shared screen. Whatever is put in it stands at its end.
Panel {
    id: row

    // -1 for someone who has none.
    required property int seat
    required property string name
    property string note
    property bool faint: false
    property bool leads: false
    default property alias trailing: line.data

    color: leads ? "#3d3420" : Theme.raised
    border.color: leads ? Theme.gold : Theme.edge
    implicitHeight: 54
    Layout.fillWidth: true

    children: RowLayout {
        id: line

        anchors.fill: parent
        anchors.leftMargin: 14
        anchors.rightMargin: 14
        spacing: 12

        SeatMark {
            seat: row.seat
            size: 28
        }

        Portrait {
            character: CharactersModel.data.seats[row.seat] ?? null
            visible: character !== null
            Layout.preferredWidth: 44
            Layout.preferredHeight: 44
        }

        Label {
            text: row.name
            heading: !row.faint
            size: 26
            color: row.faint ? Theme.dim : Theme.text
            horizontalAlignment: Text.AlignLeft
            Layout.fillWidth: true
        }

        Label {
            visible: text !== ""
            text: row.note
            size: 19
            color: Theme.dim
        }
    }
}
