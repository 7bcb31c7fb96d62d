pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Turncoat

GameBoard {
    id: board

    readonly property CardTargeting targeting: CardTargeting {
        table: board
    }
    readonly property AnimationClock clock: AnimationClock {
        moment: board.scene.moment
    }
    readonly property var /* any */ cardOf: ({courted: "relationship", bribed: "bribe", favored: "favor", hastened: "hourglass"})

    // Of the member or the card that is pointed at. Beside the compact selection window there is no room for it.
    readonly property string explanation: {
        if (Theme.compact && selection.visible)
            return "";
        // The focus rests on a card at every turn, and must not hide the advice to hold some back.
        const card = choices.length && targeting.studied?.visible && !scene.played ? targeting.studied.kind.effect : "";
        return scene.places.find(place => place.vp === targeting.inspected)?.member?.summary ?? card;
    }

    picked: !scene.selecting ? targeting.choices : selection.picked.length ? choices.filter(selection.fits) : []

    function travel(event: var /* Event */) {
        const panel = event.seat === undefined ? null : panelAt(event.seat) as PlayerPanel;
        const own = event.seat === tableData.seat;
        const source = !own ? panel?.handSpot : targeting.dropped ? dragged : hand;
        if (event.type === "discarded")
            flights.fly(played, {card: event.card}, source, panel.usedSpot);
        else if (event.type in cardOf)
            flights.fly(played, {card: cardOf[event.type]}, source, grid.memberOf(event.member).landing());
    }

    // A lesson's own words stay, whatever is picked up. Large text beside the deck leaves room for one sentence.
    prompt: {
        if (Theme.compact && Theme.textSize > 1 && selection.visible && !selection.forced)
            return {headline: tableData.prompt.headline, detail: ""};
        if (tableData.guided)
            return tableData.prompt;
        if (!targeting.card)
            return {headline: tableData.playing && scene.caption || tableData.prompt.headline, detail: explanation || tableData.prompt.detail};
        if (targeting.choice)
            return {headline: targeting.choice.text, detail: targeting.choice.preview.text};
        const held = targeting.kind.prompt;
        return {headline: held.headline, detail: !targeting.kind.stuck && targeting.target?.reason || held.detail};
    }

    onHappened: event => {
        clock.start(scene.latest, scene.seconds);
        if (clock.kind === event.type)
            travel(event);
    }

    seatPanel: PlayerPanel {
        factsJson: JSON.stringify(board.scene.panels[index] ?? board.scene.panels[0])
        kindsJson: JSON.stringify(board.scene.kinds)
        selecting: board.scene.selecting
        owed: board.clock.kind === "paid" ? board.clock.owed(index) : 0
        dealt: board.clock.eventWith({type: "selected", seat: index}) ? board.clock.during(0, 200) : 1
        gain: board.targeting.choice?.preview.gains[index] ?? 0
    }

    tray: [
        // Keeps the prompt from under the selection window.
        Item {
            visible: selection.visible
            implicitWidth: selection.width - Theme.gap - 2
        },
        Hand {
            id: hand

            visible: board.tableData.seat >= 0 && !selection.visible
            targeting: board.targeting
        },
        Column {
            visible: board.tableData.seat >= 0 && !board.scene.selecting && !board.scene.finished && (!Replay.data.active || board.choices.length > 0)
            spacing: Theme.compact ? 4 : 8
            Layout.preferredWidth: done.width

            PushButton {
                readonly property var /* LegalStep */ choice: board.choiceFor({type: "discard", card: board.targeting.card})

                objectName: "discard"
                width: done.width
                visible: choice !== null
                text: qsTr("Discard")
                primary: true
                offered: true
                onActivated: board.targeting.play(choice, false)

                HintMarker {
                    visible: board.marked?.card === board.targeting.card
                }
            }

            PushButton {
                id: done

                readonly property var /* LegalStep */ choice: board.choiceFor({type: "done"})

                objectName: "done"
                visible: board.targeting.acting || board.scene.turn === board.tableData.seat
                width: Math.round(100 * Theme.textSize)
                text: qsTr("Done")
                primary: true
                offered: usable
                reason: choice ? "" : !board.targeting.acting ? board.targeting.idleReason : board.scene.played ? board.targeting.lessonReason : qsTr("Play a card first.")
                onActivated: TableModel.take(choice.index)

                HintMarker {
                    visible: board.marked?.type === "done"
                }

                Shortcut {
                    sequences: ["D"]
                    enabled: done.visible && done.enabled
                    onActivated: done.click()
                }
            }
        }
    ]

    floating: [
        DeckPicker {
            id: selection

            targeting: board.targeting
            home: Qt.point(board.width - width / 2, board.height - height)
        },
        CardFace {
            id: dragged

            readonly property point at: board.mapFromItem(null, board.targeting.dragPoint)

            x: at.x - width * 0.8
            y: at.y - height * 0.8
            width: 46
            height: 62
            visible: board.targeting.dragging && card !== ""
            card: board.targeting.card
            rotation: -8
            antialiasing: true

            Shadow {}
        }
    ]

    MemberGrid {
        id: grid

        objectName: "members"
        anchors.fill: parent
        places: board.scene.places
        grown: board.scene.grown
        coming: board.scene.coming
        targeting: board.targeting
        clock: board.clock
        onPays: (payment, source) => payment.seats.forEach(seat => board.flights.fly(points, {value: payment.vp}, source, board.panelAt(seat).badge))
    }

    Component {
        id: played

        CardFace {
            width: 46
            height: 62
        }
    }

    Component {
        id: points

        ScoreBadge {
            gain: true
        }
    }
}
