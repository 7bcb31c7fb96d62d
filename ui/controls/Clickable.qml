import QtQuick
import QtQuick.Templates as T
import Turncoat
import "focus.js" as Focus

// The base of all that can be clicked. `text` is its accessible name.
// It is never disabled: with a `reason` it stays within reach, and says why it does nothing.
T.AbstractButton {
    id: control

    property string reason: ""
    property string tip: ""
    property bool usable: !reason
    // Whether it is part of the decision at hand, and so a place for the focus to begin.
    property bool offered: false
    property bool selected: false
    // Whether a screen reader is told that it is checked while it is selected.
    property bool choosable: false
    property real radius: Theme.radius
    // What a click on it means. Input that began before this changed, or before the control could
    // be used, was meant for something else: the second half of a double click, above all.
    property string meaning: `${text} ${selected}`
    readonly property string presentMeaning: visible && enabled && usable ? `usable: ${meaning}` : ""
    property int changedDuring: 0
    readonly property bool pointed: hovered || visualFocus || Ui.touched === control
    readonly property string shownTip: pointed && visible && enabled ? reason || tip : ""

    signal activated

    function moveFocus(dx: int, dy: int) {
        Focus.nearest(control, dx, dy)?.forceActiveFocus(Qt.TabFocusReason);
    }

    hoverEnabled: true
    focusPolicy: Qt.TabFocus
    Accessible.role: Accessible.Button
    Accessible.name: text
    Accessible.description: reason || tip
    Accessible.selected: selected
    Accessible.checkable: choosable
    Accessible.checked: choosable && selected
    // When a screen reader is running, Qt overwrites both with the button's own, which stay false.
    Accessible.onCheckableChanged: if (choosable && !Accessible.checkable)
        Accessible.checkable = Qt.binding(() => choosable)
    Accessible.onCheckedChanged: if (choosable && selected && !Accessible.checked)
        Accessible.checked = Qt.binding(() => choosable && selected)

    Component.onCompleted: changedDuring = InputGuard.data.number
    onPresentMeaningChanged: changedDuring = InputGuard.data.number
    onPressed: if (InputGuard.data.touch)
        Ui.touched = control
    onClicked: if (usable && InputGuard.allows(changedDuring)) {
        Ui.touched = null;
        activated();
    }
    onShownTipChanged: Ui.showTip(control, shownTip)
    onVisualFocusChanged: if (visualFocus)
        Ui.keyboard = true
    Keys.onReturnPressed: click()
    Keys.onEnterPressed: click()
    Keys.onLeftPressed: moveFocus(-1, 0)
    Keys.onRightPressed: moveFocus(1, 0)
    Keys.onUpPressed: moveFocus(0, -1)
    Keys.onDownPressed: moveFocus(0, 1)

    HoverHandler {
        cursorShape: control.usable ? Qt.PointingHandCursor : Qt.ArrowCursor
    }

    FocusRing {
        visible: control.visualFocus
        tint: Theme.focus
        thickness: 2.5
        reach: 6
        radius: control.radius + reach
    }
}
