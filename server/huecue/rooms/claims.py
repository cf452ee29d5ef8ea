"""Asking for a seat back, or for the host's powers. The captain or the host answers.

The asker gets a token at once. It is worth nothing until the claim is approved. They also get a
short code, which whoever answers can compare with the one on the asking screen.
"""

from collections import Counter
from random import Random
from typing import NamedTuple

from msgspec.structs import replace

from huecue import limits
from huecue.game.players import PlayerId
from huecue.game.refusal import Refusal
from huecue.referee import clean_name
from huecue.rooms import hosts
from huecue.rooms.room import Approval, Claim, Room
from huecue.rooms.seating import bring_back, namesake, room_locked
from huecue.rooms.tokens import Digest, digest


class Origin(NamedTuple):
    """Where a claim comes from."""

    address: str
    connection: str


def is_pending(room: Room, token: Digest) -> bool:
    return any(claim.token == token for claim in room.claims)


def code_of(room: Room, token: Digest) -> str:
    """The code of the open or approved claim with this token; empty if none was stored."""
    codes = {each.token: each.code for each in room.claims}
    codes |= {each.token: each.code for each in room.approvals}
    return codes.get(token, "")


def find(room: Room, claim_id: int) -> Claim:
    for claim in room.claims:
        if claim.id == claim_id:
            return claim
    raise Refusal("no_such_claim", "That request has been answered, or has lapsed.")


def ask(
    room: Room,
    origin: Origin,
    name: str | None,
    token: Digest,
    online: frozenset[PlayerId],
    now: int,
    random: Random,
) -> Room:
    if is_pending(room, token) or token in room.hosts or room.holder(token):
        return room
    guest = None
    if name is not None:
        guest = namesake(room, clean_name(name, family_filter=False))
        if guest is None:
            raise Refusal("no_such_player", "Nobody in this room has that name.")
    # A locked room still lets in someone whose phone has died, and nobody else.
    if room.options.locked and (guest is None or guest.gone or guest.id in online):
        raise room_locked()
    claim = Claim(
        id=room.version,
        player=guest.id if guest else None,
        token=token,
        made=now,
        code=_new_code(room, random),
        address=digest(room.salt + origin.address),
        connection=digest(room.salt + origin.connection),
    )
    room = replace(room, claims=(*room.claims, claim))
    if len(room.claims) > limits.CLAIMS_PER_ROOM:
        return withdraw(room, _likeliest_junk(room.claims).token)
    return room


def withdraw(room: Room, token: Digest) -> Room:
    if not is_pending(room, token):
        return room
    return replace(room, claims=tuple(claim for claim in room.claims if claim.token != token))


def answer(room: Room, claim_id: int, answerer: Digest, *, approve: bool) -> Room:
    claim = find(room, claim_id)
    if not approve:
        return withdraw(room, claim.token)
    approval = _approval(room, claim, answerer)
    # Other claims to the same seat are dropped. Otherwise a second tap would hand it on again.
    room = replace(room, claims=tuple(c for c in room.claims if c.player != claim.player))
    if claim.player is None:
        room = hosts.add(room, claim.token)
    else:
        room = _hand_over(room, claim.player, claim.token)
    in_use = {*room.hosts, *(guest.token for guest in room.guests)} - {claim.token}
    return replace(room, approvals=(*(a for a in room.approvals if a.token in in_use), approval))


def without_lapsed(room: Room, now: int) -> Room:
    live = tuple(claim for claim in room.claims if now - claim.made < limits.CLAIM_LIFE)
    return room if live == room.claims else replace(room, claims=live)


def _likeliest_junk(claims: tuple[Claim, ...]) -> Claim:
    """The oldest claim from the busiest address.

    A whole party can share an address, so ties go to the busiest connection, and then to the seat
    with the most claims.
    """
    addresses = Counter(claim.address for claim in claims)
    connections = Counter(claim.connection for claim in claims)
    seats = Counter(claim.player for claim in claims)
    return max(
        claims, key=lambda c: (addresses[c.address], connections[c.connection], seats[c.player])
    )


def _hand_over(room: Room, player: PlayerId, token: Digest) -> Room:
    guest = next(guest for guest in room.guests if guest.id == player)
    if guest.gone:
        return bring_back(room, guest, token)
    return room.with_guest(replace(guest, token=token, bot=None))


def _approval(room: Room, claim: Claim, answerer: Digest) -> Approval:
    """Record the whole chain of approvers, so that ending one's powers ends those they gave."""
    if player := room.holder(answerer):
        return Approval(claim.token, claim.code, player.id, through=())
    earlier = next((a for a in room.approvals if a.token == answerer), None)
    chain = (*earlier.through, answerer) if earlier else (answerer,)
    through = tuple(token for token in chain if token in room.hosts)
    return Approval(claim.token, claim.code, earlier.by if earlier else None, through)


def _new_code(room: Room, random: Random) -> str:
    taken = {claim.code for claim in room.claims} | {a.code for a in room.approvals}
    return random.choice([code for code in map(str, range(100, 1000)) if code not in taken])
