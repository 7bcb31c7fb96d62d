import QtQuick
import QtQuick.Layouts
import Turncoat

// A person at this computer, in the form for a new game.
Panel {
    id: row

    required property int seat
    required property string name
    property string fault

    signal edited(string name)
    signal accepted
    signal botWanted

    function takeFocus() {
        field.forceActiveFocus();
        field.selectAll();
    }

    color: Theme.raised
    implicitHeight: layout.implicitHeight + (Theme.compact ? 8 : 14)
    Layout.fillWidth: true

    RowLayout {
        id: layout

        anchors.fill: parent
        anchors.leftMargin: 8
        anchors.rightMargin: 10
        spacing: 10

        Item {
            implicitWidth: Theme.compact ? 50 : 64
            implicitHeight: Theme.compact ? 36 : 44

            SeatMark {
                anchors.centerIn: parent
                seat: row.seat
                size: 30
            }
        }

        TextField {
            id: field

            objectName: `person.${row.seat}`
            label: qsTr("Name of the person in seat %1").arg(row.seat + 1)
            placeholderText: qsTr("Name")
            text: row.name
            maximumLength: Settings.data.longest.name
            onTextEdited: row.edited(text)
            onAccepted: row.accepted()
        }

        Paragraph {
            text: row.fault || (row.seat ? qsTr("Takes turns with you at this computer.") : qsTr("You"))
            size: 14
            color: row.fault ? Theme.warning : Theme.dim
            Layout.fillWidth: true
        }

        PushButton {
            objectName: `person.${row.seat}.bot`
            visible: row.seat > 0
            caption: qsTr("A bot instead")
            text: `${caption}: ${qsTr("seat %1").arg(row.seat + 1)}`
            quiet: true
            onActivated: row.botWanted()
        }
    }
}
