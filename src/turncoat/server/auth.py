"""Ids, tokens and passwords. Neither a token nor a password is ever stored as it is."""

import hashlib
import hmac
import secrets
import unicodedata

from turncoat.problems import Problem, Reason
from turncoat.protocol.constants import INVITATION_ALPHABET, INVITATION_LENGTH
from turncoat.protocol.identity import TOKEN_LENGTH, person_of
from turncoat.protocol.reasons import Refusal
from turncoat.server.limits import ByAddress, GuessLimit

_ROUNDS = 2000  # About a millisecond, for which the event loop waits.


def new_id() -> str:
    return secrets.token_hex(8)


def new_invitation() -> str:
    return "".join(secrets.choice(INVITATION_ALPHABET) for _ in range(INVITATION_LENGTH))


def is_secret(guess: str | None, secret: str | None) -> bool:
    """Compares in a time that does not tell how much of the guess is right."""
    return bool(guess and secret and guess.isascii() and hmac.compare_digest(guess, secret))


def identify(token: str | None) -> tuple[str, str]:
    """A person's id and token: this token if it can be one, or else a new one."""
    if token is None or len(token) != TOKEN_LENGTH:
        token = secrets.token_hex(TOKEN_LENGTH // 2)
    return person_of(token), token


def hash_password(password: str, salt: str | None = None) -> str:
    salt = salt or new_id()
    typed = unicodedata.normalize("NFC", password.strip()).encode()
    return f"{salt}:{hashlib.pbkdf2_hmac('sha256', typed, salt.encode(), _ROUNDS).hex()}"


class PasswordChecker:
    """Checks passwords, and slows an address that keeps getting them wrong."""

    def __init__(self) -> None:
        self._guesses = ByAddress(GuessLimit)

    def check(self, address: str, guess: str | None, hashed: str | None, wrong: Reason) -> None:
        if hashed is None:
            return
        if not guess:
            raise Problem(wrong)
        guesses = self._guesses[address]
        guesses.check(Refusal.TOO_MANY_GUESSES)
        if not hmac.compare_digest(hash_password(guess, hashed.partition(":")[0]), hashed):
            guesses.spend()
            raise Problem(wrong)
