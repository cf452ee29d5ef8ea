"""The default game, rule by rule, on the pure functions."""

import pytest
from msgspec.structs import replace

from huecue.game import game as games
from huecue.game.guessing import guess
from huecue.game.refusal import Refusal
from huecue.game.round import Round, give_cue, pick, skip_cue
from huecue.game.state import Phase
from huecue.game.ways import USUAL
from tests.game.table import CARD, IN_SEAT_ORDER, closed, started


def seats(count):
    return tuple(str(seat) for seat in range(1, count + 1))


def cued(table=4, giver="1"):
    round_ = pick(Round(giver, CARD), seats(table), giver, "M15", USUAL)
    return give_cue(round_, seats(table), giver, "banana")


def placed(round_, *cells):
    for cell in cells:
        round_ = guess(round_, round_.queue[0], cell)
    return round_


def refusal(move, *arguments):
    with pytest.raises(Refusal) as caught:
        move(*arguments)
    return caught.value.code


def givers(game):
    order = []
    while game.round:
        order.append(game.round.giver)
        game = closed(game)
    return "".join(f"{giver} " for giver in order).strip()


def test_the_worked_example():
    round_ = cued()
    for seat, cell in [("2", "M15"), ("3", "K13"), ("4", "J15")]:
        round_ = guess(round_, seat, cell)
    round_ = give_cue(round_, seats(4), "1", "ripe banana")
    for seat, cell in [("4", "N16"), ("3", "O15"), ("2", "L14")]:
        round_ = guess(round_, seat, cell)

    assert round_.gains == {"1": 3, "2": 5, "3": 2, "4": 2}
    following = closed(replace(started(seats(4), "1"), round=round_))
    assert (following.round.giver, following.round.pawns) == ("2", ())
    assert USUAL.rules.scores(seats(4), following.rounds) == round_.gains


@pytest.mark.parametrize("count", [0, 2, 11])
def test_a_game_needs_three_to_ten_players(count):
    assert refusal(started, seats(count), "1") == "need_players"


def test_the_target_is_one_of_the_cards_four_colours():
    assert refusal(pick, Round("1", CARD), seats(4), "1", "A1", USUAL) == "not_on_card"


def test_only_the_giver_picks_and_cues():
    assert refusal(pick, Round("1", CARD), seats(4), "2", "M15", USUAL) == "not_giver"
    picked = pick(Round("1", CARD), seats(4), "1", "M15", USUAL)
    assert refusal(give_cue, picked, seats(4), "2", "banana") == "not_giver"


def test_the_first_cue_cannot_be_skipped():
    assert (
        refusal(skip_cue, pick(Round("1", CARD), seats(4), "1", "M15", USUAL), "1") == "wrong_phase"
    )


def test_first_guesses_go_clockwise_from_the_seat_after_the_giver():
    assert cued(table=5, giver="3").queue == ("4", "5", "1", "2")


def test_second_guesses_go_back_so_that_the_last_to_guess_goes_first():
    round_ = placed(cued(table=5, giver="3"), "A1", "A2", "A3", "A4")
    assert give_cue(round_, seats(5), "3", "ripe banana").queue == ("2", "1", "5", "4")


@pytest.mark.parametrize("seat", ["1", "3"])
def test_nobody_guesses_out_of_turn_and_the_giver_never_does(seat):
    assert refusal(guess, cued(), seat, "A1") == "not_your_turn"


def test_a_placed_pawn_stays():
    assert refusal(guess, placed(cued(), "A1"), "2", "A2") == "not_your_turn"


def test_a_cell_holds_one_pawn_even_if_the_other_is_your_own():
    assert refusal(guess, placed(cued(), "A1"), "3", "A1") == "cell_taken"
    second = give_cue(placed(cued(), "A1", "A2", "A3"), seats(4), "1", "ripe")
    assert refusal(guess, second, "4", "A3") == "cell_taken"


def test_skipping_the_second_cue_scores_the_round_at_once():
    round_ = skip_cue(placed(cued(), "M15", "K13", "J15"), "1")
    assert (round_.phase, round_.gains) == (Phase.REVEAL, {"1": 1, "2": 3, "3": 1, "4": 0})
    assert refusal(guess, round_, "4", "A1") == "wrong_phase"


def test_at_best_a_guesser_gets_five_and_the_giver_nine():
    round_ = placed(cued(table=6), "M15", "L14", "L15", "L16", "M14")
    round_ = placed(give_cue(round_, seats(6), "1", "ripe"), "K15", "M16", "N14", "N15", "N16")
    assert (round_.gains["1"], max(round_.gains[seat] for seat in "23456")) == (9, 5)


@pytest.mark.parametrize(
    ("count", "order"),
    [
        (3, "2 3 1 2 3 1"),
        (6, "2 3 4 5 6 1 2 3 4 5 6 1"),
        (7, "2 3 4 5 6 7 1"),
        (10, "2 3 4 5 6 7 8 9 10 1"),
    ],
)
def test_everyone_gives_twice_up_to_six_players_and_once_from_seven(count, order):
    game = started(seats(count), "2")
    assert (givers(game), games.round_count(game)) == (order, len(order.split()))


def test_each_round_draws_the_next_card():
    game = started(seats(3), "1", (CARD, ("A1", "A2", "A3", "A4")))
    assert closed(game).round.card == ("A1", "A2", "A3", "A4")


def scored(giver, **gains):
    return Round(giver, CARD, Phase.REVEAL, gains={seat[1:]: n for seat, n in gains.items()})


def ranking(rounds):
    outcome = USUAL.rules.result(seats(4), rounds)
    return "".join(standing.player for standing in outcome.standings), outcome.tie_break


def test_the_highest_score_wins():
    assert ranking([scored("1", s3=5, s2=2), scored("2", s1=4)]) == ("3124", None)


def test_a_tie_goes_to_whoever_was_giver_most_recently():
    rounds = [scored("2", s1=4), scored("1", s2=4), scored("3", s3=1)]
    assert ranking(rounds) == ("1234", "gave_last")


def test_tied_players_who_never_gave_rank_after_those_who_did_in_seat_order():
    assert ranking([scored("3", s1=2, s2=2, s3=2, s4=2)]) == ("3124", "gave_last")
    assert ranking([scored("1", s4=2, s3=2)]) == ("3412", "seat_order")


def test_a_giver_who_was_passed_over_has_not_given():
    assert ranking([scored("1", s1=2, s2=2), Round("2", CARD)]) == ("1234", "gave_last")


def test_a_latecomer_gives_last_in_this_lap_and_once_in_each_after_it():
    game = closed(started(seats(3), "2"), latecomers=("new",))
    assert game.circle.seats == ("1", "new", "2", "3")
    assert givers(game) == "3 1 new 2 3 1 new"


def test_a_leavers_turns_go_with_them_and_nobody_elses_change():
    game = closed(started(seats(4), "1"))
    assert givers(games.unseat(game, "1", (), IN_SEAT_ORDER)) == "2 3 4 2 3 4"
    assert givers(games.unseat(game, "3", (), IN_SEAT_ORDER)) == "2 4 1 2 4"
