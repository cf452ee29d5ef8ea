"""What a house keeps of Party, and what it gives back to the next evening's game."""

import json
from collections import Counter
from itertools import pairwise
from pathlib import Path

import pytest

from huecue import bots
from huecue.game.cell import CELLS
from huecue.material import PROMPTS, THEMES
from huecue.rooms import boards
from tests.support.houses import (
    cues_in,
    houses_of,
    laptop_table,
    listed,
    open_file,
    our_table,
    saved_file,
)
from tests.support.table import Table

A_DAY = 24 * 60 * 60
CUES = "banana moss ocean cherry plum sand carrot denim mint coffee rust honey fern tomato jade"
# It is never regenerated, because people keep such files.
SAVED = (Path(__file__).parent.parent / "fixtures" / "house-2-party.json").read_bytes()


def play(table, *acts, cues=CUES):
    """A whole game, in which the writers take these cues in turn. Returns its recap."""
    table.hub.acts(*acts)
    table.tv.act("rematch" if table.view["phase"] == "over" else "start")
    words = iter(cues.split())
    while table.view["phase"] != "over":
        if table.view["act"]["stage"] == "write":
            for phone in table.guessers:
                cell = CELLS[31 * table.view["version"] % len(CELLS)]
                phone.act("pick", cell=cell if phone.you["card"] is None else phone.you["card"][0])
                phone.act("cue", text=next(words), confirmed=True)
        else:
            table.play_stage()
    return table.view["recap"]


def party(hub, players=3, **options):
    return our_table(hub, players, mode="party", free_choice=True, **options)


def with_history(hub, table=None, cues=CUES):
    """Last night each player gave three cues. Returns who gave each, and for what."""
    table = table or party(hub, 4)
    recap = play(table, *["quickfire"] * 3, cues=cues)
    names = {player["id"]: player["name"] for player in table.view["players"]}
    hub.restart(after=A_DAY)
    return {r["cues"][0]["text"]: (names[r["giver"]], r["target"]) for r in recap if r["giver"]}


def on_offer(table):
    lately = houses_of(table.hub).lately(table.hub.store.load(table.room))
    return {question.cues[0].text for question in lately.flashbacks}


def lessons(table, cue):
    memories = houses_of(table.hub).memories(table.hub.store.load(table.room))
    return [lesson for memory in memories for lesson in memory.lessons_of(cue, "en")]


def strike(table, text):
    [cue] = [each for each in listed(table.tv, "book_cues") if each["cues"] == [text]]
    table.tv.ok("strike_cue", game=cue["game"], round=cue["round"], cue=1)


def test_a_game_is_kept_with_every_act_as_it_ended(any_hub):
    table = party(any_hub)
    recap = play(table, "theme", "same_page", "by_eye")
    [line] = listed(table.tv)
    past = table.tv.ok("book_game", game=line["game"])["game"]
    for field in ("recap", "standings", "awards", "best_cue", "winner", "ties"):
        assert past[field] == table.view[field], field
    assert len(line["colours"]) == len(recap) - 4
    assert table.view["house"]["champion"]["player"] == table.view["winner"]
    assert cues_in(table.tv) == sorted(CUES.split()[:3])


def test_a_game_in_which_nobody_gave_a_cue_is_kept(hub):
    table = party(hub)
    play(table, "same_page", "by_eye")
    assert len(listed(table.tv)) == 1
    assert [listed(table.tv, f"book_{each}") for each in ("cues", "misses", "pairs")] == [[]] * 3


def test_a_saved_party_opens_and_is_saved_again_unchanged(hub):
    table = our_table(hub, 0)
    assert open_file(table, SAVED) == (2, 2)
    assert (table.view["options"]["mode"], table.view["options"]["minutes"]) == ("party", 20)
    assert json.loads(saved_file(table))["games"] == json.loads(SAVED)["games"]
    recap = table.tv.ok("book_game", game=listed(table.tv)[0]["game"])["game"]["recap"]
    assert {each["round_kind"] for each in recap} == {*("theme", "same_page", "flashback", "final")}


def test_no_evening_repeats_the_last_ones_acts_once_the_house_has_enough_cues(hub):
    with_history(hub)
    evenings = []
    for _ in range(6):
        evenings.append({each["round_kind"] for each in play(party(hub))} - {"quickfire", "final"})
        hub.restart(after=A_DAY)
    assert all(len(one | other) == 4 for one, other in pairwise(evenings))


def test_no_theme_or_prompt_comes_twice_until_the_house_has_had_them_all(hub):
    met = {"theme": [], "same_page": []}
    for _ in range(len(THEMES.pool("en")) // 2 + 1):
        recap = play(party(hub), "theme", "same_page", "theme")
        for kind, keys in met.items():
            keys += dict.fromkeys(r["topic"]["key"] for r in recap if r["round_kind"] == kind)
        hub.restart(after=A_DAY)
    for kind, catalogue in (("theme", THEMES), ("same_page", PROMPTS)):
        first = met[kind][: len(catalogue.pool("en"))]
        assert len(set(first)) == len(first)
    assert max(Counter(met["theme"]).values()) == 2


def test_a_flashback_has_an_earlier_evenings_cue_with_its_giver_and_its_date(any_hub):
    given = with_history(any_hub)
    table = party(any_hub)
    ended, replayed = listed(table.tv)[0]["ended"], []
    for _ in range(3):
        for each in play(table, "flashback")[:4]:
            replayed.append(each["cues"][0]["text"])
            assert (each["origin"]["name"], each["target"]) == given[replayed[-1]]
            assert each["origin"]["at"] == ended
    assert sorted(replayed) == sorted(given)
    assert saved_file(table).count(b'"moss"') == 1


def test_flashback_needs_twelve_cues_from_before_tonight(hub):
    table = party(hub, 4)
    play(table, *["quickfire"] * 3)
    assert on_offer(table) == set()
    hub.restart(after=A_DAY)
    table = party(hub)
    assert len(on_offer(table)) == 12
    strike(table, "moss")
    assert on_offer(table) == set()


def test_no_flashback_is_struck_rude_or_a_removed_players(hub):
    unfiltered = party(hub, 6, family_filter=False)
    given = with_history(hub, unfiltered, f"shit {CUES} papaya lagoon")
    table = party(hub, family_filter=False)
    strike(table, "moss")
    table.tv.ok("remove_player", name="Chloe")
    kept = {cue for cue, (giver, _) in given.items() if giver != "Chloe"}
    assert on_offer(table) == kept - {"moss", "shit"}


def test_a_cue_that_is_struck_leaves_a_game_that_has_drawn_it(hub):
    with_history(hub)
    table, elsewhere = party(hub), party(hub)
    hub.acts("flashback")
    table.tv.act("start")
    game = hub.store.load(table.room).game
    texts = [each.cues[0].text for each in (game.round, *game.upcoming)]
    for text in texts[:2]:
        strike(elsewhere, text)
    assert table.view["cues"] == []
    recap = table.play_to("over").view["recap"]
    assert [cue["text"] for each in recap[:-1] for cue in each["cues"]] == texts[2:]


def visitors_table(hub):
    """In the laptop's house, opened from a guest's phone."""
    return Table(hub, 3, create={"prefer_shared_house": True}, mode="party", free_choice=True)


def test_a_room_that_may_not_read_the_book_learns_nothing_of_earlier_evenings(hub):
    table = laptop_table(hub, 4)
    table.tv.act("set_options", options={"mode": "party", "free_choice": True})
    with_history(hub, table)
    table = visitors_table(hub)
    assert table.view["house"]["games"] == 1
    assert (on_offer(table), len(on_offer(laptop_table(hub)))) == (set(), 12)
    table.start().write_all(CUES.split())
    hub.wait(1)
    assert "used_before" not in table.view


def test_a_cue_that_was_used_before_is_noticed_and_its_colour_waits_for_the_reveal(any_hub):
    name, target = with_history(any_hub)["banana"]
    table = party(any_hub)
    ended = listed(table.tv)[0]["ended"]
    table.start().write_all(["papaya", "Banana", "lagoon"])
    any_hub.wait(1)
    while table.view["cues"][0]["text"] != "Banana":
        assert "used_before" not in table.view
        table.play_stage()
    player = next(each["id"] for each in table.view["players"] if each["name"] == name)
    told = {"name": name, "at": ended, "player": player}
    assert table.view["used_before"] == {**told, "target": None}
    assert table.play_stage().view["used_before"] == {**told, "target": target}
    party(any_hub).tv.ok("remove_player", name=name)
    assert "used_before" not in table.view


@pytest.mark.parametrize("restarts", [False, True])
def test_computers_learn_from_each_act_that_has_words(hub, restarts):
    colours = boards.board("v1").cells
    with_history(hub)
    table = party(hub)
    recap = play(table, "flashback", "same_page")
    if restarts:
        hub.restart()
    table = party(hub).start()
    flashback, prompt, final = recap[0], recap[4], recap[-1]
    for round_, cue, by_computer in (
        (flashback, flashback["cues"][0]["text"], [False, True]),
        (prompt, bots.prompt_cue(prompt["topic"]["key"]), [True]),
    ):
        taught = lessons(table, cue)
        assert [lesson.by_computer for lesson in taught] == by_computer
        assert taught[-1].pawns == tuple(colours[pawn["cell"]] for pawn in round_["pawns"])
    assert lessons(table, final["cues"][0]["text"])[-1].target == colours[final["target"]]
    strike(party(hub), flashback["cues"][0]["text"])
    assert lessons(table, flashback["cues"][0]["text"]) == []
