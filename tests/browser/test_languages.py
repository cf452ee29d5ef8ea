"""A table at which every guest plays in their own language."""

import pytest
from playwright.sync_api import expect

from tests.support.browser import room_of, skip_reveal, told
from tests.support.process import until
from tests.support.strings import catalogue
from tests.support.table import Table

EN, ID, ES = map(catalogue, ("en", "id", "es"))


def meanings(page):
    return page.locator(".cues .meaning bdi")


def test_a_round_with_an_english_an_indonesian_and_a_spanish_phone(guests):
    tv = guests.tv(stored={"taught": True})
    room = room_of(tv)
    lucia = guests.phone(room, "Lucía", locale="es-MX")
    sari = guests.phone(room, "Sari", locale="id-ID")
    emma = guests.phone(room, "Emma", locale="en-GB")
    lucia.tap(ES["lobby.start"])
    lucia.page.get_by_role("dialog").get_by_role("button", name="Lucía").tap()

    target = lucia.pick()
    lucia.cue("Rojo")
    expect(lucia.page.locator(".problem")).to_contain_text("color")
    lucia.cue("¡Fresa!")
    expect(lucia.page.locator(".cue")).to_have_text("Fresa")
    expect(meanings(emma.page)).to_have_text(["strawberry"])
    expect(meanings(sari.page)).to_have_text(["stroberi"])
    expect(meanings(tv)).to_have_text(["strawberry"])
    seen_by_others = lucia.page.locator(".explain-offer .reader")
    expect(seen_by_others).to_have_text(["inglés: strawberry", "indonesio: stroberi"])
    expect(lucia.button(ES["cue.explain"])).to_have_count(0)
    sari.guess("A1")
    emma.guess("P30")

    lucia.cue("abuela Chayo")
    lucia.tap(ES["cue.explain"])
    lucia.cue("red granny")
    expect(lucia.page.locator(".problem")).to_contain_text("red")
    lucia.cue("grandma Chayo")
    expect(meanings(emma.page)).to_have_text(["strawberry", "grandma Chayo"])
    expect(meanings(sari.page)).to_have_text(["stroberi"])
    expect(lucia.page.get_by_role("dialog")).to_contain_text("indonesio")
    lucia.cue("nenek Chayo")
    expect(lucia.page.get_by_role("dialog")).to_have_count(0)
    expect(lucia.button(ES["cue.explain"])).to_have_count(0)
    expect(meanings(sari.page)).to_have_text(["stroberi", "nenek Chayo"])
    sari.page.reload()
    expect(meanings(sari.page)).to_have_text(["stroberi", "nenek Chayo"])
    emma.guess("P29")
    sari.guess("A2")

    skip_reveal(tv, lucia.page, sari.page, emma.page)
    expect(tv.locator(".answer h1")).to_have_text(target)
    expect(tv.locator(".answer .meaning bdi")).to_have_text(["strawberry", "grandma Chayo"])
    expect(meanings(emma.page)).to_have_text(["strawberry", "grandma Chayo"])
    expect(meanings(lucia.page)).to_have_count(0)


def test_choosing_another_language_changes_the_meanings_and_the_referee(guests, real_hub):
    table = Table(real_hub).start().play_to("cue1")
    table.giver.act("cue", text="strawberry")
    budi = guests.phone_of(table, table.phones[1])
    expect(meanings(budi.page)).to_have_count(0)
    budi.menu("Español")
    expect(meanings(budi.page)).to_have_text(["fresa"])

    table.play_to("reveal").move()
    assert table.play_to("cue1").giver.refused("cue", text="rosa") == "cue_colour"


def test_a_phone_that_follows_the_room_tells_the_hub_and_one_that_chose_does_not(guests, real_hub):
    table = Table(real_hub)
    follower, chooser = table.phones[:2]
    page = guests.phone_of(table, follower, locale="es").page
    guests.phone_of(table, chooser, stored={"preferences": {"language": "en"}})
    until(lambda: follower.you["language"] == "es")
    table.tv.act("set_options", options={"language": "id"})
    told(page, ID["phone.language.changed"])
    until(lambda: (follower.you["language"], chooser.you["language"]) == ("id", "en"))


@pytest.mark.parametrize("choice", ["en", "a language that this hub lacks"])
def test_two_tabs_of_one_seat_do_not_correct_each_others_language(guests, real_hub, choice):
    table = Table(real_hub)
    seat = table.phones[0]
    spanish = guests.phone_of(table, seat, locale="es")
    until(lambda: seat.you["language"] == "es")
    guests.phone_of(table, seat, stored={"preferences": {"language": choice}})
    until(lambda: seat.you["language"] == "en")
    version = table.tv.act("rename", player=seat.id, name="Sara")
    expect(spanish.page.locator("header")).to_contain_text("Sara")
    assert table.tv.act("rename", player=seat.id, name="Sarah") == version + 1


def test_a_giver_who_shares_a_phone_can_translate_a_cue_or_mend_it(guests, real_hub):
    table = Table(real_hub)
    table.join("Lucía", language="es")
    phone = guests.phone_of(table, table.phones[0], shared_with=table.phones[1:2])
    table.start().play_to("cue1").giver.act("cue", text="Chyao", confirmed=True)
    phone.tap(EN["cue.explain"])
    phone.tap(EN["cue.fix"])
    phone.cue("Chayo")
    expect(phone.page.get_by_role("dialog")).to_have_count(0)
    phone.tap(EN["cue.explain"])
    phone.cue("abuela")
    until(lambda: table.view["cues"][0].get("meanings") == {"es": "abuela"})


def test_an_emoji_is_shown_by_name_and_its_giver_replaces_one_meaning(guests, real_hub):
    table = Table(real_hub)
    table.join("Lucía", language="es")
    table.join("Wayan", language="id")
    phone = guests.phone_of(table, table.start().play_to("cue1").giver)
    phone.cue("🔴")
    expect(phone.page.locator(".problem")).to_contain_text("red circle")
    phone.cue("🌶️")
    expect(phone.page.locator(".cue")).to_have_text("hot pepper")
    phone.tap(EN["meanings.change"])
    phone.tap("Bahasa Indonesia")
    expect(phone.page.get_by_role("dialog")).to_contain_text("cabai pedas")
    phone.cue("rawit")
    expect(phone.page.get_by_role("dialog")).to_have_count(0)
    expect(phone.page.locator(".explain-offer bdi")).to_have_text(["chile picante", "rawit"])
    phone.tap(EN["meanings.change"])
    expect(phone.button("Bahasa Indonesia")).to_have_count(0)


def test_with_a_presenter_each_meaning_waits_for_approval_in_turn(guests, real_hub):
    table = Table(real_hub, 2, mode="teams", presenter=True)
    table.join("Lucía", language="es")
    table.join("Wayan", language="id")
    table.pair_remote()
    table.approve_all()
    giver = table.start().mover
    giver.act("cue", text="zorblax")
    table.approve_all()
    phone = guests.phone_of(table, giver, stored={"preferences": {"language": "en"}})
    phone.tap(EN["cue.explain"])
    for language, meaning in (("es", "rana"), ("id", "katak")):
        phone.cue(meaning)
        expect(phone.page.locator(".awaiting bdi")).to_have_text(meaning)
        [proposal] = until(lambda: table.remote.view["approvals"]["proposals"])
        assert proposal["language"] == language
        table.approve_all()
    expect(phone.page.locator(".explain-offer bdi")).to_have_text(["rana", "katak"])
    expect(phone.page.get_by_role("dialog")).to_have_count(0)
