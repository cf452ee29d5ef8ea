"""Striking a cue: its words go from the whole game, and its pawns and points stay."""

from msgspec.structs import replace

from huecue.game.game import Game
from huecue.game.round import Round
from huecue.game.state import Cue

# It can be neither corrected nor objected to.
_STRUCK = Cue(None, struck=True, fixed=True, upheld=True)


def is_same_text(one: str | None, other: str) -> bool:
    return one is not None and one.casefold().split() == other.casefold().split()


def strike(game: Game, text: str) -> Game:
    """Every cue with this text goes. One that has yet to be played takes its round with it."""

    def struck(cues: tuple[Cue, ...]) -> tuple[Cue, ...]:
        return tuple(_STRUCK if is_same_text(cue.text, text) else cue for cue in cues)

    def without_it(round_: Round) -> Round:
        cues, sides = struck(round_.cues), tuple(map(without_it, round_.sides))
        if cues[-1:] != round_.cues[-1:]:
            round_ = replace(round_, objector=None)
        return replace(round_, cues=cues, withdrawn=struck(round_.withdrawn), sides=sides)

    upcoming = tuple(own for own in game.upcoming if struck(own.cues) == own.cues)
    return replace(
        game,
        past=tuple(map(without_it, game.past)),
        round=game.round and without_it(game.round),
        programme=game.programme and replace(game.programme, upcoming=upcoming),
        strikes=game.strikes + 1,
    )
