"""A screen says only what is so."""

from playwright.sync_api import expect

from tests.support.browser import shows, skip_reveal, stop_clock, told, viewport
from tests.support.table import Table


def test_a_latecomer_is_the_next_giver_at_the_end_of_a_lap(guests, real_hub):
    table = Table(real_hub, 3).start()
    for _ in range(2):
        table.finish_round()
    table.join("Kim")
    expect(guests.tv_of(table).locator(".next")).to_have_text("Next giver: Kim")


def test_in_the_last_round_a_latecomer_is_promised_the_next_game(guests, real_hub):
    table = Table(real_hub, 3, turns=1).start()
    for _ in range(2):
        table.finish_round()
    expect(guests.phone(table.room, "Kim").prompt).to_contain_text("until the next game")
    expect(guests.tv_of(table).locator(".notes")).to_have_text("Joining next game: Kim")


def test_a_game_ended_before_any_reveal_has_no_winner(guests, table):
    table.tv.act("end")
    for page in (guests.tv_of(table), guests.phone_of(table, table.phones[0]).page):
        expect(page.get_by_text("nobody wins")).to_be_visible()
        expect(page.locator(".podium .step, .standings, .confetti")).to_have_count(0)


def test_the_audience_sees_its_pawn_and_points_but_the_tally_waits_for_the_answer(guests, real_hub):
    table = Table(real_hub, 3, audience=True)
    fan = table.join("Fan", only_watch=True)
    tv, phone = guests.tv_of(table), guests.phone_of(table, fan)
    target = table.start().play_to("guess1").giver.you["target"]
    fan.act("audience_guess", cell=target)
    stop_clock(tv)
    table.play_to("reveal")
    shows(tv, table.view)
    assert "Fan 3" not in tv.locator("main").inner_text()
    skip_reveal(tv, phone.page)
    expect(tv.locator(".audience")).to_have_text("Audience: Fan 3")
    expect(phone.page.locator(".earnings")).to_contain_text(f"{target} +3")
    phone.tap("Board")
    expect(phone.page.locator(f".magnifier [data-pawn={target}]")).to_be_visible()
    expect(phone.page.locator(".magnifier [data-points='3']")).to_have_count(1)


def test_an_audience_guest_can_take_a_free_seat(guests, real_hub):
    table = Table(real_hub, 3, audience=True)
    phone = guests.phone_of(table, table.join("Fan", only_watch=True))
    tv = guests.tv_of(table.start())
    phone.tap("Take a free seat")
    expect(tv.locator(".notes")).to_have_text("Joining next round: Fan")


def test_how_to_play_follows_the_ways_that_are_on(guests, real_hub):
    table = Table(real_hub, gentle=True, all_at_once=True, free_choice=True, turns=3)
    phone, tv = guests.phone_of(table, table.phones[1]), guests.tv_of(table)
    phone.tap("How to play")
    rules = phone.page.get_by_role("dialog").inner_text()
    assert all(so in rules for so in ("any colour", "up to 3 words", "at once", "3 times"))
    assert not any(untrue in rules for untrue in ("four colours", "one word", "In turn", "twice"))
    assert "3 on the colour, 2 right next to it and 1 in the ring around that" in rules
    assert "1 for each pawn in the 3×3 frame" in rules
    tv.get_by_role("button", name="How to play").click()
    expect(tv.locator(".how-to")).to_contain_text("any colour")


def test_take_back_is_offered_only_with_a_pawn_down_and_says_when_a_cue_goes_too(guests, table):
    captain = guests.phone_of(table, table.phones[0])
    captain.menu()
    take_back = captain.page.get_by_role("button", name="Take back")
    expect(captain.button("Pause")).to_be_visible()
    expect(take_back).to_have_count(0)
    table.move()
    expect(take_back).to_have_text("Take back Budi's pawn")
    table.play_to("guess2")
    expect(take_back).to_have_text("Take back Dewi's pawn")
    take_back.tap()
    expect(take_back).to_contain_text("The second cue goes too.")


def test_leave_says_what_is_lost(guests, table):
    phone = guests.phone_of(table, table.phones[1])
    stop_clock(phone.page)
    phone.menu("Leave the game")
    expect(phone.page.locator("button.sure")).to_contain_text("its place in the scores")
    table.tv.act("pass_giver")
    expect(phone.page.locator("button.sure")).to_contain_text("This round ends unscored")


def test_phones_follow_the_rooms_language_once_it_is_set_unless_their_owner_chose(guests, real_hub):
    table = Table(real_hub)
    captain, chooser = (guests.phone_of(table, screen) for screen in table.phones[:2])
    visitor = guests.phone_of(table, table.phones[2], locale="id-ID")
    expect(visitor.prompt).to_have_text("Menunggu Sari memulai.")
    chooser.menu("English", "Close")
    captain.tap("Settings")
    captain.tap("Bahasa Indonesia")
    expect(captain.prompt).to_contain_text("Kamu kaptennya")
    told(captain.page, "kini berbahasa Indonesia")
    expect(chooser.prompt).to_have_text("Waiting for Sari to start.")
    captain.tap("English")
    expect(visitor.prompt).to_have_text("Waiting for Sari to start.")


def test_far_away_phones_show_what_the_tv_does_without_scrolling(guests, real_hub):
    table = Table(real_hub, 6, far_away=True).start()
    giver, guesser = (guests.phone_of(table, screen).page for screen in table.phones[:2])
    table.join("Kim")
    for page in (giver, guesser):
        stop_clock(page)
    for phase in ("pick", "cue1", "guess1"):
        table.play_to(phase)
        for page in (giver, guesser):
            shows(page, table.view)
            expect(page.locator(".far-away .score")).to_have_count(6)
            expect(page.locator(".far-away")).to_be_in_viewport(ratio=1)
            expect(page.locator(".far-away")).to_contain_text("Next giver: Budi")
            expect(page.locator(".far-away")).to_contain_text("Joining next round: Kim")
        expect(guesser.locator(".magnifier")).to_be_in_viewport(ratio=1)
    expect(giver.locator(".far-away")).to_contain_text("Next: Chloe")
    for size in ((320, 500), (568, 300)):
        guesser.set_viewport_size(viewport(size))
        expect(guesser.locator(".magnifier")).to_be_in_viewport(ratio=0.99)


def test_on_a_laptop_the_far_away_board_is_most_of_the_screen(guests, real_hub):
    table = Table(real_hub, far_away=True).start().play_to("guess1")
    page = guests.phone_of(table, table.phones[2], size=(1366, 657)).page
    first, last = (page.locator(f".overview [data-cell={c}]").bounding_box() for c in ("A1", "A30"))
    assert last["x"] + last["width"] - first["x"] > 1366 / 2
    expect(page.locator(".far-away .scoreboard")).to_be_in_viewport(ratio=1)


def test_a_locked_room_does_not_tell_a_television_to_type_a_name(guests, real_hub):
    tv = guests.tv(f"/tv/{Table(real_hub, locked=True, players=0).room}#host")
    expect(tv.get_by_role("status")).to_contain_text("Ask them to unlock it")


def test_the_word_limit_is_given_in_figures(guests, real_hub):
    table = Table(real_hub, gentle=True).start().play_to("cue1")
    phone = guests.phone_of(table, table.giver)
    phone.cue("a very big duck")
    expect(phone.page.locator(".problem")).to_have_text("This cue must have 1 to 3 words.")


def test_an_open_menu_follows_a_new_name_and_offers_only_what_the_hub_allows(guests, table):
    phone = guests.phone_of(table, table.phones[1])
    phone.menu()
    table.tv.act("rename", player="p2", name="Bud")
    expect(phone.page.get_by_label("New name")).to_have_value("Bud")
    expect(phone.button("Pause")).to_be_hidden()
    table.tv.act("set_captain", player="p2")
    expect(phone.button("Skip Bud")).to_be_visible()
    table.phones[1].act("object")
    expect(phone.button("Skip Bud")).to_be_hidden()
    expect(phone.button("Let it stand")).to_be_hidden()
    table.tv.act("pass_giver")
    expect(phone.page.get_by_label("New name")).to_be_hidden()
