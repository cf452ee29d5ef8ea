"""How the awards are shared out. `tests/truth` checks that each is true of its game."""

from random import Random
from typing import get_args

from msgspec.structs import replace

from huecue.game import game as games
from huecue.game import guessing
from huecue.game import round as rounds
from huecue.game.awards import awards
from huecue.game.cell import CELLS
from huecue.game.feats import AwardKind, feats
from huecue.game.state import GUESSING, Cue, Pawn, Phase
from huecue.game.ways import USUAL
from huecue.rooms.boards import board
from huecue.rooms.view import awards_of
from huecue.rooms.wild_miss import wildest_miss_award
from tests.game.table import closed, started
from tests.support.oracle import apart

DECK = (("A1", "H15", "P30", "F9"),)
TABLES = [
    ("classic", 3),
    ("classic", 5),
    ("classic", 10),
    ("together", 2),
    ("together", 6),
    ("crowd", 30),
]
ONLY_IN_PARTY = ("big_catch", "kindred_spirit", "best_memory")  # see `test_acts.py`


def played(mode, players, random):
    """A game of uneven skill, with skipped cues, skipped pawns, lost rounds and hearts."""
    seats = tuple(f"p{n}" for n in range(players))
    reach = {player: random.choice([2, 4, 8, 30]) for player in seats}
    game = started(seats, seats[0], DECK, mode=mode)
    while round_ := game.round:
        giver, target = round_.giver, random.choice(round_.card)
        round_ = rounds.pick(round_, seats, giver, target, game.ways)
        near = {r: [c for c in CELLS if apart(c, target) <= r] for r in set(reach.values())}
        for _ in range(random.choice([0, 1, 1, 2, 2, 2, 2, 2])):
            round_ = rounds.give_cue(round_, seats, giver, None)
            while round_.phase in GUESSING:
                player = guessing.guessers(round_)[0]
                cell = random.choice(near[reach[player]])
                if random.random() < 0.02:
                    round_ = guessing.skip_guess(round_, {})
                elif cell not in round_.rules.blocked(round_, player):
                    round_ = guessing.guess(round_, player, cell, unsure=random.random() < 0.1)
                else:
                    reach[player] = max(reach.values())
        if round_.phase == "cue2":
            round_ = rounds.skip_cue(round_, giver)
        for guest in seats if round_.phase == "reveal" else ():
            round_ = rounds.heart(round_, guest, on=guest != giver and random.random() < 0.1)
        game = closed(replace(game, round=round_))
    return game


def test_a_table_gets_different_awards_and_every_kind_is_given_somewhere():
    random, seen, repeats = Random(1), set(), 0
    for mode, players in TABLES * 4:
        kinds = {award.kind for award in awards_of(played(mode, players, random), "v1")}
        seen |= kinds
        repeats += players - len(kinds) if players <= 5 else 0
    assert seen >= set(get_args(AwardKind)) - {"good_sport", *ONLY_IN_PARTY}
    assert repeats == 0


def test_an_award_has_the_cues_that_earned_it():
    seats = ("a", "b", "c")
    pawns = (Pawn("b", "P30", 1), Pawn("c", "A3", 1), Pawn("c", "A1", 2), Pawn("b", "A2", 2))
    cues = (Cue("melon"), Cue("stormy sea"))
    round_ = rounds.reveal(rounds.Round("a", DECK[0], target="A1", cues=cues, pawns=pawns))
    earned = {(feat.player, feat.kind): feat.cues for feat in feats([round_], seats)}
    assert earned["a", "clearest_cue"] == earned["c", "best_round"] == (2, 1)
    assert earned["a", "best_round"] == earned["b", "best_round"] == earned["b", "closest"] == (2,)


def test_one_who_did_nothing_is_a_good_sport_and_an_unscored_game_has_no_awards():
    seats = ("a", "b", "c")
    game = started(seats, "a", DECK)
    assert awards_of(games.end(game, ()), "v1") == []
    round_ = rounds.give_cue(rounds.pick(game.round, seats, "a", "A1", USUAL), seats, "a", None)
    round_ = rounds.skip_cue(guessing.skip_guess(guessing.guess(round_, "b", "A1"), {}), "a")
    kinds = [award.kind for award in awards([round_], seats, None)]
    assert kinds == ["clearest_cue", "most_bullseyes", "good_sport"]


def test_an_unsure_pawn_is_never_the_wildest_miss():
    def wildest(*pawns):
        round_ = rounds.Round("a", DECK[0], Phase.REVEAL, "A1", (Cue(None),), pawns=pawns)
        award = wildest_miss_award("v1", [round_])
        return award and award.player

    mild, wild = Pawn("b", "P24", 1), Pawn("c", "H20", 1)  # H20 is nearer, and less alike
    assert wildest(mild, wild) == "c"
    assert wildest(mild, replace(wild, unsure=True)) == "b"
    assert wildest(replace(wild, unsure=True)) is None


def test_a_pawn_that_suits_its_cue_or_has_the_targets_colour_is_no_wild_miss():
    def is_wild(cue, cell, target="A1"):
        pawns = (Pawn("b", cell, 1),)
        round_ = rounds.Round("a", DECK[0], Phase.REVEAL, target, (Cue(cue),), pawns=pawns)
        return wildest_miss_award("v1", [round_]) is not None

    looks = board("v1").looks.items()
    lime = next(cell for cell, look in looks if look[:2] == ("vivid", "yellowish_green"))
    assert is_wild("tomato", lime)
    assert not any(is_wild(cue, lime) for cue in ("lime", "Limes", "fresh lime"))
    assert not any(is_wild(None, lime, cell) for cell, look in looks if look[2] == "green")
