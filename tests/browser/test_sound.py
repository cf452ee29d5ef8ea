"""The TV fetches the real MP3s, decodes them, and starts each sound on its beat."""

import pytest

from tests.music.measure import CONTENTS
from tests.support.browser import menu, shows, stop_clock
from tests.support.process import until
from tests.support.spies import SOUND_LOG
from tests.support.table import Table

STEP_MS = 100
RUN_CLOCK = f"""async (ms) => {{
  for (let gone = 0; gone < ms; gone += {STEP_MS}) await testClock.skip({STEP_MS});
}}"""


def name_of(sound):
    if "loop" not in sound:
        effects = CONTENTS["effects"].items()
        return [name for name, place in effects if place["start"] <= sound["offset"]][-1]
    assert sound["jump"] == 0
    assert sound["mismatch"] < 0.2
    return next(name for name, place in CONTENTS.items() if place.get("length") == sound["loop"])


def heard_until(tv, last):
    """Waits for that sound. Returns the name and the time of each since the last call."""
    sounds = []
    while last not in dict(sounds):
        tv.wait_for_function("() => started.length > 0")
        sounds += [(name_of(sound), sound["at"]) for sound in tv.evaluate("started.splice(0)")]
    return sounds


def hears_only(tv, name):
    assert [each for each, _ in heard_until(tv, name)] == [name]


def fetched(page):
    addresses = page.evaluate("performance.getEntriesByType('resource').map(({ name }) => name)")
    return {each.rsplit("/", 1)[1].split("-")[0] for each in addresses if each.endswith(".mp3")}


def test_the_tv_plays_a_game_from_the_lobby_to_the_podium_and_a_phone_only_chimes(guests, real_hub):
    table = Table(real_hub, 3)
    tv = guests.tv_of(table, script=SOUND_LOG, stored={"volumes": {"voice": 0}})
    phone = guests.phone_of(table, table.phones[1], script=SOUND_LOG, stored={"volumes": {}}).page
    phone.locator("header").click(position={"x": 1, "y": 1})
    stop_clock(tv)
    assert fetched(tv) == set()

    tv.route("**/effects-*.mp3", lambda route: route.abort(), times=1)
    tv.locator("h1").first.click()
    hears_only(tv, "lobby")
    # The clock moves on until the effects, whose first download failed, have been tried again.
    tv.wait_for_function("() => testClock.skip(500) && decoded === 2")
    dewi = table.join("Dewi")
    hears_only(tv, f"arrival{dewi.view['players'][-1]['pawn']}")

    table.start()
    hears_only(tv, "thinking")
    shows(tv, table.play_to("guess1").view)
    heard_until(tv, "cue")
    phone.wait_for_function("() => tones > 0")
    table.mover.act("guess", cell=table.giver.you["target"])
    heard_until(tv, "pawn1")
    table.mover.act("guess", cell=table.free_cell(2))
    shows(tv, table.play_to("reveal").view)
    tv.wait_for_function("() => looping.size === 0")
    tv.evaluate(RUN_CLOCK, 12_000)
    reveal = heard_until(tv, "thinking")
    show = ["drumroll", "landing", "score0", "bullseye", "miss", "counting", "thinking"]
    assert [name for name, _ in reveal if name in show] == show
    roll = CONTENTS["effects"]["drumroll"]["played"] * 1000
    times = dict(reveal)
    assert times["landing"] - times["drumroll"] == pytest.approx(roll, abs=STEP_MS)

    table.tv.act("end")
    table.tv.act("skip_show")
    heard_until(tv, "podium")
    assert tv.evaluate("looping.size") == 1
    assert fetched(tv) == set(CONTENTS)
    assert fetched(phone) == set()


# The mixer's first three gains are its channels. Chromium fades one only while it sounds.
NOTE_CHANNELS = """
window.channels = [];
const { createGain } = AudioContext.prototype;
AudioContext.prototype.createGain = function () {
  channels.push(createGain.call(this));
  return channels.at(-1);
};
"""
# Sends a steady level of one through the effects' channel, and returns the most that comes out.
PEAK_OF_NEXT_EFFECT = """() => new Promise((resolve) => {
  const [, effects] = channels;
  const { context } = effects;
  const [tone, meter] = [context.createConstantSource(), context.createScriptProcessor(4096, 1, 1)];
  meter.onaudioprocess = ({ inputBuffer }) => {
    const peak = Math.max(...inputBuffer.getChannelData(0));
    if (!peak) return;
    for (const node of [tone, meter]) node.disconnect();
    resolve(peak);
  };
  tone.connect(effects).connect(meter).connect(context.destination);
  tone.start();
})"""


def test_the_first_effect_after_a_change_of_volume_has_the_new_one(guests, real_hub):
    volumes = {"music": 0, "effects": 8, "voice": 0}
    tv = guests.tv_of(Table(real_hub).start(), script=NOTE_CHANNELS, stored={"volumes": volumes})
    menu(tv, "Sound")
    tv.wait_for_function("() => channels[1]?.context.currentTime > 0")
    assert tv.evaluate(PEAK_OF_NEXT_EFFECT) == pytest.approx(0.64, abs=0.01)
    quieter = tv.locator(".volume").nth(1).get_by_role("button").first
    stored = "JSON.parse(localStorage['huecue.volumes']).effects"
    until(lambda: quieter.click() or tv.evaluate(stored) == 5)  # a new control ignores a click
    changed = tv.evaluate("channels[1].context.currentTime")
    tv.wait_for_function("(then) => channels[1].context.currentTime > then + 0.5", arg=changed)
    assert tv.evaluate(PEAK_OF_NEXT_EFFECT) == pytest.approx(0.25, abs=0.01)
