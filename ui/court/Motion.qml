import QtQuick
import "../theme"

// The one clock of the table's animations. The table is drawn from the scene, and departs from it
// only while `event` is set. Any other moment ends that, so a jump leaves nothing half done.
QtObject {
    id: motion

    required property int moment
    property var event: null
    // Milliseconds at normal speed.
    property real elapsed: 0
    readonly property NumberAnimation clock: NumberAnimation {
        target: motion
        property: "elapsed"
        from: 0
        onFinished: motion.event = null
    }

    function start(happened: var, seconds: real) {
        if (!Theme.animation)
            return;
        clock.stop();
        elapsed = 0;
        event = happened;
        clock.to = seconds * 1000;
        clock.duration = Theme.ms(clock.to);
        clock.start();
    }

    // Goes smoothly from 0 to 1 between two readings of the clock.
    function during(start: int, end: int): real {
        const share = Math.max(0, Math.min(1, (elapsed - start) / (end - start)));
        return share * share * (3 - 2 * share);
    }

    onMomentChanged: {
        clock.stop();
        event = null;
    }
}
