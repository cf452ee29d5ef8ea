"""The `say` and `voice` events: who may have a line spoken, how often, and who is told of a voice.

A line holds names and cues, so none is ever logged or written to disk.
"""

from base64 import b64encode
from collections import OrderedDict
from concurrent.futures import Future
from functools import partial
from typing import ClassVar

from msgspec import Struct

from huecue.game.refusal import Refusal
from huecue.hub.caller import Caller
from huecue.hub.pushes import Push
from huecue.hub.throttle import Throttle
from huecue.limits import Rate
from huecue.rooms.room import Room
from huecue.speech.jobs import Job
from huecue.speech.messages import AUDIO_TYPE, Reply, Request
from huecue.speech.voices import Voices
from huecue.web.events import bad_request, event
from huecue.web.publisher import StatusFeed
from huecue.web.service import Service

LINE_CHARACTERS = 200
SAYS_PER_CONNECTION = Rate(burst=60, per_second=3)
# The next two limits count only lines that must be made. A room's host screens have one allowance
# and its other screens another, so that a guest cannot silence the TV.
NEW_LINES = Rate(burst=40, per_second=1)
LINES_WAITING = 8
CACHE_BYTES = 8_000_000
FIRST_LANGUAGE = "en"  # its voice is loaded before any room asks for it

Line = tuple[str, str]  # its language and its text


class Say(Struct):
    text: str


class Said(Struct):
    audio: str
    type: str


class Voice(Push):
    event: ClassVar = "voice"
    ready: bool
    percent: int | None  # while the voice is being downloaded


_OFF = Voice(ready=False, percent=None)


class TextToSpeech:
    def __init__(self, service: Service, voices: Voices) -> None:
        self.voices = voices
        self._hub = service.hub
        self._status = StatusFeed(service.publisher, service.hub.presence, _OFF)
        self._new_lines = Throttle(NEW_LINES)
        # A line that many ask for is made once. The least recently used comes first.
        self._lines: OrderedDict[Line, Future[Said]] = OrderedDict()
        self._bytes = 0

    @event("say", rate=SAYS_PER_CONNECTION)
    def say(self, caller: Caller, message: Say) -> Future[Said]:
        here, now = self._hub.presence.of(caller.socket), self._hub.clock()
        if len(message.text) > LINE_CHARACTERS:
            raise Refusal("too_large", "The text is too long.", max=LINE_CHARACTERS)
        language, text = line = here.room.options.language, " ".join(message.text.split())
        if not text:
            raise bad_request("`text` is empty.")
        voice = self.voices.of(language)
        if voice is None or not voice.ready:
            raise _voice_off()
        if line not in self._lines:
            is_host = here.sockets[caller.socket] in here.room.hosts
            owner = f"{here.room.code} {'hosts' if is_host else 'guests'}"
            if voice.jobs.count(owner) >= LINES_WAITING or not self._new_lines.take(owner, now):
                raise Refusal("too_fast", "This room is asking for new lines too quickly.")
            self._lines[line] = Future()
            job = Job(Request(text=text), partial(self._made, line))
            voice.jobs.put(job, caller.address, owner)
        self._lines.move_to_end(line)
        return self._lines[line]

    def tick(self) -> None:
        if self.voices.models:
            self.voices.of(FIRST_LANGUAGE)
            self._status.update(self._status_in)

    def _status_in(self, room: Room) -> Voice:
        voice = self.voices.of(room.options.language)
        return Voice(voice.ready, voice.percent) if voice else _OFF

    def _made(self, line: Line, reply: Reply | None) -> None:
        if reply is None:
            self._lines.pop(line).set_exception(_voice_off())
            return
        said = Said(b64encode(reply.audio).decode(), AUDIO_TYPE)
        self._bytes += len(said.audio)
        # A future never lets go of its callbacks, so the cache gets one that nobody has waited for.
        awaited, self._lines[line] = self._lines[line], Future()
        self._lines[line].set_result(said)
        awaited.set_result(said)
        while self._bytes > CACHE_BYTES:
            oldest = next(each for each, answer in self._lines.items() if answer.done())
            self._bytes -= len(self._lines.pop(oldest).result().audio)


def _voice_off() -> Refusal:
    return Refusal("voice_off", "The hub has no voice for this room's language just now.")
