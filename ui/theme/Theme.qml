pragma Singleton
import QtQuick
import Turncoat.Models

// Colours, type, sizes and timing. Every pairing of text and ground used here meets WCAG AA.
QtObject {
    readonly property color table: "#121a22"
    readonly property color panel: "#1b2631"
    readonly property color raised: "#263442"
    readonly property color edge: "#31414f"
    readonly property color outline: "#5c7184"
    readonly property color paper: "#f1e7d0"
    readonly property color paperShade: "#e0d3b4"
    readonly property color ink: "#2a2118"
    readonly property color dimInk: "#5d4e3a"
    readonly property color gold: "#e0b354"
    readonly property color brightGold: "#f0c96f"
    readonly property color text: "#ece6d8"
    readonly property color dim: "#9fb0bd"
    readonly property color warning: "#ffab91"
    readonly property color focus: "#8fe3ff"
    readonly property color eagle: "#2c5c9c"
    readonly property color rose: "#ab3345"
    readonly property list<color> seats: ["#e69f00", "#56b4e9", "#2fbf8f", "#d98cc0"]

    readonly property string serif: "Source Serif Pro"
    readonly property string sans: "Source Sans Pro"
    readonly property real textSize: Settings.data.textSize
    readonly property real animation: still ? 0 : Settings.data.animation
    // Set for a change that must not be seen to happen, as when secrets are hidden.
    property bool still: false

    property size window: Qt.size(1280, 800)
    // Screens are laid out in units, and scaled by `scale` to fill the window. There are at least
    // 1280 × 800 of them or, in the `compact` layout of a small window, 1064 × 567.
    readonly property bool compact: distant || fit(1280, 800) < 0.85
    // The shared screen is read from across a room: it has the compact layout, as large as it fits.
    property bool distant: false
    readonly property real scale: distant ? fit(1010, 567) : compact ? Math.max(0.5, Math.min(1, fit(1064, 567))) : fit(1280, 800)
    // In units, what is 11 pixels on screen.
    readonly property int minText: Math.max(distant ? 12 : 11, Math.ceil(10.95 / scale))

    readonly property int gap: compact ? 6 : 12
    readonly property int radius: 10

    function fit(width: int, height: int): real {
        return Math.min(window.width / width, window.height / height);
    }

    // The height of a font, by the text size setting.
    function px(size: real): int {
        return Math.round(Math.max(minText, size) * textSize);
    }

    // The length of an animation, by the speed setting.
    function ms(normal: int): int {
        return normal * animation;
    }
}
