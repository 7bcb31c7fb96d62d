"""Takes a seat and plays one game at random: python bot.py turncoat://HOST:PORT/TABLE"""

import asyncio
import random
import sys

from turncoat.client.address import Address, parse_address
from turncoat.client.client import Client
from turncoat.client.table import Table
from turncoat.problems import Problem
from turncoat.protocol.reports import Bye, Changed, Joined, Left, Refused
from turncoat.protocol.requests import Confirm, Enter, Move, Sit


async def play(address: Address) -> tuple[int, ...]:
    async with Client([address], "Randy") as client:
        client.send(Enter(address.table or client.greeting.table or ""))
        client.send(Sit())
        table, answered = None, None
        async for item in client:
            match item:
                case Refused(request="enter" | "sit") | Left() | Bye(retry=False):
                    sys.exit(item.text)
                case Joined():
                    table, answered = Table(item), None
                case Changed():
                    answered = None  # A move may have come just as the game was paused.
            if table is None:
                continue
            table.apply(item)
            if table.view.board.finished:
                return tuple(table.view.board.scores)
            decision = table.turn.decision
            if decision and decision != answered and not table.room.paused:
                answered = decision
                if table.turn.confirming:
                    client.send(Confirm(decision))
                else:
                    client.send(Move(decision, random.choice(table.view.legal)))
    return ()


if __name__ == "__main__":
    try:
        print("Scores:", *asyncio.run(play(parse_address("".join(sys.argv[1:])))))
    except Problem as problem:
        sys.exit(str(problem))
