"""Who sits in the next game, when there are more guests than seats."""

from msgspec.structs import replace

from huecue.game.players import PlayerId, Seats
from huecue.rooms.room import Guest, Room


def next_seats(room: Room, online: frozenset[PlayerId]) -> Seats:
    """Free seats go to those who wait. If more are waiting, the longest-playing make way."""
    most = room.options.rules.max_players
    wanting = set(room.would_be_players)
    seats = fitted(room, tuple(player for player in room.seats if player in wanting), online)
    queue = queue_by_presence(room, online)
    free = most - len(seats)
    # Only a person who is there can take a seat from somebody else.
    challengers = [player for player in queue[free:] if player in online]
    leaving = _by_turn_to_step_out(room, seats, online)[: len(challengers)] if challengers else []
    staying = (player for player in seats if player not in leaving)
    return (*staying, *queue[:free], *challengers[: len(leaving)])


def queue_by_presence(room: Room, online: frozenset[PlayerId]) -> Seats:
    """Those who wait for a seat, with the connected ones first."""
    return tuple(sorted(room.seat_queue, key=lambda player: player not in online))


def fitted(room: Room, seats: Seats, online: frozenset[PlayerId]) -> Seats:
    """As many of these as the chosen mode can seat, in the same order."""
    most = room.options.rules.max_players
    if len(seats) <= most:
        return seats
    leaving = _by_turn_to_step_out(room, seats, online)[: len(seats) - most]
    return tuple(player for player in seats if player not in leaving)


def with_game_counted(room: Room) -> Room:
    """Call this when a game starts."""
    seats = set(room.seats)
    guests = (
        replace(guest, games_running=guest.games_running + 1 if guest.id in seats else 0)
        for guest in room.guests
    )
    return replace(room, guests=tuple(guests))


def _by_turn_to_step_out(room: Room, seats: Seats, online: frozenset[PlayerId]) -> list[PlayerId]:
    """Computers, then those who are away, then those who have played longest. Never the captain."""

    def urgency(guest: Guest) -> tuple[bool, bool, int]:
        return guest.bot is not None, guest.id not in online, guest.games_running

    players = [room.guest(player) for player in reversed(seats) if player != room.captain]
    return [guest.id for guest in sorted(players, key=urgency, reverse=True)]
