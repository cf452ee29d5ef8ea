"""What the passing of time does to a room: timers, absent players, old claims."""

from collections.abc import Iterable
from random import Random

from msgspec.structs import replace

from huecue import limits
from huecue.game import game as games
from huecue.game import objection, sides, turns
from huecue.game.players import PlayerId
from huecue.game.programme import is_writing
from huecue.game.state import GUESSING, Phase
from huecue.rooms import claims, news, presenter, seating
from huecue.rooms.connectivity import Connectivity
from huecue.rooms.moves import Aim, game_of, lined_up, lot_among, round_of, skip_turn, with_round
from huecue.rooms.room import Room
from huecue.rooms.steps import timer_length, turn_length, waiting_for


def apply_timeouts(
    room: Room, connectivity: Connectivity, aims: Iterable[Aim], random: Random, now: int
) -> Room:
    """The room as it should be by now. It is the same object when nothing is due."""
    room = claims.without_lapsed(brought_to_present(room, now), now)
    room = presenter.without_lapsed_offer(room, now)
    room = _relieve_closer(_relieve_captain(room, connectivity, now), connectivity, now)
    if absent := connectivity.long_absent(room.latecomers, now):
        room = seating.present_guests_first(room, absent, connectivity.online)
    if (relieved := _relieve_judge(room, connectivity, now)) is not room:
        return relieved  # a new judge begins a new step, so the old deadline must not be enforced
    if (relieved := _relieve_teammates(room, connectivity, now)) is not room:
        return relieved
    if _waits_in_vain(room, connectivity, now):
        return _go_on_without_them(room, connectivity, aims, random, now)
    return _run_timer(room, connectivity, aims, random, now)


def _relieve_captain(room: Room, connectivity: Connectivity, now: int) -> Room:
    if room.captain is None or connectivity.away_for(room.captain, now) < limits.CAPTAIN_AWAY:
        return room
    successor = seating.next_captain(room, connectivity.online)
    if successor is None:
        return room
    room = replace(room, captain=successor)
    return news.announce(room, "new_captain", (successor,), now, "timer")


def _relieve_closer(room: Room, connectivity: Connectivity, now: int) -> Room:
    """A reveal waits for somebody who is there: the giver, the captain or else the next player."""
    if room.phase is not Phase.REVEAL or room.ways.rules.has_acts:
        return room
    closers = turns.may_close(round_of(room), room.roles)
    if not closers or connectivity.away_for(closers[0], now) < limits.CLOSER_AWAY:
        return room
    present = (player for player in closers if player in connectivity.online)
    relief = next(present, None) or seating.next_captain(room, connectivity.online)
    return replace(room, relief=relief) if relief else room


def _relieve_judge(room: Room, connectivity: Connectivity, now: int) -> Room:
    """Another impartial player takes over from a judge who is away. With none, the cue stands."""
    round_ = room.round
    if not (round_ and round_.objector and room.captain) or room.paused or not waiting_for(room):
        return room
    [judge] = waiting_for(room)
    if connectivity.away_for(judge, now) < limits.JUDGE_AWAY:
        return room
    for player in objection.impartial(round_, room.people, room.captain):
        if player in connectivity.online:
            return replace(room, relief=player)
    if now - room.since < limits.JUDGE_AWAY:
        return room  # the judge may yet wake their phone, or the host may rule
    return news.after_timeout(room, with_round(room, objection.rule(round_, stands=True)), now)


def _relieve_teammates(room: Room, connectivity: Connectivity, now: int) -> Room:
    """A team's absent giver or placer is replaced, unless their cue is with the presenter."""
    round_ = room.round
    if not (round_ and round_.sides) or room.paused:
        return room
    available = room.available(connectivity.online)
    proposing = {p.player for p in room.proposals if (p.kind, p.state) == ("cue", "waiting")}
    absent = {
        player
        for player in waiting_for(room)
        if player not in available and player not in proposing
        if _is_given_up(connectivity, player, limits.TEAMMATE_AWAY, now)
    }
    if not absent or (after := sides.with_stand_ins(round_, absent, available)) is round_:
        return room
    if room.deadline and after.givers != round_.givers:
        room = replace(room, deadline=max(room.deadline, now + limits.SECOND_CHANCE))
    return with_round(room, after)


def _is_given_up(connectivity: Connectivity, player: PlayerId, patience: int, now: int) -> bool:
    to_reconnect = 0 if connectivity.was_seen_to_leave(player) else limits.TURN_GRACE
    return connectivity.away_for(player, now) >= max(patience, to_reconnect)


def _waits_in_vain(room: Room, connectivity: Connectivity, now: int) -> bool:
    """Whether everybody whose move it is has been away for long enough to go on without them."""
    round_ = room.round
    patience = room.ways.rules.patience(round_) if round_ else None
    if round_ is None or patience is None or room.is_timer_held:
        return False
    waiting = waiting_for(room)
    if not waiting or not room.available(connectivity.online).isdisjoint(waiting):
        return False
    lately = room.since - limits.CROWD_AWAY
    dropped = sum(connectivity.left_at.get(player, 0) > lately for player in waiting)
    if round_.phase in GUESSING and dropped > len(round_.sealed):
        # That looks like a fault in the network, and not like people putting their phones away.
        patience = limits.CROWD_AWAY
    return all(_is_given_up(connectivity, player, patience, now) for player in waiting)


def _go_on_without_them(
    room: Room, connectivity: Connectivity, aims: Iterable[Aim], random: Random, now: int
) -> Room:
    """An absent giver stays in the lot for later rounds. Absent guessers are not news."""
    game, lot = game_of(room), lot_among(room, connectivity.online, random)
    if games.can_redraw(game):
        after = replace(room, game=games.redraw(game, lot))
        return news.announce(after, "declined", round_of(room).givers, now, "timer")
    after = skip_turn(room, lot, aims)
    is_news = room.phase is Phase.CUE2 or is_writing(round_of(room)) or bool(game.teams)
    return news.after_timeout(room, after, now) if is_news else after


def _run_timer(
    room: Room, connectivity: Connectivity, aims: Iterable[Aim], random: Random, now: int
) -> Room:
    if room.deadline is None or connectivity.attended_since is None:
        return room
    length = turn_length(room) or 0
    earliest = connectivity.attended_since + min(limits.TURN_GRACE, length)
    if room.deadline < earliest:
        return replace(room, deadline=earliest)
    if now < room.deadline:
        return room
    loses_round = turns.skipping_loses_round(round_of(room))
    if room.ways.rules.has_acts and lined_up(room, aims):
        room = replace(room, last_used=now)
    if (loses_round and room.unanswered) or _plays_to_nobody(room, now):
        # The phones are probably lying on the table.
        paused = replace(room, paused=True, deadline=now + (timer_length(room) or 0))
        return news.announce(paused, "paused", (), now, "timer")
    after = skip_turn(room, lot_among(room, connectivity.online, random), aims)
    return news.after_timeout(room, replace(after, unanswered=loses_round), now)


def _plays_to_nobody(room: Room, now: int) -> bool:
    """Whether a game that goes on by itself has asked for a move, and long had none."""
    is_idle = room.last_used <= room.since and now - room.last_used >= limits.TABLE_IDLE
    return room.ways.rules.has_acts and is_idle and bool(waiting_for(room))


def brought_to_present(room: Room, now: int) -> Room:
    """A stored time lies in the future if the clock was set back while the hub was off.

    It is the same object if the room has no such time.
    """
    latest = now + limits.CLOCK_SKEW
    if room.since > latest:
        room = replace(room, since=now)
    if (room.paused_at or 0) > latest:
        room = replace(room, paused_at=now)
    if room.deadline is not None:
        length = turn_length(room) or 0
        if room.deadline > latest + length:
            room = replace(room, deadline=now + length)
    if any(claim.made > latest for claim in room.claims):
        room = replace(room, claims=tuple(replace(c, made=min(c.made, now)) for c in room.claims))
    if room.news and room.news[-1].at > latest:
        # All move by the same amount, or old news would seem to have just happened.
        ahead = room.news[-1].at - now
        room = replace(room, news=tuple(replace(item, at=item.at - ahead) for item in room.news))
    return room
