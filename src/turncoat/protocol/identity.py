"""Tokens, and the public ids that follow from them."""

import hashlib
import hmac

TOKEN_LENGTH = 48


def person_of(token: str) -> str:
    """The id is the token's hash, so a server needs no list of the people whom it has met."""
    return hashlib.sha256(token.encode()).hexdigest()[:24]


def derived_token(token: str, number: int) -> str:
    """The token of a further person, which whoever holds the first can always work out again."""
    return hmac.new(token.encode(), b"person %d" % number, "sha256").hexdigest()[:TOKEN_LENGTH]
