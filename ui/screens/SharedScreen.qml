import QtQuick
import Turncoat
import "../shared"

// The table for a whole room to look at: full screen, large, and with nothing to operate.
FocusScope {
    id: screen

    readonly property var /* TableData */ tableData: TableModel.data
    readonly property GameBoard board: loader.item as GameBoard
    property string loaded

    // A board is given only data of its own game, so it is not bound to them.
    function present() {
        const wanted = tableData.scene ? `../${tableData.game}/Board.qml` : "../shared/Welcome.qml";
        if (wanted !== loaded) {
            loaded = wanted;
            loader.setSource(wanted, tableData.scene ? {tableData: tableData} : {});
        } else if (board) {
            board.tableData = tableData;
        }
    }

    objectName: "sharedScreen"
    focus: true
    onTableDataChanged: present()
    Keys.onEscapePressed: SharedScreenModel.close()

    SharedBar {
        id: bar

        width: parent.width
        tableData: screen.tableData
    }

    Loader {
        id: loader

        anchors.top: bar.bottom
        anchors.left: parent.left
        anchors.right: side.visible ? side.left : parent.right
        anchors.bottom: parent.bottom
        anchors.margins: Theme.gap
        enabled: screen.board === null
        visible: !ending.active
    }

    Loader {
        id: ending

        anchors.fill: loader
        active: screen.tableData.ending !== null
        source: "../shared/Ranking.qml"
    }

    LastRoundBanner {
        anchors.horizontalCenter: loader.horizontalCenter
        y: loader.y + 24
    }

    SharedSide {
        id: side

        anchors.top: bar.bottom
        anchors.right: parent.right
        anchors.bottom: parent.bottom
        anchors.margins: Theme.gap
        width: 156
        visible: screen.tableData.scene !== null
    }

    Shortcut {
        sequences: ["F5"]
        enabled: screen.enabled
        onActivated: SharedScreenModel.close()
    }
}
