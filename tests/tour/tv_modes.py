"""The TV in Together and in a crowd of 100."""

from random import Random

from playwright.sync_api import expect

from huecue.game.cell import CELLS, distance
from tests.support.browser import shows, skip_ending, skip_reveal, stop_clock, until_shown
from tests.support.strings import catalogue
from tests.support.table import NAMES, Table
from tests.tour.steps import CUES, LONG_NAMES, unwatched


def scatter(table, seed):
    """A crowd's guesses: most near the target, and one in five round another colour."""
    target, random = table.giver.you["target"], Random(seed)
    decoy = next(cell for cell in CELLS[170:] if distance(cell, target) == 9)
    firsts = {pawn["player"]: pawn["cell"] for pawn in table.view["pawns"]}

    def cell_for(phone):
        middle, reach = decoy if random.random() < 0.2 else target, random.choice([1, 2, 2, 4])
        near = [cell for cell in CELLS if distance(cell, middle) <= reach]
        return random.choice([cell for cell in near if cell != firsts.get(phone.id)])

    return cell_for


def tv_together(guests, language):
    words, cues = catalogue(language), iter(CUES[language] * 3)
    table = Table(guests.hub, 0, language=language, mode="together", free_choice=True)
    tv = guests.tv_of(table, locale=language)
    for name in LONG_NAMES:
        table.join(name)
    table.start().giver.act("pick", cell="F6")
    shows(tv, table.view)
    table.giver.ok("typing")
    expect(tv.get_by_text(words["tv.typing"])).to_be_visible()
    yield "tv-typing", tv
    table.giver.act("cue", text=next(cues))
    for phone, cell in zip(table.phones[1:], ("F6", "F6", "G8", "D3", "L20"), strict=False):
        phone.ok("aim", cell=cell)
    expect(tv.locator("[data-aimer]")).to_have_count(5)
    yield "tv-together-cursors", tv
    table.mover.act("guess", cell="G7")
    table.giver.act("skip_cue")
    skip_reveal(tv)
    yield "tv-together-reveal", tv
    with unwatched(tv):
        while table.view["round"] < table.view["rounds"]:
            table.move()
            table.giver.act("pick", cell=CELLS[table.view["round"] * 131 % len(CELLS)])
            table.giver.act("cue", text=next(cues).split()[0], confirmed=True)
            table.mover.act("guess", cell=table.free_cell(table.view["round"] % 3))
            table.giver.act("skip_cue")
    skip_reveal(tv)
    yield "tv-together-last-reveal", tv
    table.move()
    skip_ending(tv)
    yield "tv-together-over", tv
    table.tv.act("rematch")
    expect(tv.locator(".goal")).to_be_visible()
    yield "tv-together-record", tv


def tv_crowd(guests, language):
    cues = iter(CUES[language] * 3)
    table = Table(guests.hub, 0, language=language)
    for name in LONG_NAMES + NAMES[:15]:
        table.join(name)
    tv = guests.tv_of(table, locale=language)
    yield "tv-lobby-too-many", tv
    with unwatched(tv):
        table.tv.act("set_options", options={"mode": "crowd"})
        for name in NAMES[15:90]:
            table.join(name)
    expect(tv.locator(".headcount")).to_contain_text("100")
    yield "tv-crowd-lobby", tv
    for key in ("menu", "manage.players"):
        tv.get_by_role("button", name=catalogue(language)[key], exact=True).click()
    yield "tv-crowd-players", tv
    tv.keyboard.press("Escape")

    with unwatched(tv):
        table.start().play_to("cue1").giver.act("cue", text=next(cues))
        table.guess_all(scatter(table, 1))
        table.giver.act("cue", text=next(cues))
        table.guess_all(scatter(table, 2))
        table.move()
        table.play_to("cue1").giver.act("cue", text=next(cues))
        table.guess_all(scatter(table, 3))
        table.giver.act("cue", text=next(cues))
        cell_for = scatter(table, 4)
        for phone in table.guessers[:60]:
            phone.act("guess", cell=cell_for(phone))
    shows(tv, table.view)
    yield "tv-crowd-guessing", tv
    stop_clock(tv)
    table.guess_all(cell_for)
    shows(tv, table.view)
    yield "tv-crowd-colour", until_shown(tv, ".verdict")
    skip_reveal(tv)
    yield "tv-crowd-scores", tv
    table.tv.act("end")
    skip_ending(tv)
    yield "tv-crowd-over", tv
    guests.close()

    table = Table(guests.hub, 20, language=language, mode="crowd").start()
    for number in range(6):
        table.play_to("cue1").giver.act("cue", text=next(cues).split()[0])
        table.guess_all(scatter(table, number))
        table.giver.act("skip_cue")
        table.move()
    table.tv.act("end")
    tv = guests.tv_of(table, locale=language)
    skip_ending(tv)
    yield "tv-small-crowd-over", tv
