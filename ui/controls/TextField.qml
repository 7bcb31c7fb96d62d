import QtQuick
import QtQuick.Templates as T
import Turncoat

// A line of input. `label` is its accessible name.
T.TextField {
    id: field

    required property string label
    property string spoken

    implicitWidth: 200
    implicitHeight: Theme.compact ? 32 : 36
    leftPadding: 12
    rightPadding: 12
    verticalAlignment: TextInput.AlignVCenter
    color: Theme.text
    selectionColor: Theme.gold
    selectedTextColor: Theme.ink
    font.family: Theme.sans
    font.pixelSize: Theme.px(15)
    Accessible.name: label
    Accessible.description: spoken
    Keys.onPressed: event => {
        event.accepted = event.matches(StandardKey.Copy) && !selectedText;
        if (event.accepted)
            Ui.copyRequested();
    }

    // Orca 43 cannot read the line from Qt Quick. It would repeat a description at every key.
    Binding {
        target: field
        property: "spoken"
        value: field.text
        when: Qt.platform.os === "linux" && field.echoMode === TextInput.Normal && !field.activeFocus
        restoreMode: Binding.RestoreNone
    }

    background: SmoothRectangle {
        radius: 8
        color: Theme.table
        border.color: field.activeFocus ? Theme.focus : Theme.outline
        border.width: field.activeFocus ? 2 : 1

        Label {
            anchors.fill: parent
            anchors.leftMargin: field.leftPadding
            anchors.rightMargin: field.rightPadding
            visible: !field.text && !field.preeditText
            text: field.placeholderText
            color: Theme.dim
            Accessible.ignored: true
        }
    }
}
