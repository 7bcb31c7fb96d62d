"""What both ends of a connection must agree on."""

from enum import StrEnum

VERSION = 1
DEFAULT_PORT = 1626
DEFAULT_PHONE_PORT = 1627

MAX_NAME = 24
MAX_TITLE = 80
MAX_CHAT = 500
MAX_PASSWORD = 128
SECRET_LENGTH = 24
"""The hexadecimal digits of the secret in a table's link."""
MAX_LINE_ID = 32
MAX_STATUS_TABLES = 20
MAX_SLOW_TURN_SECONDS = 7 * 24 * 3600
"""A client of the first release takes no longer time for valid."""

TALK_LINES = 200
"""How many lines of talk a table keeps."""

INVITATION_LENGTH = 10
INVITATION_ALPHABET = "23456789abcdefghjkmnpqrstuvwxyz"
"""People type an invitation's code, so it has no characters that look alike."""

PING_SECONDS = 3.0
"""A client that has sent or heard nothing for this long sends a `ping`."""

SILENCE_SECONDS = 8.0
"""Either end takes a link that is silent for this long to be dropped."""


class Feature(StrEnum):
    """What a server offers beyond the first release. Its greeting lists them."""

    PHONES = "phones"
    LINKS = "links"
    """`share`, and a table's secret in place of any password."""
    GROUP = "group"
    """`ready`, `begin`, `arrange`, `rename`, `transfer` and `reinstate`, and a room's `score`."""
    ABSENCE = "absence"
    """The option `absent`, and `substitute`. A client names it if a person can answer."""
    PICKS = "picks"
    LINE_IDS = "line-ids"
    SLOW_GAMES = "slow-games"
    """The option `slow`, and `status`."""
