"""A player's moves: the game's rules, with the referee looking at each cue."""

from collections.abc import Iterable
from dataclasses import dataclass
from random import Random
from typing import assert_never

from msgspec.structs import replace

from huecue.game import game as games
from huecue.game import guessing, objection, striking, turns
from huecue.game import round as rounds
from huecue.game.cell import Cell, cell
from huecue.game.game import Game
from huecue.game.players import Lot, PlayerId
from huecue.game.refusal import Refusal
from huecue.game.round import Round
from huecue.game.state import CUEING, GUESSING, LinedUp, Phase, Spot
from huecue.referee import is_repeat, is_small_change, judge_cue
from huecue.referee.cue import cue_as_shown
from huecue.rooms import actions
from huecue.rooms.languages import emoji_translations, language_of, languages_judged_in
from huecue.rooms.room import Room
from huecue.rooms.tokens import Digest


@dataclass(frozen=True, slots=True)
class Aim:
    """The cell that a guesser is considering. It is never stored."""

    step: int
    player: PlayerId
    cell: Cell
    net: int | None = None


def game_of(room: Room) -> Game:
    if room.game is None:
        raise rounds.wrong_phase(Phase.LOBBY)
    return room.game


def round_of(room: Room) -> Round:
    return games.current(game_of(room))


def with_round(room: Room, round_: Round) -> Room:
    return replace(room, game=replace(game_of(room), round=round_))


def with_own_round(room: Room, round_: Round) -> Room:
    return replace(room, game=games.with_own_round(game_of(room), round_))


def round_in_play(room: Room) -> Round:
    """The round, unless the game is paused or is waiting for players."""
    if room.paused:
        raise Refusal("paused", "The game is paused.")
    return turns.playable_round(game_of(room))


def lot_among(room: Room, online: frozenset[PlayerId], random: Random) -> Lot:
    return Lot(random.choice, room.available(online), room.phones)


def lined_up(room: Room, aims: Iterable[Aim]) -> LinedUp:
    """The aims that answer the present cue. One made before a failed objection still does."""
    return {
        aim.player: Spot(aim.cell, aim.net) for aim in aims if aim.step >= room.first_steps.phase
    }


def skip_turn(room: Room, lot: Lot, aims: Iterable[Aim]) -> Room:
    game = turns.skip_turn(game_of(room), room.latecomers, lot, lined_up(room, aims))
    return replace(room, game=game)


def moved_on(room: Room, online: frozenset[PlayerId], random: Random) -> Room:
    """The room after whatever follows by itself from a change."""
    if not (room.game and room.game.programme):
        return room
    game = games.moved_on(room.game, room.latecomers, lot_among(room, online, random))
    return room if game is room.game else replace(room, game=game)


def play(room: Room, player: PlayerId, move: actions.Move) -> Room:
    round_ = round_of(room)
    match move:
        case actions.Guess():
            if round_.sides:
                round_ = turns.round_for_move(game_of(room), player, *GUESSING)
            round_ = guessing.guess(
                round_, player, cell(move.cell), unsure=move.unsure, net=move.net
            )
        case actions.Lock():
            round_ = guessing.lock(round_, player, None if move.cell is None else cell(move.cell))
        case actions.Object():
            round_ = objection.object_to_cue(round_, player)
            objection.require_not_barred(game_of(room).rounds, player)
        case actions.SkipCue():
            return replace(room, game=turns.skip_cue(game_of(room), player))
        case _:
            round_ = _givers_move(room, player, move)
    return with_own_round(room, round_)


def _givers_move(
    room: Room,
    player: PlayerId,
    move: actions.Pick | actions.NewCard | actions.Cue | actions.FixCue,
) -> Round:
    round_ = games.own_round(game_of(room), player)
    if isinstance(move, actions.FixCue) and round_.sides:
        raise rounds.not_giver()  # a giver who has been benched
    match move:
        case actions.Pick():
            return rounds.pick(round_, room.seats, player, cell(move.cell), room.options.ways)
        case actions.NewCard():
            spare = games.spare_card(game_of(room), round_)
            return rounds.swap_card(round_, player, spare, room.options.ways)
        case actions.Cue():
            round_ = turns.round_for_move(game_of(room), player, *CUEING)
            return _refereed(room, rounds.give_cue(round_, room.seats, player, move.text), move)
        case actions.FixCue():
            return _corrected(room, round_, player, move)
        case _:
            assert_never(move)


def round_played_by(room: Room, player: PlayerId) -> Round:
    """The present round, or this player's own team's side of it."""
    round_ = round_of(room)
    return games.own_round(game_of(room), player) if round_.sides else round_


def write_cue(room: Room, player: PlayerId | None, action: actions.WriteCue) -> Room:
    """`player` is None for a host."""
    round_ = round_played_by(room, player) if player else round_of(room)
    if action.team:
        revealed = rounds.played([round_of(room)])
        if (named := next((own for own in revealed if own.team == action.team), None)) is None:
            raise rounds.nothing_to_write()
        round_ = named
    language = language_of(room, round_.giver)
    rounds.write_cue(round_, action.cue, action.text, language)  # refuses a needless cue first
    text = _judged(room, round_, action.cue, action.text, confirmed=action.confirmed)
    round_ = rounds.write_cue(round_, action.cue, text, language)
    cue = replace(round_.cues[action.cue - 1], translations=emoji_translations(action.text))
    return with_own_round(room, rounds.with_cue(round_, action.cue, cue))


def strike(room: Room, token: Digest, text: str) -> Room:
    """Only a cue that the sender can see, or the answer would give away a secret one."""
    game, sender = game_of(room), room.holder(token)
    own = [games.own_round(game, sender.id)] if sender and game.round else []
    seen = games.used_cues((*game.rounds, *own))
    seen += games.unplayed_cues(game) if room.is_remote(token) else ()
    if not any(striking.is_same_text(cue, text) for cue in seen):
        raise Refusal("nothing_to_strike", "No cue in this game has that text.")
    return replace(room, game=striking.strike(game, text))


def _corrected(room: Room, before: Round, player: PlayerId, move: actions.FixCue) -> Round:
    """Everybody has seen the cue, so a different one in its place would be a further clue."""
    after = _refereed(room, objection.fix_cue(before, player, move.text), move)
    old, new = before.cues[-1].text, after.cues[-1].text
    if old == new:
        return before
    if old is not None and (new is None or not is_small_change(old, new)):
        raise Refusal("not_a_typo", "A correction may change only a letter or two.")
    return after


def _refereed(room: Room, round_: Round, move: actions.Cue | actions.FixCue) -> Round:
    """The round with its latest cue tidied, if the referee allows that cue."""
    before = replace(round_, cues=round_.cues[:-1])
    # With a presenter there is no captain to rule, and every cue has been let through.
    cue = replace(round_.cues[-1], upheld=room.options.presenter)
    if move.text is not None:
        # A team that missed its first cue has as many words as the others have for their second.
        number = 2 if room.phase in (Phase.CUE2, Phase.GUESS2) else 1
        text = _judged(room, before, number, move.text, confirmed=move.confirmed)
        language, names = language_of(room, round_.giver), emoji_translations(move.text)
        cue = replace(cue, text=text, language=language, translations=names)
    return replace(round_, cues=(*before.cues, cue))


def _judged(room: Room, round_: Round, number: int, text: str, *, confirmed: bool) -> str:
    """The text, tidied, if it may be the first or second cue of a round that does not have it."""
    language, withdrawn = language_of(room, round_.giver), (cue.text for cue in round_.withdrawn)
    shown = cue_as_shown(text, language)
    if is_repeat(shown, filter(None, withdrawn), (language, room.options.language)):
        raise Refusal("cue_withdrawn", "That cue was withdrawn in this round after an objection.")
    limits = round_.rules.limits_in(round_, number)
    return judge_cue(
        text,
        max_words=limits.max_words,
        language=language,
        other_languages=languages_judged_in(room, round_.giver),
        earlier=games.used_cues((*game_of(room).past, round_)),
        confirmed=confirmed,
        family_filter=room.options.family_filter,
        strict=limits.strict,
    )
