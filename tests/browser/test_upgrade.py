"""Pages that are open while HueCue is upgraded reload by themselves, and lose nothing."""

import gzip
import shutil
from uuid import uuid4

import pytest
from playwright.sync_api import expect

from huecue.web.routes import STATIC
from tests.support.browser import PHONE, Phone, room_of, skip_time
from tests.support.process import patched, until
from tests.support.table import Table

WITH_OWN_SCREENS = patched("""
    import shutil
    from pathlib import Path
    from huecue import runtime
    from huecue.web import routes

    if not Path("static").exists():
        shutil.copytree(routes.STATIC, "static")
    routes.STATIC = Path("static").absolute()
""")
NO_STORAGE = """Object.defineProperty(window, "localStorage", {
  get() { throw new DOMException("Blocked", "SecurityError"); },
});"""


@pytest.fixture(scope="module")
def hub(start_module_hub):
    return start_module_hub(command=WITH_OWN_SCREENS)


@pytest.fixture
def guests(hub, guests_of):
    yield guests_of(hub)
    hub.close_sockets()


def install_new_release(hub):
    """As in a real one, every file has a new name, and the old ones are gone.

    Returns a selector for the new script.
    """
    prefix, static = f"{uuid4().hex}-", shutil.copytree(STATIC, hub.folder / "next")
    for file in [path for path in static.rglob("*") if path.is_file() and path.suffix != ".gz"]:
        content, zipped = file.read_bytes(), file.with_name(f"{file.name}.gz")
        if file.suffix in (".html", ".js", ".css"):
            content = content.replace(b"/assets/", f"/assets/{prefix}".encode())
        file.unlink()
        zipped.unlink(missing_ok=True)
        new = file if file.parent == static else file.with_name(prefix + file.name)
        new.write_bytes(content)
        new.with_name(f"{new.name}.gz").write_bytes(gzip.compress(content, 1))
    (hub.folder / "static").rename(hub.folder / f"before-{prefix}")
    static.rename(hub.folder / "static")
    return f"script[src*='/assets/{prefix}']"


def upgrade(hub):
    hub.kill()
    new_script = install_new_release(hub)
    hub.start()
    return new_script


def test_the_tv_and_the_phones_reload_with_their_seats_and_what_was_typed(guests, hub):
    table = Table(hub).start().play_to("cue1")
    tv, giver = guests.tv_of(table), guests.phone_of(table, table.giver)
    newcomer = guests.phone(table.room)
    refuses_storage = guests.phone(table.room, "Kim", script=NO_STORAGE).page
    giver.page.locator(".cue-form input").fill("bana")
    newcomer.page.locator("#name").fill("Ki")
    new_script = upgrade(hub)
    for page in (tv, giver.page, newcomer.page, refuses_storage):
        expect(page.locator(new_script)).to_be_attached()
    expect(giver.page.locator(".cue-form input")).to_have_value("bana")
    expect(newcomer.page.locator("#name")).to_have_value("Ki")
    expect(refuses_storage.locator("header")).to_contain_text("Kim")
    giver.cue("banana")
    expect(tv.locator("[data-phase=guess1]")).to_contain_text("banana")
    assert room_of(tv) == table.room


def test_a_restart_alone_reloads_nothing(guests, hub):
    table = Table(hub).start()
    tv = guests.tv_of(table)
    tv.evaluate("window.isFirstLoad = true")
    hub.kill()
    with tv.expect_response(f"**/tv/{table.room}") as asked:
        hub.start()
    asked.value.finished()
    table.reconnect_all()
    table.play_to("guess1")
    expect(tv.locator("[data-phase=guess1] main")).to_be_visible()
    assert tv.evaluate("window.isFirstLoad")


def test_a_cue_that_was_sent_while_the_hub_was_away_arrives(guests, hub):
    table = Table(hub).start().play_to("cue1")
    giver = guests.phone_of(table, table.giver)
    expect(giver.page.locator(".cue-form")).to_be_visible()
    hub.kill()
    giver.cue("banana")
    new_script = install_new_release(hub)
    hub.start()
    expect(giver.page.locator(new_script)).to_be_attached()
    table.reconnect_all()
    assert until(lambda: table.view["cues"]) == [{"text": "banana"}]


def test_the_reload_waits_for_what_is_being_typed_in_a_sheet(guests, hub):
    table = Table(hub, 1)
    phone = guests.phone(table.room, "Kim")
    phone.menu()
    phone.page.get_by_label("New name").fill("Kimberly")
    with phone.page.expect_response(f"**/j/{table.room}") as asked:
        new_script = upgrade(hub)
    asked.value.finished()
    skip_time(phone.page, 60_000)
    phone.tap("Rename")
    expect(phone.page.locator("header")).to_contain_text("Kimberly")
    expect(phone.page.locator(new_script)).to_have_count(0)
    phone.tap("Close")
    expect(phone.page.locator(new_script)).to_be_attached()
    expect(phone.page.locator("header")).to_contain_text("Kimberly")


def test_a_page_that_asks_for_a_file_that_is_gone_reloads(guests, hub):
    """Here the screens are built afresh under a hub that keeps running."""
    room = Table(hub, 1).room
    changes_language = guests.phone(room, new=True)
    joins = Phone(guests.page(PHONE, has_touch=True, is_mobile=True))
    joins.page.route("**/assets/*room-*.js*", lambda route: route.abort())
    joins.page.goto(changes_language.page.url)
    joins.type_name("Kim")
    expect(joins.page.get_by_text("Still loading…")).to_be_visible()
    changes_language.page.wait_for_load_state("networkidle")  # or it would reload before the tap
    new_script = install_new_release(hub)
    joins.page.unroute_all()
    changes_language.page.get_by_text("Español").tap()
    for phone in (joins, changes_language):
        expect(phone.page.locator(new_script)).to_be_attached()
    expect(joins.page.locator("header")).to_contain_text("Kim")
    expect(changes_language.page.locator("html")).to_have_attribute("lang", "es")
