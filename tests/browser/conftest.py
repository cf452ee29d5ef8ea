import pytest

from tests.support.browser import Guests, chromium
from tests.support.table import Table


@pytest.fixture(scope="package")
def browser():
    with chromium() as launched:
        yield launched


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
        assert screens.errors == []


@pytest.fixture
def guests(guests_of, real_hub):
    return guests_of(real_hub)


@pytest.fixture
def table(real_hub):
    """Sari has given her first cue, aloud. Budi is guessing, and Chloe and Dewi come next."""
    return Table(real_hub).start().play_to("guess1")
