import QtQuick
import QtQuick.Layouts
import Turncoat

// Asks who takes a seat from this computer.
Sheet {
    id: sheet

    required property int seat
    readonly property list<string> taken: RoomModel.data.seats.map(seat => seat.name).concat(RoomModel.data.people.map(person => person.name))

    function submit() {
        fault.text = HotSeatModel.checkName(name.text, taken);
        if (!fault.text) {
            HotSeatModel.add(name.text, seat);
            dismissed();
        }
    }

    title: qsTr("Another person at this computer")
    first: name
    Component.onCompleted: {
        name.text = HotSeatModel.suggestName(taken);
        name.selectAll();
    }

    buttons: [
        PushButton {
            text: qsTr("Cancel")
            onActivated: sheet.dismissed()
        },
        PushButton {
            objectName: "go"
            text: qsTr("Take the seat")
            primary: true
            onActivated: sheet.submit()
        }
    ]

    Paragraph {
        text: qsTr("You take turns at this screen. A curtain hides everyone’s cards until their owner lifts it.")
        color: Theme.dim
        Layout.fillWidth: true
    }

    TextField {
        id: name

        objectName: "companion"
        label: qsTr("Name")
        placeholderText: label
        maximumLength: Settings.data.longest.name
        Layout.fillWidth: true
        onAccepted: sheet.submit()
        onTextEdited: fault.text = ""
    }

    Paragraph {
        id: fault

        objectName: "fault"
        visible: text !== ""
        color: Theme.warning
        Layout.fillWidth: true
        Accessible.role: Accessible.AlertMessage
    }
}
