"""A guest who is read to, and plays by the pictures alone."""

import re

from playwright.sync_api import expect

# A voice in each language, which writes down what it is asked to say and how loudly.
VOICE = """
window.spoken = [];
window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
Object.defineProperty(window, "speechSynthesis", { value: {
  getVoices: () => ["en", "es", "id"].map((lang) => ({ name: lang, lang, localService: true })),
  speak(utterance) {
    spoken.push({ text: utterance.text, lang: utterance.lang, soft: utterance.volume < 0.5 });
    if (!window.stuck) queueMicrotask(() => utterance.onend?.());
  },
  cancel() { window.cancelled = spoken.length; },
}});
"""
COLOUR_OR_CELL = re.compile(
    r"\b(red|orange|yellow|green|blue|purple|pink|brown|grey|white|[A-P]\d\d?)\b"
)


class Listener:
    def __init__(self, guests, table, screen, **options):
        screen.act("read_to_me", on=True)
        self.screen = screen
        self.phone = guests.phone_of(table, screen, script=VOICE, **options)
        self.page = self.phone.page
        self.page.locator("header h1").tap()  # a page makes no sound before its first tap

    def lines(self, *, soft=None):
        spoken = self.page.evaluate("spoken")
        return [line["text"] for line in spoken if soft in (None, line["soft"])]

    def forget(self):
        self.page.evaluate("spoken.length = 0")

    def hears(self, words):
        """Waits for a line with these words, and returns it."""
        line = "(words) => spoken.find(({ text }) => text.includes(words))"
        return self.page.wait_for_function(line, arg=words).json_value()

    def tap(self, picture):
        self.page.locator(f"button:has(> [data-picture={picture}])").tap()

    def pick(self):
        self.phone.turn_card()
        self.page.locator(".card button").first.tap()
        self.tap("tick")
        expect(self.page.locator(".cue-form")).to_be_visible()

    def cue(self, text):
        self.page.locator(".cue-form input").fill(text)
        self.tap("tick")

    def choose(self, family, shade=0):
        """Two taps. Returns the cell."""
        self.page.locator(".families button").nth(family).tap()
        tile = self.page.locator(".shades [data-shade]").nth(shade)
        tile.tap()
        expect(tile).to_have_attribute("aria-pressed", "true")
        return tile.get_attribute("data-shade")

    def offered(self):
        tiles = self.page.locator("[data-shade]")
        return tiles.evaluate_all("(all) => all.map((tile) => tile.dataset.shade)")
