pragma Singleton
import QtQuick

// What the whole window shares: its scale, the pointer's target, and requests for a sheet.
QtObject {
    // Screens are laid out for at least 1280 × 800 units, and scaled by this to fill the window.
    property real scale: 1
    // Whether the keyboard was used last, so that the focus should follow the game.
    property bool keyboard: false
    property Item tipOwner: null
    property string tip: ""

    signal sheetRequested(string name, var properties)
    signal fileRequested

    function open(name: string, properties: var) {
        sheetRequested(name, properties ?? {});
    }

    function showTip(owner: Item, text: string) {
        if (text || tipOwner === owner) {
            tipOwner = text ? owner : null;
            tip = text;
        }
    }
}
