pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Turncoat

// The seats, with what the viewer can do about each.
ColumnLayout {
    id: list

    readonly property var /* RoomData */ room: RoomModel.data
    // Whether it also offers what is seldom needed.
    property bool managing: false
    readonly property bool waiting: room.stage === "waiting"

    spacing: 6

    ArrayRepeater {
        items: list.room.seats

        Panel {
            id: row

            required property int index
            required property var /* SeatRow */ item
            readonly property bool companion: HotSeatModel.data.seats.includes(index)

            color: Theme.raised
            implicitHeight: Theme.compact ? 42 : 50
            Layout.fillWidth: true

            RowLayout {
                anchors.fill: parent
                anchors.leftMargin: 14
                anchors.rightMargin: 8
                spacing: 10

                SeatMark {
                    seat: row.index
                }

                Portrait {
                    character: CharactersModel.data.seats[row.index] ?? null
                    Layout.preferredWidth: row.height - 10
                    Layout.preferredHeight: row.height - 10
                }

                Label {
                    id: name

                    text: row.item.name || qsTr("Open seat")
                    heading: row.item.name !== ""
                    size: 17
                    color: row.item.name ? Theme.text : Theme.dim
                    horizontalAlignment: Text.AlignLeft
                    Layout.fillWidth: true
                    Layout.maximumWidth: Math.ceil(unshrunk.advanceWidth) + 2

                    TextMetrics {
                        id: unshrunk

                        font: name.font
                        text: name.text
                    }
                }

                Label {
                    text: list.room.group.score?.rows.find(line => line.seat === row.index)?.pointsText ?? ""
                    color: Theme.gold
                    fontSizeMode: Text.FixedSize
                    elide: Text.ElideNone
                    Layout.fillWidth: true
                    Layout.minimumWidth: implicitWidth
                    Accessible.ignored: text === ""
                }

                Label {
                    visible: row.item.person !== null
                    text: row.item.own ? qsTr("You") : !row.item.connected ? qsTr("Away") : row.companion ? qsTr("At this computer") : ""
                    color: Theme.dim
                    Layout.rightMargin: 8
                }

                PushButton {
                    objectName: row.companion ? `rename.${row.index}` : "rename"
                    visible: (row.item.own || row.companion) && list.room.group.offered && list.room.group.betweenGames
                    caption: row.companion ? qsTr("Change the name…") : qsTr("Change your name…")
                    text: row.companion ? `${caption} ${row.item.name}` : caption
                    quiet: true
                    onActivated: row.companion ? HotSeatModel.rename(row.index, row.item.name) : RoomModel.rename()
                }

                PushButton {
                    objectName: `transfer.${row.index}`
                    visible: list.managing && row.item.person !== null && row.item.connected && !row.item.own && !row.companion && list.room.owner && list.room.group.offered
                    caption: qsTr("Make owner")
                    text: `${caption}: ${row.item.name}`
                    quiet: true
                    onActivated: RoomModel.transfer(row.item.person)
                }

                PushButton {
                    objectName: `sit.${row.index}`
                    visible: !row.item.person && !list.room.reasons.sit && list.room.stage !== "finished"
                    caption: list.waiting ? qsTr("Sit here") : qsTr("Ask to take over")
                    text: `${caption}: ${qsTr("seat %1").arg(row.index + 1)}`
                    quiet: true
                    onActivated: RoomModel.sitAt(row.index)
                }

                PushButton {
                    objectName: `companion.${row.index}`
                    visible: !row.item.person && !row.item.bot && list.waiting && list.room.seated && !list.room.solo
                    caption: qsTr("Add a person")
                    text: `${caption}: ${qsTr("seat %1").arg(row.index + 1)}`
                    tip: qsTr("Someone who takes turns with you at this computer.")
                    quiet: true
                    onActivated: Ui.open("CompanionSheet", {seat: row.index})
                }

                PushButton {
                    objectName: `bot.${row.index}.none`
                    visible: !row.item.person && row.item.bot !== null && list.waiting && list.room.owner
                    caption: qsTr("No bot")
                    text: `${caption}: ${qsTr("seat %1").arg(row.index + 1)}`
                    quiet: true
                    onActivated: RoomModel.removeBot(row.index)
                }

                Label {
                    visible: !row.item.person
                    text: row.item.bot ? qsTr("Level") : qsTr("Add a bot")
                    size: 14
                    color: Theme.dim
                    Accessible.ignored: true
                }

                LevelPicker {
                    objectName: `bot.${row.index}`
                    visible: !row.item.person
                    bot: row.item.name || qsTr("the bot in seat %1").arg(row.index + 1)
                    value: row.item.bot ?? ""
                    reason: list.room.reasons.manage
                    onChosen: value => RoomModel.setBot(row.index, value)
                }

                PushButton {
                    objectName: `unseat.${row.index}`
                    visible: row.item.person !== null && !row.item.own && (list.room.owner || row.companion)
                    caption: qsTr("Remove")
                    text: `${caption}: ${row.item.name}`
                    onActivated: row.companion ? HotSeatModel.remove(row.index) : RoomModel.kick(row.item.person)
                }
            }
        }
    }
}
