"""Tells people that a table's owner has removed them, and waits for that to be undone."""

import asyncio

from turncoat.client.client import Item
from turncoat.desktop.language import tr, word
from turncoat.desktop.session.connection import Connection
from turncoat.desktop.shell import Question, Shell
from turncoat.problems import Problem
from turncoat.protocol.reports import Reinstated

UNDO_SECONDS = 60
"""For how long an owner is offered to undo a removal, and the removed person's app listens."""


async def comes_back(shell: Shell, connection: Connection, table: str, why: Problem) -> bool:
    """Whether the removal was undone. Someone who has closed the message is asked first."""
    undone: asyncio.Future[None] = asyncio.get_running_loop().create_future()

    def listen(item: Item) -> None:
        if item == Reinstated(table) and not undone.done():
            undone.set_result(None)

    connection.received.connect(listen)
    told = shell.spawn(shell.inform(tr("You have left the table"), word(why)))
    try:
        await asyncio.wait([undone], timeout=UNDO_SECONDS)
    finally:
        connection.received.disconnect(listen)
    if not undone.done():
        return False
    if told.cancel():
        return True
    text = tr("The table's owner has taken back your removal.")
    question = Question(tr("You may come back"), text, (tr("Back to the table"),))
    return await shell.ask(question) is not None
