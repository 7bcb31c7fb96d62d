pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Turncoat

// A new table: to "play" against bots, to "host" here, or to "create" in a server's lobby.
Sheet {
    id: sheet

    required property string mode
    required property string game
    readonly property bool solo: mode === "play"
    readonly property var /* GameInfo */ offer: SetupModel.data.games.find(offer => offer.game === game)
    property int wantedSeats: offer.rivals.length ? offer.rivals.length + 1 : offer.counts[offer.counts.length - 1]
    readonly property int seats: offer.counts.includes(wantedSeats) ? wantedSeats : offer.counts[0]
    property var /* list<string> */ levels: offer.rivals
    readonly property int beaten: RatingModel.data.games.find(rating => rating.game === game).beaten
    readonly property string nextToBeat: SetupModel.data.levels[Math.min(beaten, SetupModel.data.levels.length - 1)]
    readonly property var /* list<string> */ rivals: Array.from({length: seats - 1}, (_, at) => levels[at] ?? levels[0] ?? nextToBeat)
    // The first ones play, and the others wait their turn to be swapped in.
    property var /* list<string> */ characters: Array.from(SetupModel.shuffledCharacters())

    // For each rival, the name of a person at this computer, or null for a bot.
    property var /* list<string> */ people: []
    readonly property var /* list<string> */ seated: rivals.map((_, at) => people[at] ?? null)
    readonly property bool together: solo && seated.some(name => name !== null)
    // What is wrong with the names is told once Start has been tried.
    property bool tried: false
    readonly property var /* list<string> */ faults: seated.map((name, at) => name === null ? "" : HotSeatModel.checkName(name, namesBefore(at)))

    function namesBefore(rival: int): list<string> {
        const bots = CharactersModel.data.everyone[game].filter(known => seated[characters.indexOf(known.id)] === null);
        return [Settings.data.name, ...bots.map(bot => bot.name), ...seated.slice(0, rival).filter(Boolean)];
    }

    function setPerson(rival: int, name: var /* any */) {
        people = seated.map((other, at) => at === rival ? name : other);
    }

    function swap(rival: int) {
        const order = characters.slice();
        order.push(order[rival]);
        order[rival] = order.splice(seats - 1, 1)[0];
        characters = order;
    }

    function submit() {
        tried = together;
        if (together && faults.some(Boolean))
            Shell.announced(faults.find(Boolean));
        else if (together)
            HotSeatModel.play(game, seated.map(name => name ?? ""), rivals, characters.slice(0, seats - 1), components.url);
        else if (solo)
            Navigator.play(game, rivals, characters.slice(0, seats - 1), components.url);
        else if (mode === "host")
            Navigator.host(game, seats, tableName.text, password.text, components.url, options.hints, options.turnSeconds, options.absent, options.slow);
        else
            Navigator.create(game, seats, tableName.text, password.text, components.url, options.hints, options.turnSeconds, options.absent, options.slow);
    }

    title: mode === "create" ? qsTr("New table") : offer.title
    span: solo ? 780 : 600
    first: go

    buttons: [
        PushButton {
            text: qsTr("Cancel")
            onActivated: sheet.dismissed()
        },
        PushButton {
            id: go

            objectName: "go"
            text: sheet.solo ? qsTr("Start the game") : qsTr("Open the table")
            primary: true
            onActivated: sheet.submit()
        }
    ]

    LessonOffer {
        visible: sheet.solo && !sheet.offer.met
        game: sheet.game
    }

    FormRow {
        visible: sheet.mode === "create"
        label: qsTr("Game")

        SegmentedControl {
            objectName: "game"
            label: qsTr("Game")
            options: SetupModel.data.games.map(offer => ({value: offer.game, text: offer.shortTitle}))
            value: sheet.game
            Layout.fillWidth: true
            onChosen: value => sheet.game = value
        }
    }

    FormRow {
        visible: !sheet.solo
        label: qsTr("Name of the table")

        TextField {
            id: tableName

            objectName: "title"
            label: qsTr("Name of the table")
            placeholderText: SetupModel.data.title
            maximumLength: Settings.data.longest.title
            Layout.fillWidth: true
            onAccepted: sheet.submit()
        }
    }

    FormRow {
        label: qsTr("Players")

        SegmentedControl {
            objectName: "seats"
            label: qsTr("Players")
            options: sheet.offer.counts.map(count => ({value: count, text: `${count}`}))
            value: sheet.seats
            Layout.fillWidth: true
            onChosen: value => sheet.wantedSeats = value
        }
    }

    Label {
        visible: sheet.solo && sheet.seated.includes(null)
        text: qsTr("Level: from 1, for beginners, to 10")
        size: 14
        color: Theme.dim
        Layout.alignment: Qt.AlignRight
        Layout.rightMargin: 14
        Layout.bottomMargin: -Theme.gap / 2
    }

    CompanionRow {
        visible: sheet.together
        seat: 0
        name: ""
        onVisibleChanged: name = Settings.data.name
        onEdited: name => Settings.setName(name)
        onAccepted: sheet.submit()
    }

    Repeater {
        model: sheet.solo ? sheet.seats - 1 : 0

        ColumnLayout {
            id: rival

            required property int index

            RivalRow {
                visible: !person.visible
                seat: rival.index + 1
                character: CharactersModel.data.everyone[sheet.game].find(known => known.id === sheet.characters[rival.index])
                level: sheet.rivals[rival.index] ?? ""
                onSwapped: sheet.swap(rival.index)
                onLevelChosen: chosen => sheet.levels = sheet.rivals.map((level, at) => at === rival.index ? chosen : level)
                onPersonWanted: {
                    sheet.setPerson(rival.index, HotSeatModel.suggestName(sheet.namesBefore(sheet.seats)));
                    person.takeFocus();
                }
            }

            CompanionRow {
                id: person

                visible: typeof sheet.seated[rival.index] === "string"
                seat: rival.index + 1
                name: sheet.seated[rival.index] ?? ""
                fault: sheet.tried ? sheet.faults[rival.index] ?? "" : ""
                onEdited: name => sheet.setPerson(rival.index, name)
                onAccepted: sheet.submit()
                onBotWanted: {
                    sheet.setPerson(rival.index, null);
                    sheet.takeFocus();
                }
            }
        }
    }

    FormRow {
        visible: !sheet.solo
        label: qsTr("Password")

        TextField {
            id: password

            objectName: "tablePassword"
            label: qsTr("Password")
            placeholderText: qsTr("None: anyone may come in")
            maximumLength: Settings.data.longest.password
            Layout.fillWidth: true
            onAccepted: sheet.submit()
        }
    }

    TableOptions {
        id: options

        visible: !sheet.solo
        hints: false
        turnSeconds: 0
        absent: "ask"
        slow: false
        hasRules: sheet.mode === "host" || AbsenceModel.data.hasRules
        hasSlowGames: sheet.mode === "create" && AbsenceModel.data.hasSlowGames
        onChosen: (hints, turnSeconds, absent, slow) => {
            options.absent = absent;
            options.slow = slow;
            options.hints = hints;
            options.turnSeconds = turnSeconds;
        }
    }

    ComponentsChoice {
        id: components

        game: sheet.game
    }
}
