"""The screens of inviting over the internet, and of quitting. They need a hub of their own."""

from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import expect

from tests.laptop.cloud import Cloud
from tests.support.browser import Guests, skip_time
from tests.support.process import HubProcess
from tests.support.strings import catalogue
from tests.support.table import Table

# A browser has this only on https or localhost, and Chromium for Linux never has it.
CAN_SHARE = "navigator.share = async ({ url }) => { window.shared = url; };"


@contextmanager
def _own_hub(guests):
    with TemporaryDirectory() as scratch:
        cloud = Cloud(Path(scratch)).use_https()
        hub = HubProcess(Path(scratch), **cloud.hub_options())
        own = Guests(guests.browser, hub)
        own.errors = guests.errors
        try:
            yield own, cloud
        finally:
            own.close()
            hub.kill()


def internet(guests, language):
    with _own_hub(guests) as (own, cloud):
        yield from _stops(own, cloud, language)


def _stops(guests, cloud, language):
    words, how = catalogue(language), {"locale": language, "script": CAN_SHARE}

    def seen(name, page, key):
        expect(page.get_by_text(words[key].split("{")[0].strip()).first).to_be_visible()
        return name, page

    def press(*keys):
        for key in keys:
            tv.get_by_role("button", name=words[key], exact=key == "close").last.click()

    table = Table(guests.hub, 0, language=language, far_away=True)
    tv = guests.tv_of(table, on_laptop=True, **how)
    skip_time(tv, 60_000)
    yield seen("tv-internet-trouble", tv, "internet.trouble")
    press("more")
    yield seen("tv-internet-far-away", tv, "link.onlyHere")
    press("internet")
    yield seen("tv-internet-install", tv, "internet.install.then")

    captain = guests.phone_of(table, table.join("Sari"), **how)
    captain.tap(words["menu"])
    captain.page.get_by_text(words["awake"]).scroll_into_view_if_needed()
    yield seen("phone-keep-awake", captain.page, "awake.hint")
    captain.page.get_by_role("dialog").get_by_role("button", name=words["ways"]).tap()
    captain.page.get_by_text(words["link.onlyHere"]).scroll_into_view_if_needed()
    yield seen("phone-internet-far-away", captain.page, "link.onlyHere")
    captain.tap(words["close"])

    cloud.install().plan("offline")
    yield seen("tv-internet-offer", tv, "internet.turnOn")
    press("internet.turnOn")
    yield seen("tv-internet-failed", tv, "internet.problem.no_internet")
    cloud.plan("disconnected")
    press("internet.again")
    yield seen("tv-internet-starting", tv, "internet.starting")
    cloud.plan("works")
    yield seen("tv-internet-on", tv, "internet.on")
    press("close")
    yield seen("tv-internet-lobby", tv, "internet.scan")
    captain.tap(words["menu"])
    captain.tap(words["invite"])
    yield seen("phone-internet-invite", captain.page, "link.share")

    for name in ("Budi", "Chloe"):
        table.join(name)
    table.start()
    yield seen("tv-internet-game", tv, "internet.anywhere")
    press("menu", "quit")
    yield seen("tv-internet-menu", tv, "quit.warning")
    press("close")
    cloud.kill()
    yield seen("tv-internet-lost", tv, "internet.problem.lost")
    press("close")
    table.tv.act("end")
    yield seen("tv-internet-over", tv, "over.noWinner")
    press("menu", "quit", "quit")
    yield seen("tv-quit", tv, "quit.done")
    captain.tap(words["close"])
    yield seen("phone-quit", captain.page, "error.offline.quit")
