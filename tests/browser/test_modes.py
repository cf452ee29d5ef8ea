"""Together and Crowd, each played to its end on a real TV and real phones."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.browser import (
    click,
    room_of,
    shows,
    skip_ending,
    skip_reveal,
    stop_clock,
    until_shown,
)
from tests.support.process import until
from tests.support.table import Table, beside

CUES = ["banana", "ocean", "moss", "sunset", "dragon", "candy", "storm", "cherry"]


def test_two_people_play_together_for_six_rounds_and_get_a_title(guests):
    tv = guests.tv(stored={"taught": True})
    phones = [guests.phone(room_of(tv), name) for name in ("Sari", "Budi")]
    expect(tv.locator(".mode", has_text="Suits you")).to_contain_text("Together")
    click(tv, "Together", "Start the game", "Sari")

    # How far each pawn is from the target, and what the round is then worth.
    rounds = [((0,), 6), ((1, 0), 5), ((2,), 2), ((4, 2), 1), ((1,), 4), ((3,), 0)]
    total = 0
    for number, (distances, worth) in enumerate(rounds):
        giver, guesser = phones[number % 2], phones[1 - number % 2]
        target = giver.pick()
        giver.cue(CUES[number])
        guesser.guess(beside(target, 0, distances[0]))
        if len(distances) == 1:
            giver.tap_twice("Skip: the first pawn counts double")
        else:
            expect(tv.locator("[data-pawn]")).to_have_count(1)
            giver.tap("I said it")
            guesser.guess(beside(target, 0, distances[1]))
        total += worth
        skip_reveal(tv, giver.page)
        expect(tv.locator(".table-score .score")).to_have_text(str(total) if number < 5 else "?")
        expect(giver.page.locator(".result .gain")).to_have_text(f"+{worth}")
        giver.tap(re.compile("Next round|See how we did"))

    skip_ending(tv, phones[1].page)
    expect(tv.locator("h1")).to_have_text("Colour Whisperers!18 points together: 3 a round")
    expect(tv.locator(".podium .award")).to_have_count(2)
    expect(phones[1].page.locator(".plaque")).to_contain_text("Colour Whisperers")


@pytest.mark.long
def test_a_hundred_play_crowd_behind_a_real_tv_and_two_real_phones(guests, real_hub):
    table = Table(real_hub, 100, mode="crowd")
    tv = guests.tv_of(table)
    seats = table.phones[:2]
    sari, budi = phones = [guests.phone_of(table, seat) for seat in seats]
    expect(tv.locator(".headcount")).to_have_text("100 players")
    sari.tap("Start the game")
    until(lambda: table.view["phase"] == "pick")

    scores, givers = dict.fromkeys((phone.id for phone in table.phones), 0), []
    for number, cue in enumerate(CUES):
        real_hub.catch_up()
        table.play_to("cue1").giver.act("cue", text=cue)
        giver, target = table.giver, table.giver.you["target"]
        givers.append(giver.id)
        # The real phones are the best. Of the rest, every other one is in the outer ring.
        away = {p.id: 2 + seat % 2 for seat, p in enumerate(table.phones)} | {"p1": 1, "p2": 0}
        for seat, phone in zip(seats, phones, strict=True):
            if seat is not giver:
                phone.guess(beside(target, 0, away[seat.id]))
        until(lambda: not {"p1", "p2"} & set(table.view["waiting"]))
        if number == 0:
            expect(tv.locator(".placed")).to_contain_text(" of 99 placed")
            expect(tv.locator(".cloud circle")).to_have_count(0)
        table.guess_all(lambda phone, at=target, away=away: beside(at, 0, away[phone.id]))
        table.giver.act("skip_cue")

        earned = {player: max(0, 3 - away[player]) for player in scores if player != giver.id}
        earned[giver.id] = -(-sum(earned.values()) // 99)
        scores = {player: score + earned[player] for player, score in scores.items()}
        skip_reveal(tv, sari.page)
        expect(tv.locator(".cloud circle")).to_have_count(99)
        rank = 1 + sum(score > scores["p1"] for score in scores.values())
        place = re.compile(rf"{rank}\w\w\b.* with {scores['p1']}")
        if cue == CUES[-1]:
            best = [f"+{gain}" for gain in sorted(earned.values(), reverse=True)[:5]]
            expect(sari.page.locator(".result")).not_to_contain_text(place)
        else:
            best = [str(score) for score in sorted(scores.values(), reverse=True)[:5]]
            expect(sari.page.locator(".result")).to_contain_text(place)
        expect(tv.locator(".scoreboard li .score")).to_have_text(best)
        sari.tap(re.compile("Next round|See who won"))
        until(lambda: table.view["phase"] != "reveal")

    assert len(set(givers)) == 8
    skip_ending(tv, budi.page)
    expect(tv.locator(".headline")).to_have_text("Budi wins!")
    expect(tv.locator(".podium li")).to_have_count(5)
    expect(tv.locator(".everybody-else")).to_contain_text("And 95 more")
    expect(budi.prompt).to_have_text("You win!")


def test_a_crowds_reveal_closes_in_on_the_tv_and_on_a_phone_that_stands_in_for_it(guests, real_hub):
    table = Table(real_hub, 9, mode="crowd", free_choice=True, far_away=True).start()
    table.giver.act("pick", cell="H15")
    table.play_to("guess1")
    cells = iter(["H15"] * 5 + ["H16", "H16", "A1"])
    table.guess_all(lambda _: next(cells))
    pages = [guests.tv_of(table), guests.phone_of(table, table.giver).page]
    for page in pages:
        stop_clock(page)
    table.giver.act("skip_cue")
    for page in pages:
        shows(page, table.view)
        expect(page.locator("canvas.camera")).to_be_visible()
        until_shown(page, ".on-target.scored")
        expect(page.locator(".shot-pawn")).to_have_count(2)
        expect(page.locator("[data-pawn=H15]")).to_contain_text("×5+3")
        expect(page.locator("[data-pawn=H16] .pawn")).to_have_count(2)


def test_the_captain_is_told_how_many_guests_have_no_seat(guests, real_hub):
    table = Table(real_hub, 12)
    captain = guests.phone_of(table, table.phones[0])
    expect(captain.page.locator(".tip")).to_contain_text("2 guests have no seat")


def test_a_latecomer_after_a_crowds_last_cue_is_told_to_wait_for_the_next_game(guests, real_hub):
    table = Table(real_hub, 8, mode="crowd").start()
    for _ in range(7):
        table.finish_round()
    late = guests.phone_of(table, table.play_to("guess2").join("Late"))
    expect(late.prompt).to_contain_text("You're watching until the next game.")
