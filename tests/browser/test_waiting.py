"""What a phone does for a guest whose move it is not: locking a cell, pointing, and watching."""

from playwright.sync_api import expect

from tests.support.browser import shows
from tests.support.process import until
from tests.support.table import Table

COUNT_BUZZES = """window.buzzes = 0;
navigator.vibrate = () => buzzes++;"""


def cells(table):
    return {pawn["player"]: pawn["cell"] for pawn in table.view["pawns"]}


def test_a_cell_is_locked_moved_and_unlocked_and_its_pawn_drops_with_no_alert(guests, table):
    chloe = table.phones[2]
    phone = guests.phone_of(table, chloe, script=COUNT_BUZZES)
    phone.touch("C3")
    phone.tap("Lock it")
    expect(phone.prompt).to_have_text("C3 is locked. Your pawn drops on your turn.")
    phone.tap("Unlock")
    expect(phone.page.locator("[data-locked]")).to_have_count(0)
    phone.touch("C4")
    phone.tap("Lock it")
    expect(phone.button("Unlock")).to_be_visible()
    phone.touch("C5")
    phone.tap("Lock this one")
    expect(phone.page.locator(".overview [data-locked=C5]")).to_be_visible()
    table.mover.act("guess", cell="A1")
    assert cells(table) == {"p2": "A1", "p3": "C5"}
    expect(phone.prompt).to_have_text("Dewi is guessing.")
    assert phone.page.evaluate("buzzes") == 0


def test_a_guesser_is_told_who_took_their_locked_cell(guests, table):
    phone = guests.phone_of(table, table.phones[3], script=COUNT_BUZZES)
    phone.touch("C3")
    phone.tap("Lock it")
    expect(phone.button("Unlock")).to_be_visible()
    table.mover.act("guess", cell="C3")
    expect(phone.prompt).to_have_text("Budi took C3. Lock another cell.")
    table.move()
    phone.page.wait_for_function("() => buzzes === 1")
    phone.page.reload()
    expect(phone.prompt).to_have_text("Your turn! Budi took C3, so choose another.")


def test_a_shared_phone_locks_for_either_seat_and_shows_neither_cell(guests, table):
    chloe, dewi = table.phones[2:]
    phone = guests.phone_of(table, chloe, shared_with=[dewi])
    for name, cell, names in (("Dewi", "C3", "Dewi"), ("Chloe", "N20", "Chloe and Dewi")):
        phone.touch(cell)
        phone.tap("Lock it")
        phone.tap(name)
        expect(phone.prompt).to_have_text(f"Locked and ready: {names}.")
        expect(phone.page.locator("[data-locked], .slide[data-placed], .chosen b")).to_have_count(0)
    table.mover.act("guess", cell="C3")
    assert cells(table) == {"p2": "C3", "p3": "N20"}
    phone.tap("I am Dewi")
    expect(phone.prompt).to_contain_text("Budi took C3")


def test_a_shared_phones_question_goes_if_its_cell_is_taken_and_unlocks_nothing(guests, real_hub):
    table = Table(real_hub, 6).start().play_to("guess1")
    eko, farah = table.phones[4:]
    eko.act("lock", cell="H8")
    phone = guests.phone_of(table, eko, shared_with=[farah])
    phone.touch("C3")
    phone.tap("Lock it")
    expect(phone.button("Farah")).to_be_visible()
    table.mover.act("guess", cell="C3")
    expect(phone.button("Unlock")).to_be_visible()
    expect(phone.page.get_by_role("dialog")).to_have_count(0)
    phone.tap("Unlock")
    phone.tap("Eko")
    until(lambda: eko.you.get("locked") is None)


def test_a_watcher_and_a_player_who_share_a_phone_each_choose_their_own_cell(guests, real_hub):
    table = Table(real_hub, 11).start().play_to("guess1")
    farah, kim = table.phones[5], table.phones[10]
    phone = guests.phone_of(table, kim, shared_with=[farah])
    expect(phone.prompt).to_have_text("Budi is guessing. Kim is watching, and can guess along.")
    expect(phone.button("I object!")).to_be_visible()
    for name, cell in (("Farah", "D4"), ("Kim", "N20")):
        phone.touch(cell)
        phone.tap("Lock it")
        phone.tap(name)
    expect(phone.prompt).to_have_text("Locked and ready: Kim and Farah.")
    assert (farah.you.get("locked"), kim.you["hidden_guess"]) == ("D4", "N20")


def test_only_a_cell_that_was_touched_for_this_cue_counts_when_time_is_up(guests, real_hub):
    table = Table(real_hub, mode="crowd").start().play_to("cue1")
    early, again = (guests.phone_of(table, seat) for seat in table.phones[1:3])
    for phone in (early, again):
        phone.touch("C3")
    table.move()

    for phone in (early, again):
        shows(phone.page, table.view)
    again.touch("C3")
    again.page.evaluate("new Promise((done) => setTimeout(done, 200))")  # aims are throttled
    table.tv.act("skip_turn")
    assert cells(table) == {"p3": "C3"}


def test_a_guest_with_no_seat_is_told_so_and_has_a_board_only_to_play_along(guests, real_hub):
    table = Table(real_hub, 11).start()
    phone = guests.phone_of(table, table.phones[10])
    expect(phone.prompt).to_have_text("You're watching. Sari is choosing a colour.")
    table.play_to("guess1")
    expect(phone.prompt).to_contain_text("You're watching. Guess along")
    phone.touch("C3")
    phone.tap("Place pawn")
    expect(phone.prompt).to_contain_text("guessed C3")
    table.play_to("reveal").tv.act("set_options", options={"audience": False})
    table.move()
    table.play_to("guess1")
    expect(phone.prompt).to_have_text("You're watching. Chloe is guessing.")
    expect(phone.page.locator(".board")).to_have_count(0)


def test_one_person_with_computers_is_offered_nothing_that_needs_company(guests, real_hub):
    table = Table(real_hub, 1, mode="together")
    table.tv.act("add_bot")
    table.start().play_to("cue1")
    phone = guests.phone_of(table, table.phones[0])
    expect(phone.page.locator(".cue-form")).to_be_visible()
    expect(phone.button("I said it")).to_be_hidden()
    phone.cue("banana")
    expect(phone.page.locator(".cues")).to_contain_text("banana")
    expect(phone.page.locator(".reactions")).to_be_hidden()
    table.tv.act("pass_giver")
    until(lambda: real_hub.skip(2) or table.view["phase"] == "guess1")
    expect(phone.button("Place pawn")).to_be_visible()
    expect(phone.button("I object!")).to_be_hidden()
    table.join("Budi")
    expect(phone.button("I object!")).to_be_visible()
