"""What the screens cost a guest: bytes, frames a second, and the wait after a mishap.

Run it with `python -m bench.screens`.
Frame rates stand beside an empty page's in the same browser, which is the most that it can give.
"""

import re
import signal
import statistics
import tempfile
import time
from collections.abc import Callable
from itertools import pairwise
from pathlib import Path
from typing import Any

from playwright.sync_api import Page, Route

from tests.support.browser import FULL_HD, PHONE, Guests, Phone, chromium
from tests.support.process import HubProcess, until
from tests.support.table import Table
from tests.support.wifi import Wifi

FIRST_LOAD_KB = 38
# What a phone asks for only once it shows the name field.
AFTERWARDS = {
    "the room's script and styles": r"/assets/room-.*\.(js|css)",
    "its words": r"/assets/room-.*\.json",
    "the board": r"/api/boards/",
    "the typeface": r"\.woff2",
}
SLOWDOWN = 4
STROKES = 20
REVEAL_MS = 12_500
START_COUNTING = """() => {
  window.frameTimes = [];
  const count = (time) => { frameTimes.push(time); requestAnimationFrame(count); };
  requestAnimationFrame(count);
}"""


def loads(guests: Guests) -> None:
    """From the QR code to the name field, with headers; then the rest; then the same address again.

    The rest is held back until a name has been typed and seated, which proves that it can wait.
    """
    table = Table(guests.hub)
    page: Page = guests.page(PHONE, has_touch=True, is_mobile=True, real_time=True)
    session = page.context.new_cdp_session(page)
    urls: dict[str, str] = {}
    sizes: dict[str, int] = {}

    def requested(event: dict[str, Any]) -> None:
        urls[event["requestId"]] = event["request"]["url"]

    def finished(event: dict[str, Any]) -> None:
        sizes[urls.get(event["requestId"], "")] = event["encodedDataLength"]

    session.on("Network.requestWillBeSent", requested)
    session.on("Network.loadingFinished", finished)
    session.send("Network.enable")
    held: list[Route] = []
    page.route(re.compile("|".join(AFTERWARDS.values())), lambda route: held.append(route))
    page.goto(f"{guests.url}/j/{table.room}", wait_until="commit")
    Phone(page).type_name("Newcomer")
    page.wait_for_selector(".still-loading")
    first = sum(size for url, size in sizes.items() if url.startswith("http")) / 1000
    print(f"Phone, to the name field: {first:.1f} KB (target: {FIRST_LOAD_KB} KB)")
    for route in held:
        route.continue_()
    page.wait_for_selector("header")
    page.wait_for_timeout(1000)
    for part, pattern in AFTERWARDS.items():
        later = sum(size for url, size in sizes.items() if re.search(pattern, url)) / 1000
        print(f"  then, while the guest types, {part}: {later:.1f} KB")

    # A page with routes uses no cache, so this visit fills it and the next one is measured.
    page.unroute_all()
    for _ in range(2):
        sizes.clear()
        page.goto(f"{guests.url}/j/{table.room}")
        page.wait_for_selector("header")
        page.wait_for_timeout(1000)
    fetched = {url: size for url, size in sizes.items() if size and url.startswith("http")}
    again = sum("/assets/" in url or "/api/" in url for url in fetched)
    total = sum(fetched.values()) / 1000
    print(f"Phone, second load: {total:.1f} KB; {again} assets (target: no asset)")
    page.close()


def frames(name: str, page: Page, during: Callable[[], object]) -> None:
    page.evaluate(START_COUNTING)
    during()
    times: list[float] = page.evaluate("frameTimes")
    gaps = [later - earlier for earlier, later in pairwise(times)]
    rate = 1000 / statistics.fmean(gaps)
    late = sum(gap > 25 for gap in gaps)
    print(f"{name}: {rate:.1f} frames a second; {late} of {len(gaps)} late")


def drag(page: Page, box: dict[str, float]) -> None:
    """Strokes to and fro across the box, entering a new cell on almost every frame.

    The browser moves the finger. Touches sent one by one would wait for a slow page to keep up.
    """
    session = page.context.new_cdp_session(page)
    session.send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
    for stroke in range(STROKES):
        right, down = (-1) ** stroke, (-1) ** (stroke // 2)
        gesture = {
            "x": box["x"] + box["width"] * (0.5 - 0.42 * right),
            "y": box["y"] + box["height"] * (0.5 - 0.4 * down),
            "xDistance": box["width"] * 0.84 * right,
            "yDistance": box["height"] * 0.8 * down,
            "speed": 2 * box["width"],  # pixels a second
            "gestureSourceType": "touch",
            "preventFling": False,
        }
        session.send("Input.synthesizeScrollGesture", gesture)


def dragging(guests: Guests, table: Table) -> None:
    while len(table.view["pawns"]) < 16:
        if table.view["turn"]:
            table.mover.act("guess", cell=table.free_cell(1 + len(table.view["pawns"]) // 5))
        else:
            table.move()
    page: Page = guests.phone_of(table, table.mover, device_scale_factor=2, real_time=True).page
    page.wait_for_timeout(1000)
    box = page.locator(".picker .overview").evaluate("(e) => e.getBoundingClientRect().toJSON()")
    frames(f"Phone at 1/{SLOWDOWN} speed, dragging", page, lambda: drag(page, box))
    page.wait_for_selector(".chosen b")  # proves that the finger hit the board
    page.goto("about:blank")
    frames(f"Phone at 1/{SLOWDOWN} speed, empty page", page, lambda: drag(page, box))
    page.close()


def revealing(guests: Guests, table: Table) -> None:
    """The longest reveal, with its sound: 18 pawns, a bullseye and a wild miss."""
    page: Page = guests.tv_of(table, FULL_HD, real_time=True)
    page.locator("h1").click()
    page.wait_for_timeout(3000)
    table.mover.act("guess", cell=table.free_cell(14))
    table.mover.act("guess", cell=table.free_cell(0))
    assert table.view["wild_miss"]
    frames("TV at 1920×1080, a whole reveal", page, lambda: page.wait_for_timeout(REVEAL_MS))
    page.goto("about:blank")
    frames("TV, empty page", page, lambda: page.wait_for_timeout(3000))
    page.close()


def timed(name: str, work: Callable[[], object]) -> None:
    began = time.perf_counter()
    work()
    print(f"{name}: {time.perf_counter() - began:.2f} s")


def recovering(guests: Guests, table: Table) -> None:
    hub, wifi = guests.hub, Wifi(guests.hub)
    table.move()
    tv = guests.tv_of(table, real_time=True)
    on_wifi = Guests(guests.browser, wifi)
    phone = on_wifi.phone_of(table, table.phones[0], real_time=True).page

    def current(*pages: Page) -> None:
        drawn = "(step) => document.querySelector(`[data-step='${step}']`)"
        for page in pages:
            page.wait_for_function(drawn, arg=table.view["step"])

    wifi.drop()
    wifi.restore()
    table.move()
    phone.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    timed("A phone that wakes with a dead socket is current", lambda: current(phone))

    table.phones[1].answers_pings = False
    timed(
        "A silent phone shows as away",
        lambda: until(lambda: not table.view["players"][1]["connected"]),
    )

    hub.kill()
    tv.wait_for_timeout(10_000)
    hub.start()
    hub.get("/healthz")

    def carry_on() -> None:
        table.reconnect_all()
        table.move()
        current(tv, phone)

    timed("After kill -9 and a restart 10 s later, both screens are current", carry_on)
    hub.process.send_signal(signal.SIGINT)
    timed("Ctrl-C, with screens connected", hub.process.wait)
    on_wifi.close()
    wifi.close()


def main() -> None:
    with tempfile.TemporaryDirectory() as folder, chromium() as browser:
        hub = HubProcess(Path(folder))
        try:
            guests, table = Guests(browser, hub), Table(hub, 10, free_choice=True).start()
            loads(guests)
            for measure in (dragging, revealing, recovering):
                measure(guests, table)
            guests.close()
        finally:
            hub.kill()


if __name__ == "__main__":
    main()
