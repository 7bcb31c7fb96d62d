import QtQuick
import QtQuick.Layouts
import Turncoat

// The sentence that says what is happening, and beside it the viewer's own cards.
Panel {
    id: bar

    required property var /* Prompt */ prompt
    property bool urgent: false
    property alias tray: tray.data

    height: Theme.compact ? 84 : 104
    border.color: urgent ? Qt.alpha(Theme.gold, 0.7) : Qt.alpha(Theme.edge, 0.55)

    Paragraph {
        id: headline

        objectName: "headline"
        x: Theme.compact ? 12 : 20
        y: Theme.compact ? 3 : 8
        width: tray.x - x - Theme.gap
        height: detail.text ? (Theme.distant ? 0.5 : 0.4) * bar.height : bar.height - 2 * y
        text: bar.prompt.headline
        heading: true
        size: Theme.distant ? 27 : Theme.compact ? 19 : 21
        fit: true
        minimumPixelSize: Theme.minText
        color: bar.urgent || Theme.distant ? Theme.brightGold : Theme.text
        verticalAlignment: Text.AlignVCenter
    }

    Paragraph {
        id: detail

        x: headline.x
        y: headline.y + headline.height
        width: headline.width
        height: bar.height - y - 3
        text: bar.prompt.detail
        size: Theme.distant ? 20 : Theme.compact ? 14 : 15
        fit: true
        minimumPixelSize: Theme.minText
        color: Theme.dim
    }

    RowLayout {
        id: tray

        anchors.right: parent.right
        anchors.rightMargin: Theme.gap + 2
        anchors.verticalCenter: parent.verticalCenter
        spacing: Theme.gap + 2
    }
}
