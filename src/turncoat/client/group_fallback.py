"""What to ask of a server that lacks the feature `group`."""

from turncoat.problems import Problem, Reason
from turncoat.protocol import requests
from turncoat.protocol.constants import Feature
from turncoat.protocol.reports import Greeting


class FallbackFault(Reason):
    SERVER_TOO_OLD = "This server runs an older Turncoat, which cannot do that."


def with_group_fallback(request: requests.Request, greeting: Greeting) -> requests.Request:
    """The request, or the nearest one that the server knows. Raises a `Problem` if it has none."""
    if Feature.GROUP in greeting.features:
        return request
    match request:
        case requests.Ready(ready=True) | requests.Begin():
            return requests.Again()
        case requests.Reinstate(person):
            return requests.Admit(person)
        case requests.Ready() | requests.Arrange() | requests.Rename() | requests.Transfer():
            raise Problem(FallbackFault.SERVER_TOO_OLD)
    return request
