"""Marks rude names and cues when a game is kept, so that showing it needs no referee."""

from functools import lru_cache

from msgspec.structs import replace

from huecue.bots import Breathe
from huecue.houses.kept import KeptCue, KeptGame, KeptPlayer, KeptRound
from huecue.referee import is_rude_cue, languages, rude


def with_rude_marks(game: KeptGame, breathe: Breathe = lambda: None) -> KeptGame:
    """The game with its marks: the same object if it has them already."""
    if game.judged:
        return game

    def judge_round(round_: KeptRound) -> KeptRound:
        breathe()
        return replace(round_, cues=tuple(replace(c, rude=_is_rude(c)) for c in round_.cues))

    def judge_player(player: KeptPlayer) -> KeptPlayer:
        breathe()
        return replace(player, rude=is_rude_name(player.name, spoken))

    spoken = tuple(sorted({cue.language for r in game.rounds for cue in r.cues} & {*languages()}))
    players, rounds = tuple(map(judge_player, game.players)), tuple(map(judge_round, game.rounds))
    return replace(game, players=players, rounds=rounds, judged=True)


@lru_cache(maxsize=4096)
def is_rude_name(name: str, spoken: tuple[str, ...]) -> bool:
    return rude.is_rude_name(name, spoken)


@lru_cache(maxsize=4096)
def _is_rude(cue: KeptCue) -> bool:
    spoken = [cue.language] if cue.language in languages() else languages()
    return bool(cue.text) and any(is_rude_cue((cue.text or "").split(), each) for each in spoken)
