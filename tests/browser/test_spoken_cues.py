"""Spoken cues, from Chromium's fake microphone to a stand-in for the speech model."""

import pytest
from playwright.sync_api import expect

from tests.support.listener import VOICE
from tests.support.process import until
from tests.voice.party import party
from tests.voice.stand_in import COMMAND


@pytest.fixture
def speech_hub(start_hub, tmp_path):
    """Its model loads once there is a file called `loaded`, and hears what that file says."""
    return start_hub("--speech-model", str(tmp_path), command=COMMAND)


def test_a_secure_phone_hears_the_cue_itself_once_the_model_is_ready(browser, speech_hub, tmp_path):
    with party(browser, speech_hub) as room:
        page = room.phone.page
        expect(room.field).to_be_visible()
        expect(room.phone.button("Speak")).to_be_hidden()
        (tmp_path / "loaded").write_text("banana")
        expect(room.phone.button("Speak")).to_be_visible()

        page.evaluate("window.refuse = true")
        room.phone.tap("Speak")
        expect(room.problem).to_contain_text("Allow it in the browser's settings")

        page.evaluate("window.refuse = false")
        room.phone.tap("Speak")
        expect(room.field).to_have_value("banana")
        room.wait_for_closed_microphones()
        room.phone.cue("bandana")
        until(lambda: room.table.view["cues"] == [{"text": "bandana"}])
        assert "banana" not in speech_hub.log


@pytest.mark.parametrize("read_to", [False, True])
def test_the_likeliest_hearings_are_offered_to_tap(browser, speech_hub, tmp_path, read_to):
    (tmp_path / "loaded").write_text("bear,pear,pier")
    with party(browser, speech_hub) as room:
        page = room.phone.page
        page.evaluate(VOICE)
        room.table.giver.act("read_to_me", on=read_to)
        expect(page.locator(".read-aloud")).to_have_count(int(read_to))
        room.phone.tap("Speak")
        expect(page.locator(".heard button")).to_have_text(["bear", "pear", "pier"])
        expect(room.field).to_have_value("bear")
        room.phone.tap("pear")
        expect(room.field).to_have_value("pear")
        said = [line for line in page.evaluate("spoken") if line["text"] in ("bear", "pear")]
        assert said == ([{"text": "pear", "lang": "en", "soft": True}] if read_to else [])
        room.phone.tap("Send")
        until(lambda: room.table.view["cues"] == [{"text": "pear"}])
