"""The certificate that a server makes for itself, and the TLS settings that go with any."""

import hashlib
import ssl
from datetime import UTC, datetime
from pathlib import Path
from tempfile import TemporaryDirectory


def make_certificate(server_id: str) -> str:
    """A private key and its self-signed certificate, as PEM. Clients pin it, so it never ends."""
    # Slow to import, and needed once in a server's life.
    from cryptography import x509
    from cryptography.hazmat.primitives import hashes, serialization
    from cryptography.hazmat.primitives.asymmetric import ec

    key = ec.generate_private_key(ec.SECP256R1())
    name = x509.Name([x509.NameAttribute(x509.NameOID.COMMON_NAME, f"Turncoat {server_id}")])
    certificate = x509.CertificateBuilder(
        issuer_name=name,
        subject_name=name,
        public_key=key.public_key(),
        serial_number=x509.random_serial_number(),
        not_valid_before=datetime(2020, 1, 1, tzinfo=UTC),
        not_valid_after=datetime(9999, 12, 31, tzinfo=UTC),
    ).sign(key, hashes.SHA256())
    pem = serialization.Encoding.PEM
    private = key.private_bytes(
        pem, serialization.PrivateFormat.PKCS8, serialization.NoEncryption()
    )
    return (private + certificate.public_bytes(pem)).decode()


def fingerprint_of(pem: str) -> str:
    """The SHA-256 of the certificate that follows the key."""
    return hashlib.sha256(ssl.PEM_cert_to_DER_cert(pem[pem.index(ssl.PEM_HEADER) :])).hexdigest()


def context_from_files(certificate: Path, key: Path | None = None) -> ssl.SSLContext:
    """Raises `OSError` if the files are not a certificate and its unencrypted key."""
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.minimum_version = ssl.TLSVersion.TLSv1_2
    context.options |= ssl.OP_NO_RENEGOTIATION
    context.num_tickets = 0
    context.load_cert_chain(certificate, key, password="")
    return context


def context_from_pem(pem: str) -> ssl.SSLContext:
    with TemporaryDirectory() as folder:  # `ssl` reads keys from files only.
        path = Path(folder, "server.pem")
        path.write_text(pem, encoding="ascii")
        return context_from_files(path)
