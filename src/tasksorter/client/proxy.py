"""Which proxy, if any, carries both the calls and the duels to a server."""

from contextlib import suppress
from urllib.parse import urlsplit
from urllib.request import getproxies, proxy_bypass

from tasksorter.client.address import Address

_USUAL_PORTS = {"http": 80, "https": 443}


def proxy_for(address: Address) -> str | None:
    """The system's web proxy. SOCKS is ignored. This can block, as it may look a name up."""
    if address.is_loopback or address.pin:
        return None
    settings = getproxies()
    proxy = _web_proxy(settings.get("https", "")) or _web_proxy(settings.get("all", ""))
    names = (address.host, address.label.removesuffix(address.path))
    return proxy if proxy and not any(map(proxy_bypass, names)) else None


def _web_proxy(setting: str) -> str | None:
    """Returns a full URL, since httpx and websockets accept different short forms."""
    with suppress(ValueError):
        parts = urlsplit(setting.strip() if "://" in setting else f"http://{setting.strip()}")
        if parts.scheme in _USUAL_PORTS and parts.hostname:
            user = f"{parts.username}:{parts.password or ''}@" if parts.username else ""
            host = f"[{parts.hostname}]" if ":" in parts.hostname else parts.hostname
            return f"{parts.scheme}://{user}{host}:{parts.port or _USUAL_PORTS[parts.scheme]}"
    return None
