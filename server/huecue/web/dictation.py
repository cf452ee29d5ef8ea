"""Speaking a cue: who may, whose microphone records it, and who gets the text.

The sound comes in small pieces over the game's own socket, so it needs no token of its own and
has all arrived by the time the speaker stops. None of this is stored.
"""

from base64 import b64decode
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial
from itertools import count

from msgspec import Struct

from huecue.game.refusal import Refusal
from huecue.game.round import CUEING, require_giver
from huecue.referee.rude import is_rude_cue
from huecue.rooms.apply import guest_with
from huecue.rooms.caller import Caller
from huecue.rooms.hub import Hub
from huecue.rooms.limits import SECOND, Rate
from huecue.rooms.moves import round_in_play
from huecue.rooms.presence import Attendance
from huecue.rooms.throttle import Throttle
from huecue.speech.clip import LONGEST_SECONDS, Clip
from huecue.speech.recogniser import Recogniser
from huecue.web import messages
from huecue.web.messages import Heard, Nothing, Speech
from huecue.web.packets import bad_request

CLIPS_PER_ROOM = Rate(burst=6, per_second=0.2)
RECORDING_LIFE = (LONGEST_SECONDS + 3) * SECOND

_OFF = Speech(ready=False, laptop=False)


@dataclass(slots=True)
class _Take:
    """One press of the button."""

    id: int
    room: str
    step: int
    language: str
    giver: str  # a socket, as is the microphone
    microphone: str
    deadline: int
    clip: Clip | None = field(default_factory=Clip)  # None once the recogniser has it


class Dictation:
    def __init__(
        self, hub: Hub, emit: Callable[[str, Struct, str], None], recogniser: Recogniser | None
    ) -> None:
        self._hub = hub
        self._emit = emit
        self._recogniser = recogniser
        self._ids = count(1)
        self._clips = Throttle(CLIPS_PER_ROOM)
        self._takes: dict[str, _Take] = {}  # by room
        self._offers: dict[str, str] = {}  # a host's socket, and the room that it listens for
        self._told: dict[str, Speech] = {}

    @property
    def _ready(self) -> bool:
        return self._recogniser is not None and self._recogniser.ready

    def offer(self, caller: Caller, message: messages.Microphone) -> Nothing:
        attendance = self._hub.presence.of(caller.socket)
        if attendance.sockets[caller.socket] not in attendance.room.hosts:
            raise Refusal("not_allowed", "Only the host's screen can listen for the room.")
        self._offers.pop(caller.socket, None)
        if message.on:
            self._offers[caller.socket] = attendance.room.code
        return Nothing()

    def listen(self, caller: Caller, message: messages.Listen) -> messages.Recording:
        attendance = self._require_cue_due(caller.socket)
        room, now = attendance.room, self._hub.clock()
        if not self._ready:
            raise Refusal("speech_off", "Recognition is not installed, or not ready.")
        microphone = caller.socket if message.through == "phone" else self._laptop(attendance)
        if microphone is None:
            raise Refusal("speech_no_laptop", "No host's screen has offered its microphone.")
        earlier = self._takes.get(room.code)
        if earlier and not self._obstacle(earlier):
            raise Refusal("speech_busy", "This room's last clip is not finished.")
        if not self._clips.take(room.code, now):
            raise Refusal("too_fast", "This room is sending clips too quickly.")
        if earlier:
            self._end(earlier, error="stale")
        take = self._takes[room.code] = _Take(
            id=next(self._ids),
            room=room.code,
            step=room.step,
            language=room.options.language,
            giver=caller.socket,
            microphone=microphone,
            deadline=now + RECORDING_LIFE,
        )
        if microphone != caller.socket:
            self._emit("record", messages.Recording(take.id), microphone)
        return messages.Recording(take.id)

    def audio(self, caller: Caller, message: messages.Audio) -> messages.AudioTaken:
        try:
            pcm = b64decode(message.pcm, validate=True)
        except ValueError as error:
            raise bad_request("`pcm` is not base64.") from error
        take = self._take_in_room_of(caller)
        if not take or not take.clip or (take.id, take.microphone) != (message.clip, caller.socket):
            return messages.AudioTaken(more=False)
        if pcm and not take.clip.pcm:
            self._emit("heard", Heard("listening", None, None), take.giver)
        take.clip.add(pcm)
        if take.clip.is_complete:
            self._recognise(take)
        return messages.AudioTaken(more=take.clip is not None)

    def stop(self, caller: Caller, nothing: Nothing) -> Nothing:
        """For a room too noisy for the pause to be heard."""
        take = self._take_in_room_of(caller)
        if take and take.giver == caller.socket:
            self._recognise(take)
        return nothing

    def tick(self) -> None:
        if self._recogniser is None:
            self._offers.clear()
            return
        presence = self._hub.presence
        self._clips.forget_full(self._hub.clock())
        self._offers = {
            s: code for s, code in self._offers.items() if presence.room_code(s) == code
        }
        for take in list(self._takes.values()):
            if obstacle := self._obstacle(take):
                self._end(take, error=obstacle)
        told, self._told = self._told, {}
        for attendance in list(presence.rooms.values()):
            speech = Speech(True, self._laptop(attendance) is not None) if self._ready else _OFF
            for socket in list(attendance.sockets):
                self._told[socket] = speech
                if speech != told.get(socket, _OFF):
                    self._emit("speech", speech, socket)

    def _require_cue_due(self, socket: str) -> Attendance:
        attendance = self._hub.presence.of(socket)
        player = guest_with(attendance.room, attendance.sockets[socket]).id
        require_giver(round_in_play(attendance.room), player, *CUEING)
        return attendance

    def _laptop(self, attendance: Attendance) -> str | None:
        room = attendance.room
        if room.options.far_away:
            return None  # it would hear the host's home, and not the giver
        hosts = (socket for socket, token in attendance.sockets.items() if token in room.hosts)
        return next((socket for socket in hosts if self._offers.get(socket) == room.code), None)

    def _take_in_room_of(self, caller: Caller) -> _Take | None:
        return self._takes.get(self._hub.presence.of(caller.socket).room.code)

    def _obstacle(self, take: _Take) -> str | None:
        """The code of whatever keeps this take from going on."""
        try:
            room = self._require_cue_due(take.giver).room
        except Refusal as refusal:
            return refusal.code
        if (room.code, room.step) != (take.room, take.step):
            return "stale"
        if take.clip is None:
            return None
        late = self._hub.clock() > take.deadline
        if take.microphone == take.giver:
            return "speech_silence" if late else None
        return "speech_no_laptop" if late or take.microphone not in self._offers else None

    def _recognise(self, take: _Take) -> None:
        clip, take.clip = take.clip, None
        if clip is None:
            return
        self._emit("heard", Heard("thinking", None, None), take.giver)
        if self._recogniser is None or not self._ready:
            self._end(take, error="speech_off")
        elif not self._recogniser.submit(bytes(clip.pcm), take.language, partial(self._hear, take)):
            self._end(take, error="speech_busy")

    def _hear(self, take: _Take, text: str | None) -> None:
        if error := self._obstacle(take):
            self._end(take, error=error)
        elif text and not self._is_unfit(take, text):
            self._end(take, text=text)
        else:
            self._end(take, error="speech_off" if text is None else "speech_silence")

    def _is_unfit(self, take: _Take, text: str) -> bool:
        """A child who says "fog" must not be shown what the model can make of it."""
        options = self._hub.presence.of(take.giver).room.options
        return options.family_filter and is_rude_cue(text.split(), take.language)

    def _end(self, take: _Take, text: str | None = None, error: str | None = None) -> None:
        if self._takes.get(take.room) is take:
            del self._takes[take.room]
            if self._hub.presence.room_code(take.giver) == take.room:
                self._emit("heard", Heard("done", text, error), take.giver)
