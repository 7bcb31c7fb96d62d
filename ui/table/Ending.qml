pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Turncoat

// The final count.
Item {
    id: root

    readonly property var /* Ending */ ending: TableModel.data.ending ?? {headline: "", headings: [], standings: [], earlyEnd: ""}
    readonly property real cell: Math.min(120, 440 / Math.max(1, ending.headings.length))
    readonly property int first: ending.standings[0]?.seat ?? -1
    readonly property bool shared: ending.standings[1]?.winner ?? false
    readonly property var /* CharacterInfo */ winner: shared ? null : CharactersModel.data.seats[first] ?? null
    readonly property var /* GroupData */ group: RoomModel.data.group
    readonly property bool owner: RoomModel.data.owner
    readonly property real laurel: Theme.compact ? 100 : group.score ? 120 : 150

    objectName: "ending"

    Rectangle {
        anchors.fill: parent
        anchors.margins: -Theme.gap
        color: "#b8070b0f"
    }

    Panel {
        anchors.centerIn: parent
        width: Math.min(800 * Theme.textSize, root.width - 8)
        height: column.implicitHeight + 2 * column.y
        radius: 16
        border.color: Theme.gold

        Shadow {}

        PopAnimation on scale {
            from: 0.85
        }

        ColumnLayout {
            id: column

            x: 28
            y: Theme.compact ? 14 : 24
            width: parent.width - 56
            spacing: Theme.compact ? 4 : 6

            Icon {
                visible: !(root.group.score && (Theme.compact || Theme.textSize > 1))
                name: "laurel"
                size: root.laurel
                Layout.alignment: Qt.AlignHCenter
                Layout.topMargin: -0.14 * root.laurel
                Layout.bottomMargin: -0.17 * root.laurel

                SeatMark {
                    anchors.centerIn: parent
                    anchors.verticalCenterOffset: -0.05 * root.laurel
                    seat: root.first
                    visible: !root.shared && !root.winner
                    size: 0.35 * root.laurel
                }

                Icon {
                    anchors.centerIn: parent
                    anchors.verticalCenterOffset: -0.05 * root.laurel
                    visible: root.shared
                    name: "crown"
                    size: 0.35 * root.laurel
                }

                Portrait {
                    anchors.centerIn: parent
                    anchors.verticalCenterOffset: -0.05 * root.laurel
                    width: 0.52 * root.laurel
                    height: width
                    character: root.winner
                }
            }

            Paragraph {
                objectName: "verdict"
                text: `${root.ending.earlyEnd} ${root.ending.headline}`.trim()
                heading: true
                size: Theme.compact ? 26 : 34
                fit: true
                minimumPixelSize: 13
                color: Theme.brightGold
                horizontalAlignment: Text.AlignHCenter
                verticalAlignment: Text.AlignVCenter
                Layout.fillWidth: true
                Layout.preferredHeight: Theme.compact ? 38 : 56
            }

            Label {
                readonly property string line: CharactersModel.data.winningLines[root.first] ?? ""

                objectName: "winningLine"
                visible: line !== ""
                text: qsTr("“%1”").arg(line)
                size: 17
                color: Theme.dim
                Layout.alignment: Qt.AlignHCenter
                Layout.topMargin: -10
            }

            Row {
                Layout.alignment: Qt.AlignRight
                Layout.rightMargin: Theme.compact ? 66 : 72
                Layout.topMargin: Theme.compact ? 0 : 8

                Repeater {
                    model: root.ending.headings

                    Cell {
                        size: 14
                        color: Theme.dim
                    }
                }
            }

            ArrayRepeater {
                items: root.ending.standings

                Panel {
                    id: row

                    required property var /* FinalScore */ item

                    color: Theme.raised
                    border.color: item.winner ? Theme.gold : Theme.edge
                    implicitHeight: Theme.compact ? 42 : root.group.score ? 50 : 54
                    Layout.fillWidth: true
                    Accessible.role: Accessible.ListItem
                    Accessible.name: qsTr("%1: %2 VP").arg(item.name).arg(item.score) + ". " + root.ending.headings.map((heading, at) => `${heading}: ${item.cells[at]}`).join(", ")

                    RowLayout {
                        anchors.fill: parent
                        anchors.leftMargin: 14
                        anchors.rightMargin: 16
                        spacing: 0

                        SeatMark {
                            seat: row.item.seat
                        }

                        Portrait {
                            character: CharactersModel.data.seats[row.item.seat] ?? null
                            visible: CharactersModel.data.seats.some(Boolean)
                            Layout.preferredWidth: row.height - 10
                            Layout.preferredHeight: row.height - 10
                            Layout.leftMargin: 10
                        }

                        Label {
                            text: row.item.name
                            heading: true
                            size: 19
                            horizontalAlignment: Text.AlignLeft
                            Layout.fillWidth: true
                            Layout.leftMargin: 10
                            Accessible.ignored: true
                        }

                        CheckMark {
                            objectName: `ready.${row.item.seat}`
                            visible: root.group.readySeats.includes(row.item.seat)
                            Layout.leftMargin: 4
                            Layout.rightMargin: 6
                            Accessible.role: Accessible.Indicator
                            Accessible.name: qsTr("Ready")
                        }

                        Icon {
                            visible: row.item.winner
                            name: "crown"
                        }

                        Row {
                            Repeater {
                                model: row.item.cells

                                Cell {
                                    size: 17
                                }
                            }
                        }

                        ScoreBadge {
                            size: Theme.compact ? 34 : 40
                            value: row.item.score
                            Layout.leftMargin: 16
                        }
                    }
                }
            }

            OutcomeBand {
                Layout.topMargin: Theme.gap / 2
            }

            Loader {
                active: root.group.score !== null
                visible: active
                Layout.fillWidth: true

                sourceComponent: ScoreBand {
                    score: root.group.score ?? {title: "", rows: []}
                }
            }

            RowLayout {
                visible: root.group.offered && !HotSeatModel.data.offline
                Layout.preferredHeight: Theme.compact ? 24 : 28
                Layout.topMargin: Theme.gap / 2
                Layout.bottomMargin: -Theme.gap / 2

                Label {
                    objectName: "readiness"
                    text: root.group.readiness || (root.group.waitsForOthers ? qsTr("The next game begins when all players are ready.") : "")
                    color: root.group.readiness ? Theme.brightGold : Theme.dim
                    horizontalAlignment: Text.AlignRight
                    Layout.fillWidth: true
                }

                PushButton {
                    objectName: "beginNow"
                    visible: root.owner && root.group.waitsForOthers
                    text: qsTr("Start now")
                    tip: qsTr("Begin without waiting. Bots take the seats of those who have gone.")
                    quiet: true
                    reason: RoomModel.data.reasons.manage
                    Layout.fillHeight: true
                    onActivated: RoomModel.beginNow()
                }
            }

            RowLayout {
                spacing: 8
                Layout.topMargin: Theme.gap

                Paragraph {
                    text: OutcomeModel.data.note
                    size: 14
                    color: Theme.dim
                    Layout.fillWidth: true
                }

                PushButton {
                    objectName: "home"
                    text: qsTr("Leave the table")
                    onActivated: Navigator.leave()
                }

                PushButton {
                    objectName: "review"
                    text: qsTr("Review")
                    onActivated: Replay.openLatest(TableModel.data.seat)
                }

                PushButton {
                    objectName: "nextGame"
                    visible: root.group.offered && root.owner
                    text: qsTr("Change the game…")
                    reason: RoomModel.data.reasons.arrange
                    onActivated: Ui.open("NextGameSheet", {})
                }

                PushButton {
                    objectName: "again"
                    text: OutcomeModel.data.rated ? qsTr("Next rated game") : root.group.ready ? qsTr("Not ready") : root.group.watching && root.group.offered ? qsTr("Join the next game") : qsTr("Play again")
                    primary: !root.group.ready
                    offered: usable
                    reason: RoomModel.data.reasons.again
                    onActivated: OutcomeModel.data.rated ? Navigator.playRated(TableModel.data.game) : RoomModel.setReady(!root.group.ready)
                }
            }
        }
    }

    Loader {
        anchors.fill: parent
        active: OutcomeModel.data.newLevel > 0 && Theme.animation > 0
        sourceComponent: Confetti {}
    }

    component Cell: Label {
        required property string modelData

        width: root.cell
        text: modelData
        horizontalAlignment: Text.AlignHCenter
        Accessible.ignored: true
    }
}
