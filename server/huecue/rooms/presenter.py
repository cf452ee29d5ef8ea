"""A room that its host runs: switching to that and back, and pairing the host's remote.

The code for the remote is shown where guests may see it, so it works once and not for long.
"""

from contextlib import suppress

from msgspec.structs import replace

from huecue import limits
from huecue.game.refusal import Refusal
from huecue.rooms import hosts, proposals, seating
from huecue.rooms.room import Approval, RemoteOffer, Room
from huecue.rooms.tokens import Digest


def switched_on(room: Room) -> Room:
    """The host has approved none of the names that are there, nor those in the news."""
    room = replace(room, captain=None, news=())
    for guest in room.guests:
        if not (guest.bot or guest.unnamed):
            room = proposals.with_name_held(room, guest)
    return room


def switched_off(room: Room) -> Room:
    """The names that were waiting need no approval any more."""
    for proposal in room.proposals:
        if proposal.state == "waiting":
            with suppress(Refusal):  # two guests asked for the same one
                room = seating.rename(room, room.guest(proposal.player), proposal.text)
    return replace(_without_remote(room), proposals=(), remote_offer=None)


def offer_remote(room: Room, code: Digest, now: int) -> Room:
    if not room.options.presenter:
        raise Refusal("no_presenter", "Only a room with the option `presenter` has a remote.")
    return replace(room, remote_offer=RemoteOffer(code, now))


def pair_remote(room: Room, code: Digest, token: Digest) -> Room:
    """An earlier remote loses its powers. The same request again changes nothing."""
    if room.is_remote(token):
        return room
    if room.remote_offer is None or room.remote_offer.code != code:
        raise Refusal("remote_code_used", "That code has been used, or has lapsed.")
    room = hosts.add(_without_remote(room), token)
    approvals = (*room.approvals, Approval(token, "", None, through=()))
    return replace(room, remote=token, remote_offer=None, approvals=approvals)


def without_offer(room: Room) -> Room:
    return replace(room, remote_offer=None) if room.remote_offer else room


def without_lapsed_offer(room: Room, now: int) -> Room:
    is_lapsed = room.remote_offer and abs(now - room.remote_offer.made) >= limits.CLAIM_LIFE
    return without_offer(room) if is_lapsed else room


def _without_remote(room: Room) -> Room:
    approvals = tuple(approval for approval in room.approvals if approval.token != room.remote)
    tokens = tuple(token for token in room.hosts if token != room.remote)
    return replace(room, hosts=tokens, approvals=approvals, remote=None)
