"""A way to play changes the classic rules in one class, and the rest of the game follows it."""

import ast

from huecue.game import turns
from huecue.game.round import Round
from huecue.game.ways import MODES, Ways
from huecue.game.ways.classic import Classic, CueLimits
from tests.game.table import CARD, started
from tests.project.source import MODULES
from tests.support.table import Table


def test_ways_combine():
    rules = Ways(all_at_once=True, gentle=True, strict=True).rules
    round_ = Round("a", CARD, queue=("b", "c"))
    assert (rules.guessers(round_), rules.card(round_)) == (("b", "c"), CARD)
    assert (rules.cue_limits(1), rules.giver_rate(3)) == (CueLimits(max_words=3, strict=True), 2)


def test_a_new_card_is_open_only_to_the_giver_and_only_when_there_is_a_card():
    game = started(("a", "b", "c"), "a")
    assert turns.open_moves(game, Ways(gentle=True))["new_card"] == ("a",)
    assert turns.open_moves(game, Ways(gentle=True, free_choice=True))["new_card"] == ()
    assert turns.open_moves(game, Ways())["new_card"] == ()


def test_other_scoring_in_the_rules_reaches_the_scores_and_the_view(hub, monkeypatch):
    monkeypatch.setattr(Classic, "points_by_distance", (10, 5, 2, 1))
    monkeypatch.setattr(Classic, "frame_radius", 3)
    table = Table(hub, 3).start().play_to("guess1")
    for distance in (0, 3):
        table.mover.act("guess", cell=table.free_cell(distance))
    table.giver.act("skip_cue")
    assert table.scores == [2, 10, 1]
    assert [pawn["points"] for pawn in table.view["pawns"]] == [10, 1]
    assert table.view["rules"]["points"] == [10, 5, 2, 1]


def test_other_seat_limits_in_the_rules_reach_the_lobby(hub, monkeypatch):
    monkeypatch.setattr(Classic, "min_players", 2)
    monkeypatch.setattr(Classic, "max_players", 2)
    table = Table(hub, 3)
    assert [phone.you["status"] for phone in table.phones] == ["seated", "seated", "watching"]
    assert table.start().play_to("over").view["winner"]


def test_no_module_outside_the_ways_names_a_mode():
    """Neither as a string nor by its class. All may use the classic rules, which are the base."""
    classes = {rules.__name__ for rules in MODES.values()} - {"Classic"}
    naming = {
        module
        for module, tree in MODULES.items()
        for node in ast.walk(tree)
        if (isinstance(node, ast.Constant) and node.value in MODES)
        or (isinstance(node, ast.alias) and node.name in classes)
    }
    assert naming == {"huecue.game.ways"}
