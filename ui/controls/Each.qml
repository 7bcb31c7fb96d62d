import QtQuick

// A Repeater over an array of objects, each of which its delegate gets as `item`.
Repeater {
    required property var items

    model: SyncedModel {
        id: rows
    }

    onItemsChanged: rows.sync(items)
}
