"""The events and their guards, with a recogniser that answers when the test says so."""

import msgspec
import pytest

from huecue.speech.clip import MOST_BYTES
from huecue.web.dictation import CLIPS_PER_ROOM
from huecue.web.peers import SHARED_ROOM
from huecue.web.service import Service
from tests.support.local import LocalHub
from tests.support.table import Table
from tests.voice.sound import WORD, hum, stream


class Recogniser:
    def __init__(self):
        self.ready, self.has_room, self.clips = True, True, []

    def submit(self, pcm, languages, done):
        if self.has_room:
            self.clips.append((pcm, languages))
            self.answer = done
        return self.has_room


class SpeechHub(LocalHub):
    def __init__(self, folder):
        super().__init__(folder)
        self.recogniser, self.news = Recogniser(), []
        self.service = Service(self.store, self, lambda: self.now, self.recogniser)

    def emit(self, event, message, to):
        if event == "view":
            super().emit(event, message, to)
        else:
            self.news.append((event, self.screens.get(to), msgspec.to_builtins(message)))

    def sent(self, event, screen):
        return [message for name, to, message in self.news if (name, to) == (event, screen)]

    def outcome(self, screen):
        last = self.sent("heard", screen)[-1]
        return last["text"] or last["error"] or last["stage"]


@pytest.fixture
def hub(tmp_path):
    local = SpeechHub(tmp_path)
    yield local
    local.store.close()


@pytest.fixture
def table(hub):
    return Table(hub, language="id").start().play_to("cue1")


def speak(phone, pcm=WORD):
    return stream(phone, phone.ok("listen", through="phone")["clip"], pcm)


def ask_laptop(table):
    table.tv.ok("microphone", on=True)
    return table.giver.ok("listen", through="laptop")["clip"]


def test_the_text_goes_to_the_giver_alone_and_is_not_yet_a_cue(hub, table):
    speak(table.giver)
    hub.recogniser.answer("pisang")
    stages = [heard["stage"] for heard in hub.sent("heard", table.giver)]
    assert stages == ["listening", "thinking", "done"]
    assert [to for _, to, message in hub.news if "pisang" in str(message)] == [table.giver]
    assert table.view["cues"] == []


def test_the_recogniser_gets_the_sound_and_the_rooms_language(hub, table):
    sent = speak(table.giver)
    assert hub.recogniser.clips == [(WORD[:sent], ("id",))]


@pytest.mark.parametrize("through", ["phone", "laptop"])
def test_the_givers_language_comes_before_the_rooms(hub, table, through):
    table.giver.act("set_language", language="es")
    table.phones[1].act("set_language", language="en")
    speak(table.giver) if through == "phone" else stream(table.tv, ask_laptop(table))
    assert [languages for _, languages in hub.recogniser.clips] == [("es", "id")]


@pytest.mark.parametrize(("heard", "outcome"), [("culo", "speech_silence"), ("cono", "cono")])
def test_what_is_heard_is_filtered_in_the_givers_language(hub, table, heard, outcome):
    table.giver.act("set_language", language="es")
    speak(table.giver)
    hub.recogniser.answer(heard)
    assert hub.outcome(table.giver) == outcome


def test_a_giver_from_the_internet_has_their_own_microphone_but_never_the_laptops(hub, table):
    far = hub.connect(**{SHARED_ROOM: table.room}).join(table.room, token=table.giver.token)
    table.tv.ok("microphone", on=True)
    hub.wait(1)
    assert hub.sent("speech", far) == [{"ready": True, "laptop": False}]
    assert hub.sent("speech", table.phones[1]) == [{"ready": True, "laptop": True}]
    assert far.error("listen", through="laptop") == "speech_no_laptop"
    assert hub.sent("record", table.tv) == []
    speak(far)
    hub.recogniser.answer("pisang")
    assert hub.outcome(far) == "pisang"


def test_the_laptop_records_for_the_giver_and_is_not_told_the_text(hub, table):
    clip = ask_laptop(table)
    assert hub.sent("record", table.tv) == [{"clip": clip}]
    stream(table.tv, clip)
    hub.recogniser.answer("pisang")
    assert hub.outcome(table.giver) == "pisang"
    assert hub.sent("heard", table.tv) == []


def test_screens_are_told_when_speech_comes_and_goes(hub, table):
    hub.recogniser.ready = False
    hub.wait(1)
    assert table.giver.error("listen", through="phone") == "speech_off"
    hub.recogniser.ready = True
    hub.wait(1)
    table.tv.ok("microphone", on=True)
    hub.wait(1)
    hub.recogniser.ready = False
    hub.wait(1)
    told = [(speech["ready"], speech["laptop"]) for speech in hub.sent("speech", table.giver)]
    assert told == [(True, False), (True, True), (False, False)]


def test_only_the_giver_can_start_listening(table):
    assert table.phones[1].error("listen", through="phone") == "not_giver"
    assert table.tv.error("listen", through="phone") == "not_a_player"
    assert table.hub.connect().error("listen", through="phone") == "not_in_room"


@pytest.mark.parametrize("phase", ["pick", "guess1", "reveal"])
def test_nobody_listens_unless_a_cue_is_due(hub, phase):
    table = Table(hub).start().play_to(phase)
    assert table.giver.error("listen", through="phone") == "wrong_phase"


def test_only_the_hosts_screen_can_offer_a_microphone(hub, table):
    watcher = hub.connect()
    watcher.ok("watch", room=table.room)
    assert watcher.error("microphone", on=True) == "not_allowed"
    assert table.giver.error("microphone", on=True) == "not_allowed"


def test_the_laptop_is_not_asked_until_the_host_has_agreed(table):
    assert table.giver.error("listen", through="laptop") == "speech_no_laptop"


def test_a_player_far_away_cannot_listen_to_the_hosts_home(hub):
    table = Table(hub, far_away=True).start().play_to("cue1")
    table.tv.ok("microphone", on=True)
    assert table.giver.error("listen", through="laptop") == "speech_no_laptop"


@pytest.mark.parametrize(
    ("mishap", "seconds"),
    [(lambda tv: tv.close(), 1), (lambda tv: tv.ok("microphone", on=False), 1), (id, 9)],
    ids=["closed", "switched off", "mute"],
)
def test_the_giver_is_told_when_the_laptop_fails(hub, table, mishap, seconds):
    ask_laptop(table)
    mishap(table.tv)
    hub.wait(seconds)
    assert hub.outcome(table.giver) == "speech_no_laptop"


def test_sound_is_taken_only_from_the_microphone_and_for_the_clip_that_were_asked(hub, table):
    clip = ask_laptop(table)
    stream(table.phones[1], clip)
    stream(table.tv, clip + 1)
    assert hub.sent("heard", table.giver) == []


@pytest.mark.parametrize(
    "interrupt",
    [lambda t: t.giver.close(), lambda t: t.move(), lambda t: t.tv.act("pause")],
    ids=["giver gone", "cue given", "paused"],
)
def test_the_laptop_stops_when_no_cue_is_due_any_more(hub, table, interrupt):
    clip = ask_laptop(table)
    assert table.tv.ok("audio", clip=clip, pcm="AAAA")["more"]
    interrupt(table)
    hub.wait(0.25)
    assert not table.tv.ok("audio", clip=clip, pcm="AAAA")["more"]


def test_text_for_the_first_cue_never_lands_in_the_second(hub, table):
    speak(table.giver)
    table.play_to("cue2")
    hub.recogniser.answer("pisang")
    assert hub.outcome(table.giver) == "stale"


def test_a_clip_is_cut_off_at_its_limit(hub, table):
    speak(table.giver, hum(7))
    assert len(hub.recogniser.clips[0][0]) == MOST_BYTES


def test_the_giver_and_nobody_else_can_end_a_clip_early(hub, table):
    speak(table.giver, hum(1))
    table.phones[1].ok("stop_listening")
    assert hub.outcome(table.giver) == "listening"
    table.giver.ok("stop_listening")
    assert hub.outcome(table.giver) == "thinking"


@pytest.mark.parametrize(("answer", "code"), [("", "speech_silence"), (None, "speech_off")])
def test_no_text_comes_with_a_reason(hub, table, answer, code):
    speak(table.giver)
    hub.recogniser.answer(answer)
    assert hub.outcome(table.giver) == code


@pytest.mark.parametrize(("on", "outcome"), [(True, "speech_silence"), (False, "shit")])
def test_the_family_filter_holds_back_a_rude_mishearing(hub, on, outcome):
    table = Table(hub, family_filter=on).start().play_to("cue1")
    speak(table.giver)
    hub.recogniser.answer("shit")
    assert hub.outcome(table.giver) == outcome


def test_a_room_has_one_clip_at_a_time(table):
    speak(table.giver)
    assert table.giver.error("listen", through="phone") == "speech_busy"


def test_a_recogniser_with_a_full_queue_is_busy(hub, table):
    hub.recogniser.has_room = False
    speak(table.giver)
    assert hub.outcome(table.giver) == "speech_busy"


def test_a_room_cannot_send_clip_after_clip(hub, table):
    for _ in range(CLIPS_PER_ROOM.burst):
        speak(table.giver)
        hub.recogniser.answer("")
    assert table.giver.error("listen", through="phone") == "too_fast"
    hub.wait(1 / CLIPS_PER_ROOM.per_second)
    table.giver.ok("listen", through="phone")


@pytest.mark.parametrize("pcm", ["not base64!", "é", 7])
def test_sound_that_cannot_be_read_is_refused(table, pcm):
    assert table.giver.error("audio", clip=1, pcm=pcm) == "bad_request"
