"""What a house's games, and the game in hand, teach the computer players."""

import logging
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from functools import partial

from huecue.bots import Lesson, Memory, prompt_cue
from huecue.game.refusal import Refusal
from huecue.houses import limits
from huecue.houses.flashbacks import Originals
from huecue.houses.keeping import revealed_rounds
from huecue.houses.kept import KeptGame, KeptRound
from huecue.houses.room_state import house_of
from huecue.houses.scheduler import Scheduler
from huecue.houses.store import HouseStore, HouseUnavailable, Loaded, load_house, read_games
from huecue.rooms import boards
from huecue.rooms.room import Room

_log = logging.getLogger(__name__)


def lessons_of(rounds: Iterable[KeptRound], board: str) -> Iterator[Lesson]:
    """A pawn teaches nothing if a computer placed it, or if the cue meant nothing to its owner."""
    colours = boards.board(board).cells
    for round_ in rounds:
        telling = [pawn for pawn in round_.pawns if not (pawn.by_computer or pawn.unsure)]
        if round_.target is None and round_.topic and telling:
            answers = tuple(colours[pawn.cell] for pawn in telling)
            # A prompt has no right answer. The lesson's target is never read, as it is no person's.
            yield Lesson(prompt_cue(round_.topic), "en", False, True, answers[0], answers)
        for number, cue in enumerate(round_.cues, 1):
            if cue.text is not None and round_.target:
                yield Lesson(
                    text=cue.text,
                    language=cue.language,
                    is_second=number == 2,
                    by_computer=not round_.is_by_person,
                    target=colours[round_.target],
                    pawns=tuple(colours[pawn.cell] for pawn in telling if pawn.cue == number),
                )


def _lessons_in(game: KeptGame, originals: Originals) -> list[Lesson]:
    return [*lessons_of(originals.with_cues(game.rounds), game.board)]


@dataclass(slots=True)
class _Learnt:
    revision: str
    edition: str | None = None
    memory: Memory = field(default_factory=Memory)
    lessons: int = 0
    last_game: str | None = None
    last_lessons: list[Lesson] = field(default_factory=list)  # that game may still change


class Memories:
    def __init__(self, store: HouseStore, scheduler: Scheduler) -> None:
        self._store = store
        self._scheduler = scheduler
        self._houses: dict[str, _Learnt] = {}  # the one that was used last comes last
        self._learning: set[str] = set()
        self._failed: set[str] = set()  # they are tried again, and no computer waits for them

    def for_room(self, room: Room, now: int) -> tuple[Memory, ...] | None:
        """None while the house is being read. No round is in both of its memories."""
        this_game = Memory(lessons_of(revealed_rounds(room), room.board))
        # A computer's cue needs no approval, so it must not come from another room's guests.
        if room.house is None or room.options.presenter:
            return (this_game,)
        try:
            loaded = load_house(self._store, house_of(room))
        except HouseUnavailable:
            return (this_game,)
        if self._ready(loaded) is None and room.house not in self._learning:
            self._learning.add(room.house)
            self._scheduler.start(partial(self._learn, loaded))
        if memory := self._ready(loaded):
            return memory, this_game
        may_wait = room.house not in self._failed and now - room.since < limits.MEMORY_WAIT
        return None if may_wait else (this_game,)

    def forget(self, house_id: str) -> None:
        self._houses.pop(house_id, None)

    def _ready(self, loaded: Loaded) -> Memory | None:
        if not loaded.house.has_games:
            return Memory()
        learnt = self._houses.get(loaded.ref.id)
        if learnt is None or learnt.edition != loaded.house.edition:
            return None
        self._houses[loaded.ref.id] = self._houses.pop(loaded.ref.id)
        return learnt.memory

    def _learn(self, loaded: Loaded) -> None:
        """Only new games are read, unless an earlier one has changed."""
        house_id, house = loaded.ref.id, loaded.house
        try:
            ids = list(self._store.game_dates(house_id))
            learnt = self._houses.pop(house_id, None)
            if learnt and learnt.revision == house.revision and self._still_holds(house_id, learnt):
                self._read(house_id, ids[ids.index(learnt.last_game or "") + 1 :], learnt)
            else:
                with self._scheduler.slot_for_house(house.size):
                    self._read(house_id, ids, learnt := _Learnt(house.revision))
            learnt.edition = house.edition
            self._evict_for(learnt.lessons)
            self._houses[house_id] = learnt
            self._failed.discard(house_id)
        except Refusal as refusal:
            _log.debug("A house could not be learnt from: %s", refusal.code)
            self._failed.add(house_id)
        finally:
            self._learning.discard(house_id)

    def _still_holds(self, house_id: str, learnt: _Learnt) -> bool:
        games = read_games(self._store, house_id, [learnt.last_game] if learnt.last_game else [])
        originals = Originals(self._store, house_id)
        return any(_lessons_in(game, originals) == learnt.last_lessons for game, _ in games)

    def _read(self, house_id: str, ids: list[str], learnt: _Learnt) -> None:
        breathe, originals = self._scheduler.breathe, Originals(self._store, house_id)
        for game, _ in read_games(self._store, house_id, ids, breathe):
            learnt.last_game, learnt.last_lessons = game.id, _lessons_in(game, originals)
            for lesson in learnt.last_lessons:
                if learnt.lessons < limits.LESSONS_PER_HOUSE:
                    breathe()
                    learnt.memory.learn([lesson])
                    learnt.lessons += 1

    def _evict_for(self, lessons: int) -> None:
        held = sum(learnt.lessons for learnt in self._houses.values())
        while self._houses and held + lessons > limits.CACHED_LESSONS:
            held -= self._houses.pop(next(iter(self._houses))).lessons
