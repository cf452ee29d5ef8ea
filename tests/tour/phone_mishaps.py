"""The phone in the other ways to play, and when things go wrong."""

from playwright.sync_api import expect

from tests.support.strings import catalogue
from tests.support.table import Table
from tests.tour.steps import TURN_SECONDS, showing


def phone_mishaps(guests, language):
    words, how = catalogue(language), {"locale": language}
    yield showing("phone-no-room", guests.phone("AAAA", **how).page, words["join.otherCode"])

    options = {
        "far_away": True,
        "free_choice": True,
        "audience": True,
        "turn_seconds": TURN_SECONDS,
    }
    table = Table(guests.hub, 3, language=language, **options)
    fan = guests.phone_of(table, table.join("Fan", only_watch=True), **how)
    sari, budi = (guests.phone_of(table, screen, **how) for screen in table.phones[:2])
    table.start()
    sari.touch("L4")
    yield "phone-free-choice", sari.page
    sari.page.reload()
    yield showing("phone-choice-covered", sari.page, words["secret.choice"])
    table.play_to("cue1").giver.act("cue", text="Supercalifragilisticexpialidocious")
    budi.touch("K5")
    yield "phone-far-away", budi.page
    expect(fan.page.locator("[data-aim=K5]").first).to_be_attached()
    sari.tap(words["cue.fix"])
    yield "phone-fix-cue", sari.page
    sari.tap(words["cancel"])
    fan.touch("M3")
    yield "phone-audience", fan.page

    asker = guests.phone(table.room, **how)
    asker.type_name("Chloe")
    asker.tap(words["join.claim"].format(name="Chloe"))
    expect(asker.page.locator(".claim-code")).not_to_be_empty()
    yield "phone-asking", asker.page
    yield showing("phone-claim", sari.page, words["claim.allow"])
    sari.tap(words["claim.refuse"])
    table.phones[2].act("leave")
    yield showing("phone-too-few", sari.page, words["bot.add"])
    budi.menu(words["phone.leave"], label=words["menu"])
    yield showing("phone-leaving", budi.page, words["sure"])
    budi.tap(words["phone.addPlayer"])
    yield showing("phone-add-player", budi.page, words["join.theirName"])
    budi.type_name("Adik")
    yield showing("phone-hand-over", budi.page, words["pass.prompt"])
