"""The events and their guards, with a recogniser that answers when the test says so."""

import pytest

from huecue.speech.clip import MOST_BYTES
from huecue.speech.dictation import CLIPS_PER_GIVER, CLIPS_WAITING
from huecue.speech.feature import Speech
from huecue.speech.messages import Reply, Request
from huecue.speech.recogniser import Recogniser
from huecue.web.peers import SHARED_ROOM
from tests.support.local import LocalHub
from tests.support.table import Table
from tests.voice.sound import WORD, hum, stream


class SpeechHub(LocalHub):
    def __init__(self, folder):
        super().__init__(folder)
        self.recogniser = self.feature(Speech).dictation.recogniser = Recogniser("stand-in")
        self.recogniser.ready = True

    def hear(self, text):
        """Answer the next clip, and return it. With no text, the worker fails."""
        job = self.recogniser.jobs.take(0)
        job.done(None if text is None else Reply(texts=text.split(",") if text else []))
        return job.request

    def outcome(self, screen):
        last = screen.events["heard"][-1]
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
    return stream(phone, phone.ok("listen")["clip"], pcm)


def test_the_text_goes_to_the_giver_alone_and_is_not_yet_a_cue(hub, table):
    speak(table.giver)
    hub.hear("pisang")
    stages = [heard["stage"] for heard in table.giver.events["heard"]]
    assert stages == ["listening", "thinking", "done"]
    told = [s for s in (table.tv, *table.phones) if "pisang" in str((s.events, s.views))]
    assert told == [table.giver]
    assert table.view["cues"] == []


def test_the_three_likeliest_hearings_that_are_not_rude_are_offered(hub, table):
    speak(table.giver)
    hub.hear("sapi,bangsat,api,topi,kopi")
    heard = table.giver.events["heard"][-1]
    assert (heard["text"], heard["choices"]) == ("sapi", ["sapi", "api", "topi"])


@pytest.mark.parametrize("mode", ["party", "teams"])
def test_givers_who_speak_at_once_each_get_their_own_words(hub, mode):
    table = Table(hub, 10, mode=mode).start()
    givers = table.guessers
    for giver in givers:
        if not giver.you["target"]:
            giver.act("pick", cell=giver.you["card"][0])
        speak(giver)
    for giver in givers:
        hub.hear(f"word of {giver.id}")
    assert [hub.outcome(giver) for giver in givers] == [f"word of {giver.id}" for giver in givers]


def test_the_recogniser_gets_the_sound_and_the_rooms_language(hub, table):
    sent = speak(table.giver)
    assert hub.hear("") == Request(WORD[:sent], ("id",))


def test_the_givers_language_comes_before_the_rooms(hub, table):
    table.giver.act("set_language", language="es")
    table.phones[1].act("set_language", language="en")
    speak(table.giver)
    assert hub.hear("").languages == ("es", "id")


@pytest.mark.parametrize(("heard", "outcome"), [("culo", "speech_silence"), ("cono", "cono")])
def test_what_is_heard_is_filtered_in_the_givers_language(hub, table, heard, outcome):
    table.giver.act("set_language", language="es")
    speak(table.giver)
    hub.hear(heard)
    assert hub.outcome(table.giver) == outcome


def test_a_giver_from_the_internet_can_speak(hub, table):
    far = hub.connect(**{SHARED_ROOM: table.room}).join(table.room, token=table.giver.token)
    speak(far)
    hub.hear("pisang")
    assert hub.outcome(far) == "pisang"


def test_only_the_phones_own_microphone_listens(table):
    assert table.giver.error("listen", through="laptop") == "bad_request"
    table.giver.ok("listen", through="phone")


def test_screens_are_told_when_speech_comes_and_goes(hub, table):
    for ready in (False, True, False):
        hub.recogniser.ready = ready
        hub.wait(1)
    assert table.giver.events["speech"] == [{"ready": True}, {"ready": False}]
    assert table.giver.error("listen") == "speech_off"


def test_only_the_giver_can_start_listening(table):
    assert table.phones[1].error("listen") == "not_giver"
    assert table.tv.error("listen") == "not_a_player"
    assert table.hub.connect().error("listen") == "not_in_room"


@pytest.mark.parametrize("phase", ["pick", "guess1", "reveal"])
def test_nobody_listens_unless_a_cue_is_due(hub, phase):
    table = Table(hub).start().play_to(phase)
    assert table.giver.error("listen") == "wrong_phase"


def test_a_clip_that_never_ends_counts_as_silence(hub, table):
    table.giver.ok("listen")
    hub.wait(9)
    assert hub.outcome(table.giver) == "speech_silence"


def test_sound_is_taken_only_from_the_giver_and_for_the_clip_that_was_asked(table):
    clip = table.giver.ok("listen")["clip"]
    stream(table.phones[1], clip)
    stream(table.giver, clip + 1)
    assert table.giver.events["heard"] == []


@pytest.mark.parametrize(
    "interrupt", [lambda t: t.move(), lambda t: t.tv.act("pause")], ids=["cue given", "paused"]
)
def test_listening_stops_when_no_cue_is_due_any_more(hub, table, interrupt):
    clip = table.giver.ok("listen")["clip"]
    assert table.giver.ok("audio", clip=clip, pcm="AAAA")["more"]
    interrupt(table)
    hub.wait(0.25)
    assert not table.giver.ok("audio", clip=clip, pcm="AAAA")["more"]


def test_a_giver_who_drops_in_mid_clip_can_speak_again(table):
    table.giver.ok("listen")
    table.giver.close()
    table.come_back(table.giver).ok("listen")


def test_text_for_the_first_cue_never_lands_in_the_second(hub, table):
    speak(table.giver)
    table.play_to("cue2")
    hub.hear("pisang")
    assert hub.outcome(table.giver) == "stale"


def test_a_clip_is_cut_off_at_its_limit(hub, table):
    speak(table.giver, hum(7))
    assert len(hub.hear("").pcm) == MOST_BYTES


def test_the_giver_and_nobody_else_can_end_a_clip_early(hub, table):
    speak(table.giver, hum(1))
    table.phones[1].ok("stop_listening")
    assert hub.outcome(table.giver) == "listening"
    table.giver.ok("stop_listening")
    assert hub.outcome(table.giver) == "thinking"


@pytest.mark.parametrize(("answer", "code"), [("", "speech_silence"), (None, "speech_off")])
def test_no_text_comes_with_a_reason(hub, table, answer, code):
    speak(table.giver)
    hub.hear(answer)
    assert hub.outcome(table.giver) == code


@pytest.mark.parametrize(("on", "outcome"), [(True, "speech_silence"), (False, "shit")])
def test_the_family_filter_holds_back_a_rude_mishearing(hub, on, outcome):
    table = Table(hub, family_filter=on).start().play_to("cue1")
    speak(table.giver)
    hub.hear("shit")
    assert hub.outcome(table.giver) == outcome


def test_a_giver_has_one_clip_at_a_time(table):
    speak(table.giver)
    assert table.giver.error("listen") == "speech_busy"


def test_a_recogniser_with_a_full_queue_is_busy(hub, table):
    for _ in range(CLIPS_WAITING):
        speak(Table(hub).start().play_to("cue1").giver)
    speak(table.giver)
    assert hub.outcome(table.giver) == "speech_busy"


def test_a_giver_cannot_send_clip_after_clip(hub, table):
    for _ in range(CLIPS_PER_GIVER.burst):
        speak(table.giver)
        hub.hear("")
    assert table.giver.error("listen") == "too_fast"
    hub.wait(1 / CLIPS_PER_GIVER.per_second)
    table.giver.ok("listen", through="phone")


@pytest.mark.parametrize("pcm", ["not base64!", "é", 7])
def test_sound_that_cannot_be_read_is_refused(table, pcm):
    assert table.giver.error("audio", clip=1, pcm=pcm) == "bad_request"
