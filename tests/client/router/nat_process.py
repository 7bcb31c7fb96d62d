"""A host or a guest, for a network namespace. It prints a line of JSON for all that it sees.

nat_process.py host FOLDER LEASE_SECONDS
nat_process.py guest LINK
"""

import asyncio
import json
import sys
from pathlib import Path

from turncoat.client.address import Invitation, parse_address
from turncoat.client.client import Client
from turncoat.problems import Problem
from turncoat.protocol.requests import Create, Enter


def tell(**seen):
    print(json.dumps(seen), flush=True)


async def host(folder, lease):
    """Each line of input opens the table to the internet, or closes it."""
    from turncoat.client.router import mapping, upnp
    from turncoat.desktop.session import internet_access
    from turncoat.server.server import Server

    mapping.LEASE_SECONDS, internet_access.RENEW_SECONDS = int(lease), 0.5
    upnp.SEARCH_SECONDS = 2.0
    server = Server(Path(folder))
    table = server.open_table(Create("court", "Friday", (None, None), password="sesame"))
    local = await server.listen(None, 1626, tls=True, table=table)

    def changed():
        if address := internet.address:
            secret = server.links.secret(table)
            link = Invitation(address.host, address.port, table, (), secret, server.fingerprint)
            tell(state="open", link=link.link)
        elif not internet.asking:
            tell(state=internet.problem.code if internet.problem else "closed")

    internet = internet_access.InternetAccess(Path(folder, "internet.json"), changed)
    async with asyncio.TaskGroup() as tasks:
        while line := await asyncio.to_thread(sys.stdin.readline):
            opens = line.strip() == "open"
            tasks.create_task(internet.run(server, local, None) if opens else internet.close())
        await internet.close()


async def guest(link):
    address = parse_address(link)
    try:
        async with Client([address], "Ben") as client:
            client.send(Enter(address.table))
            async for item in client:
                tell(state=type(item).__name__)
    except Problem as problem:
        tell(state=problem.code)


if __name__ == "__main__":
    asyncio.run({"host": host, "guest": guest}[sys.argv[1]](*sys.argv[2:]))
