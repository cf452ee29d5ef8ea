"""What must be so for each award. `said.name` is its winner, and the other blanks may be absent."""

from tests.truth.facts import STRUCK, points_of, where
from tests.truth.reading import WORDS
from tests.truth.voice import is_wild


def _quotes(said, earning):
    """Whether it quotes the cues that earned it, or else names the giver. A voice quotes one."""
    if said.quotes and said.cue in earning:
        return True
    if said.cue and not said.quotes:
        return (STRUCK if said.cue == WORDS["recap.struck"] else None) in earning
    return set(said.quotes) <= set(earning) if said.aloud else said.quotes in ([], earning)


def _earning(round_, pawns):
    if not round_.giver:  # a flashback with no cues has been erased from its house
        return round_.cues or [STRUCK if round_.kind == "flashback" else None]
    return [round_.cues[cue - 1] for cue in sorted({p.cue for p in pawns if p.points})]


def _best_given(measure):
    def check(f, said):
        most = max(measure(round_) for round_ in f.rounds if round_.giver)
        return most and any(
            said.has(count=most) and _quotes(said, _earning(r, r.pawns) or r.cues)
            for r in f.rounds
            if r.giver == said.name and measure(r) == most
        )

    return check


def _most(measure):
    def check(f, said):
        own = measure(f, said.name)
        others = [measure(f, player) for player in f.seated if player != said.name]
        return own > max(others, default=0) and said.has(count=own)

    return check


def _own(f, said):
    return where(f.all_pawns, player=said.name)


def _by_round(f, said):
    own = _own(f, said)
    return [where(own, round=number) for number in sorted({pawn.round for pawn in own})]


def _comeback(f, said):
    played = [n for n, round_ in enumerate(f.rounds, 1) if said.name in round_.gains]
    lowest = max(f.place(said.name, n) for n in range(played[0], len(f.rounds) + 1))
    return lowest > f.place(said.name) and said.has(count=lowest - f.place(said.name))


def _mind_reader(f, said):
    own = _own(f, said)
    best = max(points_of(own, giver=pawn.giver) for pawn in own if pawn.giver)
    return points_of(own, giver=said.other) == best > 0 and said.has(count=best)


def _kindred_spirit(f, said):
    times = sum(said.other in pawn.matches for pawn in _own(f, said))
    return times > 1 and said.has(count=times)


def _is_about(f, said, pawn):
    [round_] = [round_ for round_ in f.rounds if pawn in round_.pawns]
    return said.has(count=pawn.away) and _quotes(
        said, [pawn.text] if pawn.giver else _earning(round_, ())
    )


def _second_thoughts(f, said):
    better = sum(two[1].points - two[0].points for two in _by_round(f, said) if two[1:])
    return better > 0 and said.has(count=better)


def _steady(f, said):
    points = list(map(points_of, _by_round(f, said)))
    return points and all(points) and said.has(count=len(points))


def _best_round(f, said):
    def earned(round_):
        if f.teams and round_.giver == said.name:
            return round_.points
        if f.view["mode"] in ("together", "teams"):
            return points_of(round_.pawns, player=said.name)
        return round_.gains[said.name]

    def earners(round_):
        if round_.giver != said.name:
            return where(round_.pawns, player=said.name)
        return [pawn for pawn in round_.pawns if f.view["mode"] != "classic" or pawn.away <= 1]

    best = max(map(earned, f.rounds))
    return best and any(
        said.has(count=best) and _quotes(said, _earning(round_, earners(round_)))
        for round_ in f.rounds
        if earned(round_) == best
    )


def _bullseye(f, said):
    hits = where(_own(f, said), away=0)
    return hits and said.has(count=len(hits))


def _closest(f, said):
    nearest = min(pawn.away for pawn in _own(f, said) if pawn.target)
    is_near = nearest <= 3 or not said.aloud
    return is_near and any(_is_about(f, said, pawn) for pawn in where(_own(f, said), away=nearest))


AWARDS = {
    "best_cue": _best_given(lambda round_: len(round_.hearts)),
    "clearest_cue": _best_given(lambda round_: round_.points),
    "most_bullseyes": _most(lambda f, player: len(where(f.all_pawns, player=player, away=0))),
    "first_instinct": _most(lambda f, player: points_of(f.all_pawns, player=player, cue=1)),
    "biggest_heart": _most(lambda f, player: sum(player in r.hearts for r in f.rounds)),
    "best_memory": _most(lambda f, player: points_of(f.all_pawns, player=player, kind="by_eye")),
    "kindred_spirit": _kindred_spirit,
    "big_catch": lambda f, s: any(
        p.points > 3 and s.has(count=p.points) for p in where(_own(f, s), kind="final")
    ),
    "comeback": _comeback,
    "mind_reader": _mind_reader,
    "wildest_miss": lambda f, s: any(
        is_wild(pawn) and _is_about(f, s, pawn) for pawn in _own(f, s)
    ),
    "second_thoughts": _second_thoughts,
    "steady": _steady,
    "bullseye": _bullseye,
    "best_round": _best_round,
    "closest": _closest,
    "good_sport": lambda f, s: not points_of(_own(f, s)),
}
