"""Serving a local network: a self-signed certificate, and the join codes that pin it."""

from collections.abc import Iterable
from datetime import UTC, datetime
from ipaddress import IPv4Address
from pathlib import Path

import ifaddr
from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.x509.oid import NameOID

from tasksorter.errors import GameError
from tasksorter.protocol.codes import JoinCode, pin_of
from tasksorter.storage.atomic import write_privately

EVERYWHERE = "0.0.0.0"

# Games trust the pin and not the dates, which are wide enough for any wrong clock.
_VALID = (datetime(2000, 1, 1, tzinfo=UTC), datetime(2100, 1, 1, tzinfo=UTC))
_PEM = serialization.Encoding.PEM


def certificate_in(folder: Path) -> Path:
    """The file with the certificate and key. It is made once, so join codes survive restarts."""
    path = folder / "certificate.pem"
    try:
        if not path.exists():
            write_privately(path, _new_certificate())
        serialization.load_pem_private_key(path.read_bytes(), password=None)
        _pin(path)
    except OSError as error:
        raise GameError(f"cannot use {path} ({error.strerror})") from None
    except ValueError:
        raise GameError(f"{path} is damaged: remove it to get a new join code") from None
    return path


def join_codes(certificate: Path, host: str, port: int) -> list[JoinCode]:
    if ":" in host:
        raise GameError("--lan needs an IPv4 address")
    hosts = likeliest_first(_own_addresses()) if host == EVERYWHERE else [IPv4Address(host)]
    return [JoinCode(address, port, _pin(certificate)) for address in hosts]


def is_on_a_network() -> bool:
    return any(not address.is_loopback for address in _own_addresses())


def likeliest_first(addresses: Iterable[IPv4Address]) -> list[IPv4Address]:
    """Home and school networks are mostly 192.168 or 10. Containers and VPNs take the rest."""
    usable = dict.fromkeys(address for address in addresses if not address.is_loopback)
    if not usable:
        raise GameError("this computer is not on a network, so --lan has nobody to serve")
    return sorted(usable, key=lambda a: (a.is_link_local, a.packed[0] != 192, a.packed[0] != 10))


def _own_addresses() -> list[IPv4Address]:
    ips = (ip.ip for adapter in ifaddr.get_adapters() for ip in adapter.ips)
    return [IPv4Address(ip) for ip in ips if isinstance(ip, str)]


def _pin(path: Path) -> bytes:
    certificate = x509.load_pem_x509_certificate(path.read_bytes())
    return pin_of(certificate.public_bytes(serialization.Encoding.DER))


def _new_certificate() -> bytes:
    key = ec.generate_private_key(ec.SECP256R1())
    name = x509.Name([x509.NameAttribute(NameOID.COMMON_NAME, "Task Sorter server")])
    builder = x509.CertificateBuilder(
        name, name, key.public_key(), x509.random_serial_number(), *_VALID
    )
    certificate = builder.sign(key, hashes.SHA256())
    secret = key.private_bytes(
        _PEM, serialization.PrivateFormat.PKCS8, serialization.NoEncryption()
    )
    return certificate.public_bytes(_PEM) + secret
