pragma ComponentBehavior: Bound
import QtQuick
import Turncoat

// What every game's Board.qml is built on: the players at the left, the prompt below, and the
// game's own content in the rest. `tableData` is set only while it is of that game.
Item {
    id: board

    required property var /* TableData */ tableData
    readonly property var /* Scene */ scene: tableData.scene
    readonly property var /* list<LegalStep> */ choices: tableData.choices
    readonly property var /* Decision */ marked: tableData.marked?.step ?? null

    // A SeatPanel, made once for each seat.
    property alias seatPanel: panels.delegate
    property alias tray: bar.tray
    // A game may word it anew for a step that is half made.
    property var /* Prompt */ prompt: tableData.prompt
    // The choices that fit the cards picked so far. One of them is taken if time runs out.
    property var /* list<LegalStep> */ picked: []
    // The game's own page in the side column, if it has one.
    property Component notebook: null
    // What lies above all else, such as the selection window.
    property alias floating: above.data
    default property alias content: field.data
    readonly property alias field: field
    // The height of a card in the tray.
    readonly property real trayHeight: Theme.compact ? 72 : 84
    readonly property alias flights: flights

    // An event has just been shown.
    signal happened(var /* Event */ event)
    // The focus should move on to what can be done next.
    signal wantsFocus

    function panelAt(seat: int): SeatPanel {
        return panels.itemAt(seat) as SeatPanel;
    }

    // The legal choice whose step has all these fields, or null.
    function choiceFor(fields: var): var /* LegalStep */ {
        const wanted = Object.entries(fields);
        return choices.find(choice => wanted.every(([key, value]) => String(choice.step[key]) === String(value))) ?? null;
    }

    function tellPicked() {
        AbsenceModel.pick(picked.map(choice => choice.index));
    }

    onPickedChanged: if (RoomModel.data?.solo === false)
        Qt.callLater(tellPicked)

    Connections {
        target: TableModel

        function onHappened(event) {
            board.happened(event);
        }
    }

    Column {
        id: seats

        width: Theme.compact ? 170 : 228
        height: field.height
        spacing: Theme.gap

        ArrayRepeater {
            id: panels

            items: board.tableData.seats
        }
    }

    Item {
        id: field

        anchors.left: seats.right
        anchors.leftMargin: Theme.gap
        anchors.right: parent.right
        anchors.top: parent.top
        anchors.bottom: bar.top
        anchors.bottomMargin: Theme.gap
    }

    Item {
        id: above

        anchors.fill: parent
        z: 1
    }

    PromptBar {
        id: bar

        anchors.left: parent.left
        anchors.right: parent.right
        anchors.bottom: parent.bottom
        prompt: board.prompt
        urgent: board.choices.length > 0 || board.tableData.mustConfirm
    }

    FlyingTokens {
        id: flights

        anchors.fill: parent
        z: 2
    }

    // While events play, a click only skips ahead, so it cannot land on a choice not yet seen.
    MouseArea {
        objectName: "skip"
        anchors.fill: parent
        anchors.bottomMargin: bar.height
        visible: board.tableData.playing
        z: 3
        onPressed: TableModel.skip()
    }
}
