"""Guests arriving, sitting down, changing name and leaving."""

from collections.abc import Iterator, Set
from functools import lru_cache
from itertools import chain, count

from msgspec.structs import replace

from huecue import limits
from huecue.bots import Level
from huecue.game import game as games
from huecue.game.players import Lot, PlayerId, Seats, clockwise_after
from huecue.game.refusal import Refusal
from huecue.game.state import Phase
from huecue.referee import clean_name, initial, name_key
from huecue.rooms import characters, rotation
from huecue.rooms.moves import with_round
from huecue.rooms.room import Departure, Guest, Room
from huecue.rooms.tokens import Digest

_COMPUTER_NAMES = ("Pixel", "Widget", "Gizmo", "Nano", "Bolt", "Chip", "Dot", "Echo", "Volt")

# A new name is compared with every name in the room.
_name_key = lru_cache(maxsize=4096)(name_key)


def room_locked() -> Refusal:
    return Refusal("room_locked", "The host has locked this room.")


def namesake(room: Room, name: str) -> Guest | None:
    """Who has this name: someone present, or else someone gone who keeps it."""
    named = _named(room, name)
    present = (guest for guest in named if not guest.gone)
    return next(chain(present, (guest for guest in named if _keeps_name(room, guest))), None)


def _keeps_name(room: Room, guest: Guest) -> bool:
    """A leaver's name is theirs while the game lists them, and a removed person's for good."""
    if guest.gone == "removed" and not guest.bot:
        return True
    return guest.gone is not None and _took_part(room, guest)


def _took_part(room: Room, guest: Guest) -> bool:
    return room.game is not None and games.took_part(room.game, guest.id)


def _named(room: Room, name: str) -> list[Guest]:
    """The guests with this name, the latest arrival first; or else those gone who once had it."""
    key, guests = _name_key(name), room.guests[::-1]
    return [guest for guest in guests if _name_key(guest.name) == key] or [
        guest
        for guest in guests
        if key in map(_name_key, guest.former_names) and _keeps_name(room, guest)
    ]


def arrive(
    room: Room, name: str, token: Digest, *, only_watches: bool = False, language: str | None = None
) -> Room:
    """Add a guest. The name of one who left brings that guest back; a removed one must claim it."""
    name = _judged_name(room, name, language)
    leaver = next((guest for guest in _named(room, name) if guest.gone == "left"), None)
    _require_free_name(room, name, owner=leaver)
    if room.options.locked:
        raise room_locked()
    if leaver is None:
        return _with_newcomer(room, name, token, only_watches=only_watches)
    # A former name does not undo a rename, and a presenter has approved only the old spelling.
    if _name_key(name) == _name_key(leaver.name) and not room.options.presenter:
        leaver = replace(leaver, name=name, initial=initial(name))
    return bring_back(room, leaver, token, only_watches=only_watches)


def bring_back(room: Room, guest: Guest, token: Digest, *, only_watches: bool = False) -> Room:
    """They keep their id, and with it their score and the turns that they have used."""
    _require_space(room)
    _require_free_name(room, guest.name, owner=guest)
    guest = replace(
        guest,
        gone=None,
        token=token,
        bot=None,
        only_watches=only_watches,
        returns=guest.returns + 1,
    )
    return _at_back_of_queue(_without_claims_for(room, guest), guest)


def add_computer(room: Room, level: Level, token: Digest) -> Room:
    _require_free_seat(room)
    name = next(name for name in _computer_names() if not namesake(room, name))
    return _with_newcomer(room, name, token, bot=level)


def stand_in(
    room: Room, player: PlayerId, level: Level, token: Digest, online: frozenset[PlayerId]
) -> Room:
    """A computer takes over a player's name and score. The player can claim them back."""
    guest = next((g for g in room.guests if g.id == player and g.gone), None)
    if guest:
        _require_free_seat(room)
        _require_free_name(room, guest.name, owner=guest)
        room = _without_claims_for(room, guest)
    else:
        guest = room.guest(room.seated(player))
        if player in online:
            raise Refusal("still_here", "That player is connected.", name=guest.name)
    room = _without_captaincy(room, player, online)
    room = room.with_guest(replace(guest, gone=None, bot=level, token=token, only_watches=False))
    return without_orphaned_objection(room)


def without_orphaned_objection(room: Room) -> Room:
    """A computer that stands in for the objector does not take the objection over."""
    round_ = room.round
    if round_ and round_.objector and round_.objector not in room.people:
        return with_round(room, replace(round_, objector=None))
    return room


def take_seat(room: Room, guest: Guest) -> Room:
    """A guest who only watches becomes a latecomer or, after a game, asks to be in the next."""
    if room.phase is Phase.OVER and guest.only_watches:
        return _at_back_of_queue(room, replace(guest, only_watches=False))
    if room.status(guest) != "watching":
        return replace(room)  # a copy gets stored, so a resend cannot undo a later `sit_out`
    _require_free_seat(room)
    return _at_back_of_queue(room, replace(guest, only_watches=False))


def sit_out(room: Room, guest: Guest, online: frozenset[PlayerId]) -> Room:
    """After a game they keep their place on the end screen, and lose it with the next game."""
    room = room.with_guest(replace(guest, only_watches=True))
    if room.game:
        return room
    room = _without_captaincy(room, guest.id, online)
    return replace(room, lobby=tuple(player for player in room.lobby if player != guest.id))


def lobby_after_game(room: Room, online: frozenset[PlayerId]) -> Room:
    seats = rotation.next_seats(room, online)
    return _with_seated_captain(_back_to_lobby(_requeued(room, seats), seats), online)


def present_guests_seated(
    room: Room, absent: Set[PlayerId], online: frozenset[PlayerId], keep: PlayerId | None
) -> Room:
    """As a game starts, the absent make way for guests who are there. `keep` is to give first."""
    challengers = [player for player in room.seat_queue if player in online]
    leaving = [p for p in reversed(room.lobby) if p in absent and p != keep][: len(challengers)]
    seats = (*(p for p in room.lobby if p not in leaving), *challengers[: len(leaving)])
    return _with_seated_captain(replace(_requeued(room, seats), lobby=seats), online)


def present_guests_first(room: Room, absent: Set[PlayerId], online: frozenset[PlayerId]) -> Room:
    """A latecomer who has gone off loses the promise of a seat to a guest who is there."""
    promised = room.latecomers
    if not online.isdisjoint(room.seat_queue[len(promised) :]):
        for player in promised:
            if player in absent:
                room = _at_back_of_queue(room, room.guest(player))
    return room


def _requeued(room: Room, seats: Seats) -> Room:
    """Those who step out join the back of the queue, so that the seats go round."""
    for player in room.seats:
        if player not in seats:
            room = _at_back_of_queue(room, room.guest(player))
    return room


def _with_seated_captain(room: Room, online: frozenset[PlayerId]) -> Room:
    if room.captain in room.seats or room.options.presenter:
        return room
    return replace(room, captain=min(room.people, key=lambda p: p not in online, default=None))


def _at_back_of_queue(room: Room, guest: Guest) -> Room:
    return replace(room, guests=(*(g for g in room.guests if g.id != guest.id), guest))


def _computer_names() -> Iterator[str]:
    yield from _COMPUTER_NAMES
    yield from (f"Robo {number}" for number in count(1))


def _require_free_seat(room: Room) -> None:
    if not room.free_seats:
        raise Refusal("no_free_seat", "Every seat is taken.", max=room.max_players)


def _require_space(room: Room) -> None:
    if len(room.present) >= limits.GUESTS_PER_ROOM:
        raise Refusal("room_full", "This room is full.", max=limits.GUESTS_PER_ROOM)


def _without_claims_for(room: Room, guest: Guest) -> Room:
    return replace(room, claims=tuple(claim for claim in room.claims if claim.player != guest.id))


def _with_newcomer(
    room: Room, name: str, token: Digest, *, bot: Level | None = None, only_watches: bool = False
) -> Room:
    _require_space(room)
    number = room.arrivals + 1
    guest = Guest(
        PlayerId(f"p{number}"), name, initial(name), token, bot=bot, only_watches=only_watches
    )
    guest = characters.with_first_character(guest, room.arrivals)
    return replace(room, guests=(*room.guests, guest), arrivals=number)


def _judged_name(room: Room, name: str, language: str | None) -> str:
    read_in = (language or room.options.language, room.options.language)
    return clean_name(name, family_filter=room.options.family_filter, languages=read_in)


def rename(room: Room, guest: Guest, name: str) -> Room:
    name = _judged_name(room, name, guest.language)
    _require_free_name(room, name, owner=guest)
    waiting = tuple(p for p in room.proposals if (p.player, p.kind) != (guest.id, "name"))
    return replace(room, proposals=waiting).with_guest(renamed(guest, name))


def renamed(guest: Guest, name: str) -> Guest:
    names = guest.former_names if guest.unnamed else (*guest.former_names, guest.name)
    former = tuple(dict.fromkeys(names))[-limits.FORMER_NAMES_KEPT :]
    return replace(guest, name=name, initial=initial(name), former_names=former, unnamed=False)


def reorder(room: Room, players: Seats) -> Room:
    if sorted(players) != sorted(room.lobby):
        raise Refusal("bad_order", "The order must name every seated player once.")
    return replace(room, lobby=players)


def depart(room: Room, guest: Guest, how: Departure, online: frozenset[PlayerId], lot: Lot) -> Room:
    room = _without_captaincy(room, guest.id, online)
    was_seated = guest.id in room.seats
    room = _forget_old_leavers(room).with_guest(replace(guest, gone=how))
    room = _without_claims_for(room, guest)
    if not was_seated:
        return room
    if room.game is None:
        return replace(room, lobby=tuple(p for p in room.lobby if p != guest.id))
    if room.seats == (guest.id,):
        return _back_to_lobby(room, seats=())
    free = room.max_players - len(room.seats) + 1
    newcomers = rotation.queue_by_presence(room, online)[:free]
    return replace(room, game=games.unseat(room.game, guest.id, newcomers, lot))


def _without_captaincy(room: Room, player: PlayerId, online: frozenset[PlayerId]) -> Room:
    if room.captain != player:
        return room
    neighbour = next(iter(clockwise_after(room.people, player)), None)
    return replace(room, captain=next_captain(room, online) or neighbour)


def next_captain(room: Room, online: frozenset[PlayerId]) -> PlayerId | None:
    """The first connected player on the captain's left."""
    if room.captain is None:
        return None
    return next((p for p in clockwise_after(room.people, room.captain) if p in online), None)


def _back_to_lobby(room: Room, seats: Seats) -> Room:
    """Those who have left are no longer listed, so their names are free and claims to them end."""
    room = replace(room, teams=room.game.teams if room.game else ())
    room = replace(room, game=None, lobby=seats, game_number=room.game_number + 1, paused=False)
    for guest in room.guests:
        if guest.gone and not _keeps_name(room, guest):
            room = _without_claims_for(room, guest)
    return room


def fill_seats(room: Room, *, is_opening: bool) -> Room:
    """Seat whoever need not wait for a new round: in the lobby, or when the game allows it."""
    latecomers = room.latecomers
    if room.game is None:
        return replace(room, lobby=room.lobby + latecomers)
    if latecomers and games.seats_at_once(room.game, is_opening=is_opening):
        return replace(room, game=games.seat_at_once(room.game, latecomers))
    return room


def welcome(room: Room, before: Room) -> Room:
    """Give the table a captain, and its players pawns that tell them apart."""
    if room.captain is None and room.people and not room.options.presenter:
        room = replace(room, captain=room.people[0])
    if room.seats == before.seats and room.ways.mode == before.ways.mode:
        return room
    return characters.told_apart(room, before.seats)


def _require_free_name(room: Room, name: str, owner: Guest | None) -> None:
    other = namesake(room, name)
    if other is None or (owner and other.id == owner.id):
        return
    if other.gone == "removed":
        message = "Someone who was removed has that name, and must claim their seat."
        raise Refusal("name_taken", message, name=other.name, reason="removed")
    raise Refusal("name_taken", "Someone here has that name, or one like it.", name=other.name)


def _forget_old_leavers(room: Room) -> Room:
    """Passers-by are forgotten first, so that they cannot erase a score or a removal."""
    leavers = [guest for guest in room.guests if guest.gone]
    if len(leavers) < limits.LEAVERS_REMEMBERED:
        return room
    first = min(leavers, key=lambda g: (_took_part(room, g), _keeps_name(room, g)))
    room = _without_claims_for(room, first)
    return replace(room, guests=tuple(guest for guest in room.guests if guest != first))
