pragma ComponentBehavior: Bound
import QtQuick

// Has Qt compile the home screen, and load its typefaces and covers, while Python is importing.
Item {
    id: preload

    readonly property var /* any */ window: Window.window
    readonly property list<Component> compiled: ["Root.qml", "screens/HomeScreen.qml"].map(file => Qt.createComponent(file, Component.Asynchronous))

    Text {
        text: "Turncoat"
        font.family: "Source Sans Pro"
    }

    Text {
        text: "Turncoat"
        font.family: "Source Serif Pro"
        font.weight: Font.DemiBold
    }

    Repeater {
        model: preload.window?.games

        Cover {
            required property string modelData

            game: modelData
        }
    }
}
