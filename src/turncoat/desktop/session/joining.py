"""Connects to someone else's server and enters a table, asking about passwords and certificates."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from textwrap import wrap
from typing import TypeVar

from turncoat.client.address import Address
from turncoat.client.client import Client
from turncoat.client.errors import CertificateChanged, LinkFault
from turncoat.client.keyring import Keyring
from turncoat.desktop.language import tr, word
from turncoat.desktop.session.connection import Connection
from turncoat.desktop.shell import Question, Shell
from turncoat.problems import Problem, Reason
from turncoat.protocol.reasons import Farewell, Refusal
from turncoat.protocol.reports import Joined
from turncoat.protocol.requests import Create, Enter, Sit

T = TypeVar("T")

_RETRY_SECONDS = 0.5


class Declined(Exception):
    """The person has said no to a question on the way."""


async def connect_to(
    shell: Shell,
    keyring: Keyring,
    name: str,
    addresses: Sequence[Address],
    server: str | None,
    locate: Callable[[str], Sequence[Address]],
    table: str | None,
) -> Client:
    async def connect(password: str | None) -> Client:
        client = Client(
            addresses,
            name,
            keyring=keyring,
            password=password,
            server=server,
            locate=locate,
            table=table,
            can_answer=True,
        )
        try:
            await client.connect()
        except CertificateChanged as change:
            grouped = " ".join(wrap(change.fingerprint, 8))
            text = word(change) + "\n\n" + tr("Its fingerprint: {hash}", hash=f"\n{grouped}")
            if not await shell.confirm(tr("Trust this server?"), text, tr("Trust it")):
                raise Declined from None
            keyring.trust(change.server, change.fingerprint)
            await client.connect()
        return client

    prompt = tr("This server asks for a password.")
    return await _with_password(shell, connect, Farewell.SERVER_PASSWORD, prompt)


async def retry_until_up(shell: Shell, attempt: Callable[[], Awaitable[T]]) -> T:
    """Try until the server is there. It may be starting too, or yet to be found at a new port."""
    while True:
        try:
            return await attempt()
        except Problem as problem:
            if not isinstance(problem.reason, LinkFault):
                raise
            shell.set_busy(tr("Waiting for the host…"), word(problem))
        await asyncio.sleep(_RETRY_SECONDS)


async def enter(shell: Shell, connection: Connection, table: str) -> Joined:
    async def request(password: str | None) -> Joined:
        return await connection.call(Enter(table, password), Joined)

    return await with_table_password(shell, request)


async def sit_down(connection: Connection, opening: Create | Enter, seat: int) -> Joined:
    await connection.call(opening, Joined)
    return await connection.call(Sit(seat), Joined)


async def with_table_password(shell: Shell, attempt: Callable[[str | None], Awaitable[T]]) -> T:
    prompt = tr("This table asks for a password.")
    return await _with_password(shell, attempt, Refusal.TABLE_PASSWORD, prompt)


async def _with_password(
    shell: Shell, attempt: Callable[[str | None], Awaitable[T]], wrong: Reason, prompt: str
) -> T:
    password = None
    while True:
        try:
            return await attempt(password)
        except Problem as problem:
            if problem.reason is not wrong:
                raise
        text = prompt if password is None else tr("That password is wrong. Ask the host for it.")
        answer = await shell.ask(Question(tr("Password"), text, (tr("Join"),), password=True))
        if not answer:
            raise Declined
        password = answer.text
