"""The menus show few controls, and warn before they cost anybody a round."""

from playwright.sync_api import expect

from tests.support.browser import click, menu
from tests.support.process import until
from tests.support.table import Table


def controls(page):
    return page.locator(".sheet-body").locator("button, input, a")


def test_in_play_a_menu_shows_five_controls_and_folds_the_rest_away(guests, table):
    table.move()
    tv = guests.tv_of(table, on_laptop=True)
    captain, guest = (guests.phone_of(table, screen).page for screen in table.phones[:2])
    for page in (tv, captain, guest):
        click(page, "Menu")
    for page in (tv, captain):
        front = ["Pause", "Skip Chloe", "Players", "Sound", "End the game", "More"]
        expect(controls(page)).to_have_text(front)
    expect(controls(guest)).to_have_count(5)

    click(tv, "Players", "More for Sari", "Remove")
    expect(tv.locator("button.sure")).to_contain_text("This round ends unscored.")
    click(captain, "More", "Take back Budi's pawn")
    until(lambda: not table.view["pawns"])


def test_a_pair_of_options_is_one_control_also_when_both_are_on(guests, real_hub):
    table = Table(real_hub, gentle=True, strict=True, far_away=True, no_tv=True)
    tv = guests.tv_of(table)
    menu(tv, "Settings")
    chosen = tv.get_by_role("group", name="Difficulty").get_by_role("button", pressed=True)
    expect(chosen).to_have_text(["Gentle", "Strict"])
    click(tv, "Strict")
    expect(chosen).to_have_text(["Strict"])

    click(tv, "The room")
    switch = tv.get_by_role("switch", name="Show it all on phones")
    switch.click()
    expect(switch).not_to_be_checked()
    real_hub.catch_up()
    options = table.view["options"]
    assert [way for way in ("gentle", "strict", "far_away", "no_tv") if options[way]] == ["strict"]


def test_choosing_a_language_leaves_the_settings_where_they_were(guests, real_hub):
    tv = guests.tv_of(Table(real_hub))
    menu(tv, "Settings", "The room", "Español")
    expect(tv.locator("html")).to_have_attribute("lang", "es")
    expect(tv.get_by_role("button", name="Español", pressed=True)).to_be_focused()


def test_a_lobby_of_five_suggests_party_which_plays_to_the_clock_and_asks_nothing_more(
    guests, real_hub
):
    table = Table(real_hub, 5)
    tv, captain = (
        guests.tv_of(table, stored={"taught": False}),
        guests.phone_of(table, table.phones[0]),
    )
    expect(tv.locator(".time-we-have")).to_have_count(0)
    click(tv, "Party Suits you")
    captain.tap("We have 20 minutes")
    for page in (tv, captain.page):
        expect(page.locator(".facts")).to_contain_text("3–10 players · 20 min")
    captain.tap("Start the game")
    expect(tv.locator(".written, .title-card").first).to_be_visible()
    expect(tv.locator(".how-to")).to_have_count(0)

    menu(tv, "Skip the rest")
    expect(tv.locator("button.sure")).to_contain_text("Whoever is still writing gets no round.")
    click(tv, "Settings")
    expect(tv.get_by_role("switch")).to_contain_text(["Free choice", "Audience"])
    expect(tv.locator(".settings legend")).to_contain_text(["minutes", "Difficulty"])
    expect(tv.locator(".settings > :is(.toggle, .choice)")).to_have_count(4)


def test_two_people_can_play_party_with_a_computer(guests, real_hub):
    table = Table(real_hub, 2, mode="party")
    guests.phone_of(table, table.phones[0]).tap("Play with a computer")
    until(lambda: table.view["round_kind"] == "quickfire")
