"""The `say` event and its guards, with a voice that speaks when the test says so."""

import weakref
from base64 import b64decode

import pytest

from huecue.speech import text_to_speech
from huecue.speech.feature import Speech
from huecue.speech.messages import Reply
from huecue.speech.text_to_speech import (
    LINE_CHARACTERS,
    LINES_WAITING,
    NEW_LINES,
    SAYS_PER_CONNECTION,
)
from huecue.speech.voices import Voices, VoiceWorker
from tests.support.local import LocalHub
from tests.support.table import Table


class SpeakingHub(LocalHub):
    """It has an English voice and no other."""

    def __init__(self, folder):
        super().__init__(folder)
        self.voice, voices = VoiceWorker("stand-in"), Voices({"en": "stand-in"})
        self.voice.ready, voices._started["en"] = True, self.voice
        self.feature(Speech).text_to_speech.voices = voices

    def ask(self, screen, text):
        return screen.send("say", {"text": text})

    def speak(self):
        """Make every line that waits, and return their texts in order."""
        texts = []
        while job := self.voice.jobs.take(0):
            texts.append(job.request.text)
            job.done(Reply(audio=job.request.text.encode()))
        return texts


@pytest.fixture
def hub(tmp_path):
    local = SpeakingHub(tmp_path)
    yield local
    local.store.close()


def test_a_line_is_made_once_however_many_screens_ask_for_it(hub):
    table = Table(hub)
    answers = [hub.ask(screen, "Well  done!") for screen in (table.tv, *table.phones)]
    assert not any(answers)
    assert hub.speak() == ["Well done!"]
    answers.append(Table(hub).tv.ok("say", text="Well done!"))
    assert {b64decode(answer["audio"]) for answer in answers} == {b"Well done!"}


@pytest.mark.parametrize(
    ("text", "code"),
    [("x" * (LINE_CHARACTERS + 1), "too_large"), (" \n", "bad_request"), (7, "bad_request")],
)
def test_a_text_that_cannot_be_said_is_refused(hub, text, code):
    assert Table(hub).tv.error("say", text=text) == code


def test_it_needs_a_room_and_a_voice_for_its_language(hub):
    assert hub.connect().error("say", text="Hello") == "not_in_room"
    assert Table(hub, language="id").tv.error("say", text="Halo") == "voice_off"
    hub.voice.ready = False
    assert Table(hub).tv.error("say", text="Hello") == "voice_off"


def test_a_hub_without_a_voice_says_so(hub):
    hub.restart()
    assert Table(hub).tv.error("say", text="Hello") == "voice_off"


def test_a_talkative_guest_delays_their_tv_and_another_room_by_one_line(hub):
    table, other = Table(hub), Table(hub)
    for number in range(LINES_WAITING):
        hub.ask(table.phones[0], f"guest {number}")
    assert table.phones[1].error("say", text="one more") == "too_fast"
    hub.ask(table.tv, "TV")
    hub.ask(other.phones[0], "other room")
    assert hub.speak()[:4] == ["guest 0", "TV", "other room", "guest 1"]


def test_new_lines_are_limited_by_room_and_all_lines_by_connection(hub):
    first, second, *_ = Table(hub).phones
    for number in range(NEW_LINES.burst):
        hub.ask(first, f"line {number}")
        hub.speak()
    assert second.error("say", text="a new line") == "too_fast"
    for _ in range(SAYS_PER_CONNECTION.burst - NEW_LINES.burst):
        first.ok("say", text="line 0")
    assert first.error("say", text="line 0") == "too_fast"
    hub.wait(1)
    hub.ask(first, "a new line")
    assert hub.speak() == ["a new line"]


def test_screens_are_told_when_the_voice_comes_and_when_the_language_has_none(hub):
    table = Table(hub)
    hub.wait(1)
    table.tv.act("set_options", options={"language": "id"})
    hub.wait(1)
    assert [voice["ready"] for voice in table.phones[0].events["voice"]] == [True, False]


def test_the_cache_drops_the_lines_that_were_used_longest_ago(hub, monkeypatch):
    monkeypatch.setattr(text_to_speech, "CACHE_BYTES", 10)  # each of these lines takes four
    tv, made = Table(hub).tv, []
    for text in "abacacb":
        hub.ask(tv, text)
        made += hub.speak()
    assert made == ["a", "b", "c", "b"]


def test_the_cache_keeps_nothing_of_those_who_waited_for_a_line(hub):
    def acknowledge(_answer):
        pass

    hub.events.answer(Table(hub).tv._socket, "say", [{"text": "Hello"}], acknowledge)
    waiter = weakref.ref(acknowledge)
    del acknowledge
    assert waiter() is not None
    hub.speak()
    assert waiter() is None


def test_a_line_that_could_not_be_made_is_refused_and_tried_again(hub):
    tv = Table(hub).tv
    answer = hub.ask(tv, "Hello")
    hub.voice.jobs.take(0).done(None)
    assert answer["error"]["code"] == "voice_off"
    hub.ask(tv, "Hello")
    assert hub.speak() == ["Hello"]


def test_a_guest_with_many_rooms_delays_another_rooms_line_by_one(hub):
    for room in range(25):
        screen = Table(hub, 0, tv=hub.connect("192.168.1.66")).tv
        for line in range(8):
            hub.ask(screen, f"Line {line} in room {room}")
    tv = Table(hub, 0).tv
    for text in ("Well done!", "Next round."):
        hub.ask(tv, text)
    assert hub.speak()[1:4:2] == ["Well done!", "Next round."]
