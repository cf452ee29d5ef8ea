"""The host's remote in a browser."""

from playwright.sync_api import expect

from tests.support.browser import PHONE, Phone


class Remote(Phone):
    def __init__(self, page):
        super().__init__(page)
        self.waiting = page.locator(".proposal[data-state=waiting]")
        self.now = page.locator(".now")

    def card(self, text):
        return self.waiting.filter(has=self.page.get_by_text(text, exact=True))

    def approve(self, text):
        self.card(text).get_by_role("button").last.tap()

    def reject(self, text):
        self.card(text).get_by_role("button").first.tap()


def remote_address(guests, table):
    """A new code's address, on loopback. The one in the QR code is the machine's on its network."""
    return f"{guests.url}/remote/{table.room}#{table.tv.ok('offer_remote')['code']}"


def open_remote(guests, address, size=PHONE, **options):
    return Remote(guests.phone(address, size=size, **options).page)


def remote_of(guests, table, size=PHONE, **options):
    remote = open_remote(guests, remote_address(guests, table), size, **options)
    expect(remote.page.locator(".remote[data-phase]")).to_be_visible()
    return remote
