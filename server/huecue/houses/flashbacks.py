"""Cues from a house's earlier evenings, to be guessed again.

A game that replays a cue keeps only where it came from. So the house has one copy of each cue, and
erasing that one is enough.
"""

from collections.abc import Iterator, Sequence
from functools import cached_property
from random import Random

from msgspec.structs import replace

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
    """A replay finds its round again by the target, so no other may have the same."""
    if game.board != boards.newest_board_id() or not game.judged:
        return []
    targets = [round_.target for round_ in game.rounds if round_.giver]
    return [
        round_
        for round_ in game.rounds
        if round_.is_by_person and _fit_to_show(round_) and targets.count(round_.target) == 1
    ]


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
                yield replace(round_, cues=self._cues(round_.replays, round_.target))

    def without_erased(self, room: Room) -> Room:
        """A room's game loses the flashbacks that the house has lost since they were drawn."""
        game = room.game
        if game is None or game.programme is None:
            return room

        def stands(played: Question | Round) -> bool:
            if played.origin is None:
                return True
            texts = {cue.text for cue in self._cues(played.origin.at, played.target)}
            return bool(texts) and all(cue.text in texts for cue in played.cues)

        def shown(round_: Round) -> Round:
            if round_.origin is None or stands(round_):
                return round_
            return replace(round_, cues=(), origin=Origin("", round_.origin.at))

        acts = (replace(a, questions=(*filter(stands, a.questions),)) for a in game.programme.acts)
        programme = replace(
            game.programme,
            acts=tuple(act for act in acts if act.questions),
            upcoming=tuple(filter(stands, game.programme.upcoming)),
        )
        past, round_ = tuple(map(shown, game.past)), game.round and shown(game.round)
        after = replace(game, programme=programme, past=past, round=round_)
        return room if after == game else replace(room, game=after)

    def _cues(self, ended: int, target: Cell | None) -> tuple[KeptCue, ...]:
        games = read_games(self._store, self._house, self._ids_by_date.get(ended, []))
        rounds = (round_ for game, _ in games for round_ in game.rounds)
        return next((_fit_to_show(r) for r in rounds if r.giver and r.target == target), ())

    @cached_property
    def _ids_by_date(self) -> dict[int, list[str]]:
        ids: dict[int, list[str]] = {}
        for id_, ended in self._store.game_dates(self._house).items():
            ids.setdefault(ended, []).append(id_)
        return ids
