"""What has happened by one view of an evening. It is scored again here, without the rules' help."""

from collections import Counter
from functools import cached_property
from typing import NamedTuple

from tests.support.oracle import apart, round_gains

NET_POINTS = {0: 12, 1: 5, 2: 3}
# This stands for the words of a cue that was struck. One that was said aloud is None.
STRUCK = "(struck)"


class Pawn(NamedTuple):
    round: int
    giver: str | None
    player: str
    cell: str
    cue: int
    text: str | None
    unsure: bool
    target: str | None
    away: int | None
    points: int
    kind: str | None
    net: int | None
    matches: frozenset[str]
    team: str | None


class Round:
    """A round that was scored, or one team's part of it, from the last view of its reveal."""

    def __init__(self, view, hearts, struck_since, team=None):
        self.team, self.hearts = team and team["id"], hearts
        if team:
            view = view | {key: team[key] for key in ("giver", "cues", "pawns")}
        self.number, self.giver, self.target = view["round"], view["giver"], view["target"]
        self.cues = [
            STRUCK if cue.get("struck") or cue["text"] in struck_since else cue["text"]
            for cue in view["cues"]
        ]
        self.kind, self.doubled = (
            view["round_kind"],
            view["mode"] == "together" and len(self.cues) == 1,
        )
        if self.kind == "same_page":
            self.cues = [view["act"]["topic"]["wordings"]["en"]["subject"]]
        self.pawns = [self._pawn(pawn, view["pawns"]) for pawn in view["pawns"]]
        self.points = sum(pawn.points for pawn in self.pawns)
        if team:
            self.gains = Counter({self.team: self.points})
        elif self.giver:
            scored_as = "crowd" if self.kind else view["mode"]
            placed = [(pawn.player, pawn.cell) for pawn in self.pawns]
            self.gains = round_gains(scored_as, self.giver, self.target, placed, len(self.cues))
        else:
            self.gains = Counter({pawn.player: pawn.points for pawn in self.pawns})

    def _pawn(self, pawn, everybodys):
        away, matches = self.target and apart(pawn["cell"], self.target), []
        if self.kind == "same_page":
            gaps = {p["player"]: apart(p["cell"], pawn["cell"]) for p in everybodys if p != pawn}
            points = max(0, 3 - min(gaps.values(), default=3))
            matches = [player for player, gap in gaps.items() if 3 - gap == points > 0]
        elif self.kind == "final":
            points = NET_POINTS[pawn["net"]] if away <= pawn["net"] else 0
        else:
            points = max(0, 3 - away) * (2 if self.doubled else 1)
        return Pawn(
            round=self.number,
            giver=self.giver,
            player=pawn["player"],
            cell=pawn["cell"],
            cue=pawn["cue"],
            text=self.cues[pawn["cue"] - 1] if self.cues else None,
            unsure=pawn["unsure"],
            target=self.target,
            away=away,
            points=points,
            kind=self.kind,
            net=pawn.get("net"),
            matches=frozenset(matches),
            team=self.team,
        )


def where(pawns, **facts):
    return [p for p in pawns if all(getattr(p, name) == value for name, value in facts.items())]


def points_of(pawns, **facts):
    return sum(pawn.points for pawn in where(pawns, **facts))


def owners(pawns):
    return {pawn.player for pawn in pawns}


class Facts:
    def __init__(self, steps, earlier_games=()):
        """`steps` end with the present one. `earlier_games` are the house's, in other rooms."""
        self.steps, self.view, self._earlier_games = steps, steps[-1].view, earlier_games
        self.giver, self.phase = self.view["giver"], self.view["phase"]
        self.waiting, self.act = self.view["waiting"], self.view["act"]
        self.seated = [player["id"] for player in self.view["players"]]
        self.guests = {p["id"]: p for p in (*self.view["players"], *self.view["others"])}
        self.is_last_round = self.view["round"] == self.view["rounds"]
        self.is_held = (
            self.view["paused"] or self.view.get("awaiting_approval", {}).get("cues", 0) > 0
        )
        self.teams = {team["id"]: team["players"] for team in self.view["teams"]}
        # Scores belong to these: the teams, or else the players.
        self.sides = list(self.teams or self.seated)

    def side_of(self, player):
        return next((team for team, players in self.teams.items() if player in players), player)

    @cached_property
    def rounds(self):
        """This game's scored rounds. With teams, there is one for each team's part of a round."""
        reveals, hearts, struck_since = {}, {}, {}
        for view, sender, action in self.steps:
            if view["game"] != self.view["game"]:
                continue
            if view["phase"] == "reveal":
                reveals[view["round"]] = view
                struck_since.setdefault(view["round"], set())
                given = hearts.setdefault(view["round"], set())
                given.update([sender] if action.get("type") == "heart" else [])
            for texts in struck_since.values() if action.get("type") == "strike" else ():
                texts.add(action["text"])
        return [
            Round(view, hearts[number], struck_since[number], team)
            for number, view in reveals.items()
            for team in view["teams"] or [None]
        ]

    @cached_property
    def struck(self):
        """The cues that were struck in this game, and have not been given again."""
        texts = set()
        for view, _, action in self.steps:
            if view["game"] == self.view["game"] and action.get("type") == "strike":
                texts.add(action["text"])
            elif "text" in action:
                texts.discard(action["text"])
        return texts

    @property
    def was_scored(self):
        """A team's part of a round counts only if it gave a cue."""
        return any(round_.cues or not round_.team for round_ in self.rounds)

    @cached_property
    def all_pawns(self):
        return [pawn for round_ in self.rounds for pawn in round_.pawns]

    @property
    def round(self):
        assert self.phase == "reveal"
        return self.rounds[-1]

    @property
    def latest(self):
        """The round that is being revealed, as a list of each team's part if there are teams."""
        return [round_ for round_ in self.rounds if round_.number == self.round.number]

    @property
    def pawns(self):
        return [pawn for round_ in self.latest for pawn in round_.pawns]

    @property
    def scorers(self):
        return owners(pawn for pawn in self.pawns if pawn.points)

    def totals(self, rounds=None):
        """The scores of the present sides, after so many rounds, or after all."""
        totals, counted = Counter(), sorted({round_.number for round_ in self.rounds})[:rounds]
        for round_ in self.rounds:
            totals.update(round_.gains if round_.number in counted else {})
        return {side: totals[side] for side in self.sides}

    def place(self, player, rounds=None):
        totals, side = self.totals(rounds), self.side_of(player)
        decided = self.winners and rounds is None
        if decided and self.teams:
            return 1 + sum(self.merit(team) > self.merit(side) for team in self.teams)
        level = 1 + sum(total > totals[side] for total in totals.values())
        return max(2, level) if decided and player != self.winner else level

    def is_last(self, player):
        totals, side = self.totals(), self.side_of(player)
        return totals[side] == min(totals.values()) and side not in self.winners

    def leads(self, player, rounds=None):
        others = [other for other in self.sides if other != player]
        return all(self.place(other, rounds) > self.place(player, rounds) for other in others)

    @cached_property
    def level_at_the_top(self):
        totals = self.totals()
        return [side for side in self.sides if totals[side] == max(totals.values())]

    def last_gave(self, player):
        return max((round_.number for round_ in self.rounds if round_.giver == player), default=0)

    @cached_property
    def winner(self):
        if self.phase != "over" or not self.rounds or self.view["mode"] in ("together", "teams"):
            return None
        if self.view["mode"] == "party":
            return min(self.level_at_the_top, key=self.cast)
        return max(self.level_at_the_top, key=self.last_gave)

    @cached_property
    def winners(self):
        """The winning player, or every team that has a share in the win."""
        if self.phase != "over" or not self.teams or not self.was_scored:
            return [self.winner] if self.winner else []
        best = max(map(self.merit, self.teams))
        return [team for team in self.teams if self.merit(team) == best]

    def merit(self, team):
        """A team's score, and then how near its last pawn was."""
        pawns = where(self.all_pawns, team=team)
        return self.totals()[team], -pawns[-1].away if pawns else -99

    def cast(self, player):
        """How far this player's pawn was off in the final, its net, and how soon it was cast."""
        casts = enumerate(where(self.all_pawns, kind="final"))
        return next(((p.away, p.net, n) for n, p in casts if p.player == player), (99, 0, 0))

    @property
    def mean(self):
        """The table's points a round."""
        return sum(round_.points for round_ in self.rounds) / len(self.rounds)

    @cached_property
    def _endings(self):
        """This room's games as each stood once over, and whether it was played to its end."""
        return [
            (
                Facts(self.steps[: index + 1]),
                action.get("type") != "end" or self._was_finished(index),
            )
            for index, (view, _, action) in enumerate(self.steps)
            if view["phase"] == "over" != self.steps[index - 1].view["phase"]
        ]

    @property
    def earlier_endings(self):
        return [game for game, _ in self._endings]

    @property
    def games(self):
        """The house's games that were played to their end."""
        return [
            *self._earlier_games,
            *(game for game, whole in self._endings if whole and game.rounds),
        ]

    def _was_finished(self, index):
        view = self.steps[index - 1].view
        return view["phase"] == "reveal" and view["round"] == view["rounds"]

    @property
    def champions(self):
        """The house's winners, oldest first. Guests come to every room in the same order."""
        return [game.winner for game in self.games if game.winner]

    @property
    def changes(self):
        """Each view before, and the step after it, for the changes that led to this round."""
        now = self.view["game"], self.view["round"]
        for before, step in zip(self.steps[-2::-1], self.steps[::-1], strict=False):
            if (step.view["game"], step.view["round"]) != now:
                return
            yield before.view, step


def run_at_end(values):
    """How many of the last values are true."""
    return next((count for count, value in enumerate(reversed(values)) if not value), len(values))
