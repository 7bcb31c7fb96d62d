import QtQuick
import Turncoat

// A player in a camp, with the action card and the supply cards that lie before them.
SmoothRectangle {
    id: player

    required property var /* CampPlayer */ item
    required property string name
    required property bool moving
    readonly property alias cardSpot: card
    readonly property alias supplySpot: supply
    readonly property int laidOut: item.supply?.length ?? 0
    readonly property int vp: item.vp
    readonly property bool bare: card.shown === ""
    // With room for it, the name stands above the supply cards. Otherwise it stands beside them.
    readonly property bool stacked: height >= lineHeight + 31
    readonly property real lineHeight: Theme.px(Theme.compact ? 13 : 14) + 2
    readonly property real end: (gain.visible ? gain.x : width) - 3

    objectName: `player.${item.seat}`
    radius: 6
    color: item.crossed ? "#3d2a5c" : "#99121a22"
    border.color: item.crossed ? Theme.brightGold : Theme.seats[item.seat]
    border.width: item.crossed ? 2 : moving ? 1.5 : 0
    onLaidOutChanged: if (laidOut && !moving)
        arrival.restart()
    onVpChanged: if (vp)
        payment.restart()

    FlipOnChange {
        id: card

        x: 3
        y: 3
        width: Math.round(height / (height > 84 ? 1.18 : 1.4))
        height: parent.height - 6
        face: player.item.card ? "face" : player.item.chosen ? "back" : ""
        duration: 360

        SvgImage {
            anchors.fill: parent
            visible: card.shown === "back"
            name: "traitor/back"
            asynchronous: true
        }

        ActionCard {
            id: front

            anchors.fill: parent
            visible: card.shown === "face" && face !== null
            face: player.item.card ?? null
        }
    }

    SeatMark {
        id: mark

        x: player.bare ? 12 : card.x + card.width + 4
        y: who.y + (who.height - height) / 2
        seat: player.item.seat
        size: player.bare ? Math.min(32, parent.height - 8) : 14
    }

    Label {
        id: who

        x: mark.x + mark.width + (player.bare ? 8 : 3)
        y: player.stacked && !player.bare ? 2 : (parent.height - height * (role.visible ? 2 : 1)) / 2
        width: (!player.stacked ? supply.x : role.visible ? role.x : parent.width) - x - 3
        height: player.bare ? parent.height - 4 : player.lineHeight
        visible: width > 30
        wrapMode: player.bare ? Text.Wrap : Text.NoWrap
        fontSizeMode: player.bare ? Text.Fit : Text.HorizontalFit
        lineHeight: player.bare ? 0.8 : 1
        text: player.name
        strong: true
        heading: player.bare
        size: (Theme.compact ? 13 : 14) + (player.bare ? 4 : 0)
        horizontalAlignment: Text.AlignLeft
        Accessible.ignored: true
    }

    TightLabel {
        id: role

        x: player.stacked ? parent.width - width - 6 : mark.x
        y: player.stacked ? who.y : who.y + who.height
        room: player.stacked ? (parent.width - who.x) * 0.62 : supply.x - mark.x - 2
        height: player.lineHeight
        visible: text !== "" && !front.nameHeight && parent.height >= 2 * height - 2
        text: card.shown === "face" ? player.item.card?.name ?? "" : ""
        size: 13
        opacity: truncated ? 0 : 1
        strong: player.item.crossed
        color: player.item.crossed ? Theme.brightGold : Theme.gold
        Accessible.ignored: true
    }

    SupplyRow {
        id: supply

        objectName: `${player.objectName}.supply`
        x: player.stacked ? mark.x : player.end - Math.max(width, none.visible ? none.width + 3 : 0)
        y: player.stacked ? who.height + 2 : 2
        height: parent.height - y - 2
        // Beside many cards the name gives way, and the seat's mark stands for it.
        room: player.stacked ? player.end - mark.x : Math.min(player.end - who.x, Math.max(player.end - who.x - 48, 21 * player.laidOut))
        values: player.item.supply ?? []

        Label {
            id: none

            height: parent.height
            visible: player.item.supply?.length === 0
            text: qsTr("no cards")
            size: 12
            color: Theme.dim
            Accessible.ignored: true
        }

        // The cards show when the one that stands for them has flown here.
        NumberAnimation {
            id: arrival

            target: supply
            property: "opacity"
            from: 0
            to: 1
            duration: Theme.ms(400)
            easing.type: Easing.InQuart
        }
    }

    ScoreBadge {
        id: gain

        x: parent.width - width - 4
        y: supply.y + (supply.height - height) / 2
        visible: player.vp > 0
        size: Math.min(player.stacked ? 32 : 26, supply.height - 2)
        value: player.vp

        PopAnimation {
            id: payment

            target: gain
        }
    }
}
