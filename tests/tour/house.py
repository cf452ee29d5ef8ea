"""A house: the lobby's honours, the cue book, and the owner's sheets."""

from playwright.sync_api import expect

from tests.support.browser import HD, PHONE, press
from tests.support.cue_book import CHAPTERS, invite_to, play_game, turn_to
from tests.support.strings import catalogue
from tests.support.table import NAMES, Table
from tests.tour.steps import CUES, LONG_NAMES

LONGEST_CUES = ["Supercalifragilistic", "WWWWWWWWWWWW MMMMMMMMMMMM"]


def _evening(table, language):
    """Two players set a record in Together, and read each other. Then four of ten win a game each.

    The last game is stopped, and one of the winners is removed.
    """
    cues = [cue.split()[0] for cue in CUES[language]]
    for name in LONG_NAMES[:2]:
        table.join(name)
    table.tv.act("set_options", options={"mode": "together", "turns": 1})
    for _ in range(5):
        play_game(table, [cues[:2], cues[2:4]]).tv.act("to_lobby")
    for name in LONG_NAMES[2:]:
        table.join(name)
    table.tv.act("set_options", options={"mode": "classic"})
    play_game(table, [LONGEST_CUES, *([cue] for cue in cues[2:6])]).tv.act("to_lobby")
    for winner in (2, 3, 0, 4, 0, 0):
        play_game(table, [[cues[6 + winner % 2]]], winner=winner, first_giver=5).tv.act("to_lobby")
    play_game(table, [[cues[0]]], stop=True).tv.act("to_lobby")
    table.tv.ok("remove_player", name=LONG_NAMES[4])


def house(guests, language):
    words = catalogue(language)
    for kind, size in (("tv", HD), ("phone", PHONE)):
        start = guests.tv("/#house=secret", size, locale=language)
        expect(start.get_by_role("dialog")).to_be_visible()
        yield f"{kind}-link-question", start
        _click(start, words["house.accept"])
        expect(start.get_by_text(words["house.accepted"])).to_be_visible()
        yield f"{kind}-link-accepted", start
        start.close()

    name = f"The third floor ({language})"  # the tours of several languages share a hub
    table = Table(guests.hub, 0, create={"house_name": name}, language=language)
    tv = guests.tv_of(table, on_laptop=True, locale=language)
    _click(tv, words["menu"], words["book"])
    expect(tv.get_by_text(words["book.board.empty"])).to_be_visible()
    yield "tv-book-empty", tv
    tv.close()

    _evening(table, language)
    linked = {"linkedHouse": table.tv.ok("house_secret")["house"]}
    tv = guests.tv_of(table, stored=linked, on_laptop=True, locale=language)
    guest = guests.phone_of(table, table.phones[2], locale=language).page
    guest.locator(".open-book").click()
    expect(guest.locator(".sticker").first).to_be_visible()
    yield "phone-book-tonight", guest
    guest.close()
    phone = guests.phone_of(table, table.phones[1], stored=linked, locale=language).page
    for kind, page in (("tv", tv), ("phone", phone)):
        page.locator(".open-book").scroll_into_view_if_needed()
        yield f"{kind}-lobby-honours", page
        page.locator(".open-book").click()
        yield from _book(kind, page, words)
        invite_to(page, guests.url)
        yield from _this_house(kind, page, words)
        page.unroute_all(behavior="wait")
    phone.close()

    table.tv.act("set_options", options={"mode": "crowd"})
    for name in NAMES[:30]:
        table.join(name)
    expect(tv.locator(".headcount")).to_contain_text("40")
    yield "tv-lobby-honours-crowd", tv


def house_of_teams(guests, language):
    """Teams in the book, and the games that a presenter ran, which are kept apart."""
    words = catalogue(language)
    create = {"house_name": f"Class 4B ({language})"}
    table = Table(guests.hub, 0, create=create, language=language, mode="teams")
    for name in [*LONG_NAMES, *NAMES[:14]]:
        table.join(name)
    for steps in ([1] * 6, [0, 0, 2, 3, 9, 14], [9, 0, 2, 3, 9, 14]):
        _play_teams(table, steps)
    table.tv.act("set_options", options={"presenter": True})
    table.pair_remote()
    _play_teams(table.approve_all(), [0, 1, 2, 3, 9, 14])

    tv = guests.tv_of(table, on_laptop=True, locale=language)
    yield from _book_of_teams("tv-presented", tv, words)
    table.tv.act("set_options", options={"presenter": False})
    yield from _book_of_teams("tv-teams", tv, words)
    tv.close()
    linked = {"linkedHouse": table.tv.ok("house_secret")["house"]}
    phone = guests.phone_of(table, table.phones[1], stored=linked, locale=language).page
    yield from _book_of_teams("phone-teams", phone, words)


def _play_teams(table, steps):
    table.start()
    while table.view["phase"] != "over":
        table.play_teams_phase(steps)
    table.tv.act("to_lobby")


def _book_of_teams(kind, page, words):
    page.locator(".open-book").click()
    for chapter, part in zip(CHAPTERS, (".sticker", ".misses li", ".past-games li"), strict=True):
        turn_to(page, words[f"book.{chapter}"])
        page.locator(part).first.scroll_into_view_if_needed()
        yield f"{kind}-book-{chapter}", page
    page.locator(".past-games button").first.click()
    expect(page.locator(".poster")).to_be_visible()
    yield f"{kind}-book-poster", page
    press(page, "Escape", "Escape")
    _click(page, words["menu"], words["house"])
    forget = page.get_by_role("button", name=words["house.forget"], exact=True)
    if "presented" not in kind:
        expect(page.locator(".this-house")).to_contain_text(words["option.presenter"])
    forget.scroll_into_view_if_needed()
    yield f"{kind}-house", page
    forget.click()
    yield f"{kind}-house-forget", page
    press(page, "Escape", "Escape")


def _click(page, *names):
    for name in names:
        page.get_by_role("button", name=name, exact=True).last.click()


def _book(kind, page, words):
    last_parts = (".sticker", ".readers li", ".regulars li")
    for chapter, last_part in zip(CHAPTERS, last_parts, strict=True):
        turn_to(page, words[f"book.{chapter}"])
        expect(page.locator(last_part).first).to_be_visible()
        yield f"{kind}-book-{chapter}", page
        if kind == "phone" and chapter != "board":
            page.locator(last_part).last.scroll_into_view_if_needed()
            yield f"phone-book-{chapter}-end", page
    page.locator(".past-games button").first.click()
    expect(page.locator(".poster")).to_be_visible()
    yield f"{kind}-book-poster", page
    press(page, "Escape", "Escape")


def _this_house(kind, page, words):
    def on_top(selector):
        found = page.get_by_role("dialog").last.locator(selector)
        expect(found.first).to_be_visible()
        return found

    _click(page, words["menu"])
    on_top(f"text={words['house']}").scroll_into_view_if_needed()
    yield f"{kind}-menu-owner", page
    _click(page, words["house"])
    with page.expect_file_chooser() as chooser:
        _click(page, words["house.file.open"])
    chooser.value.set_files({"name": "list.txt", "mimeType": "text/plain", "buffer": b"eggs"})
    on_top(".report.problem")
    yield f"{kind}-house", page
    _click(page, words["house.link.show"])
    on_top(".qr")
    yield f"{kind}-house-link", page
    press(page, "Escape")
    _click(page, words["house.forget"])
    yield f"{kind}-house-forget", page
    press(page, "Escape")
    for correction, lists in (("game", 1), ("cue", 2), ("player", 1), ("merge", 2)):
        _click(page, words[f"house.{correction}"])
        for step in range(lists):
            choices = on_top(".leaf button:enabled")
            yield f"{kind}-house-{correction}-{step + 1}", page
            choices.first.click()
        on_top(".erase")
        yield f"{kind}-house-{correction}-question", page
        press(page, *["Escape"] * (lists + 1))
    press(page, "Escape")
