"""What the TV says, with a synthesiser that writes it down."""

import re

from playwright.sync_api import expect

from tests.support.detours import LATER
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
    setTimeout(() => {
      const caption = document.querySelector(".caption").textContent;
      spoken.push({ text: utterance.text, voice: utterance.voice.name, caption });
      if (!window.stuck) utterance.onend?.();
    }, 30);
  },
  cancel() { cancelled++; },
}});
"""


def speaking_tv(guests, table):
    tv = guests.tv_of(table, script=SYNTHESISER)
    tv.locator("h1").click()
    return tv


def hears(tv, words):
    tv.wait_for_function("(words) => spoken.some(({ text }) => text.includes(words))", arg=words)


def test_a_round_in_indonesian_is_announced_in_order_with_the_same_captions(guests, real_hub):
    table = Table(real_hub, 3, language="id")
    tv = speaking_tv(guests, table)
    table.start()
    hears(tv, "Sari")
    table.move()
    target = table.giver.you["target"]
    table.giver.act("cue", text="pisang")
    hears(tv, "pisang")
    table.mover.act("guess", cell=target)
    table.play_to("cue2").giver.act("cue", text="daun kering")
    hears(tv, "daun kering")
    table.play_to("reveal")
    hears(tv, "memimpin")
    table.tv.act("end")
    hears(tv, "menang")

    spoken = tv.evaluate("spoken")
    assert [line["text"] for line in spoken] == [
        "Sari memegang kartu. Jangan mengintip!",
        "Coba cari yang ini: pisang.",
        "Ada bantuan lagi: daun kering.",
        f"Ini dia: {target[0]} {target[1:]}.",
        "Pas sekali, Budi!",
        "Sari dapat 1 poin.",
        "Budi kini memimpin.",
        "Budi menang dengan skor 3!",
    ]
    assert all(line["caption"] == line["text"] for line in spoken)
    assert {line["voice"] for line in spoken} == {"device"}


def test_a_line_that_the_game_has_overtaken_is_cut_short(guests, real_hub):
    table = Table(real_hub)
    tv = speaking_tv(guests, table)
    tv.evaluate("window.stuck = true")
    table.start()
    hears(tv, "Sari")
    table.play_to("cue1").giver.act("cue", text="banana")
    expect(tv.locator(".cues")).to_have_text("banana")
    assert tv.evaluate("cancelled") > 0
    assert "banana" in tv.locator(".caption").inner_text()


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


def test_someone_who_keeps_the_room_waiting_is_called_by_name(guests, real_hub):
    tv = speaking_tv(guests, Table(real_hub).start().play_to("guess1"))
    tv.evaluate(LATER, 30_000)
    expect(tv.locator(".caption")).to_have_text(re.compile("Budi, |, Budi"))
