pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Templates as T
import Turncoat

// The log and the chat. It follows the newest line, unless the reader has scrolled back.
// Up and Down go from line to line, and a screen reader says each.
ScrollList {
    id: log

    property bool following: true
    // The line that the keys have reached, or -1.
    property int reading: -1

    function follow() {
        if (following && !moving && !T.ScrollBar.vertical.pressed)
            positionViewAtEnd();
    }

    function read(step: int) {
        const top = Math.max(indexAt(1, contentY), indexAt(1, contentY + spacing + 1));
        const wanted = reading >= 0 && itemAtIndex(reading) ? reading + step : following ? count - 1 : top;
        reading = Math.min(count - 1, Math.max(0, wanted));
        positionViewAtIndex(reading, ListView.Contain);
        scrolled();
        const line = itemAtIndex(reading);
        if (line)
            Shell.announced(line.Accessible.name);
    }

    objectName: "log"
    label: qsTr("Table talk and log")
    spacing: 3
    activeFocusOnTab: activeFocus || count > 0
    Accessible.description: qsTr("Up and Down read it line by line.")
    Keys.onUpPressed: read(-1)
    Keys.onDownPressed: read(1)
    onActiveFocusChanged: reading = -1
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

        required property int index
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
            visible: line.said || line.index === log.reading
            radius: 6
            color: line.index === log.reading ? Theme.edge : Theme.raised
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
