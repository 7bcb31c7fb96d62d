import QtQuick
import Turncoat

// Points at its parent: this is what the hint, or the lesson, suggests.
Item {
    id: marker

    // How far the arrow reaches down into its parent.
    property real overlap: 6

    anchors.fill: parent
    z: 6

    // Gold alone is faint on paper.
    FocusRing {
        tint: Theme.ink
        reach: 6
        thickness: 5
    }

    FocusRing {
        tint: Theme.brightGold
        reach: 5
    }

    SmoothRectangle {
        anchors.horizontalCenter: parent.horizontalCenter
        y: marker.overlap - height
        z: 6
        width: 26
        height: 20
        radius: 6
        color: Theme.brightGold
        border.color: Theme.ink

        Label {
            anchors.centerIn: parent
            text: "▼"
            size: 13
            color: Theme.ink
            Accessible.ignored: true
        }
    }
}
