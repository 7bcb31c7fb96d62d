import QtQuick

// The window, which geometry.py places and shows. It needs no model, so it opens while the rest of
// the app is being imported.
Window {
    id: window

    required property list<string> fonts
    // Those whose covers Preload.qml loads. Without any, nothing is preloaded.
    required property list<string> games
    // Set when the models that Root.qml binds to exist.
    property bool ready: false
    // Set when all the other models exist too, and clicks are no longer kept for later.
    property bool answering: false
    readonly property bool filled: content.status === Loader.Ready

    title: "Turncoat"
    color: "#121a22"

    // The app may have a question first, and hides the window itself.
    onClosing: close => close.accepted = false
    onAnsweringChanged: console.debug(start, "The window answers.")
    onFilledChanged: console.debug(start, "The window is filled.")

    // Silent unless QT_LOGGING_RULES asks for it, as the benchmark of the start does.
    LoggingCategory {
        id: start

        name: "turncoat.start"
        defaultLogLevel: LoggingCategory.Warning
    }

    Instantiator {
        model: window.fonts

        FontLoader {
            required property string modelData

            source: modelData
        }
    }

    Image {
        anchors.centerIn: parent
        visible: !window.filled
        source: "../resources/art/logo.svg"
        sourceSize.height: 160
    }

    Loader {
        source: window.games.length && !window.filled ? "Preload.qml" : ""
        visible: false
    }

    Loader {
        id: content

        anchors.fill: parent
        source: window.ready ? "Root.qml" : ""
        focus: true
    }
}
