from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from turncoat.client.address import Address, parse_address
from turncoat.client.errors import AddressFault as Fault
from turncoat.problems import Problem

FORMS = {
    "study": Address("study"),
    "Adas-MacBook.local.": Address("adas-macbook.local"),
    "old_pc:4000": Address("old_pc", 4000),
    "bücher.example": Address("xn--bcher-kva.example"),
    "192.168.1.20": Address("192.168.1.20"),
    " \t192.168.1.20:4000\r\n": Address("192.168.1.20", 4000),
    "\u00a0\u200e192.168.1.20\u200b ": Address("192.168.1.20"),
    "192.168.1.20 : 4000": Address("192.168.1.20", 4000),
    "192.168.1.20 4000": Address("192.168.1.20", 4000),
    "１９２。１６８。１。２０：４０００": Address("192.168.1.20", 4000),
    "“192.168.1.20:4000”.": Address("192.168.1.20", 4000),
    "::1": Address("::1"),
    "2001:DB8:0::7": Address("2001:db8::7"),
    "2001:db8::7:4000": Address("2001:db8::7:4000"),
    "2001:db8::1626": Address("2001:db8::1626"),
    "2001:db8::7:40000": Address("2001:db8::7", 40000),
    "2001:db8:1:2:3:4:5:6:1626": Address("2001:db8:1:2:3:4:5:6"),
    "[2001:db8::7]": Address("2001:db8::7"),
    "[2001:db8::7]:4000": Address("2001:db8::7", 4000),
    "::ffff:10.0.0.7": Address("10.0.0.7"),
    "fe80::7%eth0": Address("fe80::7%eth0"),
    "fe80::7%12": Address("fe80::7%12"),
    "fe80::7%eth0:4000": Address("fe80::7%eth0", 4000),
    "[fe80::7%25]:4000": Address("fe80::7%25", 4000),
    "turncoat://study": Address("study"),
    "turncoat://study/": Address("study"),
    "<TURNCOAT://Study:4000/aB3-x/>": Address("study", 4000, "aB3-x"),
    "turncoat://study/abc?from=chat#top": Address("study", table="abc"),
    "turncoat://[::1]:4000/abc?from=chat": Address("::1", 4000, "abc"),
    "turncoat://%5B::1%5D:4000/abc": Address("::1", 4000, "abc"),
    "turncoat://[fe80::7%25eth0]:4000": Address("fe80::7%eth0", 4000),
    "turncoat://[fe80::7%eth0]:4000": Address("fe80::7%eth0", 4000),
    "study:4000/abc": Address("study", 4000, "abc"),
}


@pytest.mark.parametrize(("text", "address"), FORMS.items())
def test_what_people_type(text, address):
    assert parse_address(text) == address
    assert parse_address(str(address)) == address
    assert parse_address(address.link) == address


def test_how_an_address_is_shown():
    assert str(Address("10.0.0.7")) == "10.0.0.7"
    assert str(Address("::1", 4000)) == "[::1]:4000"
    assert Address("study", table="abc").link == "turncoat://study:1626/abc"


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        (" ", Fault.ADDRESS_EMPTY),
        ("turncoat://", Fault.ADDRESS_EMPTY),
        (":4000", Fault.ADDRESS_EMPTY),
        ("a" * 501, Fault.ADDRESS_TOO_LONG),
        ("https://study", Fault.ADDRESS_SCHEME),
        ("my computer", Fault.ADDRESS_HOST),
        ("ada@study", Fault.ADDRESS_HOST),
        ("a..b", Fault.ADDRESS_HOST),
        ("a" * 64, Fault.ADDRESS_HOST),
        ("192.168.1", Fault.ADDRESS_HOST),
        ("192.168.1.256", Fault.ADDRESS_HOST),
        ("192.168.001.020", Fault.ADDRESS_HOST),
        ("1626", Fault.ADDRESS_HOST),
        ("[::1", Fault.ADDRESS_HOST),
        ("study:", Fault.ADDRESS_PORT),
        ("study:0", Fault.ADDRESS_PORT),
        ("study:65536", Fault.ADDRESS_PORT),
        ("[::1]:http", Fault.ADDRESS_PORT),
        ("study/a/b", Fault.ADDRESS_TABLE),
        ("2001:db8::7:1626", Fault.ADDRESS_AMBIGUOUS),
    ],
)
def test_what_is_refused(text, reason):
    with pytest.raises(Problem) as caught:
        parse_address(text)
    assert caught.value.reason is reason


@given(st.lists(st.sampled_from([*"[]:/%.1fé \0\ud800", "::", "turncoat://", "25"]) | st.text()))
def test_any_text_is_refused_or_reads_back(pieces):
    with suppress(Problem):
        address = parse_address("".join(pieces))
        try:
            assert parse_address(str(address)) == parse_address(address.link) == address
        except Problem as problem:
            pytest.fail(f"{address!r} does not read back: {problem}")
