"""People's recordings and synthesised speech, given to the real model: `make test-voice`.

The file's name keeps it out of `make test`, which has no model.
"""

import os
import time
from collections import Counter
from pathlib import Path
from statistics import median

import numpy as np
import pytest
from faster_whisper.audio import decode_audio
from playwright.sync_api import expect

from huecue.speech.clip import RATE as RATE_OF_CLIP
from huecue.speech.dictation import CLIPS_PER_GIVER
from huecue.speech.whisper import Whisper
from tests.support.process import HubProcess, until
from tests.support.table import Table
from tests.support.tools import give_up
from tests.voice.converted import converted_whisper
from tests.voice.party import browser_hearing, party
from tests.voice.sound import stream
from tests.voice.voices import CUES, RATE, VOICES, spoken, write_wav

MODEL = os.environ.get("HUECUE_SPEECH_MODEL") or str(converted_whisper())
# People recorded these words for KDE's KTuberling, and Debian's `ktuberling-data` has them.
RECORDINGS = Path("/usr/share/ktuberling/sounds/en")
MISSPELT_FILES = {"broccolli": "broccoli", "sphynx": "sphinx"}
PAUSE_SECONDS = 0.5  # that the hub waits for after a word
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
    size = CLIPS_PER_GIVER.burst - 1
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


def test_the_right_word_is_offered_for_most_of_what_people_say(hub, capsys):
    files = sorted(RECORDINGS.glob("*.ogg"))
    if not files:
        give_up(RECORDINGS, "ktuberling-data")
    firsts, wrong, delays = 0, [], []
    for file in files:
        name = file.stem.rpartition("_")[2]  # after the name of the picture that it belongs to
        word = MISSPELT_FILES.get(name, name)
        sound = np.pad(decode_audio(str(file)), (RATE_OF_CLIP // 4, RATE_OF_CLIP))
        giver = Table(hub, 3).start().play_to("cue1").giver
        stream(giver, giver.ok("listen")["clip"], (sound * 32767).astype("<i2").tobytes())
        sent = time.monotonic()
        giver.ok("stop_listening")
        until(lambda heard=giver.events["heard"]: heard and heard[-1]["stage"] == "done", 30)
        delays.append(PAUSE_SECONDS + time.monotonic() - sent)
        choices = [choice.replace(" ", "") for choice in giver.events["heard"][-1]["choices"]]
        firsts += choices[:1] == [word]
        wrong += [] if word in choices else [f"{word} → {choices}"]
        hub.close_sockets()
    with capsys.disabled():
        print(
            f"\n{len(files) - len(wrong)} of {len(files)} people's words offered, {firsts} first;"
            f" from the end of the word: median {median(delays):.2f} s, slowest {max(delays):.2f} s"
        )
        print("wrong:", ", ".join(wrong))
    assert len(files) - len(wrong) >= 0.85 * len(files)


def test_a_cue_in_the_rooms_language_is_heard_from_a_phone_in_another(wav, capsys):
    whisper, right = Whisper(MODEL), Counter()
    for index, cue in enumerate(CUES[:20]):
        write_wav(wav, spoken(cue, VOICES[index % 2]))
        pcm = (decode_audio(str(wav)) * 32767).astype("<i2").tobytes()
        for languages in (("en",), ("en", "id"), ("id",), ("id", "en")):
            right[languages] += whisper(pcm, languages)[:1] == [cue]
    with capsys.disabled():
        print("\nof 20 English cues, right when heard in:", dict(right))
    assert right["id", "en"] > right["id",]
    assert right["en", "id"] >= right["en",] - 1


def test_a_folder_with_no_model_is_explained(start_hub, tmp_path):
    hub = start_hub("--speech-model", str(tmp_path))
    until(lambda: "Spoken cues are" in hub.log, seconds=120)
    assert "it needs config.json" in hub.log.splitlines()[-1]
