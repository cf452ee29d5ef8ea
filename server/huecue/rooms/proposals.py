"""With a presenter, a guest's words wait for approval.

They are kept here and nowhere else, so nothing that reads the guests or the game can show them.
Approving a proposal carries out the action that it stands for.
"""

from itertools import count

from msgspec.structs import replace

from huecue import limits
from huecue.game import game as games
from huecue.game.players import PlayerId
from huecue.referee.emoji_name import has_emoji
from huecue.referee.text import visible
from huecue.rooms import actions, seating
from huecue.rooms.languages import readers_of
from huecue.rooms.moves import game_of, round_played_by
from huecue.rooms.permissions import open_actions
from huecue.rooms.room import Guest, Proposal, ProposalKind, Room

Worded = actions.Rename | actions.Cue | actions.FixCue | actions.WriteCue | actions.ExplainCue


def instead_of(room: Room, done: Room, player: PlayerId, action: Worded) -> Room:
    """`done` is the room after the action. The host is shown the words as they stand there."""
    if isinstance(action, actions.Rename):
        return _proposed(room, player, "name", done.guest(player).name)
    if action.text is None or done.game == room.game:
        return done
    # An emoji's name can have more words than a cue may, so it is the emoji that is played.
    typed = visible(action.text) if has_emoji(action.text) else None
    if isinstance(action, actions.WriteCue):
        text = round_played_by(done, player).cues[action.cue - 1].text
        return _proposed(room, player, "write_cue", text or "", action.cue, typed)
    cues = games.own_round(game_of(done), player).cues
    if isinstance(action, actions.ExplainCue):
        readers = readers_of(room, games.own_round(game_of(room), player), action)
        meaning = dict(cues[action.cue - 1].typed_meanings)[readers[0]]
        language = readers[0] if len(readers) == 1 else None
        return _proposed(room, player, "explain_cue", meaning, action.cue, typed, language)
    kind: ProposalKind = "cue" if isinstance(action, actions.Cue) else "fix_cue"
    return _proposed(room, player, kind, cues[-1].text or "", typed=typed)


def action_of(proposal: Proposal) -> Worded:
    text = proposal.typed or proposal.text
    match proposal.kind:
        case "name":
            return actions.Rename(proposal.player, text)
        case "cue":
            return actions.Cue(text, confirmed=True)
        case "fix_cue":
            return actions.FixCue(text, confirmed=True)
        case "write_cue":
            return actions.WriteCue(proposal.cue, text, confirmed=True)
        case "explain_cue":
            return actions.ExplainCue(
                proposal.cue, text, confirmed=True, language=proposal.language
            )


def with_name_held(room: Room, guest: Guest) -> Room:
    """The guest goes by a number until their name is approved."""
    numbers = (f"#{number}" for number in count(int(guest.id[1:])))
    number = next(name for name in numbers if not seating.namesake(room, name))
    numbered = replace(seating.renamed(guest, number), initial="#", unnamed=True)
    room = room.with_guest(numbered)
    return room if guest.gone or guest.unnamed else _proposed(room, guest.id, "name", guest.name)


def without(room: Room, proposal: Proposal) -> Room:
    return replace(room, proposals=tuple(p for p in room.proposals if p.id != proposal.id))


def turned_down(room: Room, proposal: Proposal, *, is_taken: bool = False) -> Room:
    """Its author is told, and has time to think of another cue."""
    answered = replace(proposal, state="taken" if is_taken else "rejected")
    if proposal.kind == "cue" and room.time_left is not None:
        room = replace(room, time_left=max(room.time_left, limits.SECOND_CHANCE))
    return replace(room, proposals=tuple(answered if p == proposal else p for p in room.proposals))


def without_outdated(room: Room) -> Room:
    """A proposal goes when its author does, and a cue when its moment has passed."""
    people = {guest.id for guest in room.present if not guest.bot}
    cues = [p for p in room.proposals if p.kind != "name" and p.player in people]
    offered = open_actions(replace(room, paused=False), [p.player for p in cues]) if cues else {}

    def is_open(proposal: Proposal) -> bool:
        if proposal.kind == "name":
            return True
        if not (room.game and room.round and proposal.round == games.cards_dealt(room.game)):
            return False
        action = action_of(proposal)
        if isinstance(action, actions.ExplainCue):
            own = games.own_round(room.game, proposal.player)
            if not readers_of(room, own, action):  # its cue was struck, or its readers have left
                return False
        is_on_hold = games.players_needed(room.game) > 0
        return is_on_hold or proposal.kind in offered[proposal.player]

    return replace(
        room, proposals=tuple(p for p in room.proposals if p.player in people and is_open(p))
    )


def _proposed(
    room: Room,
    player: PlayerId,
    kind: ProposalKind,
    text: str,
    cue: int = 0,
    typed: str | None = None,
    language: str | None = None,
) -> Room:
    """It replaces their last name or cue. Its id is new, so no unseen words can be approved."""
    number, dealt = room.proposals_made + 1, games.cards_dealt(room.game) if room.game else 0
    others = (
        other
        for other in room.proposals
        if other.player != player or (other.kind == "name") != (kind == "name")
    )
    proposal = Proposal(number, player, kind, text, cue, dealt, language=language, typed=typed)
    return replace(room, proposals=(*others, proposal), proposals_made=number)
