"""Turning the game in a room into one that a house can keep."""

from collections.abc import Callable

from msgspec.structs import replace

from huecue.game import game as games
from huecue.game.awards import awards
from huecue.game.feats import best_cue
from huecue.game.players import PlayerId
from huecue.game.round import Round
from huecue.game.state import Phase
from huecue.houses.kept import KeptCue, KeptGame, KeptPawn, KeptPlayer, KeptRound
from huecue.houses.people import id_from
from huecue.rooms.handovers import computers_in
from huecue.rooms.moves import game_of
from huecue.rooms.room import Guest, Room
from huecue.rooms.tokens import digest
from huecue.rooms.wild_miss import wildest_miss_award


def game_id(room: Room, number: int) -> str:
    return digest(f"{room.salt}:{number}")


def is_last_reveal(room: Room) -> bool:
    game = room.game
    return bool(game and game.phase is Phase.REVEAL and games.round_count(game) == len(game.rounds))


def revealed_rounds(room: Room) -> list[KeptRound]:
    return [
        _kept_round(room, round_, computers_in(room, number))
        for number, round_ in enumerate(game_of(room).rounds)
        if round_.phase is Phase.REVEAL
    ]


def kept_game(room: Room, person_of: Callable[[Guest], str]) -> KeptGame | None:
    """The game that is over or at its last reveal, unless it never had a reveal."""
    game = games.end(game_of(room), room.latecomers) if room.round else game_of(room)
    assert game.result is not None
    standings, rules = game.result.standings, game.ways.rules
    rounds = [round_ for round_ in game.past if round_.phase is Phase.REVEAL]
    if not rounds:
        return None
    ranked = tuple(standing.player for standing in standings)
    players = dict.fromkeys((*ranked, *(player for round_ in rounds for player in round_.gains)))
    totals = rules.scores(players, rounds)
    guests = {guest.id: guest for guest in room.guests}

    def kept_player(player: PlayerId) -> KeptPlayer:
        score = totals.get(player, 0)
        kept = KeptPlayer(player, "", pawn=0, face=0, score=score, left=player not in ranked)
        if (guest := guests.get(player)) is None:
            return kept  # a room forgets the names of its oldest leavers
        person = "" if person_of(guest) == id_from(guest.name) else person_of(guest)
        looks = {"pawn": guest.pawn, "face": guest.face, "bot": guest.bot}
        return replace(kept, name=guest.name, person=person, **looks)

    return KeptGame(
        id=game_id(room, room.game_number),
        ended=room.since,
        mode=game.ways.mode,
        board=room.board,
        players=tuple(map(kept_player, players)),
        # A replayed cue stays in its own game alone, where it can be erased.
        rounds=tuple(replace(r, cues=()) if r.replays else r for r in revealed_rounds(room)),
        winner=rules.winner(standings, rounds),
        ties=rules.ties(standings, rounds),
        awards=tuple(awards(rounds, ranked, wildest_miss_award(room.board, rounds))),
        best_cue=best_cue(rounds),
        rating=rules.rating(rounds),
        ended_early=games.ended_early(game),
    )


def with_owners_edits(stored: KeptGame, game: KeptGame) -> KeptGame:
    """The game as it is now, with its date, and with what the owner has corrected meanwhile."""
    before = {player.id: player for player in stored.players}

    def corrected(player: KeptPlayer) -> KeptPlayer:
        was = before.get(player.id, player)
        if was.name in ("", player.name):
            return replace(player, name=was.name, person=was.person, rude=was.rude)
        return player

    rounds = tuple(
        replace(new, cues=tuple(map(_unless_erased, old.cues, new.cues)))
        for old, new in zip(stored.rounds, game.rounds, strict=False)
    )
    players = tuple(map(corrected, game.players))
    rounds += game.rounds[len(rounds) :]
    return replace(game, ended=stored.ended, players=players, rounds=rounds)


def _unless_erased(stored: KeptCue, cue: KeptCue) -> KeptCue:
    return stored if stored.erased else cue


def _kept_round(room: Room, round_: Round, computers: set[PlayerId]) -> KeptRound:
    matches = tuple(round_.rules.matches(round_, pawn) for pawn in round_.pawns)
    return KeptRound(
        giver=round_.giver,
        target=round_.target,
        cues=tuple(KeptCue(cue.text, cue.language or room.options.language) for cue in round_.cues),
        pawns=tuple(
            KeptPawn(p.player, p.cell, p.cue, round_.points(p), p.unsure, p.player in computers)
            for p in round_.pawns
        ),
        hearts=len(round_.hearts),
        by_computer=round_.giver in computers,
        kind=round_.kind,
        act=round_.act,
        topic=round_.topic,
        replays=round_.origin.at if round_.origin else None,
        nets=tuple(pawn.net for pawn in round_.pawns if pawn.net is not None),
        matches=matches if any(matches) else (),
    )
