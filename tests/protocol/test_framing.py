import json
from typing import get_args

import pytest
from hypothesis import given
from hypothesis import strategies as st

from turncoat.games.records import MAX_RECORD_BYTES, nested_deeper
from turncoat.problems import Problem
from turncoat.protocol.framing import MAX_DEPTH, FrameFault, Framer, Malformed, encode
from turncoat.protocol.reports import AnyReport, Pong
from turncoat.protocol.requests import AnyRequest, Create, Hello, Move, Ping, Request, Say

TALK = [Hello(1, "Åse ✓"), Say('two\nlines\u2028 "and" \\'), Move("d", {"type": "pass"}), Ping()]
AWKWARD = st.text('[]{}"\\ a', max_size=6)


def read(data, framer=None):
    return list((framer or Framer.for_requests()).feed(data))


@given(st.integers(1, 80))
def test_messages_survive_any_chunking(size):
    data, framer = b"".join(map(encode, TALK)), Framer.for_requests()
    chunks = (data[at : at + size] for at in range(0, len(data), size))
    assert [message for chunk in chunks for message in framer.feed(chunk)] == TALK


def test_crlf_and_unknown_keys_are_harmless():
    assert read(b'{"later": [1], "type": "say", "text": "hi"}\r\n') == [Say("hi")]


@pytest.mark.parametrize(
    ("line", "reason", "kind"),
    [
        (b"", FrameFault.MESSAGE_NOT_JSON, None),
        (b"GET / HTTP/1.1", FrameFault.MESSAGE_NOT_JSON, None),
        (b'{"type":"say","text":"\xff"}', FrameFault.MESSAGE_NOT_JSON, None),
        (b'{"type":"say","text":"\\ud800"}', FrameFault.MESSAGE_NOT_JSON, None),
        (b"[1]", FrameFault.MESSAGE_MALFORMED, None),
        (b'{"text":"hi"}', FrameFault.MESSAGE_MALFORMED, None),
        (b'{"type":"say","text":7}', FrameFault.MESSAGE_MALFORMED, "say"),
        (b'{"type":"shout"}', FrameFault.MESSAGE_UNKNOWN, "shout"),
        (b'{"type":"move","step":' + b"[" * 100_000, FrameFault.MESSAGE_TOO_DEEP, None),
        (b'{"type":"ping","x":' + b"[" * 100_000, FrameFault.MESSAGE_TOO_DEEP, None),
    ],
    ids=lambda value: str(value)[:30],
)
def test_a_bad_line_costs_only_itself(line, reason, kind):
    problem, after = read(line + b"\n" + encode(Ping()))
    assert (problem.reason, problem.type, after) == (reason, kind, Ping())


def test_the_version_of_an_unreadable_hello_can_still_be_told():
    (problem,) = read(b'{"type":"hello","version":2,"who":{}}\n')
    assert (problem.type, problem.version) == ("hello", 2)


def test_a_client_skips_unknown_reports_but_not_broken_ones():
    data = b'{"type":"fireworks"}\n{"type":"welcome"}\n' + encode(Pong())
    problem, pong = read(data, Framer.for_reports())
    assert (problem.reason, pong) == (FrameFault.MESSAGE_MALFORMED, Pong())


@given(st.lists(st.tuples(st.booleans(), AWKWARD), min_size=MAX_DEPTH - 3, max_size=MAX_DEPTH + 2))
def test_depth_counts_brackets_outside_strings_only(levels):
    step = ""
    for is_list, text in levels:
        step = [text, step, text] if is_list else {text: step}
    plain = {"type": "move", "decision": "d", "step": step}
    (message,) = read(json.dumps(plain).encode() + b"\n")
    assert isinstance(message, Malformed) == nested_deeper(plain, MAX_DEPTH)


@pytest.mark.parametrize("end", [b"", b"\n"])
def test_a_line_is_refused_at_its_first_byte_over_the_limit(end):
    framer = Framer.for_requests(100)
    assert read(encode(Ping()) + b"x" * 100, framer) == [Ping()]
    with pytest.raises(Problem, match="at most 100 bytes"):
        read(b"x" + end, framer)


def test_the_limit_can_be_raised_between_two_messages_of_one_chunk():
    create = Create("court", "t", (None, None), record="x" * MAX_RECORD_BYTES)
    framer = Framer.for_requests(100)
    messages = framer.feed(encode(Hello(1, "Ada")) + encode(create))
    next(messages)
    framer.limit = Framer.for_requests().limit
    assert list(messages) == [create]


def test_messages_that_were_not_taken_come_next_time():
    framer = Framer.for_requests()
    next(framer.feed(b"".join(map(encode, TALK))))
    assert read(b"", framer) == TALK[1:]


@given(st.binary(max_size=40), st.sampled_from(TALK), st.integers(0, 60))
def test_no_bytes_raise_anything(noise, message, at):
    data = encode(message)
    damaged = data[:at] + noise + data[at:] + b"\n"
    results = read(damaged)
    assert len(results) == damaged.count(b"\n")
    assert all(isinstance(result, Request | Malformed) for result in results)


def test_no_request_has_the_name_of_a_report():
    tags = [kind.__struct_config__.tag for kind in get_args(AnyRequest | AnyReport)]
    assert len(set(tags)) == len(tags)
