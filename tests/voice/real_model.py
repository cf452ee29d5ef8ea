"""Synthesised speech through Chromium's fake microphone and the real model: `make test-voice`.

The file's name keeps it out of `make test`, which has no model.
"""

import os
from collections import Counter
from statistics import median

import numpy as np
import pytest
from faster_whisper.audio import decode_audio
from playwright.sync_api import expect

from huecue.speech.dictation import CLIPS_PER_ROOM
from huecue.speech.whisper import Whisper
from tests.support.process import HubProcess, until
from tests.voice.converted import converted_whisper
from tests.voice.party import browser_hearing, party
from tests.voice.voices import CUES, RATE, VOICES, spoken, write_wav

MODEL = os.environ.get("HUECUE_SPEECH_MODEL") or str(converted_whisper())
ANSWERED = """() => {
  const { value } = document.querySelector(".cue-form input");
  return (value || document.querySelector(".cue-form .problem")) && { value, at: Date.now() };
}"""


@pytest.fixture(scope="module")
def hub(tmp_path_factory):
    hub = HubProcess(tmp_path_factory.mktemp("hub"), "--speech-model", MODEL)
    try:
        until(lambda: "Spoken cues are" in hub.log, seconds=600)
        assert "Spoken cues are ready" in hub.log, hub.log
        yield hub
    finally:
        hub.kill()
    assert "Traceback" not in hub.log, hub.log


@pytest.fixture(scope="module")
def wav(tmp_path_factory):
    """Chromium reads this afresh whenever a page opens the microphone."""
    path = tmp_path_factory.mktemp("sound") / "cue.wav"
    write_wav(path, np.zeros(RATE))
    return path


@pytest.fixture(scope="module")
def browser(wav):
    with browser_hearing(wav) as launched:
        yield launched


def say(room, wav, samples):
    """The text that arrives, and the seconds from the end of the sound until it does."""
    expect(room.phone.button("Speak")).to_be_visible()
    ends = write_wav(wav, samples)
    room.field.fill("x")  # typing clears the last problem
    room.field.fill("")
    room.phone.tap("Speak")
    answer = room.phone.page.wait_for_function(ANSWERED, polling=20, timeout=30_000).json_value()
    room.wait_for_closed_microphones()
    opened = room.phone.page.evaluate("microphones.at(-1).at")
    return answer["value"], (answer["at"] - opened) / 1000 - ends


def test_silence_and_noise_give_no_text(browser, hub, wav):
    hiss = np.random.default_rng(1).normal(0, 2000, RATE)
    with party(browser, hub) as room:
        for samples in (np.zeros(RATE), hiss):
            assert say(room, wav, samples)[0] == ""
            expect(room.problem).to_have_text("No word was heard. Try again.")


def test_most_spoken_cues_arrive_on_the_givers_phone(browser, hub, wav, capsys):
    clips = [(cue, spoken(cue, VOICES[index % 2])) for index, cue in enumerate(CUES)]
    heard = []
    # Open a new room for every few cues, to stay below the limit on clips.
    size = CLIPS_PER_ROOM.burst - 1
    for start in range(0, len(clips), size):
        with party(browser, hub) as room:
            for cue, samples in clips[start : start + size]:
                heard.append((cue, *say(room, wav, samples)))

    right, delays = sum(cue == text for cue, text, _ in heard), [delay for _, _, delay in heard]
    with capsys.disabled():
        print(
            f"\n{right} of {len(heard)} right; from the end of the word to the text:"
            f" median {median(delays):.2f} s, slowest {max(delays):.2f} s"
        )
        print("wrong:", ", ".join(f"{cue} → {text!r}" for cue, text, _ in heard if cue != text))
    assert right >= 0.6 * len(heard)


def test_a_cue_in_the_rooms_language_is_heard_from_a_phone_in_another(wav, capsys):
    whisper, right = Whisper(MODEL), Counter()
    for index, cue in enumerate(CUES[:20]):
        write_wav(wav, spoken(cue, VOICES[index % 2]))
        pcm = (decode_audio(str(wav)) * 32767).astype("<i2").tobytes()
        for languages in (("en",), ("en", "id"), ("id",), ("id", "en")):
            right[languages] += whisper(pcm, languages) == cue
    with capsys.disabled():
        print("\nof 20 English cues, right when heard in:", dict(right))
    assert right["id", "en"] > right["id",]
    assert right["en", "id"] >= right["en",] - 1


def test_a_folder_with_no_model_is_explained(start_hub, tmp_path):
    hub = start_hub("--speech-model", str(tmp_path))
    until(lambda: "Spoken cues are" in hub.log, seconds=120)
    assert "it needs config.json" in hub.log.splitlines()[-1]
