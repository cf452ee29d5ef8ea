"""Who is at the other end of a request, with or without a proxy in between."""

from collections.abc import Mapping
from ipaddress import IPv4Address, IPv6Address, ip_address, ip_network
from typing import Any
from urllib.parse import urlsplit

Environ = Mapping[str, Any]

_PROXY_HEADERS = ("HTTP_X_FORWARDED_FOR", "HTTP_X_REAL_IP", "HTTP_FORWARDED")


def parse_ip(text: str) -> IPv4Address | IPv6Address | None:
    try:
        ip = ip_address(text.strip())
    except ValueError:
        return None
    return (ip.ipv4_mapped or ip) if isinstance(ip, IPv6Address) else ip


def address(environ: Environ) -> str:
    """The address that limits count against."""
    ip = parse_ip(environ.get("REMOTE_ADDR", ""))
    if ip and not ip.is_global:
        # Only a proxy on our own network is believed, and only the entry that it added itself.
        ip = parse_ip(environ.get("HTTP_X_FORWARDED_FOR", "").split(",")[-1]) or ip
    if isinstance(ip, IPv6Address):
        return str(ip_network((ip, 64), strict=False))  # one household owns a whole /64
    return str(ip)


def _direct_peer(environ: Environ) -> IPv4Address | IPv6Address | None:
    if any(header in environ for header in _PROXY_HEADERS):
        return None
    return parse_ip(environ.get("REMOTE_ADDR", ""))


def is_hub_machine(environ: Environ) -> bool:
    ip = _direct_peer(environ)
    return ip is not None and (ip.is_loopback or ip == parse_ip(environ.get("SERVER_NAME", "")))


def is_nearby(environ: Environ) -> bool:
    ip = _direct_peer(environ)
    return ip is not None and not ip.is_global


def is_own_origin(origin: str | None, environ: Environ, public_url: str | None) -> bool:
    """Whether a page from this origin is one of ours.

    The library's check refuses proxies that end https without saying so, or that drop the port
    from `Host`. So the scheme is ignored, and the port counts only where `Host` has one.
    """
    hosts = [environ.get("HTTP_HOST", ""), environ.get("HTTP_X_FORWARDED_HOST", "").split(",")[0]]
    try:
        page = urlsplit(origin or "")
        if page.scheme not in ("http", "https") or not page.hostname:
            return False
        if public_url and _site(public_url) == _site(page.geturl()):
            return True
        own = [urlsplit(f"//{host.strip()}") for host in hosts]
        _, port = _site(page.geturl())
        return any(host.hostname == page.hostname and host.port in (None, port) for host in own)
    except ValueError:
        return False


def _site(url: str) -> tuple[str | None, int]:
    parts = urlsplit(url)
    return parts.hostname, parts.port or (443 if parts.scheme == "https" else 80)
