pragma ComponentBehavior: Bound
import QtQuick
import Turncoat

// A player: mark, name and VP, with the game's own content below.
Clickable {
    id: panel

    required property int index
    required property var /* SeatData */ item
    property string details
    property int score: item.score
    default property alias content: body.data
    readonly property alias badge: badge
    readonly property var /* CharacterInfo */ character: CharactersModel.data.seats[index] ?? null
    readonly property string note: item.own && OutcomeModel.data.rated ? qsTr("You · rated") : item.note
    // A name that no single line can hold takes the note's place, unless that has something to tell.
    readonly property bool longName: smallestName.advanceWidth + 2 > title.nameRoom && (item.own || !note) && !away.running
    readonly property bool leading: {
        const scores = TableModel.data?.seats.map(seat => seat.score) ?? [];
        return score === Math.max(...scores) && score > Math.min(...scores);
    }

    objectName: `seat.${index}`
    width: parent?.width ?? 0
    height: ((parent?.height ?? 0) - 3 * Theme.gap) / 4
    usable: false
    text: qsTr("%1, %2 VP, %3").arg(item.name).arg(item.score).arg(item.moving ? qsTr("to move") : note) + ", " + details
    tip: character && (faceHover.hovered || !hovered) ? character.about : longName || name.truncated ? [item.name, note].filter(part => part).join(" · ") : ""
    Accessible.role: Accessible.Grouping

    background: Panel {
        color: panel.item.moving ? Theme.raised : Theme.panel
        border.color: panel.item.moving ? Theme.seats[panel.index] : Qt.alpha(Theme.edge, 0.55)
        border.width: panel.item.moving ? 2 : 1
    }

    // The points are counted when their token has landed.
    Behavior on score {
        enabled: Theme.animation > 0

        SequentialAnimation {
            PauseAnimation {
                duration: Theme.ms(380)
            }
            PropertyAction {}
            PopAnimation {
                target: badge
                from: 1.35
            }
        }
    }

    Item {
        id: portrait

        x: Theme.compact ? 4 : 7
        y: Theme.compact ? 4 : 9
        width: Theme.compact ? 30 : 40
        height: width

        HoverHandler {
            id: faceHover
        }

        Portrait {
            objectName: `seat.${panel.index}.portrait`
            anchors.fill: parent
            anchors.margins: -1
            character: panel.character
        }

        SeatMark {
            anchors.centerIn: parent
            anchors.horizontalCenterOffset: panel.character ? -0.33 * parent.width : 0
            anchors.verticalCenterOffset: panel.character ? 0.38 * parent.width : 0
            seat: panel.index
            size: parent.width * (panel.character ? 0.5 : 0.66)
        }
    }

    Smallest {
        id: smallestName

        text: panel.item.name
    }

    Smallest {
        id: longestWord

        text: panel.item.name.replace(/-/g, "- ").split(" ").sort((a, b) => b.length - a.length)[0]
    }

    // The name of whoever is to move stands on a gold plate, between two pairs of asterisks.
    SmoothRectangle {
        anchors.fill: title
        anchors.leftMargin: -3
        anchors.rightMargin: -3
        anchors.topMargin: 1
        visible: panel.item.moving
        radius: 5
        color: Theme.brightGold
        border.color: "#8a6a24"
    }

    Row {
        id: title

        readonly property real room: badge.x - x - (Theme.compact ? 5 : 12)
        readonly property real nameRoom: room - 2 * ((Theme.compact ? 12 : 19) + spacing)

        x: portrait.x + portrait.width + 5
        y: panel.longName ? (Theme.compact ? 0 : 5) : Theme.compact ? 3 : 8
        height: panel.longName ? (Theme.compact ? 42 : 48) : Theme.compact ? 21 : 26
        spacing: Theme.compact ? 1 : 2

        Ornament {
            objectName: `seat.${panel.index}.moving`
        }

        TightLabel {
            id: name

            objectName: `seat.${panel.index}.name`
            room: panel.item.moving ? title.nameRoom : title.room
            height: title.height
            text: panel.item.name
            elide: panel.longName ? Text.ElideRight : Text.ElideMiddle
            wrapMode: !panel.longName ? Text.NoWrap : longestWord.advanceWidth + 1 > room ? Text.WrapAnywhere : Text.WordWrap
            fontSizeMode: panel.longName ? Text.Fit : Text.HorizontalFit
            minimumPixelSize: Theme.minText
            lineHeight: panel.longName ? 0.72 : 1
            heading: true
            size: Theme.compact ? 15 : 18
            color: panel.item.moving ? Theme.ink : Theme.text
            Accessible.ignored: true
        }

        Ornament {
            mirror: true
        }
    }

    Label {
        x: title.x
        y: title.y + title.height - (Theme.compact ? 1 : 0)
        width: title.room
        height: Theme.compact ? 16 : 18
        visible: !panel.longName
        text: !away.running ? panel.note : (RoomModel.data.options.absent === "ask" ? qsTr("Away · %1") : qsTr("Bot in %1")).arg(Shell.duration(away.left))
        size: 13
        color: away.running ? Theme.warning : Theme.dim
        Accessible.ignored: true

        Countdown {
            id: away

            deadline: Replay.data.active ? 0 : RoomModel.data?.seats[panel.index]?.deadline ?? 0
        }
    }

    SvgImage {
        objectName: `seat.${panel.index}.leading`
        anchors.centerIn: badge
        anchors.verticalCenterOffset: badge.size * 0.08
        width: badge.size * 1.55
        height: badge.size * 1.25
        visible: panel.leading
        name: "laurel"
        fillMode: Image.Stretch
    }

    ScoreBadge {
        id: badge

        x: parent.width - width - (Theme.compact ? 8 : 12)
        y: Theme.compact ? 4 : 10
        size: Theme.compact ? 30 : 40
        value: panel.score
    }

    Item {
        id: body

        anchors.fill: parent
        anchors.margins: Theme.compact ? 6 : 10
        anchors.bottomMargin: Theme.compact ? 4 : 10
        anchors.topMargin: Theme.compact ? 41 : 58
    }

    // At the foot, where it leaves the house in view: most remarks are about a betrayal.
    SpeechBubble {
        x: 4
        y: parent.height - height - 2
        width: parent.width - 8
        tailX: portrait.x + 0.7 * portrait.width - x
        seat: panel.index
    }

    component Smallest: TextMetrics {
        font.family: Theme.serif
        font.weight: Font.DemiBold
        font.pixelSize: Theme.minText
    }

    component Ornament: SvgImage {
        y: (title.height - height) / 2
        width: Theme.compact ? 12 : 19
        height: width / 1.6
        visible: panel.item.moving
        name: "mover"
    }
}
