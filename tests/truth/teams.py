"""What must be so for each line and caption in Teams. A team's name is read as its id."""

from itertools import permutations

from tests.truth.facts import where
from tests.truth.voice import is_wild, is_wrongly


def _opens(f):
    return f.phase == "cue1" and f.view["round"] == 1


def _due(f):
    return {f.side_of(player) for player in f.waiting}


def _is_slow(f, said):
    return _due(f) == {said.name} and not f.is_held


def _giving(f, cue):
    return {side.team for side in f.latest if cue in side.cues}


def _two_cues(f, said):
    return said.cue != said.second and any(
        (said.cue, said.second) == (f"“{one.cues[0]}”", f"“{other.cues[0]}”")
        for one, other in permutations((side for side in f.latest if side.cues), 2)
    )


def _answers(f, said):
    """The named team's pawns, or only the one that answered the quoted cue."""
    return [p for p in where(f.pawns, team=said.name) if said.quotes in ([], [p.text])]


def _worked(f, said):
    best = max(pawn.points for pawn in f.pawns)
    return 0 < best < 3 and where(_answers(f, said), points=best)


def _rescued(f, said):
    [first] = where(f.pawns, team=said.name, cue=1)
    return first.away > 3 and any(pawn.cue == 2 and pawn.points for pawn in _answers(f, said))


def _miss(f, said):
    return any(is_wild(pawn) and is_wrongly(pawn, said) for pawn in _answers(f, said))


def _takes_lead(f, said):
    return not f.is_last_round and f.leads(said.name) and not f.leads(said.name, -1)


def _close(f, said):
    totals = f.totals()
    close = {team for team, total in totals.items() if total >= max(totals.values()) - 2}
    return f.view["round"] == f.view["rounds"] - 1 and said.names == close and len(close) == 2


def _wins_by(least, most):
    def check(f, said):
        first, second, *_ = sorted(f.totals().values(), reverse=True)
        return f.winners == [said.name] and least <= first - second <= most

    return check


TEAM_LINES = {
    "start": lambda f, s: _opens(f) and f.view["game"] == 1,
    "rematch": lambda f, s: _opens(f) and f.view["game"] > 1,
    "last": lambda f, s: f.phase == "cue1" and f.is_last_round,
    "hurry": _is_slow,
    "twoCues": _two_cues,
    "sameCue": lambda f, s: s.names == _giving(f, s.quotes[0]) and len(s.names) > 1,
    "allSameCue": lambda f, s: _giving(f, s.quotes[0]) == set(f.teams),
    "bullseye": lambda f, s: where(_answers(f, s), away=0),
    "bullseyes": lambda f, s: s.names == {pawn.team for pawn in where(f.pawns, away=0)},
    "worked": _worked,
    "rescue": _rescued,
    "miss": _miss,
    "missNoCue": _miss,
    "lead": _takes_lead,
    "close": _close,
    "winnerRoll": lambda f, s: f.winners,
    "winner": _wins_by(3, 99),
    "winnerJust": _wins_by(1, 2),
    "winnerOnTie": _wins_by(0, 0),
    "winners": lambda f, s: s.lists(f.winners) and len(f.winners) > 1,
}


def _is_tied(f, said):
    return len(f.level_at_the_top) > 1 and said.score == max(f.totals().values())


def cheered(f):
    """The teams that a reveal singles out: those with a bullseye, or else with the best score."""
    hit = {pawn.team for pawn in where(f.pawns, away=0)}
    most = max(side.points for side in f.latest)
    return hit or {side.team for side in f.latest if side.points == most > 0}


TEAM_CAPTIONS = {
    "wait.cue1": lambda f, s: f.phase == "cue1",
    "wait.cue2": lambda f, s: f.phase == "cue2",
    "wait.guess": lambda f, s: f.phase.startswith("guess"),
    "wait.cues": lambda f, s: f.phase.startswith("cue") and s.teams == _due(f),
    "wait.pawns": lambda f, s: f.phase.startswith("guess") and s.teams == _due(f),
    "reveal.best": lambda f, s: f.scorers and not where(f.pawns, away=0),
    "wins": lambda f, s: f.winners == [s.team],
    "shareWin": lambda f, s: s.teams == set(f.winners),
    "allWin": lambda f, s: f.winners == list(f.teams),
    "tie.broken": lambda f, s: _is_tied(f, s) and len(f.winners) == 1,
    "tie.shared": lambda f, s: _is_tied(f, s) and len(f.winners) > 1,
}
