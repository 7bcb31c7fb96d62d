pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Turncoat

// Asks whether a bot may play for an absent player, and tells what was played for the viewer.
Panel {
    id: panel

    readonly property var /* AbsenceData */ absence: AbsenceModel.data
    readonly property var /* AbsentPlayer */ absent: absence.absent
    readonly property bool asking: Boolean(absent?.question)

    objectName: "absence"
    implicitHeight: column.implicitHeight + 20
    border.color: asking || absence.cutOff ? Qt.alpha(Theme.gold, 0.7) : Qt.alpha(Theme.edge, 0.55)
    clip: true

    ColumnLayout {
        id: column

        anchors.fill: parent
        anchors.margins: 10
        spacing: 6

        Note {
            visible: panel.absence.cutOff
            text: qsTr("All your guests lost the connection at once. Check this computer's network.")
            color: Theme.brightGold
        }

        Note {
            visible: panel.absent !== null && (panel.asking || !panel.absence.cutOff)
            text: panel.absent?.question || qsTr("%1 is away.").arg(panel.absent?.name ?? "")
            color: panel.asking ? Theme.brightGold : Theme.dim
        }

        RowLayout {
            visible: panel.absent !== null
            Layout.fillHeight: false

            Action {
                objectName: "absence.wait"
                visible: panel.asking
                caption: qsTr("Wait")
                text: qsTr("Wait for %1").arg(panel.absent?.name ?? "")
                onActivated: AbsenceModel.answer(panel.absent.seat, false)
            }

            Action {
                objectName: "absence.bot"
                caption: panel.absence.cutOff ? text : qsTr("Let a bot play")
                text: qsTr("Let a bot play for %1").arg(panel.absent?.name ?? "")
                meaning: `${text} ${panel.asking}`
                primary: panel.asking
                onActivated: AbsenceModel.answer(panel.absent.seat, true)
            }
        }

        RowLayout {
            visible: missed.visible
            Layout.fillHeight: false

            Label {
                text: qsTr("Played for you")
                strong: true
                size: 14
                color: Theme.brightGold
                Layout.fillWidth: true
            }

            PushButton {
                objectName: "absence.seen"
                caption: qsTr("Close")
                text: `${caption}: ${qsTr("Played for you")}`
                quiet: true
                implicitHeight: 26
                onActivated: AbsenceModel.dismissMissed()
            }
        }

        Note {
            id: missed

            objectName: "absence.missed"
            visible: panel.absence.missed.length > 0
            text: panel.absence.missed.join("\n")
        }
    }

    component Note: Paragraph {
        size: 14
        Layout.fillWidth: true
        Layout.fillHeight: true
    }

    component Action: PushButton {
        implicitHeight: 30
        Layout.fillWidth: true
    }
}
