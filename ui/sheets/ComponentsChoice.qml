import QtQuick
import QtQuick.Layouts
import Turncoat

// The standard numbers, or those of a file. `url` is set only for a file that has been accepted.
ColumnLayout {
    id: choice

    required property string game
    property string url: ""
    // Whether the table has edited ones, which stay unless others are chosen.
    property bool editedAtTable: false
    property bool dropped: false
    readonly property bool kept: editedAtTable && !dropped && !url
    readonly property bool edited: kept || url !== ""
    property var /* ComponentsCheck */ checked: ({name: "", fault: ""})

    function choose(file: string) {
        checked = file ? SetupModel.checkComponents(game, file) : {name: "", fault: ""};
        url = checked.fault ? "" : file;
    }

    objectName: "components"
    onGameChanged: choose("")

    FormRow {
        label: qsTr("Components")
        spacing: 4

        Label {
            objectName: "components.name"
            text: choice.checked.name || (choice.kept ? qsTr("Edited") : qsTr("Standard"))
            Layout.fillWidth: true
            Layout.leftMargin: 10
        }

        PushButton {
            text: choice.edited ? qsTr("Use the standard") : qsTr("Save a copy…")
            tip: choice.edited ? "" : qsTr("Save the standard numbers as a file that you can edit.")
            quiet: true
            onActivated: {
                if (!choice.edited)
                    return saver.open();
                choice.dropped = true;
                choice.choose("");
            }
        }

        PushButton {
            text: qsTr("Choose a file…")
            quiet: true
            onActivated: opener.open()
        }
    }

    SelectableText {
        objectName: "components.fault"
        visible: text !== ""
        text: choice.checked.fault
        color: Theme.warning
        Layout.fillWidth: true
        Accessible.role: Accessible.AlertMessage
    }

    FilePicker {
        id: opener

        visible: false
        title: qsTr("Choose a components file")
        filters: [qsTr("Components (*.toml)"), qsTr("All files (*)")]
        onPicked: url => choice.choose(url)
    }

    FilePicker {
        id: saver

        visible: false
        title: qsTr("Save the standard components")
        filters: [qsTr("Components (*.toml)")]
        suggestion: `${choice.game}.toml`
        onPicked: url => SetupModel.saveStandard(choice.game, url)
    }
}
