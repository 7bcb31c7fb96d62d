import sys

import pytest

from turncoat.client import keyring as module
from turncoat.client.address import Address
from turncoat.client.errors import KeyringFault
from turncoat.client.keyring import Keyring, Keys, KnownServer

STUDY, ATTIC = Address("study"), Address("attic", 4000)

FORMAT_1 = """{"format": 1, "servers": {"s1": {"name": "Study", "fingerprint": "f1",
"pinned_at": "study", "addresses": [{"host": "study", "port": 1626, "table": null}],
"token": "t1", "local_token": "t0"}}}"""


@pytest.fixture
def path(tmp_path):
    return tmp_path / "keyring.json"


def test_format_1_is_read(path):
    path.write_text(FORMAT_1)
    assert Keyring(path).keys("s1") == Keys("Study", "f1", "study", (STUDY,), "t1", "t0")


def test_recent_servers_outlast_the_program_with_the_latest_first(path):
    keyring = Keyring(path)
    keyring.remember("s1", "Study", Address("10.0.0.7"), "f1", "t1")
    keyring.remember("s2", "Attic", ATTIC, "f2", "t2")
    keyring.remember("s1", "Study", Address("study", table="abc"), "f1", "t1")
    keyring.remember("own", "Mine", Address("127.0.0.1", 5000), None, "t3")
    assert Keyring(path).recent() == [
        KnownServer("s1", "Study", STUDY),
        KnownServer("s2", "Attic", ATTIC),
    ]


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no mode bits.")
def test_only_its_owner_can_read_it(path):
    Keyring(path).remember("s1", "Study", STUDY, "f1", "t1")
    assert path.stat().st_mode & 0o777 == 0o600


def test_two_programs_keep_each_other_s_tokens(path):
    one, other = Keyring(path), Keyring(path)
    one.remember("s1", "Study", STUDY, "f1", "t1")
    other.remember("s2", "Attic", ATTIC, "f2", "t2")
    assert [Keyring(path).keys(server).token for server in ("s1", "s2")] == ["t1", "t2"]


@pytest.mark.parametrize("damage", [b"", b"\xff\xfe", b'{"format":1,"servers":[]}', b"[" * 9999])
def test_a_damaged_file_is_set_aside(path, damage):
    path.write_bytes(damage)
    keyring = Keyring(path)
    keyring.remember("s1", "Study", STUDY, "f1", "t1")
    assert [warning.reason for warning in keyring.warnings] == [KeyringFault.KEYRING_SET_ASIDE]
    assert path.with_name("keyring.json.damaged-1").read_bytes() == damage
    assert Keyring(path).keys("s1").token == "t1"


def test_a_newer_file_is_left_alone(path):
    path.write_text('{"format": 2, "vault": []}')
    keyring = Keyring(path)
    keyring.remember("s1", "Study", STUDY, "f1", "t1")
    assert [warning.reason for warning in keyring.warnings] == [KeyringFault.KEYRING_NEWER]
    assert path.read_text("utf-8") == '{"format": 2, "vault": []}'
    assert keyring.keys("s1").token == "t1"


def test_what_could_not_be_saved_is_saved_when_it_can_be(tmp_path):
    (tmp_path / "home").write_text("A file stands where the folder should.")
    keyring = Keyring(tmp_path / "home" / "keyring.json")
    keyring.remember("s1", "Study", STUDY, "f1", "t1")
    keyring.remember("s1", "Study", STUDY, "f1", "t1")
    assert len(keyring.warnings) == 1
    (tmp_path / "home").unlink()
    keyring.remember("s1", "Study", STUDY, "f1", "t1")
    assert Keyring(tmp_path / "home" / "keyring.json").keys("s1").token == "t1"


def test_the_oldest_server_goes_first_but_never_this_computer_s_own(path, monkeypatch):
    monkeypatch.setattr(module, "MAX_SERVERS", 2)
    keyring = Keyring(path)
    keyring.remember("own", "Mine", Address("127.0.0.1"), None, "t")
    for server in "abc":
        keyring.remember(server, server, Address(server), "f", "t")
    assert [known.id for known in Keyring(path).recent()] == ["c", "b"]
    assert Keyring(path).keys("own").local_token == "t"
