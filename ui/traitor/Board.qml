pragma ComponentBehavior: Bound
import QtQuick
import Turncoat

GameBoard {
    id: board

    // What the viewer is to decide, named by its kind of step.
    readonly property string task: choices.length === 0 ? "" : choices.some(choice => ["pass", "rebuild"].includes(choice.step.type)) ? "build" : choices[0].step.type
    // The Builder's settings: what to put down, and the place of the own building that is picked up.
    property string kind: "farm"
    property int lifted: -1
    property int pointedPlace: -1
    readonly property var /* LegalStep */ pointedChoice: pointedPlace < 0 ? null : choiceAt(pointedPlace)
    readonly property var /* LegalStep */ previewed: task === "conflict" ? pointedChoice : cardPicker.previewed

    picked: cardPicker.picked.length && cardPicker.choice ? [cardPicker.choice] : []

    // What a click on a territory would do.
    function choiceAt(place: int): var /* LegalStep */ {
        if (task === "conflict")
            return choiceFor({at: place});
        if (lifted >= 0)
            return choiceFor({type: "rebuild", at: lifted, to: place, kind: kind});
        return choiceFor({type: "build", at: place, kind: kind});
    }

    function canLift(place: int): bool {
        return choiceFor({type: "rebuild", at: place}) !== null;
    }

    function canPut(building: string): bool {
        return choiceFor(lifted >= 0 ? {type: "rebuild", at: lifted, kind: building} : {type: "build", kind: building}) !== null;
    }

    function lift(place: int) {
        lifted = place;
        kind = place >= 0 ? scene.ring[place].building.kind : "farm";
    }

    function reasonAt(place: int): string {
        if (choiceAt(place) || canLift(place))
            return "";
        if (tableData.guided)
            return qsTr("The lesson asks for something else just now.");
        if (task === "conflict")
            return qsTr("Its clockwise neighbour belongs to the same house.");
        if (scene.ring[place].building)
            return qsTr("A territory holds only one building.");
        return qsTr("You own all the buildings that you may. Click one to switch or move it.");
    }

    function activate(place: int) {
        const choice = choiceAt(place);
        if (choice)
            TableModel.take(choice.index);
        else
            lift(lifted === place ? -1 : place);
    }

    objectName: "board"
    onTaskChanged: lift(-1)
    onMarkedChanged: if (marked) {
        lifted = marked.type === "rebuild" ? marked.at : -1;
        kind = marked.kind ?? kind;
    }
    onHappened: event => animations.show(event)

    seatPanel: PlayerPanel {
        id: panel

        facts: panelFacts.value
        building: item.own && board.task === "build" && (board.choiceFor({type: "pass"}) !== null || board.tableData.guided && facts.revealed)
        kind: board.kind
        kinds: building ? ["farm", "office"].filter(kind => board.canPut(kind)) : []
        onKindChosen: kind => board.kind = kind

        StableValue {
            id: panelFacts

            source: board.scene.panels[panel.index] ?? board.scene.panels[0]
        }
    }

    notebook: Notebook {
        notes: board.scene.notebook
    }

    tray: [
        Hand {
            id: ownHand

            facts: ownFacts.value
            picker: cardPicker
            implicitHeight: board.trayHeight
        },
        SupplyPile {
            id: supplyPile

            cards: board.scene.pile
            discards: board.scene.discards
        }
    ]

    floating: CardPicker {
        id: cardPicker

        table: board
        task: board.task
        // No conflict touches both the top and the bottom row, so the window lies on one that is at rest.
        home: Qt.point(board.field.x + board.field.width / 2, board.field.y + (board.scene.conflict >= 5 && board.scene.conflict <= 9 ? 0 : board.field.height - height))
        room: Qt.size(board.field.width, Math.min(120, territories.rowHeight + 2))
    }

    TerritoryRing {
        id: territories

        anchors.fill: parent
        ring: board.scene.ring
        sides: campFacts.value.sides
        conflict: board.scene.conflict
        seat: board.tableData.seat
        picking: board.task === "conflict"
        kind: board.kind
        lifted: board.lifted
        marked: board.marked?.to ?? board.marked?.at ?? -1
        options: ["build", "conflict"].includes(board.task) ? board.scene.ring.map((_, place) => ({
                    choice: board.choiceAt(place),
                    liftable: board.canLift(place),
                    reason: board.reasonAt(place)
                })) : Array(12).fill({choice: null, liftable: false, reason: ""})
        onPointedChanged: board.pointedPlace = pointed
        onActivated: place => board.activate(place)
    }

    Item {
        x: territories.inner.x
        y: territories.inner.y
        width: territories.inner.width
        height: territories.inner.height

        Camps {
            id: middle

            anchors.fill: parent
            visible: board.task !== "build"
            facts: campFacts.value
            seats: board.tableData.seats
            start: board.scene.start
            mustConfirm: board.tableData.mustConfirm
        }

        BuildHelp {
            anchors.fill: parent
            visible: board.task === "build"
            kind: board.kind
            pointed: board.pointedChoice
            lifted: board.lifted >= 0
            switching: board.choiceFor({type: "rebuild", at: board.lifted, to: board.lifted})
            passing: board.choiceFor({type: "pass"})
            passMarked: board.marked?.type === "pass"
            onPutBack: board.lift(-1)
        }
    }

    Shortcut {
        sequences: ["Escape"]
        enabled: board.enabled && board.lifted >= 0
        onActivated: board.lift(-1)
    }

    StableValue {
        id: ownFacts

        source: board.scene.panels[board.tableData.seat] ?? null
    }

    StableValue {
        id: campFacts

        source: board.previewed?.preview?.sides ? board.previewed.preview : board.scene.camps
    }

    EventAnimations {
        id: animations

        table: board
        camps: middle
        ring: territories
        hand: ownHand
        pile: supplyPile
    }
}
