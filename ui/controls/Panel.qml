import QtQuick
import "../theme"

Rectangle {
    color: Theme.panel
    radius: Theme.radius
    border.color: Qt.alpha(Theme.edge, 0.55)
}
