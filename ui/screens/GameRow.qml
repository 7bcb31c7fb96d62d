pragma ComponentBehavior: Bound
import QtQuick
import Turncoat

// One of "Your games". A `brief` row has only its main button.
ListRow {
    id: row

    required property int index
    required property var /* GameRow */ item
    property bool brief: false

    signal exportRequested

    width: ListView.view.width - (ListView.view.contentHeight > ListView.view.height ? 12 : 0)
    game: item.game
    title: item.title
    detail: item.detail
    status: item.turn
    urgent: item.myTurn

    Action {
        objectName: `delete.${row.index}`
        visible: !row.brief
        caption: qsTr("Delete")
        quiet: true
        onActivated: GamesModel.remove(row.item.key)
    }

    Action {
        objectName: `export.${row.index}`
        visible: !row.brief
        caption: qsTr("Export…")
        quiet: true
        reason: row.item.secretReason
        onActivated: row.exportRequested()
    }

    Action {
        objectName: `replay.${row.index}`
        visible: !row.brief || row.item.finished
        caption: row.item.finished ? qsTr("Review") : qsTr("Replay")
        reason: row.item.secretReason
        onActivated: Replay.openGame(row.item.key)
    }

    Action {
        objectName: `continue.${row.index}`
        visible: !row.item.finished
        caption: row.item.ended ? qsTr("See the result") : qsTr("Continue")
        primary: row.item.myTurn || !row.item.turn
        onActivated: Navigator.resume(row.item.key)
    }

    component Action: PushButton {
        text: `${caption}: ${[row.title, row.status, row.detail].filter(Boolean).join(", ")}`
    }
}
