"""Speaking a cue: who may, and who gets the text.

The sound comes in small pieces over the game's own socket, so it needs no token of its own and
has all arrived by the time the speaker stops. None of this is stored.
"""

from base64 import b64decode
from dataclasses import dataclass, field
from functools import partial
from itertools import count, islice
from typing import ClassVar, Literal

from msgspec import Struct

from huecue.game.players import PlayerId
from huecue.game.refusal import Refusal
from huecue.hub.caller import Caller
from huecue.hub.gestures import giver_of_cue
from huecue.hub.pushes import Push
from huecue.hub.throttle import Throttle
from huecue.limits import SECOND, Rate
from huecue.referee import is_rude_cue
from huecue.rooms.languages import language_of
from huecue.speech.clip import LONGEST_SECONDS, Clip
from huecue.speech.hearing import CHOICES
from huecue.speech.jobs import Job
from huecue.speech.messages import Reply, Request
from huecue.speech.recogniser import Recogniser
from huecue.web.events import bad_request, event
from huecue.web.publisher import StatusFeed
from huecue.web.service import Service

CLIPS_PER_GIVER = Rate(burst=6, per_second=0.2)
CLIPS_WAITING = 10  # all of Party's writers may speak at once
RECORDING_LIFE = (LONGEST_SECONDS + 3) * SECOND


class Listen(Struct):
    through: Literal["phone"] = "phone"


class Recording(Struct):
    clip: int


class Audio(Struct):
    clip: int
    pcm: str


class AudioTaken(Struct):
    more: bool


class Speech(Push):
    event: ClassVar = "speech"
    ready: bool


class Heard(Push):
    event: ClassVar = "heard"
    stage: Literal["listening", "thinking", "done"]
    text: str | None = None  # the first of the choices
    error: str | None = None
    choices: tuple[str, ...] = ()


@dataclass(slots=True)
class _Recording:
    """One press of the button."""

    id: int
    room: str
    giver: PlayerId
    step: int
    languages: tuple[str, ...]  # the giver's, and then the room's if that is another
    caller: Caller
    deadline: int
    clip: Clip | None = field(default_factory=Clip)  # None once the recogniser has it


class Dictation:
    def __init__(self, service: Service, recogniser: Recogniser | None) -> None:
        self.recogniser = recogniser
        self._hub, self._publisher = service.hub, service.publisher
        self._status = StatusFeed(service.publisher, service.hub.presence, Speech(ready=False))
        self._ids = count(1)
        self._clips = Throttle(CLIPS_PER_GIVER)
        self._recordings: dict[tuple[str, PlayerId], _Recording] = {}  # by room and giver

    @event("listen")
    def listen(self, caller: Caller, _message: Listen) -> Recording:
        here = self._hub.presence.of(caller.socket)
        room, giver, now = here.room, giver_of_cue(here, caller.socket), self._hub.clock()
        if not (self.recogniser and self.recogniser.ready):
            raise Refusal("speech_off", "Recognition is not installed, or not ready.")
        earlier = self._recordings.get((room.code, giver))
        if earlier and not self._interruption(earlier):
            raise Refusal("speech_busy", "This giver's last clip is not finished.")
        if not self._clips.take(f"{room.code} {giver}", now):
            raise Refusal("too_fast", "This giver is sending clips too quickly.")
        if earlier:
            self._end(earlier, error="stale")
        languages = tuple(dict.fromkeys((language_of(room, giver), room.options.language)))
        recording = self._recordings[room.code, giver] = _Recording(
            next(self._ids), room.code, giver, room.step, languages, caller, now + RECORDING_LIFE
        )
        return Recording(recording.id)

    @event("audio")
    def audio(self, caller: Caller, message: Audio) -> AudioTaken:
        try:
            pcm = b64decode(message.pcm, validate=True)
        except ValueError as error:
            raise bad_request("`pcm` is not base64.") from error
        recording = self._recording_of(caller)
        if not (recording and recording.clip and recording.id == message.clip):
            return AudioTaken(more=False)
        if pcm and not recording.clip.pcm:
            self._publisher.send([caller.socket], Heard("listening"))
        recording.clip.add(pcm)
        if recording.clip.is_complete:
            self._recognise(recording)
        return AudioTaken(more=recording.clip is not None)

    @event("stop_listening")
    def stop(self, caller: Caller) -> None:
        """End the recording by hand, for a room that is too noisy for the pause to be heard."""
        if recording := self._recording_of(caller):
            self._recognise(recording)

    def tick(self) -> None:
        if self.recogniser is None:
            return
        for recording in list(self._recordings.values()):
            if error := self._interruption(recording):
                self._end(recording, error=error)
        status = Speech(self.recogniser.ready)
        self._status.update(lambda _room: status)

    def _recording_of(self, caller: Caller) -> _Recording | None:
        here = self._hub.presence.of(caller.socket)
        guest = here.room.holder(here.sockets[caller.socket])
        recording = self._recordings.get((here.room.code, guest.id)) if guest else None
        return recording if recording and recording.caller.socket == caller.socket else None

    def _interruption(self, recording: _Recording) -> str | None:
        """The code of whatever keeps this recording from going on."""
        try:
            here = self._hub.presence.of(recording.caller.socket)
            giver_of_cue(here, recording.caller.socket)
        except Refusal as refusal:
            return refusal.code
        if (here.room.code, here.room.step) != (recording.room, recording.step):
            return "stale"
        is_late = recording.clip is not None and self._hub.clock() > recording.deadline
        return "speech_silence" if is_late else None

    def _recognise(self, recording: _Recording) -> None:
        clip, recording.clip = recording.clip, None
        if clip is None:
            return
        self._publisher.send([recording.caller.socket], Heard("thinking"))
        if not (self.recogniser and self.recogniser.ready):
            self._end(recording, error="speech_off")
        elif len(self.recogniser.jobs) >= CLIPS_WAITING:
            self._end(recording, error="speech_busy")
        else:
            request = Request(bytes(clip.pcm), recording.languages)
            job = Job(request, partial(self._hear, recording))
            self.recogniser.jobs.put(job, recording.caller.address, recording.room)

    def _hear(self, recording: _Recording, reply: Reply | None) -> None:
        if error := self._interruption(recording):
            self._end(recording, error=error)
        elif reply is None:
            self._end(recording, error="speech_off")
        else:
            fit = (text for text in reply.texts if not self._is_rude(recording, text))
            choices = tuple(islice(fit, CHOICES))
            self._end(recording, choices, error=None if choices else "speech_silence")

    def _is_rude(self, recording: _Recording, text: str) -> bool:
        """A child who says "fog" must not be shown what the model can make of it."""
        options = self._hub.presence.of(recording.caller.socket).room.options
        givers, *others = recording.languages
        return options.family_filter and is_rude_cue(text.split(), givers, others)

    def _end(
        self, recording: _Recording, choices: tuple[str, ...] = (), error: str | None = None
    ) -> None:
        if self._recordings.get((recording.room, recording.giver)) is recording:
            del self._recordings[recording.room, recording.giver]
            if self._hub.presence.room_code(recording.caller.socket) == recording.room:
                heard = Heard("done", next(iter(choices), None), error, choices)
                self._publisher.send([recording.caller.socket], heard)
