import QtQuick
import QtQuick.Layouts
import Turncoat

// Right of the shared screen: the latest lines of the log, and in the corner the code for phones.
ColumnLayout {
    id: side

    spacing: Theme.gap

    Panel {
        Layout.fillWidth: true
        Layout.fillHeight: true

        LogView {
            anchors.fill: parent
            anchors.margins: 6
            anchors.rightMargin: 0
            model: Log
            enabled: false
        }
    }

    PhoneCode {
        size: side.width
    }

    Paragraph {
        visible: text !== ""
        text: PhonesModel.data.address.replace(/\/(?=[^/]*$)/, "\n/")
        size: 15
        strong: true
        color: Theme.gold
        lineHeight: 0.9
        horizontalAlignment: Text.AlignHCenter
        Layout.fillWidth: true
    }
}
