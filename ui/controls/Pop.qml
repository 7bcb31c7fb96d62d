import QtQuick
import "../theme"

// Lets its target land on the table.
NumberAnimation {
    property: "scale"
    from: 1.7
    to: 1
    duration: Theme.ms(320)
    easing.type: Easing.OutBack
}
