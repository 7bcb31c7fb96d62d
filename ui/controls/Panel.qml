import QtQuick
import "../theme"

Box {
    color: Theme.panel
    radius: Theme.radius
    border.color: Qt.alpha(Theme.edge, 0.55)
}
