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


def browser_hearing(wav, *flags):
    return chromium(
        "--use-fake-ui-for-media-stream",
        "--use-fake-device-for-media-stream",
        f"--use-file-for-fake-audio-capture={wav}%noloop",
        *flags,
    )


class Party:
    """The phone is on a secure origin, where a page can have a microphone."""

    def __init__(self, guests):
        self.table = Table(guests.hub).start().play_to("cue1")
        guests.url = guests.hub.url
        self.phone = guests.phone_of(self.table, self.table.giver, script=WATCH_MICROPHONES)
        self.field = self.phone.page.locator(".cue-form input")
        self.problem = self.phone.page.locator(".cue-form .problem")

    def wait_for_closed_microphones(self):
        self.phone.page.wait_for_function(
            "() => microphones.length && microphones.every(({ stream }) => !stream.active)"
        )


@contextmanager
def party(browser, hub):
    guests = Guests(browser, hub)
    try:
        yield Party(guests)
    finally:
        guests.close()
    assert guests.errors == []
