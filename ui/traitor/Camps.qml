pragma ComponentBehavior: Bound
import QtQuick
import Turncoat

// The middle of the table: Eagle's camp against Rose's, from the forecast to the result.
Item {
    id: camps

    required property var /* Camps */ facts
    required property var /* list<SeatData> */ seats
    required property int start
    required property bool mustConfirm
    readonly property string outcome: facts.outcome ?? ""
    readonly property bool betraying: facts.stage === "betrayal"
    // A preview follows the pointer at once, and the reveal takes its time.
    readonly property int swing: Theme.ms(["reveal", "betrayal"].includes(facts.stage) ? 800 : 160)
    readonly property var /* CampPlayer */ traitor: facts.players.find(one => one.crossed) ?? null
    // For each house its seats, in the order of play. The Traitor is in both: last in the new one.
    readonly property var /* any */ ranks: {
        const inOrder = facts.players.map((_, turn) => facts.players[(start + turn) % facts.players.length]);
        const rank = house => inOrder.filter(one => (one.house === house) !== one.crossed).concat(traitor?.house === house ? [traitor] : []).map(one => one.seat);
        return {eagle: rank("eagle"), rose: rank("rose")};
    }
    readonly property real lineHeight: Theme.px(Theme.compact ? 13 : 15) + (Theme.compact ? 2 : 4)
    readonly property real headHeight: Theme.compact ? 48 : Math.min(100, Math.round(height * 0.225))
    readonly property real campWidth: Math.floor((width - 6) / 2)
    readonly property real rowsTop: balance.y + balance.height + 3

    // The fewer players a camp has, the larger are their cards.
    function rowStep(house: string): real {
        return Math.min(104, Math.floor((ground.height - rowsTop - 1) / Math.max(2, ranks[house].length)));
    }

    function totalOf(house: string): Item {
        return (sides.itemAt(house === "eagle" ? 0 : 1) as Camp)?.total ?? null;
    }

    function playerAt(seat: int): CampPlayer {
        return players.itemAt(seat) as CampPlayer;
    }

    objectName: "forecast"
    activeFocusOnTab: true
    Accessible.role: Accessible.StaticText
    Accessible.name: facts.label
    onOutcomeChanged: if (outcome)
        landing.restart()

    FocusRing {
        visible: camps.activeFocus
        tint: Theme.focus
        thickness: 2
    }

    Line {
        id: title

        height: camps.lineHeight + (Theme.compact ? 3 : 5)
        text: camps.facts.title
        elide: Text.ElideMiddle
        heading: true
        size: (Theme.compact ? 14 : 16) + (camps.betraying ? 3 : 0)
        color: camps.traitor && !["between", "forecast"].includes(camps.facts.stage) ? Theme.brightGold : Theme.text
    }

    Item {
        id: ground

        y: title.height
        width: parent.width
        height: parent.height - y - 2 * camps.lineHeight - 2

        ArrayRepeater {
            id: sides

            items: camps.facts.sides

            Camp {
                required property int index

                x: index * (ground.width - width)
                width: camps.campWidth
                height: ground.height
                headHeight: camps.headHeight
                outcome: camps.outcome
                swing: camps.swing
            }
        }

        BalanceBar {
            id: balance

            x: 4
            y: camps.headHeight + 2
            width: parent.width - 8
            height: Theme.compact ? 6 : 10
            eagle: camps.facts.sides[0].total
            rose: camps.facts.sides[1].total
            swing: camps.swing
        }

        // The place that the Traitor has left.
        SmoothRectangle {
            id: deserted

            readonly property bool ofRose: camps.traitor?.house === "eagle"
            readonly property string house: ofRose ? "rose" : "eagle"

            objectName: "deserted"
            x: 4 + (ofRose ? ground.width - camps.campWidth : 0)
            y: camps.rowsTop + camps.rowStep(house) * camps.ranks[house].indexOf(camps.traitor?.seat)
            width: camps.campWidth - 8
            height: camps.rowStep(house) - 3
            visible: camps.traitor !== null
            radius: 6
            color: "transparent"
            border.color: Qt.alpha(Theme.brightGold, 0.45)
            LayoutMirroring.enabled: ofRose
            LayoutMirroring.childrenInherit: true

            SeatMark {
                id: deserter

                anchors.left: parent.left
                anchors.leftMargin: 10
                anchors.verticalCenter: parent.verticalCenter
                seat: camps.traitor?.seat ?? -1
                size: Theme.compact ? 14 : 20
                opacity: 0.7
            }

            Line {
                anchors.left: deserter.right
                anchors.right: arrow.left
                height: parent.height
                text: camps.facts.stage === "forecast" ? qsTr("goes over in secret") : qsTr("has gone over")
                size: 14
                color: Theme.gold
            }

            Icon {
                id: arrow

                anchors.right: parent.right
                anchors.rightMargin: 4
                anchors.verticalCenter: parent.verticalCenter
                name: "traitor/crossing"
                size: Theme.compact ? 22 : 36
                mirror: deserted.ofRose
            }
        }

        // For the moment of the betrayal, the Traitor's picture stands behind the one who crosses.
        Rectangle {
            objectName: "betrayal"
            x: 1
            y: camps.rowsTop - 1
            z: 1
            width: parent.width - 2
            height: parent.height - y - 1
            radius: 8
            color: "#d91a1229"
            opacity: camps.betraying ? 1 : 0

            Behavior on opacity {
                NumberAnimation {
                    duration: Theme.ms(200)
                }
            }

            SvgImage {
                anchors.centerIn: parent
                width: height * 1.2
                height: parent.height - 8
                name: "traitor/roles/traitor"

                FocusRing {
                    tint: Theme.brightGold
                    thickness: 2
                    radius: 3
                }
            }
        }

        ArrayRepeater {
            id: players

            items: camps.facts.players

            CampPlayer {
                // From 0 in Eagle's camp to 1 in Rose's.
                property real across: item.house === "rose" ? 1 : 0
                property real rank: Math.max(0, camps.ranks[item.house].indexOf(item.seat))
                // On the way across it comes forward, and dips below the face of the Traitor's picture.
                readonly property real arc: Math.sin(Math.PI * across)
                readonly property real place: camps.rowsTop + rank * (height + 3)

                x: 4 + across * (ground.width - camps.campWidth)
                y: place + arc * (ground.height - height - 3 - place)
                z: item.crossed ? 2 : 0
                width: camps.campWidth - 8
                height: camps.rowStep(item.house) - 3
                scale: 1 + 0.3 * arc
                name: camps.seats[item.seat]?.name ?? ""
                moving: camps.facts.stage !== "result" && (camps.seats[item.seat]?.moving ?? false)

                EasedChange on across {
                    duration: camps.swing
                }
                EasedChange on rank {
                    duration: camps.swing
                }
            }
        }

        SmoothRectangle {
            anchors.horizontalCenter: parent.horizontalCenter
            y: (camps.headHeight - height) / 2 + 1
            width: Theme.compact ? 26 : 34
            height: width * 1.5
            visible: camps.facts.stage !== "between" && !camps.outcome
            radius: 12
            color: "white"
            border.color: Theme.ink

            Icon {
                anchors.centerIn: parent
                name: "traitor/swords"
                size: parent.width - 2
            }
        }
    }

    Line {
        id: outlook

        objectName: "outlook"
        y: ground.y + ground.height + 2
        width: parent.width - (go.visible ? go.width + 6 : 0)
        height: camps.lineHeight * (camps.facts.note ? 1 : 2)
        text: camps.facts.outlook
        strong: camps.facts.stage !== "between"
        heading: camps.outcome !== ""
        size: (Theme.compact ? 14 : 15) + (camps.outcome ? 3 : 0)
        color: camps.facts.stage === "between" ? Theme.text : Theme.brightGold
    }

    Line {
        y: outlook.y + outlook.height
        height: camps.lineHeight
        visible: text !== ""
        text: camps.facts.note
        size: 13
        color: Theme.dim
    }

    // The whole result takes the click that confirms it.
    Clickable {
        id: result

        objectName: "crest"
        anchors.fill: parent
        visible: camps.outcome !== ""
        usable: camps.mustConfirm
        offered: usable
        text: camps.facts.outlook
        Accessible.description: usable ? qsTr("Go on") : ""
        onActivated: TableModel.confirm()

        SvgImage {
            id: crest

            anchors.horizontalCenter: parent.horizontalCenter
            y: ground.y + (camps.headHeight - height) / 2 + 2
            width: Theme.compact ? 40 : 54
            height: width * 1.16
            name: camps.outcome ? `traitor/crests/${camps.outcome}` : ""
            asynchronous: true

            PopAnimation {
                id: landing

                target: crest
                from: 3
                duration: Theme.ms(520)
            }
        }

        SmoothRectangle {
            id: go

            anchors.right: parent.right
            anchors.bottom: parent.bottom
            width: 104
            height: 2 * camps.lineHeight - 3
            radius: 8
            visible: result.usable
            color: result.hovered ? Theme.brightGold : Theme.gold

            Line {
                height: parent.height
                text: qsTr("Go on")
                strong: true
                color: Theme.ink
            }
        }
    }

    component Line: Label {
        width: parent.width
        horizontalAlignment: Text.AlignHCenter
        Accessible.ignored: true
    }
}
