import asyncio
import os
import socket
import ssl
import sys
from asyncio.subprocess import PIPE

import pytest

from tests.client.fake_server import next_of
from tests.server.process import serving
from tests.server.raw_client import RawClient, table_for
from turncoat.cli import main, serve
from turncoat.client.address import Address
from turncoat.client.client import Client
from turncoat.protocol import requests
from turncoat.protocol.constants import VERSION
from turncoat.protocol.reports import Shared
from turncoat.server.net.certificate import make_certificate
from turncoat.server.server import Server

LOCAL = ["serve", "--host", "127.0.0.1", "--no-discovery"]
posix_only = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals and limits")


@pytest.fixture(autouse=True)
def _spare_this_process(monkeypatch):
    monkeypatch.setattr(serve.logging, "basicConfig", lambda **_: None)
    monkeypatch.setattr(serve, "_calm_collector", lambda: None)
    monkeypatch.setattr(serve, "_share_one_heap", lambda: None)


@posix_only
async def test_a_game_outlasts_a_kill_and_the_server_stops_cleanly(tmp_path):
    async with serving(tmp_path) as server:
        ada = await (await RawClient.connect(server.port, tls=True)).hello()
        await ada.do(table_for(), requests.Sit(), requests.Start())
        await ada.play(lambda: ada.board["round"] == 2 and ada.turn.legal)
    ada.close()
    async with serving(tmp_path, log=PIPE) as server:
        again = await (await RawClient.connect(server.port, tls=True)).hello("A\nda", ada.token)
        await again.do(requests.Enter(ada.room.table))
        assert (again.events, again.turn.legal) == (ada.events, ada.turn.legal)
        await again.play()
        server.terminate()
        assert (await again.farewell()).code == "server-stopped"
        _, log = await server.communicate()
        again.close()
    assert server.returncode == 0
    events = [line.split(" ", 2)[2] for line in log.decode().splitlines()]
    assert (events[0], events[-1]) == ("127.0.0.1 (A da) has connected", "stopped")
    assert f"table {ada.room.table}: the game is over" in events


async def test_links_name_the_public_address(tmp_path, capsys):
    flags = ["--public-address", "Games.example", "--public-address", "[2001:db8::7]:443"]
    async with serving(tmp_path, *flags) as server:
        async with Client([Address("127.0.0.1", server.port)], "Ada") as ada:
            ada.send(table_for())
            ada.send(requests.Share())
            shared = await next_of(ada, Shared)
        assert shared.addresses == (f"games.example:{server.port}", "[2001:db8::7]:443")
    with pytest.raises(SystemExit):
        main([*LOCAL, "--public-address", "localhost"])
    assert "to their own computer" in capsys.readouterr().err


async def test_flags_reach_the_server(tmp_path):
    pem = make_certificate("own")
    (tmp_path / "own.pem").write_text(pem)
    flags = ["--certificate", tmp_path / "own.pem", "--name", "Club", "--tables", 1]
    environment = os.environ | {"TURNCOAT_PASSWORD": "sesame"}
    async with serving(tmp_path, *flags, env=environment) as server:
        eve, ada = [await RawClient.connect(server.port, tls=True) for _ in range(2)]
        shown = ada.writer.get_extra_info("ssl_object").getpeercert(binary_form=True)
        assert (ssl.DER_cert_to_PEM_cert(shown) in pem, ada.greeting.name) == (True, "Club")
        assert (await eve.farewell(requests.Hello(VERSION, "Eve"))).code == "server-password"
        await (await ada.hello(password="sesame")).do(table_for())
        assert await ada.refusal(table_for()) == "too-many-tables"
        ada.close()
        eve.close()


@posix_only
async def test_connections_fit_the_limit_of_open_files(tmp_path):
    import resource

    def confine():
        resource.setrlimit(resource.RLIMIT_NOFILE, (256, 500))

    async with serving(tmp_path, log=PIPE, preexec_fn=confine) as server:
        assert b"allows 300 connections" in await server.stderr.readline()


def test_it_announces_itself_where_it_listens(monkeypatch, capsys):
    calls = []

    class Announcer:
        trouble = None

        def __init__(self, interface):
            calls.append(interface)

        async def start(self, server_id, name, port):
            calls.append(f"listening on 127.0.0.1:{port}\n")
            stop.set()

        async def stop(self):
            calls.append("stopped")

    stop = asyncio.Event()
    monkeypatch.setattr(serve, "Announcer", Announcer)
    monkeypatch.setattr(serve, "_stop_signal", lambda: stop)
    assert main(["serve", "--port", "0"]) == 0
    assert calls == ["127.0.0.1", capsys.readouterr().out, "stopped"]


def test_a_taken_port_is_named(capsys):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        assert main([*LOCAL, "--port", str(port)]) == 1
    assert capsys.readouterr().err.startswith(f"Cannot listen on 127.0.0.1:{port}: ")


def test_a_bad_certificate_is_named(tmp_path, capsys):
    (tmp_path / "bad.pem").write_text("nothing")
    assert main([*LOCAL, "--port", "0", "--certificate", str(tmp_path / "bad.pem")]) == 1
    assert "bad.pem: this must be a certificate" in capsys.readouterr().err


def test_it_does_not_run_where_it_cannot_store(tmp_path, capsys):
    other = Server(tmp_path)
    assert main([*LOCAL, "--port", "0", "--data", str(tmp_path)]) == 1
    assert "another Turncoat is using" in capsys.readouterr().err
    asyncio.run(other.close())


@pytest.mark.parametrize(
    "flags", [["--port", "70000"], ["--tables", "0"], ["--keep-days", "nan"], ["--key", "k"]]
)
def test_a_bad_flag_is_named(flags, capsys):
    with pytest.raises(SystemExit):
        main([*LOCAL, *flags])
    assert flags[0] in capsys.readouterr().err.splitlines()[-1]


FAILING = """
import sys, time
from turncoat.cli import main, serve
from turncoat.server.net.routing import Router
def fail(*_, **__):
    {fault}
Router.route, serve._STUCK_SECONDS = fail, 2
main(sys.argv[1:])
"""


@pytest.mark.parametrize(
    ("fault", "words"), [("raise MemoryError", b"out of memory"), ("time.sleep(999)", b"in fail")]
)
async def test_a_server_that_cannot_go_on_exits_with_a_failure(tmp_path, fault, words):
    program = ["-c", FAILING.format(fault=fault)]
    async with serving(tmp_path, log=PIPE, program=program) as server:
        ada = await (await RawClient.connect(server.port, tls=True)).hello()
        ada.send(requests.Browse())
        _, log = await server.communicate()
        ada.close()
    assert (server.returncode, words in log) == (1, True)
