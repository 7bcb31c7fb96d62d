import QtQuick
import QtQuick.Layouts
import Turncoat

// The options of a shared table.
ColumnLayout {
    id: form

    required property bool hints
    // 0 for no timer.
    required property int turnSeconds
    required property string absent
    required property bool slow
    // What the table's server can do.
    property bool hasRules: AbsenceModel.data.hasRules
    property bool hasSlowGames: AbsenceModel.data.hasSlowGames
    property string reason: ""
    readonly property int hour: 3600
    readonly property var /* list<int> */ limits: slow ? [hour, 12 * hour, 24 * hour, 72 * hour, 168 * hour] : [30, 60, 120]

    signal chosen(bool hints, int turnSeconds, string absent, bool slow)

    spacing: Theme.gap

    FormRow {
        visible: form.hasSlowGames
        label: qsTr("Tempo")

        SegmentedControl {
            objectName: "slow"
            label: qsTr("Tempo")
            options: [{value: false, text: qsTr("Live, in one sitting")}, {value: true, text: qsTr("Slow, over days")}]
            value: form.slow
            reason: form.reason
            Layout.fillWidth: true
            onChosen: value => {
                if (value !== form.slow)
                    form.chosen(form.hints, value ? 24 * form.hour : 0, form.absent, value);
            }
        }
    }

    FormRow {
        label: qsTr("Turn timer")

        SegmentedControl {
            objectName: "timer"
            label: qsTr("Turn timer")
            options: [{value: 0, text: qsTr("Off")}].concat(form.limits.map(seconds => ({value: seconds, text: Shell.duration(seconds)})))
            value: form.turnSeconds
            reason: form.reason
            Layout.fillWidth: true
            onChosen: value => form.chosen(form.hints, value, form.absent, form.slow)
        }
    }

    FormRow {
        visible: form.hasRules
        label: qsTr("If someone is away")

        SegmentedControl {
            objectName: "absent"
            label: qsTr("If someone is away")
            options: [{value: "wait", text: qsTr("Wait")}, {value: "ask", text: qsTr("Ask us")}, {value: "bot", text: qsTr("A bot steps in")}]
            value: form.slow ? "wait" : form.absent
            reason: form.slow ? qsTr("A slow game waits. Only its turn timer moves for someone.") : form.reason
            Layout.fillWidth: true
            onChosen: value => form.chosen(form.hints, form.turnSeconds, form.slow ? form.absent : value, form.slow)
        }
    }

    FormRow {
        label: qsTr("Hints")

        SegmentedControl {
            objectName: "hints"
            label: qsTr("Hints")
            options: [{value: false, text: qsTr("Not allowed")}, {value: true, text: qsTr("Allowed")}]
            value: form.hints
            reason: form.reason
            Layout.fillWidth: true
            onChosen: value => form.chosen(value, form.turnSeconds, form.absent, form.slow)
        }
    }
}
