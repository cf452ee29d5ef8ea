"""Asking for a seat back, or for the host's powers. The captain or the host answers.

The asker gets a token at once. It is worth nothing until the claim is approved.
"""

from msgspec.structs import replace

from huecue.game.circle import PlayerId
from huecue.game.refusal import Refusal
from huecue.referee import clean_name
from huecue.rooms import limits
from huecue.rooms.room import Claim, Room
from huecue.rooms.seating import namesake, room_locked
from huecue.rooms.tokens import Digest


def is_pending(room: Room, token: Digest) -> bool:
    return any(claim.token == token for claim in room.claims)


def ask(room: Room, name: str | None, token: Digest, online: frozenset[PlayerId], now: int) -> Room:
    if is_pending(room, token) or token in room.hosts or room.holder(token):
        return room
    player = None
    if name is not None:
        guest = namesake(room, clean_name(name, family_filter=False))
        if guest is None:
            raise Refusal("no_such_player", "Nobody in this room has that name.")
        player = guest.id
    # A locked room still lets in someone whose phone has died, and nobody else.
    if room.options.locked and (player is None or player in online):
        raise room_locked()
    if len(room.claims) >= limits.CLAIMS_PER_ROOM:
        raise Refusal("too_many_claims", "Too many requests are waiting for an answer.")
    return replace(room, claims=(*room.claims, Claim(room.version, player, token, now)))


def answer(room: Room, claim_id: int, *, approve: bool) -> Room:
    claim = next((claim for claim in room.claims if claim.id == claim_id), None)
    if claim is None:
        raise Refusal("no_such_claim", "That request has been answered, or has lapsed.")
    if not approve:
        return replace(room, claims=tuple(c for c in room.claims if c != claim))
    # Rivals for the same seat lapse, or a second tap would hand it on again.
    room = replace(room, claims=tuple(c for c in room.claims if c.player != claim.player))
    if claim.player is None:
        first, *others = room.hosts
        kept = [*others, claim.token][1 - limits.HOST_SCREENS_PER_ROOM :]
        return replace(room, hosts=(first, *kept))
    return room.with_guest(replace(room.guest(claim.player), token=claim.token, bot=None))


def without_lapsed(room: Room, now: int) -> Room:
    live = tuple(claim for claim in room.claims if now - claim.made < limits.CLAIM_LIFE)
    return room if live == room.claims else replace(room, claims=live)
