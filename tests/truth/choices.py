"""What must be so for each of the announcer's remarks on what people chose."""

from collections import Counter

from tests.support.oracle import apart
from tests.truth.colours import CODES, gap, lightness, might_be, surely_is
from tests.truth.facts import where
from tests.truth.reading import TABLE


def _answers(f, said):
    """The pawns that answered each cue that the line could be about."""
    answers = [where(f.pawns, cue=cue) for cue in {pawn.cue for pawn in f.pawns}]
    return [pawns for pawns in answers if said.quotes in ([], [pawns[0].text])]


def _of_a_cue(holds):
    return lambda f, said: any(holds(pawns, said) for pawns in _answers(f, said))


def _on(pawns, colour):
    return [pawn for pawn in pawns if might_be(pawn.cell, colour)]


def _own(f, pawns, name):
    """Only a table that shares its pawns is spoken of as one, and then none of it is named."""
    is_shared = f.view["mode"] == "together" and len(f.seated) > 2
    return pawns if is_shared and name == TABLE else [] if is_shared else where(pawns, player=name)


def _journey(holds):
    def check(f, said):
        first, second = sorted(_own(f, f.pawns, said.name), key=lambda pawn: pawn.cue)
        is_teased_fairly = not first.unsure and not second.unsure
        is_about = said.quotes in ([], [second.text]) and said.has(other=f.giver)
        return is_teased_fairly and is_about and holds(first, second, said)

    return check


def _stampede(f, said):
    before, after = where(f.pawns, cue=1), where(f.pawns, cue=2)
    most = len(_on(before, said.colour)) > len(before) / 2
    moved = len(_on(after, said.rival)) > len(after) / 2
    return most and moved and said.colour != said.rival and said.quotes in ([], [after[0].text])


def _split(pawns, said):
    sides = [_on(pawns, colour) for colour in (said.colour, said.rival)]
    return min(map(len, sides)) >= max(2, len(pawns) / 4) and sides[0] != sides[1]


def _scattered(pawns, _):
    pairs = [(a, b) for a in pawns for b in pawns if a != b]
    return len(pawns) > 2 and all(gap(CODES[a.cell], CODES[b.cell]) > 0.05 for a, b in pairs)


def _shadows(f, said):
    pairs = [[p.cell for p in where(f.pawns, cue=cue) if p.player in said.names] for cue in (1, 2)]
    return all(apart(*cells) <= 1 for cells in pairs)


def _loner(pawns, said):
    others = [pawn for pawn in pawns if pawn.player != said.name]
    differs = any(not surely_is(p.cell, said.colour) for p in where(pawns, player=said.name))
    return differs and len(others) > 2 and _on(others, said.colour) == others


def _dissenter(pawns, said):
    others = [pawn for pawn in pawns if pawn.player != said.name]
    is_alone = [pawn.player for pawn in pawns if pawn.points] == [said.name]
    agreed = len(others) > 1 and _on(others, said.colour) == others
    return is_alone and agreed and not surely_is(pawns[0].target, said.colour)


def _accomplices(pawns, said):
    two = [pawn for pawn in _on(pawns, said.colour) if pawn.player in said.names]
    is_wrong = not any(p.points or p.unsure or surely_is(p.target, said.colour) for p in two)
    return len(two) == len(said.names) == 2 and is_wrong


def _habit(f, said):
    rounds = {pawn.round for pawn in _on(_own(f, f.all_pawns, said.name), said.colour)}
    is_wrong = not surely_is(f.round.target, said.colour)
    return len(rounds) >= 3 and f.round.number in rounds and is_wrong


def _shade(sign):
    def is_off(pawn):
        names = ("red", "orange", "brown", "yellow", "green", "blue", "purple", "pink", "grey")
        is_alike = any(might_be(pawn.cell, n) and might_be(pawn.target, n) for n in names)
        shift = sign * (lightness(pawn.cell) - lightness(pawn.target))
        return is_alike and shift > 0.04 and not pawn.points and not pawn.unsure

    return lambda f, said: any(
        is_off(pawn) for pawns in _answers(f, said) for pawn in _own(f, pawns, said.name)
    )


CHOICE_LINES = {
    "stampede": _stampede,
    "split": _of_a_cue(_split),
    "scattered": _of_a_cue(_scattered),
    "pile": _of_a_cue(lambda pawns, s: s.count in Counter(p.cell for p in pawns).values()),
    "loner": _of_a_cue(_loner),
    "shadows": _shadows,
    "dissenter": _of_a_cue(_dissenter),
    "habit": _habit,
    "accomplices": _of_a_cue(_accomplices),
    "walkedAway": _journey(lambda first, second, s: first.points and second.away >= 5),
    "cameHome": _journey(lambda first, second, s: first.away >= 5 and second.points),
    "stubborn": _journey(lambda a, b, s: apart(a.cell, b.cell) <= 1 and min(a.away, b.away) >= 5),
    "fled": _journey(
        lambda a, b, s: (
            apart(a.cell, b.cell) >= 8
            and might_be(a.cell, s.colour)
            and might_be(b.cell, s.rival)
            and not (a.points or b.points)
        )
    ),
    "darker": _shade(-1),
    "lighter": _shade(1),
}
