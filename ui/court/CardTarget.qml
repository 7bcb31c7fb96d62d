import QtQuick
import Turncoat

// Where a card can be played: a member, or a part of its board.
Clickable {
    id: target

    required property CardTargeting targeting
    required property var /* LegalStep */ choice
    property bool part: true
    property bool marked: false
    // The rule that keeps the held card from here, if one does.
    property string obstacle: ""
    // Whether it has been pressed with no card. A pointer that only rests here is told nothing.
    property bool tried: false
    readonly property bool under: enabled && visible && targeting.card !== "" && (targeting.dragging ? contains(mapFromItem(null, targeting.dragPoint)) : pointed)

    visible: enabled || marked
    radius: 6
    usable: choice !== null
    offered: usable
    reason: usable || !targeting.acting ? "" : targeting.card ? obstacle || targeting.lessonReason : hovered && !tried ? "" : qsTr("Pick one of your cards first.")
    Accessible.description: choice ? `${choice.text}. ${choice.preview.text}` : reason
    onPressed: tried = !targeting.card
    onHoveredChanged: tried = false
    onUnderChanged: targeting.point(target, under)
    onActivated: targeting.play(choice, false)
    Component.onDestruction: if (under)
        targeting.point(target, false)

    Loader {
        anchors.fill: parent
        active: target.marked
        sourceComponent: HintMarker {}
    }
}
