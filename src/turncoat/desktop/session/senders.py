"""Which of the people at this computer send a request that the screen makes for all of them."""

from collections.abc import Sequence

from turncoat.protocol import requests
from turncoat.protocol.constants import Feature
from turncoat.protocol.parts import Room
from turncoat.protocol.reports import Greeting

_OF_THE_OWNER = (
    *(requests.Reset, requests.Bot, requests.Configure, requests.Pause, requests.Delete),
    *(requests.Kick, requests.Admit, requests.Answer, requests.Reinstate),
    *(requests.Begin, requests.Arrange, requests.Transfer, requests.Invite),
)
_OF_ANY_PLAYER = (requests.Start, requests.Again, requests.Substitute)


def senders(
    request: requests.Request, room: Room, people: Sequence[str], greeting: Greeting
) -> Sequence[str]:
    """The first of the `people` is the app's own, who sends whatever needs nobody else."""
    seated = [person for person in people if any(seat.person == person for seat in room.seats)]
    if isinstance(request, requests.Exit):
        return people[::-1]
    if isinstance(request, _OF_THE_OWNER) and room.owner and room.owner in people:
        return [room.owner]
    if isinstance(request, requests.Ready) and seated:
        # Without the feature it is sent as `again`, of which the first starts the game.
        return seated if Feature.GROUP in greeting.features else seated[:1]
    if isinstance(request, _OF_ANY_PLAYER) and seated:
        return seated[:1]
    return people[:1]
