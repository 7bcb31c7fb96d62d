import pytest
from msgspec.structs import replace

from tests.client.fake_server import listing
from turncoat.client.keyring import Keyring
from turncoat.client.status import fetch_statuses
from turncoat.client.validation import is_valid_status
from turncoat.problems import Problem
from turncoat.protocol.parts import GameStatus
from turncoat.protocol.reports import Lobby
from turncoat.protocol.requests import Peek

STATUS = GameStatus(
    table="t1", match="m1", game="court", stage="playing", round=1, rounds=6, seat=0,
    names=("Ada", "Ben"), waiting=(1,), paused=False, slow=True, seconds=60,
)  # fmt: skip


@pytest.fixture
async def keyring(connect, fake):
    keyring = Keyring(None)
    await (await connect(fake.address, keyring=keyring)).close()
    fake.heard.clear()
    return keyring


async def test_a_server_without_status_tells_the_round_through_its_lobby(keyring, fake):
    fake.lobby = Lobby((listing(round=3), listing(table="other")))
    assert await fetch_statuses(keyring, "s1", ["t1"]) == {"t1": listing(round=3)}
    assert fake.heard == [Peek(1)]


async def test_another_certificate_is_sent_nothing(keyring, fake):
    keyring.trust("s1", "0" * 64)
    with pytest.raises(Problem):
        await fetch_statuses(keyring, "s1", ["t1"])
    assert fake.heard == []


@pytest.mark.parametrize(
    "fault",
    [{"seat": 2}, {"waiting": (-1,)}, {"game": "chess"}, {"names": ("Ada",)}, {"round": 7},
     {"seconds": 1e30}],
)  # fmt: skip
def test_a_status_that_cannot_be_drawn_is_left_out(fault):
    assert is_valid_status(STATUS)
    assert not is_valid_status(replace(STATUS, **fault))
