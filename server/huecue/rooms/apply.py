"""What an action does: a room and an action go in, and a new room or a `Refusal` comes out."""

from collections.abc import Callable, Iterable
from random import Random
from typing import assert_never

from msgspec.structs import replace

from huecue.game import game as games
from huecue.game import guessing, objection
from huecue.game import round as rounds
from huecue.game.cell import cell
from huecue.game.material import Material
from huecue.game.players import Lot, PlayerId
from huecue.game.refusal import Refusal
from huecue.rooms import (
    actions,
    boards,
    characters,
    claims,
    hosts,
    languages,
    moves,
    news,
    permissions,
    presenter,
    proposals,
    rotation,
    seating,
    teams,
)
from huecue.rooms.connectivity import Connectivity
from huecue.rooms.moves import Aim, game_of, lot_among, round_of, with_round
from huecue.rooms.options import OptionChanges, changed
from huecue.rooms.permissions import guest_with, require
from huecue.rooms.proposals import Worded
from huecue.rooms.room import Guest, Room
from huecue.rooms.steps import require_fresh
from huecue.rooms.tokens import Digest

# Screens send these by themselves, so they are no sign that anybody is using the room.
_SENT_UNASKED = (actions.SetLanguage, actions.ReadToMe, actions.HostLeaves)


def apply(
    room: Room,
    token: Digest | None,
    action: actions.Action,
    connectivity: Connectivity,
    random: Random,
    now: int,
    aims: Iterable[Aim] = (),
    material: Callable[[], Material] | None = None,
) -> Room:
    """`material` is for an action that starts a game."""
    require_fresh(room, action)
    if token is None:
        raise permissions.not_a_player()
    permissions.require_allowed(room, token, action)
    if room.unanswered:
        room = replace(room, unanswered=False)
    sender = room.holder(token)
    if not (sender and sender.bot) and not isinstance(action, _SENT_UNASKED):
        room = replace(room, last_used=now)
    if isinstance(action, actions.AnswerProposal):
        return _answer_proposals(room, action, connectivity.online, random, now)
    if isinstance(action, actions.Move):
        after = moves.play(room, guest_with(room, token).id, action)
    elif isinstance(action, actions.GameControl):
        after = _control_game(room, token, action, connectivity, random, now, aims, material)
    else:
        after = _manage_room(room, token, action, connectivity, random)
    if room.options.presenter and sender and not sender.bot and isinstance(action, Worded):
        after = proposals.instead_of(room, after, sender.id, action)
    after = moves.moved_on(after, connectivity.online, random)
    return news.after_action(room, after, action, sender, now)


def _answer_proposals(
    room: Room,
    answer: actions.AnswerProposal,
    online: frozenset[PlayerId],
    random: Random,
    now: int,
) -> Room:
    """Their authors had the right to send them, so they are carried out even during a pause."""
    room = replace(room)  # a copy gets stored, and so does the action's receipt
    for id_ in answer.proposals:
        proposal = next((p for p in room.proposals if (p.id, p.state) == (id_, "waiting")), None)
        if proposal is None:
            continue
        if not answer.approve:
            room = proposals.turned_down(room, proposal)
            continue
        author, action = room.guest(proposal.player), proposals.action_of(proposal)
        try:
            after = _say(proposals.without(room, proposal), author, action)
        except Refusal as refusal:
            room = proposals.turned_down(room, proposal, is_taken=refusal.code == "name_taken")
        else:
            after = proposals.without_outdated(moves.moved_on(after, online, random))
            room = news.after_action(room, after, action, author, now)
    return room


def _say(room: Room, guest: Guest, action: Worded) -> Room:
    match action:
        case actions.Rename():
            return seating.rename(room, guest, action.name)
        case actions.WriteCue():
            return moves.write_cue(room, guest.id, action)
        case actions.ExplainCue():
            own = games.own_round(game_of(room), guest.id)
            return moves.with_own_round(room, languages.explain_cue(room, own, action))
        case _:
            return moves.play(room, guest.id, action)


def _control_game(
    room: Room,
    token: Digest,
    action: actions.GameControl,
    connectivity: Connectivity,
    random: Random,
    now: int,
    aims: Iterable[Aim],
    material: Callable[[], Material] | None,
) -> Room:
    online = connectivity.online
    lot = lot_among(room, online, random)
    match action:
        case actions.Start():
            absent = connectivity.long_absent(room.people, now)
            room = seating.present_guests_seated(room, absent, online, keep=action.first_giver)
            return _start(room, action.first_giver, lot, random, material)
        case actions.Rematch():
            room = seating.lobby_after_game(room, online)
            return _start(room, action.first_giver, lot, random, material)
        case actions.ToLobby():
            return seating.lobby_after_game(room, online)
        case actions.Next():
            return replace(room, game=games.close_round(game_of(room), room.latecomers, lot))
        case actions.PassGiver():
            return replace(room, game=games.pass_over(game_of(room), room.latecomers, lot))
        case actions.Decline():
            return replace(room, game=games.decline(game_of(room), lot))
        case actions.SkipTurn():
            return moves.skip_turn(room, lot, aims)
        case actions.End():
            return replace(room, game=games.end(game_of(room), room.latecomers))
        case actions.Pause() | actions.Resume():
            return replace(room, paused=isinstance(action, actions.Pause))
        case actions.Rule():
            return with_round(room, objection.rule(round_of(room), stands=action.stands))
        case actions.TakeBack():
            return with_round(room, guessing.take_back(round_of(room)))
        case actions.AudienceGuess():
            guest, guess = guest_with(room, token).id, cell(action.cell)
            return with_round(room, guessing.guess_from_audience(round_of(room), guest, guess))
        case actions.WriteCue():
            sender = room.holder(token)
            own = sender and moves.round_played_by(room, sender.id)
            if sender and own and (own.giver, own.team) == (sender.id, action.team):
                action = replace(action, team=None)  # a giver may name their own team at any time
            if action.team:
                require(permissions.IN_CHARGE, room, token)
            return moves.write_cue(room, sender.id if sender else None, action)
        case actions.ExplainCue():
            return _say(room, guest_with(room, token), action)
        case actions.Strike():
            return moves.strike(room, token, action.text)
        case actions.Heart():
            guest = guest_with(room, token).id
            return with_round(room, rounds.heart(round_of(room), guest, on=action.on))
        case actions.SkipShow():
            return replace(room, show_skipped=True)
        case _:
            assert_never(action)


def _manage_room(
    room: Room,
    token: Digest,
    action: actions.RoomChange,
    connectivity: Connectivity,
    random: Random,
) -> Room:
    online = connectivity.online
    lot = lot_among(room, online, random)
    match action:
        case actions.Leave():
            return seating.depart(room, guest_with(room, token), "left", online, lot)
        case actions.Remove():
            room = hosts.end_approved_by(room, action.player)
            return seating.depart(room, room.guest(action.player), "removed", online, lot)
        case actions.TakeSeat():
            return seating.take_seat(room, guest_with(room, token))
        case actions.SitOut():
            return seating.sit_out(room, guest_with(room, token), online)
        case actions.ChoosePawn():
            return characters.choose(room, guest_with(room, token), action.pawn, action.face)
        case actions.ChooseTeam():
            player = room.seated(action.player or guest_with(room, token).id)
            require(permissions.host_or(lambda r: [r.captain, player]), room, token)
            return teams.choose(room, player, action.team)
        case actions.DealTeams():
            return teams.without_teams(room)
        case actions.SetLanguage():
            return languages.with_language(room, guest_with(room, token), action.language)
        case actions.ReadToMe():
            return room.with_guest(replace(guest_with(room, token), read_to_me=action.on))
        case actions.Reorder():
            return seating.reorder(room, action.players)
        case actions.Rename():
            require(permissions.host_or(lambda r: [r.captain, action.player]), room, token)
            require(permissions.NOT_THE_GIVER, room, token)
            return seating.rename(room, room.guest(action.player), action.name)
        case actions.SetCaptain():
            if room.seated(action.player) not in room.people:
                raise Refusal("is_computer", "A computer cannot be the captain.")
            return replace(room, captain=action.player)
        case actions.AddBot():
            # A real digest is hexadecimal, so no token can act for the computer.
            unusable = Digest(f"computer {room.version}")
            if action.player is None:
                return seating.add_computer(room, action.level, unusable)
            return seating.stand_in(room, action.player, action.level, unusable, online)
        case actions.SetOptions():
            room = _set_options(room, token, action.options)
            return replace(room, lobby=rotation.fitted(room, room.lobby, online))
        case actions.AnswerClaim():
            return claims.answer(room, action.claim, token, approve=action.approve)
        case actions.HostLeaves():
            return hosts.leave(room, token, connectivity.hosts)
        case actions.EjectWatchers():
            return replace(room, ejections=room.ejections + 1)
        case actions.EndHost():
            return hosts.end(room, action.host)
        case _:
            assert_never(action)


def _set_options(room: Room, token: Digest, changes: OptionChanges) -> Room:
    if changes.need_host:
        require(permissions.HOST, room, token)
    if room.options.family_filter and changes.given.get("family_filter") is False:
        require(permissions.HOST, room, token)
        require(permissions.HOST_NOT_BY_A_GUEST, room, token)
    if changes.given.get("turn_seconds", room.options.turn_seconds) != room.options.turn_seconds:
        require(permissions.IMPARTIAL, room, token)  # a short timer would end an objection
    options = changed(room.options, changes, room.phase)
    after = replace(
        room, options=options, language_set=room.language_set or "language" in changes.given
    )
    if options.presenter == room.options.presenter:
        return after
    return presenter.switched_on(after) if options.presenter else presenter.switched_off(after)


def _start(
    room: Room,
    first_giver: PlayerId | None,
    lot: Lot,
    random: Random,
    material: Callable[[], Material] | None,
) -> Room:
    giver = lot.draw(room.seats) if first_giver is None else room.seated(first_giver)
    board = boards.newest_board_id()
    cards = boards.deck(board)
    deck = tuple(random.sample(cards, len(cards)))
    laps, ways, minutes = room.options.laps, room.options.ways, room.options.time_limit
    lineup = (teams.arranged(room, random).teams, lot) if ways.rules.has_teams else None
    game = games.start(room.seats, giver, deck, laps, ways, minutes, material, lineup)
    return rotation.with_game_counted(replace(room, game=game, board=board, lobby=(), teams=()))
