"""A guest who cannot read: the phone speaks, keeps its secrets, and takes a guess in two taps."""

import pytest
from playwright.sync_api import expect

from tests.support.browser import middle_of, shows, skip_ending, skip_reveal, skip_time, stop_clock
from tests.support.listener import COLOUR_OR_CELL, VOICE, Listener
from tests.support.process import until
from tests.support.table import WORDS, Table

EMOJIS = {
    "🥕": "carrot",
    "🐸": "frog",
    "🐷": "pig",
    "🍓": "strawberry",
    "🐬": "dolphin",
    "🐻": "bear",
    "🐘": "elephant",
    "🥦": "broccoli",
}
RED, YELLOW, PURPLE = 0, 2, 6


def is_read_to(table, screen):
    return any(p.get("read_to_me") for p in table.view["players"] if p["id"] == screen.id)


def give_cue(child, table, emoji, name):
    """Neither the colour nor a cue that the others do not have yet may be heard meanwhile."""
    child.forget()
    if "pick" in child.screen.view["actions"]:
        child.pick()
    child.tap("speaker")
    child.hears("smiling face")
    assert not COLOUR_OR_CELL.search(" ".join(child.lines()))
    child.cue(emoji)
    until(lambda: "cue" not in child.screen.view["actions"])
    if table.view["teams"] or child.screen.you.get("cue"):
        expect(child.page.locator(".cues .for-ear")).to_be_visible()
        assert name not in " ".join(child.lines())


def move_another(table, child):
    view = table.view
    other = next(phone for phone in table.guessers if phone is not child.screen)
    actions = other.view["actions"]
    if "pick" in actions:
        other.act("pick", cell=other.you["card"][0])
    elif "cue" in actions:
        other.act("cue", text=WORDS[(view["step"] + table.phones.index(other)) % 6], confirmed=True)
    else:
        cells = (f"P{column}" for column in range(1, 31))
        other.act("guess", cell=next(c for c in cells if c not in other.you["blocked"]))


def play(child, table):
    """Plays to the end, and returns the kinds of move that the child made."""
    moves, emojis = set(), iter(EMOJIS.items())
    while (view := table.view)["phase"] != "over":
        shows(child.page, view)
        if view["act"] and view["act"]["title_at"] and view["now"] < view["act"]["opens_at"]:
            skip_time(child.page, view["act"]["opens_at"] - view["now"])
        actions = child.screen.view["actions"]
        if view["phase"] == "reveal":
            child.forget()
            skip_reveal(child.page)
            child.tap("speaker")
            gained = next(p["gained"] for p in view["players"] if p["id"] == child.screen.id)
            child.hears(f"{gained or 0} point")
            if view["act"]:
                table.tv.act("next")
            else:
                child.hears("The colour was")
                child.tap("arrow")
                moves.add("next")
        elif view["act"] and view["act"]["stage"] in ("ready", "look"):
            child.forget()
            child.tap("speaker")
            assert not COLOUR_OR_CELL.search(" ".join(child.lines()))
            table.tv.act("skip_turn")
        elif child.screen.id not in view["waiting"]:
            move_another(table, child)
            continue
        elif "guess" in actions:
            known = child.screen.you.get("team") or view
            if known["cues"] and view["teams"]:
                assert known["cues"][-1]["text"] not in " ".join(child.lines(soft=False))
            elif known["cues"]:
                child.hears(f"cue is: {known['cues'][-1]['text']}")
            cell = child.choose(view["step"] % 12)
            assert not set(child.offered()) & set(child.screen.you["blocked"])
            child.tap("tick")
            until(lambda cell=cell: cell in str(child.screen.view))
            moves.add("guess")
        else:
            give_cue(child, table, *next(emojis))
            moves.add("cue")
        until(lambda view=view: table.view["version"] > view["version"])
    return moves


@pytest.mark.long
@pytest.mark.parametrize("mode", ["classic", "together", "crowd", "teams", "party"])
def test_a_child_plays_a_whole_game_by_ear_and_by_the_pictures(guests, real_hub, mode):
    with real_hub.clock_stopped():
        if mode == "party":
            real_hub.acts("by_eye", "theme")
        table = Table(real_hub, 3 if mode in ("classic", "party") else 4, mode=mode)
        child = Listener(guests, table, table.phones[0])
        child.hears("I will read to you")
        moves = play(child, table.start())
    assert moves >= {"cue", "guess"}
    child.forget()
    skip_ending(child.page)
    child.hears("point")


def test_the_switch_tells_the_hub_and_is_remembered_for_that_name(guests, real_hub):
    table = Table(real_hub, 2)
    phone = guests.phone(table.room, "Mia", script=VOICE)
    expect(phone.page.locator(".picture")).to_have_count(0)
    assert phone.page.evaluate("spoken") == []
    phone.page.get_by_role("switch", name="Read to me").tap()
    until(lambda: table.view["players"][2].get("read_to_me"))
    phone.page.wait_for_function("() => spoken.some(({ text }) => text.includes('read to you'))")

    later = Table(real_hub, 0)
    phone.page.goto(f"{guests.url}/j/{later.room}")
    phone.type_name("Mia")
    until(lambda: later.view["players"] and later.view["players"][0].get("read_to_me"))
    phone.menu()
    phone.page.get_by_role("dialog").get_by_role("switch", name="Read to me").tap()
    until(lambda: not later.view["players"][0].get("read_to_me"))
    phone.page.reload()
    expect(phone.page.get_by_role("switch", name="Read to me")).not_to_be_checked()


def test_a_turn_is_read_with_its_cue_and_then_each_colour_that_is_touched(guests, real_hub):
    table = Table(real_hub).start().play_to("cue1")
    child = Listener(guests, table, table.phones[2])
    table.giver.act("cue", text="cherry")
    child.hears("The cue is: cherry.")
    taken = child.choose(RED)
    child.forget()
    table.mover.act("guess", cell=taken)
    child.hears("and then the tick")
    turn = ["Your turn! Tap the colour that fits.", "The cue is: cherry."]
    assert child.lines()[:2] == turn
    assert len(child.offered()) == 11
    assert taken not in child.offered()
    expect(child.phone.button("Place pawn")).to_be_disabled()

    child.forget()
    child.phone.prompt.tap()
    assert child.lines()[:2] == turn
    child.tap("back")
    child.forget()
    child.choose(YELLOW)
    assert child.lines(soft=False)[0] == "yellow"
    child.tap("board")
    child.phone.touch("P1")
    assert not child.hears("very dark")["soft"]
    child.tap("tick")
    until(lambda: table.view["pawns"][-1]["cell"] == "P1")


def test_a_cue_is_read_with_its_meaning_in_the_phones_language(guests, real_hub):
    table = Table(real_hub).start().play_to("cue1")
    child = Listener(guests, table, table.phones[1], stored={"preferences": {"language": "es"}})
    until(lambda: child.screen.you["language"] == "es")
    table.giver.act("cue", text="carrot")
    line = child.hears("La pista es")
    assert (line["text"], line["lang"]) == ("La pista es: carrot. Significa: zanahoria.", "es")


def test_a_givers_colour_is_only_whispered_and_a_refusal_does_not_quote_it(guests, real_hub):
    table = Table(real_hub).start().play_to("cue1")
    child = Listener(guests, table, table.giver)
    with child.phone.holding():
        pass
    child.cue("purple")
    child.hears("A cue cannot say a colour")
    assert not COLOUR_OR_CELL.search(" ".join(child.lines()))
    child.forget()
    child.tap("ear")
    assert COLOUR_OR_CELL.search(child.lines(soft=True)[0])
    assert child.lines(soft=False) == []
    child.tap("bubble")
    until(lambda: table.view["cues"] == [{"text": None}])


def test_a_cue_that_the_host_has_not_approved_is_never_read(guests, real_hub):
    table = Table(real_hub, presenter=True)
    table.pair_remote()
    table.approve_all().start().play_to("cue1")
    child = Listener(guests, table, table.giver)
    child.cue("lagoon")
    child.hears("Your cue is with the host.")
    ids = [proposal["id"] for proposal in table.proposals]
    table.remote.act("answer_proposal", proposals=ids, approve=False)
    child.hears("The host would like another cue.")
    child.tap("speaker")
    assert "lagoon" not in " ".join(child.lines())


def test_a_cue_that_is_struck_is_cut_off(guests, real_hub):
    table = Table(real_hub).start().play_to("cue1")
    child = Listener(guests, table, table.phones[3])
    table.giver.act("cue", text="lagoon")
    child.hears("lagoon")
    child.page.evaluate("window.stuck = true")
    child.tap("speaker")  # the prompt is being read, and the cue waits behind it
    child.forget()
    table.tv.act("strike", text="lagoon")
    expect(child.page.locator(".struck")).to_be_visible()
    child.page.evaluate("window.stuck = false")
    skip_time(child.page, 20_000)
    child.hears("struck")
    assert "lagoon" not in " ".join(child.lines())


def test_a_teams_cue_is_whispered_when_asked_for_and_a_child_can_point(guests, real_hub):
    with real_hub.clock_stopped():
        table = Table(real_hub, 6, mode="teams").start()
        team = table.team(0)
        giver, placer = table.phone(team["giver"]), table.phone(team["placer"])
        mate = next(table.phone(p) for p in team["players"] if p not in (giver.id, placer.id))
        child = Listener(guests, table, mate)
        giver.act("cue", text="lagoon")
        child.hears("Tap the ear")
        child.tap("speaker")
        assert "lagoon" not in " ".join(child.lines())
        child.tap("ear")
        assert child.hears("lagoon")["soft"]
        cell = child.choose(PURPLE)
        until(lambda: placer.aims and placer.aims[-1]["cell"] == cell)
        assert not COLOUR_OR_CELL.search(" ".join(child.lines(soft=False)))
        placer.ok("aim", cell=cell)
        expect(child.page.locator("li:has([aria-pressed=true]) .pawn-icon")).to_be_visible()


def test_two_taps_lock_a_cell_and_guess_from_the_audience(guests, real_hub):
    table = Table(real_hub, audience=True).start().play_to("guess1")
    child = Listener(guests, table, table.phones[3])
    cell = child.choose(PURPLE)
    child.phone.tap("Lock it")
    until(lambda: child.screen.you.get("locked") == cell)
    child.hears("Your colour is locked.")

    watcher = Listener(guests, table, table.join("Kim", only_watch=True))
    guessed = watcher.choose(RED)
    watcher.tap("tick")
    until(lambda: watcher.screen.you["hidden_guess"] == guessed)
    watcher.hears("Your guess is in.")
    assert not COLOUR_OR_CELL.search(" ".join(child.lines(soft=False) + watcher.lines(soft=False)))


def test_a_shared_phone_reads_only_to_the_guest_who_asked(guests, table):
    budi, chloe = table.phones[1:3]
    child = Listener(guests, table, chloe, shared_with=[budi])
    child.hears("Pass the phone to Budi.")
    child.phone.tap("I am Budi")
    expect(child.page.locator(".picture")).to_have_count(0)
    child.forget()
    child.phone.touch("H12")
    assert child.lines() == []
    child.phone.tap("Place pawn")
    child.hears("Pass the phone to Chloe.")
    child.tap("tick")
    expect(child.page.locator(".families button")).to_have_count(12)
    child.phone.menu()
    switches = child.page.get_by_role("dialog")
    expect(switches.get_by_role("switch", name="Read to Chloe")).to_be_checked()
    expect(switches.get_by_role("switch", name="Read to Budi")).not_to_be_checked()
    assert not is_read_to(table, budi)


def test_a_double_tap_on_a_family_does_not_choose_the_shade_that_takes_its_place(guests, table):
    child = Listener(guests, table, table.mover, guarded=True)
    tile = child.page.locator(".families button").nth(PURPLE)
    typical, place = tile.get_attribute("data-shade"), middle_of(tile)
    expect(child.page.locator("[data-fresh]")).to_have_count(0)
    stop_clock(child.page)
    for _ in range(2):
        child.page.touchscreen.tap(**place)
    chosen = child.page.locator(".shades [aria-pressed=true]")
    expect(chosen).to_have_attribute("data-shade", typical)


def test_the_phones_own_announcer_keeps_quiet_while_it_reads(guests, real_hub):
    table = Table(real_hub, no_tv=True).start().play_to("cue1")
    child = Listener(guests, table, table.phones[1], stored={"preferences": {"voice": True}})
    child.hears("Sari is thinking")
    child.page.evaluate("window.stuck = true")
    child.forget()
    table.giver.act("cue", text="lagoon")
    child.hears("Your turn! Tap")
    expect(child.page.locator(".caption")).to_contain_text("lagoon")
    assert child.lines()[-1] == "Your turn! Tap the colour that fits."
