import QtQuick
import QtQuick.Shapes
import Turncoat

// The QR code with which phones join. It is a square: give it a `size`.
Rectangle {
    id: square

    property real size: 160
    readonly property var /* QrCode */ code: PhonesModel.data.code
    readonly property int modules: code?.size ?? 1

    objectName: "phoneCode"
    implicitWidth: size
    implicitHeight: size
    visible: code !== null
    radius: size / 24
    color: "white"
    Accessible.role: Accessible.Graphic
    Accessible.name: qsTr("QR code for %1").arg(PhonesModel.data.address)

    Shape {
        ShapePath {
            fillColor: "black"
            strokeWidth: -1
            scale: Qt.size(square.width / square.modules, square.width / square.modules)

            PathSvg {
                path: square.code?.path ?? ""
            }
        }
    }
}
