"""The house on the screens: the lobby's honours, the cue book, and the owner's corrections."""

import pytest
from playwright.sync_api import expect

from tests.support.browser import click, press, room_of, shows, told
from tests.support.cue_book import play_game, turn_to
from tests.support.table import Table


@pytest.fixture
def table(real_hub):
    """Budi has won the house's first game, and the room is back in its lobby."""
    cues = [["mango", "ripe apricot"], ["lagoon"], ["<b>moss</b>"]]
    far_apart = ["D6", "M16", "D26"]  # so that all three stickers fit on the first page
    table = play_game(Table(real_hub, free_choice=True), cues, targets=far_apart)
    table.tv.act("to_lobby")
    table.tv.act("set_options", options={"free_choice": False})
    return table


def this_house(guests, table):
    tv = guests.tv_of(table)
    click(tv, "Menu", "This house")
    return tv


def choose(page, *names):
    """Each in the sheet that is then on top."""
    for name in names:
        click(page.get_by_role("dialog").last, name)


def book_on_phone(guests, table, chapter):
    page = guests.phone_of(table, table.phones[2]).page
    page.locator(".open-book").tap()
    turn_to(page, chapter)
    return page


def open_file(page, file):
    with page.expect_file_chooser() as chooser:
        click(page, "Open a file")
    chooser.value.set_files(file)


def test_an_empty_house_adds_nothing_to_the_lobby_until_a_game_is_won(guests, real_hub):
    table = Table(real_hub)
    tv, phone = guests.tv_of(table), guests.phone_of(table, table.phones[2]).page
    expect(tv.locator(".seats li")).to_have_count(4)
    for page in (tv, phone):
        expect(page.locator(".open-book, .crown, .wins")).to_have_count(0)
    # The crown is all that a single win needs.
    for stars in ([], ["★2"]):
        play_game(table, [["mango"]]).tv.act("to_lobby")
        for page in (tv, phone):
            expect(page.locator("li:has(.crown) .name")).to_have_text("Budi")
            expect(page.locator(".wins")).to_have_text(stars)


def test_a_phone_reads_the_book_and_back_closes_one_sheet_at_a_time(guests, table):
    phone = guests.phone_of(table, table.phones[2])
    page = phone.page
    page.locator(".open-book").tap()
    expect(page.locator(".sticker")).to_have_count(3)
    expect(page.locator(".sticker", has_text="mango")).to_have_text("mangoripe apricot")
    expect(page.locator(".sticker", has_text="<b>moss</b>")).to_be_visible()
    phone.tap("Best moments")
    expect(page.locator(".best-cues li")).to_have_count(3)
    phone.tap("Games and players")
    page.get_by_role("button", name="Budi won").tap()
    expect(page.get_by_alt_text("Budi wins! mango, ripe apricot; lagoon")).to_be_visible()
    for left in (1, 0):
        page.wait_for_function("() => history.state === 'dialog'")
        page.go_back()
        expect(page.get_by_role("dialog")).to_have_count(left)

    page.locator(".open-book").tap()
    expect(page.locator(".chapters")).to_be_visible()
    shows(page, table.start().view)
    told(page, "The game has started, so the cue book is closed.")
    expect(page.get_by_role("dialog")).to_have_count(0)


def test_a_remote_reaches_each_chapter_and_a_poster(guests, table):
    tv = guests.tv_of(table)
    tv.locator(".open-book").focus()
    press(tv, "Enter")
    expect(tv.get_by_role("button", name="Our board")).to_be_focused()
    press(tv, "ArrowRight", "Enter")
    expect(tv.locator(".best-cues li")).to_have_count(3)
    press(tv, "ArrowRight", "Enter")
    expect(tv.get_by_role("button", name="Budi won")).to_be_visible()
    press(tv, "ArrowDown", "Enter")
    expect(tv.locator(".poster")).to_be_visible()


def test_a_remote_removes_a_game_but_not_by_pressing_ok_twice(guests, table):
    tv = this_house(guests, table)
    press(tv, "ArrowDown", "ArrowDown", "ArrowLeft")
    expect(tv.get_by_role("button", name="Remove a game")).to_be_focused()
    press(tv, "Enter")
    game = tv.get_by_role("button", name="Budi won")
    expect(game).to_be_visible()
    press(tv, "ArrowDown", "ArrowDown")
    for keys in (["Enter"], ["ArrowRight", "Enter"]):
        expect(game).to_be_focused()
        assert table.tv.ok("book_games")["total"] == 1
        press(tv, "Enter")
        expect(tv.get_by_role("button", name="Cancel")).to_be_focused()
        press(tv, *keys)
        expect(tv.locator(".erasure")).to_be_hidden()
    expect(tv.get_by_text("Every game that you finish is kept here")).to_be_visible()
    press(tv, "Escape", "Escape")
    expect(tv.locator(".sheet, .open-book, .crown")).to_have_count(0)


def test_a_removed_winner_is_someone_in_the_book_that_a_phone_has_open(guests, table):
    page = book_on_phone(guests, table, "Games and players")
    expect(page.locator(".regulars li")).to_have_count(4)
    tv = this_house(guests, table)
    choose(tv, "Remove a player", "Budi", "Remove")
    expect(page.locator(".regulars li")).to_have_count(3)
    click(page, "Someone won")
    words = "Someone wins! mango, ripe apricot; Someone's colour; <b>moss</b>"
    expect(page.get_by_alt_text(words)).to_be_visible()


def test_one_cue_is_struck_from_the_board_and_the_poster(guests, table):
    page = book_on_phone(guests, table, "Our board")
    expect(page.locator(".sticker", has_text="ripe apricot")).to_be_visible()
    tv = this_house(guests, table)
    choose(tv, "Strike a cue", "Budi won", "ripe apricot", "Strike it")
    expect(tv.locator(".written-cues .entry-title")).to_have_text(
        ["mango", "lagoon", "<b>moss</b>"]
    )
    expect(page.locator(".sticker", has_text="mango")).to_have_text("mango")
    click(page, "Games and players", "Budi won")
    expect(page.get_by_alt_text("Budi wins! mango, (struck); lagoon")).to_be_visible()


def test_two_people_are_merged_under_the_second_name(guests, table):
    table.phones.pop(1).act("leave")
    table.join("Buddy")
    play_game(table, [["plum"]], winner=3).tv.act("to_lobby")
    tv = this_house(guests, table)
    choose(tv, "Merge two people", "Buddy")
    expect(tv.get_by_role("button", name="Buddy").last).to_be_disabled()
    choose(tv, "Budi", "Merge")
    expect(tv.locator(".regulars li")).to_have_count(4)
    expect(tv.locator(".regulars li").first).to_contain_text("Budi2 wins · 2 games")
    press(tv, "Escape", "Escape")
    expect(tv.get_by_role("img", name="Champion, 2 in a row")).to_be_visible()


def test_a_stopped_game_says_so_in_the_list_and_on_its_poster(guests, table):
    play_game(table, [["plum"]], stop=True).tv.act("to_lobby")
    page = book_on_phone(guests, table, "Games and players")
    expect(page.locator(".past-games .entry-title")).to_have_text(["Stopped early", "Budi won"])
    click(page, "Stopped early")
    expect(page.get_by_alt_text("The game was stopped. plum")).to_be_visible()


def test_a_champion_whom_the_filter_hides_is_someone(guests, real_hub):
    table = Table(real_hub, 2, family_filter=False)
    rude = table.join("Shithead")
    play_game(table, [["mango"]], winner=2).tv.act("to_lobby")
    rude.act("leave")
    tv = guests.tv_of(table)
    expect(tv.locator(".unusual")).to_contain_text("Shithead")
    table.tv.act("set_options", options={"family_filter": True})
    expect(tv.locator(".unusual")).to_contain_text("Someone")


def test_mind_readers_are_left_out_until_a_pair_has_ten_guesses(guests, real_hub):
    table = Table(real_hub, 3)
    for _ in range(4):
        play_game(table, [["mango", "ripe apricot"]]).tv.act("to_lobby")
    page = book_on_phone(guests, table, "Best moments")
    expect(page.locator(".best-cues li")).to_have_count(3)
    expect(page.locator(".part h3")).to_have_text(["Best cues", "Wildest misses"])
    play_game(table, [["mango", "ripe apricot"]]).tv.act("to_lobby")
    click(page, "Cue book", "Best moments")
    expect(page.locator(".readers li").first).to_contain_text("Budi reads Sari")


def test_a_forgotten_house_comes_back_from_its_file_and_from_no_other(guests, table, tmp_path):
    tv = this_house(guests, table)
    with tv.expect_download() as download:
        click(tv, "Save to a file")
    saved, cut, wrong = (tmp_path / name for name in ("house.json", "cut.json", "list.txt"))
    download.value.save_as(saved)
    cut.write_bytes(saved.read_bytes()[:-40])
    wrong.write_text("eggs, milk")
    click(tv, "Forget everything")
    tv.locator(".erase").click()
    expect(tv.get_by_role("button", name="Save to a file")).to_be_disabled()
    for file, report in (
        (wrong, "That is not a house saved by HueCue."),
        (cut, "That file is damaged."),
        (saved, "One game was added."),
        (saved, "That file has no games that are new"),
    ):
        open_file(tv, file)
        expect(tv.locator(".report")).to_contain_text(report)
    press(tv, "Escape")
    expect(tv.locator("li:has(.crown)")).to_contain_text("Budi")


def test_the_laptop_stays_in_the_house_that_it_switched_to(guests):
    tv = guests.tv(on_laptop=True)
    first = room_of(tv)
    click(tv, "Menu", "This house")
    tv.get_by_label("House's name").fill("Office")
    press(tv, "Enter")
    expect(tv.get_by_text("You are now in “Office”.")).to_be_visible()
    press(tv, "Escape")
    click(tv, "Menu", "New room", "New room")
    expect(tv.locator(".invite .code")).not_to_have_text(first)
    expect(tv.locator(".unusual")).to_contain_text("House: Office")


def test_a_page_that_is_held_up_says_so_and_comes_with_the_wifi(guests, table, wifi):
    guests.url = guests.url.replace(str(guests.hub.port), str(wifi.port))
    phone = guests.phone_of(table, table.phones[2])
    phone.page.locator(".open-book").tap()
    expect(phone.page.locator(".sticker")).to_have_count(3)
    wifi.drop()
    phone.tap("Best moments")
    expect(phone.page.locator(".excuse")).to_have_text(["Fetching the page…"] * 2)
    wifi.restore()
    phone.page.evaluate("dispatchEvent(new Event('online'))")
    expect(phone.page.locator(".best-cues li")).to_have_count(3)
    expect(phone.page.locator(".excuse")).to_have_count(0)
