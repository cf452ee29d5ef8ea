"""The `say` and `voice` events: who may have a line spoken, how often, and who is told of a voice.

A line holds names and cues, so none is ever logged or written to disk.
"""

from base64 import b64encode
from collections.abc import Callable
from functools import partial

from msgspec import Struct

from huecue.game.refusal import Refusal
from huecue.hub.caller import Caller
from huecue.hub.hub import Hub
from huecue.hub.throttle import Throttle
from huecue.limits import Rate
from huecue.speech.jobs import Job
from huecue.speech.messages import AUDIO_TYPE, Reply, Request
from huecue.speech.recordings import Line, Recordings
from huecue.speech.voices import Voices
from huecue.web.later import Later
from huecue.web.messages import Said, Say, Voice, bad_request

LINE_CHARACTERS = 200
SAYS_PER_CONNECTION = Rate(burst=60, per_second=3)
# The next two limits count only lines that must be made. A room's host screens have one allowance
# and its other screens another, so that a guest cannot silence the TV.
NEW_LINES = Rate(burst=40, per_second=1)
LINES_WAITING = 8
CACHE_BYTES = 8_000_000
FIRST_LANGUAGE = "en"  # its voice is loaded before any room asks for it

_OFF = Voice(ready=False, percent=None)


def _voice_off() -> Refusal:
    return Refusal("voice_off", "The hub has no voice for this room's language just now.")


class Saying:
    def __init__(
        self, hub: Hub, emit: Callable[[str, Struct, str], None], voices: Voices | None
    ) -> None:
        self._hub = hub
        self._emit = emit
        self._voices = voices
        self._says = Throttle(SAYS_PER_CONNECTION)
        self._new_lines = Throttle(NEW_LINES)
        self._recordings = Recordings(CACHE_BYTES)
        self._being_made: dict[Line, Later[Struct | Refusal]] = {}
        self._told: dict[str, Voice] = {}

    def say(self, caller: Caller, message: Say) -> Said | Later[Struct | Refusal]:
        here, now = self._hub.presence.of(caller.socket), self._hub.clock()
        if len(message.text) > LINE_CHARACTERS:
            raise Refusal("too_large", "The text is too long.", max=LINE_CHARACTERS)
        language, text = line = here.room.options.language, " ".join(message.text.split())
        if not text:
            raise bad_request("`text` is empty.")
        voice = self._voices.of(language) if self._voices else None
        if voice is None or not voice.ready:
            raise _voice_off()
        if not self._says.take(caller.connection.id, now):
            raise Refusal("too_fast", "This socket is asking for lines too quickly.")
        if audio := self._recordings.get(line):
            return Said(audio, AUDIO_TYPE)
        if line not in self._being_made:
            is_host = here.sockets[caller.socket] in here.room.hosts
            owner = f"{here.room.code} {'hosts' if is_host else 'guests'}"
            if voice.jobs.count(owner) >= LINES_WAITING or not self._new_lines.take(owner, now):
                raise Refusal("too_fast", "This room is asking for new lines too quickly.")
            self._being_made[line] = Later()
            voice.jobs.put(Job(Request(text=text), partial(self._made, line)), owner)
        return self._being_made[line]

    def tick(self) -> None:
        if self._voices is None:
            return
        self._voices.of(FIRST_LANGUAGE)
        self._says.forget_full(self._hub.clock())
        self._new_lines.forget_full(self._hub.clock())
        told, self._told = self._told, {}
        for here in list(self._hub.presence.rooms.values()):
            voice = self._voices.of(here.room.options.language)
            state = Voice(voice.ready, voice.percent) if voice else _OFF
            for socket in list(here.sockets):
                self._told[socket] = state
                if state != told.get(socket, _OFF):
                    self._emit("voice", state, socket)

    def _made(self, line: Line, reply: Reply | None) -> None:
        answer = self._being_made.pop(line)
        if reply is None:
            answer.fill(_voice_off())
        else:
            audio = b64encode(reply.audio).decode()
            self._recordings.keep(line, audio)
            answer.fill(Said(audio, AUDIO_TYPE))
