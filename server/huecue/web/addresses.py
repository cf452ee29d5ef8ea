"""The addresses at which phones can reach this hub, likeliest first.

They come from the list of adapters. Asking the system for its route to the internet would give
the VPN's address, and fail at a party that has no internet.
"""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from ipaddress import IPv4Address, ip_network
from urllib.parse import urlsplit

import ifaddr

EVERY_ADAPTER = ("0.0.0.0", "::", "")

# Device names on Linux and macOS, then the descriptions that Windows gives.
_VIRTUAL = re.compile(
    r"^(docker|br-|veth|virbr|vmnet|vmenet|vboxnet|vnic|lxc|lxd|incus|cni|flannel|podman|tun|tap"
    r"|utun|ppp|ipsec|wg|zt|ham|awdl|llw|gpd|cscotun|feth|nordlynx|proton)"
    r"|vpn|virtualbox|vmware|hyper-v|vethernet|wsl|parallels|tailscale|zerotier|wireguard|wintun"
    r"|tunnel|hamachi|anyconnect|fortinet|pangp|warp|mullvad|loopback|bluetooth",
    re.IGNORECASE,
)
_WIFI = re.compile(r"^wl|^en0$|wi-?fi|wireless|wlan|802\.11", re.IGNORECASE)
# Hotspots and virtual machines both appear under these, so they are offered last.
_DOUBTFUL = re.compile(r"^bridge|virtual", re.IGNORECASE)
_HOME_NETWORKS = ip_network("192.168.0.0/16")


@dataclass(frozen=True, slots=True)
class Adapter:
    name: str
    ip: str


def list_adapters() -> list[Adapter]:
    return [
        Adapter(adapter.nice_name, address.ip)
        for adapter in ifaddr.get_adapters()
        for address in adapter.ips
        if isinstance(address.ip, str)  # IPv6 comes as a tuple, and nobody can type it
    ]


def reachable(adapters: Iterable[Adapter]) -> list[Adapter]:
    def is_real(adapter: Adapter) -> bool:
        ip = IPv4Address(adapter.ip)
        return not (ip.is_loopback or ip.is_link_local or _VIRTUAL.search(adapter.name))

    def unlikeliness(adapter: Adapter) -> tuple[bool, ...]:
        ip = IPv4Address(adapter.ip)
        name = adapter.name
        return bool(_DOUBTFUL.search(name)), not _WIFI.search(name), ip not in _HOME_NETWORKS

    return sorted(filter(is_real, adapters), key=unlikeliness)


@dataclass(frozen=True, slots=True)
class Site:
    """Where the hub listens, and what it is called from outside."""

    host: str
    port: int
    public_url: str | None = None

    def url(self, host: str) -> str:
        name = f"[{host}]" if ":" in host else host
        return f"http://{name}" if self.port == 80 else f"http://{name}:{self.port}"

    @property
    def own_url(self) -> str:
        """For the laptop's own browser. Only `localhost` counts as a secure context there."""
        return self.url("localhost" if self.host in EVERY_ADAPTER else self.host)

    @property
    def is_behind_proxy(self) -> bool:
        """A public URL in plain http on the hub's own port is only another name for the hub."""
        if self.public_url is None:
            return False
        public = urlsplit(self.public_url)
        return (public.scheme, public.port or 80) != ("http", self.port)

    def guest_urls(self) -> dict[str, str]:
        """Each address for guests with its adapter's name; empty when there is no network."""
        if self.public_url:
            return {self.public_url: ""}
        if self.host not in EVERY_ADAPTER:
            return {self.url(self.host): ""}
        return {self.url(adapter.ip): adapter.name for adapter in reachable(list_adapters())}
