"""The questions that come before a request which is hard to take back."""

from turncoat.desktop.language import tr
from turncoat.desktop.rating.fair_play import FairPlay
from turncoat.desktop.shell import Question, Shell
from turncoat.desktop.table.room_data import RoomData
from turncoat.protocol import requests


async def confirmed(
    shell: Shell, request: requests.Request, room: RoomData, fair_play: FairPlay
) -> requests.Request | None:
    """What to send, or `None` if the person thinks better of it."""
    if request == requests.Start(fill=True) and room.enough_people:
        return await _how_to_start(shell)
    question = _question(request, room, fair_play)
    return request if not question or await shell.confirm(*question) else None


def _question(
    request: requests.Request, room: RoomData, fair_play: FairPlay
) -> tuple[str, str, str] | None:
    """Its title, text and button. What the server is sure to refuse needs none."""
    match request:
        case requests.Reset() if not room.reasons.reset:
            text = tr("The game on the table ends for everyone. People keep their seats.")
            if room.solo:
                text = tr("This game ends, and a new one begins.")
            text = f"{text} {fair_play.forfeit_warning()}".strip()
            return tr("Reset the table?"), text, tr("Reset")
        case requests.Stand() if room.stage == "playing" and not room.reasons.stand:
            text = tr("A bot plays on in your place, and you watch.")
            return tr("Give up your seat?"), text, tr("Leave")
        case requests.Delete():
            text = tr("The table and the game on it will be gone for everyone.")
            return tr("Delete the table?"), text, tr("Delete")
        case requests.Kick(person) if name := _other_name(room, person):
            text = tr("They stay out until you let them back in.")
            if room.stage == "playing" and any(seat.person == person for seat in room.seats):
                text = tr("A bot plays on in their place.") + " " + text
            return tr("Remove {name}?", name=name), text, tr("Remove")
        case requests.Transfer(person) if room.group.offered and (
            name := _other_name(room, person)
        ):
            text = tr("They then choose the game and the options, and can remove people.")
            return tr("Hand the table to {name}?", name=name), text, tr("Hand it on")
    return None


def _other_name(room: RoomData, person: str) -> str | None:
    """Of someone else at the table, if the viewer owns it."""
    names = {seat.person: seat.name for seat in room.seats if not seat.own}
    names |= {each.id: each.name for each in room.people if not each.own}
    return None if room.reasons.manage else names.get(person)


async def _how_to_start(shell: Shell) -> requests.Start | None:
    answer = await shell.ask(
        Question(
            tr("Start the game"),
            tr("Enough people are seated to play without bots."),
            (tr("Without bots"), tr("Fill the seats with bots")),
        )
    )
    return requests.Start(fill=answer.button == 1) if answer else None
