"""What keeps other web sites from using the teacher's page through a signed-in browser."""

import hmac
from contextlib import suppress
from ipaddress import ip_address
from urllib.parse import urlsplit

from starlette.requests import Request

from tasksorter.server.teach.site import Site
from tasksorter.server.teacher_access import HERE

HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; img-src 'self'; style-src 'self'; font-src 'self'; script-src 'self';"
        " connect-src 'self'; form-action 'self'; frame-ancestors 'none'; base-uri 'none'"
    ),
    "X-Frame-Options": "DENY",
    "X-Content-Type-Options": "nosniff",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "Cache-Control": "no-store",
}


def is_our_host(request: Request, site: Site) -> bool:
    """Another site can point its own name at this computer, but cannot pass TLS under that name."""
    host = _host(request)
    is_named = host == "localhost" or _is_public_name(host, site)
    return is_named or request.scope["scheme"] == "https" or _is_a_number(host)


def is_secure(request: Request, site: Site) -> bool:
    """Whether the browser speaks TLS, to us or to a proxy in front."""
    by_proxy = _is_public_name(_host(request), site) and str(site.address).startswith("https:")
    return by_proxy or request.scope["scheme"] == "https"


def is_from_our_page(request: Request) -> bool:
    """By what the browser says of a form's source. An old one says nothing, and has the token."""
    if source := request.headers.get("sec-fetch-site"):
        return source == "same-origin"
    origin = request.headers.get("origin")
    return origin is None or origin.partition("://")[2] == request.headers.get("host")


def form_token(cookie: str) -> str:
    return hmac.new(cookie.encode(), b"form", "sha256").hexdigest()


def is_form_token(given: str, cookie: str) -> bool:
    return hmac.compare_digest(given.encode(errors="replace"), form_token(cookie).encode())


def source_of(request: Request) -> str:
    """This computer, or anywhere else."""
    client, server = request.client, request.scope["server"]
    with suppress(ValueError):
        if client and (client.host == server[0] or ip_address(client.host).is_loopback):
            return HERE
    return "network"


def _host(request: Request) -> str:
    with suppress(ValueError):
        return urlsplit(f"//{request.headers.get('host', '')}").hostname or ""
    return ""


def _is_public_name(host: str, site: Site) -> bool:
    return site.address is not None and host == urlsplit(site.address).hostname


def _is_a_number(host: str) -> bool:
    try:
        ip_address(host)
    except ValueError:
        return False
    return True
