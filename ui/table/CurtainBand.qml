pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Turncoat

// Hangs where the cards in hand lie, and names who may see them next. The table stays in view.
Item {
    id: band

    readonly property var /* CurtainPerson */ next: Curtain.data.next
    readonly property bool down: next !== null
    readonly property int seat: next?.seat ?? -1
    readonly property string name: next?.name ?? ""
    readonly property string headline: !down ? "" : Curtain.data.toMove ? qsTr("%1 is next").arg(name) : qsTr("A look at %1’s cards").arg(name)
    // The button still has the focus as the curtain rises, and a screen reader would say a change.
    property string lastName
    // From 0 to 1, as the halves part.
    property real parted: down ? 0 : 1

    // The focus may now move to the button, which a key meant for the last step must not press.
    signal armed

    function greet() {
        if (!down)
            return;
        arming.restart();
        Shell.announced(`${headline}. ${advice.text}`);
    }

    height: Theme.compact ? 84 : 104
    visible: parted < 1
    clip: true
    onSeatChanged: Qt.callLater(greet)
    onNameChanged: lastName = name || lastName
    Component.onCompleted: {
        lastName = name;
        greet();
    }

    Behavior on parted {
        NumberAnimation {
            duration: Theme.ms(260)
            easing.type: Easing.InOutQuad
        }
    }

    Timer {
        id: arming

        interval: 500
        onRunningChanged: if (!running)
            Qt.callLater(band.armed)
    }

    Panel {
        anchors.fill: parent
        visible: band.down
        color: Theme.table
    }

    Half {
        x: -band.parted * width
    }

    Half {
        x: band.width - width + band.parted * width
        mirror: true
    }

    SmoothRectangle {
        width: parent.width
        height: 5
        radius: 2.5
        color: Theme.gold
        opacity: 1 - band.parted
    }

    RowLayout {
        objectName: "curtain"
        anchors.fill: parent
        anchors.leftMargin: Theme.compact ? 16 : 26
        anchors.rightMargin: anchors.leftMargin
        anchors.bottomMargin: 4
        visible: band.down
        spacing: Theme.compact ? 12 : 18

        SmoothRectangle {
            implicitWidth: Theme.compact ? 48 : 62
            implicitHeight: implicitWidth
            radius: width / 2
            color: Theme.table
            border.color: Theme.gold
            border.width: 2

            SeatMark {
                anchors.centerIn: parent
                seat: band.seat
                size: 0.58 * parent.width
            }
        }

        ColumnLayout {
            spacing: -2
            Layout.fillWidth: false
            Layout.maximumWidth: 0.42 * band.width

            Label {
                objectName: "curtain.name"
                text: band.headline
                heading: true
                size: Theme.compact ? 22 : 30
                color: Theme.brightGold
                Layout.fillWidth: true
            }

            Label {
                id: advice

                text: qsTr("Everyone else, please look away.")
                size: Theme.compact ? 14 : 16
                Layout.fillWidth: true
            }
        }

        // Away from the right edge, where the last player's OK and Done were.
        PushButton {
            objectName: "lift"
            caption: qsTr("Lift the curtain")
            text: qsTr("Lift the curtain for %1").arg(band.lastName)
            primary: true
            offered: !arming.running
            implicitHeight: Theme.compact ? 40 : 46
            onActivated: Curtain.lift()
        }

        Item {
            Layout.fillWidth: true
        }

        PushButton {
            objectName: "curtain.other"
            visible: Curtain.data.people.length > 1
            text: qsTr("Someone else")
            meaning: objectName
            quiet: true
            onActivated: {
                const seats = Curtain.data.people.map(person => person.seat);
                Curtain.request(seats[(seats.indexOf(band.seat) + 1) % seats.length]);
            }
        }

        PushButton {
            objectName: "curtain.cancel"
            visible: !Curtain.data.toMove
            text: qsTr("Cancel")
            quiet: true
            onActivated: Curtain.request(-1)
        }
    }

    component Half: SvgImage {
        width: Math.ceil(band.width / 2) + 1
        height: band.height
        name: "curtain"
        fillMode: Image.Stretch
        asynchronous: false
    }
}
