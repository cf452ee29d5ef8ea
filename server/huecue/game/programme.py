"""A game of acts: which are to come, and the rounds that the present one has yet to play.

While everybody writes, each writer has a secret round of their own, in which they pick a colour
and give a cue as any giver does. The table's round is then only a stand-in, with no giver.
"""

from collections.abc import Iterator, Sequence
from itertools import cycle, islice

from msgspec import Struct
from msgspec.structs import replace

from huecue.game.material import Material, Question
from huecue.game.players import PlayerId, Seats, all_but
from huecue.game.round import Round
from huecue.game.state import Card, Phase
from huecue.game.timing import Timing, seconds_that_fit
from huecue.game.ways import Ways
from huecue.game.ways.party import ACTS, ACTS_A_GAME, FINAL, act_of, act_seconds, round_seconds

_MOST_ACTS_A_MINUTE = 2  # even if every move is made at once


class Planned(Struct, frozen=True):
    kind: str
    questions: tuple[Question, ...]


class Programme(Struct, frozen=True):
    acts: tuple[Planned, ...] = ()  # those to come; against the clock, more than there is time for
    upcoming: tuple[Round, ...] = ()  # the rest of the present act, which is secret
    number: int = 0  # of the present act, from 1
    cards_dealt: int = 0
    estimated: float = 0  # in seconds, for all the acts that have begun


def plan(material: Material, minutes: int | None) -> Programme:
    """All is drawn now, so that a game needs no chance later. A kind with no supply is left out."""
    count = _MOST_ACTS_A_MINUTE * minutes if minutes else ACTS_A_GAME
    kinds = islice(cycle(material.kinds), count * len(ACTS)) if minutes else material.kinds

    def drawn(kinds: Iterator[str]) -> Iterator[Planned]:
        return (Planned(kind, its) for kind in kinds if (its := ACTS[kind].draw(material)))

    return Programme((*islice(drawn(iter(kinds)), count), *drawn(iter([FINAL]))))


def next_round(
    programme: Programme, seats: Seats, deck: Sequence[Card], ways: Ways, timing: Timing | None
) -> tuple[Programme, Round]:
    """The next round of this act, or else the opening of the next act."""
    if not programme.upcoming:
        act = _next_act(programme, len(seats), timing)
        programme = _with_act_begun(programme, act, len(seats), ways)
    first, programme = programme.upcoming[0], replace(programme, upcoming=programme.upcoming[1:])
    if is_writing(first):
        return dealt_in(programme, first, seats, deck)
    return programme, first if act_of(first).flashes else open_to_guesses(first, seats)


def open_to_guesses(round_: Round, seats: Seats) -> Round:
    return replace(round_, phase=Phase.GUESS1, showing=False, queue=all_but(seats, round_.giver))


def dealt_in(
    programme: Programme, round_: Round, players: Seats, deck: Sequence[Card]
) -> tuple[Programme, Round]:
    """Give these players a part in the round: a card while all write, or a pawn to place."""
    if round_.phase in (Phase.CUE1, Phase.GUESS1):
        round_ = replace(round_, queue=(*round_.queue, *players))
    if not is_writing(round_):
        return programme, round_
    blank = replace(round_, phase=Phase.PICK, queue=(), opens_act=False)
    own_rounds = (
        replace(blank, giver=player, card=deck[number % len(deck)])
        for number, player in enumerate(players, programme.cards_dealt)
    )
    upcoming, dealt = (*programme.upcoming, *own_rounds), programme.cards_dealt + len(players)
    return replace(programme, upcoming=upcoming, cards_dealt=dealt), round_


def is_writing(round_: Round) -> bool:
    return round_.giver is None and round_.phase is Phase.CUE1 and not round_.sides


def yet_to_write(programme: Programme) -> Seats:
    return tuple(own.giver for own in programme.upcoming if own.giver and not own.cues)


def without_givers(programme: Programme, *players: PlayerId) -> Programme:
    upcoming = tuple(own for own in programme.upcoming if own.giver not in players)
    return replace(programme, upcoming=upcoming)


def rounds_to_come(programme: Programme, players: int, timing: Timing | None) -> int:
    """An estimate. It is 0 only once the final has begun."""
    count, left = len(programme.upcoming), _seconds_for_acts(programme, players, timing)
    for act in programme.acts:
        left -= act_seconds(act.kind, players)
        if left >= 0 or act.kind == FINAL:
            count += ACTS[act.kind].rounds(players)
    return count


def kept_to_time(programme: Programme, round_: Round, players: int, timing: Timing) -> Programme:
    """Once no other act will fit after the present one, only the final is left."""
    if len(programme.acts) > 1 and _next_act(programme, players, timing, round_).kind == FINAL:
        return replace(programme, acts=programme.acts[-1:])
    return programme


def _next_act(
    programme: Programme, players: int, timing: Timing | None, round_: Round | None = None
) -> Planned:
    """The first that there is time for. The opener and the final are played whatever the time."""
    if programme.number == 0:
        return programme.acts[0]
    left = _seconds_for_acts(programme, players, timing, round_)
    fitting = (act for act in programme.acts if act_seconds(act.kind, players) <= left)
    return next(fitting, programme.acts[-1])


def _seconds_for_acts(
    programme: Programme, players: int, timing: Timing | None, round_: Round | None = None
) -> float:
    """How much play fits between the present act and the final. `round_` is the one under way."""
    if timing is None:
        return float("inf")
    rest = sum(round_seconds(each.kind, players) for each in programme.upcoming if each.kind)
    if round_ and round_.kind and round_.phase is not Phase.REVEAL:
        writing = act_of(round_).usual_writing_seconds
        rest += writing if is_writing(round_) else round_seconds(round_.kind, players)
    fit = seconds_that_fit(timing, estimated_so_far=max(0, programme.estimated - rest))
    return fit - rest - act_seconds(FINAL, players)


def _with_act_begun(programme: Programme, act: Planned, players: int, ways: Ways) -> Programme:
    number, at = programme.number + 1, programme.acts.index(act)
    rounds = (
        Round(
            giver=None,
            card=None,
            phase=Phase.CUE1 if ACTS[act.kind].words else Phase.PICK,
            target=question.target,
            cues=question.cues,
            kind=act.kind,
            act=number,
            opens_act=index == 0,
            topic=question.topic,
            origin=question.origin,
            ways=ways,
        )
        for index, question in enumerate(act.questions)
    )
    return replace(
        programme,
        acts=() if act.kind == FINAL else (*programme.acts[:at], *programme.acts[at + 1 :]),
        upcoming=tuple(rounds),
        number=number,
        estimated=programme.estimated + act_seconds(act.kind, players),
    )
