"""What has just happened that the screens must explain, and why.

News is worked out here alone, from an action and the room before and after it. It goes to every
screen, so it must never hold a secret.
"""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from msgspec.structs import replace

from huecue import limits
from huecue.game import sides
from huecue.game.cell import Cell, cell
from huecue.game.guessing import guessers, pawn_to_take_back, withdraws_cue
from huecue.game.players import PlayerId, Seats
from huecue.game.programme import is_writing, yet_to_write
from huecue.game.round import Round
from huecue.game.state import GUESSING, Phase
from huecue.game.ways import Mode
from huecue.rooms import actions, claims
from huecue.rooms.moves import game_of, round_of
from huecue.rooms.room import Cause, Guest, News, NewsKind, Room


class _Event(NamedTuple):
    kind: NewsKind
    players: Seats = ()
    cell: Cell | None = None
    names: tuple[str, ...] | None = None  # the players' present names when None
    mode: Mode | None = None
    side_effect: bool = False  # nobody asked for it, so it has no cause


def after_action(
    before: Room, after: Room, action: actions.Action, sender: Guest | None, now: int
) -> Room:
    """`sender` is None for a host's screen."""
    events = [*_events(before, after, action, sender), *_side_effects(before, after, action)]
    events += _clashes(before, after, action, sender)
    if sender is None:
        return _with_news(after, events, now, "host")
    return _with_news(after, events, now, "player", sender.name)


def after_timeout(before: Room, after: Room, now: int) -> Room:
    skip = actions.SkipTurn()
    events = [*_skips(before, after), *_clashes(before, after, skip, None)]
    return _with_news(after, events, now, "timer")


def announce(room: Room, kind: NewsKind, players: Seats, now: int, cause: Cause | None) -> Room:
    """Add news of something that no action brought about."""
    return _with_news(room, [_Event(kind, players)], now, cause)


def of_teams(before: Room, after: Room, now: int) -> Room:
    """Add news of who has been moved to another team, or has taken over a teammate's move."""
    if not (before.game and after.game and before.round and after.round):
        return after
    events = []
    if before.game.teams != after.game.teams:
        was_on = {player: team.id for team in before.game.teams for player in team.players}
        now_on = ((player, team.id) for team in after.game.teams for player in team.players)
        if moved := tuple(player for player, id_ in now_on if was_on.get(player, id_) != id_):
            events.append(_Event("team_changed", moved))
    if len(before.game.past) == len(after.game.past) and after.phase is not Phase.REVEAL:
        earlier = {side.team: side for side in before.round.sides}
        for side in after.round.sides:
            was, placer = earlier[side.team], sides.placer(side)
            if side.giver != was.giver:
                events.append(_Event("giver_replaced", side.givers))
            if placer and placer != sides.placer(was):
                events.append(_Event("placer_replaced", (placer,)))
    return _with_news(after, events, now, None)


def _events(
    before: Room, after: Room, action: actions.Action, sender: Guest | None
) -> Iterator[_Event]:
    match action:
        case actions.SkipCue() if round_of(before).giver is None:
            pass  # the others see only that this writer, or this team, has finished
        case actions.SkipTurn() | actions.SkipCue():
            yield from _skips(before, after)
        case actions.Decline():
            yield _Event("declined", round_of(before).givers)
        case actions.WriteCue() if round_of(before).cues != round_of(after).cues:
            yield _Event("cue_written", round_of(before).givers)
        case actions.Strike():
            yield _Event("cue_struck")
        case actions.PassGiver():
            yield _Event("passed_over", round_of(before).givers)
        case actions.TakeBack() if pawn := pawn_to_take_back(round_of(before)):
            with_cue = withdraws_cue(round_of(before), pawn)
            yield _Event("taken_back_with_cue" if with_cue else "taken_back", (pawn.player,))
        case actions.Rule():
            kind: NewsKind = "cue_stands" if action.stands else "cue_withdrawn"
            yield _Event(kind, round_of(before).givers)
        case actions.FixCue() if round_of(before).cues != round_of(after).cues:
            yield _Event("cue_fixed", round_of(before).givers)
        case actions.Pause() | actions.Resume() if before.paused != after.paused:
            yield _Event("paused" if after.paused else "resumed")
        case actions.AnswerClaim(approve=True) if seat := claims.find(before, action.claim).player:
            was_here = any(guest.id == seat for guest in before.present)
            yield _Event("seat_moved" if was_here else "returned", (seat,))
        case actions.Leave() if sender:
            yield _Event("left", (sender.id,))
        case actions.Remove():
            yield _Event("removed", (action.player,))
        case actions.AddBot() if action.player:
            yield _Event("stand_in", (action.player,))
        case actions.SetCaptain() if before.captain != after.captain:
            yield _Event("new_captain", (action.player,))
        case actions.Rename() if sender is None or sender.id != action.player:
            old, new = before.guest(action.player).name, after.guest(action.player).name
            if old != new:
                yield _Event("renamed", (action.player,), names=(old, new))
        case actions.End() if game_of(after).stopped:
            yield _Event("ended")
        case actions.SetOptions() if before.options != after.options:
            if before.phase not in (Phase.LOBBY, Phase.OVER):
                yield _Event("options_changed")
            elif before.phase is Phase.OVER and before.options.mode != after.options.mode:
                yield _Event("mode_changed", mode=after.options.mode)


def _skips(before: Room, after: Room) -> Iterator[_Event]:
    round_ = round_of(before)
    if round_.objector is not None:
        yield _Event("cue_stands", round_.givers)
    elif round_.sides:
        yield from _teams_skips(round_, round_of(after))
    elif round_.phase in GUESSING:
        # A cell that was lined up may have become a pawn.
        placed = {pawn.player for pawn in round_of(after).pawns if pawn.cue == round_.guessing}
        if skipped := tuple(player for player in guessers(round_) if player not in placed):
            yield _Event("skipped", skipped)
    elif is_writing(round_) and (programme := game_of(before).programme):
        yield _Event("no_cue", yet_to_write(programme))
    elif round_.giver and round_.phase is not Phase.REVEAL:
        yield _Event("cue_skipped" if round_.phase is Phase.CUE2 else "passed_over", round_.givers)


def _teams_skips(before: Round, after: Round) -> Iterator[_Event]:
    """A team that pointed at the board has its pawn all the same."""
    late = tuple(
        player
        for side, now in zip(before.sides, after.sides, strict=True)
        if (player := sides.mover(before, side)) and side.pawns == now.pawns
    )
    if late:
        yield _Event("skipped" if before.phase in GUESSING else "no_cue", late)


def _side_effects(before: Room, after: Room, action: actions.Action) -> Iterator[_Event]:
    """What follows when a person gives up a seat, or loses it."""
    if not isinstance(action, (actions.Leave, actions.Remove, actions.AddBot)):
        return
    if before.game and after.game and (round_ := before.round):
        if len(after.game.past) > len(before.game.past):
            yield _Event("passed_over", round_.givers, side_effect=True)
        elif round_.objector and round_of(after).objector is None:
            yield _Event("objection_dropped", (round_.objector,), side_effect=True)
    if after.captain and after.captain != before.captain:
        yield _Event("new_captain", (after.captain,), side_effect=True)


def _clashes(
    before: Room, after: Room, action: actions.Action, sender: Guest | None
) -> Iterator[_Event]:
    """Only cells on which a pawn now shows are named, so no hidden pawn is given away."""
    round_ = after.round
    if round_ is None or not round_.clashed:
        return
    wanted = {pawn.player: pawn.cell for pawn in round_of(before).sealed}
    if isinstance(action, actions.Guess) and sender:
        wanted[sender.id] = cell(action.cell)
    for pawn in round_.pawns:
        if losers := [player for player in round_.clashed if wanted.get(player) == pawn.cell]:
            yield _Event("clash", (pawn.player, *losers), pawn.cell, side_effect=True)


def _with_news(
    room: Room, events: Iterable[_Event], now: int, cause: Cause | None, by: str | None = None
) -> Room:
    news = room.news
    for event in events:
        item = News(
            id=news[-1].id + 1 if news else 1,
            at=now,
            kind=event.kind,
            players=event.players,
            names=event.names or _names(room, event.players),
            cause=None if event.side_effect else cause,
            by=None if event.side_effect else by,
            cell=event.cell,
            game=room.game_number,
            round=len(room.game.rounds) if room.game else 0,
            mode=event.mode,
        )
        news = (*news, item)
    return room if news is room.news else replace(room, news=news[-limits.NEWS_KEPT :])


def _names(room: Room, players: Iterable[PlayerId]) -> tuple[str, ...]:
    names = {guest.id: guest.name for guest in room.guests}
    return tuple(names[player] for player in players)
