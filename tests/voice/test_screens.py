"""The button and the laptop's ear, from Chromium's fake microphone to a stand-in worker."""

import wave

import pytest
from playwright.sync_api import expect

from huecue.speech.clip import RATE
from tests.support.process import until
from tests.voice.party import browser_hearing, party
from tests.voice.sound import hum, hush


@pytest.fixture(scope="module")
def browser(tmp_path_factory):
    path = tmp_path_factory.mktemp("sound") / "word.wav"
    with wave.open(str(path), "wb") as file:
        file.setparams((1, 2, RATE, 0, "NONE", ""))
        # Each sample eight times over, which brings the pitch down to a voice's.
        tone = hum(0.2)
        file.writeframes(b"".join(tone[i : i + 2] * 8 for i in range(0, len(tone), 2)) + hush(1))
    with browser_hearing(path) as launched:
        yield launched


@pytest.fixture
def ready_hub(stand_in_hub, model):
    (model / "loaded").write_text("banana")
    until(lambda: "Spoken cues are ready" in stand_in_hub.log)
    return stand_in_hub


def test_the_button_and_its_code_arrive_only_once_the_model_is_ready(browser, stand_in_hub, model):
    fetched = "performance.getEntriesByType('resource').some(r => r.name.includes('dictation'))"
    with party(browser, stand_in_hub, secure_phone=True) as room:
        expect(room.field).to_be_visible()
        expect(room.phone.button("Speak")).to_be_hidden()
        assert not room.phone.page.evaluate(fetched)
        (model / "loaded").write_text("banana")
        expect(room.phone.button("Speak")).to_be_visible()
        assert room.phone.page.evaluate(fetched)


def test_a_secure_phone_hears_the_cue_itself_and_the_giver_can_edit_it(browser, ready_hub):
    with party(browser, ready_hub, secure_phone=True) as room:
        room.phone.tap("Speak")
        expect(room.field).to_have_value("banana")
        room.wait_for_closed_microphones()
        room.phone.cue("bandana")
        until(lambda: room.table.view["cues"] == [{"text": "bandana"}])
        assert "banana" not in ready_hub.log


def test_the_laptop_listens_once_the_host_agrees_and_shows_that_it_does(browser, ready_hub):
    with party(browser, ready_hub, secure_phone=False) as room:
        expect(room.switch).not_to_be_checked()
        expect(room.phone.button("Speak")).to_be_hidden()
        assert room.tv.evaluate("microphones.length") == 0
        room.switch.click()
        expect(room.switch).to_be_checked()
        room.tv.reload()
        room.open_menu()
        expect(room.switch).to_be_checked()
        room.phone.tap("Speak")
        expect(room.tv.locator(".ear")).to_have_text("Listening to Sari…")
        expect(room.field).to_have_value("banana")
        expect(room.tv.locator(".ear")).to_be_hidden()
        room.wait_for_closed_microphones()
        room.switch.click()
        expect(room.phone.button("Speak")).to_be_hidden()


def test_a_refused_microphone_is_explained(browser, ready_hub):
    with party(browser, ready_hub, secure_phone=True) as room:
        room.phone.page.evaluate("window.refuse = true")
        room.phone.tap("Speak")
        expect(room.problem).to_contain_text("Allow it in the browser's settings")
        expect(room.phone.button("Speak")).to_be_visible()
