"""What must be so for each of the announcer's lines. Each check takes the facts and the blanks."""

from itertools import combinations

from tests.support.oracle import apart
from tests.truth.colours import CODES, THINGS, gap, might_be, surely_is
from tests.truth.facts import owners, points_of, run_at_end, where
from tests.truth.reading import WORDS


def is_wild(pawn):
    if pawn.target is None:
        return False
    suits_cue = pawn.text in THINGS and gap(CODES[pawn.cell], THINGS[pawn.text]) < 0.07
    is_unlike = gap(CODES[pawn.cell], CODES[pawn.target]) > 0.15
    return pawn.away >= 6 and is_unlike and not pawn.unsure and not suits_cue


def is_wrongly(pawn, said):
    return might_be(pawn.cell, said.colour) and not surely_is(pawn.target, said.colour)


def _miss(f, said):
    return any(
        is_wild(pawn) and is_wrongly(pawn, said) and said.quotes in ([], [pawn.text])
        for pawn in f.pawns
        if said.has(name=pawn.player)
    )


def _camp(f, said):
    """People may differ on the pawns at a colour's border, so the count lies in a range."""
    answers = [where(f.pawns, cue=cue) for cue in {pawn.cue for pawn in f.pawns}]
    return any(
        sum(surely_is(pawn.cell, said.colour) for pawn in pawns) - 1
        <= said.count
        <= sum(is_wrongly(pawn, said) for pawn in pawns)
        for pawns in answers
        if said.quotes in ([], [pawns[0].text])
    )


def _cue(number):
    def check(f, said):
        cues = [cue["text"] for cue in f.view["cues"]]
        return said.has(name=f.giver) and cues[number - 1 :] == [said.cue]

    return check


def _tells_totals(f):
    return f.phase == "reveal" and not f.is_last_round


def _comeback(f, said):
    was_last = any(
        f.totals(rounds)[said.name] == min(f.totals(rounds).values())
        for rounds in range(1, len(f.rounds))
    )
    return _tells_totals(f) and f.leads(said.name) and was_last


def _pair(f, said):
    readings = [
        points_of(round_.pawns, player=reader)
        for reader, giver in ((said.name, said.other), (said.other, said.name))
        for round_ in f.rounds
        if round_.giver == giver
    ]
    return len(readings) >= 2 and min(readings) >= 3


def _close_finish(f, said):
    totals = f.totals()
    first, second, *_ = sorted(totals.values(), reverse=True)
    named = said.name is None or {totals[said.name], totals[said.other]} == {first, second}
    return f.view["round"] == f.view["rounds"] - 1 and first - second <= 2 and named


def _wins_by(least, most):
    def check(f, said):
        totals = f.totals()
        second = max(total for player, total in totals.items() if player != f.winner)
        named = said.other is None or totals[said.other] == second
        return said.name == f.winner and least <= totals[f.winner] - second <= most and named

    return check


def _rated(*levels):
    return lambda f, said: (
        min(5, int(f.mean)) in levels and said.title == WORDS[f"rating.{min(5, int(f.mean))}"]
    )


def _is_champion(f, said):
    reign = run_at_end([player == said.name for player in f.champions])
    return reign > 0 and said.has(count=reign)


def _means(f):
    return [game.mean for game in f.games if game.view["mode"] == "together" and game.rounds[1:]]


def _is_greeted(f, player):
    guest = f.guests[player]
    return guest["status"] not in ("left", "removed") and not guest["name"].startswith("#")


def _introduces(f, said):
    return said.name == f.giver and not f.view["cues"]


def _calls(*phases):
    def check(f, said):
        listeners = {player for player in f.waiting if f.guests[player].get("read_to_me")}
        named = said.names <= listeners if said.names else len(listeners) > 5
        return f.phase in phases and named and not f.view["objection"]

    return check


VOICE = {
    # Arrivals
    "hello": lambda f, s: _is_greeted(f, s.name) and not f.guests[s.name]["bot"],
    "helloComputer": lambda f, s: f.guests[s.name]["bot"],
    "helloSome": lambda f, s: all(_is_greeted(f, player) for player in s.names),
    "helloMany": lambda f, s: len(f.guests) > 3,
    "helloCrowd": lambda f, s: s.count <= len(f.guests),
    "championBack": _is_champion,
    "championOnStreak": _is_champion,
    # A round
    "start": lambda f, s: _introduces(f, s) and (f.view["game"], f.view["round"]) == (1, 1),
    "rematch": lambda f, s: _introduces(f, s) and f.view["game"] > f.view["round"] == 1,
    "giver": _introduces,
    "lastGiver": lambda f, s: _introduces(f, s) and f.is_last_round,
    "redrawn": lambda f, s: _introduces(f, s) and any(v["giver"] != s.name for v, _ in f.changes),
    "cue1": _cue(1),
    "cue2": _cue(2),
    "meaning": lambda f, s: s.cue == f.view["cues"][-1]["meanings"]["en"],
    "objection": lambda f, s: f.view["objection"] == {"by": s.name, "judge": s.other},
    "clash": lambda f, s: s.lists(f.view["clashed"]) and s.lists(f.waiting),
    "unsure": lambda f, s: any(p["player"] == s.name and p["unsure"] for p in f.view["pawns"]),
    "call": lambda f, s: f.waiting == [s.name] and not f.is_held,
    "turn.cue": _calls("pick", "cue1", "cue2"),
    "turn.guess": _calls("guess1", "guess2"),
    "turn.many": _calls("pick", "cue1", "cue2", "guess1", "guess2"),
    # A reveal
    "oneSpot": lambda f, s: all(apart(a.cell, b.cell) <= 4 for a, b in combinations(f.pawns, 2)),
    "bullseye": lambda f, s: owners(where(f.pawns, away=0)) == {s.name},
    "bullseyes": lambda f, s: len(owners(where(f.pawns, away=0))) == s.count,
    "allMissed": lambda f, s: not f.scorers,
    "allWrong": lambda f, s: not f.scorers and all(is_wrongly(pawn, s) for pawn in f.pawns),
    "miss": _miss,
    "missNoCue": _miss,
    "comeback": _comeback,
    "pair": _pair,
    "closeRace": _close_finish,
    "closeField": _close_finish,
    # Together
    "doubled": lambda f, s: f.round.doubled and f.pawns,
    "doublePaid": lambda f, s: f.round.doubled and f.scorers and s.has(name=f.giver),
    "doubleLost": lambda f, s: f.round.doubled and not f.scorers,
    "doubleBullseye": lambda f, s: f.round.doubled and where(f.pawns, away=0),
    "tableBullseye": lambda f, s: where(f.pawns, away=0),
    "tableMiss": _miss,
    # Crowd
    "camp": _camp,
    "campNoCue": _camp,
    "rainbow": lambda f, s: (
        max(gap(CODES[a.cell], CODES[b.cell]) for a in f.pawns for b in f.pawns) > 0.25
    ),
    # The ending
    "awards": lambda f, s: f.phase == "over" and f.rounds,
    "cheer": lambda f, s: s.name in f.seated,
    "winnerRoll": lambda f, s: f.winner,
    "winner": lambda f, s: s.name == f.winner,
    "winnerJust": _wins_by(1, 2),
    "winnerOnTie": _wins_by(0, 0),
    "winnerComputer": lambda f, s: s.name == f.winner and f.guests[s.name]["bot"],
    "ratingRoll": lambda f, s: f.rounds and not f.winner,
    "ratingLow": _rated(0, 1),
    "ratingFair": _rated(2, 3),
    "ratingHigh": _rated(4, 5),
    "winStreak": lambda f, s: s.has(name=f.winner) and len(set(f.champions[-s.count :])) == 1,
    "crownTaken": lambda f, s: s.name == f.winner and f.champions[-2] == s.other,
    "houseRecord": lambda f, s: f.mean > max(_means(f)[:-1]),
    "firstRecord": lambda f, s: not any(_means(f)[:-1]),
    "goodbye": lambda f, s: f.phase == "over",
}
