"""What the hub hands its computer players to learn from."""

import pytest

from huecue import bots
from huecue.houses.scheduler import Scheduler
from huecue.rooms import boards
from tests.support.houses import (
    begin,
    listed,
    our_table,
    reveal,
    win,
)
from tests.support.table import Table

COLOURS = boards.board("v1").cells


@pytest.fixture
def taught(hub, monkeypatch):
    """The lessons of a cue that a computer has before it, at its next move in this room."""
    sights, choose = [], bots.choose_guess

    def spy(sight, *rest):
        sights.append(sight)
        return choose(sight, *rest)

    def lessons(table, cue):
        sights.clear()
        while not sights:
            if set(table.view["waiting"]) & {phone.id for phone in table.phones if phone.open}:
                table.move()
            else:
                hub.wait(1)
        return [[*memory.lessons_of(cue, "en")] for memory in sights[0].memories]

    monkeypatch.setattr(bots, "choose_guess", spy)
    return lessons


def test_a_round_counts_once_it_is_revealed_and_then_exactly_once(hub, taught):
    table = our_table(hub)
    reveal(table, cue="honeymoon")
    target, pawns = table.view["target"], [pawn["cell"] for pawn in table.view["pawns"]]
    lesson = bots.Lesson(
        "honeymoon", "en", False, False, COLOURS[target], tuple(COLOURS[p] for p in pawns)
    )
    table.tv.act("add_bot")
    table.move()
    table.play_to("cue1").giver.act("cue", text="honeymoon", confirmed=True)
    assert taught(table, "honeymoon") == [[], [lesson]]

    for _ in range(2):
        table.tv.act("end")
        begin(table, table.phones[0])
        assert taught(table, "honeymoon") == [[lesson], []]

    table.tv.act("end")
    table.tv.ok("remove_game", game=listed(table.tv)[0]["game"])
    begin(table, table.phones[0])
    assert taught(table, "honeymoon") == [[], []]


def test_a_struck_cue_is_unlearnt(hub, taught):
    table = our_table(hub)
    game = win(table, cue="honeymoon")["outcome"]["game"]
    table.tv.act("add_bot")
    begin(table, table.phones[0])
    assert len(taught(table, "honeymoon")[0]) == 1
    table.tv.act("end")
    table.tv.ok("strike_cue", game=game, round=0, cue=1)
    begin(table, table.phones[0])
    assert taught(table, "honeymoon") == [[], []]


def test_a_cue_that_is_typed_in_at_the_last_reveal_is_learnt_too(hub, taught):
    learner, players = our_table(hub, 2), our_table(hub, turns=1).start()
    learner.tv.act("add_bot")
    for _ in range(2):
        players.tv.act("pass_giver")
    players.play_to("reveal")
    assert taught(learner.start(), "honeymoon")[0] == []
    players.giver.act("write_cue", cue=1, text="honeymoon", confirmed=True)
    assert len(taught(learner, "honeymoon")[0]) == 1


def test_a_computer_waits_only_a_while_for_its_house_and_others_not_at_all(hub, monkeypatch):
    slow, other = our_table(hub), Table(hub, 3)
    win(slow)
    never_run = []
    monkeypatch.setattr(Scheduler, "start", lambda _, work: never_run.append(work))
    for table, action in ((slow, "rematch"), (other, "start")):
        table.tv.act("add_bot")
        table.tv.act(action, first_giver="p4")
    hub.wait(4)
    assert (slow.view["phase"], other.view["phase"], len(never_run)) == ("pick", "cue1", 1)
    hub.wait(2)
    assert slow.view["phase"] == "cue1"


def test_each_new_game_adds_to_what_was_learnt_before(hub, taught):
    learner, players = our_table(hub, 2), our_table(hub)
    learner.tv.act("add_bot")
    for games in (1, 2, 3):
        win(players, cue="honeymoon")
        begin(learner, learner.phones[0])
        assert len(taught(learner, "honeymoon")[0]) == games
        learner.tv.act("end")


def test_a_stand_ins_pawns_are_not_a_persons_and_the_persons_own_still_are(hub, taught):
    table = reveal(our_table(hub), cue="moss")
    table.phones[2].close()
    table.tv.act("add_bot", player="p3")
    table.move()
    table.play_to("cue1").giver.act("cue", text="lava", confirmed=True)
    assert [len(lesson.pawns) for lesson in taught(table, "moss")[1]] == [2]
    table.move()
    table.giver.act("skip_cue")

    back, claim = table.claim(name="Chloe")
    table.tv.act("answer_claim", claim=claim, approve=True)
    table.phones[2] = back.join(table.room, token=back.token)
    table.tv.act("end")
    table.tv.act("add_bot")
    begin(table, table.phones[0])
    for cue, pawns in (("moss", 2), ("lava", 1)):
        assert [len(lesson.pawns) for lesson in taught(table, cue)[0]] == [pawns]
