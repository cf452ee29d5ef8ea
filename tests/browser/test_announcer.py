"""What the TV says, with a synthesiser that writes it down."""

from functools import partial

import pytest
from playwright.sync_api import expect

from tests.support.browser import shows, skip_time, stop_clock
from tests.support.strings import catalogue
from tests.support.table import Table

SYNTHESISER = """
window.spoken = [];
window.cancelled = 0;
window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
Object.defineProperty(window, "speechSynthesis", { value: {
  getVoices: () => [
    { name: "cloud", lang: "id-ID", localService: false },
    { name: "device", lang: "id_ID", localService: true },
    { name: "english", lang: "en-GB", localService: true },
  ],
  speak(utterance) {
    requestAnimationFrame(() => {
      const caption = document.querySelector(".caption").textContent;
      spoken.push({ text: utterance.text, voice: utterance.voice.name, caption });
      if (!window.stuck) utterance.onend?.();
    });
  },
  cancel() { cancelled++; },
}});
"""


def speaking_tv(guests, table):
    tv = guests.tv_of(table, script=SYNTHESISER)
    tv.locator("h1").click()
    stop_clock(tv)
    return tv


def wordings(language, key, **values):
    """Every way in which the catalogue words this line."""
    entry = catalogue(language)[key]
    texts = (
        entry.values() if isinstance(entry, dict) else [entry] if isinstance(entry, str) else entry
    )
    return [text.format(**values) for text in texts]


def says(tv, *lines, voice="device"):
    """Waits for these lines, each in one of its wordings. Nothing else may come between them."""
    tv.wait_for_function("(count) => spoken.length >= count", arg=len(lines))
    for said, expected in zip(tv.evaluate("spoken.splice(0)"), lines, strict=True):
        assert said["text"] in expected
        assert said["caption"] == said["text"]
        assert said["voice"] == voice


def test_a_round_in_indonesian_is_announced_in_order_with_the_same_captions(guests, real_hub):
    line = partial(wordings, "id")
    table = Table(real_hub, 3, language="id")
    tv = speaking_tv(guests, table)
    table.start()
    says(tv, line("voice.giver", name="Sari"))
    table.move()
    target = table.giver.you["target"]
    table.giver.act("cue", text="pisang")
    says(tv, line("voice.cue1", name="Sari", cue="pisang"))
    table.mover.act("guess", cell=target)
    table.play_to("cue2").giver.act("cue", text="daun kering")
    says(tv, line("voice.cue2", name="Sari", cue="daun kering"))
    shows(tv, table.play_to("reveal").view)
    skip_time(tv, 6500)
    says(
        tv,
        line("voice.target", cell=f"{target[0]} {target[1:]}"),
        line("voice.exact", name="Budi"),
        line("voice.giverEarns", name="Sari", count=1),
        line("voice.lead", name="Budi"),
    )
    table.tv.act("end")
    says(tv, line("voice.winner", name="Budi", count=3))


def test_a_line_that_the_game_has_overtaken_is_cut_short(guests, real_hub):
    table = Table(real_hub)
    tv = speaking_tv(guests, table)
    tv.evaluate("window.stuck = true")
    table.start()
    says(tv, wordings("en", "voice.giver", name="Sari"), voice="english")
    table.play_to("cue1").giver.act("cue", text="banana")
    expect(tv.locator(".cues")).to_have_text("banana")
    assert tv.evaluate("cancelled") > 0
    says(tv, wordings("en", "voice.cue1", name="Sari", cue="banana"), voice="english")


def test_it_is_silent_before_the_first_click_and_when_muted_but_the_captions_go_on(
    guests, real_hub
):
    table = Table(real_hub).start()
    tv = guests.tv_of(table, script=SYNTHESISER)
    expect(tv.locator(".caption")).to_contain_text("Sari")
    tv.get_by_role("button", name="Menu").click()
    tv.get_by_role("switch", name="Voice and sounds").click()
    table.play_to("cue1").giver.act("cue", text="banana")
    expect(tv.locator(".caption")).to_contain_text("banana")
    assert tv.evaluate("spoken") == []


def test_without_a_voice_the_settings_say_why(guests, real_hub):
    tv = guests.tv_of(Table(real_hub).start(), script="speechSynthesis.getVoices = () => []")
    tv.get_by_role("button", name="Menu").click()
    expect(tv.get_by_text("This browser has no English voice")).to_be_visible()


@pytest.mark.parametrize(("turn_seconds", "called_after"), [(None, 30), (50, 25)])
def test_someone_who_keeps_the_room_waiting_is_called_while_there_is_time_to_move(
    guests, real_hub, turn_seconds, called_after
):
    table = Table(real_hub, turn_seconds=turn_seconds).start().play_to("cue1")
    tv = guests.tv_of(table)
    stop_clock(tv)
    table.move()
    shows(tv, table.view)
    skip_time(tv, called_after * 1000)
    expect(tv.locator(".caption")).to_contain_text("Budi")
    assert tv.locator(".caption").inner_text() in wordings("en", "voice.call", names="Budi")
