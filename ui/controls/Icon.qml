import QtQuick
import QtQuick.Layouts

// Art of a fixed size.
Art {
    property real size: 24

    width: size
    height: size
    Layout.preferredWidth: size
    Layout.preferredHeight: size
}
