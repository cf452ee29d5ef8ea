"""The screens that only a table with several languages gets."""

from playwright.sync_api import expect

from tests.support.browser import shows, skip_reveal, stop_clock, until_shown
from tests.support.strings import catalogue
from tests.support.table import Table
from tests.tour.steps import CUES, guess_round

# The computers know neither of these, so the giver is asked what they mean.
UNKNOWN_CUES = ["Zwetschgendatschi", "Oma Hildegunde"]


def languages(guests, language):
    """Sari and Budi play in the room's language, and Chloe and Dewi in the other two."""
    words, others = catalogue(language), [code for code in CUES if code != language]
    table = Table(guests.hub, players=2, language=language)
    for name, code in zip(("Chloe", "Dewi"), others, strict=True):
        table.join(name, language=code)
    tv = guests.tv_of(table, locale=language)
    sari = guests.phone_of(table, table.phones[0], locale=language)

    table.start().play_to("cue1").giver.act("cue", text=UNKNOWN_CUES[0])
    shows(sari.page, table.view)
    yield "phone-unexplained", sari.page
    sari.tap(words["cue.explain"])
    yield "phone-explain", sari.page
    sari.page.keyboard.press("Escape")
    table.giver.act("explain_cue", cue=1, text="Pflaumenkuchen", language=others[0])
    expect(sari.page.locator(".explain-offer bdi")).to_have_count(1)
    yield "phone-own-meanings", sari.page
    for _ in range(2):  # nobody is far off yet, since nobody is teased twice running
        table.play_to("guess1")
        guess_round(table, [1, 2, 3])
        table.giver.act("skip_cue")
        table.move()

    table.play_to("cue1").giver.act("cue", text=CUES[others[0]][0])
    guess_round(table, [1, 12, 2])
    table.giver.act("cue", text=UNKNOWN_CUES[1])
    table.giver.act("explain_cue", cue=2, text="grandmother Hildegard")
    for name, page in (("tv-meanings", tv), ("phone-meanings", sari.page)):
        expect(page.locator(".cues .meaning")).to_have_count(2)
        yield name, page
    stop_clock(tv)
    guess_round(table, [2, 3, 1])
    shows(tv, table.view)
    yield "tv-meanings-miss", until_shown(tv, ".wild-miss .meaning")
    skip_reveal(tv, sari.page)
    expect(tv.get_by_role("button", name=words["reveal.next"])).to_be_enabled()
    yield "tv-meanings-reveal", tv
    yield "phone-meanings-reveal", sari.page
    table.tv.act("end")
    table.tv.act("skip_show")
    sari.page.locator(".translated").scroll_into_view_if_needed()
    yield "phone-meanings-recap", sari.page
