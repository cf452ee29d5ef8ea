"""The TV page in Chromium 69. Any call fails once the page has met a script error."""

import json
import os
import re
import select
import subprocess
import time
from pathlib import Path

from tests.support.process import until
from tools.platforms import ROOT

PICTURES = ROOT / "screenshots" / "old-tv"
SECONDS = 60
# Pawns and cards take about this long to come in, and Chromium 69 cannot list its animations.
ENTRANCE_SECONDS = 0.8
# A button that takes the place of the last one clicked ignores a hand that has not rested.
REST_MS = 2000
# Linux takes this for loopback, and the page is insecure, as on a Wi-Fi. Qt cannot map a name.
INSECURE_LOOPBACK = "0.0.0.0"

_CLOCK = (ROOT / "tests" / "support" / "clock.js").read_text("utf-8")
_BUTTONS = """[...document.querySelectorAll(%s + " button:enabled")]"""
_NAME = """((button) => (button.getAttribute("aria-label") || button.textContent).trim())"""
# Gives nothing while the button ignores taps for being new, or while something covers it.
_MIDDLE = """((button) => {
  if (!button || button.closest("[data-fresh]")) return null;
  button.scrollIntoView({ block: "nearest" });
  const box = button.getBoundingClientRect();
  const middle = [box.left + box.width / 2, box.top + box.height / 2];
  return button.contains(document.elementFromPoint(...middle)) ? middle : null;
})"""
_IS_STILL = """[...document.querySelectorAll(".sheet")]
  .every((sheet) => getComputedStyle(sheet).opacity === "1")"""


class OldTv:
    def __init__(self, python):
        environment = os.environ | {"QT_QPA_PLATFORM": "offscreen", "QT_QUICK_BACKEND": "software"}
        # Its sandbox is too old for today's C library, and it opens only our own pages.
        environment["QTWEBENGINE_DISABLE_SANDBOX"] = "1"
        command = [python, "-I", Path(__file__).with_name("qt_browser.py")]
        self._process = subprocess.Popen(
            [*command, "--no-proxy-server", "--disable-gpu", "--mute-audio"],
            env=environment,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            text=True,
        )

    def close(self):
        with self._process:
            self._process.kill()

    def _call(self, *command):
        print(json.dumps(command), file=self._process.stdin, flush=True)
        assert select.select([self._process.stdout], [], [], SECONDS)[0], "Chromium 69 is stuck"
        line = self._process.stdout.readline()
        assert line, "Chromium 69 has ended; see its output, and the packages in .ci/run"
        answer = json.loads(line)
        assert not answer["errors"], answer["errors"]
        return answer["value"]

    def open(self, table, host=INSECURE_LOOPBACK):
        """As the room's host. Only on 127.0.0.1 does the menu have what is for the laptop."""
        token = f"localStorage['huecue.host.{table.room}'] = JSON.stringify('{table.tv.token}');"
        url = f"http://{host}:{table.hub.port}/tv/{table.room}"
        assert self._call("open", url, token + _CLOCK)
        self.shows(table.view)

    def evaluate(self, script):
        return self._call("evaluate", script)

    def has(self, selector):
        return self.evaluate(f"!!document.querySelector({json.dumps(selector)})")

    def text(self, selector="body"):
        return self.evaluate(f"document.querySelector({json.dumps(selector)}).textContent")

    def wait_for(self, selector):
        until(lambda: self.has(selector), SECONDS)

    def shows(self, view):
        self.wait_for(f"[data-step='{view['step']}'] main:not(.no-room)")

    def skip_time(self, ms):
        self.evaluate(f"void testClock.skip({ms})")

    def buttons(self, within):
        return self.evaluate(f"{_BUTTONS % json.dumps(within)}.map({_NAME})")

    def click(self, name, within="body"):
        named = f"(button) => {_NAME}(button) === {json.dumps(name)}"
        middle = f"{_MIDDLE}({_BUTTONS % json.dumps(within)}.filter({named}).pop())"
        self.skip_time(REST_MS)
        self._call("click", *until(lambda: self.evaluate(middle), SECONDS))

    def photograph(self, name):
        until(lambda: self.evaluate(_IS_STILL), SECONDS)
        time.sleep(ENTRANCE_SECONDS)
        self.evaluate(
            "window.framesDrawn = 0; (function count() {"
            " if (++framesDrawn < 6) requestAnimationFrame(count); })()"
        )
        until(lambda: self.evaluate("framesDrawn > 5"), SECONDS)
        PICTURES.mkdir(parents=True, exist_ok=True)
        file = re.sub(r"\W+", "-", name.lower()).strip("-")
        assert self._call("photograph", str(PICTURES / f"{file}.png"))
