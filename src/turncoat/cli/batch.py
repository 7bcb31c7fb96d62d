"""The `FILE` argument of the commands for scripts: one record, or with `-` one on each line."""

import errno
import json
import os
import sys
from collections.abc import Callable, Iterator, Mapping
from pathlib import Path
from typing import Any, BinaryIO, TypeVar

import msgspec

from turncoat.files import read_bounded
from turncoat.games.errors import Rule
from turncoat.games.records import MAX_RECORD_BYTES, Record, decode_record, record_from
from turncoat.problems import Problem

FILE_HELP = "a game record, or - for one record on each line of standard input"

Answer = TypeVar("Answer")


def run(
    file: str,
    answer: Callable[[Record, Mapping[str, Any]], Answer],
    describe: Callable[[Record, Answer], str] | None = None,
) -> int:
    """Print the answer to each record in `file`, and return the exit status.

    `answer` gets the record and all keys of its JSON object, unchecked. Its result is printed as a
    line of JSON, or for a file in the words of `describe`, if that is given. A `Problem` becomes
    `{"error": …}` for a line of standard input, and is raised for a file.
    """

    def respond(data: bytes) -> tuple[Record, Answer]:
        plain = decode_record(data)
        record = record_from(plain)
        return record, answer(record, plain)

    try:
        if file == "-":
            for line in _lines(sys.stdin.buffer):
                try:
                    _say(_json(respond(line)[1]))
                except Problem as problem:
                    _say(_json({"error": str(problem)}))
        else:
            record, result = respond(read_bounded(Path(file), MAX_RECORD_BYTES))
            _say(describe(record, result) if describe else _json(result))
    except BrokenPipeError:
        # The reader has gone. Python would complain of that again when it flushes at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1
    return 0


def seat_in(record: Record, seat: object) -> int:
    """The seat, which may come from a line of input, if the record has it."""
    if type(seat) is not int or seat not in range(len(record.players)):
        raise Problem(Rule.NO_SUCH_SEAT, seat=json.dumps(seat)[:40], last=len(record.players) - 1)
    return seat


def _lines(stream: BinaryIO) -> Iterator[bytes]:
    """Each line without its end. One that is too long is given cut short, and its rest skipped."""
    most = MAX_RECORD_BYTES + len(b"\r\n")
    while line := stream.readline(most):
        yield line.removesuffix(b"\n").removesuffix(b"\r")
        while line and not line.endswith(b"\n"):
            line = stream.readline(most)


def _json(value: object) -> str:
    return json.dumps(msgspec.to_builtins(value))


def _say(text: str) -> None:
    encoding = sys.stdout.encoding
    try:
        print(text.encode(encoding, "backslashreplace").decode(encoding), flush=True)
    except OSError as error:
        if error.errno == errno.EINVAL:  # How Windows reports a closed pipe.
            raise BrokenPipeError from error
        raise
