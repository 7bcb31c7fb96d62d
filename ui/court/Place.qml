pragma ComponentBehavior: Bound
import QtQuick

// A place in the court, where members come and go.
Item {
    id: place

    required property var item
    required property real unit
    required property Aim aim
    required property Motion motion

    // The last member to sit here, who is still needed to be seen leaving.
    property var latest: null
    readonly property Member member: loader.item as Member
    readonly property string event: member?.event?.type ?? ""
    readonly property real leaving: event === "retired" ? motion.during(150, 780) : 0
    readonly property real entering: event === "elected" ? 1 - motion.during(240, 500) : 0
    readonly property real bow: event === "paid" ? motion.during(0, 160) - motion.during(700, 880) : 0

    function follow() {
        if (item.member)
            latest = item.member;
    }

    z: event ? 1 : 0
    onItemChanged: follow()
    Component.onCompleted: follow()

    Vacancy {
        anchors.fill: parent
        visible: !place.item.member || place.entering > 0
        vp: place.item.vp
        unit: place.unit
    }

    Loader {
        id: loader

        y: 60 * place.leaving - 40 * place.entering
        width: parent.width
        height: parent.height
        active: place.latest !== null
        visible: Boolean(place.item.member) || place.event === "retired"
        opacity: 1 - place.leaving - place.entering
        rotation: 7 * place.leaving
        scale: 1 - 0.2 * place.leaving + 0.15 * place.entering + 0.04 * place.bow

        sourceComponent: Member {
            facts: place.latest
            unit: place.unit
            aim: place.aim
            motion: place.motion
            badge.scale: place.event === "elected" ? 1 + 0.7 * (motion.during(400, 560) - motion.during(620, 790)) : 1
        }
    }
}
