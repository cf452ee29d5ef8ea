"""Chromium as guests have it: a TV, and phones with touch, all outside a secure context."""

import io
import json
import re
import shutil
from contextlib import ExitStack, contextmanager
from pathlib import Path
from uuid import uuid4

import zxingcpp
from PIL import Image, ImageColor
from playwright.sync_api import expect, sync_playwright

from tests.support.process import until

# localhost counts as secure, and would hide everything that plain http lacks.
HOSTNAME = "party.test"
HD = (1280, 720)
FULL_HD = (1920, 1080)
PHONE = (360, 640)
LONGEST_SHOW_MS = {"reveal": 21_000, "over": 28_000}
LARGE_TEXT = """addEventListener("DOMContentLoaded", () => {
  document.documentElement.style.fontSize = "200%";
});"""
_MOST_SPARES = 12

_CLOCK = Path(__file__).with_name("clock.js").read_text(encoding="utf-8")
# Decoding the video that keeps a screen awake would take a sixth of a core for each page.
_NO_VIDEO = "HTMLMediaElement.prototype.play = async () => {};"
# A transparent page is laid out and takes taps as usual, and saves a tenth by not being painted.
_UNPAINTED = """window.unpainted = new CSSStyleSheet();
unpainted.replaceSync("body { opacity: 0; will-change: opacity }");
document.adoptedStyleSheets = [unpainted];"""
_NO_TAP_GUARD = """new MutationObserver((changes) => {
  for (const { target } of changes) target.removeAttribute("data-fresh");
}).observe(document, { subtree: true, attributeFilter: ["data-fresh"] });"""
_RECORD_MESSAGES = """window.messages = new Set();
new MutationObserver(() => {
  for (const each of document.querySelectorAll("[role=alert], .news")) {
    messages.add(each.textContent);
  }
}).observe(document, { subtree: true, childList: true, characterData: true });"""
_STORE_ONCE = """if (/^http/.test(origin) && localStorage.filledFor !== "%(visit)s") {
  localStorage.clear();
  sessionStorage.clear();
  localStorage.filledFor = "%(visit)s";
  for (const [key, value] of Object.entries(%(stored)s)) {
    localStorage[`huecue.${key}`] = JSON.stringify(value);
  }
}"""

expect.set_options(timeout=30_000)


def installed_chromium():
    """None leaves it to the one that Playwright downloads.

    The headless shell comes first. The full browser also draws its own toolbar for every page that
    a test opens, which doubles the work.
    """
    names = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
    return next(filter(None, map(shutil.which, names)), None)


@contextmanager
def chromium(*flags):
    rules = f"--host-resolver-rules=MAP *{HOSTNAME} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(
            executable_path=installed_chromium(),
            args=[
                rules,
                "--no-proxy-server",
                "--force-color-profile=srgb",
                "--disable-gpu",
                *flags,
            ],
        )
        yield Devices(browser)
        browser.close()


class Devices:
    """Lends out pages, each in a browser profile of its own.

    A new page needs a process, fonts and compiled scripts, which is most of what a short test
    costs. So a page that comes back is wiped and lent again.
    """

    def __init__(self, browser):
        self._browser = browser
        self._spares = {}  # each page with the options that it was opened with, the latest first

    def new(self, loans, script, **options):
        """The page is closed along with `loans`, which is an `ExitStack`."""
        context = loans.enter_context(self._browser.new_context(**options))
        context.add_init_script(script)
        return context.new_page()

    def used(self, loans, script, viewport, **options):
        """The script has to clear the storage, which only a page of its origin can reach."""
        page = next((page for page, had in self._spares.items() if had == options), None)
        if page:
            del self._spares[page]
            page.set_viewport_size(viewport)
        else:
            page = self._browser.new_context(viewport=viewport, **options).new_page()
        loans.callback(self._take_back, page, options)
        loans.enter_context(page.context.add_init_script(script))
        return page

    def _take_back(self, page, options):
        if page.is_closed():
            page.context.close()
            return
        for tab in page.context.pages[1:]:
            tab.close()
        page.unroute_all(behavior="ignoreErrors")
        page.goto("about:blank")
        page.context.clear_cookies()
        self._spares = {page: options, **self._spares}
        if len(self._spares) > _MOST_SPARES:
            oldest, _ = self._spares.popitem()
            oldest.context.close()


@contextmanager
def painted(page):
    """Whatever looks at a page's pixels or its contrast has to be inside this."""
    switch = "(on) => { if (window.unpainted) unpainted.disabled = on; }"
    page.evaluate(switch, True)
    yield
    page.evaluate(switch, False)


def picture(page_or_part):
    with painted(getattr(page_or_part, "page", page_or_part)):
        return Image.open(io.BytesIO(page_or_part.screenshot())).convert("RGB")


def share_of(page, colour):
    """How much of the screen has exactly this colour."""
    image = picture(page)
    pixels = image.width * image.height
    counts = {rgb: count for count, rgb in image.getcolors(pixels)}
    return counts.get(ImageColor.getrgb(colour), 0) / pixels


def qr_codes(page):
    return [code.text for code in zxingcpp.read_barcodes(picture(page))]


class Guests:
    """Opens screens on one hub, and keeps every script error that they meet."""

    def __init__(self, browser, hub):
        self.browser, self.hub = browser, hub
        self.url = f"http://{HOSTNAME}:{hub.port}"
        self.errors = []
        self._loans = ExitStack()

    def page(
        self,
        size,
        script=None,
        stored=None,
        *,
        real_time=False,
        guarded=False,
        new=False,
        **options,
    ):
        """A page in a browser of its own, with `stored` in its localStorage.

        To save time it has no animations or music and is `painted` only for a picture, its clock
        can be moved, and new controls take a tap at once unless it is `guarded`. With `real_time`
        it is exactly as a guest has it.

        Ask for a `new` one to begin with an empty cache, or to change its emulation or listeners.
        """
        silent = {} if real_time else {"volumes": {"music": 0, "effects": 0}}
        scripts = [_STORE_ONCE % {"visit": uuid4(), "stored": json.dumps(silent | (stored or {}))}]
        if not real_time:
            options.setdefault("reduced_motion", "reduce")
            scripts += [_CLOCK, _RECORD_MESSAGES, _NO_VIDEO, "" if guarded else _NO_TAP_GUARD]
        if options.get("reduced_motion") == "reduce":
            scripts.append(_UNPAINTED)
        options.setdefault("locale", "en-GB")
        lend = self.browser.new if new or real_time else self.browser.used
        script = "\n".join([*scripts, script or ""])
        page = lend(self._loans, script, viewport=viewport(size), **options)
        for event, listener in (("pageerror", self._note_error), ("console", self._note_blocked)):
            page.on(event, listener)
            self._loans.callback(page.remove_listener, event, listener)
        return page

    def _note_error(self, error):
        self.errors.append(str(error))

    def _note_blocked(self, message):
        if "Content Security Policy" in message.text:
            self.errors.append(message.text)

    def tv(self, path="/tv", size=HD, *, on_laptop=False, **options):
        """The hub gives the laptop's powers only to a page that has the laptop's own address."""
        page = self.page(size, **options)
        page.goto((self.hub.url if on_laptop else self.url) + path)
        return page

    def tv_of(self, table, size=HD, stored=None, **options):
        """The TV of a room that sockets opened, with the host's powers and no how-to-play."""
        stored = {f"host.{table.room}": table.tv.token, "taught": True, **(stored or {})}
        return _once_in_room(self.tv(f"/tv/{table.room}", size, stored=stored, **options))

    def phone(self, address, name=None, size=PHONE, **options):
        phone = Phone(self.page(size, has_touch=True, is_mobile=True, **options))
        phone.page.goto(address if "://" in address else f"{self.url}/j/{address}")
        if name:
            phone.type_name(name)
            expect(phone.page.locator("header")).to_be_visible()
        return phone

    def phone_of(self, table, screen, size=PHONE, shared_with=(), stored=None, **options):
        """A phone in a seat that a socket holds too, so a test can move by either."""
        tickets = [{"name": "", "key": s.id, "token": s.token} for s in (screen, *shared_with)]
        stored = {f"seats.{table.room}": tickets, **(stored or {})}
        phone = self.phone(table.room, size=size, stored=stored, **options)
        _once_in_room(phone.page)
        return phone

    def close(self):
        self._loans.close()


def _once_in_room(page):
    expect(page.locator("[data-phase] main:not(.no-room, .join)")).to_be_visible()
    return page


def viewport(size):
    return {"width": size[0], "height": size[1]}


def middle_of(locator):
    box = until(locator.bounding_box)
    return {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}


def room_of(tv):
    expect(tv).to_have_url(re.compile("/tv/[A-Z]{4}$"))
    return tv.url[-4:]


def shows(page, view):
    """Wait until the page has drawn this step of the game."""
    expect(page.locator(f"[data-step='{view['step']}'] main")).to_be_visible()


def told(page, text):
    """Wait until the page has shown this as a notice or as news, even if it has gone since."""
    page.wait_for_function("(text) => [...messages].some((each) => each.includes(text))", arg=text)


def stop_clock(page):
    page.evaluate("testClock.stop()")


def start_clock(page):
    page.evaluate("testClock.start()")


def skip_time(page, ms):
    """The page also thinks that the hub's clock has moved, until the next view corrects it."""
    page.evaluate("(ms) => testClock.skip(ms)", ms)


def skip_reveal(*pages):
    _skip_show("reveal", pages)


def skip_ending(*pages):
    _skip_show("over", pages)


def _skip_show(phase, pages):
    for page in pages:
        expect(page.locator(f"[data-phase={phase}]")).to_be_visible()
        skip_time(page, LONGEST_SHOW_MS[phase])


def until_shown(page, selector):
    """Stops the page's clock, and moves it on until this is on the screen."""
    stop_clock(page)
    for _ in range(150):
        if page.locator(selector).count():
            return page
        skip_time(page, 300)
    raise AssertionError(f"{selector} was never shown")


def after_computers(hub, watcher, locator):
    """Waits for this to be shown. The hub's clock is moved on while a computer is thinking."""

    def is_shown():
        view = watcher.view
        computers = {player["id"] for player in view["players"] if player["bot"]}
        if view["phase"] != "reveal" and computers & set(view["waiting"]):
            hub.skip(1)
        return locator.count()

    until(is_shown, 30)


def pause_and_resume(table, phone):
    table.tv.act("pause")
    expect(phone.prompt).to_have_text("The game is paused.")
    table.tv.act("resume")


def click(page, *names):
    for name in names:
        page.get_by_role("button", name=name).click()


def menu(page, *names, label="Menu"):
    """Opens the menu with nothing folded away, and clicks these in it or in its pages."""
    page.get_by_role("button", name=label, exact=True).click()
    sheet = page.get_by_role("dialog").last
    expect(sheet).to_be_visible()
    for fold in sheet.locator(".fold").all():
        fold.click()
    click(sheet, *names)


def press(page, *keys):
    for key in keys:
        page.keyboard.press(key)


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

    def ask_for_seat(self, name):
        """Returns the number that the phone then shows."""
        self.type_name(name)
        self.tap(f"I am {name}: ask for my seat")
        code = self.page.locator(".join .claim-code")
        expect(code).not_to_be_empty()
        return code.inner_text()

    def menu(self, *names, label="Menu"):
        """Opens the menu with nothing folded away, and taps these in it or in its pages."""
        self.tap(label)
        sheet = self.page.get_by_role("dialog").last
        expect(sheet).to_be_visible()
        for fold in sheet.locator(".fold").all():
            fold.tap()
        for name in names:
            sheet.get_by_role("button", name=name, exact=isinstance(name, str)).tap()

    def type_name(self, name):
        self.page.locator("#name").fill(name)
        self.page.locator("button[type=submit]").tap()

    def turn_card(self):
        """A giver who is alone with computers gets it face up."""
        expect(self.page.locator(".card, .card-back")).to_be_visible()
        if self.page.locator(".card-back").count():
            self.page.locator(".card-back").tap()
        expect(self.page.locator(".card")).to_be_visible()

    @contextmanager
    def holding(self):
        """Keeps a finger on the giver's covered colour."""
        button = self.page.locator("button.hold")
        button.scroll_into_view_if_needed()
        session = self.page.context.new_cdp_session(self.page)
        touch = {"type": "touchStart", "touchPoints": [middle_of(button)]}
        session.send("Input.dispatchTouchEvent", touch)
        expect(self.page.locator(".secret-colour [data-target]")).to_be_attached()
        yield
        session.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
        session.detach()

    def pick(self, index=0):
        self.turn_card()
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
        self.page.touchscreen.tap(**middle_of(square))
        expect(self.page.locator(".chosen b")).to_have_text(cell)

    def guess(self, cell):
        expect(self.page.locator(".your-move .picker")).to_be_visible()
        self.touch(cell)
        self.page.locator(".actions .main").tap()
