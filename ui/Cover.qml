import QtQuick

// A game's picture. Its pixels depend on the window alone, so Preload.qml can have them ready.
Image {
    required property string game

    source: Window.width > 0 ? Qt.resolvedUrl(`../resources/art/${game}/cover.svg`) : ""
    sourceSize.width: Math.ceil(Math.min(0.5 * Window.width, Window.height) / 64) * 64
    fillMode: Image.PreserveAspectCrop
    asynchronous: true
    retainWhileLoading: true
    Accessible.ignored: true
}
