"""A whole game with the real voice and speech, under strace: real_privacy.py runs this file.

Its arguments are the hub's folder, a file with a spoken cue, and the hub's whole environment.
"""

import re
import sys
from base64 import b64decode
from pathlib import Path

import psutil

from tests.support.process import COMMAND, HubProcess, free_port, until
from tests.support.table import Table
from tests.voice.sound import stream
from tests.voice.trace import strace_options

START_SECONDS = 300


class TracedHub(HubProcess):
    """It listens on every address, as by default, so that it also looks for the guests' network."""

    def __init__(self, folder, environment):
        command = ("strace", *strace_options(folder / "calls"), *COMMAND)
        flags = ("--host", "0.0.0.0")
        super().__init__(folder, *flags, port=free_port(), command=command, env=environment)

    def start(self):
        with (self.folder / "hub.log").open("w") as log:
            self.process = self.launch(log)

    def wait_for_both_models(self):
        def outcomes():
            assert self.process.poll() is None, self.log
            return re.findall("(?:The voice.*?|Spoken cues) (?:is|are) (ready|off)", self.log)

        until(lambda: len(outcomes()) == 2, START_SECONDS)
        assert outcomes() == ["ready", "ready"], self.log

    def stop(self):
        for huecue in psutil.Process(self.process.pid).children():
            huecue.terminate()
        self.process.wait(60)  # strace ends when the workers have ended too


def speak_cue(giver, pcm):
    giver.events["heard"].clear()
    stream(giver, giver.ok("listen", through="phone")["clip"], pcm)
    [heard] = until(lambda: [e for e in giver.events["heard"] if e["stage"] == "done"], 60)
    assert heard["text"], heard
    return heard["text"]


def play(hub, pcm):
    table = Table(hub, 3, turns=1).start()
    for _ in table.phones:
        giver = table.play_to("cue1").giver
        assert b64decode(table.tv.ok("say", text=f"It is {speak_cue(giver, pcm)}.")["audio"])
        table.finish_round()
    assert table.view["phase"] == "over"


def main(folder, cue, environment):
    assert [name for name, adapter in psutil.net_if_stats().items() if adapter.isup] == ["lo"]
    hub = TracedHub(folder, environment)
    try:
        hub.wait_for_both_models()
        play(hub, cue.read_bytes())
    finally:
        hub.stop()


if __name__ == "__main__":
    main(Path(sys.argv[1]), Path(sys.argv[2]), dict(each.split("=", 1) for each in sys.argv[3:]))
