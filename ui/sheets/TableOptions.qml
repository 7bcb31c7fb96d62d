import QtQuick
import QtQuick.Layouts
import "../controls"
import "../theme"

// The options of a shared table, named as in the protocol.
ColumnLayout {
    id: form

    required property var options
    property string reason: ""

    signal chosen(var options)

    spacing: Theme.gap

    FormRow {
        label: qsTr("Turn timer")

        Segmented {
            objectName: "timer"
            label: qsTr("Turn timer")
            options: [{value: 0, text: qsTr("Off")}].concat([30, 60, 120].map(seconds => ({value: seconds, text: qsTr("%1 s").arg(seconds)})))
            value: form.options.turn_seconds ?? 0
            reason: form.reason
            Layout.fillWidth: true
            onChosen: value => form.chosen(Object.assign({}, form.options, {turn_seconds: value || null}))
        }
    }

    FormRow {
        label: qsTr("Hints")

        Segmented {
            objectName: "hints"
            label: qsTr("Hints")
            options: [{value: false, text: qsTr("Not allowed")}, {value: true, text: qsTr("Allowed")}]
            value: form.options.hints
            reason: form.reason
            Layout.fillWidth: true
            onChosen: value => form.chosen(Object.assign({}, form.options, {hints: value}))
        }
    }
}
