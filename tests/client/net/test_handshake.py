"""Tokens and passwords go only to the server that they are meant for."""

import sys
from datetime import UTC, datetime, timedelta

import pytest
from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec

from tests.client.fake_server import next_of, until
from turncoat.client.address import Address
from turncoat.client.client import Dropped, Restored
from turncoat.client.errors import CertificateChanged, LinkFault
from turncoat.client.keyring import Keyring
from turncoat.problems import Problem
from turncoat.server.net.certificate import context_from_pem

pytestmark = pytest.mark.usefixtures("quick_reconnect")

PEM = serialization.Encoding.PEM


@pytest.fixture
def keyring(tmp_path):
    return Keyring(tmp_path / "keyring.json")


@pytest.fixture
def visit(connect, keyring):
    async def once(address, **options):
        await (await connect(address, keyring=keyring, **options)).close()

    return once


@pytest.fixture
def issue(tmp_path, monkeypatch):
    """Has a certificate issued by an authority that this system trusts."""
    authority = ec.generate_private_key(ec.SECP256R1())

    def certificate(name, key, *extensions):
        issuer, subject = (x509.Name.from_rfc4514_string(f"CN={n}") for n in ("Authority", name))
        now, day = datetime.now(UTC), timedelta(days=1)
        builder = x509.CertificateBuilder(
            issuer, subject, key.public_key(), x509.random_serial_number(), now - day, now + day
        )
        for extension in (
            x509.SubjectKeyIdentifier.from_public_key(key.public_key()),
            x509.AuthorityKeyIdentifier.from_issuer_public_key(authority.public_key()),
        ):
            builder = builder.add_extension(extension, critical=False)
        for extension in extensions:
            builder = builder.add_extension(extension, critical=True)
        return builder.sign(authority, hashes.SHA256()).public_bytes(PEM)

    signs = x509.KeyUsage(*[False] * 5, True, *[False] * 3)
    root = certificate("Authority", authority, x509.BasicConstraints(True, None), signs)
    (tmp_path / "root.pem").write_bytes(root)
    monkeypatch.setenv("SSL_CERT_FILE", str(tmp_path / "root.pem"))

    def for_host(host):
        key = ec.generate_private_key(ec.SECP256R1())
        private = key.private_bytes(
            PEM, serialization.PrivateFormat.PKCS8, serialization.NoEncryption()
        )
        public = certificate(host, key, x509.SubjectAlternativeName([x509.DNSName(host)]))
        return context_from_pem((private + public).decode())

    return for_host


async def test_the_token_follows_the_id_to_another_port(fake, fake_servers, visit):
    await visit(fake.address)
    moved = await fake_servers(tls=fake.tls)
    await visit(moved.address)
    assert [fake.heard[0].token, moved.heard[0].token] == [None, "token of s1"]


async def test_a_caller_may_keep_the_token_itself(fake, connect):
    await connect(fake.address, token=(await connect(fake.address)).token)
    assert [hello.token for hello in fake.heard] == [None, "token of s1"]


async def test_another_server_gets_no_token(fake, fake_servers, visit):
    await visit(fake.address)
    other = await fake_servers("s2")
    await visit(other.address)
    assert other.heard[0].token is None


async def test_a_changed_certificate_gets_nothing_until_it_is_trusted(
    fake, fake_servers, visit, keyring
):
    await visit(fake.address)
    changed = await fake_servers(password=True)
    with pytest.raises(CertificateChanged) as caught:
        await visit(changed.address, password="sesame")
    assert changed.heard == []
    keyring.trust(caught.value.server, caught.value.fingerprint)
    await visit(changed.address, password="sesame")
    assert (changed.heard[0].token, changed.heard[0].password) == ("token of s1", "sesame")


@pytest.mark.parametrize("known_elsewhere", [False, True])
@pytest.mark.parametrize("options", [{}, {"password": "x"}, {"password": "x", "server": "s2"}])
async def test_a_known_address_with_another_id_gets_nothing_until_it_is_trusted(
    fake, fake_servers, visit, keyring, options, known_elsewhere
):
    other = await fake_servers("s2")
    if known_elsewhere:
        await visit(other.address)
    await visit(fake.address)
    fake.close()
    usurper = await fake_servers("s2", password=True, tls=other.tls, port=fake.address.port)
    with pytest.raises(CertificateChanged) as caught:
        await visit(fake.address, **options)
    assert (caught.value.reason, usurper.heard) == (LinkFault.SERVER_REPLACED, [])
    keyring.trust(caught.value.server, caught.value.fingerprint)
    await visit(fake.address, **options)
    await visit(fake.address, **options)
    assert usurper.heard[0].password == options.get("password")


async def test_a_listed_game_may_be_at_an_address_that_was_another_s(fake, fake_servers, visit):
    await visit(fake.address)
    fake.close()
    successor = await fake_servers("s2", port=fake.address.port)
    await visit(fake.address, server="s2")
    assert successor.heard[0].token is None


async def test_only_the_expected_server_is_spoken_to(fake, visit):
    with pytest.raises(Problem) as caught:
        await visit(fake.address, server="s2")
    assert (caught.value.reason, fake.heard) == (LinkFault.OTHER_SERVER, [])


async def test_a_server_that_wants_no_password_gets_none(fake, visit):
    await visit(fake.address, password="for a table")
    assert fake.heard[0].password is None


async def test_the_token_of_one_s_own_server_is_not_shown_to_a_copy_of_its_id(fake_servers, visit):
    own, impostor = await fake_servers(tls=False), await fake_servers()
    await visit(own.address, tls=False)
    impostor.welcome = type(own.welcome)("p2", "planted")
    await visit(impostor.address)
    await visit(own.address, tls=False)
    assert (impostor.heard[0].token, own.heard[1].token) == (None, "token of s1")


async def test_an_impostor_that_discovery_offers_cannot_end_a_game(fake, fake_servers, connect):
    impostor, asked = await fake_servers(), []
    client = await connect(fake.address, locate=lambda _: asked.append(1) or [impostor.address])
    fake.close()
    await next_of(client, Dropped)
    await until(lambda: len(asked) > 2)
    await fake.listen(fake.address.port)
    await next_of(client, Restored)
    assert impostor.heard == []


async def test_an_impostor_cannot_race_a_host_that_is_not_pinned_yet(fake, fake_servers, visit):
    impostor = await fake_servers(password=True)
    fake.close()
    with pytest.raises(Problem):
        await visit(fake.address, server="s1", password="x", locate=lambda _: [impostor.address])
    assert impostor.heard == []


async def test_a_certificate_that_changes_during_a_game_ends_it(fake, fake_servers, connect):
    client = await connect(fake.address)
    fake.close()
    changed = await fake_servers(port=fake.address.port)
    with pytest.raises(CertificateChanged):
        await next_of(client, Restored)
    assert changed.heard == []


async def test_an_authority_may_renew_a_certificate(fake_servers, visit, names, issue):
    names["games.test"] = ["127.0.0.1"]
    for _ in range(2):
        server = await fake_servers(tls=issue("games.test"))
        await visit(Address("games.test", server.address.port))
    assert server.heard[0].token == "token of s1"


@pytest.mark.parametrize("host", ["games.test", "evil.test"])
async def test_a_certificate_for_another_host_renews_nothing(
    fake_servers, visit, names, issue, host
):
    names["games.test"] = names["evil.test"] = ["127.0.0.1"]
    real, impostor = (
        await fake_servers(tls=issue("games.test")),
        await fake_servers(tls=issue("evil.test")),
    )
    await visit(Address("games.test", real.address.port))
    await visit(Address("evil.test", real.address.port))  # As if it relayed the real one at first.
    with pytest.raises(CertificateChanged):
        await visit(Address(host, impostor.address.port))
    assert impostor.heard == []


@pytest.mark.skipif(sys.platform != "linux", reason="Only there is the system's store a file.")
async def test_the_systems_authorities_count_where_openssl_knows_none(
    fake_servers, visit, names, issue, monkeypatch, tmp_path
):
    monkeypatch.setenv("SSL_CERT_FILE", str(tmp_path / "as in a bundle"))
    monkeypatch.setenv("SSL_CERT_DIR", str(tmp_path / "as in a bundle"))
    monkeypatch.setattr("truststore._openssl._CA_FILE_CANDIDATES", [str(tmp_path / "root.pem")])
    await test_an_authority_may_renew_a_certificate(fake_servers, visit, names, issue)
