import QtQuick
import "../controls"
import "../table"

// Where a card can be played: a member, or a part of its board.
Hotspot {
    id: target

    required property Aim aim
    required property var choice
    property bool part: true
    property bool marked: false
    // The rule that keeps the held card from here, if one does.
    property string obstacle: ""
    readonly property bool under: enabled && visible && aim.card !== "" && (aim.dragging ? contains(mapFromItem(null, aim.dragPoint)) : pointed)

    visible: enabled || marked
    z: -1
    radius: 6
    usable: choice !== null
    offered: usable
    reason: usable || !aim.acting ? "" : !aim.card ? qsTr("Pick one of your cards first.") : obstacle || aim.lessonReason
    Accessible.description: choice ? `${choice.text}. ${choice.preview.text}` : reason
    onUnderChanged: aim.point(target, under)
    onActivated: aim.play(choice, false)
    Component.onDestruction: if (under)
        aim.point(target, false)

    Box {
        readonly property bool aimed: target.usable && target.aim.choice?.index === target.choice?.index

        anchors.fill: parent
        visible: target.part && target.usable
        radius: target.radius
        color: aimed ? "#f7dc96" : "#faf0cf"
        border.color: aimed ? "#2a2118" : "#a8761a"
        border.width: aimed ? 2.5 : 1.5
    }

    Loader {
        anchors.fill: parent
        active: target.marked
        sourceComponent: Marker {}
    }
}
