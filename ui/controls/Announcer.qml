pragma ComponentBehavior: Bound
import QtQuick

// Has a screen reader say something, wherever the focus is. What comes together is said together.
// On Linux it shows an empty notification by that name: Orca 43 ignores Qt's announcements.
Item {
    id: announcer

    property list<string> waiting

    function say(text: string) {
        waiting.push(text);
        settling.restart();
    }

    function flush() {
        const text = waiting.join("\n");
        waiting = [];
        if (Qt.platform.os !== "linux") {
            parent.Accessible.announce(text);
            return;
        }
        const made = notification.createObject(announcer, {text: text}) as Item;
        made.visible = true;
        made.destroy(20000); // A busy screen reader asks for the name later.
    }

    // A move of the focus would cut the words short, and Orca drops them amid many other changes.
    Timer {
        id: settling

        interval: 300
        onTriggered: announcer.flush()
    }

    Component {
        id: notification

        Item {
            required property string text

            width: 1
            height: 1
            visible: false
            Accessible.role: Accessible.Notification
            Accessible.name: text
        }
    }
}
