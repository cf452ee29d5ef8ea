"""Chromium as guests have it: a TV, and phones with touch, all outside a secure context."""

import io
import json
import re
import shutil
from contextlib import contextmanager
from pathlib import Path

import zxingcpp
from PIL import Image
from playwright.sync_api import expect, sync_playwright

from tests.support.process import until

# localhost counts as secure, and would hide everything that plain http lacks.
HOSTNAME = "party.test"
FULL_HD = (1920, 1080)
PHONE = (360, 640)
LARGE_TEXT = """addEventListener("DOMContentLoaded", () => {
  document.documentElement.style.fontSize = "200%";
})"""

expect.set_options(timeout=15_000)


def installed_chromium():
    """None leaves it to the one that Playwright downloads."""
    names = ("chromium", "chromium-browser", "google-chrome")
    return next(filter(None, map(shutil.which, names)), None)


@contextmanager
def chromium(*flags):
    rules = f"--host-resolver-rules=MAP {HOSTNAME} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(
            executable_path=installed_chromium(),
            args=[rules, "--no-proxy-server", "--force-color-profile=srgb", *flags],
        )
        yield browser
        browser.close()


def catalogue(language):
    strings = Path(__file__).parents[2] / "common_ui" / "strings"
    return json.loads((strings / f"{language}.json").read_text(encoding="utf-8"))


def picture(page_or_part):
    return Image.open(io.BytesIO(page_or_part.screenshot())).convert("RGB")


def qr_codes(page):
    return [code.text for code in zxingcpp.read_barcodes(picture(page))]


class Guests:
    """Opens screens on one hub, and keeps every script error that they meet."""

    def __init__(self, browser, hub):
        self.browser, self.hub = browser, hub
        self.url = f"http://{HOSTNAME}:{hub.port}"
        self.errors = []
        self._contexts = []

    def page(self, size, script=None, locale="en-GB", **options):
        viewport = {"width": size[0], "height": size[1]}
        context = self.browser.new_context(viewport=viewport, locale=locale, **options)
        context.set_default_timeout(15_000)
        if script:
            context.add_init_script(script)
        self._contexts.append(context)
        page = context.new_page()
        page.on("pageerror", lambda error: self.errors.append(str(error)))
        page.on("console", self._note_blocked)
        return page

    def _note_blocked(self, message):
        if "Content Security Policy" in message.text:
            self.errors.append(message.text)

    def tv(self, path="/tv", size=FULL_HD, **options):
        page = self.page(size, **options)
        page.goto(self.url + path)
        return page

    def tv_of(self, table, size=FULL_HD, **options):
        """The TV of a room that sockets opened, with the host's powers and no how-to-play."""
        page = self.page(size, **options)
        stored = {f"host.{table.room}": table.tv.token, "taught": True}
        self._open_with(page, f"/tv/{table.room}", stored)
        return page

    def phone(self, address, name=None, size=PHONE, **options):
        phone = Phone(self.page(size, has_touch=True, is_mobile=True, **options))
        phone.page.goto(address if "://" in address else f"{self.url}/j/{address}")
        if name:
            phone.type_name(name)
            expect(phone.page.locator("header")).to_be_visible()
        return phone

    def phone_of(self, table, screen, size=PHONE, shared_with=(), **options):
        """A phone in a seat that a socket holds too, so a test can move by either."""
        phone = Phone(self.page(size, has_touch=True, is_mobile=True, **options))
        tickets = [{"name": "", "key": s.id, "token": s.token} for s in (screen, *shared_with)]
        self._open_with(phone.page, f"/j/{table.room}", {f"seats.{table.room}": tickets})
        return phone

    def _open_with(self, page, path, stored):
        page.goto(f"{self.url}/healthz")
        page.evaluate(
            "all => Object.entries(all).forEach("
            "([key, value]) => localStorage.setItem('huecue.' + key, JSON.stringify(value)))",
            stored,
        )
        page.goto(self.url + path)
        expect(page.locator("[data-phase] main:not(.no-room, .door)")).to_be_visible()

    def close(self):
        for context in self._contexts:
            context.close()


def room_of(tv):
    expect(tv).to_have_url(re.compile("/tv/[A-Z]{4}$"))
    return tv.url[-4:]


def shows(page, view):
    """Wait until the page has drawn this step of the game."""
    expect(page.locator(f"[data-step='{view['step']}'] main")).to_be_visible()


class Phone:
    def __init__(self, page):
        self.page = page
        self.prompt = page.locator(".prompt p")

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=isinstance(name, str))

    def tap(self, name):
        self.button(name).tap()

    def tap_twice(self, name):
        """For a button that asks whether you are sure."""
        self.tap(name)
        self.page.locator("button.sure").tap()

    def double_tap(self, name, gap=200):
        """Two taps on one spot, whatever has come to be there by the second."""
        button = self.button(name).first
        button.tap(trial=True)
        box = button.bounding_box()
        for wait in (gap, 700):
            self.page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
            self.page.wait_for_timeout(wait)

    def ask_for_seat(self, name):
        """Returns the number that the phone then shows."""
        self.type_name(name)
        self.tap(f"I am {name}: ask for my seat")
        code = self.page.locator(".door .claim-code")
        expect(code).not_to_be_empty()
        return code.inner_text()

    def menu(self, *names):
        for name in ("Menu", *names):
            self.tap(name)

    def type_name(self, name):
        self.page.locator("#name").fill(name)
        self.page.locator("button[type=submit]").tap()

    def pick(self, index=0):
        option = self.page.locator(".card [data-swatch]").nth(index)
        cell = option.get_attribute("data-swatch")
        option.tap()
        self.page.locator(".actions .main").tap()
        expect(self.page.locator(".cue-form")).to_be_visible()
        return cell

    def cue(self, text):
        self.page.locator(".cue-form input").fill(text)
        self.page.locator(".cue-form [type=submit]").tap()

    def touch(self, cell, part="overview"):
        square = self.page.locator(f".picker .{part} [data-cell={cell}]")
        square.scroll_into_view_if_needed()
        expect(self.page.locator(".picker[data-fresh]")).to_have_count(0)
        box = until(square.bounding_box)
        self.page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
        expect(self.page.locator(".chosen b")).to_have_text(cell)

    def guess(self, cell):
        expect(self.page.locator(".your-move .picker")).to_be_visible()
        self.touch(cell)
        self.page.locator(".actions .main").tap()

    def guess_near(self, cell):
        """On that cell, or on the first free one to its left."""
        expect(self.page.locator(".your-move .picker")).to_be_visible()
        self.touch(cell)
        while self.page.locator(".actions .main").is_disabled():
            self.page.locator(".nudges button").first.tap()
        step = self.page.locator("[data-step]").get_attribute("data-step")
        self.page.locator(".actions .main").tap()
        expect(self.page.locator("[data-step]")).not_to_have_attribute("data-step", step)
