import ssl

import aiohttp
import pytest

from tests.server.process import serving
from tests.server.raw_client import RawClient, table_for
from turncoat.cli import main
from turncoat.protocol.requests import Invite
from turncoat.server.net.certificate import make_certificate


async def invitation(server):
    """The link to a new table, as the app would put it together."""
    ada = await (await RawClient.connect(server.port, tls=True)).hello()
    await ada.do(table_for(), Invite(phones=True))
    ada.close()
    assert (await server.stdout.readline()).decode().rstrip() == f"phones at {ada.greeting.phones}"
    return ada.greeting.phones + ada.room.invitation


async def test_it_serves_the_page_at_its_own_address(tmp_path):
    async with serving(tmp_path, "--phones", 0) as server, aiohttp.ClientSession() as http:
        link = await invitation(server)
        assert link.startswith("http://127.0.0.1:")
        assert (await http.get(link)).status == 200


async def test_it_speaks_https_with_the_operators_certificate(tmp_path, unused_tcp_port):
    (tmp_path / "own.pem").write_text(pem := make_certificate("own"))
    trusting = ssl.create_default_context(cadata=pem[pem.index("-----BEGIN CERT") :])
    trusting.check_hostname = False
    url = f"https://127.0.0.1:{unused_tcp_port}"
    flags = ["--phones", unused_tcp_port, "--phones-url", url]
    async with (
        serving(tmp_path, *flags, "--certificate", tmp_path / "own.pem") as server,
        aiohttp.ClientSession() as http,
    ):
        link = await invitation(server)
        assert link.startswith(f"{url}/")
        assert (await http.get(link, ssl=trusting)).status == 200


@pytest.mark.parametrize(
    ("flags", "words"),
    [
        ("--phones-url https://games.example", "need --phones"),
        ("--phones --phones-proxy 127.0.0.1", "needs --phones-url"),
        ("--phones --certificate own.pem", "needs --phones-url"),
        ("--phones --phones-url https://games.example", "needs --certificate or --phones-proxy"),
        ("--phones --phones-url games.example", "must be a URL such as"),
        ("--phones --phones-proxy nginx", "must be such as 127.0.0.1"),
    ],
)
def test_flags_that_do_not_fit_are_refused(flags, words, capsys):
    with pytest.raises(SystemExit):
        main(["serve", "--host", "127.0.0.1", "--no-discovery", *flags.split()])
    assert words in capsys.readouterr().err
