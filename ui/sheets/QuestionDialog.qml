pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Turncoat

// What the app asks or tells, as Shell words it.
Sheet {
    id: sheet

    readonly property var /* Question */ question: Shell.data.question ?? {title: "", text: "", buttons: [], cancel: false, password: false, name: null, risky: false}
    readonly property bool naming: question.name !== null
    readonly property int last: question.buttons.length - 1

    function answer(button: int) {
        const typed = naming ? name.text : password.text;
        password.clear();
        Shell.answer(button, typed);
    }

    objectName: "question"
    title: question.title
    first: question.password ? password : naming ? name : question.risky ? cancel : answers.count ? answers.itemAt(answers.count - 1) : null
    onQuestionChanged: {
        name.text = question.name ?? "";
        name.selectAll();
        Qt.callLater(takeFocus);
    }
    onDismissed: answer(-1)
    Accessible.description: question.text

    buttons: [
        PushButton {
            id: cancel

            objectName: "cancel"
            visible: sheet.question.cancel
            text: qsTr("Cancel")
            onActivated: sheet.answer(-1)
        },
        Repeater {
            id: answers

            model: sheet.question.buttons.length

            PushButton {
                required property int index

                objectName: `answer.${index}`
                text: sheet.question.buttons[index] ?? ""
                primary: index === sheet.last
                meaning: `${text} ${sheet.question.text}`
                onActivated: sheet.answer(index)
            }
        }
    ]

    SelectableText {
        objectName: "question.text"
        text: sheet.question.text
        size: 16
        Layout.fillWidth: true
    }

    TextField {
        id: name

        objectName: "question.name"
        visible: sheet.naming
        label: qsTr("Your name")
        maximumLength: Settings.data.longest.name
        Layout.fillWidth: true
        onActiveFocusChanged: if (activeFocus)
            selectAll()
        onAccepted: sheet.answer(sheet.last)
    }

    TextField {
        id: password

        objectName: "password"
        visible: sheet.question.password
        label: qsTr("Password")
        echoMode: TextInput.Password
        maximumLength: Settings.data.longest.password
        Layout.fillWidth: true
        onAccepted: sheet.answer(sheet.last)
    }
}
