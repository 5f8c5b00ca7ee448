"""Which certificates are trusted: the system's, or the one that a join code pins."""

import asyncio
import ssl

import truststore

from tasksorter.client.address import Address
from tasksorter.client.transport import NoAnswerError
from tasksorter.language import tr
from tasksorter.protocol.codes import pin_of


class Trust:
    def __init__(self) -> None:
        self._contexts: dict[bytes | None, ssl.SSLContext] = {}

    async def context_for(self, address: Address) -> ssl.SSLContext | None:
        if not address.secure:
            return None
        if address.pin not in self._contexts:
            self._contexts[address.pin] = (
                await _pinned(address)
                if address.pin
                else truststore.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
            )
        return self._contexts[address.pin]


async def _pinned(address: Address) -> ssl.SSLContext:
    """Fetches the certificate without sending data. If it matches the pin, only it is trusted."""
    looking = _nameless_context()
    looking.verify_mode = ssl.CERT_NONE
    _, writer = await asyncio.open_connection(address.host, address.port or 443, ssl=looking)
    certificate = writer.get_extra_info("ssl_object").getpeercert(binary_form=True)
    writer.transport.abort()
    if not certificate or pin_of(certificate) != address.pin:
        raise NoAnswerError(tr("That is not the server of this join code. Ask for the code again."))
    context = _nameless_context()
    context.load_verify_locations(cadata=certificate)
    return context


def _nameless_context() -> ssl.SSLContext:
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    context.check_hostname = False
    return context
