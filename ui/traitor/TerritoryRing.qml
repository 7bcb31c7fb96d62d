pragma ComponentBehavior: Bound
import QtQuick
import Turncoat

// The twelve territories, clockwise: four along the top and the bottom, and two up each side.
Item {
    id: root

    required property var /* list<Tile> */ ring
    // The camps as the middle shows them, so that the prizes agree with its forecast.
    required property var /* list<CampSide> */ sides
    // For each place: the `choice` that a click takes, whether it is `liftable`, or the `reason` against.
    required property var /* any */ options
    required property int conflict
    required property int seat
    required property bool picking
    required property string kind
    required property int lifted
    required property int marked

    property int pointed: -1
    readonly property real gap: Theme.compact ? 6 : 10
    readonly property real rowHeight: Math.round(height * 0.195)
    readonly property real sideWidth: Math.round(Math.min(148, width * 0.18))
    // What the territories leave free in their middle.
    readonly property rect inner: Qt.rect(sideWidth + gap, rowHeight + gap, width - 2 * (sideWidth + gap), height - 2 * (rowHeight + gap))
    // The border that is drawn in white: the one fought over, or the one that would be.
    readonly property int front: picking ? (options[pointed]?.choice ? pointed : -1) : conflict

    signal activated(int place)

    function boxOf(place: int): rect {
        const at = place % 6;
        const wide = (width - 3 * gap) / 4;
        // Up the sides the gaps are wider, or the swords would lie on the names.
        const apart = gap + 5;
        const high = (height - 2 * rowHeight - 3 * apart) / 2;
        const box = at < 4 ? Qt.rect(at * (wide + gap), 0, wide, rowHeight) : Qt.rect(width - sideWidth, rowHeight + apart + (at - 4) * (high + apart), sideWidth, high);
        return place < 6 ? box : Qt.rect(width - box.right, height - box.bottom, box.width, box.height);
    }

    // The middle of the border between a place and the next.
    function borderOf(place: int): point {
        const one = boxOf(place);
        const next = boxOf((place + 1) % 12);
        return Qt.point((Math.max(one.left, next.left) + Math.min(one.right, next.right)) / 2, (Math.max(one.top, next.top) + Math.min(one.bottom, next.bottom)) / 2);
    }

    function tileAt(place: int): Item {
        return tiles.itemAt(place);
    }

    function point(place: int, on: bool) {
        if (on || pointed === place)
            pointed = on ? place : -1;
    }

    ArrayRepeater {
        id: tiles

        items: root.ring

        Territory {
            id: territory

            required property int index
            readonly property var /* any */ option: root.options[index]
            readonly property rect box: root.boxOf(index)

            objectName: `territory.${index}`
            x: Math.round(box.x)
            y: Math.round(box.y)
            width: Math.round(box.width)
            height: Math.round(box.height)
            usable: option.choice !== null || option.liftable
            offered: usable
            reason: option.reason
            Accessible.description: option.choice?.text ?? reason
            winners: root.sides.find(side => side.house === item.conqueror).players
            fighting: root.front >= 0 && (index === root.front || index === (root.front + 1) % 12)
            resting: root.conflict >= 0 && !fighting
            builder: usable && !root.picking ? root.seat : -1
            ghost: option.choice && !root.picking ? root.kind : ""
            lifted: root.lifted === index
            marked: root.marked === index && !root.picking
            onPointedChanged: root.point(index, pointed)
            onActivated: root.activated(index)

            // One after the other, round the ring. All at once they would hold up a frame.
            Behavior on resting {
                enabled: Theme.animation > 0

                SequentialAnimation {
                    PauseAnimation {
                        duration: Theme.ms(60 + 20 * territory.index)
                    }
                    PropertyAction {}
                }
            }
        }
    }

    Repeater {
        model: 12

        ConflictMarker {
            required property int index
            readonly property var /* LegalStep */ choice: root.picking ? root.options[index].choice : null
            readonly property point middle: root.borderOf(index)

            objectName: `border.${index}`
            x: middle.x - width / 2
            y: middle.y - height / 2
            visible: choice !== null || root.conflict === index
            usable: choice !== null
            text: choice?.text ?? qsTr("This round’s conflict")
            upright: index % 6 < 3
            breadth: Theme.compact ? 20 : 24
            lit: root.front === index
            marked: root.picking && root.marked === index
            onPointedChanged: root.point(index, pointed)
            onActivated: root.activated(index)
        }
    }
}
