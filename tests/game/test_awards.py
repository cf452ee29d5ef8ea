"""Every award is checked against the game, which is scored again here without the rules' help."""

from collections import Counter
from functools import cache
from math import dist
from random import Random
from typing import get_args

from coloraide import Color
from msgspec.structs import replace

from huecue.game import game as games
from huecue.game import guessing
from huecue.game import round as rounds
from huecue.game.awards import awards
from huecue.game.cell import CELLS
from huecue.game.feats import AwardKind
from huecue.game.state import GUESSING, Cue, Pawn, Phase
from huecue.game.ways import USUAL
from huecue.rooms.boards import board
from huecue.rooms.view import awards_of
from huecue.rooms.wild_miss import wildest_miss_award
from tests.game.table import closed, started
from tests.support.oracle import apart, round_gains

DECK = (("A1", "H15", "P30", "F9"),)
TABLES = [
    ("classic", 3),
    ("classic", 5),
    ("classic", 10),
    ("together", 2),
    ("together", 6),
    ("crowd", 30),
]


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


@cache
def oklab(cell):
    """Lightness counts for less than hue, as it does for people."""
    lightness, a, b = Color(board("v1").cells[cell]).convert("oklab").coords()
    return 0.6 * lightness, a, b


class Truth:
    def __init__(self, mode, game):
        self.mode, self.rounds = mode, game.past
        self.ranked = [standing.player for standing in game.result.standings]
        self.pawns, self.gains = [], {}
        for number, round_ in enumerate(game.past):
            if round_.phase == "reveal":
                placed = [(pawn.player, pawn.cell) for pawn in round_.pawns]
                self.gains[number] = round_gains(
                    mode, round_.giver, round_.target, placed, len(round_.cues)
                )
                times = 2 if mode == "together" and len(round_.cues) == 1 else 1
                for pawn in round_.pawns:
                    away = apart(pawn.cell, round_.target)
                    facts = {"player": pawn.player, "round": number, "giver": round_.giver}
                    facts |= {"cue": pawn.cue, "away": away, "points": times * max(0, 3 - away)}
                    if away >= 6 and not pawn.unsure:
                        facts["gap"] = dist(oklab(pawn.cell), oklab(round_.target))
                    self.pawns.append(facts)

    def having(self, **facts):
        return [pawn for pawn in self.pawns if facts.items() <= pawn.items()]

    def points(self, **facts):
        return sum(pawn["points"] for pawn in self.having(**facts))

    def leads(self, award, measure):
        others = [measure(player) for player in self.ranked if player != award.player]
        return award.count == measure(award.player) > max(others)

    def lowest_place(self, player):
        totals, places = Counter(), []
        for gains in self.gains.values():
            totals.update(gains)
            if player in totals:
                places.append(1 + sum(total > totals[player] for total in totals.values()))
        return max(places)

    def holds(self, award):
        player, count, number = award.player, award.count, award.round
        own = self.having(player=player)
        guessed_in = {pawn["round"] for pawn in own}
        match award.kind:
            case "best_cue" | "clearest_cue":
                tally = [
                    len(round_.hearts) if award.kind == "best_cue" else self.points(round=n)
                    for n, round_ in enumerate(self.rounds)
                ]
                return (
                    self.rounds[number].giver == player and count == tally[number] == max(tally) > 0
                )
            case "most_bullseyes":
                return self.leads(award, lambda p: len(self.having(player=p, away=0)))
            case "first_instinct":
                return self.leads(award, lambda p: self.points(player=p, cue=1))
            case "biggest_heart":
                return self.leads(award, lambda p: sum(p in r.hearts for r in self.rounds))
            case "comeback":
                return self.lowest_place(player) > count > 0
            case "mind_reader":
                best = max(self.points(player=player, giver=giver) for giver in self.ranked)
                return count == self.points(player=player, giver=award.other) == best > 0
            case "wildest_miss":
                return self.having(player=player, round=number, away=count)
            case "second_thoughts":
                pairs = [self.having(player=player, round=n) for n in guessed_in]
                return count == sum(p[1]["points"] - p[0]["points"] for p in pairs if p[1:]) > 0
            case "steady":
                scored = [n for n in guessed_in if self.points(player=player, round=n)]
                return count == len(scored) == len(guessed_in)
            case "bullseye":
                return count == len(self.having(player=player, away=0)) > 0
            case "best_round":
                tally = {
                    n: self.points(player=player, round=n)
                    if self.mode == "together"
                    else gains[player]
                    for n, gains in self.gains.items()
                }
                return count == tally[number] == max(tally.values()) > 0
            case "closest":
                nearest = min(pawn["away"] for pawn in own)
                return count == nearest and self.having(player=player, round=number, away=count)
        return award.kind == "good_sport" and not own


def test_everybody_gets_one_award_that_is_true_and_a_table_gets_different_ones():
    random, seen, repeats = Random(1), set(), 0
    for mode, players in TABLES * 4:
        game = played(mode, players, random)
        truth = Truth(mode, game)
        given = awards_of(game, "v1")
        assert [award.player for award in given] == truth.ranked
        assert [award for award in given if not truth.holds(award)] == []
        kinds = {award.kind for award in given}
        seen |= kinds
        repeats += players - len(kinds) if players <= 5 else 0
    assert seen >= set(get_args(AwardKind)) - {"good_sport"}
    assert repeats == 0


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
