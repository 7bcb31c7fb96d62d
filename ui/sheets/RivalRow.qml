import QtQuick
import QtQuick.Layouts
import Turncoat

// A rival for a new game: who it is, and at which level it plays.
Panel {
    id: row

    required property int seat
    required property var /* CharacterInfo */ character
    required property string level

    signal swapped
    signal personWanted
    signal levelChosen(string level)

    color: Theme.raised
    implicitHeight: layout.implicitHeight + (Theme.compact ? 8 : 14)
    Layout.fillWidth: true

    RowLayout {
        id: layout

        anchors.fill: parent
        anchors.leftMargin: 8
        anchors.rightMargin: 10
        spacing: 10

        Portrait {
            character: row.character
            Layout.preferredWidth: Theme.compact ? 50 : 64
            Layout.preferredHeight: Layout.preferredWidth
            onCharacterChanged: pop.restart()

            PopAnimation on scale {
                id: pop

                from: 0.8
            }

            TapHandler {
                onTapped: row.swapped()
            }
        }

        ColumnLayout {
            spacing: 0

            RowLayout {
                spacing: 4

                Label {
                    objectName: `rival.${row.seat}.name`
                    text: row.character.name
                    heading: true
                    size: 19
                }

                PushButton {
                    objectName: `rival.${row.seat}.swap`
                    caption: qsTr("Change")
                    text: qsTr("Another rival in place of %1").arg(row.character.name)
                    meaning: objectName
                    quiet: true
                    implicitHeight: 26
                    onActivated: row.swapped()
                }

                PushButton {
                    objectName: `rival.${row.seat}.person`
                    caption: qsTr("A person instead")
                    text: qsTr("A person in place of %1").arg(row.character.name)
                    tip: qsTr("Someone who takes turns with you at this computer.")
                    quiet: true
                    implicitHeight: 26
                    onActivated: row.personWanted()
                }
            }

            Paragraph {
                text: row.character.about
                size: 14
                color: Theme.dim
                Layout.fillWidth: true
            }
        }

        LevelPicker {
            objectName: `level.${row.seat}`
            bot: row.character.name
            value: row.level
            onChosen: value => row.levelChosen(value)
        }
    }
}
