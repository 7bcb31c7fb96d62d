import QtQuick
import Turncoat

// One house's ground: its territory, its sum and its prize. Camps puts the players on it.
SmoothRectangle {
    id: camp

    required property var /* CampSide */ item
    required property real headHeight
    // The winning house, "tie", or nothing while the conflict is open.
    required property string outcome
    // How long the sum takes to reach a new value.
    required property int swing
    readonly property alias total: total
    readonly property bool won: outcome === item.house
    readonly property bool lost: !["", "tie", item.house].includes(outcome)
    readonly property bool fighting: Boolean(item.land)
    readonly property color tint: item.house === "eagle" ? Theme.eagle : Theme.rose
    property real sum: item.total

    objectName: `camp.${item.house}`
    radius: 9
    color: Qt.tint(Theme.table, Qt.alpha(tint, lost ? 0.14 : 0.38))
    border.color: won ? Theme.brightGold : Qt.alpha(Qt.lighter(tint, 1.3), lost ? 0.4 : 1)
    border.width: won ? 3 : 1

    EasedChange on sum {
        duration: camp.swing
    }

    Item {
        id: head

        x: 3
        y: 3
        width: parent.width - 6
        height: camp.headHeight - 3
        LayoutMirroring.enabled: camp.item.house === "rose"
        LayoutMirroring.childrenInherit: true

        SvgImage {
            anchors.fill: parent
            visible: camp.fighting
            name: camp.fighting ? `traitor/lands/${camp.item.land}` : ""
            fillMode: Image.PreserveAspectCrop
            opacity: camp.lost ? 0.4 : 1
        }

        Icon {
            id: crest

            anchors.left: parent.left
            y: camp.fighting ? 1 : (parent.height - height) / 2
            name: `traitor/crests/${camp.item.house}`
            size: camp.fighting ? (Theme.compact ? 24 : 36) : parent.height - 8
            asynchronous: true
        }

        Column {
            anchors.left: crest.right
            anchors.right: parent.right
            anchors.verticalCenter: parent.verticalCenter
            anchors.margins: 4
            visible: !camp.fighting
            spacing: -3

            Label {
                width: parent.width
                text: camp.item.name
                heading: true
                size: Theme.compact ? 16 : 21
                horizontalAlignment: Text.AlignLeft
                Accessible.ignored: true
            }

            Label {
                width: parent.width
                text: camp.item.caption
                size: 14
                horizontalAlignment: Text.AlignLeft
                Accessible.ignored: true
            }
        }

        Plate {
            anchors.left: crest.right
            y: Theme.compact ? 0 : 3
            room: head.width - crest.width - total.width - 22
            visible: camp.fighting
            text: camp.item.caption
            strong: true

            StrengthBadge {
                size: parent.height
                value: camp.item.strength
            }
        }

        Plate {
            anchors.left: Theme.compact ? crest.right : parent.left
            anchors.bottom: parent.bottom
            anchors.margins: Theme.compact ? 0 : 2
            room: head.width - total.width - (Theme.compact ? 46 : 24)
            visible: camp.fighting && !camp.outcome
            text: camp.item.players ? qsTr("each, if won") : qsTr("no players")

            ScoreBadge {
                size: parent.height
                value: camp.item.prize
            }
        }

        StrengthBadge {
            id: total

            objectName: `camp.${camp.item.house}.total`
            anchors.right: parent.right
            anchors.rightMargin: Theme.compact ? 17 : 23
            anchors.verticalCenter: parent.verticalCenter
            visible: camp.fighting
            size: Math.min(56, head.height - 2) * (camp.item.ahead ? 1 : 0.82)
            value: Math.round(camp.sum)
            border.color: camp.item.ahead ? Theme.brightGold : Theme.outline
            border.width: camp.item.ahead ? 3 : 1
        }
    }

    // A badge and its words, readable on any picture.
    component Plate: SmoothRectangle {
        id: plate

        required property real room
        property alias text: words.text
        property alias strong: words.strong
        default property alias badge: holder.data

        width: holder.width + words.width + 9
        height: Theme.compact ? 22 : 25
        radius: 5
        color: "#e6121a22"

        Item {
            id: holder

            anchors.left: parent.left
            width: parent.height
            height: parent.height
        }

        TightLabel {
            id: words

            anchors.left: holder.right
            anchors.leftMargin: 4
            room: plate.room - holder.width - 9
            height: parent.height
            size: 13
            Accessible.ignored: true
        }
    }
}
