import QtQuick
import "../controls"
import "../table"
import "../theme"

// The mark between two territories that fight, or could.
Hotspot {
    id: swords

    required property bool lit
    required property bool marked

    width: 38
    height: 38
    radius: 6
    focusPolicy: Qt.NoFocus
    z: 2

    // A lozenge, since circles and squares stand for points.
    Rectangle {
        anchors.centerIn: parent
        width: 32
        height: 32
        radius: 7
        rotation: 45
        scale: swords.lit ? 1.12 : 0.9
        color: swords.lit ? "white" : Theme.paper
        border.color: Theme.ink
        border.width: 1.5
        antialiasing: true
    }

    Icon {
        anchors.centerIn: parent
        name: "traitor/swords"
        size: 26
    }

    Marker {
        visible: swords.marked
    }
}
