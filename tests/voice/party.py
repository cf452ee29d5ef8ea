"""A giver whose cue is due, in a Chromium whose microphone plays a file."""

from contextlib import contextmanager

from tests.support.browser import Guests, chromium
from tests.support.table import Table

# Keeps every microphone that a page opens, and when it opened.
WATCH_MICROPHONES = """
window.microphones = [];
const devices = navigator.mediaDevices;
const open = devices?.getUserMedia.bind(devices);
if (devices) devices.getUserMedia = async (wanted) => {
  if (window.refuse) throw new DOMException("", "NotAllowedError");
  const stream = await open(wanted);
  microphones.push({ stream, at: Date.now() });
  return stream;
};
"""


def browser_hearing(wav):
    return chromium(
        "--use-fake-ui-for-media-stream",
        "--use-fake-device-for-media-stream",
        f"--use-file-for-fake-audio-capture={wav}%noloop",
    )


class Party:
    """The laptop is on a secure origin. The phone is too, or else on plain http."""

    def __init__(self, guests, secure_phone, tv_script):
        self.table = Table(guests.hub).start().play_to("cue1")
        plain, guests.url = guests.url, guests.hub.url
        self.tv = guests.tv_of(self.table, (1280, 720), script=WATCH_MICROPHONES + tv_script)
        if not secure_phone:
            guests.url = plain
        self.phone = guests.phone_of(self.table, self.table.giver, script=WATCH_MICROPHONES)
        assert self.phone.page.evaluate("isSecureContext") == secure_phone
        self.recorder = self.phone.page if secure_phone else self.tv
        self.open_menu()
        self.switch = self.tv.get_by_role("switch", name="Microphone for spoken cues")
        self.field = self.phone.page.locator(".cue-form input")
        self.problem = self.phone.page.locator(".cue-form .problem")

    def open_menu(self):
        self.tv.get_by_role("button", name="Menu").click()

    def wait_for_closed_microphones(self):
        self.recorder.wait_for_function(
            "() => microphones.length && microphones.every(({ stream }) => !stream.active)"
        )


@contextmanager
def party(browser, hub, secure_phone, tv_script=""):
    guests = Guests(browser, hub)
    try:
        yield Party(guests, secure_phone, tv_script)
    finally:
        guests.close()
    assert guests.errors == []
