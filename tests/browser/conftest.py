"""Each pytest worker has one browser and one hub, because starting either takes a second."""

import wave

import pytest

from huecue.speech.clip import RATE
from tests.support.browser import HOSTNAME, Guests
from tests.support.nearby import emptied
from tests.support.process import free_port
from tests.support.table import Table
from tests.support.wifi import Wifi
from tests.voice.party import browser_hearing
from tests.voice.sound import hum, hush

# A test's page lives for a second, so optimising its scripts costs more than it saves. And a frame
# that is kept for the next document is cheaper than a new one.
QUICK_LOADS = (
    "--js-flags=--max-opt=1",
    "--enable-features=RenderDocument:level/subframe,CDPScreenshotNewSurface",
)


@pytest.fixture(scope="package")
def browser(tmp_path_factory):
    """Its microphone hears a hum as long as a word."""
    path = tmp_path_factory.mktemp("sound") / "word.wav"
    with wave.open(str(path), "wb") as file:
        file.setparams((1, 2, RATE, 0, "NONE", ""))
        # Each sample eight times over, which brings the pitch down to a voice's.
        tone = hum(0.2)
        file.writeframes(b"".join(tone[i : i + 2] * 8 for i in range(0, len(tone), 2)) + hush(1))
    with browser_hearing(path, *QUICK_LOADS) as launched:
        yield launched


@pytest.fixture
def real_hub(shared_hub):
    """The worker's hub, with no room in use. A test that kills its hub must use `start_hub`."""
    return emptied(shared_hub)


@pytest.fixture
def guests_of(browser):
    """No page may meet a script error, or have anything blocked by the security policy."""
    opened = []

    def open_screens(hub):
        opened.append(Guests(browser, hub))
        return opened[-1]

    yield open_screens
    for screens in opened:
        screens.close()
    assert [error for screens in opened for error in screens.errors] == []


@pytest.fixture
def guests(real_hub, guests_of):
    return guests_of(real_hub)


@pytest.fixture
def public_guests(start_hub, guests_of):
    """Guests of a new hub that knows its address, as one on the internet does."""
    port = free_port()
    return guests_of(start_hub("--public-url", f"http://{HOSTNAME}:{port}", port=port))


@pytest.fixture
def table(real_hub):
    """Sari has given her first cue, aloud. Budi is guessing, and Chloe and Dewi come next."""
    return Table(real_hub).start().play_to("guess1")


@pytest.fixture
def wifi(real_hub):
    relay = Wifi(real_hub)
    yield relay
    relay.close()
