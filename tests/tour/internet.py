"""The screens of inviting over the internet, and of quitting. They need a hub of their own."""

from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.laptop.cloud import Cloud
from tests.support.browser import Guests, skip_time
from tests.support.process import HubProcess
from tests.support.spies import CAN_SHARE
from tests.support.strings import catalogue
from tests.support.table import Table
from tests.tour.steps import showing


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

    def press(*keys):
        for key in keys:
            tv.get_by_role("button", name=words[key], exact=key == "close").last.click()

    table = Table(guests.hub, 0, language=language, far_away=True)
    tv = guests.tv_of(table, on_laptop=True, **how)
    skip_time(tv, 60_000)
    yield showing("tv-internet-trouble", tv, words["internet.trouble"])
    press("settings", "settings.room")
    yield showing("tv-internet-far-away", tv, words["link.onlyHere"])
    press("internet")
    yield showing("tv-internet-install", tv, words["internet.install.then"])

    captain = guests.phone_of(table, table.join("Sari"), **how)
    captain.tap(words["menu"])
    captain.page.get_by_text(words["awake"]).scroll_into_view_if_needed()
    yield showing("phone-keep-awake", captain.page, words["awake.hint"])
    captain.page.get_by_role("dialog").get_by_role("button", name=words["settings"]).tap()
    captain.page.get_by_text(words["link.onlyHere"]).scroll_into_view_if_needed()
    yield showing("phone-internet-far-away", captain.page, words["link.onlyHere"])
    captain.tap(words["close"])

    cloud.install().plan("offline")
    yield showing("tv-internet-offer", tv, words["internet.turnOn"])
    press("internet.turnOn")
    yield showing("tv-internet-failed", tv, words["internet.problem.no_internet"])
    cloud.plan("disconnected")
    press("internet.again")
    yield showing("tv-internet-starting", tv, words["internet.starting"])
    cloud.plan("works")
    yield showing("tv-internet-on", tv, words["internet.on"])
    press("close")
    yield showing("tv-internet-lobby", tv, words["internet.scan"])
    captain.tap(words["menu"])
    captain.tap(words["invite"])
    yield showing("phone-internet-invite", captain.page, words["link.share"])

    for name in ("Budi", "Chloe"):
        table.join(name)
    table.start()
    yield showing("tv-internet-game", tv, words["internet.anywhere"])
    press("menu", "more", "quit")
    yield showing("tv-internet-menu", tv, words["quit.warning"])
    press("close")
    cloud.kill()
    yield showing("tv-internet-lost", tv, words["internet.problem.lost"])
    press("close")
    table.tv.act("end")
    yield showing("tv-internet-over", tv, words["over.noWinner"])
    press("menu", "quit", "quit")
    yield showing("tv-quit", tv, words["quit.done"])
    captain.tap(words["close"])
    yield showing("phone-quit", captain.page, words["error.offline.quit"])
