"""A phone's voice, in a Chromium that is made to behave as iOS is documented to.

No iPhone has run these. The stand-ins follow WebKit's source and its users' reports.
"""

import pytest
from playwright.sync_api import expect

from tests.support.spies import SYNTHESISER, says
from tests.support.table import Table

# Until `speak` has been called during a tap, it does nothing.
IPHONE = (
    SYNTHESISER
    + """
Object.defineProperty(navigator, "vendor", { value: "Apple Computer, Inc." });
navigator.audioSession = { type: "auto" };
{
  let started = false;
  const { speak } = speechSynthesis;
  speechSynthesis.speak = (utterance) => {
    started ||= window.event?.type === "click" && window.event.isTrusted;
    if (started && utterance.text) speak(utterance);
  };
  const { createGain } = AudioContext.prototype;
  AudioContext.prototype.createGain = function () {
    window.context = this;
    return createGain.call(this);
  };
}
"""
)


@pytest.fixture
def thinking(real_hub):
    return Table(real_hub, no_tv=True).start().play_to("cue1")


@pytest.fixture
def iphone(guests, thinking):
    """Its owner has turned the announcer's voice on, and the menu is still open."""
    phone = guests.phone_of(thinking, thinking.phones[2], script=IPHONE)
    phone.menu("Sound")
    assert phone.page.evaluate("navigator.audioSession.type") == "auto"
    phone.page.get_by_role("switch", name="The announcer's voice").tap()
    return phone.page


def test_the_browsers_voice_speaks_long_after_the_last_tap(iphone, thinking):
    thinking.giver.act("cue", text="banana")
    assert says(iphone, "banana") == "english"


def test_the_silent_switch_is_overruled_only_while_the_voice_is_on(iphone):
    iphone.wait_for_function("() => navigator.audioSession.type === 'playback'")
    switch = iphone.get_by_role("switch", name="The announcer's voice")
    switch.tap()
    expect(switch).not_to_be_checked()
    iphone.wait_for_function("() => navigator.audioSession.type === 'auto'")


def test_sound_that_was_interrupted_comes_back_with_the_page(iphone):
    iphone.wait_for_function("() => context.state === 'running'")
    assert iphone.evaluate("context.suspend().then(() => context.state)") == "suspended"
    iphone.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    iphone.wait_for_function("() => context.state === 'running'")
