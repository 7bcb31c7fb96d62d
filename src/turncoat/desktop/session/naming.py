"""Asks people what they want to be called."""

from turncoat.desktop.language import tr, word
from turncoat.desktop.shell import Question, Shell
from turncoat.problems import Problem
from turncoat.protocol.text import clean_name


async def ask_name(shell: Shell, present: str, action: str) -> str | None:
    """A name that a server will take, or `None` if the person cancels."""
    text = tr("What should the others at the table call you?")
    while answer := await shell.ask(Question(tr("Your name"), text, (action,), name=present)):
        try:
            return clean_name(answer.text)
        except Problem as problem:
            text = word(problem)
    return None
