"""The page's own labels."""

from turncoat.presentation.i18n import Language


def page_words(tr: Language) -> dict[str, str]:
    return {
        "welcome": tr("Welcome to the table"),
        "name": tr("Your name"),
        "sit": tr("Sit down"),
        "watch": tr("Just watch"),
        "play": tr("Game"),
        "board": tr("Board"),
        "scores": tr("Scores"),
        "log": tr("Log and chat"),
        "logTab": tr("Chat"),
        "unread": tr("New messages"),
        "rules": tr("Rules"),
        "pages": tr("Pages"),
        "players": tr("Players"),
        "hand": tr("Your cards"),
        "message": tr("Message"),
        "send": tr("Send"),
        "rename": tr("Change name"),
        "sound": tr("Sound when it is your turn"),
        "cancel": tr("Cancel"),
        "yourTurn": tr("Your turn"),
        "timer": tr("Time left"),
        "offline": tr("Trying to reconnect."),
        "lost": tr("The connection was lost, so that may not have arrived."),
        "displaced": tr("This table is open in another tab."),
        "resume": tr("Play here"),
    }
