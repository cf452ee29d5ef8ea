"""The phone's part in the show: characters, reactions, results, hearts and the ending."""

from playwright.sync_api import expect

from tests.support.browser import shows, skip_reveal, skip_time, stop_clock, until_shown
from tests.support.process import until
from tests.support.table import Table


def test_a_guest_chooses_a_free_body_and_any_face(guests, real_hub):
    table = Table(real_hub, 3)
    phone = guests.phone_of(table, table.phones[1])
    phone.tap("Change your character")
    expect(phone.button("Ball, taken by Sari")).to_be_disabled()
    phone.tap("Ghost")
    phone.tap("A wink")
    budi = until(lambda: [p for p in table.view["players"] if (p["pawn"], p["face"]) == (8, 4)])
    assert [player["name"] for player in budi] == ["Budi"]
    table.start()
    expect(phone.page.get_by_role("dialog")).to_contain_text("between games")


def test_the_tv_is_told_that_the_giver_is_typing(guests, real_hub):
    table = Table(real_hub).start().play_to("cue1")
    guests.phone_of(table, table.giver).page.get_by_label("Your cue").fill("ba")
    assert until(lambda: table.tv.events["typing"]) == [{"player": "p1"}]


def test_reactions_reach_the_tv_at_a_bounded_rate_until_they_are_turned_off(guests, table):
    phone = guests.phone_of(table, table.phones[3])
    stop_clock(phone.page)
    phone.tap("Throw a laugh")
    expect(phone.page.locator(".thrown")).to_be_attached()
    phone.tap("Throw a laugh")
    skip_time(phone.page, 600)
    phone.tap("Throw a gasp")
    thrown = table.tv.events["reaction"]
    until(lambda: len(thrown) > 1)
    assert [reaction["kind"] for reaction in thrown] == ["laugh", "wow"]
    board = phone.page.locator(".magnifier").bounding_box()
    table.tv.act("set_options", options={"reactions": False})
    expect(phone.page.locator(".reactions")).to_be_hidden()
    assert phone.page.locator(".magnifier").bounding_box() == board


def test_the_colour_and_the_result_never_come_before_the_tv_has_them(guests, table):
    tv, page = guests.tv_of(table), guests.phone_of(table, table.mover).page
    table.mover.act("guess", cell=table.giver.you["target"])
    table.play_to("cue2")
    for screen in (tv, page):
        stop_clock(screen)
    table.giver.act("skip_cue")
    for screen in (tv, page):
        shows(screen, table.view)
    while not page.locator(".result").count():
        assert not page.locator(".washed").count() or tv.locator(".answer[data-swatch]").count()
        assert "+3" not in page.locator("body").inner_text()
        for screen in (tv, page):
            skip_time(screen, 500)
    assert tv.locator("[data-player=p2] .score").inner_text() == "3"
    expect(page.locator(".result")).to_contain_text("Bullseye!+31st, with 3")

    table.tv.act("end")
    shows(page, table.view)
    for beat in ("Here come the awards", "And the winner is"):
        said = until_shown(page, f".prompt :text('{beat}')").locator("main").inner_text()
        assert not any(secret in said for secret in ("1st", "win!", "wins", "3 points"))
    expect(until_shown(page, ".standings").locator(".plaque")).to_contain_text("1st of 4")


def test_a_cue_said_aloud_is_typed_in_during_the_reveal_and_gets_a_heart(guests, table):
    table.play_to("cue2").giver.act("skip_cue")
    giver, fan = (guests.phone_of(table, screen) for screen in table.phones[:2])
    skip_reveal(giver.page)
    giver.tap("Type it in")
    giver.cue("blue")
    expect(giver.page.locator(".problem")).to_contain_text("common colour name")
    giver.cue("ocean")
    expect(fan.page.locator(".cues")).to_contain_text("ocean")
    expect(giver.button("Type it in")).to_be_hidden()

    table.tv.act("skip_show")
    heart = fan.button("Good cue, Sari")
    heart.tap()
    expect(giver.page.locator(".result")).to_contain_text("1 heart for the cue")
    fan.page.reload()
    expect(heart).to_have_attribute("aria-pressed", "true")
    heart.tap()
    expect(giver.page.locator(".result")).not_to_contain_text("heart")


def test_in_a_crowd_a_lined_up_cell_counts_although_the_phone_has_reconnected(
    guests_of, wifi, real_hub
):
    table = Table(real_hub, mode="crowd").start().play_to("guess1")
    phone = guests_of(wifi).phone_of(table, table.phones[1], new=True)
    wifi.drop()
    phone.touch("C3")
    sent = []
    phone.page.on("websocket", lambda socket: socket.on("framesent", sent.append))
    wifi.restore()
    phone.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    # Playwright reports frames only during a call, so each try makes one.
    until(lambda: phone.page.title() and any('"aim"' in frame for frame in sent))
    expect(phone.page.get_by_role("timer")).to_be_visible()
    table.tv.act("skip_turn")
    assert [(pawn["player"], pawn["cell"]) for pawn in table.view["pawns"]] == [("p2", "C3")]


def test_a_guest_who_watched_is_offered_a_seat_in_the_rematch_and_may_refuse(guests, real_hub):
    table = Table(real_hub, 11).start()
    table.tv.act("end")
    phone = guests.phone_of(table, table.phones[10])
    offer = phone.page.locator(".next-seat")
    expect(offer).to_contain_text("A seat is yours in the rematch.")
    phone.tap("Sit this game out")
    expect(offer).to_contain_text("You'll watch the rematch.")
    until(lambda: "p11" not in table.view["next_seats"])


def test_the_ending_says_why_a_seat_is_lost_and_the_poster_outlasts_the_rematch(guests, real_hub):
    table = Table(real_hub, 12, mode="crowd").start().play_to("reveal")
    table.tv.act("end")
    table.tv.act("skip_show")
    table.tv.act("set_options", options={"mode": "together"})
    benched = [each for each in table.phones if each.id not in table.view["next_seats"]]
    phone = guests.phone_of(table, benched[-1])
    expect(phone.page.locator(".next-seat")).to_contain_text("Together has only 10 seats")
    expect(phone.page.locator(".next-game")).to_contain_text("Next game: Together")
    expect(phone.page.locator(".standings .number")).to_have_text(["1", *["2"] * 5])

    table.tv.act("rematch")
    shows(phone.page, table.view)
    phone.page.reload()
    phone.menu("Save the last game's poster")
    expect(phone.page.get_by_role("link", name="Save the poster")).to_be_visible()
    expect(phone.page.get_by_text("A new game has started")).to_have_count(0)
