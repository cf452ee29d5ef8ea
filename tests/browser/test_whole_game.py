import re

import pytest
from playwright.sync_api import expect

from tests.support.browser import HOSTNAME, catalogue, qr_codes, room_of
from tests.support.process import free_port, until

NAMES = ["Sari", "Budi", "Chloe", "Dewi"]
CUES = ["banana", "ocean", "moss", "sunset", "dragon", "candy", "storm", "cherry"]
# What televisions from 2020 lack, so that a library which needs one of them fails here.
CHROMIUM_68 = """
for (const name of ["queueMicrotask", "structuredClone", "WeakRef"]) window[name] = undefined;
for (const name of ["flat", "flatMap", "at", "findLast"]) delete Array.prototype[name];
for (const name of ["replaceAll", "matchAll", "at"]) delete String.prototype[name];
delete Object.fromEntries;
delete Object.hasOwn;
"""


def beside(target, rows, columns):
    """That many rows and columns from the target, towards the middle of the board."""
    row, column = ord(target[0]), int(target[1:])
    row += rows if target[0] <= "H" else -rows
    return f"{chr(row)}{column + (columns if column <= 15 else -columns)}"


def test_a_tv_and_four_phones_play_from_the_qr_code_to_the_winner(start_hub, guests_of):
    port = free_port()
    guests = guests_of(start_hub("--public-url", f"http://{HOSTNAME}:{port}", port=port))
    tv = guests.tv(size=(1280, 720))
    [address] = until(lambda: qr_codes(tv))
    assert address == f"{guests.url}/j/{room_of(tv)}"
    phones = [guests.phone(address, name) for name in NAMES]
    assert not phones[0].page.evaluate("isSecureContext")
    expect(tv.locator(".seats .name")).to_have_text(NAMES)

    phones[0].tap("Start the game")
    phones[0].page.get_by_role("dialog").get_by_role("button", name="Budi").tap()
    tv.get_by_role("button", name="Skip").click()
    scores = [0, 0, 0, 0]
    for number, cue in enumerate(CUES):
        giver = (number + 1) % 4
        guessers = [(giver + step) % 4 for step in (1, 2, 3)]
        target = phones[giver].pick(number % 4)
        phones[giver].cue(cue)
        expect(tv.locator(".cues")).to_have_text(cue)

        # Each pawn: whose it is, its offset, and what the rules give its owner and the giver.
        first = [((0, 0), 3, 1), ((2, 2), 1, 0), ((0, 3), 0, 0)]
        second = [((1, 1), 2, 1), ((2, 0), 1, 0), ((0, 1), 2, 1)] if number < 3 else []
        pawns = [*zip(guessers, first, strict=True), *zip(guessers[::-1], second, strict=False)]
        for order, (seat, (offset, points, for_giver)) in enumerate(pawns):
            if order == 3:
                phones[giver].tap("I said it")
            phones[seat].guess(beside(target, *offset))
            expect(tv.locator("[data-pawn]")).to_have_count(order + 1)
            scores[seat] += points
            scores[giver] += for_giver
        if not second:
            phones[giver].tap_twice("Skip and score")

        expect(tv.locator(f"[data-target={target}]")).to_be_visible()
        expect(tv.locator("[data-points]")).to_have_text(sorted(str(p[1][1]) for p in pawns))
        expect(tv.locator(".track .score")).to_have_text([str(score) for score in scores])
        if number == 0:
            assert qr_codes(tv) == [address]
            expect(phones[2].page.locator(".earnings")).to_contain_text("+5")
        phones[giver].tap(re.compile("Next round|See who won"))

    assert scores == [15, 15, 16, 15]
    expect(tv.locator("h1")).to_contain_text("Chloe wins!")
    expect(phones[2].prompt).to_have_text("You win!")
    # Of the three who are tied, Sari gave a cue most recently, and Budi least.
    expect(phones[1].page.locator(".standings .name")).to_have_text(
        ["Chloe", "Sari", "Dewi", "Budi"]
    )
    expect(phones[1].page.locator(".standings b")).to_have_text(["16", "15", "15", "15"])
    phones[0].tap("Rematch")
    expect(tv.locator(".track .score")).to_have_text(["0"] * 4)


@pytest.mark.parametrize(("language", "cue"), [("en", "banana"), ("id", "pisang")])
def test_one_person_and_two_computers_finish_a_game(guests, language, cue):
    words = catalogue(language)
    tv = guests.tv(size=(1280, 720), locale=language, script=CHROMIUM_68)
    phone = guests.phone(room_of(tv), "Sari", locale=language)
    phone.tap(f"+ {words['bot.easy']}")
    phone.tap(f"+ {words['bot.sharp']}")
    expect(tv.locator(".seats .tags")).to_have_text(
        [words["tag.captain"], *[words["tag.computer"]] * 2]
    )
    phone.tap(words["ways"])
    phone.tap("1")
    phone.tap(words["close"])
    phone.tap(words["lobby.start"])
    phone.page.get_by_role("dialog").get_by_role("button", name="Sari").tap()

    phone.pick()
    phone.cue(cue)
    phone.tap_twice(words["cue.skip"])
    phone.tap(words["reveal.next"])
    for closing in ("reveal.next", "reveal.finish"):
        for corner in ("A30", "P30"):
            phone.guess_near(corner)
        phone.tap(words[closing])
    expect(tv.locator(".podium li")).to_have_count(3)
    expect(tv.locator(".rounds li")).to_have_count(3)
