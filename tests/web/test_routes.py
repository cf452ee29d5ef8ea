import gzip
import json
import re

import pytest

from huecue.web import addresses, peers
from huecue.web.addresses import Adapter, Site, reachable
from tests.support.table import Table


def test_the_board_has_its_documented_shape_and_can_be_fetched_by_id(real_hub):
    board = json.load(real_hub.get("/api/board"))
    assert (board["rows"], board["columns"], len(board["cells"])) == (16, 30, 480)
    assert re.fullmatch("#[0-9a-f]{6}", board["cells"]["P30"])
    assert "cards" not in board
    assert json.load(real_hub.get(f"/api/boards/{board['id']}")) == board
    assert real_hub.get("/api/boards/v0").status == 404


@pytest.mark.parametrize("path", ["/", "/tv", "/tv/KXQP", "/j/kxqp", "/j/KXQP/"])
def test_each_page_comes_with_a_strict_policy_and_precompressed_assets(real_hub, path):
    page = real_hub.get(path)
    policy = page.headers["Content-Security-Policy"]
    assert "default-src 'none'" in policy
    assert "unsafe" not in policy
    script = re.search(r'src="(/assets/[^"]+)"', page.read().decode())[1]
    zipped = real_hub.get(script, **{"Accept-Encoding": "gzip"})
    assert "immutable" in zipped.headers["Cache-Control"]
    assert gzip.decompress(zipped.read()) == real_hub.get(script).read()


def test_on_loopback_the_qr_code_holds_that_address_or_the_public_one(start_hub):
    for flags, base in (
        ((), None),
        (("--public-url", "https://party.example"), "https://party.example"),
    ):
        hub = start_hub(*flags)
        urls = [one["url"] for one in json.load(hub.get("/api/invitations/kxqp"))]
        assert urls == [f"{base or hub.url}/j/KXQP"]


def test_a_television_is_offered_the_laptops_room_unless_it_is_private(real_hub):
    table = Table(real_hub, 2)
    real_hub.connect(header=["X-Forwarded-For: 203.0.113.9"]).ok("create")
    assert json.load(real_hub.get("/api/nearby")) == [{"room": table.room, "players": 2}]
    assert json.load(real_hub.get("/api/nearby", **{"X-Forwarded-For": "203.0.113.9"})) == []
    table.tv.act("set_options", options={"hide_code": True})
    assert json.load(real_hub.get("/api/nearby")) == []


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
                "Hyper-V Virtual Ethernet Adapter": "172.29.0.1",
                "VirtualBox Host-Only Ethernet Adapter": "192.168.56.1",
                "TAP-Windows Adapter V9": "10.9.0.6",
                "WireGuard Tunnel": "10.2.0.2",
                "Intel(R) Wi-Fi 6 AX201 160MHz": "192.168.1.20",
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
    monkeypatch.setattr(addresses, "list_adapters", lambda: [Adapter("wlan0", "192.168.1.20")])
    site = Site("0.0.0.0", 8480)
    assert (site.own_url, list(site.guest_urls())) == (
        "http://localhost:8480",
        ["http://192.168.1.20:8480"],
    )


@pytest.mark.parametrize(
    ("origin", "headers", "ours"),
    [
        ("http://192.168.1.20:8480", {"HTTP_HOST": "192.168.1.20:8480"}, True),
        ("https://party.example", {"HTTP_HOST": "party.example"}, True),
        ("https://party.example:8443", {"HTTP_HOST": "party.example"}, True),
        (
            "https://party.example",
            {"HTTP_HOST": "hub:8480", "HTTP_X_FORWARDED_HOST": "party.example"},
            True,
        ),
        ("https://public.example", {"HTTP_HOST": "hub:8480"}, True),
        ("http://192.168.1.20:9999", {"HTTP_HOST": "192.168.1.20:8480"}, False),
        ("https://party.example.evil.example", {"HTTP_HOST": "party.example"}, False),
        ("null", {"HTTP_HOST": "party.example"}, False),
        ("http://[", {"HTTP_HOST": "party.example"}, False),
    ],
)
def test_the_origin_check_works_behind_a_proxy(origin, headers, ours):
    assert peers.is_own_origin(origin, headers, "https://public.example") is ours


@pytest.mark.parametrize(
    ("peer", "forwarded", "counted"),
    [
        ("127.0.0.1", "1.1.1.1, 8.8.4.4", "8.8.4.4"),
        ("8.8.4.4", "1.1.1.1", "8.8.4.4"),
        ("::ffff:192.168.1.5", "nonsense", "192.168.1.5"),
        ("2a00:1:2:3:4:5:6:7", "", "2a00:1:2:3::/64"),
    ],
)
def test_only_our_own_proxy_is_believed_about_a_guests_address(peer, forwarded, counted):
    assert peers.address({"REMOTE_ADDR": peer, "HTTP_X_FORWARDED_FOR": forwarded}) == counted
