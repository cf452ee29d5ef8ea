"""Two people and a sharp computer, through the hub's public events alone."""

from huecue.game.cell import CELLS, distance
from tests.bots.table import around, cell_like
from tests.support.table import Table

PURPLE, YELLOW, TEAL = cell_like("#4b1a78"), cell_like("#ffe030"), cell_like("#20a8a0")
GREEN = cell_like("#b3cf11")


def new_game(hub, house="ours"):
    table = Table(hub, 2, create={"house": house}, free_choice=True)
    table.tv.act("add_bot", level="sharp")
    return table.start()


def play_round(table, cue, target, person_near=TEAL):
    """A person gives the cue, and the second one aloud. Returns the computer's first pawn."""
    table.giver.act("pick", cell=target)
    table.giver.act("cue", text=cue, confirmed=True)
    while table.view["phase"] != "reveal":
        if not table.guessers:
            table.hub.wait(1)
        elif table.view["phase"] == "cue2":
            table.giver.act("cue", text=None)
        else:
            free = set(CELLS) - {pawn["cell"] for pawn in table.view["pawns"]}
            table.mover.act("guess", cell=min(sorted(free), key=lambda c: distance(c, person_near)))
    computer = next(player["id"] for player in table.view["players"] if player["bot"])
    return next(pawn["cell"] for pawn in table.view["pawns"] if pawn["player"] == computer)


def game_of_one_round(hub, cue, target, house="ours", person_near=TEAL):
    table = new_game(hub, house)
    pawn = play_round(table, cue, target, person_near)
    table.tv.act("end")
    return pawn


def test_a_joke_works_in_the_next_round_of_the_same_game(hub):
    table = new_game(hub)
    assert distance(play_round(table, "honeymoon", PURPLE), PURPLE) > 2
    table.tv.act("next")
    assert distance(play_round(table, "honeymoon", PURPLE), PURPLE) <= 2


def test_a_joke_works_after_a_restart_but_only_in_its_own_house(hub):
    game_of_one_round(hub, "honeymoon", PURPLE)
    hub.restart()
    assert distance(game_of_one_round(hub, "honeymoon", PURPLE, house="theirs"), PURPLE) > 2
    assert distance(game_of_one_round(hub, "honeymoon", PURPLE), PURPLE) <= 2


def test_one_odd_round_does_not_make_it_forget_a_banana(hub):
    game_of_one_round(hub, "banana", PURPLE, person_near=PURPLE)
    assert distance(game_of_one_round(hub, "banana", PURPLE), YELLOW) <= 2


def test_the_computer_gives_the_joke_in_a_later_game(hub, monkeypatch):
    def its_first_cue():
        table = Table(hub, 2, create={"house": "ours"}, free_choice=True)
        table.tv.act("add_bot", level="sharp")
        table.tv.act("start", first_giver=table.view["players"][-1]["id"])
        while not table.view["cues"]:
            hub.wait(1)
        table.tv.act("pause")
        return table.view["cues"][0]["text"]

    game_of_one_round(hub, "honeymoon", PURPLE)
    monkeypatch.setattr("huecue.bots.choose_target", lambda *_: PURPLE)
    assert any(its_first_cue() == "honeymoon" for _ in range(12))


def test_the_computer_reads_a_cue_in_the_language_of_its_givers_phone(hub):
    pawns = {}
    for language, cue in (("id", "air"), ("en", "air"), ("en", "water")):
        table = new_game(hub, house=language + cue)
        table.giver.act("set_language", language=language)
        pawns[language, cue] = play_round(table, cue, PURPLE, person_near=YELLOW)
    assert distance(pawns["id", "air"], pawns["en", "water"]) <= 1
    assert pawns["id", "air"] != pawns["en", "air"]


def test_it_follows_the_people_who_placed_before_it_but_not_those_who_were_unsure(hub):
    def computers_pawn(unsure):
        table = Table(hub, 7, free_choice=True)
        table.tv.act("add_bot", level="sharp")
        table.start().giver.act("pick", cell=GREEN)
        table.giver.act("cue", text="banana", confirmed=True)
        cells = iter(around(GREEN))
        while table.guessers and table.view["phase"] == "guess1":
            table.mover.act("guess", cell=next(cells), unsure=unsure)
        hub.wait(4)
        assert len(table.view["pawns"]) == 7
        return table.view["pawns"][-1]["cell"]

    assert distance(computers_pawn(unsure=False), GREEN) <= 2
    assert distance(computers_pawn(unsure=True), GREEN) >= 3
