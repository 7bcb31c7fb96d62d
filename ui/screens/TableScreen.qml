import QtQuick
import Turncoat
import "../controls/focus.js" as Focus

// A game, live or replayed. The game's own Board.qml fills the middle.
FocusScope {
    id: screen

    readonly property var /* TableData */ tableData: TableModel.data
    readonly property bool replaying: Replay.data.active
    readonly property GameBoard board: loader.item as GameBoard
    // Changes whenever something new is asked of the viewer.
    readonly property string asked: JSON.stringify([tableData.choices.map(choice => choice.step), tableData.mustConfirm, tableData.ending !== null])
    // Whether what held the focus has gone, as a button does that closes its own panel.
    readonly property bool focusLost: activeFocus && !rest.activeFocus && !(Window.activeFocusItem?.visible && Window.activeFocusItem.activeFocusOnTab)
    property string loaded

    // A board is given only data of its own game, so it is not bound to them.
    function present() {
        const wanted = tableData.scene ? `../${tableData.game}/Board.qml` : "../table/WaitingRoom.qml";
        if (wanted !== loaded) {
            loaded = wanted;
            loader.setSource(wanted, tableData.scene ? {tableData: tableData} : {});
        } else if (board) {
            Theme.still = Curtain.data.active && board.tableData.seat !== tableData.seat;
            board.tableData = tableData;
            Theme.still = false;
        }
    }

    function moveFocus() {
        if (!enabled || side.typing)
            return;
        const first = Ui.keyboard ? Focus.chain(bar).find(item => item.offered) : null;
        if (first)
            first.forceActiveFocus(Qt.TabFocusReason);
        else
            rest.forceActiveFocus();
    }

    // Where players decide at the same time, news of the others leaves the focus where it is.
    function followGame() {
        const held = Window.activeFocusItem as Clickable;
        if (!(Ui.keyboard && held?.visible && held.offered))
            moveFocus();
    }

    function rescueFocus() {
        if (focusLost)
            moveFocus();
    }

    focus: true
    onTableDataChanged: present()
    onFocusLostChanged: Qt.callLater(rescueFocus)
    onAskedChanged: if (!replaying)
        Qt.callLater(followGame)
    Keys.onPressed: event => {
        const confirming = [Qt.Key_Space, Qt.Key_Return, Qt.Key_Enter].includes(event.key);
        const arrow = [Qt.Key_Left, Qt.Key_Right, Qt.Key_Up, Qt.Key_Down].includes(event.key);
        const toDecision = event.key === Qt.Key_Tab && !tableData.playing && Focus.chain(bar).some(item => item.offered);
        event.accepted = rest.activeFocus && (confirming || arrow || toDecision);
        if (!event.accepted)
            return;
        Ui.keyboard = true;
        if (tableData.playing)
            TableModel.skip();
        else if (tableData.mustConfirm && confirming)
            TableModel.confirm();
        else
            moveFocus();
    }

    // Holds the focus while there is nothing to decide. Without a name, a screen reader would stay
    // on the control that has gone, and read out its changes.
    Item {
        id: rest

        focus: true
        Accessible.role: Accessible.Pane
        Accessible.name: qsTr("Game table")
    }

    Connections {
        target: screen.board

        function onWantsFocus() {
            Qt.callLater(screen.moveFocus);
        }
    }

    TopBar {
        id: bar

        width: parent.width
        tableData: screen.tableData
        replaying: screen.replaying
    }

    Loader {
        id: loader

        anchors.top: bar.bottom
        anchors.left: parent.left
        anchors.right: side.left
        anchors.bottom: parent.bottom
        anchors.margins: Theme.gap
        enabled: !ending.active
        visible: !overview.active
    }

    Loader {
        id: curtain

        anchors.left: loader.left
        anchors.right: loader.right
        anchors.bottom: loader.bottom
        active: Curtain.data.active && !screen.replaying
        source: "../table/CurtainBand.qml"

        Connections {
            target: curtain.item

            function onArmed() {
                screen.followGame();
            }
        }
    }

    Loader {
        id: ending

        anchors.fill: loader
        active: screen.tableData.ending !== null
        source: Lesson.data.active ? "../study/LessonEnd.qml" : "../table/Ending.qml"
    }

    Loader {
        id: overview

        anchors.fill: loader
        active: Review.data.overview
        source: "../study/ReviewOverview.qml"
    }

    LastRoundBanner {
        anchors.horizontalCenter: loader.horizontalCenter
        y: loader.y + 24
    }

    SideColumn {
        id: side

        anchors.top: bar.bottom
        anchors.right: parent.right
        anchors.bottom: parent.bottom
        anchors.margins: Theme.gap
        width: Math.min(340, Theme.compact ? 200 + (screen.width - 1064) / 2 : 248 + (screen.width - 1280) / 2)
        replaying: screen.replaying
        notebook: screen.board?.notebook ?? null
        onReleased: screen.moveFocus()
    }

    Shortcut {
        sequences: ["F2"]
        enabled: screen.enabled
        onActivated: Ui.open("RulesSheet", {game: screen.tableData.game, atTable: true})
    }
}
