"""Two hubs behind a real nginx with https, configured by the text of docs/reference/server.md."""

import json
import re
import socket
import ssl
import subprocess
import sys
import time
from contextlib import closing, suppress
from http.client import HTTPSConnection
from pathlib import Path

import pytest

from tests.chaos import game_state
from tests.support.cluster import Hubs, connected
from tests.support.process import Socket, free_port, until
from tests.support.table import Table
from tests.support.tls import SharedTlsSocket
from tests.support.tools import require

HOSTING = Path(__file__).parents[2] / "docs" / "reference" / "server.md"
NAME = "party.example"

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="guests come from 127.0.0.x")


def configuration(folder, port, processes):
    """Only addresses and paths differ from the docs."""
    (site,) = re.findall(r"```nginx\n(.*?)```", HOSTING.read_text(encoding="utf-8"), re.DOTALL)
    for theirs, ours in {
        "10.0.0.11:8480": f"127.0.0.1:{processes[0].port}",
        "10.0.0.12:8480": f"127.0.0.1:{processes[1].port}",
        "listen 443": f"listen 127.0.0.1:{port}",
        "listen 80": f"listen 127.0.0.1:{free_port()}",
        f"/etc/letsencrypt/live/{NAME}": str(folder),
    }.items():
        assert theirs in site
        site = site.replace(theirs, ours)
    addresses = re.findall(r"^\s*(?:listen|server) ([^\s{]+)", site, re.MULTILINE)
    assert all(address.startswith("127.0.0.1:") for address in addresses)
    kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    paths = "".join(f"{kind}_temp_path {kind};" for kind in kinds)
    return f"""
        daemon off; master_process off; pid nginx.pid; events {{}}
        http {{ access_log off; {paths} {site} }}
    """


class Proxy(Hubs):
    """Each socket comes from an address of its own, and nginx chooses its hub."""

    def __init__(self, folder, *processes):
        super().__init__(*processes)
        self.port = free_port()
        nginx, openssl = require("nginx", "nginx"), require("openssl", "openssl")
        certify = (
            f"req -x509 -newkey rsa:2048 -nodes -days 1 -subj /CN={NAME}"
            f" -addext subjectAltName=DNS:{NAME} -keyout privkey.pem -out fullchain.pem"
        )
        subprocess.run([openssl, *certify.split()], cwd=folder, check=True, capture_output=True)
        self._tls = ssl.create_default_context(cafile=folder / "fullchain.pem")
        self._tls.sslsocket_class = SharedTlsSocket
        (folder / "nginx.conf").write_text(configuration(folder, self.port, processes))
        self.nginx = subprocess.Popen([nginx, "-p", folder, "-c", "nginx.conf", "-e", "error.log"])

    def dial(self, guest=1):
        with suppress(ConnectionRefusedError):
            plain = socket.create_connection(("127.0.0.1", self.port), 15, (f"127.0.0.{guest}", 0))
            return self._tls.wrap_socket(plain, server_hostname=NAME)

    def connect(self):
        """Tries addresses until nginx gives the hub whose turn it is."""
        wanted = next(self._turns)
        for guest in range(2, 60):
            before = self._probes(wanted)
            screen = Socket(self, f"wss://{NAME}", socket=self.dial(guest))
            screen.send_text('["probe",{}]')
            if self._probes(wanted) > before:
                screen.guest = guest
                return self.keep(screen, wanted)
            screen.close()
        raise AssertionError("nginx sends everybody to one hub")

    def request(self, method, path, body=None, guest=1):
        with closing(HTTPSConnection(NAME)) as connection:
            connection.sock = self.dial(guest)
            connection.request(method, path, body)
            response = connection.getresponse()
            assert response.status == 200
            return response.read().decode()

    @staticmethod
    def _probes(process):
        return process.metrics().get('huecue_event_seconds_count{event="probe"}', 0)


@pytest.fixture
def proxy(redis_server, start_hub, tmp_path):
    flags = ("--redis", redis_server.url, "--public-url", f"https://{NAME}", "--metrics", "0")
    started = Proxy(tmp_path, start_hub(*flags), start_hub(*flags))
    try:
        until(started.dial).close()
        yield started
    finally:
        started.close()
        started.nginx.kill()
        started.nginx.wait()


@pytest.mark.parametrize("victim", [0, 1])
def test_a_game_outlives_one_of_its_two_hubs_with_nothing_lost(proxy, victim):
    table = Table(proxy).start()
    table.finish_round()
    table.play_to("guess1")
    guesser, guess = table.mover.id, {"cell": table.free_cell(0), "id": "tap"}
    version = table.mover.act("guess", **guess)
    before, secrets = game_state(table.view), [phone.you for phone in table.phones]

    proxy.processes[victim].kill()
    cut_off = [s for s in (table.tv, *table.phones) if s.process is proxy.processes[victim]]
    assert len(cut_off) in (2, 3)
    until(lambda: not any(screen.open for screen in cut_off))
    for screen in cut_off:
        again = proxy.keep(Socket(proxy, f"wss://{NAME}", socket=proxy.dial(screen.guest)), None)
        if screen is table.tv:
            again.ok("watch", room=table.room, token=screen.token)
            table.tv = again
        else:
            table.phones[table.phones.index(screen)] = again.join(table.room, token=screen.token)

    assert (game_state(table.view), [phone.you for phone in table.phones]) == (before, secrets)
    assert table.phone(guesser).act("guess", **guess) == version
    table.play_to("over")
    assert (table.view["winner"], len(table.view["recap"])) == (guesser, table.view["rounds"])
    until(lambda: connected(table.tv) == [True] * 4)


def test_a_socket_survives_sending_while_it_receives(proxy):
    screen = proxy.connect()
    for _ in range(200):
        for _ in range(10):
            screen.ws.send('421["probe",{}]')
            time.sleep(0.00005)  # so that the next send meets the last one's answer
        for _ in range(10):
            screen.next_reply()
    assert screen.open


def test_pages_and_long_polling_work_through_the_proxy(proxy):
    assert "<script" in proxy.request("GET", "/j/BCDF")
    (invitation,) = json.loads(proxy.request("GET", "/api/invitations/BCDF"))
    assert invitation["url"] == f"https://{NAME}/j/BCDF"
    for guest in range(2, 8):
        path = "/socket.io/?EIO=4&transport=polling"
        path += "&sid=" + json.loads(proxy.request("GET", path, guest=guest)[1:])["sid"]
        proxy.request("POST", path, "40", guest)
        proxy.request("POST", path, '421["create",{}]', guest)
        assert '"ok":true' in proxy.request("GET", path, guest=guest)
