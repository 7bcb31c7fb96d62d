"""Where that loop differs from the others. The harness fails a test on any logged error."""

import asyncio
import gc
import socket
import struct
import sys
import weakref

import pytest

from tests.server.harness import eventually
from turncoat.client.address import Address
from turncoat.client.net.connect import connect_first
from turncoat.problems import Problem
from turncoat.protocol import reports, requests
from turncoat.protocol.framing import encode


def reset(sock):
    at_once = struct.pack("HH" if sys.platform == "win32" else "ii", 1, 0)
    sock.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, at_once)
    sock.close()


async def test_connections_that_are_reset_while_being_accepted_leave_the_port_open(harness):
    await harness.start()
    for _ in range(5):
        reset(socket.create_connection(("127.0.0.1", harness.listener.port)))
    assert (await harness.person()).person
    gc.collect()  # A task's failure is logged when the task is freed.


async def test_a_clients_reset_only_ends_its_connection(harness):
    await harness.start()
    sock = socket.create_connection(("127.0.0.1", harness.listener.port))
    await eventually(lambda: harness.sessions)
    (session,) = harness.sessions
    accepted = session._transport._socket.get_extra_info("socket")
    reset(sock)
    await eventually(lambda: not harness.sessions)
    assert accepted.fileno() == -1


async def test_a_servers_reset_only_ends_its_link(errors):
    with socket.create_server(("127.0.0.1", 0)) as server:
        connecting = asyncio.create_task(connect_first([Address(*server.getsockname())], tls=False))
        sock, _ = await asyncio.to_thread(server.accept)
    sock.sendall(encode(reports.Greeting(1, "id", "Ada", False, None)))
    link = await connecting
    reset(sock)
    with pytest.raises(Problem):
        await link.receive()
    await link.close()
    assert errors() == []


async def test_a_client_that_reads_is_not_dropped_for_what_is_written_in_one_tick(harness):
    await harness.start(unread_bytes=1000)
    ada = await harness.person()
    (session,) = harness.sessions
    for _ in range(200):
        session.write(encode(reports.Pong()))
    for _ in range(200):
        await ada.expect(reports.Pong)
    await ada.ask(requests.Browse(), reports.Lobby)


async def test_a_closed_connection_is_freed_without_the_collector(harness):
    ada = await harness.person()
    left = weakref.WeakSet(session._transport for session in harness.sessions)
    assert len(left) == 1
    gc.disable()
    try:
        await harness.drop(ada)
        await eventually(lambda: not left)
    finally:
        gc.enable()


async def test_other_errors_are_still_logged(harness, errors):
    await harness.start()
    asyncio.get_running_loop().call_soon(int, "nonsense")
    await eventually(errors)
    assert "nonsense" in errors()[0]
