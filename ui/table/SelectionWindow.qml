import QtQuick
import QtQuick.Layouts
import Turncoat

// The window in which cards are picked, with title, cards and OK side by side.
// It is dragged by its title, and stays within its parent. A double click there, or Shift+R,
// sends it home.
Panel {
    id: window

    required property string game
    required property string title
    // The middle of its top edge, until it has been dragged.
    required property point home
    // The choice that OK would take, or null and the reason why not.
    required property var /* LegalStep */ choice
    property string reason
    property string remark
    property real titleWidth: 120
    property real padding: 10
    property bool marked: false
    default property alias cards: row.data

    property var /* list<real> */ dragged: null
    readonly property var /* list<real> */ place: dragged ?? Settings.data.selectionPlace[game] ?? null
    readonly property point wanted: place ? Qt.point(place[0] * parent.width, place[1] * parent.height) : home

    function within(value: real, most: real): real {
        return Math.max(0, Math.min(most, value));
    }

    // How wide each of `count` cards may be, if the window is to be at most `total` wide.
    function cardRoom(total: real, count: int): real {
        return (total - titleWidth - ok.width - 24 + row.spacing) / Math.max(1, count) - row.spacing;
    }

    function moveTo(left: real, top: real) {
        const middle = within(left, parent.width - width) + width / 2;
        dragged = [middle / parent.width, within(top, parent.height - height) / parent.height];
    }

    function remember() {
        if (dragged)
            Settings.placeSelection(game, dragged[0], dragged[1]);
        dragged = null;
    }

    objectName: "selection"
    x: Math.round(within(wanted.x - width / 2, parent.width - width))
    y: Math.round(within(wanted.y, parent.height - height))
    width: bar.width + row.implicitWidth + ok.width + 24
    height: Math.max(64, row.implicitHeight + 2 * padding)
    color: Theme.raised
    border.color: Theme.outline
    Accessible.role: Accessible.Dialog
    Accessible.name: title
    Keys.onPressed: event => {
        const moves = {[Qt.Key_H]: [-1, 0], [Qt.Key_L]: [1, 0], [Qt.Key_K]: [0, -1], [Qt.Key_J]: [0, 1]};
        const home = event.key === Qt.Key_R;
        event.accepted = (home || event.key in moves) && event.modifiers === Qt.ShiftModifier;
        if (event.accepted && home) {
            Settings.forgetSelectionPlace(game);
        } else if (event.accepted) {
            moveTo(x + 60 * moves[event.key][0], y + 60 * moves[event.key][1]);
            remember();
        }
    }

    Shadow {}

    // Keeps the pointer from what lies beneath.
    MouseArea {
        anchors.fill: parent
        hoverEnabled: true
    }

    MouseArea {
        id: bar

        property point grip
        property bool holding: false

        objectName: "selection.title"
        width: window.titleWidth
        height: parent.height
        cursorShape: pressed ? Qt.ClosedHandCursor : Qt.OpenHandCursor
        onPressed: mouse => {
            grip = Qt.point(mouse.x, mouse.y);
            holding = true;
        }
        onPositionChanged: mouse => {
            if (holding)
                window.moveTo(window.x + mouse.x - grip.x, window.y + mouse.y - grip.y);
        }
        onReleased: window.remember()
        onDoubleClicked: {
            holding = false;
            Settings.forgetSelectionPlace(window.game);
        }

        Grid {
            x: 10
            y: caption.y + (caption.height - height) / 2
            columns: 2
            spacing: 2

            Repeater {
                model: 6

                SmoothRectangle {
                    width: 3
                    height: 3
                    radius: 1.5
                    color: Theme.dim
                }
            }
        }

        Paragraph {
            id: caption

            x: 24
            y: 3
            width: parent.width - 28
            height: Theme.compact ? 33 : 42
            text: window.title
            heading: true
            size: Theme.compact ? 14 : 16
            lineHeight: 0.9
            fit: true
            verticalAlignment: Text.AlignVCenter
        }
    }

    RowLayout {
        id: row

        x: bar.width
        y: Math.round((parent.height - height) / 2)
        spacing: 8
    }

    Paragraph {
        objectName: "selection.remark"
        x: 10
        y: caption.y + caption.height - 2
        width: row.x - x - 6
        height: parent.height - y - 4
        text: window.remark
        size: Theme.compact ? 13 : 14
        lineHeight: 0.9
        fit: true
        color: Theme.dim
        verticalAlignment: Text.AlignVCenter
    }

    PushButton {
        id: ok

        objectName: "ok"
        x: parent.width - width - 8
        y: (parent.height - height) / 2
        width: 56
        height: 44
        horizontalPadding: 4
        text: qsTr("OK")
        primary: true
        offered: usable
        reason: window.choice ? "" : window.reason
        onActivated: TableModel.take(window.choice.index)

        HintMarker {
            visible: window.marked
        }
    }

    Shortcut {
        sequences: ["Ctrl+Return", "Ctrl+Enter"]
        enabled: window.visible && window.enabled
        onActivated: ok.click()
    }
}
