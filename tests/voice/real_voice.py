"""The real voice on a TV page with no speech synthesis, read back by Whisper: `make test-voice`.

The file's name keeps it out of `make test`, which has no model.
"""

import os
import re
import time
from base64 import b64decode
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from statistics import median

import numpy as np
import pytest

from huecue.speech.clip import RATE
from huecue.speech.voice_choice import DEFAULT_VOICES
from huecue.speech.whisper import Whisper
from tests.support.browser import Guests, chromium, shows
from tests.support.process import until
from tests.support.table import Table
from tests.voice.converted import converted_whisper
from tests.voice.listening import listening_tv
from tests.voice.voices import CUES

VOICE = os.environ.get("HUECUE_VOICE") or DEFAULT_VOICES["en"]
LINES = 38  # the two cues of each round, and the opening of each game
# None of these names or cues was used in choosing the voice or its settings.
TABLES = [
    ["Sari", "Thomas", "Jessica", "Ahmed"],
    ["Budi", "Charlotte", "Michael", "Priya"],
    ["Hannah", "Carlos", "Grandma", "Jack"],
    ["Olivia", "Robert", "Mei", "Benjamin", "Laura"],
]
SAMPLES = """(index) => {
  const { buffer, at, caption } = played[index];
  const bytes = new Uint8Array(buffer.getChannelData(0).buffer);
  const pcm = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return { pcm, rate: buffer.sampleRate, at: at / 1000, caption };
}"""
HAS_SAID = "(words) => !busy && played.at(-1)?.caption.includes(words)"


@dataclass
class Line:
    caption: str
    sound: np.ndarray
    began: float
    last_piece_began: float


def lines_played(tv):
    """What the page has played, with the pieces of a line joined."""
    lines = []
    for index in range(tv.evaluate("played.length")):
        piece = tv.evaluate(SAMPLES, index)
        samples = np.frombuffer(b64decode(piece["pcm"]), np.float32)
        size = len(samples) * RATE // piece["rate"]
        sound = np.fft.irfft(np.fft.rfft(samples)[: size // 2 + 1], size) * size / len(samples)
        began = piece["at"] + np.flatnonzero(np.abs(sound) > 0.01)[0] / RATE
        if lines and lines[-1].caption == piece["caption"]:
            lines[-1].last_piece_began = began
            lines[-1].sound = np.concatenate([lines[-1].sound, sound])
        else:
            lines.append(Line(piece["caption"], sound, began, began))
    return lines


def play_round(table, tv, cues, sent):
    """Up to the reveal. The time at which each cue is sent goes into `sent`."""
    giver = table.giver
    name = next(player["name"] for player in table.view["players"] if player["id"] == giver.id)
    if table.view["round"] == 1:  # later givers are first named with their cue
        tv.wait_for_function(HAS_SAID, arg=name, polling=50)
    for phase in ("cue1", "cue2"):
        shows(tv, table.play_to(phase).view)
        tv.wait_for_function("() => !busy", polling=50)
        cue = next(c for c in cues if c not in sent and (phase == "cue2") >= (" " in c))
        sent[cue] = time.time()
        giver.act("cue", text=cue, confirmed=True)
        tv.wait_for_function(HAS_SAID, arg=cue, polling=50)
        if phase == "cue2":
            table.mover.act("guess", cell=giver.you["target"])
    table.play_to("reveal")


def read_back(lines):
    """Whisper is given no prompt, so it knows nothing of the names and cues."""
    whisper = Whisper(str(converted_whisper()))
    sounds = (np.pad(line.sound, (RATE // 4, 0)).astype(np.float32) for line in lines)
    encoded = map(whisper._encode, sounds)
    return [
        whisper._decode(each, "en", examples="", most_tokens=40, beams=3)[0].text
        for each in encoded
    ]


def contains(text, words):
    """Spaces do not count, so "firetruck" is right. Any other spelling is wrong."""
    letters = r"\W*".join(words.replace(" ", ""))
    return bool(re.search(rf"\b{letters}\b", text, re.IGNORECASE))


@pytest.fixture
def guests(start_hub):
    hub = start_hub("--voice", VOICE)
    until(lambda: re.search("The voice.* is (ready|off)", hub.log), seconds=600)
    assert "The voice is ready" in hub.log, hub.log
    with chromium() as browser:
        opened = Guests(browser, hub)
        yield opened
        opened.close()
    assert opened.errors == []


def play_games(guests):
    """The lines that the TV played, and when each cue was sent."""
    lines, sent, cues = [], {}, CUES[-10:] + CUES[:-10]
    for names in TABLES:
        table = Table(guests.hub, 0)
        for name in names:
            table.join(name)
        tv = listening_tv(guests, table, real_time=True)
        table.start()
        for _ in names:
            # The first round is played in full. In the others the page plays its sounds faster,
            # and the reveal is skipped. A cue is sent once the TV has nothing left to fetch.
            in_full = not sent
            tv.evaluate("(hurry) => { window.hurry = hurry; }", 1 if in_full else 8)
            play_round(table, tv, cues, sent)
            if in_full:
                before = tv.evaluate("played.length")
                tv.wait_for_timeout(9000)
                assert tv.evaluate("played.length") > before, "the reveal was silent"
            table.tv.act("next")
        lines += lines_played(tv)
        guests.close()
    return lines, sent


def test_whisper_understands_most_names_and_cues_that_the_tv_says(guests, capsys):
    lines, sent = play_games(guests)
    cue_lines = [
        (next(line for line in lines if line.began > at and cue in line.caption), at)
        for cue, at in sent.items()
    ]
    delays = sorted(line.began - at for line, at in cue_lines)
    # The hurried opening words are over before the cue is made, so this is when it is ready.
    to_the_cue = [line.last_piece_began - at for line, at in cue_lines]
    wanted = {"names": [name for names in TABLES for name in names], "cues": list(sent)}
    found, wrong = {kind: [] for kind in wanted}, []
    assert len(lines) >= LINES
    with ThreadPoolExecutor() as pool:
        first, second = pool.map(read_back, (lines[: LINES // 2], lines[LINES // 2 : LINES]))
    for line, heard in zip(lines[:LINES], first + second, strict=True):
        for kind, words in wanted.items():
            for word in (word for word in words if contains(line.caption, word)):
                found[kind].append(contains(heard, word))
                if not found[kind][-1]:
                    wrong.append(f"{word} → {heard.strip()!r}")

    with capsys.disabled():
        shares = ", ".join(f"{sum(right)} of {len(right)} {kind}" for kind, right in found.items())
        print(f"\nrecognised in {LINES} lines: {shares}")
        print(
            f"from sending each of {len(delays)} cues to its first sound:"
            f" median {median(delays):.2f} s, slowest {delays[-1]:.2f} s;"
            f" until the cue's own words are ready: median {median(to_the_cue):.2f} s"
        )
        print("wrong:", ", ".join(wrong))
    # These leave room for chance. Sound that is missing or garbled scores far less.
    assert np.mean(found["cues"]) >= 0.6
    assert np.mean(found["names"]) >= 0.4
