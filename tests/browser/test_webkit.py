"""Half the guests have iPhones: a round in WebKit, driven by WebDriver under Xvfb."""

import json
import os
import subprocess
import time
import urllib.request
from contextlib import contextmanager, suppress

import pytest

from tests.support.process import free_port, until
from tests.support.table import Table, beside
from tests.support.tools import require


class WebKit:
    def __init__(self, port):
        self._base = f"http://127.0.0.1:{port}"
        self._opener = urllib.request.build_opener(urllib.request.ProxyHandler({}))
        until(self._is_up)
        session = self.call("POST", "/session", capabilities={})
        self._base += f"/session/{session['sessionId']}"

    def _is_up(self):
        with suppress(OSError):
            return self.call("GET", "/status")

    def call(self, method, path, **body):
        data = json.dumps(body).encode() if method == "POST" else None
        request = urllib.request.Request(self._base + path, data, method=method)
        with self._opener.open(request, timeout=60) as response:
            return json.load(response)["value"]

    def find(self, selector):
        found = until(
            lambda: self.call("POST", "/elements", using="css selector", value=selector), 30
        )
        return found[0]

    def on(self, selector, method, action, **body):
        [element] = self.find(selector).values()
        return self.call(method, f"/element/{element}/{action}", **body)

    def click(self, selector):
        """With the pointer, as a person would, and not with a synthetic click event."""
        middle = (
            "const box = arguments[0].getBoundingClientRect();"
            "return {x: Math.round(box.x + box.width / 2), y: Math.round(box.y + box.height / 2)};"
        )
        self.find(selector)
        until(
            lambda: not self.call("POST", "/elements", using="css selector", value="[data-fresh]")
        )
        point = self.call("POST", "/execute/sync", script=middle, args=[self.find(selector)])
        move = {"type": "pointerMove", **point}
        press = [{"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp")]
        self.call(
            "POST",
            "/actions",
            actions=[{"type": "pointer", "id": "finger", "actions": [move, *press]}],
        )
        time.sleep(0.1)


@contextmanager
def running(*command, **how):
    with subprocess.Popen(command, stderr=subprocess.DEVNULL, **how) as process:
        try:
            yield process
        finally:
            process.terminate()


@pytest.fixture
def webkit(tmp_path):
    driver, xvfb = require("WebKitWebDriver", "webkit2gtk-driver"), require("Xvfb", "xvfb")
    port = free_port()
    with running(
        xvfb, "-displayfd", "1", "-nolisten", "tcp", stdout=subprocess.PIPE, text=True
    ) as screen:
        display = f":{screen.stdout.readline().strip()}"
        environment = {**os.environ, "DISPLAY": display, "HOME": str(tmp_path), "LANGUAGE": "en"}
        with running(driver, f"--port={port}", env=environment):
            browser = WebKit(port)
            yield browser
            browser.call("DELETE", "")


def test_a_phone_in_webkit_gives_a_round_and_guesses_in_the_next(webkit, real_hub, tmp_path):
    table = Table(real_hub, 2)
    webkit.call("POST", "/window/rect", width=450, height=860)
    webkit.call("POST", "/url", url=f"{real_hub.url}/j/{table.room}")
    webkit.on("#name", "POST", "value", text="Ivy")
    webkit.click("[type=submit]")
    until(lambda: len(table.view["players"]) == 3)
    table.tv.act("start", first_giver="p3")

    webkit.click(".card-back")
    target = webkit.on("[data-swatch]", "GET", "attribute/data-swatch")
    # While the card turns, its colours are not yet in their places.
    turning = "return document.querySelector('.card').getAnimations().length"
    until(lambda: not webkit.call("POST", "/execute/sync", script=turning, args=[]))
    webkit.click("[data-swatch]")
    webkit.click(".actions .main:enabled")
    webkit.on(".cue-form input", "POST", "value", text="banana")
    webkit.click(".cue-form [type=submit]:enabled")
    until(lambda: table.view["cues"] == [{"text": "banana"}])
    table.phones[0].act("guess", cell=target)
    table.phones[1].act("guess", cell=beside(target, 4, 4))
    webkit.click(".cue-form .buttons button:nth-child(2)")
    webkit.click("button.sure")
    webkit.click(".reveal .prompt button")
    assert webkit.on(".earnings .gain", "GET", "text") == "+1"
    webkit.click(".actions .main:enabled")

    until(lambda: table.view["round"] == 2)
    real_hub.catch_up()
    table.giver.act("pick", cell=table.giver.you["card"][0])
    table.giver.act("cue", text="ocean")
    table.phones[1].act("guess", cell="A1")
    webkit.click(".your-move .overview [data-cell=M13]")
    webkit.click(".magnifier [data-cell=M14]")
    webkit.click(".actions .main:enabled")
    until(lambda: [pawn["cell"] for pawn in table.view["pawns"]] == ["A1", "M14"])
