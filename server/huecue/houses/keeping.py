"""Turning the game in a room into one that a house can keep."""

from collections.abc import Callable

from msgspec.structs import replace

from huecue.game import game as games
from huecue.game.awards import awards
from huecue.game.feats import best_cue
from huecue.game.players import PlayerId
from huecue.game.round import Round, played
from huecue.game.state import Phase
from huecue.game.ways.teams import places, points_by_round
from huecue.houses.editing import without_cue
from huecue.houses.kept import KeptCue, KeptGame, KeptPawn, KeptPlayer, KeptRound, KeptTeam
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
        _kept_round(room, side, index)
        for index, round_ in enumerate(game_of(room).rounds)
        if round_.phase is Phase.REVEAL
        for side in played([round_])
    ]


def kept_game(room: Room, person_of: Callable[[Guest], str]) -> KeptGame | None:
    """The game that is over or at its last reveal, unless it never had a reveal."""
    game = games.end(game_of(room), room.latecomers) if room.round else game_of(room)
    assert game.result is not None
    standings, rules = game.result.standings, game.ways.rules
    rounds = [round_ for round_ in game.past if round_.phase is Phase.REVEAL]
    sides, place = played(rounds), places(game.teams, rounds)
    if not any(side.phase is Phase.REVEAL for side in sides):
        return None
    ranked = tuple(standing.player for standing in standings)
    players = dict.fromkeys((*ranked, *(player for round_ in rounds for player in round_.gains)))
    totals = games.scores(game, players, rounds)
    guests = {guest.id: guest for guest in room.guests}

    def kept_player(player: PlayerId) -> KeptPlayer:
        score = totals.get(player, 0)
        kept = KeptPlayer(player, "", pawn=0, face=0, score=score, left=player not in ranked)
        if (guest := guests.get(player)) is None:
            return kept  # a room forgets the names of its oldest leavers
        kept = replace(kept, pawn=guest.pawn, face=guest.face, bot=guest.bot)
        if guest.unnamed:
            return replace(kept, unnamed=True)
        person = "" if person_of(guest) == id_from(guest.name) else person_of(guest)
        return replace(kept, name=guest.name, person=person)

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
        awards=tuple(awards(sides, ranked, wildest_miss_award(room.board, sides))),
        best_cue=best_cue(sides),
        rating=rules.rating(rounds),
        teams=tuple(
            KeptTeam(team.id, team.players, tuple(points_by_round(team.id, rounds)), place[team.id])
            for team in game.teams
        ),
        ended_early=games.ended_early(game),
    )


def with_owners_edits(stored: KeptGame, game: KeptGame) -> KeptGame:
    """The game as it is now, with its date, and with what the owner has corrected meanwhile."""
    before = {player.id: player for player in stored.players}

    def corrected(player: KeptPlayer) -> KeptPlayer:
        was = before.get(player.id, player)
        if was.name in ("", player.name) and not was.unnamed:
            return replace(player, name=was.name, person=was.person, rude=was.rude)
        return player

    rounds = tuple(
        replace(new, cues=tuple(map(_unless_erased, old.cues, new.cues)))
        for old, new in zip(stored.rounds, game.rounds, strict=False)
    )
    players = tuple(map(corrected, game.players))
    rounds += game.rounds[len(rounds) :]
    return replace(game, ended=stored.ended, players=players, rounds=rounds)


def with_late_changes(stored: KeptGame, game: KeptGame) -> KeptGame:
    """Once a game's result stands, a cue can still be struck, and a name approved."""
    now = {player.id: player for player in game.players}

    def named(player: KeptPlayer) -> KeptPlayer:
        new = now.get(player.id, player)
        if not (player.unnamed and new.name):
            return player
        return replace(player, name=new.name, person=new.person, rude=new.rude, unnamed=False)

    for index, (old, new) in enumerate(zip(stored.rounds, game.rounds, strict=False)):
        for number, cue in enumerate(new.cues[: len(old.cues)], 1):
            stored = without_cue(stored, index, number) if cue.erased else stored
    return replace(stored, players=tuple(map(named, stored.players)))


def _unless_erased(stored: KeptCue, cue: KeptCue) -> KeptCue:
    return stored if stored.erased else cue


def _kept_round(room: Room, round_: Round, index: int) -> KeptRound:
    """`index` is that of the game's round, of which this may be one side."""
    computers, second_giver = computers_in(room, index), _second_giver(round_)
    matches = tuple(round_.rules.matches(round_, pawn) for pawn in round_.pawns)
    return KeptRound(
        giver=round_.giver,
        target=round_.target if round_.phase is Phase.REVEAL else None,
        cues=tuple(
            KeptCue(cue.text, cue.language or room.options.language, erased=cue.struck)
            for cue in round_.cues
        ),
        pawns=tuple(
            KeptPawn(p.player, p.cell, p.cue, round_.points(p), p.unsure, p.player in computers)
            for p in round_.pawns
        ),
        hearts=len(round_.hearts),
        by_computer=round_.giver in computers or second_giver in computers,
        kind=round_.kind,
        act=round_.act,
        topic=round_.topic,
        replays=round_.origin.at if round_.origin else None,
        team=round_.team,
        number=index + 1 if round_.team else 0,
        second_giver=second_giver,
        nets=tuple(pawn.net for pawn in round_.pawns if pawn.net is not None),
        matches=matches if any(matches) else (),
    )


def _second_giver(side: Round) -> PlayerId | None:
    """A revealed side goes by its first giver, and whoever took over leads its members."""
    return side.members[0] if side.first_giver and side.cues[1:] and side.members else None
