"""A damaged file costs only what is damaged, and never passes for whole."""

import asyncio
import shutil
import sqlite3
from contextlib import closing
from random import Random

import pytest

from tests.server.harness import Harness
from tests.server.raw_client import plain, table_for
from turncoat.problems import Problem
from turncoat.protocol import reports, requests
from turncoat.server.admin import Admin
from turncoat.server.server import Server
from turncoat.server.storage.database import FILE

PAGE = 4096
TABLES = 12
ADDED_IN_VERSION_2 = (
    "server.checksum", "records.checksum",
    "tables.steps_checksum", "tables.checksum", "tables.stage",
)  # fmt: skip


class Stored:
    """A real database: games of both kinds at all stages, one of them over."""

    async def make(self, folder):
        harness, self.steps = Harness(folder), {}
        self.id = (await harness.start()).id
        for number in range(TABLES):
            (ada,) = await harness.seat(table_for(("traitor", "court")[number % 2]))
            await ada.play(
                (lambda ada=ada, n=number: ada.turn.legal and ada.board["round"] > n % 4)
                if number
                else None
            )
            await ada.do(requests.Say("Good luck"), requests.Exit())
            self.steps[harness.table] = harness.steps()
        await harness.close()
        self.data = (folder / FILE).read_bytes()
        with closing(sqlite3.connect(folder / FILE)) as db:
            for column in ADDED_IN_VERSION_2:
                db.execute("ALTER TABLE {} DROP COLUMN {}".format(*column.split(".")))
            db.execute("PRAGMA user_version = 1")
        self.version_1 = (folder / FILE).read_bytes()

    async def open(self, folder, data):
        """The server, closed again, and the tables that it reports as damaged."""
        shutil.rmtree(folder, ignore_errors=True)
        folder.mkdir()
        (folder / FILE).write_bytes(data)
        server, damaged = Server(folder), set()
        codes, admin = [warning.code for warning in server.warnings], Admin(server.tables)
        assert codes in ([], ["games-set-aside"], ["games-newer"])
        assert codes or server.id == self.id
        for table, steps in self.steps.items():
            try:
                assert plain(server.tables.get(table).runner.match.steps) == steps
                list(admin.games(table))
            except Problem as problem:
                damaged.add(table)
                if problem.code != "table-damaged" and not codes:
                    raise
        server.tables.store.listings(200)
        await server.close()
        return server, damaged


@pytest.fixture(scope="module")
def stored(tmp_path_factory):
    stored, rng = Stored(), Random(0)
    with pytest.MonkeyPatch.context() as patch:  # Ids and games decide which rows share a page.
        patch.setattr("secrets.token_hex", lambda size=32: rng.randbytes(size).hex())
        patch.setattr("secrets.randbits", Random(1).getrandbits)
        asyncio.run(stored.make(tmp_path_factory.mktemp("whole")))
    return stored


def flipped(data, place, bit=0x80):
    return data[:place] + bytes([data[place] ^ bit]) + data[place + 1 :]


def zeroed(data, start, size):
    return (data[:start] + bytes(size) + data[start + size :])[: len(data)]


async def test_the_last_page_is_missing(stored, tmp_path):
    server, damaged = await stored.open(tmp_path, stored.data[:-PAGE])
    assert (server.id, len(server.warnings)) == (stored.id, 1)
    on_that_page = {table for table in stored.steps if table.encode() in stored.data[-PAGE:]}
    assert len(damaged - on_that_page) <= 2, "only their neighbours, whose lookups lead there"


@pytest.mark.parametrize("version", [1, 2])
async def test_each_page_in_turn_is_zeroed(stored, tmp_path, version):
    data = stored.version_1 if version == 1 else stored.data
    assert (await stored.open(tmp_path, data))[1] == set()
    losses = []
    for start in range(0, len(data), PAGE):
        server, damaged = await stored.open(tmp_path, zeroed(data, start, PAGE))
        assert server.id == stored.id or stored.id.encode() in data[start : start + PAGE]
        losses.append(len(damaged))
    assert losses[0] == 0, "the header and the schema can be made again"
    assert sum(loss > TABLES / 2 for loss in losses) <= 2, "only the roots of tables and steps"


@pytest.mark.parametrize("word", [b"CREATE TABLE steps", b"touched REAL", b"tables_by_age"])
@pytest.mark.parametrize("bit", [0x80, 0x01])
async def test_a_flip_in_the_schema_costs_nothing(stored, tmp_path, word, bit):
    server, damaged = await stored.open(tmp_path, flipped(stored.data, stored.data.find(word), bit))
    assert (server.id, len(server.warnings), damaged) == (stored.id, 1, set())


@pytest.mark.parametrize(
    "copy", [b'"title":"A table","game":"court","stage"', b'"title":"A table","game":"court","comp']
)
async def test_a_high_bit_in_a_title_hides_no_other_table(stored, harness, copy):
    harness.data.mkdir()
    (harness.data / FILE).write_bytes(flipped(stored.data, stored.data.rfind(copy) + 9))
    lobby = await (await harness.person()).ask(requests.Browse(), reports.Lobby)
    assert len(lobby.tables) == TABLES - 1, "all but the finished one"


async def test_commits_that_are_only_in_the_log_are_salvaged(harness, tmp_path):
    (ada,) = await harness.seat()
    await ada.play(lambda: ada.board["round"] == 2 and ada.turn.legal)
    killed = Harness(tmp_path / "killed")
    with harness.server.tables.store.transaction():  # No checkpoint comes between the files.
        shutil.copytree(harness.data, killed.data)
    (killed.data / FILE).write_bytes(zeroed((killed.data / FILE).read_bytes(), 0, PAGE))
    killed.table = harness.table
    assert (await killed.start()).warnings
    assert (await killed.visitor(token=ada.token)).events == ada.events
    await killed.close()


@pytest.mark.timeout(3600)
@pytest.mark.parametrize("kind", ["cut", "zero", "flip", "flip in a page's head"])
async def test_seeded_damage(stored, tmp_path, kind, request):
    """Each table opens with every step, or is reported. The profile `long` tries more places."""
    rng, data = Random(kind), stored.data
    for _ in range(600 if request.config.getoption("hypothesis_profile") == "long" else 25):
        place, bit = rng.randrange(len(data)), 1 << rng.randrange(8)
        head = rng.choice([0, place - place % PAGE]) + rng.randrange(120)
        broken = {
            "cut": data[:place],
            "zero": zeroed(data, place, rng.choice([8, 512, 2 * PAGE])),
            "flip": flipped(data, place, bit),
        }.get(kind) or flipped(data, head, bit)
        await stored.open(tmp_path, broken)
