import QtCore
import QtQuick
import QtQuick.Dialogs

FileDialog {
    required property string suggestion
    required property var picked

    fileMode: suggestion ? FileDialog.SaveFile : FileDialog.OpenFile
    defaultSuffix: suggestion.split(".").pop()
    currentFolder: StandardPaths.writableLocation(StandardPaths.HomeLocation)
    onAccepted: picked(selectedFile.toString())
    Component.onCompleted: {
        if (suggestion)
            selectedFile = `${currentFolder}/${suggestion}`;
        open();
    }
}
