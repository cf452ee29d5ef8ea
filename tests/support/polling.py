"""A long-polling client small enough to send what a well-behaved one would refuse to."""

import json
from contextlib import closing
from http.client import HTTPConnection

from tests.support.process import PATIENCE


def http(hub):
    connection = HTTPConnection("127.0.0.1", hub.port, timeout=PATIENCE)
    connection.connect()
    return connection


def batch(*events):
    """Each event is a name and a message, and asks for an acknowledgement."""
    return "\x1e".join(f"42{n}{json.dumps(event)}" for n, event in enumerate(events))


class Poller:
    def __init__(self, hub):
        self._hub = hub
        self.path = "/socket.io/?EIO=4&transport=polling"
        self.path += "&sid=" + json.loads(self.fetch()[0][1:])["sid"]
        self.post("40")
        self.fetch()

    def request(self, method, body=None):
        with closing(http(self._hub)) as connection:
            connection.request(method, self.path, body)
            response = connection.getresponse()
            return response.status, response.read().decode()

    def post(self, body):
        return self.request("POST", body)[0]

    def fetch(self):
        status, text = self.request("GET")
        assert status == 200
        return text.split("\x1e")
