"""The addresses at which phones can reach this hub, likeliest first.

They come from the list of adapters. Asking the system for its route to the internet would give
the VPN's address, and fail at a party that has no internet.
"""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from ipaddress import IPv4Address, ip_network

import ifaddr

# Device names on Linux and macOS, then the descriptions that Windows gives.
_VIRTUAL = re.compile(
    r"^(docker|veth(?!ernet)|virbr|vmnet|vmenet|vboxnet|vnic|cni|flannel|podman|tun|tap"
    r"|utun|ppp|ipsec|wg|zt|ham|awdl|llw|gpd|cscotun|feth|nordlynx|proton)"
    r"|vpn|virtualbox|vmnet\d|wsl|tailscale|zerotier|wireguard|wintun"
    r"|tunnel|hamachi|anyconnect|fortinet|pangp|warp|mullvad|loopback|bluetooth",
    re.IGNORECASE,
)
# A switch for virtual machines has either a private network, in which this computer takes the first
# address, or the real network, whose adapter then has no address of its own.
_SWITCH = re.compile(r"^(br-|lxc|lxd|incus)|hyper-v|vethernet|vmware", re.IGNORECASE)
_WIFI = re.compile(r"^wl|^en0$|wi-?fi|wireless|wlan|802\.11", re.IGNORECASE)
# Hotspots and virtual machines both appear under these, so they are offered last.
_DOUBTFUL = re.compile(r"^bridge|virtual|parallels", re.IGNORECASE)
_HOME_NETWORKS = ip_network("192.168.0.0/16")
# These addresses mean something only inside this computer, whichever adapter has them.
_NO_NEIGHBOURS = [
    ip_network("0.0.0.0/8"),  # still waiting for an address
    ip_network("127.0.0.0/8"),
    ip_network("169.254.0.0/16"),  # never given one
    ip_network("192.0.0.0/24"),  # stands in for IPv4 on a network that has only IPv6
    ip_network("198.18.0.0/15"),  # used by proxies that take over all traffic
]


@dataclass(frozen=True, slots=True)
class Adapter:
    name: str
    ip: str
    prefix: int = 24  # how many of the address's bits name its network
    is_up: bool = True

    @property
    def is_first_in_network(self) -> bool:
        """If so, this computer made the network, for its virtual machines or as a hotspot."""
        host_bits = max(0, 32 - self.prefix)  # Windows gives 255 for a prefix that it does not know
        return int(IPv4Address(self.ip)) % (1 << host_bits) == 1


def list_adapters() -> list[Adapter]:
    down = _disconnected()
    return [
        # On Windows an adapter's `nice_name` is its description, and its address's is its name.
        Adapter(
            adapter.nice_name, address.ip, address.network_prefix, address.nice_name not in down
        )
        for adapter in ifaddr.get_adapters()
        for address in adapter.ips
        if isinstance(address.ip, str)  # IPv6 comes as a tuple, and nobody can type it
    ]


def _disconnected() -> set[str]:
    """The names of the adapters that have no link. They often keep their last address."""
    import psutil  # not needed with --host or --public-url, so kept out of the start-up

    try:
        return {name for name, state in psutil.net_if_stats().items() if not state.isup}
    except OSError:  # some sandboxes will not say
        return set()


def reachable(adapters: Iterable[Adapter]) -> list[Adapter]:
    def is_real(adapter: Adapter) -> bool:
        if not adapter.is_up or _VIRTUAL.search(adapter.name):
            return False
        if any(IPv4Address(adapter.ip) in network for network in _NO_NEIGHBOURS):
            return False
        return not (_SWITCH.search(adapter.name) and adapter.is_first_in_network)

    def unlikeliness(adapter: Adapter) -> tuple[bool, ...]:
        return (
            adapter.is_first_in_network,
            bool(_DOUBTFUL.search(adapter.name)),
            not _WIFI.search(adapter.name),
            IPv4Address(adapter.ip) not in _HOME_NETWORKS,
        )

    return sorted(filter(is_real, adapters), key=unlikeliness)


def guest_addresses() -> dict[str, str]:
    """Each address with its adapter's name."""
    return {adapter.ip: adapter.name for adapter in reachable(list_adapters())}
