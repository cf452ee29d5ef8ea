"""Cues from a house's earlier evenings, to be guessed again.

A game that replays a cue keeps only where it came from. So the house has one copy of each cue, and
erasing that one is enough.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cached_property
from random import Random

from msgspec.structs import replace

from huecue.bots.spelling import lookup_key
from huecue.game.cell import Cell
from huecue.game.material import Question
from huecue.game.round import Round
from huecue.game.state import Cue, Origin
from huecue.houses import limits
from huecue.houses.house import House, replay_key
from huecue.houses.kept import KeptCue, KeptGame, KeptRound
from huecue.houses.people import as_shown, by_id
from huecue.houses.store import HouseStore, Loaded, read_games
from huecue.rooms import boards
from huecue.rooms.room import Room


def flashbacks(store: HouseStore, loaded: Loaded, now: int, random: Random) -> tuple[Question, ...]:
    """The best to play first, or none if there are too few.

    A game's start waits for this, so it reads only as many games as it needs, chosen by lot.
    """
    house, ids = loaded.house, list(store.game_dates(loaded.ref.id))
    earlier = ids[: max(0, len(ids) - house.honours.games_tonight(now))]
    sample = random.sample(earlier, min(len(earlier), limits.FLASHBACK_GAMES))
    replayed = {key: turn for turn, key in enumerate(house.played.replays, 1)}
    ranked: dict[str, tuple[tuple[int, bool, int], Question]] = {}
    size = games = 0
    for game, record in read_games(store, loaded.ref.id, sample):
        rounds = _replayable(game)
        for place, round_ in enumerate(random.sample(rounds, len(rounds))):
            question = _question(house, game, round_)
            turn = replayed.get(replay_key(game.ended, round_.target), 0)
            # One that nobody could read then is no fun now, and each game gets its turn.
            rank = turn, not any(pawn.points for pawn in round_.pawns), place
            word = (question.cues[0].text or "").casefold()
            if word not in ranked or turn > ranked[word][0][0]:
                ranked[word] = rank, question
        size, games = size + len(record), games + bool(rounds)
        fresh = sum(rank[0] == 0 for rank, _ in ranked.values())
        has_plenty = fresh >= limits.FLASHBACKS and games >= limits.FEWEST_FLASHBACKS
        if has_plenty or size > limits.FLASHBACK_BYTES:
            break
    best = sorted(ranked.values(), key=lambda each: each[0])[: limits.FLASHBACKS]
    return tuple(q for _, q in best) if len(best) >= limits.FEWEST_FLASHBACKS else ()


def _replayable(game: KeptGame) -> list[KeptRound]:
    """A replay finds its round again by the target, so no other round may have the same."""
    if game.board != boards.newest_board_id() or not game.judged:
        return []
    numbers = defaultdict[Cell | None, set[int]](set)
    for index, round_ in enumerate(game.rounds):
        if round_.giver:
            numbers[round_.target].add(round_.number or index)
    found = (_index_of(game, target) for target, own in numbers.items() if len(own) == 1)
    rounds = (game.rounds[index] for index in found if index is not None)
    return [round_ for round_ in rounds if round_.is_by_person and _fit_to_show(round_)]


def _index_of(game: KeptGame, target: Cell | None) -> int | None:
    """Of teams' cues for one colour it takes those that were read best, which no erasure alters."""
    given = {i: r for i, r in enumerate(game.rounds) if r.giver and r.cues and r.target == target}
    return max(given, key=lambda i: (given[i].is_by_person, given[i].points), default=None)


def _fit_to_show(round_: KeptRound) -> tuple[KeptCue, ...]:
    """A second cue can lean on the first, and so is never shown without it."""
    fit = tuple(cue for cue in round_.cues if cue.text and not cue.rude)
    return fit if fit[:1] == round_.cues[:1] else ()


def _question(house: House, game: KeptGame, round_: KeptRound) -> Question:
    cues = tuple(Cue(cue.text, language=cue.language) for cue in _fit_to_show(round_))
    giver = next(player for player in game.players if player.id == round_.giver)
    name = as_shown(giver.as_person(), by_id(house.people), family_filter=True).name
    return Question(round_.target, cues, origin=Origin(name, game.ended))


class Originals:
    """Finds the cues that a house's games replay, as they stand now."""

    def __init__(self, store: HouseStore, house: str) -> None:
        self._store, self._house = store, house

    def with_cues(self, rounds: Sequence[KeptRound]) -> Iterator[KeptRound]:
        for round_ in rounds:
            if round_.replays is None:
                yield round_
            else:
                original = self._round(round_.replays, round_.target)
                yield replace(round_, cues=_fit_to_show(original) if original else ())

    def find(self, ended: int, target: Cell | None) -> tuple[KeptGame, int] | None:
        """The game that a replay comes from, and the index of its round."""
        found = ((game, _index_of(game, target)) for game in self._games(ended))
        return next(((game, index) for game, index in found if index is not None), None)

    def has_cue(self, ended: int, key: str) -> bool:
        """Whether the game that ended then still has a cue with this `lookup_key`."""
        cues = (cue for game in self._games(ended) for r in game.rounds for cue in r.cues)
        return any(cue.text and lookup_key(cue.text) == key for cue in cues)

    def without_erased(self, room: Room) -> Room:
        """A room's game loses the flashbacks that the house has lost since they were drawn."""
        game = room.game
        if game is None or game.programme is None:
            return room

        def stands(played: Question | Round) -> bool:
            if played.origin is None:
                return True
            original = self._round(played.origin.at, played.target)
            texts = {cue.text for cue in original.cues if cue.text} if original else set()
            return bool(texts) and all(cue.struck or cue.text in texts for cue in played.cues)

        def shown(round_: Round) -> Round:
            if round_.origin is None or stands(round_):
                return round_
            struck = [cue for cue in round_.cues if cue.struck]
            cues = (struck[0],) * len(round_.cues) if struck else ()
            return replace(round_, cues=cues, origin=Origin("", round_.origin.at))

        acts = (replace(a, questions=(*filter(stands, a.questions),)) for a in game.programme.acts)
        programme = replace(
            game.programme,
            acts=tuple(act for act in acts if act.questions),
            upcoming=tuple(filter(stands, game.programme.upcoming)),
        )
        past, round_ = tuple(map(shown, game.past)), game.round and shown(game.round)
        after = replace(game, programme=programme, past=past, round=round_)
        return room if after == game else replace(room, game=after)

    def _round(self, ended: int, target: Cell | None) -> KeptRound | None:
        found = self.find(ended, target)
        return found[0].rounds[found[1]] if found else None

    def _games(self, ended: int) -> Iterator[KeptGame]:
        ids = self._ids_by_date.get(ended, [])
        return (game for game, _ in read_games(self._store, self._house, ids))

    @cached_property
    def _ids_by_date(self) -> dict[int, list[str]]:
        ids: dict[int, list[str]] = {}
        for id_, ended in self._store.game_dates(self._house).items():
            ids.setdefault(ended, []).append(id_)
        return ids
