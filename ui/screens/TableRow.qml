import QtQuick
import Turncoat

// A table on the network or in a lobby.
ListRow {
    id: row

    required property int index
    required property var /* ListingRow */ item
    required property string key
    // Whether the viewer has a seat in its running or slow game.
    readonly property bool mine: GamesModel.data.seats.includes(key)

    signal chosen(bool sit)

    width: ListView.view.width - (ListView.view.contentHeight > ListView.view.height ? 12 : 0)
    game: item.game
    title: item.title
    detail: item.detail

    PushButton {
        objectName: `watch.${row.index}`
        caption: row.mine ? qsTr("Continue") : row.item.table ? qsTr("Watch") : qsTr("Open")
        primary: row.mine
        text: `${caption}: ${row.title}, ${row.detail}`
        onActivated: row.chosen(false)
    }

    PushButton {
        objectName: `join.${row.index}`
        visible: row.item.open && !row.mine
        caption: qsTr("Join")
        text: `${caption}: ${row.title}, ${row.detail}`
        primary: true
        onActivated: row.chosen(true)
    }
}
