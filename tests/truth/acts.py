"""What must be so for each of the announcer's lines in Party."""

from tests.truth.colours import lightness, might_be, surely_is
from tests.truth.facts import where


def _opens(kind):
    return lambda f, said: f.view["round_kind"] == kind and f.act["round"] <= 1


def _cues(f):
    return [cue.get("meanings", {}).get("en", cue["text"]) for cue in f.view["cues"]]


def _given_earlier(f):
    """The rounds of the house's earlier games that had this round's cue."""
    text = f.view["cues"][0]["text"]
    return [r for game in f.earlier_endings for r in game.rounds if r.giver and text in r.cues]


def _said_before(f, said):
    return any(round_.giver == said.name for round_ in _given_earlier(f))


def _said_in_this_game(f, said):
    earlier = [
        v for v, _, _ in f.steps if v["game"] == f.view["game"] and v["round"] < f.view["round"]
    ]
    return any(cue["text"] == f.view["cues"][0]["text"] for v in earlier for cue in v["cues"])


def _was_once(f, said):
    then = any(might_be(round_.target, said.colour) for round_ in _given_earlier(f))
    return then and not surely_is(f.round.target, said.colour)


def _drifted(sign):
    def check(f, said):
        shifts = [sign * (lightness(p.cell) - lightness(p.target)) for p in f.pawns]
        return f.round.kind == "by_eye" and sum(shift > 0 for shift in shifts) > len(f.seated) / 2

    return check


def _is_author(f, said):
    return f.guests.get(said.name, {"name": said.name})["name"] == f.act["origin"]["name"]


def _chose(f, colour):
    return [pawn for pawn in f.pawns if might_be(pawn.cell, colour)]


def _all_but(f, said):
    [odd] = where(f.pawns, player=said.name)
    return {odd, *_chose(f, said.colour)} == set(f.pawns) and not surely_is(odd.cell, said.colour)


def _net(holds):
    return lambda f, said: any(map(holds, where(f.pawns, player=said.name, kind="final")))


ACT_LINES = {
    **{
        kind: _opens(kind)
        for kind in ("quickfire", "theme", "same_page", "by_eye", "flashback", "final")
    },
    "last": lambda f, s: f.act["last"],
    "hurry": lambda f, s: f.act["stage"] == "write" and f.waiting and not f.is_held,
    "aloud": lambda f, s: s.name == f.giver and f.view["cues"] == [{"text": None}],
    "cueAgain": _said_in_this_game,
    "oldCue": lambda f, s: _said_before(f, s) and s.name != f.giver,
    "ownOldCue": lambda f, s: _said_before(f, s) and s.name == f.giver,
    "wasOnce": _was_once,
    "sameCell": lambda f, s: len({p.cell for p in f.pawns if p.player in s.names}) == 1,
    "look": lambda f, s: f.act["stage"] == "ready" and f.act["round"] > 1,
    "remembered": lambda f, s: where(f.pawns, player=s.name, away=0, kind="by_eye"),
    "lighter": _drifted(1),
    "darker": _drifted(-1),
    "onceSaid": lambda f, s: _is_author(f, s) and s.cue == ", ".join(_cues(f)),
    "someoneSaid": lambda f, s: f.act["origin"] and s.cue == ", ".join(_cues(f)),
    "knewOwn": lambda f, s: _is_author(f, s) and s.name in f.scorers,
    "forgotOwn": lambda f, s: _is_author(f, s) and where(f.pawns, player=s.name, points=0),
    "allSay": lambda f, s: _chose(f, s.colour) == f.pawns,
    "allBut": _all_but,
    "split": lambda f, s: len(_chose(f, s.colour)) > 1 < len(_chose(f, s.rival)),
    "someSay": lambda f, s: s.count <= len(_chose(f, s.colour)),
    "match": lambda f, s: any(p.player in s.names and p.matches & s.names for p in f.pawns),
    "noMatch": lambda f, s: not f.scorers,
    "finalCues": lambda f, s: [s.cue, s.second] == _cues(f),
    "castNow": lambda f, s: f.view["round_kind"] == "final" and f.waiting,
    "netsIn": lambda f, s: f.round.kind == "final",
    "netJackpot": _net(lambda pawn: pawn.points == 12),
    "netHolds": _net(lambda pawn: pawn.points),
    "netClose": _net(lambda pawn: pawn.away == pawn.net + 1),
    "netEmpty": _net(lambda pawn: not pawn.points),
}
