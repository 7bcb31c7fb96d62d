pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Templates as T
import Turncoat

// The log and the chat. It follows the newest line, unless the reader has scrolled back.
ScrollList {
    id: log

    property bool following: true

    function follow() {
        if (following && !moving && !T.ScrollBar.vertical.pressed)
            positionViewAtEnd();
    }

    objectName: "log"
    label: qsTr("Table talk and log")
    spacing: 3
    // Rows beyond the view are made in the background, and Qt warns if they are removed meanwhile.
    cacheBuffer: 0
    // The height of the rows is a guess until they are made, so the end can move after a jump to it.
    onContentHeightChanged: afterTable.start()
    onCountChanged: afterTable.start()
    onModelChanged: following = true
    onHeightChanged: Qt.callLater(follow)
    onScrolled: following = contentY + height > originY + contentHeight - 8

    // Scrolling draws every line anew, so it leaves the first frame after a step to the table.
    Timer {
        id: afterTable

        interval: 16
        onTriggered: log.follow()
    }

    delegate: Item {
        id: line

        required property string text
        required property string kind
        required property string speaker
        required property int seat
        readonly property bool said: kind === "chat"

        width: log.width - 10
        height: words.y + words.height + (said ? 4 : 0)
        Accessible.role: Accessible.ListItem
        Accessible.name: said ? `${speaker}: ${text}` : text

        // What people say stands in a box under their name, so it cannot pass for the game's lines.
        SmoothRectangle {
            anchors.fill: parent
            visible: line.said
            radius: 6
            color: Theme.raised
        }

        Label {
            id: byline

            x: 8
            y: 2
            width: parent.width - 16
            visible: line.said
            text: line.speaker
            strong: true
            size: 13
            color: Theme.gold
            horizontalAlignment: Text.AlignLeft
            Accessible.ignored: true
        }

        SeatMark {
            y: 3 * Theme.textSize
            seat: line.seat
            size: 13
        }

        SelectableText {
            id: words

            x: line.seat >= 0 ? 18 : line.said ? 8 : 2
            y: line.said ? byline.y + byline.height : line.kind === "heading" ? 6 : 0
            width: parent.width - x - (line.said ? 6 : 0)
            text: line.text
            horizontalAlignment: line.said ? undefined : TextEdit.AlignLeft
            size: line.kind === "heading" ? 16 : 14
            heading: line.kind === "heading"
            strong: heading || line.kind === "result"
            font.italic: line.kind === "notice"
            color: heading ? Theme.gold : line.said || strong ? Theme.text : Theme.dim
            Accessible.ignored: true
        }
    }
}
