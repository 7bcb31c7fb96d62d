import errno
import os
import sys

import pytest

from turncoat.files import read_bounded, set_aside, write_whole
from turncoat.problems import Problem


def refusal(action, path, *arguments):
    with pytest.raises(Problem) as caught:
        action(path, *arguments)
    assert str(path) in str(caught.value)
    return caught.value.code


def test_a_read_stops_one_byte_past_the_limit(tmp_path):
    path = tmp_path / "file"
    path.write_bytes(b"abcdef")
    assert [read_bounded(path, limit) for limit in (2, 6)] == [b"abc", b"abcdef"]


def test_what_is_no_file_is_refused(tmp_path):
    assert refusal(read_bounded, tmp_path / "gone", 9) == "file-missing"
    assert refusal(read_bounded, tmp_path, 9) == "file-is-a-folder"
    assert refusal(write_whole, tmp_path, b"") == "file-is-a-folder"
    assert refusal(set_aside, tmp_path / "gone") == "file-unwritable"


def test_a_write_makes_folders_and_replaces(tmp_path):
    path = tmp_path / "new" / "file"
    write_whole(path, b"first")
    write_whole(path, b"2nd")
    assert [file.read_bytes() for file in path.parent.iterdir()] == [b"2nd"]


@pytest.mark.skipif(sys.platform == "win32", reason="links need a privilege")
def test_a_write_goes_through_a_link(tmp_path):
    (tmp_path / "link").symlink_to(tmp_path / "file")
    write_whole(tmp_path / "link", b"new")
    assert (tmp_path / "file").read_bytes() == b"new"


@pytest.mark.parametrize(
    ("number", "code"),
    [
        (errno.ENOSPC, "file-disk-full"),
        (errno.EROFS, "file-read-only"),
        (errno.EACCES, "file-read-only"),
        (errno.EIO, "file-unwritable"),
    ],
)
def test_a_failed_write_leaves_the_old_file_and_nothing_else(tmp_path, monkeypatch, number, code):
    def fail(_):
        raise OSError(number, os.strerror(number))

    (tmp_path / "file").write_bytes(b"old")
    monkeypatch.setattr(os, "fsync", fail)
    assert refusal(write_whole, tmp_path / "file", b"new") == code
    assert [file.read_bytes() for file in tmp_path.iterdir()] == [b"old"]


def test_setting_aside_never_overwrites(tmp_path):
    path, kept = tmp_path / "settings.json", []
    for data in (b"one", b"two"):
        path.write_bytes(data)
        kept.append(set_aside(path))
    assert [file.read_bytes() for file in kept] == [b"one", b"two"]
    assert not path.exists()
