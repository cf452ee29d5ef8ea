"""The lists of a cue book. Each goes once through a house's games, oldest first."""

from collections import Counter
from collections.abc import Iterable, Iterator
from heapq import nlargest, nsmallest
from itertools import groupby, islice
from operator import itemgetter
from typing import NamedTuple

from huecue.bots import Breathe
from huecue.game.cell import Cell, distance
from huecue.game.feats import lead_cue
from huecue.game.players import PlayerId
from huecue.game.standings import Standing, TieBreak
from huecue.game.ways.classic import CLASSIC
from huecue.houses import limits
from huecue.houses.family_filter import with_rude_marks
from huecue.houses.kept import KeptCue, KeptGame, KeptPlayer, KeptRound, KeptTeam
from huecue.houses.messages import BookCue, BookGame, BookMiss, BookPair, BookPlayer, PastGame
from huecue.houses.people import Person, Regular, as_shown, name_key
from huecue.rooms import boards
from huecue.rooms.act_view import topic_of
from huecue.rooms.view import MOST_PAWNS_IN_RECAP
from huecue.rooms.view_types import CueView, PawnView, PlayerView, RoundView, TeamView
from huecue.rooms.wild_miss import answers_cue, wild_misses

# A mean is ranked as if it had this many more pawns that scored nothing, so luck ranks low.
_DOUBT = 2
_MOST_LEADERS = 10


class _Round(NamedTuple):
    """One in which a player gave the cues."""

    game: KeptGame
    people: dict[PlayerId, Person]
    number: int
    round: KeptRound
    giver: Person
    target: Cell


def _lead_cue(round_: KeptRound) -> int:
    return lead_cue((pawn.cue, pawn.points) for pawn in round_.pawns)


def _leading_first(round_: KeptRound) -> tuple[KeptCue, ...]:
    return round_.cues if _lead_cue(round_) == 1 else round_.cues[::-1]


def _one_for_each_colour(game: KeptGame) -> Iterator[tuple[KeptRound, Cell]]:
    """Of a round's sides, it takes the one that scored most."""
    scored = ((index, r, r.target) for index, r in enumerate(game.rounds) if r.target)
    for _, sides in groupby(scored, key=lambda each: each[1].number or each[0]):
        yield max(sides, key=lambda each: each[1].points)[1:]


def _tie_break(game: KeptGame) -> TieBreak | None:
    best = {sum(team.points) for team in game.winning_teams}
    if any(team.place > 1 and sum(team.points) in best for team in game.teams):
        return "nearer_pawn"
    winner = game.winning_player
    return next((tie.by for tie in game.ties if winner and tie.player == winner.id), None)


def _team_view(team: KeptTeam) -> TeamView:
    return TeamView(
        id=team.id,
        players=team.players,
        giver=None,
        placer=None,
        benched=(),
        ready=True,
        choosing=False,
        score=sum(team.points),
        gained=None,
        points=list(team.points),
        place=team.place,
        cues=[],
        pawns=[],
    )


class Book:
    """The games as one room may see them: under people's present names, and through its filter."""

    def __init__(
        self,
        games: Iterable[KeptGame],
        names: dict[str, Regular],
        breathe: Breathe,
        *,
        family_filter: bool,
        only_winners: bool = False,
    ) -> None:
        """With `only_winners`, the list of games tells nobody else's place."""
        self._games = (with_rude_marks(game, breathe) for game in games)
        self._names = names
        self._breathe = breathe
        self._family_filter = family_filter
        self._only_winners = only_winners
        self._shown: dict[Person, Person] = {}  # so that a long list shares its people

    def best_cues(self) -> list[BookCue]:
        """By hearts, and then by how well they were read. People's come before computers'."""

        def ranked() -> Iterator[tuple[tuple[int, bool, float, int], BookCue]]:
            for game, _, number, round_, giver, target in self._rounds():
                if cues := self._written(_leading_first(round_)):
                    pawns = len(round_.pawns)
                    points = sum(CLASSIC.points(pawn=p.cell, target=target) for p in round_.pawns)
                    rank = round_.hearts, not round_.by_computer, points / (pawns + _DOUBT)
                    cue = BookCue(
                        game=game.id,
                        round=number,
                        ended=game.ended,
                        giver=giver,
                        cues=cues,
                        cell=target,
                        colour=boards.board(game.board).cells[target],
                        hearts=round_.hearts,
                        pawns=pawns,
                        points=points,
                    )
                    yield (*rank, game.ended), cue

        return [cue for _, cue in nlargest(limits.BEST_ROUNDS, ranked(), key=itemgetter(0))]

    def wildest_misses(self) -> list[BookMiss]:
        """At most one from a round: the person's pawn whose colour was least like the target's."""

        def ranked() -> Iterator[tuple[tuple[float, int], BookMiss, str, KeptCue]]:
            for game, people, _, round_, giver, target in self._rounds():
                colours = boards.board(game.board).cells
                given = {number: self._written(round_.cues[:number]) for number in (1, 2)}
                telling = (p for p in round_.pawns if given[p.cue] and not p.by_computer)
                for gap, pawn in wild_misses(game.board, target, telling)[:1]:
                    miss = BookMiss(
                        game=game.id,
                        ended=game.ended,
                        mode=game.mode,
                        person=people[pawn.player],
                        team=round_.team,
                        giver=giver,
                        cues=given[pawn.cue],
                        target=target,
                        target_colour=colours[target],
                        cell=pawn.cell,
                        colour=colours[pawn.cell],
                        away=distance(pawn.cell, target),
                    )
                    yield (gap, game.ended), miss, game.board, round_.cues[: pawn.cue][-1]

        # Looking up a cue is slow, so it is done only for those that could make the list.
        misses = []
        for _, miss, board, cue in nlargest(2 * limits.BEST_ROUNDS, ranked(), key=itemgetter(0)):
            self._breathe()
            if not answers_cue(board, miss.cell, cue.text, cue.language):
                misses.append(miss)
        return misses[: limits.BEST_ROUNDS]

    def best_readers(self) -> list[BookPair]:
        """Pairs of people, by what the reader's pawns have scored on the giver's cues."""
        latest: dict[str, Person] = {}
        # By giver and then by reader, because no one table may grow with the number of pairs.
        pawns: dict[str, Counter[str]] = {}
        points: dict[str, Counter[str]] = {}
        for _, people, _, round_, giver, target in self._rounds():
            # A team's pawn is no one person's reading.
            is_between_two = giver.id and not (round_.by_computer or round_.team)
            for pawn in round_.pawns if is_between_two else ():
                reader = people[pawn.player]
                if reader.id not in ("", giver.id) and not pawn.by_computer:
                    if giver.id not in pawns:
                        pawns[giver.id], points[giver.id] = Counter(), Counter()
                    latest[reader.id], latest[giver.id] = reader, giver
                    pawns[giver.id][reader.id] += 1
                    if scored := CLASSIC.points(pawn=pawn.cell, target=target):
                        points[giver.id][reader.id] += scored

        def pairs() -> Iterator[BookPair]:
            for giver, readers in points.items():
                self._breathe()
                for reader, scored in readers.items():
                    if pawns[giver][reader] >= limits.PAWNS_FOR_PAIR:
                        yield BookPair(latest[reader], latest[giver], pawns[giver][reader], scored)

        return nlargest(limits.PAIRS, pairs(), key=lambda pair: pair.points / (pair.pawns + _DOUBT))

    def players(self) -> list[BookPlayer]:
        """Everybody who has played and not been removed, with the most wins first."""
        players: dict[str, BookPlayer] = {}
        for game in self._games:
            winners = {player.person_id for player in game.winners}
            for id_, player in {p.person_id: p for p in game.players if p.name}.items():
                self._breathe()
                person = self._person(player)
                own = players.setdefault(id_, BookPlayer(person, 0, 0))
                own.person, own.games = person, own.games + 1
                own.wins += id_ in winners

        def place(player: BookPlayer) -> tuple[int, int, str]:
            self._breathe()
            return -player.wins, -player.games, name_key(player.person.name)

        return nsmallest(limits.LISTED_PLAYERS, players.values(), key=place)

    def past_games(self) -> list[BookGame]:
        """The newest first."""
        return [self._game_line(game) for game in self._games][::-1]

    def past_game(self) -> PastGame | None:
        """The first of the games, whole."""
        if (game := next(self._games, None)) is None:
            return None
        winner = game.winning_player.id if game.winning_player else None
        removed = {player.id for player in game.players if not (player.name or player.unnamed)}
        return PastGame(
            game=game.id,
            ended=game.ended,
            ended_early=game.ended_early,
            board=game.board,
            mode=game.mode,
            players=[self._player_view(player) for player in game.ranked],
            others=[self._player_view(player) for player in game.players if player.left],
            teams=[_team_view(team) for team in game.teams],
            winner=winner,
            tie_break=_tie_break(game),
            standings=tuple(Standing(player.id, player.score) for player in game.ranked),
            ties=game.ties,
            recap=[self._round_view(round_, removed) for round_ in game.rounds],
            awards=game.awards,
            best_cue=game.best_cue,
            rating=game.rating,
        )

    def _rounds(self) -> Iterator[_Round]:
        for game in self._games:
            people = {player.id: self._person(player) for player in game.players}
            for number, round_ in enumerate(game.rounds):
                self._breathe()
                if round_.giver and round_.target:
                    yield _Round(game, people, number, round_, people[round_.giver], round_.target)

    def _person(self, player: KeptPlayer) -> Person:
        then = player.as_person()
        if then not in self._shown:
            self._breathe()
            if len(self._shown) >= limits.LISTED_PLAYERS:
                self._shown.clear()
            self._shown[then] = as_shown(then, self._names, family_filter=self._family_filter)
        return self._shown[then]

    def _text(self, cue: KeptCue) -> str | None:
        return None if cue.rude and self._family_filter else cue.text

    def _written(self, cues: Iterable[KeptCue]) -> tuple[str, ...]:
        return tuple(filter(None, map(self._text, cues)))

    def _game_line(self, game: KeptGame) -> BookGame:
        ranked, winner, colours = game.ranked, game.winning_player, boards.board(game.board).cells
        rounds = list(islice(_one_for_each_colour(game), limits.ROUNDS_IN_LINE))
        leaders = game.winners if self._only_winners and not game.rating else ranked
        return BookGame(
            game=game.id,
            ended=game.ended,
            mode=game.mode,
            players=len(ranked),
            leaders=tuple(map(self._person, leaders[:_MOST_LEADERS])),
            winner=self._person(winner) if winner else None,
            winning_teams=tuple(team.id for team in game.winning_teams),
            ended_early=game.ended_early,
            score=max((sum(team.points) for team in game.teams), default=ranked[0].score),
            rating=game.rating,
            colours=tuple(colours[target] for _, target in rounds),
            cues=tuple(self._text(_leading_first(r)[0]) if r.cues else None for r, _ in rounds),
        )

    def _player_view(self, player: KeptPlayer) -> PlayerView:
        person = self._person(player)
        return PlayerView(
            id=player.id,
            name=person.name,
            initial=person.initial,
            pawn=player.pawn,
            face=player.face,
            status="left" if player.left else "seated",
            score=player.score,
            gained=None,
            connected=True,
            bot=player.bot,
        )

    def _round_view(self, round_: KeptRound, removed: set[PlayerId]) -> RoundView:
        """The cues of somebody who was removed went with them, and were not struck."""
        self._breathe()
        pawns = [PawnView(p.player, p.cell, p.cue, p.points, p.unsure) for p in round_.pawns]
        for pawn, net in zip(pawns, round_.nets, strict=False):
            pawn.net = net
        for pawn, matches in zip(pawns, round_.matches, strict=False):
            pawn.matches = matches
        if len(pawns) > MOST_PAWNS_IN_RECAP and (target := round_.target):
            pawns.sort(key=lambda pawn: distance(pawn.cell, target))
        has_giver = round_.giver not in removed
        return RoundView(
            giver=round_.giver,
            cues=[CueView(self._text(cue), struck=cue.erased and has_giver) for cue in round_.cues],
            pawns=pawns[:MOST_PAWNS_IN_RECAP],
            target=round_.target,
            hearts=round_.hearts,
            lead_cue=_lead_cue(round_),
            round_kind=round_.kind,
            act=round_.act,
            topic=topic_of(round_.kind, round_.topic),
            team=round_.team,
            number=round_.number,
        )
