<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de">
<context>
    <name>AbsencePanel</name>
    <message>
        <source>All your guests lost the connection at once. Check this computer&apos;s network.</source>
        <translation>Alle deine Gäste haben zugleich die Verbindung verloren. Prüfe das Netzwerk dieses Computers.</translation>
    </message>
    <message>
        <source>%1 is away.</source>
        <translation>%1 ist abwesend.</translation>
    </message>
    <message>
        <source>Wait</source>
        <translation>Warten</translation>
    </message>
    <message>
        <source>Wait for %1</source>
        <translation>Auf %1 warten</translation>
    </message>
    <message>
        <source>Let a bot play</source>
        <translation>Bot einsetzen</translation>
    </message>
    <message>
        <source>Let a bot play for %1</source>
        <translation>Bot für %1 einsetzen</translation>
    </message>
    <message>
        <source>Played for you</source>
        <translation>Für dich gespielt</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
</context>
<context>
    <name>AddressSheet</name>
    <message>
        <source>Join by address</source>
        <translation>Per Adresse beitreten</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Beitreten</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>Adresse</translation>
    </message>
    <message>
        <source>Host name, IP address or turncoat:// link</source>
        <translation>Rechnername, IP-Adresse oder turncoat://-Link</translation>
    </message>
    <message>
        <source>Recent servers</source>
        <translation>Zuletzt besucht</translation>
    </message>
</context>
<context>
    <name>Board</name>
    <message>
        <source>Discard</source>
        <translation>Abwerfen</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>Play a card first.</source>
        <translation>Spiele zuerst eine Karte.</translation>
    </message>
    <message>
        <source>The lesson asks for something else just now.</source>
        <translation>Die Lektion verlangt gerade etwas anderes.</translation>
    </message>
    <message>
        <source>Its clockwise neighbour belongs to the same house.</source>
        <translation>Der Nachbar im Uhrzeigersinn gehört zum selben Haus.</translation>
    </message>
    <message>
        <source>A territory holds only one building.</source>
        <translation>Auf einem Gebiet steht nur ein Gebäude.</translation>
    </message>
    <message>
        <source>You own all the buildings that you may. Click one to switch or move it.</source>
        <translation>Mehr Gebäude darfst du nicht haben. Klicke auf eines, um es umzubauen oder zu versetzen.</translation>
    </message>
</context>
<context>
    <name>BuildHelp</name>
    <message>
        <source>Where should it go?</source>
        <translation>Wohin damit?</translation>
    </message>
    <message>
        <source>Build a farm</source>
        <translation>Gutshof bauen</translation>
    </message>
    <message>
        <source>Build an office</source>
        <translation>Kontor bauen</translation>
    </message>
    <message>
        <source>Point at a territory without a building.</source>
        <translation>Zeige auf ein unbebautes Gebiet.</translation>
    </message>
    <message>
        <source>Point at a territory without a building, or click one of your own to switch or move it.</source>
        <translation>Zeige auf ein unbebautes Gebiet, oder klicke auf ein eigenes Gebäude, um es umzubauen oder zu versetzen.</translation>
    </message>
    <message>
        <source>Put it back</source>
        <translation>Zurückstellen</translation>
    </message>
    <message>
        <source>Pass</source>
        <translation>Passen</translation>
    </message>
</context>
<context>
    <name>Building</name>
    <message>
        <source>Farm</source>
        <translation>Gutshof</translation>
    </message>
    <message>
        <source>Office</source>
        <translation>Kontor</translation>
    </message>
    <message>
        <source>Idle</source>
        <translation>Brach</translation>
    </message>
</context>
<context>
    <name>BusyDialog</name>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
</context>
<context>
    <name>Camp</name>
    <message>
        <source>each, if won</source>
        <translation>je Sieger</translation>
    </message>
    <message>
        <source>no players</source>
        <translation>keine Spieler</translation>
    </message>
</context>
<context>
    <name>CampPlayer</name>
    <message>
        <source>no cards</source>
        <translation>keine Karten</translation>
    </message>
</context>
<context>
    <name>Camps</name>
    <message>
        <source>goes over in secret</source>
        <translation>läuft heimlich über</translation>
    </message>
    <message>
        <source>has gone over</source>
        <translation>ist übergelaufen</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>Weiter</translation>
    </message>
</context>
<context>
    <name>CardPicker</name>
    <message>
        <source>Take an action card</source>
        <translation>Aktionskarte nehmen</translation>
    </message>
    <message>
        <source>Play supply cards</source>
        <translation>Nachschub spielen</translation>
    </message>
    <message>
        <source>Discard surplus cards</source>
        <translation>Überzählige Karten abwerfen</translation>
    </message>
    <message>
        <source>Pick the marked cards.</source>
        <translation>Wähle die markierten Karten.</translation>
    </message>
    <message>
        <source>Click a card first.</source>
        <translation>Klicke zuerst auf eine Karte.</translation>
    </message>
    <message>
        <source>That is more than your surplus.</source>
        <translation>So viele darfst du nicht abwerfen.</translation>
    </message>
    <message>
        <source>Supply card %1</source>
        <translation>Nachschubkarte %1</translation>
    </message>
</context>
<context>
    <name>CardTarget</name>
    <message>
        <source>Pick one of your cards first.</source>
        <translation>Wähle zuerst eine deiner Karten.</translation>
    </message>
</context>
<context>
    <name>CardTargeting</name>
    <message>
        <source>No card can be played in a replay.</source>
        <translation>In der Wiedergabe lassen sich keine Karten spielen.</translation>
    </message>
    <message>
        <source>Click the table to skip ahead.</source>
        <translation>Klicke auf den Tisch, um vorzuspulen.</translation>
    </message>
    <message>
        <source>It is not your turn.</source>
        <translation>Du bist nicht am Zug.</translation>
    </message>
    <message>
        <source>The lesson asks for something else just now.</source>
        <translation>Die Lektion verlangt gerade etwas anderes.</translation>
    </message>
</context>
<context>
    <name>ChanceChart</name>
    <message>
        <source>%1%</source>
        <translation>%1&#xa0;%</translation>
    </message>
    <message>
        <source>Winning chances over time</source>
        <translation>Siegchancen im Verlauf</translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation>Runde %1</translation>
    </message>
</context>
<context>
    <name>CompanionRow</name>
    <message>
        <source>Name of the person in seat %1</source>
        <translation>Name der Person auf Platz %1</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Takes turns with you at this computer.</source>
        <translation>Wechselt sich mit dir an diesem Computer ab.</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Du</translation>
    </message>
    <message>
        <source>A bot instead</source>
        <translation>Lieber ein Bot</translation>
    </message>
</context>
<context>
    <name>CompanionSheet</name>
    <message>
        <source>Another person at this computer</source>
        <translation>Noch jemand an diesem Computer</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Take the seat</source>
        <translation>Platz nehmen</translation>
    </message>
    <message>
        <source>You take turns at this screen. A curtain hides everyone’s cards until their owner lifts it.</source>
        <translation>Ihr wechselt euch an diesem Bildschirm ab. Ein Vorhang verdeckt alle Karten, bis ihn öffnet, wem sie gehören.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
</context>
<context>
    <name>ComponentsChoice</name>
    <message>
        <source>Components</source>
        <translation>Material</translation>
    </message>
    <message>
        <source>Standard</source>
        <translation>Standard</translation>
    </message>
    <message>
        <source>Edited</source>
        <translation>Geändert</translation>
    </message>
    <message>
        <source>Use the standard</source>
        <translation>Standard nutzen</translation>
    </message>
    <message>
        <source>Save a copy…</source>
        <translation>Vorlage…</translation>
    </message>
    <message>
        <source>Save the standard numbers as a file that you can edit.</source>
        <translation>Speichert die Standardwerte als Datei, die du bearbeiten kannst.</translation>
    </message>
    <message>
        <source>Choose a file…</source>
        <translation>Datei wählen…</translation>
    </message>
    <message>
        <source>Choose a components file</source>
        <translation>Materialdatei wählen</translation>
    </message>
    <message>
        <source>Components (*.toml)</source>
        <translation>Material (*.toml)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Save the standard components</source>
        <translation>Standardmaterial speichern</translation>
    </message>
</context>
<context>
    <name>CurtainBand</name>
    <message>
        <source>%1 is next</source>
        <translation>%1 ist dran</translation>
    </message>
    <message>
        <source>A look at %1’s cards</source>
        <translation>Ein Blick in die Karten von %1</translation>
    </message>
    <message>
        <source>Everyone else, please look away.</source>
        <translation>Alle anderen bitte wegschauen.</translation>
    </message>
    <message>
        <source>Lift the curtain</source>
        <translation>Vorhang öffnen</translation>
    </message>
    <message>
        <source>Lift the curtain for %1</source>
        <translation>Vorhang für %1 öffnen</translation>
    </message>
    <message>
        <source>Someone else</source>
        <translation>Jemand anderes</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
</context>
<context>
    <name>CurtainButton</name>
    <message>
        <source>Look at my cards</source>
        <translation>Meine Karten ansehen</translation>
    </message>
    <message>
        <source>Hide my cards</source>
        <translation>Meine Karten verdecken</translation>
    </message>
    <message>
        <source>Lift the curtain to see them.</source>
        <translation>Öffne den Vorhang, um sie zu sehen.</translation>
    </message>
    <message>
        <source>Nobody here has a seat.</source>
        <translation>Hier hat niemand einen Platz.</translation>
    </message>
</context>
<context>
    <name>DeckPicker</name>
    <message>
        <source>Your deck</source>
        <translation>Dein Vorrat</translation>
    </message>
    <message>
        <source>Pick three cards first.</source>
        <translation>Wähle zuerst drei Karten.</translation>
    </message>
    <message>
        <source>Pick the marked cards.</source>
        <translation>Wähle die markierten Karten.</translation>
    </message>
    <message>
        <source>Wait a moment.</source>
        <translation>Warte einen Moment.</translation>
    </message>
    <message>
        <source>%1 of %2 picked</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>%1, %2 left, %3 picked</source>
        <translation>%1, noch %2, %3 gewählt</translation>
    </message>
    <message>
        <source>You have no more of these.</source>
        <translation>Davon hast du keine mehr.</translation>
    </message>
    <message>
        <source>You have three. Click one of them to put it back.</source>
        <translation>Du hast drei. Klicke auf eine davon, um sie zurückzulegen.</translation>
    </message>
    <message>
        <source>%1 left</source>
        <translation>noch %1</translation>
    </message>
    <message>
        <source>Put back: %1</source>
        <translation>Zurücklegen: %1</translation>
    </message>
    <message>
        <source>No card picked</source>
        <translation>Keine Karte gewählt</translation>
    </message>
    <message>
        <source>Your deck leaves no other choice.</source>
        <translation>Dein Vorrat lässt keine andere Wahl.</translation>
    </message>
</context>
<context>
    <name>EmptySlot</name>
    <message>
        <source>The next member will be worth %1 VP.</source>
        <translation>Das nächste Mitglied wird %1&#xa0;SP wert sein.</translation>
    </message>
    <message>
        <source>Next to be elected</source>
        <translation>Nächstes Mitglied</translation>
    </message>
</context>
<context>
    <name>Ending</name>
    <message>
        <source>%1: %2 VP</source>
        <translation>%1: %2&#xa0;SP</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>„%1“</translation>
    </message>
    <message>
        <source>The next game begins when all players are ready.</source>
        <translation>Die nächste Partie beginnt, wenn alle bereit sind.</translation>
    </message>
    <message>
        <source>Start now</source>
        <translation>Jetzt starten</translation>
    </message>
    <message>
        <source>Begin without waiting. Bots take the seats of those who have gone.</source>
        <translation>Beginne, ohne zu warten. Bots übernehmen die Plätze derer, die gegangen sind.</translation>
    </message>
    <message>
        <source>Leave the table</source>
        <translation>Tisch verlassen</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Analyse</translation>
    </message>
    <message>
        <source>Change the game…</source>
        <translation>Spiel wechseln…</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Noch einmal</translation>
    </message>
    <message>
        <source>Next rated game</source>
        <translation>Nächste gewertete Partie</translation>
    </message>
    <message>
        <source>Not ready</source>
        <translation>Nicht bereit</translation>
    </message>
    <message>
        <source>Join the next game</source>
        <translation>Nächstes Mal mitspielen</translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>Bereit</translation>
    </message>
</context>
<context>
    <name>FriendsPanel</name>
    <message>
        <source>Your record: friends</source>
        <translation>Deine Bilanz: Freunde</translation>
    </message>
    <message>
        <source>You were ahead</source>
        <translation>Du lagst vorn</translation>
    </message>
    <message>
        <source>They were ahead</source>
        <translation>Du lagst hinten</translation>
    </message>
</context>
<context>
    <name>GameCard</name>
    <message>
        <source>Rating %1</source>
        <translation>Wertung %1</translation>
    </message>
    <message>
        <source>No rating yet</source>
        <translation>Noch ohne Wertung</translation>
    </message>
    <message>
        <source>%1–%2 players.</source>
        <translation>%1–%2 Spieler.</translation>
    </message>
    <message>
        <source>Resume rated game</source>
        <translation>Gewertet weiter</translation>
    </message>
    <message>
        <source>Rated game</source>
        <translation>Gewertete Partie</translation>
    </message>
    <message>
        <source>Against bots with whom you have an even chance. Level 4 has a rating of 400, level 5 of 500, and so on.</source>
        <translation>Gegen Bots, die dir ebenbürtig sind. Stufe 4 hat die Wertung 400, Stufe 5 hat 500 und so weiter.</translation>
    </message>
    <message>
        <source>Play against bots</source>
        <translation>Gegen Bots spielen</translation>
    </message>
    <message>
        <source>Host a game</source>
        <translation>Tisch eröffnen</translation>
    </message>
    <message>
        <source>Learn</source>
        <translation>Lernen</translation>
    </message>
    <message>
        <source>A guided game of about five minutes.</source>
        <translation>Eine geführte Partie von etwa fünf Minuten.</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Aufgaben</translation>
    </message>
    <message>
        <source>Find the best step, then see why.</source>
        <translation>Finde den besten Zug und sieh dann, warum.</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Regeln</translation>
    </message>
</context>
<context>
    <name>GameRow</name>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Export…</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Analyse</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>Ansehen</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Fortsetzen</translation>
    </message>
    <message>
        <source>See the result</source>
        <translation>Zum Ergebnis</translation>
    </message>
</context>
<context>
    <name>GamesScreen</name>
    <message>
        <source>Your games</source>
        <translation>Deine Partien</translation>
    </message>
    <message>
        <source>Your record</source>
        <translation>Deine Bilanz</translation>
    </message>
    <message>
        <source>Against bots</source>
        <translation>Gegen Bots</translation>
    </message>
    <message>
        <source>Against friends</source>
        <translation>Gegen Freunde</translation>
    </message>
    <message>
        <source>Open a game file…</source>
        <translation>Partie öffnen…</translation>
    </message>
    <message>
        <source>Solo games count under their strongest bot, unless assisted or with edited components. Ratings are on the bots’ scale, and have not been calibrated against people.</source>
        <translation>Solopartien zählen unter ihrem stärksten Bot, außer mit Hilfe oder geändertem Material. Die Wertung folgt der Skala der Bots und ist nicht an Menschen geeicht.</translation>
    </message>
    <message>
        <source>Counted from the finished games below, by who had more victory points.</source>
        <translation>Gezählt werden die beendeten Partien unten, danach, wer mehr Siegpunkte hatte.</translation>
    </message>
    <message>
        <source>Every game that you play is kept here, step by step.</source>
        <translation>Jede deiner Partien wird hier aufbewahrt, Zug für Zug.</translation>
    </message>
    <message>
        <source>Export the game</source>
        <translation>Partie exportieren</translation>
    </message>
    <message>
        <source>Games (*.turncoat *.json)</source>
        <translation>Partien (*.turncoat *.json)</translation>
    </message>
</context>
<context>
    <name>Hand</name>
    <message>
        <source>%1, no target</source>
        <translation>%1, kein Ziel</translation>
    </message>
    <message>
        <source>No target</source>
        <translation>Kein Ziel</translation>
    </message>
    <message>
        <source>Your hand: %1</source>
        <translation>Deine Hand: %1</translation>
    </message>
    <message>
        <source>Your hand is empty.</source>
        <translation>Deine Hand ist leer.</translation>
    </message>
    <message>
        <source>Supply card %1</source>
        <translation>Nachschubkarte %1</translation>
    </message>
    <message>
        <source>Supply card: adds %1 to your side.</source>
        <translation>Nachschub: +%1 für deine Seite.</translation>
    </message>
    <message>
        <source>No supply cards</source>
        <translation>Kein Nachschub</translation>
    </message>
</context>
<context>
    <name>HelpButtons</name>
    <message>
        <source>Hint</source>
        <translation>Tipp</translation>
    </message>
    <message>
        <source>Mark the step that the strongest bot would take, and say why.</source>
        <translation>Markiert den Zug des stärksten Bots und sagt, warum.</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>Go back to your previous decision. The game is then marked as assisted.</source>
        <translation>Nimmt deinen letzten Zug zurück. Die Partie gilt dann als „mit Hilfe“ gespielt.</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Regeln</translation>
    </message>
</context>
<context>
    <name>HintPanel</name>
    <message>
        <source>Hint</source>
        <translation>Tipp</translation>
    </message>
    <message>
        <source>Close the hint</source>
        <translation>Tipp schließen</translation>
    </message>
    <message>
        <source>The strongest bot is thinking…</source>
        <translation>Der stärkste Bot denkt nach …</translation>
    </message>
    <message>
        <source>Mark it on the table.</source>
        <translation>Auf dem Tisch markieren.</translation>
    </message>
</context>
<context>
    <name>HomeScreen</name>
    <message>
        <source>Playing as</source>
        <translation>Du spielst als</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Dein Name</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Tasten</translation>
    </message>
    <message>
        <source>On your network</source>
        <translation>In deinem Netzwerk</translation>
    </message>
    <message>
        <source>Join by address…</source>
        <translation>Per Adresse…</translation>
    </message>
    <message>
        <source>Your games</source>
        <translation>Deine Partien</translation>
    </message>
    <message>
        <source>Open a game file…</source>
        <translation>Partie öffnen…</translation>
    </message>
    <message>
        <source>All games</source>
        <translation>Alle Partien</translation>
    </message>
    <message>
        <source>Every game that you play is kept here, step by step.</source>
        <translation>Jede deiner Partien wird hier aufbewahrt, Zug für Zug.</translation>
    </message>
</context>
<context>
    <name>InviteLinks</name>
    <message>
        <source>Copy link</source>
        <translation>Link kopieren</translation>
    </message>
    <message>
        <source>The link changes when the router has answered.</source>
        <translation>Der Link ändert sich, sobald der Router geantwortet hat.</translation>
    </message>
    <message>
        <source>Close to the internet</source>
        <translation>Fürs Internet schließen</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Invite over the internet</source>
        <translation>Übers Internet einladen</translation>
    </message>
    <message>
        <source>Asks your router to open a port while this table is open</source>
        <translation>Bittet deinen Router, einen Port zu öffnen, solange dieser Tisch offen ist</translation>
    </message>
    <message>
        <source>Address on this network:</source>
        <translation>Adresse in diesem Netzwerk:</translation>
    </message>
    <message>
        <source>Public address</source>
        <translation>Öffentliche Adresse</translation>
    </message>
    <message>
        <source>Use this address</source>
        <translation>Adresse verwenden</translation>
    </message>
</context>
<context>
    <name>KeysSheet</name>
    <message>
        <source>Tab, Shift+Tab</source>
        <translation>Tab, Umschalt+Tab</translation>
    </message>
    <message>
        <source>Go through everything on the screen</source>
        <translation>Alles auf dem Bildschirm durchgehen</translation>
    </message>
    <message>
        <source>Arrow keys</source>
        <translation>Pfeiltasten</translation>
    </message>
    <message>
        <source>Go to the nearest thing that can be used</source>
        <translation>Zum nächsten nutzbaren Element</translation>
    </message>
    <message>
        <source>Space, Enter</source>
        <translation>Leertaste, Eingabe</translation>
    </message>
    <message>
        <source>Use it; skip an animation; confirm a result</source>
        <translation>Auslösen; Animation überspringen; Ergebnis bestätigen</translation>
    </message>
    <message>
        <source>Ctrl+</source>
        <translation>Strg+</translation>
    </message>
    <message>
        <source>OK in the selection window</source>
        <translation>OK im Auswahlfenster</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>Eingabe</translation>
    </message>
    <message>
        <source>Shift+H, J, K, L; R</source>
        <translation>Umschalt+H, J, K, L; R</translation>
    </message>
    <message>
        <source>Move the selection window; put it back</source>
        <translation>Auswahlfenster bewegen; zurücksetzen</translation>
    </message>
    <message>
        <source>Escape</source>
        <translation>Esc</translation>
    </message>
    <message>
        <source>Close a dialog; put a card back; leave the chat</source>
        <translation>Dialog schließen; Karte zurücklegen; Chat verlassen</translation>
    </message>
    <message>
        <source>Chat</source>
        <translation>Chat</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Tipp</translation>
    </message>
    <message>
        <source>Notebook</source>
        <translation>Notizen</translation>
    </message>
    <message>
        <source>Look at your cards or hide them, at a shared computer</source>
        <translation>Am geteilten Computer Karten ansehen oder verdecken</translation>
    </message>
    <message>
        <source>Done, in the High Court</source>
        <translation>„Fertig“ im Hohen Rat</translation>
    </message>
    <message>
        <source>Copy the selected text, a message or the log</source>
        <translation>Den markierten Text, eine Meldung oder den Verlauf kopieren</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>Comma, Full stop</source>
        <translation>Komma, Punkt</translation>
    </message>
    <message>
        <source>Back and forward in a replay</source>
        <translation>Zurück und vor in der Wiedergabe</translation>
    </message>
    <message>
        <source>Keys, rules, shared screen, full screen</source>
        <translation>Tasten, Regeln, gemeinsamer Bildschirm, Vollbild</translation>
    </message>
    <message>
        <source>Open a game file, settings, quit</source>
        <translation>Partie öffnen, Einstellungen, Beenden</translation>
    </message>
    <message>
        <source>Comma</source>
        <translation>Komma</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Tasten</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
</context>
<context>
    <name>LastRoundBanner</name>
    <message>
        <source>The last round</source>
        <translation>Die letzte Runde</translation>
    </message>
</context>
<context>
    <name>LessonEnd</name>
    <message>
        <source>Lesson complete</source>
        <translation>Lektion geschafft</translation>
    </message>
    <message>
        <source>%1: %2 VP</source>
        <translation>%1: %2&#xa0;SP</translation>
    </message>
    <message>
        <source>Leave the lesson</source>
        <translation>Lektion verlassen</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Aufgaben</translation>
    </message>
    <message>
        <source>Play against level 1</source>
        <translation>Gegen Stufe 1 spielen</translation>
    </message>
</context>
<context>
    <name>LessonOffer</name>
    <message>
        <source>New to this game? A guided one teaches it in about five minutes.</source>
        <translation>Neu hier? Eine geführte Partie erklärt das Spiel in etwa fünf Minuten.</translation>
    </message>
    <message>
        <source>Learn it first</source>
        <translation>Erst lernen</translation>
    </message>
</context>
<context>
    <name>LessonPanel</name>
    <message>
        <source>Lesson</source>
        <translation>Lektion</translation>
    </message>
    <message>
        <source>Page %1 of %2</source>
        <translation>Seite %1 von %2</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Leave the lesson</source>
        <translation>Lektion verlassen</translation>
    </message>
</context>
<context>
    <name>LevelPicker</name>
    <message>
        <source>Level of %1</source>
        <translation>Stufe von %1</translation>
    </message>
</context>
<context>
    <name>LobbyScreen</name>
    <message>
        <source>Trying to reconnect.</source>
        <translation>Die Verbindung wird neu aufgebaut.</translation>
    </message>
    <message>
        <source>New table</source>
        <translation>Neuer Tisch</translation>
    </message>
    <message>
        <source>Tables</source>
        <translation>Tische</translation>
    </message>
    <message>
        <source>There are no tables yet. Make one, and friends on this server will see it.</source>
        <translation>Es gibt noch keine Tische. Eröffne einen, dann sehen ihn deine Freunde auf diesem Server.</translation>
    </message>
</context>
<context>
    <name>LogView</name>
    <message>
        <source>Table talk and log</source>
        <translation>Chat und Verlauf</translation>
    </message>
    <message>
        <source>Up and Down read it line by line.</source>
        <translation>Die Pfeiltasten lesen Zeile für Zeile vor.</translation>
    </message>
</context>
<context>
    <name>MemberHeader</name>
    <message>
        <source>New</source>
        <translation>Neu</translation>
    </message>
</context>
<context>
    <name>MenuSheet</name>
    <message>
        <source>Menu</source>
        <translation>Menü</translation>
    </message>
    <message>
        <source>Back to the table</source>
        <translation>Zurück zum Tisch</translation>
    </message>
    <message>
        <source>Table…</source>
        <translation>Tisch…</translation>
    </message>
    <message>
        <source>Shared screen</source>
        <translation>Gemeinsamer Bildschirm</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Tasten</translation>
    </message>
    <message>
        <source>Open a game file…</source>
        <translation>Partie öffnen…</translation>
    </message>
    <message>
        <source>Leave the table</source>
        <translation>Tisch verlassen</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Beenden</translation>
    </message>
</context>
<context>
    <name>NextGameSheet</name>
    <message>
        <source>The next game</source>
        <translation>Die nächste Partie</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Set the table</source>
        <translation>Tisch vorbereiten</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Spiel</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Spieler</translation>
    </message>
    <message>
        <source>%1 people are seated.</source>
        <translation>Es sitzen %1 Personen am Tisch.</translation>
    </message>
    <message>
        <source>People, chat, options, the link and the score stay as they are.</source>
        <translation>Personen, Chat, Optionen, der Link und die Wertung bleiben, wie sie sind.</translation>
    </message>
</context>
<context>
    <name>Notebook</name>
    <message>
        <source>Notebook</source>
        <translation>Notizen</translation>
    </message>
    <message>
        <source>What rivals may hold</source>
        <translation>Was die anderen haben können</translation>
    </message>
    <message>
        <source>Still holds</source>
        <translation>Hat noch</translation>
    </message>
    <message>
        <source>Supply cards not yet seen</source>
        <translation>Ungesehener Nachschub</translation>
    </message>
    <message>
        <source>Worth %1: %2 unseen</source>
        <translation>Wert %1: %2 nicht gesehen</translation>
    </message>
</context>
<context>
    <name>OutcomeBand</name>
    <message>
        <source>%1. Your rating is now %2 (%3).</source>
        <translation>%1. Deine Wertung ist jetzt %2 (%3).</translation>
    </message>
    <message>
        <source>Rating %1</source>
        <translation>Wertung %1</translation>
    </message>
    <message>
        <source>Level %1 beaten!</source>
        <translation>Stufe %1 besiegt!</translation>
    </message>
</context>
<context>
    <name>Page</name>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
</context>
<context>
    <name>PeoplePanel</name>
    <message>
        <source>In the room · %1</source>
        <translation>Im Raum · %1</translation>
    </message>
    <message>
        <source>Table…</source>
        <translation>Tisch…</translation>
    </message>
    <message>
        <source>Seats, bots, people and pause</source>
        <translation>Plätze, Bots, Leute und Pause</translation>
    </message>
    <message>
        <source>In the room</source>
        <translation>Im Raum</translation>
    </message>
    <message>
        <source>Score…</source>
        <translation>Wertung…</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>Deny</source>
        <translation>Ablehnen</translation>
    </message>
    <message>
        <source>Allow</source>
        <translation>Erlauben</translation>
    </message>
</context>
<context>
    <name>PersonLine</name>
    <message>
        <source>watching</source>
        <translation>schaut zu</translation>
    </message>
    <message>
        <source>seat %1</source>
        <translation>Platz %1</translation>
    </message>
    <message>
        <source>owns the table</source>
        <translation>leitet den Tisch</translation>
    </message>
</context>
<context>
    <name>PhoneCode</name>
    <message>
        <source>QR code for %1</source>
        <translation>QR-Code für %1</translation>
    </message>
</context>
<context>
    <name>PhoneInvite</name>
    <message>
        <source>This is plain HTTP, which others on the network can read. Use a network that you trust.</source>
        <translation>Das ist unverschlüsseltes HTTP, das andere im Netzwerk mitlesen können. Nimm ein Netzwerk, dem du vertraust.</translation>
    </message>
    <message>
        <source>Scan the code, or type this into a browser:</source>
        <translation>Scanne den Code oder tippe dies in einen Browser:</translation>
    </message>
    <message>
        <source>Copy phones’ link</source>
        <translation>Handy-Link kopieren</translation>
    </message>
    <message>
        <source>Another address</source>
        <translation>Andere Adresse</translation>
    </message>
    <message>
        <source>Try this if phones cannot reach the address that is shown.</source>
        <translation>Versuche das, wenn Handys die gezeigte Adresse nicht erreichen.</translation>
    </message>
    <message>
        <source>Shut phones out</source>
        <translation>Handys ausschließen</translation>
    </message>
    <message>
        <source>Let phones join</source>
        <translation>Handys mitspielen lassen</translation>
    </message>
    <message>
        <source>Guests scan a code and play in their browser.</source>
        <translation>Gäste scannen einen Code und spielen im Browser.</translation>
    </message>
</context>
<context>
    <name>PlayerPanel</name>
    <message>
        <source>Ready</source>
        <translation>Bereit</translation>
    </message>
    <message>
        <source>Selecting…</source>
        <translation>Wählt…</translation>
    </message>
    <message>
        <source>Cards to play</source>
        <translation>Zu spielen</translation>
    </message>
    <message>
        <source>If scored now</source>
        <translation>Wertung jetzt</translation>
    </message>
    <message>
        <source>Just scored</source>
        <translation>Eben erhalten</translation>
    </message>
    <message>
        <source>Used</source>
        <translation>Gespielt</translation>
    </message>
    <message>
        <source>%1: %2 of %3 used</source>
        <translation>%1: %2 von %3 verbraucht</translation>
    </message>
    <message>
        <source>Start player</source>
        <translation>Startspieler</translation>
    </message>
    <message>
        <source>Strategist</source>
        <translation>Stratege</translation>
    </message>
    <message>
        <source>Cards to draw after this round’s conflict, as far as you know: %1</source>
        <translation>Karten, die nach dem Konflikt dieser Runde gezogen werden, soweit du es weißt: %1</translation>
    </message>
    <message>
        <source>draws %1</source>
        <translation>zieht %1</translation>
    </message>
    <message>
        <source>If the game ended now, this player’s offices would pay %1 VP.</source>
        <translation>Endete die Partie jetzt, brächten diese Kontore %1 SP.</translation>
    </message>
    <message>
        <source>pay</source>
        <translation>bringt</translation>
    </message>
    <message>
        <source>Build</source>
        <translation>Bauen</translation>
    </message>
    <message>
        <source>Farm</source>
        <translation>Gutshof</translation>
    </message>
    <message>
        <source>Office</source>
        <translation>Kontor</translation>
    </message>
    <message>
        <source>You may own three buildings, two of them offices.</source>
        <translation>Du darfst drei Gebäude haben, davon zwei Kontore.</translation>
    </message>
</context>
<context>
    <name>PuzzlePanel</name>
    <message>
        <source>Show the solution</source>
        <translation>Lösung zeigen</translation>
    </message>
    <message>
        <source>Next puzzle</source>
        <translation>Nächste Aufgabe</translation>
    </message>
    <message>
        <source>All puzzles</source>
        <translation>Alle Aufgaben</translation>
    </message>
    <message>
        <source>Better: %1</source>
        <translation>Besser: %1</translation>
    </message>
    <message>
        <source>Best: %1</source>
        <translation>Am besten: %1</translation>
    </message>
    <message>
        <source>In the game: %1</source>
        <translation>In der Partie: %1</translation>
    </message>
    <message>
        <source>Next best: %1</source>
        <translation>Zweitbester Zug: %1</translation>
    </message>
</context>
<context>
    <name>PuzzlesSheet</name>
    <message>
        <source>Puzzles: %1</source>
        <translation>Aufgaben: %1</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Next puzzle</source>
        <translation>Nächste Aufgabe</translation>
    </message>
    <message>
        <source>%1 of %2 solved</source>
        <translation>%1 von %2 gelöst</translation>
    </message>
    <message>
        <source>Review a game of yours, and its costliest decisions come back here.</source>
        <translation>Analysiere eine deiner Partien, und ihre teuersten Entscheidungen kommen hier wieder.</translation>
    </message>
    <message>
        <source>Puzzle %1, solved</source>
        <translation>Aufgabe %1, gelöst</translation>
    </message>
    <message>
        <source>Puzzle %1</source>
        <translation>Aufgabe %1</translation>
    </message>
</context>
<context>
    <name>QuestionDialog</name>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Dein Name</translation>
    </message>
    <message>
        <source>Password</source>
        <translation>Passwort</translation>
    </message>
</context>
<context>
    <name>Ranking</name>
    <message>
        <source>This game</source>
        <translation>Diese Partie</translation>
    </message>
    <message>
        <source>The next game begins when all players are ready.</source>
        <translation>Die nächste Partie beginnt, wenn alle bereit sind.</translation>
    </message>
</context>
<context>
    <name>RatingChart</name>
    <message>
        <source>Your rating from game to game: %1</source>
        <translation>Deine Wertung von Partie zu Partie: %1</translation>
    </message>
    <message>
        <source>Rated games, from the oldest to the latest</source>
        <translation>Gewertete Partien, von der ältesten zur neuesten</translation>
    </message>
</context>
<context>
    <name>RecordPanel</name>
    <message>
        <source>Your record: %1</source>
        <translation>Deine Bilanz: %1</translation>
    </message>
    <message>
        <source>Rating %1</source>
        <translation>Wertung %1</translation>
    </message>
    <message>
        <source>Play a rated game, and your rating is charted here.</source>
        <translation>Spiele eine gewertete Partie, dann siehst du hier den Verlauf deiner Wertung.</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Stufe</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Siege</translation>
    </message>
</context>
<context>
    <name>ReplayPanel</name>
    <message>
        <source>See as</source>
        <translation>Sicht</translation>
    </message>
    <message>
        <source>See as %1</source>
        <translation>Sicht von %1</translation>
    </message>
    <message>
        <source>All cards open</source>
        <translation>Alle Karten offen</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Alle</translation>
    </message>
    <message>
        <source>Position in the game</source>
        <translation>Stelle in der Partie</translation>
    </message>
    <message>
        <source>To the start</source>
        <translation>Zum Anfang</translation>
    </message>
    <message>
        <source>One step back</source>
        <translation>Einen Schritt zurück</translation>
    </message>
    <message>
        <source>One step forward</source>
        <translation>Einen Schritt vor</translation>
    </message>
    <message>
        <source>To the end</source>
        <translation>Zum Ende</translation>
    </message>
    <message>
        <source>Play from here</source>
        <translation>Ab hier spielen</translation>
    </message>
</context>
<context>
    <name>ReviewOverview</name>
    <message>
        <source>Review</source>
        <translation>Analyse</translation>
    </message>
    <message>
        <source>Chances to win, as %1 knew them</source>
        <translation>Chancen aus Sicht von %1</translation>
    </message>
    <message>
        <source>Costliest decisions</source>
        <translation>Teuerste Züge</translation>
    </message>
    <message>
        <source>%1: show it on the table</source>
        <translation>%1: auf dem Tisch zeigen</translation>
    </message>
    <message>
        <source>In the game: %1</source>
        <translation>In der Partie: %1</translation>
    </message>
</context>
<context>
    <name>ReviewPage</name>
    <message>
        <source>Reviewing: %1%</source>
        <translation>Analyse: %1&#xa0;%</translation>
    </message>
    <message>
        <source>A review shows how the chances went, and which decisions cost most.</source>
        <translation>Eine Analyse zeigt, wie sich die Chancen entwickelt haben und welche Züge am meisten kosteten.</translation>
    </message>
    <message>
        <source>No clear mistakes. Where the search liked another step better, the difference was within its noise.</source>
        <translation>Keine klaren Fehler. Wo der Bot einen anderen Zug vorzog, war der Unterschied zu klein, um sicher zu sein.</translation>
    </message>
    <message>
        <source>The strongest bot is going through the game…</source>
        <translation>Der stärkste Bot geht die Partie durch …</translation>
    </message>
    <message>
        <source>Costliest decisions</source>
        <translation>Teuerste Züge</translation>
    </message>
    <message>
        <source>%1: show it on the table</source>
        <translation>%1: auf dem Tisch zeigen</translation>
    </message>
    <message>
        <source>In the game: %1</source>
        <translation>In der Partie: %1</translation>
    </message>
    <message>
        <source>These are now among your puzzles.</source>
        <translation>Sie stehen jetzt bei deinen Aufgaben.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Review for %1</source>
        <translation>Analyse für %1</translation>
    </message>
    <message>
        <source>Show the board</source>
        <translation>Spielplan zeigen</translation>
    </message>
    <message>
        <source>Show the chart</source>
        <translation>Diagramm zeigen</translation>
    </message>
</context>
<context>
    <name>RivalRow</name>
    <message>
        <source>Change</source>
        <translation>Ändern</translation>
    </message>
    <message>
        <source>Another rival in place of %1</source>
        <translation>Ein anderer Gegner statt %1</translation>
    </message>
    <message>
        <source>A person instead</source>
        <translation>Lieber ein Mensch</translation>
    </message>
    <message>
        <source>A person in place of %1</source>
        <translation>Ein Mensch anstelle von %1</translation>
    </message>
    <message>
        <source>Someone who takes turns with you at this computer.</source>
        <translation>Jemand, der sich mit dir an diesem Computer abwechselt.</translation>
    </message>
</context>
<context>
    <name>Root</name>
    <message>
        <source>Copied.</source>
        <translation>Kopiert.</translation>
    </message>
    <message>
        <source>Open a game file</source>
        <translation>Partiedatei öffnen</translation>
    </message>
    <message>
        <source>Games (*.turncoat *.json)</source>
        <translation>Partien (*.turncoat *.json)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Alle Dateien (*)</translation>
    </message>
</context>
<context>
    <name>RulesSheet</name>
    <message>
        <source>Rules: %1</source>
        <translation>Regeln: %1</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
</context>
<context>
    <name>ScoreBand</name>
    <message>
        <source>Game by game…</source>
        <translation>Partie für Partie…</translation>
    </message>
</context>
<context>
    <name>ScoreSheet</name>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Game %1</source>
        <translation>Partie %1</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>Siege</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Punkte</translation>
    </message>
    <message>
        <source>Each game gives you a point for every player you finish ahead of. Wins break a tie.</source>
        <translation>Jede Partie bringt dir einen Punkt für jeden, den du hinter dir lässt. Bei Gleichstand entscheiden die Siege.</translation>
    </message>
</context>
<context>
    <name>SeatList</name>
    <message>
        <source>Open seat</source>
        <translation>Freier Platz</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Du</translation>
    </message>
    <message>
        <source>Away</source>
        <translation>Weg</translation>
    </message>
    <message>
        <source>At this computer</source>
        <translation>An diesem Computer</translation>
    </message>
    <message>
        <source>Change your name…</source>
        <translation>Namen ändern…</translation>
    </message>
    <message>
        <source>Change the name…</source>
        <translation>Namen ändern…</translation>
    </message>
    <message>
        <source>Make owner</source>
        <translation>Leitung übergeben</translation>
    </message>
    <message>
        <source>Sit here</source>
        <translation>Hinsetzen</translation>
    </message>
    <message>
        <source>Ask to take over</source>
        <translation>Um Platz bitten</translation>
    </message>
    <message>
        <source>Add a person</source>
        <translation>Person dazu</translation>
    </message>
    <message>
        <source>Someone who takes turns with you at this computer.</source>
        <translation>Jemand, der sich mit dir an diesem Computer abwechselt.</translation>
    </message>
    <message>
        <source>No bot</source>
        <translation>Kein Bot</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Stufe</translation>
    </message>
    <message>
        <source>Add a bot</source>
        <translation>Bot setzen</translation>
    </message>
    <message>
        <source>the bot in seat %1</source>
        <translation>Bot auf Platz %1</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
</context>
<context>
    <name>SeatPanel</name>
    <message>
        <source>You · rated</source>
        <translation>Du · gewertet</translation>
    </message>
    <message>
        <source>%1, %2 VP, %3</source>
        <translation>%1, %2&#xa0;SP, %3</translation>
    </message>
    <message>
        <source>to move</source>
        <translation>am Zug</translation>
    </message>
    <message>
        <source>Away · %1</source>
        <translation>Weg · %1</translation>
    </message>
    <message>
        <source>Bot in %1</source>
        <translation>Bot in %1</translation>
    </message>
</context>
<context>
    <name>SelectionWindow</name>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
</context>
<context>
    <name>SettingsSheet</name>
    <message>
        <source>Settings</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Animations</source>
        <translation>Animationen</translation>
    </message>
    <message>
        <source>Slow</source>
        <translation>Langsam</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Normal</translation>
    </message>
    <message>
        <source>Fast</source>
        <translation>Schnell</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keine</translation>
    </message>
    <message>
        <source>Pace of the bots</source>
        <translation>Tempo der Bots</translation>
    </message>
    <message>
        <source>No pauses</source>
        <translation>Sofort</translation>
    </message>
    <message>
        <source>Text size</source>
        <translation>Textgröße</translation>
    </message>
    <message>
        <source>Large</source>
        <translation>Groß</translation>
    </message>
    <message>
        <source>Largest</source>
        <translation>Sehr groß</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>Ton</translation>
    </message>
    <message>
        <source>On</source>
        <translation>An</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Aus</translation>
    </message>
    <message>
        <source>Bots’ remarks</source>
        <translation>Sprüche der Bots</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Sprache</translation>
    </message>
    <message>
        <source>Turncoat %1 is free software under the MIT licence. It uses Qt under the LGPL.</source>
        <translation>Turncoat %1 ist freie Software unter der MIT-Lizenz. Es nutzt Qt unter der LGPL.</translation>
    </message>
</context>
<context>
    <name>SetupSheet</name>
    <message>
        <source>New table</source>
        <translation>Neuer Tisch</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Start the game</source>
        <translation>Partie starten</translation>
    </message>
    <message>
        <source>Open the table</source>
        <translation>Tisch eröffnen</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Spiel</translation>
    </message>
    <message>
        <source>Name of the table</source>
        <translation>Name des Tischs</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Spieler</translation>
    </message>
    <message>
        <source>Level: from 1, for beginners, to 10</source>
        <translation>Stufe: von 1 für den Einstieg bis 10</translation>
    </message>
    <message>
        <source>Password</source>
        <translation>Passwort</translation>
    </message>
    <message>
        <source>None: anyone may come in</source>
        <translation>Keins: Alle dürfen herein</translation>
    </message>
</context>
<context>
    <name>SharedBar</name>
    <message>
        <source>Last round</source>
        <translation>Letzte Runde</translation>
    </message>
    <message>
        <source>%1 s left</source>
        <translation>noch %1 s</translation>
    </message>
    <message>
        <source>Esc</source>
        <translation>Esc</translation>
    </message>
    <message>
        <source>Leave the shared screen</source>
        <translation>Den gemeinsamen Bildschirm verlassen</translation>
    </message>
</context>
<context>
    <name>SideColumn</name>
    <message>
        <source>Review</source>
        <translation>Analyse</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>Verlauf</translation>
    </message>
    <message>
        <source>Notebook</source>
        <translation>Notizen</translation>
    </message>
    <message>
        <source>Chat</source>
        <translation>Chat</translation>
    </message>
    <message>
        <source>Message, or /help</source>
        <translation>Nachricht oder /help</translation>
    </message>
</context>
<context>
    <name>SupplyPile</name>
    <message>
        <source>Pile: %1. Discards: %2.</source>
        <translation>Stapel: %1. Ablage: %2.</translation>
    </message>
    <message>
        <source>Pile %1</source>
        <translation>Stapel %1</translation>
    </message>
</context>
<context>
    <name>TableOptions</name>
    <message>
        <source>Turn timer</source>
        <translation>Zugzeit</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Aus</translation>
    </message>
    <message>
        <source>Tempo</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>Live, in one sitting</source>
        <translation>Live, am Stück</translation>
    </message>
    <message>
        <source>Slow, over days</source>
        <translation>Langsam, über Tage</translation>
    </message>
    <message>
        <source>If someone is away</source>
        <translation>Wenn jemand fehlt</translation>
    </message>
    <message>
        <source>Wait</source>
        <translation>Warten</translation>
    </message>
    <message>
        <source>Ask us</source>
        <translation>Uns fragen</translation>
    </message>
    <message>
        <source>A bot steps in</source>
        <translation>Bot springt ein</translation>
    </message>
    <message>
        <source>A slow game waits. Only its turn timer moves for someone.</source>
        <translation>Eine langsame Partie wartet. Nur nach Ablauf der Zugzeit wird für jemanden gezogen.</translation>
    </message>
    <message>
        <source>Hints</source>
        <translation>Tipps</translation>
    </message>
    <message>
        <source>Not allowed</source>
        <translation>Nicht erlaubt</translation>
    </message>
    <message>
        <source>Allowed</source>
        <translation>Erlaubt</translation>
    </message>
</context>
<context>
    <name>TableRow</name>
    <message>
        <source>Continue</source>
        <translation>Fortsetzen</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Zuschauen</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Beitreten</translation>
    </message>
</context>
<context>
    <name>TableScreen</name>
    <message>
        <source>Game table</source>
        <translation>Spieltisch</translation>
    </message>
</context>
<context>
    <name>TableSheet</name>
    <message>
        <source>Delete the table</source>
        <translation>Tisch löschen</translation>
    </message>
    <message>
        <source>Change the game…</source>
        <translation>Spiel wechseln…</translation>
    </message>
    <message>
        <source>Let the game go on</source>
        <translation>Partie fortsetzen</translation>
    </message>
    <message>
        <source>Pause the game</source>
        <translation>Partie anhalten</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Spectators</source>
        <translation>Zuschauer</translation>
    </message>
    <message>
        <source>removed</source>
        <translation>entfernt</translation>
    </message>
    <message>
        <source>watching</source>
        <translation>schaut zu</translation>
    </message>
    <message>
        <source>Change your name…</source>
        <translation>Namen ändern…</translation>
    </message>
    <message>
        <source>Make owner</source>
        <translation>Leitung übergeben</translation>
    </message>
    <message>
        <source>Let back in</source>
        <translation>Hereinlassen</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
</context>
<context>
    <name>Territory</name>
    <message>
        <source>This farm is idle: its owner is not with the house that holds the land.</source>
        <translation>Dieser Gutshof liegt brach: Wem er gehört, hält nicht zu dem Haus, das das Gebiet besitzt.</translation>
    </message>
    <message>
        <source>The VP that each conqueror gains, if they are one, two, three or four. The gold circle applies now.</source>
        <translation>Die SP für jeden Eroberer, wenn es einer, zwei, drei oder vier sind. Jetzt gilt der goldene Kreis.</translation>
    </message>
</context>
<context>
    <name>TerritoryRing</name>
    <message>
        <source>This round’s conflict</source>
        <translation>Konflikt dieser Runde</translation>
    </message>
</context>
<context>
    <name>TipPanel</name>
    <message>
        <source>Got it</source>
        <translation>Verstanden</translation>
    </message>
</context>
<context>
    <name>TopBar</name>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Back. The game is saved.</source>
        <translation>Zurück. Die Partie ist gespeichert.</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Menü</translation>
    </message>
    <message>
        <source>Last round</source>
        <translation>Letzte Runde</translation>
    </message>
    <message>
        <source>%1 left</source>
        <translation>noch %1</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>Wiedergabe</translation>
    </message>
    <message>
        <source>Shared screen</source>
        <translation>Gemeinsamer Bildschirm</translation>
    </message>
    <message>
        <source>Fill the display with what everyone may see, for a room in which people play on phones.</source>
        <translation>Zeigt bildschirmfüllend, was alle sehen dürfen, wenn im Raum am Handy gespielt wird.</translation>
    </message>
    <message>
        <source>Back to the table</source>
        <translation>Zurück zum Tisch</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Neustart</translation>
    </message>
    <message>
        <source>Start afresh.</source>
        <translation>Von vorn beginnen.</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>Aufstehen</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Beitreten</translation>
    </message>
    <message>
        <source>Give up your seat.</source>
        <translation>Gib deinen Platz auf.</translation>
    </message>
    <message>
        <source>Ask the table’s owner for a bot’s seat.</source>
        <translation>Bitte die Tischleitung um den Platz eines Bots.</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Start</translation>
    </message>
</context>
<context>
    <name>Turncoat</name>
    <message>
        <source>That did not work</source>
        <translation>Das hat nicht geklappt</translation>
    </message>
    <message>
        <source>You hold back {cards} for your next turn</source>
        <translation>Du behältst {cards} für deinen nächsten Zug</translation>
    </message>
    <message>
        <source>That leaves you {cards} for later rounds</source>
        <translation>Für spätere Runden bleiben dir {cards}</translation>
    </message>
    <message>
        <source>Your influence over {member} is then {own} against {other}, for {vp} VP</source>
        <translation>Beim Einfluss auf {member} steht es dann {own} zu {other}, es geht um {vp}&#xa0;SP</translation>
    </message>
    <message>
        <source>These cards are for the last scoring</source>
        <translation>Diese Karten sind für die letzte Wertung</translation>
    </message>
    <message>
        <source>{member} retires with all tokens, and the successor is worth {vp} VP</source>
        <translation>{member} tritt samt allen Steinen ab, und wer nachrückt, ist {vp}&#xa0;SP wert</translation>
    </message>
    <message>
        <source>{name}’s bribe falls off, which leaves you at {own} against {other} for {vp} VP</source>
        <translation>Die Bestechung von {name} fällt heraus, und es steht {own} zu {other} im Kampf um {vp}&#xa0;SP</translation>
    </message>
    <message>
        <source>This card has no target</source>
        <translation>Diese Karte hat kein Ziel</translation>
    </message>
    <message>
        <source>{member} comes an hourglass nearer to retiring</source>
        <translation>{member} rückt dem Abschied eine Sanduhr näher</translation>
    </message>
    <message>
        <source>lower line</source>
        <translation>untere Reihe</translation>
    </message>
    <message>
        <source>upper line</source>
        <translation>obere Reihe</translation>
    </message>
    <message>
        <source>The lifeline would stand at {age} of {life}.</source>
        <translation>Die Lebenslinie stünde bei {age} von {life}.</translation>
    </message>
    <message>
        <source>Nobody has influence</source>
        <translation>Niemand hat Einfluss</translation>
    </message>
    <message>
        <source>Retires now</source>
        <translation>Tritt jetzt ab</translation>
    </message>
    <message>
        <source>Retires this round</source>
        <translation>Tritt diese Runde ab</translation>
    </message>
    <message>
        <source>{name} would lead by {margin}</source>
        <translation>{name} läge {margin} vorn</translation>
    </message>
    <message>
        <source>{name} would lead by {margin}, for {vp} VP.</source>
        <translation>{name} läge um {margin} vorn und bekäme {vp}&#xa0;SP.</translation>
    </message>
    <message>
        <source>Your own bribe would fall off.</source>
        <translation>Deine eigene Bestechung fiele heraus.</translation>
    </message>
    <message>
        <source>Your own relationship would lapse.</source>
        <translation>Deine eigene Beziehung würde enden.</translation>
    </message>
    <message>
        <source>A tie: {vp} VP each</source>
        <translation>Gleichstand: je {vp}&#xa0;SP</translation>
    </message>
    <message>
        <source>{member} would retire at once, with all tokens. The successor is worth {vp} VP.</source>
        <translation>{member} würde sofort abtreten, samt allen Steinen. Wer nachrückt, ist {vp}&#xa0;SP wert.</translation>
    </message>
    <message>
        <source>Nobody would lead</source>
        <translation>Niemand läge vorn</translation>
    </message>
    <message>
        <source>Nobody would have influence there.</source>
        <translation>Niemand hätte dort Einfluss.</translation>
    </message>
    <message>
        <source>It would be a tie: {vp} VP each</source>
        <translation>Dann Gleichstand: je {vp}&#xa0;SP</translation>
    </message>
    <message>
        <source>{names} would tie, for {vp} VP each.</source>
        <translation>{names} lägen gleichauf und bekämen je {vp}&#xa0;SP.</translation>
    </message>
    <message>
        <source>You would lead by {margin}</source>
        <translation>Du lägst {margin} vorn</translation>
    </message>
    <message>
        <source>You would lead by {margin}, for {vp} VP.</source>
        <translation>Du lägst um {margin} vorn und bekämst {vp}&#xa0;SP.</translation>
    </message>
    <message>
        <source>You lead by {margin}</source>
        <translation>Du liegst {margin} vorn</translation>
    </message>
    <message>
        <source>{name} leads by {margin}</source>
        <translation>{name} liegt {margin} vorn</translation>
    </message>
    <message>
        <source>Click the marked cards, then OK.</source>
        <translation>Klicke auf die markierten Karten, dann auf OK.</translation>
    </message>
    <message>
        <source>Click the card, then the marked place.</source>
        <translation>Klicke auf die Karte, dann auf die markierte Stelle.</translation>
    </message>
    <message>
        <source>The court</source>
        <translation>Der Rat</translation>
    </message>
    <message>
        <source>Every round, each member pays the victory points (VP) in its circle to whoever has most influence over it.
The Magistrate pays 3 and the Envoy 4. The player with most VP at the end wins.</source>
        <translation>Jede Runde zahlt jedes Ratsmitglied die Siegpunkte (SP) in seinem Kreis an den, der dort am meisten Einfluss hat.
Die Richterin zahlt 3, die Gesandte 4. Wer am Ende die meisten SP hat, gewinnt.</translation>
    </message>
    <message>
        <source>Your cards</source>
        <translation>Deine Karten</translation>
    </message>
    <message>
        <source>You have 18 cards for the whole game, and a card that is played is gone.
Each round, everyone selects three in secret and then plays them all.</source>
        <translation>Du hast 18 Karten für die ganze Partie, und was gespielt ist, ist weg.
Jede Runde wählen alle geheim drei davon und spielen sie dann aus.</translation>
    </message>
    <message>
        <source>Select a Relationship, a Bribe and a Favor.</source>
        <translation>Wähle Beziehung, Bestechung und Gefallen.</translation>
    </message>
    <message>
        <source>Relationships</source>
        <translation>Beziehungen</translation>
    </message>
    <message>
        <source>Begin a relationship with the Magistrate.</source>
        <translation>Knüpfe eine Beziehung zur Richterin.</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>On your turn you must play one card, and you may play more.
Hold the rest back, and see what {rival} does first.</source>
        <translation>In deinem Zug musst du eine Karte spielen und darfst weitere spielen.
Halte den Rest zurück und sieh erst, was {rival} tut.</translation>
    </message>
    <message>
        <source>Say Done.</source>
        <translation>Sage „Fertig“.</translation>
    </message>
    <message>
        <source>Your other cards wait for your next turn.</source>
        <translation>Deine übrigen Karten warten auf deinen nächsten Zug.</translation>
    </message>
    <message>
        <source>Bribes</source>
        <translation>Bestechungen</translation>
    </message>
    <message>
        <source>{rival}’s bribe is worth 4, and beats your 3.
But a new bribe shoves the older ones to the right, and the Magistrate has room for just 1. Push it off the end.</source>
        <translation>Die Bestechung von {rival} zählt 4 und schlägt deine 3.
Doch eine neue schiebt die älteren nach rechts, und bei der Richterin ist nur für 1 Platz. Schieb sie hinaus.</translation>
    </message>
    <message>
        <source>Bribe the Magistrate.</source>
        <translation>Bestich die Richterin.</translation>
    </message>
    <message>
        <source>Favors</source>
        <translation>Gefallen</translation>
    </message>
    <message>
        <source>Now you have 7 there, and {rival} has nothing.
A favor needs an open space, and stays as long as the member does. Each is worth 3 to the Envoy.</source>
        <translation>Jetzt hast du dort 7, und {rival} hat nichts.
Ein Gefallen braucht ein freies Feld und bleibt so lange wie das Mitglied. Bei der Gesandten zählt jeder 3.</translation>
    </message>
    <message>
        <source>Do the Envoy a favor.</source>
        <translation>Tu der Gesandten einen Gefallen.</translation>
    </message>
    <message>
        <source>Scoring</source>
        <translation>Wertung</translation>
    </message>
    <message>
        <source>With all cards played, the members paid. The Magistrate gave you 3 VP. {rival} had the Envoy’s ear, 6 to 3, and got 4 VP.
Tokens stay, so they can pay again.</source>
        <translation>Alle Karten sind gespielt, der Rat hat gezahlt. Die Richterin gab dir 3&#xa0;SP. {rival} lag bei der Gesandten 6 zu 3 vorn und bekam 4&#xa0;SP.
Die Steine bleiben liegen und können wieder punkten.</translation>
    </message>
    <message>
        <source>Ageing</source>
        <translation>Altern</translation>
    </message>
    <message>
        <source>Then every member and every relationship got an hourglass. Whatever has a full lifeline goes.
The court grows too, and each newcomer is worth more: the Treasurer pays 5.</source>
        <translation>Dann bekamen jedes Mitglied und jede Beziehung eine Sanduhr. Ist eine Lebenslinie voll, ist Schluss.
Außerdem wächst der Rat, und jeder Neuling ist mehr wert: Der Kämmerer zahlt 5.</translation>
    </message>
    <message>
        <source>A plot</source>
        <translation>Eine Intrige</translation>
    </message>
    <message>
        <source>The Envoy is in {rival}’s pocket. But that lifeline stands at 1 of 3, and hourglass cards make time fly.</source>
        <translation>{rival} hat die Gesandte in der Tasche. Doch ihre Lebenslinie steht bei 1 von 3, und mit Sanduhren vergeht die Zeit wie im Flug.</translation>
    </message>
    <message>
        <source>Select a Favor and two Hourglasses.</source>
        <translation>Wähle einen Gefallen und zwei Sanduhren.</translation>
    </message>
    <message>
        <source>Hourglasses</source>
        <translation>Sanduhren</translation>
    </message>
    <message>
        <source>Whoever has most VP plays first. {rival} did, and now has 9 influence over the Envoy.
You need not outbid that.</source>
        <translation>Wer die meisten SP hat, beginnt. Das war {rival}, jetzt mit 9 Einfluss auf die Gesandte.
Das musst du nicht überbieten.</translation>
    </message>
    <message>
        <source>Play an hourglass on the Envoy.</source>
        <translation>Spiele eine Sanduhr auf die Gesandte.</translation>
    </message>
    <message>
        <source>Retirement</source>
        <translation>Der Abschied</translation>
    </message>
    <message>
        <source>That makes 2 of 3. A member whose lifeline is full retires at once, takes all tokens along, and pays nobody.</source>
        <translation>Das macht 2 von 3. Ist seine Lebenslinie voll, tritt ein Mitglied sofort ab, nimmt alle Steine mit und zahlt nichts.</translation>
    </message>
    <message>
        <source>Retire the Envoy with your other hourglass.</source>
        <translation>Lass die Gesandte mit der zweiten Sanduhr abtreten.</translation>
    </message>
    <message>
        <source>A successor</source>
        <translation>Ein Nachfolger</translation>
    </message>
    <message>
        <source>The Admiral has taken the Envoy’s place, and pays 6 VP. While nobody else has influence there, a favor worth 2 is enough.</source>
        <translation>Der Admiral ist für die Gesandte nachgerückt und zahlt 6&#xa0;SP. Solange dort sonst niemand Einfluss hat, genügt ein Gefallen, der 2 zählt.</translation>
    </message>
    <message>
        <source>Do the Admiral a favor.</source>
        <translation>Tu dem Admiral einen Gefallen.</translation>
    </message>
    <message>
        <source>The last round</source>
        <translation>Die letzte Runde</translation>
    </message>
    <message>
        <source>rating {rating} ({change})</source>
        <translation>Wertung {rating} ({change})</translation>
    </message>
    <message>
        <source>A rating starts at {start}, and moves far at first.</source>
        <translation>Die Wertung beginnt bei {start} und springt anfangs weit.</translation>
    </message>
    <message>
        <source>Hoards supply cards, and waits for the moment.</source>
        <translation>Hortet Nachschub und wartet auf den Augenblick.</translation>
    </message>
    <message>
        <source>Turns coat at any chance.</source>
        <translation>Wechselt bei jeder Gelegenheit die Seite.</translation>
    </message>
    <message>
        <source>Builds whenever the Builder is to be had.</source>
        <translation>Baut, wann immer es geht.</translation>
    </message>
    <message>
        <source>Stays loyal, and would rather farm than fight.</source>
        <translation>Bleibt treu und bestellt am liebsten das Feld.</translation>
    </message>
    <message>
        <source>Schemes to be the one who picks the fights.</source>
        <translation>Will stets bestimmen, wo gekämpft wird.</translation>
    </message>
    <message>
        <source>Lets the Diplomats do the fighting.</source>
        <translation>Lässt die Diplomaten für sich kämpfen.</translation>
    </message>
    <message>
        <source>Sides against whoever is in the lead.</source>
        <translation>Stellt sich gegen alle, die vorn liegen.</translation>
    </message>
    <message>
        <source>Throws in every card, and worries later.</source>
        <translation>Wirft alle Karten hinein und sorgt sich später.</translation>
    </message>
    <message>
        <source>Saves relationships for the late rounds.</source>
        <translation>Spart Beziehungen für die späten Runden.</translation>
    </message>
    <message>
        <source>Covets the members who pay someone else.</source>
        <translation>Begehrt die Mitglieder, die an andere zahlen.</translation>
    </message>
    <message>
        <source>Settles in with the members who will stay longest.</source>
        <translation>Setzt auf die Mitglieder, die am längsten bleiben.</translation>
    </message>
    <message>
        <source>Is content with the members whom others overlook.</source>
        <translation>Begnügt sich mit Mitgliedern, die andere übersehen.</translation>
    </message>
    <message>
        <source>Hurries old members into retirement.</source>
        <translation>Drängt alte Mitglieder in den Ruhestand.</translation>
    </message>
    <message>
        <source>Wants only the richest member.</source>
        <translation>Will nur das wertvollste Mitglied.</translation>
    </message>
    <message>
        <source>Goes after the members who pay the leader.</source>
        <translation>Jagt den Führenden ihre Mitglieder ab.</translation>
    </message>
    <message>
        <source>Spends relationships at once, and worries later.</source>
        <translation>Spielt Beziehungen sofort aus und sorgt sich später.</translation>
    </message>
    <message>
        <source>You lead 12 to 9.
{rival} holds the Treasurer through a relationship. That has a short lifeline of its own, which stands at 1 of 2.</source>
        <translation>Du führst 12 zu 9.
{rival} hält den Kämmerer mit einer Beziehung. Die hat eine eigene, kurze Lebenslinie, und die steht bei 1 von 2.</translation>
    </message>
    <message>
        <source>Select a Relationship, a Bribe and an Hourglass.</source>
        <translation>Wähle Beziehung, Bestechung und Sanduhr.</translation>
    </message>
    <message>
        <source>Growing apart</source>
        <translation>Entfremdung</translation>
    </message>
    <message>
        <source>An hourglass can also go on a relationship. When that lifeline is full, the member stays and the line is free again.</source>
        <translation>Eine Sanduhr kann auch eine Beziehung treffen. Ist deren Lebenslinie voll, bleibt das Mitglied, und die Reihe ist wieder frei.</translation>
    </message>
    <message>
        <source>End {rival}’s relationship with the Treasurer.</source>
        <translation>Beende die Beziehung von {rival} zum Kämmerer.</translation>
    </message>
    <message>
        <source>Stepping in</source>
        <translation>In die Lücke</translation>
    </message>
    <message>
        <source>Take the free line yourself. Its 3 influence beat the 1 of {rival}’s favor.</source>
        <translation>Nimm die freie Reihe selbst. Ihr Einfluss von 3 schlägt den Gefallen von {rival}, der nur 1 zählt.</translation>
    </message>
    <message>
        <source>Begin a relationship with the Treasurer.</source>
        <translation>Knüpfe eine Beziehung zum Kämmerer.</translation>
    </message>
    <message>
        <source>Patience</source>
        <translation>Geduld</translation>
    </message>
    <message>
        <source>The last card of a round cannot be answered. Keep your bribe for now.</source>
        <translation>Auf die letzte Karte einer Runde kann niemand antworten. Behalte deine Bestechung noch.</translation>
    </message>
    <message>
        <source>The last word</source>
        <translation>Das letzte Wort</translation>
    </message>
    <message>
        <source>{rival} has drawn level with you at the Admiral, 2 all. A tie would split the 6 VP.
But you still have a card.</source>
        <translation>{rival} hat beim Admiral gleichgezogen, 2 zu 2. So würden die 6&#xa0;SP geteilt.
Aber du hast noch eine Karte.</translation>
    </message>
    <message>
        <source>Bribe the Admiral.</source>
        <translation>Bestich den Admiral.</translation>
    </message>
    <message>
        <source>Chancellor</source>
        <translation>Kanzler</translation>
    </message>
    <message>
        <source>Treasurer</source>
        <translation>Kämmerer</translation>
    </message>
    <message>
        <source>Bishop</source>
        <translation>Bischof</translation>
    </message>
    <message>
        <source>Admiral</source>
        <translation>Admiral</translation>
    </message>
    <message>
        <source>Dowager</source>
        <translation>Witwe</translation>
    </message>
    <message>
        <source>Magistrate</source>
        <translation>Richterin</translation>
    </message>
    <message>
        <source>Marshal</source>
        <translation>Marschall</translation>
    </message>
    <message>
        <source>Scholar</source>
        <translation>Gelehrter</translation>
    </message>
    <message>
        <source>Merchant</source>
        <translation>Kaufmann</translation>
    </message>
    <message>
        <source>Envoy</source>
        <translation>Gesandte</translation>
    </message>
    <message>
        <source>Physician</source>
        <translation>Ärztin</translation>
    </message>
    <message>
        <source>Steward</source>
        <translation>Verwalter</translation>
    </message>
    <message>
        <source>The Chancellor</source>
        <translation>Der Kanzler</translation>
    </message>
    <message>
        <source>The Treasurer</source>
        <translation>Der Kämmerer</translation>
    </message>
    <message>
        <source>The Bishop</source>
        <translation>Der Bischof</translation>
    </message>
    <message>
        <source>The Admiral</source>
        <translation>Der Admiral</translation>
    </message>
    <message>
        <source>The Dowager</source>
        <translation>Die Witwe</translation>
    </message>
    <message>
        <source>The Magistrate</source>
        <translation>Die Richterin</translation>
    </message>
    <message>
        <source>The Marshal</source>
        <translation>Der Marschall</translation>
    </message>
    <message>
        <source>The Scholar</source>
        <translation>Der Gelehrte</translation>
    </message>
    <message>
        <source>The Merchant</source>
        <translation>Der Kaufmann</translation>
    </message>
    <message>
        <source>The Envoy</source>
        <translation>Die Gesandte</translation>
    </message>
    <message>
        <source>The Physician</source>
        <translation>Die Ärztin</translation>
    </message>
    <message>
        <source>The Steward</source>
        <translation>Der Verwalter</translation>
    </message>
    <message>
        <source>the Chancellor</source>
        <translation>den Kanzler</translation>
    </message>
    <message>
        <source>the Treasurer</source>
        <translation>den Kämmerer</translation>
    </message>
    <message>
        <source>the Bishop</source>
        <translation>den Bischof</translation>
    </message>
    <message>
        <source>the Admiral</source>
        <translation>den Admiral</translation>
    </message>
    <message>
        <source>the Dowager</source>
        <translation>die Witwe</translation>
    </message>
    <message>
        <source>the Magistrate</source>
        <translation>die Richterin</translation>
    </message>
    <message>
        <source>the Marshal</source>
        <translation>den Marschall</translation>
    </message>
    <message>
        <source>the Scholar</source>
        <translation>den Gelehrten</translation>
    </message>
    <message>
        <source>the Merchant</source>
        <translation>den Kaufmann</translation>
    </message>
    <message>
        <source>the Envoy</source>
        <translation>die Gesandte</translation>
    </message>
    <message>
        <source>the Physician</source>
        <translation>die Ärztin</translation>
    </message>
    <message>
        <source>the Steward</source>
        <translation>den Verwalter</translation>
    </message>
    <message>
        <source>Relationship</source>
        <translation>Beziehung</translation>
    </message>
    <message>
        <source>Bribe</source>
        <translation>Bestechung</translation>
    </message>
    <message>
        <source>Favor</source>
        <translation>Gefallen</translation>
    </message>
    <message>
        <source>Hourglass</source>
        <translation>Sanduhr</translation>
    </message>
    <message>
        <source>Take an empty relationship line, until its own lifeline is full.</source>
        <translation>Belege eine freie Beziehungsreihe, bis ihre Lebenslinie voll ist.</translation>
    </message>
    <message>
        <source>Take the first bribe space. Older bribes slide right and may fall off.</source>
        <translation>Belege das erste Feld. Ältere Bestechungen rücken nach rechts, notfalls hinaus.</translation>
    </message>
    <message>
        <source>Take an open favor space, for as long as the member stays.</source>
        <translation>Belege ein freies Gefallenfeld, solange das Mitglied bleibt.</translation>
    </message>
    <message>
        <source>Shorten the life of a member, or of a relationship.</source>
        <translation>Verkürze das Leben eines Mitglieds oder einer Beziehung.</translation>
    </message>
    <message>
        <source>Say Done</source>
        <translation>Sage „Fertig“</translation>
    </message>
    <message>
        <source>Play an hourglass on {member}</source>
        <translation>Spiele eine Sanduhr auf {member}</translation>
    </message>
    <message>
        <source>Your turn: play a card.</source>
        <translation>Du bist dran: Spiele eine Karte.</translation>
    </message>
    <message>
        <source>Click a card and then its target, or drag it there.</source>
        <translation>Klicke auf eine Karte und dann auf ihr Ziel, oder zieh sie dorthin.</translation>
    </message>
    <message>
        <source>Waiting for {name} to play a card.</source>
        <translation>{name} ist am Zug.</translation>
    </message>
    <message>
        <source>Select three cards in secret.</source>
        <translation>Wähle geheim drei Karten.</translation>
    </message>
    <message>
        <source>You will play them all this round.</source>
        <translation>Du spielst sie alle in dieser Runde.</translation>
    </message>
    <message>
        <source>Play another card, or say Done.</source>
        <translation>Spiele noch eine Karte oder sage „Fertig“.</translation>
    </message>
    <message>
        <source>Cards that you hold back are played later in this round.</source>
        <translation>Was du zurückhältst, spielst du später in dieser Runde.</translation>
    </message>
    <message>
        <source>Select {cards}</source>
        <translation>Wähle {cards}</translation>
    </message>
    <message>
        <source>Discard the card {card}</source>
        <translation>Wirf „{card}“ ab</translation>
    </message>
    <message>
        <source>Court {member} for {influence} influence</source>
        <translation>Umwirb {member} für {influence} Einfluss</translation>
    </message>
    <message>
        <source>Bribe {member}</source>
        <translation>Bestich {member}</translation>
    </message>
    <message>
        <source>Do {member} a favor</source>
        <translation>Erledige einen Gefallen für {member}</translation>
    </message>
    <message>
        <source>Play an hourglass on {name}’s relationship {with_member}</source>
        <translation>Spiele eine Sanduhr auf die Beziehung von {name} {with_member}</translation>
    </message>
    <message>
        <source>Waiting for {names} to select cards.</source>
        <translation>Warten auf die Kartenwahl von {names}.</translation>
    </message>
    <message>
        <source>Court, bribe and outlast the mighty. None of them stays for long.</source>
        <translation>Umwirb, bestich und überdauere die Mächtigen.</translation>
    </message>
    <message>
        <source>Life {life}. Relationships: {lines}. Bribes: {bribes} i. Favors: {favors} i. ◆</source>
        <translation>Lebensdauer {life}. Beziehungen: {lines}. Bestechungen: {bribes} E. Gefallen: {favors} E. ◆</translation>
    </message>
    <message>
        <source>The High Court of Minsterpool</source>
        <translation>Der Hohe Rat von Minsterpool</translation>
    </message>
    <message>
        <source>High Court</source>
        <translation>Hoher Rat</translation>
    </message>
    <message>
        <source>{influence} i with life {life}</source>
        <translation>{influence} E mit Dauer {life}</translation>
    </message>
    <message>
        <source>Where it comes from</source>
        <translation>Herkunft</translation>
    </message>
    <message>
        <source>The aim</source>
        <translation>Das Ziel</translation>
    </message>
    <message>
        <source>Each round, every member of the court pays the victory points (VP) in its circle to the player with most influence (i) over it. Whoever has most VP after round {rounds} wins, and equals share the win ◆.</source>
        <translation>Jede Runde zahlt jedes Ratsmitglied die Siegpunkte (SP) in seinem Kreis an den, der dort am meisten Einfluss (E) hat. Wer nach Runde {rounds} die meisten SP hat, gewinnt; bei Gleichstand wird der Sieg geteilt ◆.</translation>
    </message>
    <message>
        <source>It opens with one member for each player, two to four ◆. The first is worth {vp} VP, and every newcomer one more than the last. Chance decides who comes; once all twelve have served, the retired return ◆.</source>
        <translation>Er beginnt mit einem Mitglied pro Spieler, also zwei bis vier ◆. Das erste ist {vp}&#xa0;SP wert, jedes neue einen mehr als das vorige. Wer kommt, entscheidet der Zufall; haben alle zwölf gedient, kehren die Abgetretenen zurück ◆.</translation>
    </message>
    <message>
        <source>1. Select</source>
        <translation>1. Wählen</translation>
    </message>
    <message>
        <source>Everyone takes three cards from their own deck, in secret and at the same time. No card comes back, so the deck must last the whole game.</source>
        <translation>Alle nehmen gleichzeitig und geheim drei Karten aus ihrem eigenen Vorrat. Keine Karte kommt zurück, der Vorrat muss also für die ganze Partie reichen.</translation>
    </message>
    <message>
        <source>2. Act</source>
        <translation>2. Spielen</translation>
    </message>
    <message>
        <source>The player with most VP begins; chance settles a tie. On your turn, play at least one card, then say Done or play on. Turns go round until every card is played. A card without any target is discarded, which counts as playing it ◆.</source>
        <translation>Wer die meisten SP hat, beginnt; bei Gleichstand entscheidet das Los. Spiele in deinem Zug mindestens eine Karte, dann sage „Fertig“ oder spiele weiter. Es geht reihum, bis alle Karten gespielt sind. Eine Karte ohne Ziel wird abgeworfen und gilt damit als gespielt ◆.</translation>
    </message>
    <message>
        <source>3. Score</source>
        <translation>3. Werten</translation>
    </message>
    <message>
        <source>4. Age</source>
        <translation>4. Altern</translation>
    </message>
    <message>
        <source>An hourglass falls on every member and on every relationship. Whenever a lifeline is full, by ageing or by a card, the relationship lapses, or the member retires with all its tokens and is replaced at once. Then the court grows by one.</source>
        <translation>Jedes Mitglied und jede Beziehung bekommt eine Sanduhr. Sobald eine Lebenslinie voll ist, ob durch Altern oder eine Karte, endet die Beziehung, oder das Mitglied tritt samt allen Steinen ab und wird sofort ersetzt. Dann wächst der Rat um ein Mitglied.</translation>
    </message>
    <message>
        <source>Each player has {count}. ◆</source>
        <translation>Jeder hat {count} davon. ◆</translation>
    </message>
    <message>
        <source>{title}, worth {vp} VP, lifeline {age} of {life}.</source>
        <translation>{title}, {vp}&#xa0;SP wert, Lebenslinie {age} von {life}.</translation>
    </message>
    <message>
        <source>Relationship for {influence} influence, lifeline {age} of {life}: {holder}.</source>
        <translation>Beziehung für {influence} Einfluss, Lebenslinie {age} von {life}: {holder}.</translation>
    </message>
    <message>
        <source>{line} for {influence} influence each, {taken} of {spaces}: {holders}.</source>
        <translation>{line} für je {influence} Einfluss, {taken} von {spaces}: {holders}.</translation>
    </message>
    <message>
        <source>Select</source>
        <translation>Wählen</translation>
    </message>
    <message>
        <source>Act</source>
        <translation>Spielen</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Werten</translation>
    </message>
    <message>
        <source>Age</source>
        <translation>Altern</translation>
    </message>
    <message>
        <source>cards to play: {count}</source>
        <translation>noch zu spielen: {count}</translation>
    </message>
    <message>
        <source>if scored now: {vp} VP</source>
        <translation>bei Wertung jetzt: {vp}&#xa0;SP</translation>
    </message>
    <message>
        <source>used: {cards}</source>
        <translation>verbraucht: {cards}</translation>
    </message>
    <message>
        <source>holds {cards}</source>
        <translation>hält {cards}</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>frei</translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>Bereit</translation>
    </message>
    <message>
        <source>Selecting…</source>
        <translation>Wählt…</translation>
    </message>
    <message>
        <source>{member} pays {vp} VP each to {names}.</source>
        <translation>{member} zahlt je {vp}&#xa0;SP an {names}.</translation>
    </message>
    <message>
        <source>{member} pays {vp} VP to {name}.</source>
        <translation>{member} zahlt {vp}&#xa0;SP an {name}.</translation>
    </message>
    <message>
        <source>{member} is elected, worth {vp} VP.</source>
        <translation>{member} wird gewählt und ist {vp}&#xa0;SP wert.</translation>
    </message>
    <message>
        <source>{name} plays first.</source>
        <translation>{name} beginnt.</translation>
    </message>
    <message>
        <source>{name} courts {member}.</source>
        <translation>{name} umwirbt {member}.</translation>
    </message>
    <message>
        <source>{name} does {member} a favor.</source>
        <translation>{name} erledigt einen Gefallen für {member}.</translation>
    </message>
    <message>
        <source>{name} bribes {member}.</source>
        <translation>{name} besticht {member}.</translation>
    </message>
    <message>
        <source>{name} plays an hourglass on {other}’s relationship {with_member}.</source>
        <translation>{name} spielt eine Sanduhr auf die Beziehung von {other} {with_member}.</translation>
    </message>
    <message>
        <source>{name} plays an hourglass on {member}.</source>
        <translation>{name} spielt eine Sanduhr auf {member}.</translation>
    </message>
    <message>
        <source>{name} discards a card without a target: {card}.</source>
        <translation>{name} wirft eine Karte ohne Ziel ab: {card}.</translation>
    </message>
    <message>
        <source>{member} pays nobody.</source>
        <translation>{member} zahlt nichts.</translation>
    </message>
    <message>
        <source>{member} retires.</source>
        <translation>{member} tritt ab.</translation>
    </message>
    <message>
        <source>Round {round}</source>
        <translation>Runde {round}</translation>
    </message>
    <message>
        <source>An hourglass falls on every lifeline.</source>
        <translation>Jede Lebenslinie bekommt eine Sanduhr.</translation>
    </message>
    <message>
        <source>The details are in {file}.</source>
        <translation>Die Einzelheiten stehen in {file}.</translation>
    </message>
    <message>
        <source>The details could not be saved in {file}.</source>
        <translation>Die Einzelheiten konnten nicht in {file} gespeichert werden.</translation>
    </message>
    <message>
        <source>Turncoat has met an error. Your games are safe.</source>
        <translation>In Turncoat ist ein Fehler aufgetreten. Deine Partien sind sicher.</translation>
    </message>
    <message>
        <source>Something went wrong</source>
        <translation>Etwas ist schiefgegangen</translation>
    </message>
    <message>
        <source>“{game}” will be gone for good.</source>
        <translation>„{game}“ wird endgültig gelöscht.</translation>
    </message>
    <message>
        <source>against {names}</source>
        <translation>gegen {names}</translation>
    </message>
    <message>
        <source>assisted</source>
        <translation>mit Hilfe</translation>
    </message>
    <message>
        <source>Saved as {file}.</source>
        <translation>Gespeichert als {file}.</translation>
    </message>
    <message>
        <source>Delete this game?</source>
        <translation>Diese Partie löschen?</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>Heute</translation>
    </message>
    <message>
        <source>Yesterday</source>
        <translation>Gestern</translation>
    </message>
    <message>
        <source>This server asks for a password.</source>
        <translation>Dieser Server verlangt ein Passwort.</translation>
    </message>
    <message>
        <source>This table asks for a password.</source>
        <translation>Dieser Tisch verlangt ein Passwort.</translation>
    </message>
    <message>
        <source>That password is wrong. Ask the host for it.</source>
        <translation>Das Passwort ist falsch. Frag den Gastgeber danach.</translation>
    </message>
    <message>
        <source>Its fingerprint: {hash}</source>
        <translation>Sein Fingerabdruck: {hash}</translation>
    </message>
    <message>
        <source>Waiting for the host…</source>
        <translation>Warten auf den Gastgeber…</translation>
    </message>
    <message>
        <source>Password</source>
        <translation>Passwort</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Beitreten</translation>
    </message>
    <message>
        <source>Trust this server?</source>
        <translation>Diesem Server vertrauen?</translation>
    </message>
    <message>
        <source>Trust it</source>
        <translation>Vertrauen</translation>
    </message>
    <message>
        <source>You are the host, so the table closes for everyone.</source>
        <translation>Du bist der Gastgeber, der Tisch schließt also für alle.</translation>
    </message>
    <message>
        <source>This game cannot go on</source>
        <translation>Diese Partie kann nicht weitergehen</translation>
    </message>
    <message>
        <source>Connecting…</source>
        <translation>Verbinden…</translation>
    </message>
    <message>
        <source>The game is saved, and you can continue it later.</source>
        <translation>Die Partie ist gespeichert, du kannst sie später fortsetzen.</translation>
    </message>
    <message>
        <source>Close the game for your guests?</source>
        <translation>Partie für deine Gäste schließen?</translation>
    </message>
    <message>
        <source>Close the game</source>
        <translation>Partie schließen</translation>
    </message>
    <message>
        <source>Delete it from your games</source>
        <translation>Aus deinen Partien löschen</translation>
    </message>
    <message>
        <source>You have left the table</source>
        <translation>Du bist nicht mehr am Tisch</translation>
    </message>
    <message>
        <source>{taken} of {seats} seats taken</source>
        <translation>{taken} von {seats} Plätzen besetzt</translation>
    </message>
    <message>
        <source>{count} watching</source>
        <translation>{count} Zuschauer</translation>
    </message>
    <message>
        <source>password</source>
        <translation>Passwort</translation>
    </message>
    <message>
        <source>waiting</source>
        <translation>wartet</translation>
    </message>
    <message>
        <source>finished</source>
        <translation>beendet</translation>
    </message>
    <message>
        <source>Games that friends host appear here.</source>
        <translation>Hier erscheinen die Tische deiner Freunde.</translation>
    </message>
    <message>
        <source>Server · password</source>
        <translation>Server · Passwort</translation>
    </message>
    <message>
        <source>Server · all its tables</source>
        <translation>Server · alle Tische</translation>
    </message>
    <message>
        <source>{name}’s table</source>
        <translation>Tisch von {name}</translation>
    </message>
    <message>
        <source>{first} and {last}</source>
        <translation>{first} und {last}</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Spieler</translation>
    </message>
    <message>
        <source>System</source>
        <translation>System</translation>
    </message>
    <message>
        <source>Please note</source>
        <translation>Hinweis</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>Hints are for those who have a seat.</source>
        <translation>Tipps gibt es nur für Mitspielende.</translation>
    </message>
    <message>
        <source>The lesson shows you what to do.</source>
        <translation>Die Lektion zeigt dir, was zu tun ist.</translation>
    </message>
    <message>
        <source>This table does not allow hints.</source>
        <translation>An diesem Tisch sind keine Tipps erlaubt.</translation>
    </message>
    <message>
        <source>You have nothing to decide just now.</source>
        <translation>Du hast gerade nichts zu entscheiden.</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>Lektion</translation>
    </message>
    <message>
        <source>Read the lesson at the right, then click Go on.</source>
        <translation>Lies rechts die Lektion und klicke dann auf „Weiter“.</translation>
    </message>
    <message>
        <source>Play on as {name}, against bots.</source>
        <translation>Als {name} gegen Bots weiterspielen.</translation>
    </message>
    <message>
        <source>Seat {number}</source>
        <translation>Platz {number}</translation>
    </message>
    <message>
        <source>The review is ready.</source>
        <translation>Die Analyse ist fertig.</translation>
    </message>
    <message>
        <source>{number}%</source>
        <translation>{number}&#xa0;%</translation>
    </message>
    <message>
        <source>Trying to reconnect. Your seat is kept.</source>
        <translation>Die Verbindung wird neu aufgebaut. Dein Platz bleibt dir.</translation>
    </message>
    <message>
        <source>Go back to find another game.</source>
        <translation>Geh zurück und such dir eine andere Partie.</translation>
    </message>
    <message>
        <source>It goes on here as soon as the host continues it.</source>
        <translation>Es geht hier weiter, sobald der Gastgeber die Partie fortsetzt.</translation>
    </message>
    <message>
        <source>Trying to reconnect.</source>
        <translation>Die Verbindung wird neu aufgebaut.</translation>
    </message>
    <message>
        <source>Away</source>
        <translation>Weg</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Du</translation>
    </message>
    <message>
        <source>The table&apos;s owner can let it go on, under “Table…”.</source>
        <translation>Die Tischleitung kann sie unter „Tisch…“ fortsetzen.</translation>
    </message>
    <message>
        <source>Click Start when everyone is here.</source>
        <translation>Klicke auf „Start“, wenn alle da sind.</translation>
    </message>
    <message>
        <source>Bots will fill the open seats.</source>
        <translation>Bots übernehmen die freien Plätze.</translation>
    </message>
    <message>
        <source>The game is paused.</source>
        <translation>Die Partie ist angehalten.</translation>
    </message>
    <message>
        <source>The table waits for a player to come back.</source>
        <translation>Der Tisch wartet, bis jemand zurückkommt.</translation>
    </message>
    <message>
        <source>Every seat is taken.</source>
        <translation>Alle Plätze sind besetzt.</translation>
    </message>
    <message>
        <source>You can stay and watch.</source>
        <translation>Du kannst bleiben und zuschauen.</translation>
    </message>
    <message>
        <source>Click Join to take a seat.</source>
        <translation>Klicke auf „Beitreten“, um Platz zu nehmen.</translation>
    </message>
    <message>
        <source>Or stay and watch.</source>
        <translation>Oder bleib und schau zu.</translation>
    </message>
    <message>
        <source>Open seat</source>
        <translation>Freier Platz</translation>
    </message>
    <message>
        <source>The game on the table ends for everyone. People keep their seats.</source>
        <translation>Die laufende Partie endet für alle. Alle behalten ihre Plätze.</translation>
    </message>
    <message>
        <source>A bot plays on in your place, and you watch.</source>
        <translation>Ein Bot spielt für dich weiter, und du schaust zu.</translation>
    </message>
    <message>
        <source>The table and the game on it will be gone for everyone.</source>
        <translation>Der Tisch und seine Partie werden für alle gelöscht.</translation>
    </message>
    <message>
        <source>Start the game</source>
        <translation>Partie starten</translation>
    </message>
    <message>
        <source>Enough people are seated to play without bots.</source>
        <translation>Es sitzen genug Leute am Tisch, um ohne Bots zu spielen.</translation>
    </message>
    <message>
        <source>Without bots</source>
        <translation>Ohne Bots</translation>
    </message>
    <message>
        <source>Fill the seats with bots</source>
        <translation>Mit Bots auffüllen</translation>
    </message>
    <message>
        <source>Reset the table?</source>
        <translation>Partie neu starten?</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Neustart</translation>
    </message>
    <message>
        <source>Give up your seat?</source>
        <translation>Deinen Platz aufgeben?</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>Aufstehen</translation>
    </message>
    <message>
        <source>Delete the table?</source>
        <translation>Tisch löschen?</translation>
    </message>
    <message>
        <source>{name} asks to take over from {bot}.</source>
        <translation>{name} möchte für {bot} übernehmen.</translation>
    </message>
    <message>
        <source>{place}, {own} to {best}</source>
        <translation>{place}, {own} zu {best}</translation>
    </message>
    <message>
        <source>levels {levels}</source>
        <translation>Stufen {levels}</translation>
    </message>
    <message>
        <source>{place}, shared with {own}</source>
        <translation>{place}, geteilt mit {own}</translation>
    </message>
    <message>
        <source>level {level}</source>
        <translation>Stufe {level}</translation>
    </message>
    <message>
        <source>edited components</source>
        <translation>geändertes Material</translation>
    </message>
    <message>
        <source>Its result stays in your record.</source>
        <translation>Ihr Ergebnis bleibt in deiner Bilanz.</translation>
    </message>
    <message>
        <source>rated</source>
        <translation>gewertet</translation>
    </message>
    <message>
        <source>This lays open the hidden cards of a game that is still running.</source>
        <translation>Das legt die verdeckten Karten einer laufenden Partie offen.</translation>
    </message>
    <message>
        <source>With a hint, this game is no longer rated.</source>
        <translation>Mit einem Tipp wird diese Partie nicht mehr gewertet.</translation>
    </message>
    <message>
        <source>After an undo, this game is no longer rated.</source>
        <translation>Nach einer Zugrücknahme wird diese Partie nicht mehr gewertet.</translation>
    </message>
    <message>
        <source>Against another level, this game is no longer rated.</source>
        <translation>Gegen eine andere Stufe wird diese Partie nicht mehr gewertet.</translation>
    </message>
    <message>
        <source>Lay open the hidden cards?</source>
        <translation>Verdeckte Karten offenlegen?</translation>
    </message>
    <message>
        <source>Lay them open</source>
        <translation>Offenlegen</translation>
    </message>
    <message>
        <source>This rated game then counts as last place.</source>
        <translation>Diese gewertete Partie zählt dann als letzter Platz.</translation>
    </message>
    <message>
        <source>It is then no longer rated, and does not count in your record.</source>
        <translation>Sie wird dann nicht mehr gewertet und zählt nicht für deine Bilanz.</translation>
    </message>
    <message>
        <source>It then does not count in your record.</source>
        <translation>Sie zählt dann nicht für deine Bilanz.</translation>
    </message>
    <message>
        <source>Make the game unrated?</source>
        <translation>Ohne Wertung weiterspielen?</translation>
    </message>
    <message>
        <source>Play on unrated</source>
        <translation>Ohne Wertung weiter</translation>
    </message>
    <message>
        <source>This game was assisted.</source>
        <translation>Mit Hilfe gespielt.</translation>
    </message>
    <message>
        <source>Games with edited components do not count.</source>
        <translation>Partien mit geändertem Material zählen nicht.</translation>
    </message>
    <message>
        <source>Only a whole game without hints beats a level.</source>
        <translation>Eine Stufe besiegt nur eine ganze Partie ohne Tipps.</translation>
    </message>
    <message>
        <source>Level {level}: {won} of {played} won</source>
        <translation>Stufe {level}: {won} von {played} gewonnen</translation>
    </message>
    <message>
        <source>Next to beat: level {level}</source>
        <translation>Nächstes Ziel: Stufe {level}</translation>
    </message>
    <message>
        <source>You have beaten the top level</source>
        <translation>Höchste Stufe besiegt</translation>
    </message>
    <message>
        <source>Your ratings could not be read ({detail}), and are rebuilt from your stored games. The file is kept as {file}.</source>
        <translation>Deine Wertungen ließen sich nicht lesen ({detail}) und werden aus deinen gespeicherten Partien neu berechnet. Die Datei bleibt als {file} erhalten.</translation>
    </message>
    <message>
        <source>{file} is from a newer Turncoat, so your ratings come from your stored games.</source>
        <translation>{file} stammt von einem neueren Turncoat. Deine Wertungen kommen daher aus deinen gespeicherten Partien.</translation>
    </message>
    <message>
        <source>The game begins.</source>
        <translation>Die Partie beginnt.</translation>
    </message>
    <message>
        <source>No player is away.</source>
        <translation>Niemand ist abwesend.</translation>
    </message>
    <message>
        <source>Your move did not arrive in time, and the game has gone on without it.</source>
        <translation>Dein Zug kam nicht rechtzeitig an, und die Partie ging ohne ihn weiter.</translation>
    </message>
    <message>
        <source>This message may not have arrived: “{text}”</source>
        <translation>Diese Nachricht ist vielleicht nicht angekommen: „{text}“</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>Pausiert</translation>
    </message>
    <message>
        <source>Your turn</source>
        <translation>Du bist dran</translation>
    </message>
    <message>
        <source>Waiting for {names}</source>
        <translation>Warten auf {names}</translation>
    </message>
    <message>
        <source>Not started</source>
        <translation>Nicht begonnen</translation>
    </message>
    <message>
        <source>Over</source>
        <translation>Vorbei</translation>
    </message>
    <message>
        <source>It goes from your list. To give up your seat, first click Leave at the table.</source>
        <translation>Sie verschwindet aus deiner Liste. Um deinen Platz aufzugeben, steh vorher am Tisch auf.</translation>
    </message>
    <message>
        <source>{time} left</source>
        <translation>noch {time}</translation>
    </message>
    <message>
        <source>No answer from its server</source>
        <translation>Ihr Server antwortet nicht</translation>
    </message>
    <message>
        <source>Your turn: {table}</source>
        <translation>Du bist dran: {table}</translation>
    </message>
    <message>
        <source>{name} cannot return to the table</source>
        <translation>{name} kann nicht an den Tisch zurückkehren</translation>
    </message>
    <message>
        <source>{file}: {keys}: this value cannot be used, so the default applies.</source>
        <translation>{file}: {keys}: Dieser Wert ist nicht verwendbar, deshalb gilt die Voreinstellung.</translation>
    </message>
    <message>
        <source>A hint needs your cards on the screen.</source>
        <translation>Für einen Tipp müssen deine Karten zu sehen sein.</translation>
    </message>
    <message>
        <source>You play the lesson’s last round unaided.</source>
        <translation>Die letzte Runde der Lektion spielst du ohne Hilfe.</translation>
    </message>
    <message>
        <source>You have no other choice.</source>
        <translation>Du hast keine andere Wahl.</translation>
    </message>
    <message>
        <source>A puzzle from one of your games could not be read ({detail}). The file is kept as {file}. A review of that game makes its puzzles anew.</source>
        <translation>Eine Aufgabe aus einer deiner Partien war nicht lesbar ({detail}). Die Datei bleibt als {file} erhalten. Eine Analyse dieser Partie erstellt ihre Aufgaben neu.</translation>
    </message>
    <message>
        <source>{file} is from a newer Turncoat, so that puzzle is left out.</source>
        <translation>{file} stammt von einem neueren Turncoat. Diese Aufgabe fehlt daher.</translation>
    </message>
    <message>
        <source>Your progress in lessons and puzzles could not be read ({detail}), and starts afresh. The file is kept as {file}.</source>
        <translation>Dein Fortschritt in Lektionen und Aufgaben war nicht lesbar ({detail}) und beginnt von vorn. Die Datei bleibt als {file} erhalten.</translation>
    </message>
    <message>
        <source>{file} is from a newer Turncoat, so progress lasts only until you quit.</source>
        <translation>{file} stammt von einem neueren Turncoat. Fortschritte gelten daher nur bis zum Beenden.</translation>
    </message>
    <message>
        <source>One step is clearly the best. Find it from what you know, and take it.</source>
        <translation>Ein Zug ist klar der beste. Finde ihn mit dem, was du weißt, und führe ihn aus.</translation>
    </message>
    <message>
        <source>You went wrong here in a game of your own. Find a better step.</source>
        <translation>Hier hast du in einer deiner Partien danebengegriffen. Finde einen besseren Zug.</translation>
    </message>
    <message>
        <source>Puzzle {number}</source>
        <translation>Aufgabe {number}</translation>
    </message>
    <message>
        <source>Checking “{step}”…</source>
        <translation>„{step}“ wird geprüft …</translation>
    </message>
    <message>
        <source>There is a better step than “{step}”. Try again.</source>
        <translation>Es gibt einen besseren Zug als „{step}“. Versuch es noch einmal.</translation>
    </message>
    <message>
        <source>This is the best step.</source>
        <translation>Das ist der beste Zug.</translation>
    </message>
    <message>
        <source>Solved! Your step is about as good as this one.</source>
        <translation>Gelöst! Dein Zug ist etwa so gut wie dieser.</translation>
    </message>
    <message>
        <source>Solved!</source>
        <translation>Gelöst!</translation>
    </message>
    <message>
        <source>There is a better step. Try again.</source>
        <translation>Es gibt einen besseren Zug. Versuch es noch einmal.</translation>
    </message>
    <message>
        <source>Better: {step}.</source>
        <translation>Besser: {step}.</translation>
    </message>
    <message>
        <source>In the game: {step}. Take any step to play on from here.</source>
        <translation>In der Partie: {step}. Mach einen Zug, um von hier weiterzuspielen.</translation>
    </message>
    <message>
        <source>/absent wait, ask or bot: the rule for absent players
For any player, when someone is away:
/replace [NAME]: let a bot play for them
/wait [NAME]: wait for them</source>
        <translation>/absent wait, ask oder bot: die Regel für Abwesende
Für alle Mitspielenden, wenn jemand fehlt:
/replace [NAME]: einen Bot einspringen lassen
/wait [NAME]: warten</translation>
    </message>
    <message>
        <source>{name} is still away. Let a bot play for them until they are back?</source>
        <translation>{name} fehlt noch immer. Soll bis zur Rückkehr ein Bot einspringen?</translation>
    </message>
    <message>
        <source>{count} earlier moves are in the log.</source>
        <translation>{count} frühere Züge stehen im Verlauf.</translation>
    </message>
    <message>
        <source>The cause may also be this computer&apos;s network.</source>
        <translation>Es kann auch am Netzwerk dieses Computers liegen.</translation>
    </message>
    <message>
        <source>Someone else here is called {name}.</source>
        <translation>Hier heißt schon jemand {name}.</translation>
    </message>
    <message>
        <source>Give up the seat of {name}?</source>
        <translation>Den Platz von {name} aufgeben?</translation>
    </message>
    <message>
        <source>A bot plays on there.</source>
        <translation>Dort spielt ein Bot weiter.</translation>
    </message>
    <message>
        <source>The table waits for your guests.</source>
        <translation>Der Tisch wartet auf deine Gäste.</translation>
    </message>
    <message>
        <source>Check this computer&apos;s network.</source>
        <translation>Prüfe das Netzwerk dieses Computers.</translation>
    </message>
    <message>
        <source>Click Start when everyone has a seat.</source>
        <translation>Klicke auf Start, wenn alle einen Platz haben.</translation>
    </message>
    <message>
        <source>You can leave meanwhile: in a slow game, seats are kept.</source>
        <translation>Du kannst solange gehen: In einer langsamen Partie bleiben die Plätze reserviert.</translation>
    </message>
    <message>
        <source>This game ends, and a new one begins.</source>
        <translation>Diese Partie endet, und eine neue beginnt.</translation>
    </message>
    <message>
        <source>This server runs an older Turncoat, which cannot do that.</source>
        <translation>Auf diesem Server läuft ein älteres Turncoat, das das nicht kann.</translation>
    </message>
    <message>
        <source>Against {name}: {ahead} ahead, {level} level, {behind} behind</source>
        <translation>Gegen {name}: {ahead}-mal vorn, {level}-mal gleichauf, {behind}-mal hinten</translation>
    </message>
    <message>
        <source>1 game</source>
        <translation>1 Partie</translation>
    </message>
    <message>
        <source>{count} games</source>
        <translation>{count} Partien</translation>
    </message>
    <message>
        <source>slow game</source>
        <translation>langsame Partie</translation>
    </message>
    <message>
        <source>What should the others at the table call you?</source>
        <translation>Wie sollen dich die anderen am Tisch nennen?</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Dein Name</translation>
    </message>
    <message>
        <source>Phones cannot join, because no port could be opened ({detail}).</source>
        <translation>Handys können nicht mitspielen, weil sich kein Port öffnen ließ ({detail}).</translation>
    </message>
    <message>
        <source>The table&apos;s owner has taken back your removal.</source>
        <translation>Die Tischleitung hat deinen Ausschluss zurückgenommen.</translation>
    </message>
    <message>
        <source>You may come back</source>
        <translation>Du darfst zurückkommen</translation>
    </message>
    <message>
        <source>Back to the table</source>
        <translation>Zurück zum Tisch</translation>
    </message>
    <message>
        <source>Playing on from here is a game of its own, against bots.</source>
        <translation>Von hier weiterzuspielen ist eine eigene Partie, gegen Bots.</translation>
    </message>
    <message>
        <source>Leave the table?</source>
        <translation>Den Tisch verlassen?</translation>
    </message>
    <message>
        <source>Leave the table</source>
        <translation>Tisch verlassen</translation>
    </message>
    <message>
        <source>The table waits for you.</source>
        <translation>Der Tisch wartet auf dich.</translation>
    </message>
    <message>
        <source>A game is on.</source>
        <translation>Eine Partie läuft.</translation>
    </message>
    <message>
        <source>{name}: {text}</source>
        <translation>{name}: {text}</translation>
    </message>
    <message>
        <source>You have your seat in it.</source>
        <translation>Du hast darin deinen Platz.</translation>
    </message>
    <message>
        <source>You can watch it.</source>
        <translation>Du kannst zuschauen.</translation>
    </message>
    <message>
        <source>Stay in the replay</source>
        <translation>Weiter ansehen</translation>
    </message>
    <message>
        <source>The next game has begun</source>
        <translation>Die nächste Partie hat begonnen</translation>
    </message>
    <message>
        <source>The next game is being set up.</source>
        <translation>Die nächste Partie wird vorbereitet.</translation>
    </message>
    <message>
        <source>They stay out until you let them back in.</source>
        <translation>Die Person bleibt draußen, bis du sie wieder hereinlässt.</translation>
    </message>
    <message>
        <source>They then choose the game and the options, and can remove people.</source>
        <translation>Diese Person wählt dann das Spiel und die Optionen und kann andere entfernen.</translation>
    </message>
    <message>
        <source>Remove {name}?</source>
        <translation>{name} entfernen?</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Hand the table to {name}?</source>
        <translation>Den Tisch an {name} übergeben?</translation>
    </message>
    <message>
        <source>Hand it on</source>
        <translation>Übergeben</translation>
    </message>
    <message>
        <source>A bot plays on in their place.</source>
        <translation>Ein Bot spielt auf dem Platz weiter.</translation>
    </message>
    <message>
        <source>The next game waits for {names}.</source>
        <translation>Die nächste Partie wartet auf {names}.</translation>
    </message>
    <message>
        <source>Everyone else is ready for another game.</source>
        <translation>Alle anderen sind bereit für eine weitere Partie.</translation>
    </message>
    <message>
        <source>{name} has been removed.</source>
        <translation>{name} wurde entfernt.</translation>
    </message>
    <message>
        <source>The code stops working, and everyone on a phone leaves the table.</source>
        <translation>Der Code gilt dann nicht mehr, und alle, die am Handy dabei sind, verlassen den Tisch.</translation>
    </message>
    <message>
        <source>This computer is on no network that phones could share.</source>
        <translation>Dieser Computer ist in keinem Netzwerk, in dem Handys ihn erreichen könnten.</translation>
    </message>
    <message>
        <source>Shut phones out?</source>
        <translation>Handys ausschließen?</translation>
    </message>
    <message>
        <source>Shut out</source>
        <translation>Ausschließen</translation>
    </message>
    <message>
        <source>/join [seat]: take a seat
/leave: give it up
/start [alone]: begin, with or without bots
/again: be ready for another game
/name NAME: change your name
For the table&apos;s owner:
/again now: start without waiting
/game traitor|court [players]
/bot [seat] [level1 … level10] [character]
/bot remove [seat]
/kick NAME, /admit NAME, /owner NAME
/allow NAME, /deny NAME: answer a request for a seat
/pause, /resume, /reset</source>
        <translation>/join [Platz]: Platz nehmen
/leave: den Platz aufgeben
/start [alone]: beginnen, mit oder ohne Bots
/again: bereit für eine weitere Partie
/name NAME: den Namen ändern
Für die Tischleitung:
/again now: beginnen, ohne zu warten
/game traitor|court [Spielerzahl]
/bot [Platz] [level1 … level10] [Figur]
/bot remove [Platz]
/kick NAME, /admit NAME, /owner NAME
/allow NAME, /deny NAME: auf eine Bitte um einen Platz antworten
/pause, /resume, /reset</translation>
    </message>
    <message>
        <source>Change the name</source>
        <translation>Namen ändern</translation>
    </message>
    <message>
        <source>A part of this link is missing or damaged. Copy the whole link again.</source>
        <translation>Ein Teil dieses Links fehlt oder ist beschädigt. Kopiere den ganzen Link noch einmal.</translation>
    </message>
    <message>
        <source>There is more than one link in this text. Paste only the one that you mean.</source>
        <translation>Dieser Text enthält mehrere Links. Füge nur den ein, den du meinst.</translation>
    </message>
    <message>
        <source>“{host}” would lead each friend to their own computer.</source>
        <translation>„{host}“ würde jeden zu seinem eigenen Computer führen.</translation>
    </message>
    <message>
        <source>This Mac cannot reach {address}. Allow Turncoat under System Settings → Privacy &amp; Security → Local Network. If it is allowed, the other computer may be off.</source>
        <translation>Dieser Mac erreicht {address} nicht. Erlaube Turncoat unter Systemeinstellungen → Datenschutz &amp; Sicherheit → Lokales Netzwerk. Ist es dort erlaubt, ist der andere Computer vielleicht aus.</translation>
    </message>
    <message>
        <source>Over the internet, only its own link leads to the host&apos;s table. Ask the host for the link to the table that is open now.</source>
        <translation>Übers Internet führt nur der eigene Link zum Tisch des Gastgebers. Bitte ihn um den Link zu dem Tisch, der jetzt offen ist.</translation>
    </message>
    <message>
        <source>The server at {address} is not the one that made this link, and has been told nothing. Ask the host for a new link.</source>
        <translation>Der Server unter {address} ist nicht der, von dem dieser Link stammt, und hat nichts erfahren. Bitte den Gastgeber um einen neuen Link.</translation>
    </message>
    <message>
        <source>macOS keeps Turncoat off the local network. Allow it under System Settings → Privacy &amp; Security → Local Network.</source>
        <translation>macOS lässt Turncoat nicht ins lokale Netzwerk. Erlaube es unter Systemeinstellungen → Datenschutz &amp; Sicherheit → Lokales Netzwerk.</translation>
    </message>
    <message>
        <source>No router answers. Switch on UPnP in its settings and try again, or let a friend host the game.</source>
        <translation>Kein Router antwortet. Schalte in seinen Einstellungen UPnP ein und versuche es erneut, oder lass jemand anderen Gastgeber sein.</translation>
    </message>
    <message>
        <source>The router refuses to open a port ({detail}). Allow this computer to use UPnP in its settings and try again, or let a friend host the game.</source>
        <translation>Der Router öffnet keinen Port ({detail}). Erlaube diesem Computer in seinen Einstellungen UPnP und versuche es erneut, oder lass jemand anderen Gastgeber sein.</translation>
    </message>
    <message>
        <source>The router&apos;s answer makes no sense. Restart it and try again, or let a friend host the game.</source>
        <translation>Die Antwort des Routers ergibt keinen Sinn. Starte ihn neu und versuche es erneut, oder lass jemand anderen Gastgeber sein.</translation>
    </message>
    <message>
        <source>The router&apos;s own address, {address}, is not public: it is behind another router, perhaps your provider&apos;s. Let a friend host the game, or meet on a server or in a VPN.</source>
        <translation>Die Adresse des Routers, {address}, ist nicht öffentlich: Er steht hinter einem weiteren Router, vielleicht dem deines Anbieters. Lass jemand anderen Gastgeber sein, oder trefft euch auf einem Server oder in einem VPN.</translation>
    </message>
    <message>
        <source>The router has no public address: it is offline or behind another router, perhaps your provider&apos;s. Let a friend host the game, or meet on a server or in a VPN.</source>
        <translation>Der Router hat keine öffentliche Adresse: Er ist offline oder steht hinter einem weiteren Router, vielleicht dem deines Anbieters. Lass jemand anderen Gastgeber sein, oder trefft euch auf einem Server oder in einem VPN.</translation>
    </message>
    <message>
        <source>{file} cannot be used.</source>
        <translation>{file} lässt sich nicht verwenden.</translation>
    </message>
    <message>
        <source>The next game waits for you, and for {names}.</source>
        <translation>Die nächste Partie wartet auf dich und auf {names}.</translation>
    </message>
    <message>
        <source>Friends on the same network see this table in their list. Or send them this:</source>
        <translation>Freunde im selben Netzwerk sehen diesen Tisch in ihrer Liste. Oder schick ihnen das:</translation>
    </message>
    <message>
        <source>Friends see this table in the server’s lobby. Or send them a link to it:</source>
        <translation>Freunde sehen diesen Tisch in der Lobby des Servers. Oder schick ihnen einen Link:</translation>
    </message>
    <message>
        <source>This table was open to the internet. Guests there can return once it is again.</source>
        <translation>Dieser Tisch war im Internet erreichbar. Gäste von dort können zurückkehren, sobald er es wieder ist.</translation>
    </message>
    <message>
        <source>To invite a friend, send them this link:</source>
        <translation>Mit diesem Link lädst du jemanden ein:</translation>
    </message>
    <message>
        <source>Open to the internet, for those who have the link.</source>
        <translation>Im Internet erreichbar, für alle, die den Link haben.</translation>
    </message>
    <message>
        <source>Or forward TCP port {port} to this computer yourself, and type your public address:</source>
        <translation>Oder leite den TCP-Port {port} selbst an diesen Computer weiter und gib deine öffentliche Adresse ein:</translation>
    </message>
    <message>
        <source>Guests who have come over the internet lose their connection.</source>
        <translation>Gäste, die übers Internet gekommen sind, verlieren ihre Verbindung.</translation>
    </message>
    <message>
        <source>Asking the router…</source>
        <translation>Der Router wird gefragt …</translation>
    </message>
    <message>
        <source>Guests on the internet may be cut off.</source>
        <translation>Gäste im Internet sind vielleicht getrennt.</translation>
    </message>
    <message>
        <source>This router sets no time limit: after a crash, its port stays open until you start Turncoat again.</source>
        <translation>Dieser Router setzt keine Frist: Nach einem Absturz bleibt sein Port offen, bis du Turncoat wieder startest.</translation>
    </message>
    <message>
        <source>Invite over the internet</source>
        <translation>Übers Internet einladen</translation>
    </message>
    <message>
        <source>Open it</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>Close the table to the internet?</source>
        <translation>Den Tisch fürs Internet schließen?</translation>
    </message>
    <message>
        <source>Close it</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Plays here</source>
        <translation>Spielt hier</translation>
    </message>
    <message>
        <source>1 point</source>
        <translation>1 Punkt</translation>
    </message>
    <message>
        <source>{count} points</source>
        <translation>{count} Punkte</translation>
    </message>
    <message>
        <source>{rank}. {name}: {points}, {wins} of {games} won</source>
        <translation>{rank}. {name}: {points}, {wins} von {games} gewonnen</translation>
    </message>
    <message>
        <source>Score after one game</source>
        <translation>Wertung nach einer Partie</translation>
    </message>
    <message>
        <source>Score after {count} games</source>
        <translation>Wertung nach {count} Partien</translation>
    </message>
    <message>
        <source>{names}: press Escape to play here.</source>
        <translation>{names}: Mit Escape spielst du hier.</translation>
    </message>
    <message>
        <source>Keep my seat here</source>
        <translation>Platz hier behalten</translation>
    </message>
    <message>
        <source>Free my seat</source>
        <translation>Platz freigeben</translation>
    </message>
    <message>
        <source>Shared screen</source>
        <translation>Gemeinsamer Bildschirm</translation>
    </message>
    <message>
        <source>Waiting for {names} to confirm the result.</source>
        <translation>Warten auf die Bestätigung von {names}.</translation>
    </message>
    <message>
        <source>You win!</source>
        <translation>Du gewinnst!</translation>
    </message>
    <message>
        <source>Click the result in the middle to go on.</source>
        <translation>Klicke auf das Ergebnis in der Mitte, dann geht es weiter.</translation>
    </message>
    <message>
        <source>Between games</source>
        <translation>Spielpause</translation>
    </message>
    <message>
        <source>Its score is kept for a day, and you can continue until then.</source>
        <translation>Die Wertung bleibt einen Tag erhalten, so lange kannst du fortsetzen.</translation>
    </message>
    <message>
        <source>Click the table to skip ahead.</source>
        <translation>Klicke auf den Tisch, um vorzuspulen.</translation>
    </message>
    <message>
        <source>This is not UTF-8 text. Save it again with the encoding UTF-8.</source>
        <translation>Das ist kein UTF-8-Text. Speichere die Datei mit der Kodierung UTF-8.</translation>
    </message>
    <message>
        <source>This link is wrong, or the invitation has ended. Scan the code again, or ask for a new link.</source>
        <translation>Dieser Link ist falsch, oder die Einladung gilt nicht mehr. Scanne den Code noch einmal oder bitte um einen neuen Link.</translation>
    </message>
    <message>
        <source>This address needs the table&apos;s code after the slash. Scan the code instead.</source>
        <translation>In dieser Adresse fehlt hinter dem Schrägstrich der Code des Tisches. Scanne am besten den QR-Code.</translation>
    </message>
    <message>
        <source>Too many wrong links have been tried. Try again in {seconds} seconds.</source>
        <translation>Es wurden zu viele falsche Links probiert. Versuche es in {seconds} Sekunden wieder.</translation>
    </message>
    <message>
        <source>The table cannot be reached under this name. Use the invitation&apos;s own address.</source>
        <translation>Unter diesem Namen ist der Tisch nicht zu erreichen. Nimm die Adresse aus der Einladung.</translation>
    </message>
    <message>
        <source>Only Turncoat&apos;s own page may connect to a table.</source>
        <translation>Nur die Seite von Turncoat selbst darf sich mit einem Tisch verbinden.</translation>
    </message>
    <message>
        <source>Pages can only be fetched here.</source>
        <translation>Hier lassen sich Seiten nur abrufen.</translation>
    </message>
    <message>
        <source>Too many requests have come from your address. Wait a moment.</source>
        <translation>Von deiner Adresse kamen zu viele Anfragen. Warte einen Moment.</translation>
    </message>
    <message>
        <source>The table&apos;s owner has removed someone at your address, so nobody new may come in from it.</source>
        <translation>Die Tischleitung hat jemanden mit deiner Adresse entfernt. Deshalb darf von dort niemand Neues hereinkommen.</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Noch einmal versuchen</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Start</translation>
    </message>
    <message>
        <source>Only those who are seated now will play.</source>
        <translation>Es spielen nur die mit, die jetzt sitzen.</translation>
    </message>
    <message>
        <source>Deny</source>
        <translation>Ablehnen</translation>
    </message>
    <message>
        <source>Allow</source>
        <translation>Erlauben</translation>
    </message>
    <message>
        <source>Sit down</source>
        <translation>Platz nehmen</translation>
    </message>
    <message>
        <source>Not ready yet</source>
        <translation>Noch nicht bereit</translation>
    </message>
    <message>
        <source>Give up your seat</source>
        <translation>Platz aufgeben</translation>
    </message>
    <message>
        <source>Let the game go on</source>
        <translation>Partie fortsetzen</translation>
    </message>
    <message>
        <source>Pause the game</source>
        <translation>Partie anhalten</translation>
    </message>
    <message>
        <source>Let a bot play for {name}?</source>
        <translation>Soll ein Bot für {name} spielen?</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Noch einmal</translation>
    </message>
    <message>
        <source>The connection is lost.</source>
        <translation>Die Verbindung ist weg.</translation>
    </message>
    <message>
        <source>This window becomes the board for the whole room, and shows nobody’s hand. To play on your phone, free your seat and then scan the code.</source>
        <translation>Dieses Fenster wird zum Spielplan für den ganzen Raum und zeigt keine Handkarten. Wenn du am Handy spielen willst, gib deinen Platz frei und scanne dann den Code.</translation>
    </message>
    <message>
        <source>Join the next game</source>
        <translation>Nächstes Mal mitspielen</translation>
    </message>
    <message>
        <source>Start now</source>
        <translation>Jetzt starten</translation>
    </message>
    <message>
        <source>Keep waiting</source>
        <translation>Weiter warten</translation>
    </message>
    <message>
        <source>Let a bot play</source>
        <translation>Bot einsetzen</translation>
    </message>
    <message>
        <source>Ask for a bot’s seat</source>
        <translation>Um den Platz eines Bots bitten</translation>
    </message>
    <message>
        <source>Watching: {names}</source>
        <translation>Es schauen zu: {names}</translation>
    </message>
    <message>
        <source>{vp} VP</source>
        <translation>{vp} SP</translation>
    </message>
    <message>
        <source>Each game gives a point for every player who finished behind you.</source>
        <translation>Jede Partie bringt einen Punkt für jeden, den du hinter dir lässt.</translation>
    </message>
    <message>
        <source>to move</source>
        <translation>am Zug</translation>
    </message>
    <message>
        <source>Confirm</source>
        <translation>Bestätigen</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>The table waits for you to go on.</source>
        <translation>Der Tisch wartet auf dein „Weiter“.</translation>
    </message>
    <message>
        <source>You have a seat.</source>
        <translation>Du hast einen Platz.</translation>
    </message>
    <message>
        <source>Any player can start when everyone is here.</source>
        <translation>Wenn alle da sind, kann jeder starten.</translation>
    </message>
    <message>
        <source>There is a seat for you.</source>
        <translation>Für dich ist ein Platz frei.</translation>
    </message>
    <message>
        <source>Welcome to the table</source>
        <translation>Willkommen am Tisch</translation>
    </message>
    <message>
        <source>Just watch</source>
        <translation>Nur zuschauen</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Spiel</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>Spielplan</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>Stand</translation>
    </message>
    <message>
        <source>Log and chat</source>
        <translation>Verlauf und Chat</translation>
    </message>
    <message>
        <source>Chat</source>
        <translation>Chat</translation>
    </message>
    <message>
        <source>New messages</source>
        <translation>Neue Nachrichten</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Regeln</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>Seiten</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Spieler</translation>
    </message>
    <message>
        <source>Message</source>
        <translation>Nachricht</translation>
    </message>
    <message>
        <source>Send</source>
        <translation>Senden</translation>
    </message>
    <message>
        <source>Change name</source>
        <translation>Namen ändern</translation>
    </message>
    <message>
        <source>Sound when it is your turn</source>
        <translation>Ton, wenn du am Zug bist</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Time left</source>
        <translation>Restzeit</translation>
    </message>
    <message>
        <source>The connection was lost, so that may not have arrived.</source>
        <translation>Die Verbindung ist abgerissen. Das ist vielleicht nicht angekommen.</translation>
    </message>
    <message>
        <source>This table is open in another tab.</source>
        <translation>Dieser Tisch ist in einem anderen Tab geöffnet.</translation>
    </message>
    <message>
        <source>Play here</source>
        <translation>Hier spielen</translation>
    </message>
    <message>
        <source>The tide has turned.</source>
        <translation>Das Blatt hat sich gewendet.</translation>
    </message>
    <message>
        <source>I can wait. And remember.</source>
        <translation>Ich warte. Und vergesse nichts.</translation>
    </message>
    <message>
        <source>There are other fish.</source>
        <translation>Es gibt noch andere Fische.</translation>
    </message>
    <message>
        <source>All things come to the patient.</source>
        <translation>Geduld zahlt sich aus.</translation>
    </message>
    <message>
        <source>Nothing personal.</source>
        <translation>Nimm’s nicht persönlich.</translation>
    </message>
    <message>
        <source>That was my trick!</source>
        <translation>Das war mein Trick!</translation>
    </message>
    <message>
        <source>Stolen? From me?</source>
        <translation>Bestohlen? Ich?</translation>
    </message>
    <message>
        <source>And you trusted me.</source>
        <translation>Und ihr habt mir vertraut.</translation>
    </message>
    <message>
        <source>Firmer ground over here.</source>
        <translation>Hier ist der Boden fester.</translation>
    </message>
    <message>
        <source>Hmph. Shoddy work.</source>
        <translation>Hmpf. Pfusch.</translation>
    </message>
    <message>
        <source>I had just settled in!</source>
        <translation>Ich war gerade eingezogen!</translation>
    </message>
    <message>
        <source>Stone upon stone.</source>
        <translation>Stein auf Stein.</translation>
    </message>
    <message>
        <source>Sorry! Truly sorry!</source>
        <translation>Tut mir leid! Ehrlich!</translation>
    </message>
    <message>
        <source>I thought we were friends.</source>
        <translation>Ich dachte, wir sind Freunde.</translation>
    </message>
    <message>
        <source>But I was there first!</source>
        <translation>Aber ich war zuerst da!</translation>
    </message>
    <message>
        <source>Me? Oh, how lovely!</source>
        <translation>Ich? Ach, wie schön!</translation>
    </message>
    <message>
        <source>All as planned.</source>
        <translation>Alles nach Plan.</translation>
    </message>
    <message>
        <source>I saw that coming.</source>
        <translation>Das sah ich kommen.</translation>
    </message>
    <message>
        <source>Enjoy it while it lasts.</source>
        <translation>Genieß es, solange es währt.</translation>
    </message>
    <message>
        <source>It was foretold.</source>
        <translation>So stand es geschrieben.</translation>
    </message>
    <message>
        <source>I had a better offer.</source>
        <translation>Ich hatte ein besseres Angebot.</translation>
    </message>
    <message>
        <source>How very vulgar.</source>
        <translation>Wie vulgär.</translation>
    </message>
    <message>
        <source>That one was spoken for.</source>
        <translation>Das war schon vergeben.</translation>
    </message>
    <message>
        <source>Naturally.</source>
        <translation>Selbstverständlich.</translation>
    </message>
    <message>
        <source>Watch your back!</source>
        <translation>Achtung, hinter dir!</translation>
    </message>
    <message>
        <source>You will pay for that.</source>
        <translation>Das wirst du büßen.</translation>
    </message>
    <message>
        <source>Now you are on my list.</source>
        <translation>Jetzt stehst du auf meiner Liste.</translation>
    </message>
    <message>
        <source>Who is in the lead now?</source>
        <translation>Na, wer liegt jetzt vorn?</translation>
    </message>
    <message>
        <source>Hop! Over I go!</source>
        <translation>Hopp! Und rüber!</translation>
    </message>
    <message>
        <source>Wait, what?</source>
        <translation>Moment, was?</translation>
    </message>
    <message>
        <source>Hey! Not so fast!</source>
        <translation>He! Nicht so schnell!</translation>
    </message>
    <message>
        <source>First! First! First!</source>
        <translation>Erster! Erster! Erster!</translation>
    </message>
    <message>
        <source>Round {round}: the last round</source>
        <translation>Runde {round}: die letzte Runde</translation>
    </message>
    <message>
        <source>Level {level} bot</source>
        <translation>Stufe {level}</translation>
    </message>
    <message>
        <source>1st place</source>
        <translation>1. Platz</translation>
    </message>
    <message>
        <source>2nd place</source>
        <translation>2. Platz</translation>
    </message>
    <message>
        <source>3rd place</source>
        <translation>3. Platz</translation>
    </message>
    <message>
        <source>4th place</source>
        <translation>4. Platz</translation>
    </message>
    <message>
        <source>{member} then pays you in {own} of 10 cases instead of {other}.</source>
        <translation>{member} zahlt dann in {own} von 10 Fällen an dich statt in {other}.</translation>
    </message>
    <message>
        <source>{member} then pays {name} in {own} of 10 cases instead of {other}.</source>
        <translation>{member} zahlt dann in {own} von 10 Fällen an {name} statt in {other}.</translation>
    </message>
    <message>
        <source>You start the next round leading members worth {own} VP instead of {other}.</source>
        <translation>Zu Beginn der nächsten Runde führst du bei Mitgliedern für {own} SP statt {other}.</translation>
    </message>
    <message>
        <source>You keep {own}×&#xa0;{card} for later rounds instead of {other}.</source>
        <translation>Du behältst {own}×&#xa0;{card} für spätere Runden statt {other}.</translation>
    </message>
    <message>
        <source>Would retire, paying nobody</source>
        <translation>Träte ab, ohne zu zahlen</translation>
    </message>
    <message>
        <source>A real game lasts 6 rounds and uses up all your cards, so save some good ones for the rich members at the end. When in doubt, ask for a Hint.</source>
        <translation>Eine echte Partie dauert 6 Runden und braucht alle deine Karten auf. Heb also ein paar gute für die reichen Mitglieder am Ende auf. Hol dir im Zweifel einen Tipp.</translation>
    </message>
    <message>
        <source>A relationship takes a whole line, and nobody can push you out of it.
The dots at the end of a line are its influence: here 3.</source>
        <translation>Eine Beziehung belegt eine ganze Reihe, und niemand kann dich daraus verdrängen.
Die Punkte am Ende einer Reihe zeigen ihren Einfluss: hier 3.</translation>
    </message>
    <message>
        <source>A weak spot</source>
        <translation>Eine schwache Stelle</translation>
    </message>
    <message>
        <source>Your own round</source>
        <translation>Deine eigene Runde</translation>
    </message>
    <message>
        <source>The last round is yours. Nothing is marked, and {rival} plays freely.
You lead 26 to 16, but the court has 29 VP still to pay. Which members can you hold?</source>
        <translation>Die letzte Runde gehört dir. Nichts ist markiert, und {rival} spielt frei.
Du führst 26 zu 16, doch der Rat zahlt noch 29 SP. Welche Mitglieder kannst du halten?</translation>
    </message>
    <message>
        <source>{name} selects cards.</source>
        <translation>{name} wählt Karten.</translation>
    </message>
    <message>
        <source>{name} selects {cards}.</source>
        <translation>{name} wählt {cards}.</translation>
    </message>
    <message>
        <source>{name} ends the turn.</source>
        <translation>{name} beendet den Zug.</translation>
    </message>
    <message>
        <source>All its favor spaces are taken.</source>
        <translation>Hier sind alle Gefallenfelder belegt.</translation>
    </message>
    <message>
        <source>It has no empty relationship line.</source>
        <translation>Hier ist keine Beziehungsreihe frei.</translation>
    </message>
    <message>
        <source>This line is taken until its lifeline is full.</source>
        <translation>Diese Reihe ist belegt, bis ihre Lebenslinie voll ist.</translation>
    </message>
    <message>
        <source>The members pay: {shares}.</source>
        <translation>Die Mitglieder zahlen: {shares}.</translation>
    </message>
    <message>
        <source>Point at a target to see the outcome. Escape puts the card back.</source>
        <translation>Zeige auf ein Ziel, um die Folgen zu sehen. Esc legt die Karte zurück.</translation>
    </message>
    <message>
        <source>Your cards are picked.</source>
        <translation>Deine Karten sind gewählt.</translation>
    </message>
    <message>
        <source>Your deck leaves no choice. Click OK.</source>
        <translation>Dein Vorrat lässt keine Wahl. Klicke auf OK.</translation>
    </message>
    <message>
        <source>This card has no target.</source>
        <translation>Diese Karte hat kein Ziel.</translation>
    </message>
    <message>
        <source>Click an empty relationship line.</source>
        <translation>Klicke auf eine freie Beziehungsreihe.</translation>
    </message>
    <message>
        <source>Click the member to bribe.</source>
        <translation>Klicke auf das Mitglied, das du bestichst.</translation>
    </message>
    <message>
        <source>Click a member with an open favor space.</source>
        <translation>Klicke auf ein Mitglied mit freiem Gefallenfeld.</translation>
    </message>
    <message>
        <source>Click a member, or a relationship that is held.</source>
        <translation>Klicke auf ein Mitglied oder eine bestehende Beziehung.</translation>
    </message>
    <message>
        <source>Discard it, which counts as playing it, or keep it in case a target opens.</source>
        <translation>Wirf sie ab, das gilt als gespielt, oder behalte sie, falls ein Ziel frei wird.</translation>
    </message>
    <message>
        <source>Discard it, which counts as playing it.</source>
        <translation>Wirf sie ab. Das zählt als Ausspielen.</translation>
    </message>
    <message>
        <source>Each of your tokens on a member counts as much influence as its line has dots. The highest sum takes the member’s VP. A tie splits them, rounded down ◆, and a member without tokens pays nobody ◆. The tokens stay for the next round.</source>
        <translation>Jeder deiner Steine bei einem Mitglied zählt so viel Einfluss, wie seine Reihe Punkte zeigt. Die höchste Summe erhält die SP des Mitglieds. Bei Gleichstand werden sie geteilt und abgerundet ◆; ein Mitglied ohne Steine zahlt nichts ◆. Die Steine bleiben für die nächste Runde liegen.</translation>
    </message>
    <message>
        <source>just scored: {vp} VP</source>
        <translation>eben erhalten: {vp} SP</translation>
    </message>
    <message>
        <source>Tap a card and a member.</source>
        <translation>Tippe auf eine Karte und ein Mitglied.</translation>
    </message>
    <message>
        <source>If scored now</source>
        <translation>Wertung jetzt</translation>
    </message>
    <message>
        <source>Just scored</source>
        <translation>Eben erhalten</translation>
    </message>
    <message>
        <source>Your deck leaves no other choice.</source>
        <translation>Dein Vorrat lässt keine andere Wahl.</translation>
    </message>
    <message>
        <source>{count} left</source>
        <translation>noch {count}</translation>
    </message>
    <message>
        <source>The next member will be worth {vp} VP.</source>
        <translation>Das nächste Mitglied wird {vp} SP wert sein.</translation>
    </message>
    <message>
        <source>Next to be elected</source>
        <translation>Nächstes Mitglied</translation>
    </message>
    <message>
        <source>New</source>
        <translation>Neu</translation>
    </message>
    <message>
        <source>You have no more of these.</source>
        <translation>Davon hast du keine mehr.</translation>
    </message>
    <message>
        <source>No card picked</source>
        <translation>Keine Karte gewählt</translation>
    </message>
    <message>
        <source>Cards to play</source>
        <translation>Zu spielen</translation>
    </message>
    <message>
        <source>Used</source>
        <translation>Gespielt</translation>
    </message>
    <message>
        <source>Who plays first</source>
        <translation>Wer beginnt</translation>
    </message>
    <message>
        <source>The player with most VP plays first. Among equals, chance decides.</source>
        <translation>Wer die meisten SP hat, beginnt. Bei Gleichstand entscheidet das Los.</translation>
    </message>
    <message>
        <source>A tie</source>
        <translation>Gleichstand</translation>
    </message>
    <message>
        <source>Players who tie for most influence split that member’s VP, rounded down.</source>
        <translation>Haben mehrere den meisten Einfluss, teilen sie sich die SP dieses Mitglieds, abgerundet.</translation>
    </message>
    <message>
        <source>A card with no target</source>
        <translation>Eine Karte ohne Ziel</translation>
    </message>
    <message>
        <source>A relationship needs an empty line, and a favor an open space. If the court has none, the card is discarded, which counts as playing it.</source>
        <translation>Eine Beziehung braucht eine leere Reihe, ein Gefallen ein freies Feld. Gibt es im Rat keines, wird die Karte abgeworfen und gilt als gespielt.</translation>
    </message>
    <message>
        <source>Your final place, and VP after this round</source>
        <translation>Dein Platz am Ende und SP nach dieser Runde</translation>
    </message>
    <message>
        <source>Place {place}
{vp} VP</source>
        <translation>Platz {place}
{vp} SP</translation>
    </message>
    <message>
        <source>You gain {own} VP this round instead of {other}.</source>
        <translation>Du bekommst in dieser Runde {own} SP statt {other}.</translation>
    </message>
    <message>
        <source>{name} gains {own} VP this round instead of {other}.</source>
        <translation>{name} bekommt in dieser Runde {own} SP statt {other}.</translation>
    </message>
    <message>
        <source>You finish ahead of {name} in {own} of 10 cases instead of {other}.</source>
        <translation>Du landest in {own} von 10 Fällen vor {name} statt in {other}.</translation>
    </message>
    <message>
        <source>Your chance to win</source>
        <translation>Deine Siegchance</translation>
    </message>
    <message>
        <source>Your place and VP at the end</source>
        <translation>Dein Platz und deine SP am Ende</translation>
    </message>
    <message>
        <source>Your win is all but certain.</source>
        <translation>Dein Sieg ist so gut wie sicher.</translation>
    </message>
    <message>
        <source>It is a close call.</source>
        <translation>Es ist knapp.</translation>
    </message>
    <message>
        <source>Compared with “{step}”:</source>
        <translation>Im Vergleich zu „{step}“:</translation>
    </message>
    <message>
        <source>The price: {drawback}</source>
        <translation>Der Preis: {drawback}</translation>
    </message>
    <message>
        <source>{whole}.{tenths}</source>
        <translation>{whole},{tenths}</translation>
    </message>
    <message>
        <source>{count} s</source>
        <translation>{count} s</translation>
    </message>
    <message>
        <source>{count} h</source>
        <translation>{count} Std.</translation>
    </message>
    <message>
        <source>{count} min</source>
        <translation>{count} Min.</translation>
    </message>
    <message>
        <source>{name} sets the turn timer to {time}.</source>
        <translation>{name} stellt die Zugzeit auf {time} ein.</translation>
    </message>
    <message>
        <source>1 day</source>
        <translation>1 Tag</translation>
    </message>
    <message>
        <source>{count} days</source>
        <translation>{count} Tage</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Leicht</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Mittel</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Schwer</translation>
    </message>
    <message>
        <source>From your games</source>
        <translation>Aus deinen Partien</translation>
    </message>
    <message>
        <source>Overall: a tie</source>
        <translation>Gesamt: Gleichstand</translation>
    </message>
    <message>
        <source>Overall: {name}</source>
        <translation>Gesamt: {name}</translation>
    </message>
    <message>
        <source>Away · bot</source>
        <translation>Weg · Bot</translation>
    </message>
    <message>
        <source>Your buildings stay as they are</source>
        <translation>Deine Gebäude bleiben, wie sie sind</translation>
    </message>
    <message>
        <source>The Diplomat brings {house} to {own} against {other}</source>
        <translation>Mit dem Diplomaten steht es für Haus {house} {own} zu {other}</translation>
    </message>
    <message>
        <source>This farm on {house}’s land brings cards once it or you change house</source>
        <translation>Dieser Gutshof steht auf Land von Haus {house} und bringt erst Karten, wenn ihr auf derselben Seite steht</translation>
    </message>
    <message>
        <source>Your side then wins {own} of 10 fights instead of {other}.</source>
        <translation>Deine Seite gewinnt dann {own} von 10 Kämpfen statt {other}.</translation>
    </message>
    <message>
        <source>You pick the next conflict in {own} of 10 cases instead of {other}.</source>
        <translation>Du bestimmst den nächsten Konflikt in {own} von 10 Fällen statt in {other}.</translation>
    </message>
    <message>
        <source>You go over to {house}, at {own} against {other}, where a win pays you {vp} VP</source>
        <translation>Du läufst zu Haus {house} über, dort steht es {own} zu {other}, und ein Sieg bringt dir {vp}&#xa0;SP</translation>
    </message>
    <message>
        <source>You get {vp} VP whoever wins, and the pick of the conflicts</source>
        <translation>Du erhältst {vp}&#xa0;SP, egal wer siegt, und bestimmst die Konflikte</translation>
    </message>
    <message>
        <source>You may build after the fight, whoever wins it</source>
        <translation>Du darfst nach dem Kampf bauen, egal wer siegt</translation>
    </message>
    <message>
        <source>You refill your hand after the fight, before the others</source>
        <translation>Du füllst nach dem Kampf deine Hand auf, vor den anderen</translation>
    </message>
    <message>
        <source>An office pays up to {vp} VP at the end</source>
        <translation>Ein Kontor bringt am Ende bis zu {vp}&#xa0;SP</translation>
    </message>
    <message>
        <source>This farm brings a card each round while your house holds the land</source>
        <translation>Dieser Gutshof bringt jede Runde eine Karte, solange dein Haus das Gebiet hält</translation>
    </message>
    <message>
        <source>{house} then wins {own} of 10 fights instead of {other}.</source>
        <translation>{house} gewinnt dann {own} von 10 Kämpfen statt {other}.</translation>
    </message>
    <message>
        <source>Your offices are worth {own} VP at the end instead of {other}.</source>
        <translation>Deine Kontore sind am Ende {own} SP wert statt {other}.</translation>
    </message>
    <message>
        <source>Your next hand adds up to {own} points instead of {other}.</source>
        <translation>Deine nächste Hand zählt {own} Punkte statt {other}.</translation>
    </message>
    <message>
        <source>{house} starts at {own} against {other}, and a win pays you {vp} VP</source>
        <translation>Haus {house} beginnt mit {own} zu {other}, und ein Sieg bringt dir {vp}&#xa0;SP</translation>
    </message>
    <message>
        <source>You save your cards, with {house} at {own} against {other} so far</source>
        <translation>Du sparst deine Karten, für Haus {house} steht es vorerst {own} zu {other}</translation>
    </message>
    <message>
        <source>Of the cards owed to you, you draw {count}</source>
        <translation>Von den Karten, die dir zustehen, ziehst du {count}</translation>
    </message>
    <message>
        <source>from {start} to {end}</source>
        <translation>von {start} nach {end}</translation>
    </message>
    <message>
        <source>top left corner</source>
        <translation>Ecke oben links</translation>
    </message>
    <message>
        <source>top row, left</source>
        <translation>oben, halb links</translation>
    </message>
    <message>
        <source>top row, right</source>
        <translation>oben, halb rechts</translation>
    </message>
    <message>
        <source>top right corner</source>
        <translation>Ecke oben rechts</translation>
    </message>
    <message>
        <source>right side, upper</source>
        <translation>rechts, halb oben</translation>
    </message>
    <message>
        <source>right side, lower</source>
        <translation>rechts, halb unten</translation>
    </message>
    <message>
        <source>bottom right corner</source>
        <translation>Ecke unten rechts</translation>
    </message>
    <message>
        <source>bottom row, right</source>
        <translation>unten, halb rechts</translation>
    </message>
    <message>
        <source>bottom row, left</source>
        <translation>unten, halb links</translation>
    </message>
    <message>
        <source>bottom left corner</source>
        <translation>Ecke unten links</translation>
    </message>
    <message>
        <source>left side, lower</source>
        <translation>links, halb unten</translation>
    </message>
    <message>
        <source>left side, upper</source>
        <translation>links, halb oben</translation>
    </message>
    <message>
        <source>top left</source>
        <translation>oben links</translation>
    </message>
    <message>
        <source>top centre</source>
        <translation>oben in der Mitte</translation>
    </message>
    <message>
        <source>top right</source>
        <translation>oben rechts</translation>
    </message>
    <message>
        <source>right side, top</source>
        <translation>rechte Seite, oben</translation>
    </message>
    <message>
        <source>right side, middle</source>
        <translation>rechte Seite, Mitte</translation>
    </message>
    <message>
        <source>right side, bottom</source>
        <translation>rechte Seite, unten</translation>
    </message>
    <message>
        <source>bottom right</source>
        <translation>unten rechts</translation>
    </message>
    <message>
        <source>bottom centre</source>
        <translation>unten in der Mitte</translation>
    </message>
    <message>
        <source>bottom left</source>
        <translation>unten links</translation>
    </message>
    <message>
        <source>left side, bottom</source>
        <translation>linke Seite, unten</translation>
    </message>
    <message>
        <source>left side, middle</source>
        <translation>linke Seite, Mitte</translation>
    </message>
    <message>
        <source>left side, top</source>
        <translation>linke Seite, oben</translation>
    </message>
    <message>
        <source>Your farms then bring {own} cards a round instead of {other}.</source>
        <translation>Deine Gutshöfe bringen dann {own} Karten je Runde statt {other}.</translation>
    </message>
    <message>
        <source>Your farms then bring one card a round instead of {other}.</source>
        <translation>Deine Gutshöfe bringen dann eine Karte je Runde statt {other}.</translation>
    </message>
    <message>
        <source>That brings {house} to {own} against {other} so far</source>
        <translation>Damit steht es für Haus {house} vorerst {own} zu {other}</translation>
    </message>
    <message>
        <source>You start the next round with {own} cards instead of {other}.</source>
        <translation>Du beginnst die nächste Runde mit {own} Karten statt {other}.</translation>
    </message>
    <message>
        <source>You start the next round with one card instead of {other}.</source>
        <translation>Du beginnst die nächste Runde mit einer Karte statt {other}.</translation>
    </message>
    <message>
        <source>Change house</source>
        <translation>Haus wechseln</translation>
    </message>
    <message>
        <source>One more card</source>
        <translation>Eine Karte mehr</translation>
    </message>
    <message>
        <source>Aid your side</source>
        <translation>Verstärkung</translation>
    </message>
    <message>
        <source>Build or move</source>
        <translation>Bauen</translation>
    </message>
    <message>
        <source>Pick conflicts</source>
        <translation>Konfliktwahl</translation>
    </message>
    <message>
        <source>Draw three</source>
        <translation>Drei ziehen</translation>
    </message>
    <message>
        <source>If you play {cards}</source>
        <translation>Wenn du {cards} spielst</translation>
    </message>
    <message>
        <source>{house} holds this land. The farm brings no cards until you are on the same side.</source>
        <translation>Haus {house} hält dieses Gebiet. Der Gutshof bringt erst Karten, wenn ihr auf derselben Seite steht.</translation>
    </message>
    <message>
        <source>{name} takes: {role}.</source>
        <translation>{name} nimmt: {role}.</translation>
    </message>
    <message>
        <source>{name} discards {cards}.</source>
        <translation>{name} wirft {cards} ab.</translation>
    </message>
    <message>
        <source>{names} take their action cards.</source>
        <translation>{names} nehmen ihre Aktionskarten.</translation>
    </message>
    <message>
        <source>Supply cards not yet seen</source>
        <translation>Ungesehener Nachschub</translation>
    </message>
    <message>
        <source>Pile: {pile}. Discards: {discards}.</source>
        <translation>Stapel: {pile}. Ablage: {discards}.</translation>
    </message>
    <message>
        <source>What rivals may hold</source>
        <translation>Was die anderen haben können</translation>
    </message>
    <message>
        <source>Tap a territory to build your first farm.</source>
        <translation>Tippe auf ein Gebiet für deinen ersten Gutshof.</translation>
    </message>
    <message>
        <source>Tap two neighbours of different houses.</source>
        <translation>Tippe auf zwei Nachbargebiete verschiedener Häuser.</translation>
    </message>
    <message>
        <source>Tap farm or office, and a territory. To move, tap your building too.</source>
        <translation>Tippe auf Gutshof oder Kontor und ein Gebiet. Zum Versetzen auch auf dein Gebäude.</translation>
    </message>
    <message>
        <source>Confirm to go on.</source>
        <translation>Bestätige, um fortzufahren.</translation>
    </message>
    <message>
        <source>no cards</source>
        <translation>keine Karten</translation>
    </message>
    <message>
        <source>Supply card: adds {points} to your side.</source>
        <translation>Nachschubkarte: bringt deiner Seite {points}.</translation>
    </message>
    <message>
        <source>each, if won</source>
        <translation>je Sieger</translation>
    </message>
    <message>
        <source>The host cannot be removed, because the table is on their computer.</source>
        <translation>Der Gastgeber kann nicht entfernt werden, weil der Tisch auf seinem Computer läuft.</translation>
    </message>
    <message>
        <source>{name} lets a bot play for {absent}.</source>
        <translation>{name} lässt einen Bot für {absent} spielen.</translation>
    </message>
    <message>
        <source>{name} wants to wait for {absent}.</source>
        <translation>{name} möchte auf {absent} warten.</translation>
    </message>
    <message>
        <source>All guests have lost the connection at once, so the table waits.</source>
        <translation>Alle Gäste haben zugleich die Verbindung verloren, deshalb wartet der Tisch.</translation>
    </message>
    <message>
        <source>Time is up for {name}.</source>
        <translation>Die Zeit für {name} ist um.</translation>
    </message>
    <message>
        <source>{name} sets the turn timer to {seconds} seconds.</source>
        <translation>{name} stellt die Zugzeit auf {seconds} Sekunden.</translation>
    </message>
    <message>
        <source>{name} switches the turn timer off.</source>
        <translation>{name} schaltet die Zugzeit aus.</translation>
    </message>
    <message>
        <source>{name} has the table wait for absent players.</source>
        <translation>{name} lässt den Tisch auf Abwesende warten.</translation>
    </message>
    <message>
        <source>{name} has the table ask before a bot plays for an absent player.</source>
        <translation>{name} lässt den Tisch fragen, bevor ein Bot für Abwesende spielt.</translation>
    </message>
    <message>
        <source>{name} has bots play for absent players.</source>
        <translation>{name} lässt Bots für Abwesende spielen.</translation>
    </message>
    <message>
        <source>{name} makes this a slow game: move when you have time.</source>
        <translation>{name} macht daraus eine langsame Partie: Zieh, wenn du Zeit hast.</translation>
    </message>
    <message>
        <source>{house} is ahead.</source>
        <translation>Haus {house} führt.</translation>
    </message>
    <message>
        <source>It is a tie.</source>
        <translation>Gleichstand.</translation>
    </message>
    <message>
        <source>You would gain {vp} VP.</source>
        <translation>Du bekämst {vp}&#xa0;SP.</translation>
    </message>
    <message>
        <source>Still to come: {things}.</source>
        <translation>Noch offen: {things}.</translation>
    </message>
    <message>
        <source>nothing</source>
        <translation>nichts</translation>
    </message>
    <message>
        <source>If you turn to {house} and play {cards}</source>
        <translation>Wenn du zu Haus {house} überläufst und {cards} spielst</translation>
    </message>
    <message>
        <source>At the end it pays 1 VP for each card in your hand, up to {most}.</source>
        <translation>Am Ende bringt es 1&#xa0;SP je Handkarte, höchstens {most}.</translation>
    </message>
    <message>
        <source>Your house holds this land, so the farm brings you a card each round.</source>
        <translation>Dein Haus hält dieses Gebiet, der Gutshof bringt dir also jede Runde eine Karte.</translation>
    </message>
    <message>
        <source>hidden action cards</source>
        <translation>Aktionskarten</translation>
    </message>
    <message>
        <source>the supply cards of {name}</source>
        <translation>Nachschub von {name}</translation>
    </message>
    <message>
        <source>If you pick this conflict</source>
        <translation>Wenn du diesen Konflikt wählst</translation>
    </message>
    <message>
        <source>If you take this card</source>
        <translation>Wenn du diese Karte nimmst</translation>
    </message>
    <message>
        <source>You would draw {count} of {owed}.</source>
        <translation>Du würdest {count} von {owed} ziehen.</translation>
    </message>
    <message>
        <source>the supply cards of {count} players</source>
        <translation>Nachschub von {count} Spielern</translation>
    </message>
    <message>
        <source>Click the marked card, then OK.</source>
        <translation>Klicke auf die markierte Karte, dann auf OK.</translation>
    </message>
    <message>
        <source>Eagle and Rose</source>
        <translation>Adler und Rose</translation>
    </message>
    <message>
        <source>Two houses fight over this ring of lands. You and {ally} are with Eagle, and {rival} is with Rose.
But no house wins the game. The player with most victory points (VP) does.</source>
        <translation>Zwei Häuser kämpfen um diesen Ring aus Gebieten. Du gehörst mit {ally} zum Adler, {rival} zur Rose.
Doch am Ende gewinnt kein Haus, sondern wer die meisten Siegpunkte (SP) hat.</translation>
    </message>
    <message>
        <source>Farms</source>
        <translation>Gutshöfe</translation>
    </message>
    <message>
        <source>Everyone begins by building a farm. While your house holds the land under it, it brings you a supply card every round.</source>
        <translation>Zu Beginn baut jeder einen Gutshof. Solange dein Haus das Gebiet hält, bringt er dir jede Runde eine Nachschubkarte.</translation>
    </message>
    <message>
        <source>Build your farm on Eagle’s village.</source>
        <translation>Baue deinen Gutshof im Dorf des Adlers.</translation>
    </message>
    <message>
        <source>Click the marked territory.</source>
        <translation>Klicke auf das markierte Gebiet.</translation>
    </message>
    <message>
        <source>Squares and circles</source>
        <translation>Quadrate und Kreise</translation>
    </message>
    <message>
        <source>Each round, neighbours fight. {rival} has set Rose’s river against your meadow.
Squares decide the fight: 5 against 3 so far. Circles are the VP that a land pays when it falls. The fewer share them, the more each gets.</source>
        <translation>Jede Runde kämpfen zwei Nachbarn. {rival} schickt den Fluss der Rose gegen deine Wiese.
Quadrate entscheiden den Kampf: bisher 5 zu 3. Kreise sind die SP, die ein Gebiet bringt, wenn es fällt. Je weniger Sieger, desto mehr für jeden.</translation>
    </message>
    <message>
        <source>Action cards</source>
        <translation>Aktionskarten</translation>
    </message>
    <message>
        <source>Now everyone takes an action card in secret.
The Strategist pays 2 VP whoever wins, and lets you pick the conflicts from the next round on.</source>
        <translation>Jetzt nimmt jeder geheim eine Aktionskarte.
Der Stratege bringt 2&#xa0;SP, egal wer siegt, und lässt dich ab der nächsten Runde die Konflikte bestimmen.</translation>
    </message>
    <message>
        <source>Take the Strategist.</source>
        <translation>Nimm den Strategen.</translation>
    </message>
    <message>
        <source>Supply</source>
        <translation>Nachschub</translation>
    </message>
    <message>
        <source>Supply cards are played face up and add to your house’s side. Your 4 lifts Eagle from 3 to 7.
A card that is played is gone, so leave some of the work to {ally}.</source>
        <translation>Nachschubkarten werden offen gespielt und stärken dein Haus. Deine 4 bringt den Adler von 3 auf 7.
Gespielte Karten sind weg, also lass auch {ally} etwas beitragen.</translation>
    </message>
    <message>
        <source>Play your 4.</source>
        <translation>Spiele deine 4.</translation>
    </message>
    <message>
        <source>A conquest</source>
        <translation>Eine Eroberung</translation>
    </message>
    <message>
        <source>{rival}’s Diplomat added 2, but Eagle wins 12 to 10, and the river changes house.
It pays you and {ally} 4 VP each. With the Strategist you have 6.</source>
        <translation>Der Diplomat von {rival} zählte 2, doch der Adler siegt 12 zu 10, und der Fluss wechselt das Haus.
Er bringt dir und {ally} je 4&#xa0;SP. Mit dem Strategen hast du 6.</translation>
    </message>
    <message>
        <source>You pick the fight</source>
        <translation>Du wählst den Kampf</translation>
    </message>
    <message>
        <source>Your farm has brought you a 6, and you are the Strategist.
Eagle’s village, with strength 10, looks safe against Rose’s meadow with 3. {ally} will think so too.</source>
        <translation>Dein Gutshof hat dir eine 6 gebracht, und du bist Stratege.
Das Dorf des Adlers mit Stärke 10 scheint sicher gegen die Wiese der Rose mit 3. Das wird auch {ally} glauben.</translation>
    </message>
    <message>
        <source>Set the village against the meadow.</source>
        <translation>Schicke das Dorf gegen die Wiese.</translation>
    </message>
    <message>
        <source>Click the marked swords.</source>
        <translation>Klicke auf die markierten Schwerter.</translation>
    </message>
    <message>
        <source>The Traitor</source>
        <translation>Der Verräter</translation>
    </message>
    <message>
        <source>The meadow would pay you 3 VP. But on Rose’s side, the village would pay you 6.
The Traitor changes house when the cards are shown, and not before.</source>
        <translation>Die Wiese brächte dir 3&#xa0;SP. Aufseiten der Rose brächte dir das Dorf aber 6.
Der Verräter wechselt das Haus erst, wenn die Karten aufgedeckt werden.</translation>
    </message>
    <message>
        <source>Take the Traitor.</source>
        <translation>Nimm den Verräter.</translation>
    </message>
    <message>
        <source>The stab in the back</source>
        <translation>Hinterrücks</translation>
    </message>
    <message>
        <source>Eagle leads 14 to 12, and {ally} counts on you.
But supply counts for the house that you have after the reveal. Your 5 will go to Rose.</source>
        <translation>Der Adler führt 14 zu 12, und {ally} zählt auf dich.
Doch Nachschub zählt für das Haus, zu dem du nach dem Aufdecken gehörst. Deine 5 geht an die Rose.</translation>
    </message>
    <message>
        <source>Play your 5.</source>
        <translation>Spiele deine 5.</translation>
    </message>
    <message>
        <source>You have turned</source>
        <translation>Übergelaufen</translation>
    </message>
    <message>
        <source>Rose wins 17 to 16. You take 6 VP for the village and 1 as the Traitor, and you stay with Rose.
The village has changed house with you, so your farm still works.</source>
        <translation>Die Rose siegt 17 zu 16. Du erhältst 6&#xa0;SP für das Dorf und 1 als Verräter, und du bleibst bei der Rose.
Das Dorf hat mit dir das Haus gewechselt, dein Gutshof liefert also weiter.</translation>
    </message>
    <message>
        <source>New friends</source>
        <translation>Neue Freunde</translation>
    </message>
    <message>
        <source>Set the city against the forest.</source>
        <translation>Schicke die Stadt gegen den Wald.</translation>
    </message>
    <message>
        <source>The Builder</source>
        <translation>Der Baumeister</translation>
    </message>
    <message>
        <source>The Builder may build after the fight, win or lose.
Mind the cards that you leave: they go on to {rival}.</source>
        <translation>Der Baumeister darf nach dem Kampf bauen, ob Sieg oder Niederlage.
Achte darauf, was du übrig lässt: Diese Karten gehen an {rival}.</translation>
    </message>
    <message>
        <source>Take the Builder.</source>
        <translation>Nimm den Baumeister.</translation>
    </message>
    <message>
        <source>Whom do you trust?</source>
        <translation>Wem traust du?</translation>
    </message>
    <message>
        <source>{ally}’s 8 makes it 15 all, and your 3 puts Rose ahead again.
You did pass the Traitor on, though. The Notebook below keeps track of who can hold it.</source>
        <translation>Mit der 8 von {ally} steht es 15 zu 15, und deine 3 bringt die Rose wieder nach vorn.
Allerdings hast du den Verräter weitergegeben. Die Notizen unten zeigen, wer ihn haben kann.</translation>
    </message>
    <message>
        <source>Play your 3.</source>
        <translation>Spiele deine 3.</translation>
    </message>
    <message>
        <source>Betrayed!</source>
        <translation>Verraten!</translation>
    </message>
    <message>
        <source>{rival} was the Traitor, so that 4 counted for Eagle. The city falls, 19 to 18, and pays both your rivals 8 VP.
{rival} now leads with 15, and you have 13.</source>
        <translation>{rival} war der Verräter, die 4 zählte also für den Adler. Die Stadt fällt mit 19 zu 18 und bringt deinen Gegnern je 8&#xa0;SP.
{rival} führt jetzt mit 15, du hast 13.</translation>
    </message>
    <message>
        <source>Offices</source>
        <translation>Kontore</translation>
    </message>
    <message>
        <source>The Builder can put up a farm or an office. At the end an office pays 1 VP for each card in your hand, up to 3, whichever house holds its land.
You have 2 cards, and your farm is about to bring another.</source>
        <translation>Der Baumeister baut einen Gutshof oder ein Kontor. Ein Kontor bringt am Ende 1&#xa0;SP je Handkarte, höchstens 3, egal wer das Gebiet hält.
Du hast 2 Karten, und dein Gutshof bringt gleich noch eine.</translation>
    </message>
    <message>
        <source>Build an office on the river.</source>
        <translation>Baue ein Kontor am Fluss.</translation>
    </message>
    <message>
        <source>Office is chosen on your panel. Click the marked territory.</source>
        <translation>Auf deiner Tafel ist „Kontor“ gewählt. Klicke auf das markierte Gebiet.</translation>
    </message>
    <message>
        <source>{name} draws a card</source>
        <translation>{name} zieht eine Karte</translation>
    </message>
    <message>
        <source>{name} draws {count} cards</source>
        <translation>{name} zieht {count} Karten</translation>
    </message>
    <message>
        <source>Eagle</source>
        <translation>Adler</translation>
    </message>
    <message>
        <source>Rose</source>
        <translation>Rose</translation>
    </message>
    <message>
        <source>Farm</source>
        <translation>Gutshof</translation>
    </message>
    <message>
        <source>Office</source>
        <translation>Kontor</translation>
    </message>
    <message>
        <source>a farm</source>
        <translation>einen Gutshof</translation>
    </message>
    <message>
        <source>an office</source>
        <translation>ein Kontor</translation>
    </message>
    <message>
        <source>Diplomat +{points}</source>
        <translation>Diplomat +{points}</translation>
    </message>
    <message>
        <source>Wasteland</source>
        <translation>Ödland</translation>
    </message>
    <message>
        <source>Meadow</source>
        <translation>Wiese</translation>
    </message>
    <message>
        <source>River</source>
        <translation>Fluss</translation>
    </message>
    <message>
        <source>Forest</source>
        <translation>Wald</translation>
    </message>
    <message>
        <source>Village</source>
        <translation>Dorf</translation>
    </message>
    <message>
        <source>City</source>
        <translation>Stadt</translation>
    </message>
    <message>
        <source>the wasteland</source>
        <translation>das Ödland</translation>
    </message>
    <message>
        <source>the meadow</source>
        <translation>die Wiese</translation>
    </message>
    <message>
        <source>the river</source>
        <translation>den Fluss</translation>
    </message>
    <message>
        <source>the forest</source>
        <translation>den Wald</translation>
    </message>
    <message>
        <source>the village</source>
        <translation>das Dorf</translation>
    </message>
    <message>
        <source>the city</source>
        <translation>die Stadt</translation>
    </message>
    <message>
        <source>Traitor</source>
        <translation>Verräter</translation>
    </message>
    <message>
        <source>Builder</source>
        <translation>Baumeister</translation>
    </message>
    <message>
        <source>Strategist</source>
        <translation>Stratege</translation>
    </message>
    <message>
        <source>Farmer</source>
        <translation>Bauer</translation>
    </message>
    <message>
        <source>Change house at the reveal. Gain {vp}&#xa0;VP.</source>
        <translation>Wechsle beim Aufdecken das Haus. +{vp}&#xa0;SP.</translation>
    </message>
    <message>
        <source>Add {points} to your side. Draw one more card.</source>
        <translation>Stärkt deine Seite um {points}. Ziehe 1 Karte mehr.</translation>
    </message>
    <message>
        <source>Add {points} to your side.</source>
        <translation>Stärkt deine Seite um {points}.</translation>
    </message>
    <message>
        <source>Build, switch or move a farm or an office.</source>
        <translation>Gutshof oder Kontor bauen, umbauen oder versetzen.</translation>
    </message>
    <message>
        <source>Gain {vp}&#xa0;VP. Pick the conflicts from now on.</source>
        <translation>+{vp}&#xa0;SP. Ab jetzt wählst du die Konflikte.</translation>
    </message>
    <message>
        <source>Draw three supply cards, before the others.</source>
        <translation>Ziehe vor den anderen drei Karten.</translation>
    </message>
    <message>
        <source>Has not chosen yet.</source>
        <translation>Hat noch nicht gewählt.</translation>
    </message>
    <message>
        <source>Could hold any card.</source>
        <translation>Kann jede Karte haben.</translation>
    </message>
    <message>
        <source>There is no Traitor this round.</source>
        <translation>Diese Runde gibt es keinen Verräter.</translation>
    </message>
    <message>
        <source>Pass</source>
        <translation>Passen</translation>
    </message>
    <message>
        <source>Waiting for {name} to build a first farm.</source>
        <translation>{name} baut den ersten Gutshof…</translation>
    </message>
    <message>
        <source>Waiting for {name} to pick the conflict.</source>
        <translation>{name} wählt den Konflikt…</translation>
    </message>
    <message>
        <source>Waiting for {name} to take an action card.</source>
        <translation>{name} wählt eine Aktionskarte…</translation>
    </message>
    <message>
        <source>Waiting for {name} to play supply cards.</source>
        <translation>{name} entscheidet über den Nachschub…</translation>
    </message>
    <message>
        <source>Waiting for {name} to build.</source>
        <translation>{name} darf bauen…</translation>
    </message>
    <message>
        <source>Make room for new cards, or keep your hand.</source>
        <translation>Schaffe Platz für neue Karten oder behalte deine Hand.</translation>
    </message>
    <message>
        <source>You are owed {owed}, and a hand holds {limit}. You may discard up to {surplus}.</source>
        <translation>Nachschub für dich: {owed}. Handlimit: {limit}. Du darfst bis zu {surplus} abwerfen.</translation>
    </message>
    <message>
        <source>You took the Traitor, so they will count for {new}. Others still see you as {old}.</source>
        <translation>Du bist Verräter: Sie zählen für Haus {new}. Die anderen sehen dich noch bei Haus {old}.</translation>
    </message>
    <message>
        <source>The Traitor could be with: {names}.</source>
        <translation>Verräter könnte sein: {names}.</translation>
    </message>
    <message>
        <source>Waiting for {name} to make room for cards.</source>
        <translation>{name} darf Platz für Karten schaffen…</translation>
    </message>
    <message>
        <source>They count for {house}.</source>
        <translation>Sie zählen für Haus {house}.</translation>
    </message>
    <message>
        <source>Put {building} on {land}</source>
        <translation>Setze {building} auf {land}</translation>
    </message>
    <message>
        <source>This seat has nothing to decide now.</source>
        <translation>Auf diesem Platz ist gerade nichts zu entscheiden.</translation>
    </message>
    <message>
        <source>The step to be weighed is not one that this seat may take now.</source>
        <translation>Der zu bewertende Zug ist auf diesem Platz gerade nicht erlaubt.</translation>
    </message>
    <message>
        <source>An entry in your list of games is damaged ({detail}). It is kept as {file}.</source>
        <translation>Ein Eintrag in der Liste deiner Partien ist beschädigt ({detail}). Er wird als {file} aufbewahrt.</translation>
    </message>
    <message>
        <source>That relationship {with_member} comes nearer to its end</source>
        <translation>Diese Beziehung {with_member} rückt ihrem Ende näher</translation>
    </message>
    <message>
        <source>That ends a relationship {with_member}, and frees its line</source>
        <translation>Das beendet eine Beziehung {with_member} und macht die Reihe frei</translation>
    </message>
    <message>
        <source>with the Chancellor</source>
        <translation>zum Kanzler</translation>
    </message>
    <message>
        <source>with the Treasurer</source>
        <translation>zum Kämmerer</translation>
    </message>
    <message>
        <source>with the Bishop</source>
        <translation>zum Bischof</translation>
    </message>
    <message>
        <source>with the Admiral</source>
        <translation>zum Admiral</translation>
    </message>
    <message>
        <source>with the Dowager</source>
        <translation>zur Witwe</translation>
    </message>
    <message>
        <source>with the Magistrate</source>
        <translation>zur Richterin</translation>
    </message>
    <message>
        <source>with the Marshal</source>
        <translation>zum Marschall</translation>
    </message>
    <message>
        <source>with the Scholar</source>
        <translation>zum Gelehrten</translation>
    </message>
    <message>
        <source>with the Merchant</source>
        <translation>zum Kaufmann</translation>
    </message>
    <message>
        <source>with the Envoy</source>
        <translation>zur Gesandten</translation>
    </message>
    <message>
        <source>with the Physician</source>
        <translation>zur Ärztin</translation>
    </message>
    <message>
        <source>with the Steward</source>
        <translation>zum Verwalter</translation>
    </message>
    <message>
        <source>Play an hourglass on your relationship {with_member}</source>
        <translation>Spiele eine Sanduhr auf deine Beziehung {with_member}</translation>
    </message>
    <message>
        <source>{name} has {influence} influence.</source>
        <translation>{name} hat {influence} Einfluss.</translation>
    </message>
    <message>
        <source>{name} bribes {member}, and their own old bribe falls off.</source>
        <translation>{name} besticht {member}, und die eigene alte Bestechung fällt heraus.</translation>
    </message>
    <message>
        <source>{name} plays an hourglass on their own relationship {with_member}.</source>
        <translation>{name} spielt eine Sanduhr auf die eigene Beziehung {with_member}.</translation>
    </message>
    <message>
        <source>Move a building to {land}, as an office</source>
        <translation>Versetze ein Gebäude als Kontor auf {land}</translation>
    </message>
    <message>
        <source>Set {left} against {right}</source>
        <translation>Schicke {left} gegen {right}</translation>
    </message>
    <message>
        <source>Click a territory to build your first farm.</source>
        <translation>Klicke auf ein Gebiet für deinen ersten Gutshof.</translation>
    </message>
    <message>
        <source>You are the Strategist: pick the conflict.</source>
        <translation>Du bist Stratege: Wähle den Konflikt.</translation>
    </message>
    <message>
        <source>Point at crossed swords to see the odds, and click to decide.</source>
        <translation>Zeige auf gekreuzte Schwerter, um die Kräfte zu sehen. Ein Klick entscheidet.</translation>
    </message>
    <message>
        <source>Take an action card in secret.</source>
        <translation>Nimm geheim eine Aktionskarte.</translation>
    </message>
    <message>
        <source>You choose last, so nobody gets what you leave.</source>
        <translation>Du wählst zuletzt. Was du übrig lässt, bekommt also niemand.</translation>
    </message>
    <message>
        <source>One card was put aside unseen. The ones that you leave are passed on.</source>
        <translation>Eine Karte wurde verdeckt beiseitegelegt. Was du übrig lässt, wird weitergegeben.</translation>
    </message>
    <message>
        <source>You have no supply cards to play.</source>
        <translation>Du hast keine Nachschubkarten.</translation>
    </message>
    <message>
        <source>Click OK to go on.</source>
        <translation>Klicke auf OK, dann geht es weiter.</translation>
    </message>
    <message>
        <source>Play any of your supply cards, or none.</source>
        <translation>Spiele beliebig viele Nachschubkarten oder keine.</translation>
    </message>
    <message>
        <source>You are the Builder: build, switch or move, or pass.</source>
        <translation>Du bist Baumeister: Baue, ändere oder passe.</translation>
    </message>
    <message>
        <source>Choose farm or office on your panel, then click a territory.</source>
        <translation>Wähle auf deiner Tafel Gutshof oder Kontor und klicke dann auf ein Gebiet.</translation>
    </message>
    <message>
        <source>Move a building to {land}, as a farm</source>
        <translation>Versetze ein Gebäude als Gutshof auf {land}</translation>
    </message>
    <message>
        <source>Play {cards}</source>
        <translation>Spiele {cards}</translation>
    </message>
    <message>
        <source>Play no cards</source>
        <translation>Spiele keine Karten</translation>
    </message>
    <message>
        <source>Discard {cards}</source>
        <translation>Wirf {cards} ab</translation>
    </message>
    <message>
        <source>Keep your hand</source>
        <translation>Behalte deine Hand</translation>
    </message>
    <message>
        <source>Fight for your house, until the other one pays better.</source>
        <translation>Kämpfe für dein Haus, bis das andere besser zahlt.</translation>
    </message>
    <message>
        <source>Eagle and Rose fight over a ring of twelve territories. You belong to one of the two houses, but you win alone: by having most victory points (VP) after round {four} with four players, or round {three} with three. Circles always show VP. Squares always show conflict points.</source>
        <translation>Adler und Rose kämpfen um einen Ring aus zwölf Gebieten. Du gehörst zu einem der beiden Häuser, gewinnst aber allein: mit den meisten Siegpunkten (SP), zu viert nach Runde {four}, zu dritt nach Runde {three}. Kreise zeigen immer SP, Quadrate immer Konfliktpunkte.</translation>
    </message>
    <message>
        <source>1. Conflict</source>
        <translation>1. Konflikt</translation>
    </message>
    <message>
        <source>The Strategist picks two neighbouring territories of different houses.</source>
        <translation>Der Stratege wählt zwei benachbarte Gebiete verschiedener Häuser.</translation>
    </message>
    <message>
        <source>2. Choose</source>
        <translation>2. Wählen</translation>
    </message>
    <message>
        <source>Chance removes one of the six action cards, unseen. Beginning with the start player, everyone takes one in secret and passes on the rest.</source>
        <translation>Eine der sechs Aktionskarten wird zufällig und verdeckt beiseitegelegt. Vom Startspieler an nimmt jeder geheim eine und gibt den Rest weiter.</translation>
    </message>
    <message>
        <source>3. Supply</source>
        <translation>3. Nachschub</translation>
    </message>
    <message>
        <source>In the same order, everyone plays any number of supply cards face up. They help the house that their player belongs to after the reveal.</source>
        <translation>In derselben Reihenfolge spielt jeder offen beliebig viele Nachschubkarten. Sie helfen dem Haus, zu dem er nach dem Aufdecken gehört.</translation>
    </message>
    <message>
        <source>4. Reveal</source>
        <translation>4. Aufdecken</translation>
    </message>
    <message>
        <source>5. Build</source>
        <translation>5. Bauen</translation>
    </message>
    <message>
        <source>The Builder may put a farm or an office on a territory without a building, or switch one of their own, move it, or both. Nobody may have more than three buildings or more than two offices. Everyone begins with one farm.</source>
        <translation>Der Baumeister darf einen Gutshof oder ein Kontor auf ein unbebautes Gebiet setzen oder ein eigenes Gebäude umbauen, versetzen oder beides. Niemand darf mehr als drei Gebäude oder mehr als zwei Kontore haben. Jeder beginnt mit einem Gutshof.</translation>
    </message>
    <message>
        <source>6. Replenish</source>
        <translation>6. Ziehen</translation>
    </message>
    <message>
        <source>You draw a card for each of your farms on land of your present house, plus those of your action card, but three at most. A hand holds five: you may discard first to make room. Then the next player becomes the start player.</source>
        <translation>Du ziehst eine Karte für jeden deiner Gutshöfe auf Land deines jetzigen Hauses, dazu die deiner Aktionskarte, aber höchstens drei. Das Handlimit ist fünf: Du darfst vorher abwerfen, um Platz zu schaffen. Dann wird der Nächste Startspieler.</translation>
    </message>
    <message>
        <source>The end</source>
        <translation>Das Ende</translation>
    </message>
    <message>
        <source>The game ends after the last round, or sooner if one house holds the whole ring. Then each of your offices pays 1 VP for each card in your hand, up to three.</source>
        <translation>Die Partie endet nach der letzten Runde oder früher, wenn ein Haus den ganzen Ring hält. Dann bringt jedes deiner Kontore 1&#xa0;SP je Handkarte, höchstens drei.</translation>
    </message>
    <message>
        <source>Strength {strength}. Pays {vp} VP for one to four winners. ◆</source>
        <translation>Stärke {strength}. Bringt {vp}&#xa0;SP bei einem bis vier Siegern. ◆</translation>
    </message>
    <message>
        <source>{count} worth {card}</source>
        <translation>{count}-mal die {card}</translation>
    </message>
    <message>
        <source>Supply cards</source>
        <translation>Nachschubkarten</translation>
    </message>
    <message>
        <source>{land}, held by {house}, strength {strength}. Pays {vp} VP for one to four winners.</source>
        <translation>{land}, gehört Haus {house}, Stärke {strength}. Bringt {vp}&#xa0;SP bei einem bis vier Siegern.</translation>
    </message>
    <message>
        <source>Conflict</source>
        <translation>Konflikt</translation>
    </message>
    <message>
        <source>Choose</source>
        <translation>Wählen</translation>
    </message>
    <message>
        <source>Reveal</source>
        <translation>Aufdecken</translation>
    </message>
    <message>
        <source>Build</source>
        <translation>Bauen</translation>
    </message>
    <message>
        <source>Replenish</source>
        <translation>Ziehen</translation>
    </message>
    <message>
        <source>cards in hand: {count}</source>
        <translation>Handkarten: {count}</translation>
    </message>
    <message>
        <source>{kind} of {name}.</source>
        <translation>{kind} von {name}.</translation>
    </message>
    <message>
        <source>Start player</source>
        <translation>Startspieler</translation>
    </message>
    <message>
        <source>action card: {card}</source>
        <translation>Aktionskarte: {card}</translation>
    </message>
    <message>
        <source>played {cards}</source>
        <translation>gespielt: {cards}</translation>
    </message>
    <message>
        <source>As things stand</source>
        <translation>Aktueller Stand</translation>
    </message>
    <message>
        <source>hidden</source>
        <translation>verdeckt</translation>
    </message>
    <message>
        <source>{house} takes {land}, {high} to {low}.</source>
        <translation>Haus {house} erobert {land} mit {high} zu {low}.</translation>
    </message>
    <message>
        <source>{name} moves {old} to {land} and turns it into {new}.</source>
        <translation>{name} versetzt {old} auf {land} und macht daraus {new}.</translation>
    </message>
    <message>
        <source>A tie at {points}: nothing changes hands.</source>
        <translation>Gleichstand bei {points}: Kein Gebiet wechselt.</translation>
    </message>
    <message>
        <source>{name} turns {old} into {new}.</source>
        <translation>{name} baut {old} in {new} um.</translation>
    </message>
    <message>
        <source>{name} moves {old} to {land}.</source>
        <translation>{name} versetzt {old} auf {land}.</translation>
    </message>
    <message>
        <source>{name} puts {building} on {land}.</source>
        <translation>{name} setzt {building} auf {land}.</translation>
    </message>
    <message>
        <source>{name} builds nothing.</source>
        <translation>{name} baut nichts.</translation>
    </message>
    <message>
        <source>{name} sets {left} against {right}.</source>
        <translation>{name} schickt {left} gegen {right}.</translation>
    </message>
    <message>
        <source>{name} takes an action card.</source>
        <translation>{name} nimmt eine Aktionskarte.</translation>
    </message>
    <message>
        <source>{name} plays no supply cards.</source>
        <translation>{name} spielt keinen Nachschub.</translation>
    </message>
    <message>
        <source>{name} plays {cards}.</source>
        <translation>{name} spielt {cards}.</translation>
    </message>
    <message>
        <source>{name} discards nothing.</source>
        <translation>{name} wirft nichts ab.</translation>
    </message>
    <message>
        <source>{name} discards a card.</source>
        <translation>{name} wirft eine Karte ab.</translation>
    </message>
    <message>
        <source>{name} discards {count} cards.</source>
        <translation>{name} wirft {count} Karten ab.</translation>
    </message>
    <message>
        <source>{name} goes over to {house}!</source>
        <translation>{name} läuft zu Haus {house} über!</translation>
    </message>
    <message>
        <source>{name} gains {vp} VP for the conquest.</source>
        <translation>{name} erhält {vp}&#xa0;SP für die Eroberung.</translation>
    </message>
    <message>
        <source>{name} gains {vp} VP as the Traitor.</source>
        <translation>{name} erhält {vp}&#xa0;SP als Verräter.</translation>
    </message>
    <message>
        <source>{name} gains {vp} VP as the Strategist.</source>
        <translation>{name} erhält {vp}&#xa0;SP als Stratege.</translation>
    </message>
    <message>
        <source>{name} has no office.</source>
        <translation>{name} hat kein Kontor.</translation>
    </message>
    <message>
        <source>{name} gains {vp} VP from offices.</source>
        <translation>{name} erhält {vp}&#xa0;SP für Kontore.</translation>
    </message>
    <message>
        <source>{name} shows: {role}.</source>
        <translation>{name} zeigt: {role}.</translation>
    </message>
    <message>
        <source>The discards are shuffled into a new pile.</source>
        <translation>Die Ablage wird zum neuen Stapel gemischt.</translation>
    </message>
    <message>
        <source>Conquests</source>
        <translation>Eroberungen</translation>
    </message>
    <message>
        <source>Offices × cards</source>
        <translation>Kontore × Karten</translation>
    </message>
    <message>
        <source>{house} holds the whole ring.</source>
        <translation>Haus {house} hält den ganzen Ring.</translation>
    </message>
    <message>
        <source>Round {round} of {rounds}</source>
        <translation>Runde {round} von {rounds}</translation>
    </message>
    <message>
        <source>{names} share the win.</source>
        <translation>{names} teilen sich den Sieg.</translation>
    </message>
    <message>
        <source>Set-up</source>
        <translation>Aufbau</translation>
    </message>
    <message>
        <source>{name} wins.</source>
        <translation>{name} gewinnt.</translation>
    </message>
    <message>
        <source>Bot</source>
        <translation>Bot</translation>
    </message>
    <message>
        <source>Type the address that the host gave you.</source>
        <translation>Gib die Adresse ein, die dir der Gastgeber genannt hat.</translation>
    </message>
    <message>
        <source>An address may have at most {limit} characters.</source>
        <translation>Eine Adresse darf höchstens {limit} Zeichen haben.</translation>
    </message>
    <message>
        <source>“{scheme}://” does not lead to a Turncoat server. Try the address without it.</source>
        <translation>„{scheme}://“ führt zu keinem Turncoat-Server. Versuch es ohne diesen Teil.</translation>
    </message>
    <message>
        <source>“{host}” is neither a host name nor an IP address.</source>
        <translation>„{host}“ ist weder ein Rechnername noch eine IP-Adresse.</translation>
    </message>
    <message>
        <source>“{port}” is not a port. A port is a number from 1 to 65535.</source>
        <translation>„{port}“ ist kein Port. Ein Port ist eine Zahl von 1 bis 65535.</translation>
    </message>
    <message>
        <source>“{table}” is not the code of a table.</source>
        <translation>„{table}“ ist kein Tischcode.</translation>
    </message>
    <message>
        <source>The end of this address could be its port. Type “{with_port}” if it is, and “{without_port}” if it is not.</source>
        <translation>Das Ende dieser Adresse könnte der Port sein. Wenn ja, gib „{with_port}“ ein, sonst „{without_port}“.</translation>
    </message>
    <message>
        <source>There is no command “/{command}”. Type /help for the list.</source>
        <translation>Den Befehl „/{command}“ gibt es nicht. /help zeigt die Liste.</translation>
    </message>
    <message>
        <source>That command is used like this: {usage}</source>
        <translation>Dieser Befehl geht so: {usage}</translation>
    </message>
    <message>
        <source>Nobody here is called “{name}”.</source>
        <translation>Hier heißt niemand „{name}“.</translation>
    </message>
    <message>
        <source>Seats count from 1 to {last}.</source>
        <translation>Die Plätze zählen von 1 bis {last}.</translation>
    </message>
    <message>
        <source>No seat is open.</source>
        <translation>Es ist kein Platz frei.</translation>
    </message>
    <message>
        <source>There is no bot at the table.</source>
        <translation>Am Tisch sitzt kein Bot.</translation>
    </message>
    <message>
        <source>{file}: a components file may have at most {limit} bytes.</source>
        <translation>{file}: Eine Materialdatei darf höchstens {limit} Bytes groß sein.</translation>
    </message>
    <message>
        <source>{file}: this is not UTF-8 text. Save it again with the encoding UTF-8.</source>
        <translation>{file}: Das ist kein UTF-8-Text. Speichere die Datei mit der Kodierung UTF-8.</translation>
    </message>
    <message>
        <source>{file}: this is not valid TOML: {detail}.</source>
        <translation>{file}: Das ist kein gültiges TOML: {detail}.</translation>
    </message>
    <message>
        <source>{file}: game: must be “{game}” for this table.</source>
        <translation>{file}: game: Muss für diesen Tisch „{game}“ sein.</translation>
    </message>
    <message>
        <source>{file}: {key}: there is no such key.</source>
        <translation>{file}: {key}: Diesen Schlüssel gibt es nicht.</translation>
    </message>
    <message>
        <source>{file}: {key}: this key is missing.</source>
        <translation>{file}: {key}: Dieser Schlüssel fehlt.</translation>
    </message>
    <message>
        <source>{file}: {key}: must be a whole number from {least} to {most}.</source>
        <translation>{file}: {key}: Muss eine ganze Zahl von {least} bis {most} sein.</translation>
    </message>
    <message>
        <source>{file}: {key}: must be a list of {least} to {most} entries.</source>
        <translation>{file}: {key}: Muss eine Liste mit {least} bis {most} Einträgen sein.</translation>
    </message>
    <message>
        <source>{file}: {key}: must be a table of keys.</source>
        <translation>{file}: {key}: Muss eine Tabelle mit Schlüsseln sein.</translation>
    </message>
    <message>
        <source>{file}: {key}: a game needs at least {needed} cards, not {have}.</source>
        <translation>{file}: {key}: Eine Partie braucht mindestens {needed} Karten, nicht {have}.</translation>
    </message>
    <message>
        <source>{file}: {key}: the supply has too few cards of {card} for four hands.</source>
        <translation>{file}: {key}: Der Nachschub hat zu wenige Karten mit dem Wert {card} für vier Hände.</translation>
    </message>
    <message>
        <source>That board is not among those that can be elected now.</source>
        <translation>Dieses Mitglied steht jetzt nicht zur Wahl.</translation>
    </message>
    <message>
        <source>Exactly three cards must be selected.</source>
        <translation>Es müssen genau drei Karten gewählt werden.</translation>
    </message>
    <message>
        <source>Only cards that are still in one&apos;s deck can be selected.</source>
        <translation>Wählbar sind nur Karten, die noch im eigenen Vorrat sind.</translation>
    </message>
    <message>
        <source>Only a player with most VP can lead.</source>
        <translation>Beginnen kann nur, wer die meisten SP hat.</translation>
    </message>
    <message>
        <source>Only a card that was selected, and is not yet played, can be played.</source>
        <translation>Spielbar ist nur eine gewählte Karte, die noch nicht gespielt wurde.</translation>
    </message>
    <message>
        <source>No member of the court is worth that many VP.</source>
        <translation>Kein Ratsmitglied ist so viele SP wert.</translation>
    </message>
    <message>
        <source>That member has no such relationship line.</source>
        <translation>Diese Beziehungsreihe hat das Mitglied nicht.</translation>
    </message>
    <message>
        <source>That relationship line is held already.</source>
        <translation>Diese Beziehungsreihe ist schon belegt.</translation>
    </message>
    <message>
        <source>An hourglass needs a relationship that is held.</source>
        <translation>Eine Sanduhr braucht eine bestehende Beziehung.</translation>
    </message>
    <message>
        <source>That member has no open favor space.</source>
        <translation>Dieses Mitglied hat kein freies Gefallenfeld.</translation>
    </message>
    <message>
        <source>Only a card with no legal target can be discarded.</source>
        <translation>Nur eine Karte ohne gültiges Ziel kann abgeworfen werden.</translation>
    </message>
    <message>
        <source>A card must be played before Done.</source>
        <translation>Vor „Fertig“ muss eine Karte gespielt werden.</translation>
    </message>
    <message>
        <source>You have left the table.</source>
        <translation>Du hast den Tisch verlassen.</translation>
    </message>
    <message>
        <source>The table&apos;s owner has removed you.</source>
        <translation>Die Tischleitung hat dich entfernt.</translation>
    </message>
    <message>
        <source>The table has been deleted.</source>
        <translation>Der Tisch wurde gelöscht.</translation>
    </message>
    <message>
        <source>The server had an error at this table. The game is kept up to its last step.</source>
        <translation>Der Server hatte an diesem Tisch einen Fehler. Die Partie ist bis zum letzten Zug erhalten.</translation>
    </message>
    <message>
        <source>This computer is not on a network.</source>
        <translation>Dieser Computer ist in keinem Netzwerk.</translation>
    </message>
    <message>
        <source>This computer has no working network address {interface}.</source>
        <translation>Dieser Computer hat keine funktionierende Netzwerkadresse {interface}.</translation>
    </message>
    <message>
        <source>Another program holds UDP port {port}, so games cannot find each other by themselves. Joining by address still works.</source>
        <translation>Ein anderes Programm belegt UDP-Port {port}, daher werden Tische nicht von selbst gefunden. Beitreten per Adresse geht trotzdem.</translation>
    </message>
    <message>
        <source>Games cannot find each other by themselves here ({detail}). Joining by address still works.</source>
        <translation>Tische werden hier nicht von selbst gefunden ({detail}). Beitreten per Adresse geht trotzdem.</translation>
    </message>
    <message>
        <source>“{name}” is announced, but does not answer. A firewall may block its TCP port {port}.</source>
        <translation>„{name}“ ist im Netzwerk sichtbar, antwortet aber nicht. Vielleicht sperrt eine Firewall TCP-Port {port}.</translation>
    </message>
    <message>
        <source>“{name}” runs another version of Turncoat. Update the older one.</source>
        <translation>„{name}“ nutzt eine andere Version von Turncoat. Aktualisiere die ältere.</translation>
    </message>
    <message>
        <source>The server speaks version {server} of the protocol and this program version {client}. Update the older one.</source>
        <translation>Der Server spricht Version {server} des Protokolls, dieses Programm Version {client}. Aktualisiere die ältere.</translation>
    </message>
    <message>
        <source>The server&apos;s password is missing or wrong.</source>
        <translation>Das Passwort des Servers fehlt oder ist falsch.</translation>
    </message>
    <message>
        <source>You have connected again from another window or device.</source>
        <translation>Du hast dich aus einem anderen Fenster oder von einem anderen Gerät neu verbunden.</translation>
    </message>
    <message>
        <source>The host has closed the game.</source>
        <translation>Der Gastgeber hat die Partie geschlossen.</translation>
    </message>
    <message>
        <source>The server has stopped.</source>
        <translation>Der Server wurde beendet.</translation>
    </message>
    <message>
        <source>The first message must be a “hello” or a “peek”.</source>
        <translation>Die erste Nachricht muss „hello“ oder „peek“ sein.</translation>
    </message>
    <message>
        <source>A client must say hello within {seconds} seconds.</source>
        <translation>Ein Client muss sich innerhalb von {seconds} Sekunden melden.</translation>
    </message>
    <message>
        <source>Nothing has come from this client for {seconds} seconds.</source>
        <translation>Von diesem Client kam seit {seconds} Sekunden nichts.</translation>
    </message>
    <message>
        <source>A client may send at most {limit} messages a second.</source>
        <translation>Ein Client darf höchstens {limit} Nachrichten pro Sekunde senden.</translation>
    </message>
    <message>
        <source>One address may ask for at most {limit} tables or games a second.</source>
        <translation>Eine Adresse darf höchstens {limit} Tische oder Partien pro Sekunde abfragen.</translation>
    </message>
    <message>
        <source>A client may send at most {limit} bytes a second.</source>
        <translation>Ein Client darf höchstens {limit} Bytes pro Sekunde senden.</translation>
    </message>
    <message>
        <source>The server is full: it takes at most {limit} connections.</source>
        <translation>Der Server ist voll: Er nimmt höchstens {limit} Verbindungen an.</translation>
    </message>
    <message>
        <source>The server takes at most {limit} connections from one address.</source>
        <translation>Der Server nimmt von einer Adresse höchstens {limit} Verbindungen an.</translation>
    </message>
    <message>
        <source>{file}: there is no such file.</source>
        <translation>{file}: Diese Datei gibt es nicht.</translation>
    </message>
    <message>
        <source>{file}: this is a folder, not a file.</source>
        <translation>{file}: Das ist ein Ordner, keine Datei.</translation>
    </message>
    <message>
        <source>{file}: there is no permission to read this file.</source>
        <translation>{file}: Zum Lesen dieser Datei fehlt die Berechtigung.</translation>
    </message>
    <message>
        <source>{file}: this file cannot be read ({detail}).</source>
        <translation>{file}: Diese Datei lässt sich nicht lesen ({detail}).</translation>
    </message>
    <message>
        <source>{file}: this file cannot be saved, because the disk is full.</source>
        <translation>{file}: Diese Datei lässt sich nicht speichern, weil der Datenträger voll ist.</translation>
    </message>
    <message>
        <source>{file}: this file cannot be saved, because it or its folder is read-only.</source>
        <translation>{file}: Diese Datei lässt sich nicht speichern, weil sie oder ihr Ordner schreibgeschützt ist.</translation>
    </message>
    <message>
        <source>{file}: this file cannot be saved ({detail}).</source>
        <translation>{file}: Diese Datei lässt sich nicht speichern ({detail}).</translation>
    </message>
    <message>
        <source>A message may have at most {limit} bytes.</source>
        <translation>Eine Nachricht darf höchstens {limit} Bytes groß sein.</translation>
    </message>
    <message>
        <source>A message may be nested at most {limit} levels deep.</source>
        <translation>Eine Nachricht darf höchstens {limit} Ebenen tief verschachtelt sein.</translation>
    </message>
    <message>
        <source>A message must be one JSON object on one line, in UTF-8.</source>
        <translation>Eine Nachricht muss ein JSON-Objekt in einer Zeile sein, in UTF-8.</translation>
    </message>
    <message>
        <source>There is no message of the type “{type}”.</source>
        <translation>Nachrichten vom Typ „{type}“ gibt es nicht.</translation>
    </message>
    <message>
        <source>The message is malformed: {detail}.</source>
        <translation>Die Nachricht ist fehlerhaft: {detail}.</translation>
    </message>
    <message>
        <source>The list of known servers was damaged. The file has been kept as {file}.</source>
        <translation>Die Liste der bekannten Server war beschädigt. Die Datei wurde als {file} aufbewahrt.</translation>
    </message>
    <message>
        <source>{file} is from a newer Turncoat, so servers are not being remembered.</source>
        <translation>{file} stammt aus einem neueren Turncoat, daher werden Server nicht gespeichert.</translation>
    </message>
    <message>
        <source>The host has opened another table, so yours is closed for now.</source>
        <translation>Der Gastgeber hat einen anderen Tisch eröffnet, deiner ist vorerst geschlossen.</translation>
    </message>
    <message>
        <source>{file} is a game from a newer Turncoat, and is not listed.</source>
        <translation>{file} ist eine Partie aus einem neueren Turncoat und wird nicht aufgeführt.</translation>
    </message>
    <message>
        <source>{file}: this file cannot be deleted ({detail}).</source>
        <translation>{file}: Diese Datei lässt sich nicht löschen ({detail}).</translation>
    </message>
    <message>
        <source>No computer called “{host}” can be found. Check the spelling, and your network.</source>
        <translation>Ein Computer namens „{host}“ ist nicht zu finden. Prüfe die Schreibweise und dein Netzwerk.</translation>
    </message>
    <message>
        <source>This computer has no way to reach {address}. Check that it is on a network.</source>
        <translation>Dieser Computer kann {address} nicht erreichen. Prüfe, ob er in einem Netzwerk ist.</translation>
    </message>
    <message>
        <source>Nothing is listening at {address}: no server has been started there. Ask the host to start the game, and check the port.</source>
        <translation>Unter {address} läuft kein Server. Bitte den Gastgeber, den Tisch zu eröffnen, und prüfe den Port.</translation>
    </message>
    <message>
        <source>There is no answer from {address}. The computer may be off, or a firewall may block TCP port {port}.</source>
        <translation>{address} antwortet nicht. Vielleicht ist der Computer aus, oder eine Firewall sperrt TCP-Port {port}.</translation>
    </message>
    <message>
        <source>{address} closed the connection without a word. It may be full, or not a Turncoat server. Check the port, and try again.</source>
        <translation>{address} hat die Verbindung wortlos beendet. Der Server ist vielleicht voll oder kein Turncoat-Server. Prüfe den Port und versuch es noch einmal.</translation>
    </message>
    <message>
        <source>What answers at {address} is not a Turncoat server. Check the address and port.</source>
        <translation>Unter {address} antwortet kein Turncoat-Server. Prüfe Adresse und Port.</translation>
    </message>
    <message>
        <source>The server at {address} is not the one that has this game.</source>
        <translation>Der Server unter {address} ist nicht der, auf dem diese Partie liegt.</translation>
    </message>
    <message>
        <source>The server of this game cannot be found. Ask the host for its address.</source>
        <translation>Der Server dieser Partie ist nicht zu finden. Frag den Gastgeber nach der Adresse.</translation>
    </message>
    <message>
        <source>{address} is not this computer, so the connection must be encrypted.</source>
        <translation>{address} ist nicht dieser Computer, die Verbindung muss also verschlüsselt sein.</translation>
    </message>
    <message>
        <source>The server at {address} shows another certificate than last time. Its host may have replaced it, or someone may be posing as the host. Ask before you trust it.</source>
        <translation>Der Server unter {address} zeigt ein anderes Zertifikat als beim letzten Mal. Vielleicht hat der Gastgeber es ersetzt, oder jemand gibt sich für ihn aus. Frag nach, bevor du ihm vertraust.</translation>
    </message>
    <message>
        <source>Another server than last time answers at {address}. Its host may have set it up anew, or someone may be posing as the host. Ask before you trust it.</source>
        <translation>Unter {address} antwortet ein anderer Server als beim letzten Mal. Vielleicht hat der Gastgeber ihn neu eingerichtet, oder jemand gibt sich für ihn aus. Frag nach, bevor du ihm vertraust.</translation>
    </message>
    <message>
        <source>The connection to the server was lost.</source>
        <translation>Die Verbindung zum Server ist abgerissen.</translation>
    </message>
    <message>
        <source>Nothing has come from the server for {seconds} seconds.</source>
        <translation>Vom Server kam seit {seconds} Sekunden nichts.</translation>
    </message>
    <message>
        <source>The server has stopped reading.</source>
        <translation>Der Server nimmt nichts mehr an.</translation>
    </message>
    <message>
        <source>The connection was lost, so that was not done. Try again when it is back.</source>
        <translation>Die Verbindung ist abgerissen, daher wurde das nicht ausgeführt. Versuch es noch einmal, wenn sie wieder steht.</translation>
    </message>
    <message>
        <source>The server sent something that makes no sense ({detail}).</source>
        <translation>Der Server hat etwas Unverständliches gesendet ({detail}).</translation>
    </message>
    <message>
        <source>The server sent a message of more than {limit} bytes.</source>
        <translation>Der Server hat eine Nachricht mit mehr als {limit} Bytes gesendet.</translation>
    </message>
    <message>
        <source>The server sent more than {limit} messages in a second.</source>
        <translation>Der Server hat mehr als {limit} Nachrichten in einer Sekunde gesendet.</translation>
    </message>
    <message>
        <source>The server says: {text}</source>
        <translation>Der Server meldet: {text}</translation>
    </message>
    <message>
        <source>{name} has come in.</source>
        <translation>{name} ist da.</translation>
    </message>
    <message>
        <source>{name} has left.</source>
        <translation>{name} ist gegangen.</translation>
    </message>
    <message>
        <source>{name} has lost the connection.</source>
        <translation>{name} hat die Verbindung verloren.</translation>
    </message>
    <message>
        <source>{name} is back.</source>
        <translation>{name} ist zurück.</translation>
    </message>
    <message>
        <source>{name} takes a seat.</source>
        <translation>{name} nimmt Platz.</translation>
    </message>
    <message>
        <source>{name} gives up the seat.</source>
        <translation>{name} steht auf.</translation>
    </message>
    <message>
        <source>{name} gives up the seat, and {bot} plays on.</source>
        <translation>{name} steht auf, und {bot} spielt weiter.</translation>
    </message>
    <message>
        <source>{name} has been removed from the table.</source>
        <translation>{name} wurde vom Tisch entfernt.</translation>
    </message>
    <message>
        <source>{name} may come in again.</source>
        <translation>{name} darf wieder hereinkommen.</translation>
    </message>
    <message>
        <source>{name} may come in again, and has the seat back.</source>
        <translation>{name} darf wieder hereinkommen und hat den Platz zurück.</translation>
    </message>
    <message>
        <source>{former} is now called {name}.</source>
        <translation>{former} heißt jetzt {name}.</translation>
    </message>
    <message>
        <source>{name} is ready for another game.</source>
        <translation>{name} ist bereit für eine weitere Partie.</translation>
    </message>
    <message>
        <source>{name} now owns the table.</source>
        <translation>{name} leitet jetzt den Tisch.</translation>
    </message>
    <message>
        <source>A bot plays for {name} for now.</source>
        <translation>Für {name} spielt vorerst ein Bot.</translation>
    </message>
    <message>
        <source>{name} takes over from {bot}.</source>
        <translation>{name} übernimmt für {bot}.</translation>
    </message>
    <message>
        <source>{name} has seen the cards that {bot} now plays.</source>
        <translation>{name} hat die Karten gesehen, mit denen jetzt {bot} spielt.</translation>
    </message>
    <message>
        <source>{name} may not take over from {bot}.</source>
        <translation>{name} darf nicht für {bot} übernehmen.</translation>
    </message>
    <message>
        <source>The host has closed the table to its guests.</source>
        <translation>Der Gastgeber hat den Tisch für Gäste geschlossen.</translation>
    </message>
    <message>
        <source>{name} starts the game.</source>
        <translation>{name} startet die Partie.</translation>
    </message>
    <message>
        <source>{name} resets the table.</source>
        <translation>{name} setzt den Tisch zurück.</translation>
    </message>
    <message>
        <source>{name} sets up the next game.</source>
        <translation>{name} bereitet die nächste Partie vor.</translation>
    </message>
    <message>
        <source>{name} pauses the game.</source>
        <translation>{name} hält die Partie an.</translation>
    </message>
    <message>
        <source>{name} lets the game go on.</source>
        <translation>{name} setzt die Partie fort.</translation>
    </message>
    <message>
        <source>{name} takes a step back.</source>
        <translation>{name} nimmt einen Zug zurück.</translation>
    </message>
    <message>
        <source>The game cannot be saved just now. It goes on as soon as it can.</source>
        <translation>Die Partie lässt sich gerade nicht speichern. Sie geht weiter, sobald das wieder möglich ist.</translation>
    </message>
    <message>
        <source>A record may have at most {limit} bytes.</source>
        <translation>Eine Partiedatei darf höchstens {limit} Bytes groß sein.</translation>
    </message>
    <message>
        <source>{name}’s bribe would fall off.</source>
        <translation>Die Bestechung von {name} fiele heraus.</translation>
    </message>
    <message>
        <source>{name}’s relationship would lapse.</source>
        <translation>Die Beziehung von {name} würde enden.</translation>
    </message>
    <message>
        <source>The High Court of Minsterpool was first a Shockwave game for several players, at betlikeduncan.com. Turncoat has no tie to it and uses none of its art or text. Values and rulings marked ◆ are Turncoat’s own; a components file can replace the values.</source>
        <translation>The High Court of Minsterpool war ursprünglich ein Shockwave-Spiel für mehrere Personen auf betlikeduncan.com. Turncoat steht in keiner Verbindung dazu und nutzt weder dessen Grafik noch dessen Texte. Mit ◆ markierte Werte und Regeln stammen von Turncoat; eine Materialdatei kann die Werte ersetzen.</translation>
    </message>
    <message>
        <source>{name}’s relationship {with_member} lapses.</source>
        <translation>Die Beziehung von {name} {with_member} endet.</translation>
    </message>
    <message>
        <source>{name} bribes {member}, and {other}’s bribe falls off.</source>
        <translation>{name} besticht {member}, und die Bestechung von {other} fällt heraus.</translation>
    </message>
    <message>
        <source>Turn the farm into an office</source>
        <translation>Mache den Gutshof zum Kontor</translation>
    </message>
    <message>
        <source>You are with {house}. A farm on your house’s land brings a card each round.</source>
        <translation>Du gehörst zu Haus {house}. Ein Gutshof auf dessen Land bringt jede Runde eine Karte.</translation>
    </message>
    <message>
        <source>Turn the office into a farm</source>
        <translation>Mache das Kontor zum Gutshof</translation>
    </message>
    <message>
        <source>Traitor is Verräter, by Marcel-André Casasola Merkle (Adlung Spiele, 1998), as BrettspielWelt plays it. Turncoat has no tie to them and uses none of their art or text. Values marked ◆ are Turncoat’s own; a components file can replace them.</source>
        <translation>Verräter stammt von Marcel-André Casasola Merkle (Adlung Spiele, 1998) und wird hier so gespielt wie in der BrettspielWelt. Turncoat steht in keiner Verbindung zu ihnen und nutzt weder ihre Grafik noch ihre Texte. Mit ◆ markierte Werte stammen von Turncoat; eine Materialdatei kann sie ersetzen.</translation>
    </message>
    <message>
        <source>The action cards turn over and the Traitor changes house. Each house adds up its territory’s strength, its players’ supply cards and its Diplomats. The weaker house loses its territory, and each player of the stronger one gains the VP printed on it: the fewer they are, the more. After a tie nothing changes hands.</source>
        <translation>Die Aktionskarten werden aufgedeckt, und der Verräter wechselt das Haus. Jedes Haus addiert die Stärke seines Gebiets, den Nachschub seiner Spieler und seine Diplomaten. Das schwächere Haus verliert sein Gebiet, und jeder Spieler des stärkeren erhält die aufgedruckten SP: je weniger Sieger, desto mehr. Bei Gleichstand wechselt kein Gebiet.</translation>
    </message>
    <message>
        <source>{name} is now the Strategist.</source>
        <translation>{name} ist jetzt Stratege.</translation>
    </message>
    <message>
        <source>A record may be nested at most {limit} levels deep.</source>
        <translation>Eine Partiedatei darf höchstens {limit} Ebenen tief verschachtelt sein.</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>Die Datei ist leer.</translation>
    </message>
    <message>
        <source>The record is cut off: it ends in the middle.</source>
        <translation>Die Partiedatei ist unvollständig: Sie bricht mittendrin ab.</translation>
    </message>
    <message>
        <source>This is not a game record: it is not JSON ({detail}).</source>
        <translation>Das ist keine Partiedatei: Es ist kein JSON ({detail}).</translation>
    </message>
    <message>
        <source>This is JSON, but not a game record: {detail}.</source>
        <translation>Das ist JSON, aber keine Partiedatei: {detail}.</translation>
    </message>
    <message>
        <source>The record has format {format}. It needs a newer version of Turncoat.</source>
        <translation>Die Partiedatei hat das Format {format}. Sie braucht eine neuere Version von Turncoat.</translation>
    </message>
    <message>
        <source>Step {index} is refused: {cause}</source>
        <translation>Schritt {index} wird abgelehnt: {cause}</translation>
    </message>
    <message>
        <source>about {number}</source>
        <translation>etwa {number}</translation>
    </message>
    <message>
        <source>The simulations show no clear cost of that in this round.</source>
        <translation>In dieser Runde kostet das laut den Simulationen nichts Erkennbares.</translation>
    </message>
    <message>
        <source>The search sees hardly a way to win, so it plays for your place.</source>
        <translation>Die Suche sieht kaum noch einen Weg zum Sieg und spielt daher um deinen Platz.</translation>
    </message>
    <message>
        <source>Your offices are then worth {own} VP instead of {other}, going by your next hand.</source>
        <translation>Deine Kontore sind dann {own} SP wert statt {other}, gemessen an deiner nächsten Hand.</translation>
    </message>
    <message>
        <source>A real game lasts 8 or 9 rounds. When in doubt, ask for a Hint.</source>
        <translation>Eine echte Partie dauert 8 oder 9 Runden. Hol dir im Zweifel einen Tipp.</translation>
    </message>
    <message>
        <source>Now you and {rival} are with Rose. Your city has strength 15, and Eagle’s forest only 7. What could go wrong?</source>
        <translation>Jetzt gehören du und {rival} zur Rose. Eure Stadt hat Stärke 15, der Wald des Adlers nur 7. Was soll da schiefgehen?</translation>
    </message>
    <message>
        <source>The last round is yours. Nothing is marked, and your rivals play as they like.
You are 2 VP behind {rival}, and alone with Rose. Hold the village, or turn again? Your office will pay for up to 3 cards that you still hold.</source>
        <translation>Die letzte Runde gehört dir. Nichts ist markiert, und die anderen spielen, wie sie wollen.
Du liegst 2 SP hinter {rival} und bist allein bei der Rose. Das Dorf halten oder noch einmal überlaufen? Dein Kontor zahlt für bis zu 3 Karten, die du am Ende noch hast.</translation>
    </message>
    <message>
        <source>The ring is laid out. {name} is the start player.</source>
        <translation>Der Ring liegt aus. {name} ist Startspieler.</translation>
    </message>
    <message>
        <source>Must still hold {cards}.</source>
        <translation>Hat sicher noch {cards}.</translation>
    </message>
    <message>
        <source>Take the {role}</source>
        <translation>Nimm „{role}“</translation>
    </message>
    <message>
        <source>Who is with which house</source>
        <translation>Wer zu welchem Haus hält</translation>
    </message>
    <message>
        <source>The action cards are turned over</source>
        <translation>Die Aktionskarten werden aufgedeckt</translation>
    </message>
    <message>
        <source>Nobody changed house</source>
        <translation>Niemand hat das Haus gewechselt</translation>
    </message>
    <message>
        <source>Last conflict: {verdict}</source>
        <translation>Letzter Konflikt: {verdict}</translation>
    </message>
    <message>
        <source>Territories: {count}</source>
        <translation>Gebiete: {count}</translation>
    </message>
    <message>
        <source>cards to draw: {count}</source>
        <translation>zu ziehende Karten: {count}</translation>
    </message>
    <message>
        <source>offices would pay {vp} VP</source>
        <translation>Kontore brächten {vp} SP</translation>
    </message>
    <message>
        <source>It is idle.</source>
        <translation>Er liegt brach.</translation>
    </message>
    <message>
        <source>The flag and the knight</source>
        <translation>Fahne und Springer</translation>
    </message>
    <message>
        <source>The flag marks the start player, who chooses and plays first. It moves on every round. The knight marks the Strategist, who picks the conflicts until someone else takes that card.</source>
        <translation>Die Fahne zeigt den Startspieler, der zuerst wählt und ausspielt. Sie wandert jede Runde weiter. Der Springer zeigt den Strategen, der die Konflikte bestimmt, bis jemand anderes diese Karte nimmt.</translation>
    </message>
    <message>
        <source>The card set aside</source>
        <translation>Die beiseitegelegte Karte</translation>
    </message>
    <message>
        <source>Each round, one of the six action cards is set aside unseen. So a card that you are not offered may be with an earlier player, or with nobody.</source>
        <translation>Jede Runde wird eine der sechs Aktionskarten ungesehen beiseitegelegt. Eine Karte, die dir fehlt, hat also jemand vor dir genommen, oder niemand.</translation>
    </message>
    <message>
        <source>After a tie no territory changes house, and the supply cards are spent all the same. Only the Traitor and the Strategist gain their VP.</source>
        <translation>Bei Gleichstand wechselt kein Gebiet das Haus, und der Nachschub ist trotzdem verbraucht. Nur Verräter und Stratege bekommen ihre SP.</translation>
    </message>
    <message>
        <source>A full hand</source>
        <translation>Eine volle Hand</translation>
    </message>
    <message>
        <source>A hand holds {limit} cards. Whoever is owed more than fit may first discard weak ones, face down, to make room.</source>
        <translation>Eine Hand fasst {limit} Karten. Wem mehr zustehen, als hineinpassen, der darf vorher schwache Karten verdeckt abwerfen.</translation>
    </message>
    <message>
        <source>The limit on draws</source>
        <translation>Die Grenze beim Ziehen</translation>
    </message>
    <message>
        <source>Nobody draws more than {limit} cards in a round. So farms add nothing to the Farmer’s cards.</source>
        <translation>Niemand zieht in einer Runde mehr als {limit} Karten. Dem Bauern bringen Gutshöfe also nichts dazu.</translation>
    </message>
    <message>
        <source>The limits on buildings</source>
        <translation>Die Grenzen beim Bauen</translation>
    </message>
    <message>
        <source>A player owns at most {buildings} buildings, and at most {offices} of them are offices. The Builder can still move one, or switch its kind.</source>
        <translation>Jeder besitzt höchstens {buildings} Gebäude, davon höchstens {offices} Kontore. Der Baumeister kann dann immer noch eines versetzen oder umbauen.</translation>
    </message>
    <message>
        <source>The game can end early</source>
        <translation>Die Partie kann früher enden</translation>
    </message>
    <message>
        <source>{house} holds most of the ring. If a house holds all {places} territories, the game ends after that round, and the offices are counted.</source>
        <translation>{house} hält den größten Teil des Rings. Hält ein Haus alle {places} Gebiete, endet die Partie nach dieser Runde, und die Kontore werden gewertet.</translation>
    </message>
    <message>
        <source>A message must arrive whole within {seconds} seconds.</source>
        <translation>Eine Nachricht muss innerhalb von {seconds} Sekunden vollständig ankommen.</translation>
    </message>
    <message>
        <source>The server is short of memory, and this connection held the most.</source>
        <translation>Dem Server wird der Speicher knapp, und diese Verbindung belegte am meisten.</translation>
    </message>
    <message>
        <source>This connection has already said hello.</source>
        <translation>Diese Verbindung hat sich schon angemeldet.</translation>
    </message>
    <message>
        <source>A connection that began with “peek” can only ping.</source>
        <translation>Eine Verbindung, die mit „peek“ begonnen hat, kann nur „ping“ senden.</translation>
    </message>
    <message>
        <source>Too many wrong passwords. Try again in {seconds} seconds.</source>
        <translation>Zu viele falsche Passwörter. Versuch es in {seconds} Sekunden noch einmal.</translation>
    </message>
    <message>
        <source>The server had an error, and has logged it.</source>
        <translation>Der Server hatte einen Fehler und hat ihn protokolliert.</translation>
    </message>
    <message>
        <source>A name needs at least one visible character.</source>
        <translation>Ein Name braucht mindestens ein sichtbares Zeichen.</translation>
    </message>
    <message>
        <source>A name may have at most {limit} characters.</source>
        <translation>Ein Name darf höchstens {limit} Zeichen haben.</translation>
    </message>
    <message>
        <source>A table&apos;s name needs at least one visible character.</source>
        <translation>Ein Tischname braucht mindestens ein sichtbares Zeichen.</translation>
    </message>
    <message>
        <source>A table&apos;s name may have at most {limit} characters.</source>
        <translation>Ein Tischname darf höchstens {limit} Zeichen haben.</translation>
    </message>
    <message>
        <source>There is nothing to say in this message.</source>
        <translation>Diese Nachricht ist leer.</translation>
    </message>
    <message>
        <source>A chat message may have at most {limit} characters.</source>
        <translation>Eine Chatnachricht darf höchstens {limit} Zeichen haben.</translation>
    </message>
    <message>
        <source>You are writing too fast. Wait a moment.</source>
        <translation>Du schreibst zu schnell. Warte einen Moment.</translation>
    </message>
    <message>
        <source>A password may have at most {limit} characters.</source>
        <translation>Ein Passwort darf höchstens {limit} Zeichen haben.</translation>
    </message>
    <message>
        <source>There is no such table on this server.</source>
        <translation>Diesen Tisch gibt es auf dem Server nicht.</translation>
    </message>
    <message>
        <source>There is no such game of yours at this table.</source>
        <translation>An diesem Tisch gibt es keine solche Partie von dir.</translation>
    </message>
    <message>
        <source>There is no such person at this table.</source>
        <translation>Diese Person ist nicht am Tisch.</translation>
    </message>
    <message>
        <source>There is no bot level called “{level}”.</source>
        <translation>Die Bot-Stufe „{level}“ gibt es nicht.</translation>
    </message>
    <message>
        <source>There is no character called “{character}”.</source>
        <translation>Es gibt keine Figur namens „{character}“.</translation>
    </message>
    <message>
        <source>Someone called {name} is already at the table.</source>
        <translation>Am Tisch ist schon jemand namens {name}.</translation>
    </message>
    <message>
        <source>This person has not asked for a seat.</source>
        <translation>Diese Person hat nicht um einen Platz gebeten.</translation>
    </message>
    <message>
        <source>The table&apos;s password is missing or wrong.</source>
        <translation>Das Passwort des Tischs fehlt oder ist falsch.</translation>
    </message>
    <message>
        <source>The table is full.</source>
        <translation>Der Tisch ist voll.</translation>
    </message>
    <message>
        <source>This table&apos;s stored game is damaged and cannot be loaded.</source>
        <translation>Die gespeicherte Partie dieses Tischs ist beschädigt und lässt sich nicht laden.</translation>
    </message>
    <message>
        <source>The server is full: it holds at most {limit} tables.</source>
        <translation>Der Server ist voll: Er fasst höchstens {limit} Tische.</translation>
    </message>
    <message>
        <source>At most {limit} tables may be made from one address. Delete one first.</source>
        <translation>Von einer Adresse aus dürfen höchstens {limit} Tische eröffnet werden. Lösche zuerst einen.</translation>
    </message>
    <message>
        <source>A table keeps at most {limit} games. Make a new table.</source>
        <translation>Ein Tisch bewahrt höchstens {limit} Partien auf. Eröffne einen neuen.</translation>
    </message>
    <message>
        <source>Guests cannot make or delete tables here.</source>
        <translation>Gäste können hier keine Tische eröffnen oder löschen.</translation>
    </message>
    <message>
        <source>The bots&apos; pace must be from {least} to {most}.</source>
        <translation>Das Tempo der Bots muss zwischen {least} und {most} liegen.</translation>
    </message>
    <message>
        <source>The turn timer must be from {least} to {most} seconds.</source>
        <translation>Die Zugzeit muss zwischen {least} und {most} Sekunden liegen.</translation>
    </message>
    <message>
        <source>Only a solo table can go on from a record.</source>
        <translation>Eine Partiedatei lässt sich nur an einem Solotisch weiterspielen.</translation>
    </message>
    <message>
        <source>The record is of another game or another number of players.</source>
        <translation>Die Partiedatei gehört zu einem anderen Spiel oder einer anderen Spielerzahl.</translation>
    </message>
    <message>
        <source>The game in this record is over, so it cannot go on.</source>
        <translation>Diese Partie ist zu Ende und lässt sich nicht weiterspielen.</translation>
    </message>
    <message>
        <source>A game with other people in it can be exported only when it is over.</source>
        <translation>Eine Partie mit anderen Leuten lässt sich erst exportieren, wenn sie zu Ende ist.</translation>
    </message>
    <message>
        <source>Enter a table first.</source>
        <translation>Geh zuerst an einen Tisch.</translation>
    </message>
    <message>
        <source>Only the table&apos;s owner can do that.</source>
        <translation>Das kann nur die Tischleitung.</translation>
    </message>
    <message>
        <source>Only someone with a seat can do that.</source>
        <translation>Das kann nur, wer einen Platz hat.</translation>
    </message>
    <message>
        <source>The game has not started yet.</source>
        <translation>Die Partie hat noch nicht begonnen.</translation>
    </message>
    <message>
        <source>The game is not over yet.</source>
        <translation>Die Partie ist noch nicht zu Ende.</translation>
    </message>
    <message>
        <source>The game has already started.</source>
        <translation>Die Partie hat schon begonnen.</translation>
    </message>
    <message>
        <source>You already have a seat.</source>
        <translation>Du hast schon einen Platz.</translation>
    </message>
    <message>
        <source>That seat is taken.</source>
        <translation>Dieser Platz ist besetzt.</translation>
    </message>
    <message>
        <source>A bot cannot be removed once the game has started.</source>
        <translation>Nach Beginn der Partie lässt sich ein Bot nicht mehr entfernen.</translation>
    </message>
    <message>
        <source>You have held another seat in this game, and know its secrets.</source>
        <translation>Du hattest in dieser Partie einen anderen Platz und kennst dessen Geheimnisse.</translation>
    </message>
    <message>
        <source>Someone else has had your seat since, and knows its secrets.</source>
        <translation>Jemand anderes hatte inzwischen deinen Platz und kennt seine Geheimnisse.</translation>
    </message>
    <message>
        <source>At most {limit} people may have had a seat in one game.</source>
        <translation>In einer Partie dürfen insgesamt höchstens {limit} Personen einen Platz gehabt haben.</translation>
    </message>
    <message>
        <source>You cannot give up your seat in a solo game.</source>
        <translation>In einer Solopartie kannst du deinen Platz nicht aufgeben.</translation>
    </message>
    <message>
        <source>Without bots, this game needs at least {fewest} people.</source>
        <translation>Ohne Bots braucht dieses Spiel mindestens {fewest} Personen.</translation>
    </message>
    <message>
        <source>{people} people are seated, so the table needs as many seats.</source>
        <translation>Es sitzen {people} Personen am Tisch, also braucht er ebenso viele Plätze.</translation>
    </message>
    <message>
        <source>That can be changed only between games.</source>
        <translation>Das lässt sich nur zwischen zwei Partien ändern.</translation>
    </message>
    <message>
        <source>You cannot remove yourself.</source>
        <translation>Du kannst dich nicht selbst entfernen.</translation>
    </message>
    <message>
        <source>That decision has already been made, or is not yours.</source>
        <translation>Diese Entscheidung ist schon gefallen oder liegt nicht bei dir.</translation>
    </message>
    <message>
        <source>The result must be confirmed first.</source>
        <translation>Zuerst muss das Ergebnis bestätigt werden.</translation>
    </message>
    <message>
        <source>Steps can be taken back only in a solo game.</source>
        <translation>Züge lassen sich nur in einer Solopartie zurücknehmen.</translation>
    </message>
    <message>
        <source>Nobody is absent from that seat.</source>
        <translation>Auf diesem Platz fehlt niemand.</translation>
    </message>
    <message>
        <source>This table waits for absent players. Its owner can change that.</source>
        <translation>Dieser Tisch wartet auf Abwesende. Die Tischleitung kann das ändern.</translation>
    </message>
    <message>
        <source>A pick must name places among the turn&apos;s legal steps.</source>
        <translation>Eine Vorauswahl muss Stellen unter den erlaubten Zügen nennen.</translation>
    </message>
    <message>
        <source>A line&apos;s id may have at most {limit} characters.</source>
        <translation>Die Kennung einer Zeile darf höchstens {limit} Zeichen haben.</translation>
    </message>
    <message>
        <source>At most {limit} tables can be asked about at a time.</source>
        <translation>Es lassen sich höchstens {limit} Tische auf einmal abfragen.</translation>
    </message>
    <message>
        <source>You have no decision to take back.</source>
        <translation>Du hast keinen Zug, den du zurücknehmen könntest.</translation>
    </message>
    <message>
        <source>The game waits, because nothing can be saved in {folder}. If that disk is full, make some room and play on.</source>
        <translation>Die Partie wartet, weil sich in {folder} nichts speichern lässt. Ist der Datenträger voll, schaffe Platz und spiele weiter.</translation>
    </message>
    <message>
        <source>There is no game called “{game}”.</source>
        <translation>Ein Spiel namens „{game}“ gibt es nicht.</translation>
    </message>
    <message>
        <source>This game is for {fewest} to {most} players, not {players}.</source>
        <translation>Dieses Spiel ist für {fewest} bis {most} Spieler, nicht für {players}.</translation>
    </message>
    <message>
        <source>There is no seat {seat}: seats count from 0 to {last}.</source>
        <translation>Platz {seat} gibt es nicht: Die Plätze zählen von 0 bis {last}.</translation>
    </message>
    <message>
        <source>That is not a step of this game: {detail}.</source>
        <translation>Das ist kein Schritt dieses Spiels: {detail}.</translation>
    </message>
    <message>
        <source>The game is over.</source>
        <translation>Die Partie ist zu Ende.</translation>
    </message>
    <message>
        <source>A “{got}” step is not possible now: the game waits for {expected}.</source>
        <translation>Ein Schritt „{got}“ ist jetzt nicht möglich: Die Partie wartet auf {expected}.</translation>
    </message>
    <message>
        <source>It is not this player&apos;s turn.</source>
        <translation>Dieser Spieler ist nicht am Zug.</translation>
    </message>
    <message>
        <source>The settings could not be read ({detail}). The file is kept as {file}.</source>
        <translation>Die Einstellungen ließen sich nicht lesen ({detail}). Die Datei wird als {file} aufbewahrt.</translation>
    </message>
    <message>
        <source>{file} is from a newer Turncoat, so settings last only until you quit.</source>
        <translation>{file} stammt aus einem neueren Turncoat, daher gelten Einstellungen nur bis zum Beenden.</translation>
    </message>
    <message>
        <source>That could not be saved, because the server&apos;s disk is full.</source>
        <translation>Das ließ sich nicht speichern, weil der Datenträger des Servers voll ist.</translation>
    </message>
    <message>
        <source>That could not be saved ({detail}).</source>
        <translation>Das ließ sich nicht speichern ({detail}).</translation>
    </message>
    <message>
        <source>The stored games were damaged. The file has been kept as {file}.</source>
        <translation>Die gespeicherten Partien waren beschädigt. Die Datei wurde als {file} aufbewahrt.</translation>
    </message>
    <message>
        <source>Games cannot be saved, because the disk of {folder} is full.</source>
        <translation>Partien lassen sich nicht speichern, weil der Datenträger von {folder} voll ist.</translation>
    </message>
    <message>
        <source>Games cannot be saved, because {folder} is read-only.</source>
        <translation>Partien lassen sich nicht speichern, weil {folder} schreibgeschützt ist.</translation>
    </message>
    <message>
        <source>Games cannot be saved, because another Turncoat is using {folder}.</source>
        <translation>Partien lassen sich nicht speichern, weil ein anderes Turncoat {folder} benutzt.</translation>
    </message>
    <message>
        <source>Games cannot be saved, because {folder} is from a newer Turncoat.</source>
        <translation>Partien lassen sich nicht speichern, weil {folder} aus einem neueren Turncoat stammt.</translation>
    </message>
    <message>
        <source>Games cannot be saved, because {folder} cannot be used ({detail}).</source>
        <translation>Partien lassen sich nicht speichern, weil {folder} nicht nutzbar ist ({detail}).</translation>
    </message>
    <message>
        <source>The ring must hold one territory of each land for each house.</source>
        <translation>Der Ring muss für jedes Haus ein Gebiet jeder Landschaft enthalten.</translation>
    </message>
    <message>
        <source>The start player must be one of the seats.</source>
        <translation>Der Startspieler muss auf einem der Plätze sitzen.</translation>
    </message>
    <message>
        <source>Places count from 0 to 11.</source>
        <translation>Die Positionen zählen von 0 bis 11.</translation>
    </message>
    <message>
        <source>A territory holds at most one building.</source>
        <translation>Auf einem Gebiet steht höchstens ein Gebäude.</translation>
    </message>
    <message>
        <source>The first building must be a farm.</source>
        <translation>Das erste Gebäude muss ein Gutshof sein.</translation>
    </message>
    <message>
        <source>A player owns at most three buildings.</source>
        <translation>Jeder besitzt höchstens drei Gebäude.</translation>
    </message>
    <message>
        <source>A player owns at most two offices.</source>
        <translation>Jeder besitzt höchstens zwei Kontore.</translation>
    </message>
    <message>
        <source>Only one&apos;s own building can be switched or moved.</source>
        <translation>Nur ein eigenes Gebäude lässt sich umbauen oder versetzen.</translation>
    </message>
    <message>
        <source>The building must change its kind or its place.</source>
        <translation>Das Gebäude muss seine Art oder seinen Ort ändern.</translation>
    </message>
    <message>
        <source>A conflict needs two neighbours of different houses.</source>
        <translation>Ein Konflikt braucht zwei Nachbarn verschiedener Häuser.</translation>
    </message>
    <message>
        <source>That action card is not on offer.</source>
        <translation>Diese Aktionskarte steht nicht zur Wahl.</translation>
    </message>
    <message>
        <source>Only cards that are in the hand can be played or discarded.</source>
        <translation>Nur Handkarten lassen sich spielen oder abwerfen.</translation>
    </message>
    <message>
        <source>No more cards may be discarded than would pass the limit of five.</source>
        <translation>Abgeworfen werden darf nur, was über das Handlimit von fünf hinausginge.</translation>
    </message>
    <message>
        <source>That player is not the one who draws now.</source>
        <translation>Dieser Spieler ist nicht mit Ziehen dran.</translation>
    </message>
    <message>
        <source>That card is not in the pile.</source>
        <translation>Diese Karte ist nicht im Stapel.</translation>
    </message>
    <message>
        <source>The process in which bots think has ended unexpectedly.</source>
        <translation>Der Prozess, in dem die Bots rechnen, wurde unerwartet beendet.</translation>
    </message>
    <message>
        <source>The process in which bots think has not answered in time.</source>
        <translation>Der Prozess, in dem die Bots rechnen, hat nicht rechtzeitig geantwortet.</translation>
    </message>
</context>
<context>
    <name>VerdictView</name>
    <message>
        <source>Better: %1</source>
        <translation>Besser: %1</translation>
    </message>
</context>
<context>
    <name>WaitingRoom</name>
    <message>
        <source>Edited components</source>
        <translation>Geändertes Material</translation>
    </message>
    <message>
        <source>Change the game…</source>
        <translation>Spiel wechseln…</translation>
    </message>
</context>
<context>
    <name>Welcome</name>
    <message>
        <source>Open seat</source>
        <translation>Freier Platz</translation>
    </message>
    <message>
        <source>Any player can start the game. Bots fill the open seats.</source>
        <translation>Wer mitspielt, kann starten. Freie Plätze bekommen Bots.</translation>
    </message>
    <message>
        <source>Scan to join</source>
        <translation>Scannen und mitspielen</translation>
    </message>
</context>
</TS>
