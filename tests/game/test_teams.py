"""The rules of Teams, with worked examples. The target is set to M15 in each round."""

import pytest
from msgspec.structs import replace

from huecue.game import game as games
from huecue.game import guessing, sides, teams, turns
from huecue.game import round as rounds
from huecue.game.players import Lot
from huecue.game.refusal import Refusal
from huecue.game.state import Phase, Spot
from huecue.game.teams import TEAM_IDS, Team
from huecue.game.ways import Ways
from huecue.game.ways.teams import places

EVERYBODY = [f"{letter}{number}" for letter in "fobgwc" for number in range(1, 11)]
ALL_THERE = Lot(choose=lambda seats: seats[0], available=EVERYBODY)


def lineup(*sizes):
    """The Foxes are f1, f2 and so on, the Owls o1 and so on, and the Bees b1."""
    return tuple(
        Team(id_, tuple(f"{letter}{number + 1}" for number in range(size)))
        for id_, letter, size in zip(TEAM_IDS, "fobgwc", sizes, strict=False)
    )


def started(*sizes):
    seats = tuple(player for team in lineup(*sizes) for player in team.players)
    deck, ways = (("M15",) * 4,), Ways(mode="teams")
    return games.start(seats, seats[0], deck, None, ways, lineup=(lineup(*sizes), ALL_THERE))


def cue(game, player, text="moss"):
    own = turns.round_for_move(game, player, Phase.CUE1, Phase.CUE2)
    return games.with_own_round(game, rounds.give_cue(own, (), player, text))


def guess(game, player, cell):
    own = turns.round_for_move(game, player, Phase.GUESS1, Phase.GUESS2)
    return games.with_own_round(game, guessing.guess(own, player, cell))


def time_up(game, **cursors):
    return turns.skip_turn(game, (), ALL_THERE, {p: Spot(cell) for p, cell in cursors.items()})


def play_round(game, *pawns):
    """Each team's cells, in the teams' order. A team with one cell skips its second cue."""
    for number in (0, 1):
        for side, cells in zip(game.round.sides, pawns, strict=True):
            has_cue = number < len(cells)
            game = cue(game, side.giver) if has_cue else turns.skip_cue(game, side.giver)
        for side, cells in zip(game.round.sides, pawns, strict=True):
            if number < len(cells):
                game = guess(game, sides.placer(side), cells[number])
    return game


def next_round(game, lot=ALL_THERE):
    return games.close_round(game, (), lot)


def scores(game):
    totals = games.scores(game, game.circle.seats, game.rounds)
    return [totals[team.players[0]] for team in game.teams]


def refusal(move, *arguments):
    with pytest.raises(Refusal) as raised:
        move(*arguments)
    return raised.value.code


def sizes(lineup):
    return [len(team.players) for team in lineup]


def test_the_worked_example():
    """
    | Team  | First pawn | Second pawn  | Points |
    | Foxes | M15: 3     | N16: 2       | 5      |
    | Owls  | K13: 1     | M14: 2       | 3      |
    | Bees  | M15: 3     | skips its cue | 3     |
    | Frogs | J15: 0     | A1: 0        | 0      |
    """
    game = play_round(started(4, 4, 3, 3), ("M15", "N16"), ("K13", "M14"), ("M15",), ("J15", "A1"))
    assert game.phase is Phase.REVEAL
    assert scores(game) == [5, 3, 3, 0]
    assert [game.round.gains[player] for player in ("f1", "f2", "f4", "b3")] == [5, 5, 5, 3]


def test_the_teams_go_in_step_and_nothing_is_scored_before_the_reveal():
    game = cue(started(2, 2), "f1")
    assert (game.phase, sides.movers(game.round)) == (Phase.CUE1, ("o1",))
    assert refusal(guess, game, "f2", "M15") == "wrong_phase"
    assert refusal(cue, game, "f1") == refusal(cue, game, "o2") == "not_giver"
    game = guess(cue(game, "o1"), "f2", "M15")
    assert (game.phase, sides.movers(game.round)) == (Phase.GUESS1, ("o2",))
    assert refusal(cue, game, "f1") == "wrong_phase"
    assert refusal(guess, game, "f2", "M16") == refusal(guess, game, "o1", "A1") == "not_your_turn"
    game = turns.skip_cue(guess(game, "o2", "M15"), "f1")
    assert (game.phase, scores(game)) == (Phase.CUE2, [0, 0])
    game = cue(game, "o1")
    assert refusal(guess, game, "o2", "M15") == "cell_taken"
    assert scores(guess(game, "o2", "M16")) == [3, 5]


@pytest.mark.parametrize(
    ("cursors", "counts"),
    [
        ({"f3": "C7"}, "C7"),
        ({"f2": "H10", "f3": "H14"}, "H12"),
        ({"f2": "M15", "f3": "M15", "f4": "A1"}, "M15"),
        ({"f2": "L14", "f3": "M15", "f4": "N16"}, "M15"),
        ({"f1": "M15", "o2": "M15", "f4": "B2"}, "B2"),  # neither the giver's nor a rival's
    ],
)
def test_when_time_is_up_the_cell_nearest_to_the_teams_cursors_counts(cursors, counts):
    game = time_up(cue(cue(started(4, 4), "f1"), "o1"), **cursors)
    assert [(pawn.player, pawn.cell) for pawn in game.round.sides[0].pawns] == [("f2", counts)]


def test_cursors_that_stay_on_the_first_pawn_count_for_the_cell_beside_it():
    game = time_up(cue(cue(started(2, 2), "f1"), "o1"), f2="M15")
    game = time_up(cue(cue(game, "f1"), "o1"), f2="M15")
    assert scores(game) == [5, 0]
    assert game.round.sides[1].pawns == ()


def test_a_team_that_misses_its_first_cue_has_one_cue_and_one_pawn():
    game = guess(time_up(cue(started(2, 2), "f1")), "f2", "M14")
    assert (game.phase, sides.movers(game.round)) == (Phase.CUE2, ("f1", "o1"))
    assert turns.open_moves(game, game.ways)["skip_cue"] == ("f1",)
    game = guess(guess(cue(cue(game, "o1"), "f1"), "o2", "M15"), "f2", "A1")
    assert (game.phase, scores(game)) == (Phase.REVEAL, [2, 3])


def test_a_game_in_which_no_cue_is_given_has_no_winner():
    game = time_up(time_up(started(2, 2)))
    assert game.phase is Phase.REVEAL
    assert places(game.teams, games.end(game, ()).past) == {}


@pytest.mark.parametrize(("largest", "length"), [(2, 5), (5, 5), (6, 6), (8, 8), (10, 8)])
def test_there_are_five_to_eight_rounds_in_which_giver_and_placer_go_round(largest, length):
    game, roles = started(largest, 2), []
    while game.round:
        roles.append((game.round.sides[0].giver, sides.placer(game.round.sides[0])))
        game = next_round(play_round(game, ("A1",), ("A1",)))
    assert roles == [(f"f{n % largest + 1}", f"f{(n + 1) % largest + 1}") for n in range(length)]
    assert not games.ended_early(game)


def test_a_member_who_is_away_is_passed_by_and_gives_first_once_back():
    without_f2 = replace_available(["f1", "f3", "f4", "o1", "o2"])
    game = next_round(play_round(started(4, 2), ("A1",), ("A1",)), without_f2)
    assert game.round.sides[0].members[:2] == ("f3", "f4")
    assert next_round(play_round(game, ("A1",), ("A1",))).round.sides[0].giver == "f2"


def replace_available(available):
    return Lot(ALL_THERE.choose, available)


@pytest.mark.parametrize(
    ("last_round", "expected", "tie_break"),
    [
        ((("M15", "A1"), ("K13", "M14"), ("J15",)), [2, 1, 3], "nearer_pawn"),
        ((("K13", "M14"), ("K15", "N15"), ("J15",)), [1, 1, 3], None),
        ((("K13", "M14"), ("K15", "N15"), ("M15", "A1")), [1, 1, 3], "nearer_pawn"),
        ((("A1",), ("J15",), ("M14",)), [3, 2, 1], None),
    ],
)
def test_a_tie_goes_to_the_nearer_last_pawn_or_else_is_shared(last_round, expected, tie_break):
    game = started(2, 2, 2)
    for _ in range(4):
        game = next_round(play_round(game, *[("M16",)] * 3))
    game = next_round(play_round(game, *last_round))
    assert list(places(game.teams, game.past).values()) == expected
    assert game.result.tie_break == tie_break
    first = game.teams[expected.index(1)]
    assert [standing.player for standing in game.result.standings[:2]] == list(first.players)


def test_an_absent_giver_is_replaced_and_benched_and_keeps_the_name_of_a_cue_they_gave():
    game = guess(guess(cue(cue(started(3, 2), "f1"), "o1"), "f2", "M15"), "o2", "A1")
    round_ = sides.with_stand_ins(game.round, absent={"f1", "o1"}, available=EVERYBODY)
    assert (round_.givers, round_.benched) == (("f3", "o1"), ("f1",))  # the Owls have nobody
    game = guess(time_up(cue(replace(game, round=round_), "f3")), "f2", "M16")
    assert (game.round.sides[0].giver, scores(game)) == ("f1", [5, 0])


def test_a_team_whose_one_member_there_could_not_play_is_folded_for_the_next_round():
    game = guess(guess(time_up(cue(cue(started(2, 3, 2), "o1"), "b1")), "o2", "A1"), "b2", "A1")
    game = next_round(time_up(game), replace_available(set(EVERYBODY) - {"f2", "b2"}))
    assert [set(team.players) for team in game.teams] == [
        {"o1", "o2", "o3", "f2"},
        {"b1", "b2", "f1"},
    ]


@pytest.mark.parametrize(
    ("players", "count"), [(4, 2), (9, 2), (10, 3), (13, 3), (14, 4), (18, 5), (22, 6), (60, 6)]
)
def test_there_are_two_to_six_teams_of_about_four(players, count):
    assert teams.team_count(players) == count


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ((1, 4, 3), [4, 4]),
        ((1, 1, 1, 5), [3, 5]),
        ((1, 5), [2, 4]),
        ((0, 4), [2, 2]),
        ((1, 2), [1, 2]),
    ],
)
def test_a_team_below_two_is_folded_or_if_it_is_one_of_two_filled_up(before, after):
    assert sizes(teams.playable(lineup(*before), {})) == after


def test_guests_who_share_a_phone_are_parted_only_if_there_could_be_no_game_otherwise():
    family = dict.fromkeys(("o3", "o4"), "phone")
    assert teams.playable(lineup(1, 4), family)[0].players == ("f1", "o2")
    assert sizes(teams.playable(lineup(0, 4), dict.fromkeys(EVERYBODY, "phone"))) == [2, 2]
