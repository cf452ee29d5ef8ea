"""Which of the computer's addresses goes into the QR code."""

from types import SimpleNamespace

import ifaddr
import psutil
import pytest

from huecue.command.adapters import Adapter, guest_addresses, list_adapters, reachable
from huecue.web.site import Site

HYPER_V = "Hyper-V Virtual Ethernet Adapter"
WIFI = "Intel(R) Wi-Fi 6 AX201 160MHz"


@pytest.mark.parametrize(
    ("adapters", "offered"),
    [
        (
            {
                "lo": "127.0.0.1",
                "docker0": "172.17.0.1",
                "tun0": "10.8.0.2",
                "virbr0": "192.168.122.1",
                "br-1a2b": "172.18.0.1",
                "tailscale0": "100.64.0.7",
                "enp3s0": "192.168.0.9",
                "wlp2s0": "10.0.0.23",
            },
            ["10.0.0.23", "192.168.0.9"],
        ),
        (
            {
                "lo0": "127.0.0.1",
                "utun3": "192.168.50.2",
                "bridge100": "192.168.64.1",
                "en0": "172.20.10.2",
                "en5": "169.254.3.3",
            },
            ["172.20.10.2", "192.168.64.1"],
        ),
        (
            {
                HYPER_V: "172.29.0.1",
                "VirtualBox Host-Only Ethernet Adapter": "192.168.56.1",
                "TAP-Windows Adapter V9": "10.9.0.6",
                "WireGuard Tunnel": "10.2.0.2",
                WIFI: "192.168.1.20",
            },
            ["192.168.1.20"],
        ),
        ({"lo": "127.0.0.1", "docker0": "172.17.0.1"}, []),
    ],
    ids=["Linux", "macOS", "Windows", "no network"],
)
def test_the_wifis_address_comes_first_and_virtual_ones_never(adapters, offered):
    assert [a.ip for a in reachable(Adapter(*pair) for pair in adapters.items())] == offered


def test_the_laptop_opens_localhost_while_phones_are_sent_to_the_wifi(monkeypatch):
    monkeypatch.setattr(
        "huecue.command.adapters.list_adapters", lambda: [Adapter("wlan0", "192.168.1.20")]
    )
    site = Site("0.0.0.0", 8480, None, guest_addresses)
    assert (site.own_url, list(site.guest_urls())) == (
        "http://localhost:8480",
        ["http://192.168.1.20:8480"],
    )


@pytest.mark.parametrize("ip", ["192.0.0.2", "192.0.0.4", "0.0.0.0", "169.254.3.3", "198.18.0.1"])
def test_an_address_that_no_neighbour_can_reach_is_never_offered(ip):
    assert reachable([Adapter("en0", ip)]) == []


@pytest.mark.parametrize(
    "switch",
    [HYPER_V, "vEthernet (Home)", "Microsoft Hyper-V Network Adapter", "br-lan", "lxdbr0"],
)
def test_a_virtual_switch_is_offered_only_when_it_carries_the_real_network(switch):
    private = [Adapter(switch, "172.29.16.1", 20), Adapter(switch, "172.17.5.33", 28)]
    for real in (Adapter(switch, "192.168.1.20"), Adapter(switch, "10.0.5.1", 16)):
        assert reachable([*private, real]) == [real]


def test_the_real_network_comes_before_the_laptops_own_hotspot():
    hotspot = Adapter("Microsoft Wi-Fi Direct Virtual Adapter #2", "192.168.137.1")
    real = Adapter(f"{HYPER_V} #2", "10.0.0.23")
    assert reachable([hotspot, real]) == [real, hotspot]


def test_a_disconnected_adapter_is_left_out_although_it_has_kept_its_address(monkeypatch):
    """As on Windows, where the two libraries share only the name that the user sees."""
    listed = [
        ifaddr.Adapter("{guid}", description, [ifaddr.IP(ip, 24, name)])
        for description, name, ip in (
            (WIFI, "Wi-Fi", "192.168.1.20"),
            ("Realtek PCIe GbE Family Controller", "Ethernet 2", "10.0.0.23"),
        )
    ]
    states = {"Wi-Fi": SimpleNamespace(isup=False), "Ethernet 2": SimpleNamespace(isup=True)}
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: listed)
    monkeypatch.setattr(psutil, "net_if_stats", lambda: states)
    assert list(Site("0.0.0.0", 8480, None, guest_addresses).guest_urls()) == [
        "http://10.0.0.23:8480"
    ]


def test_this_computers_own_loopback_is_listed_as_up():
    assert [(a.prefix, a.is_up) for a in list_adapters() if a.ip == "127.0.0.1"] == [(8, True)]
