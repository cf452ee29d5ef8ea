"""The committed MP3s: their size, loudness, peaks and seams."""

import numpy as np
import pytest

from tests.music.measure import CONTENTS, FOLDER, RATE, decibels, measure
from tools.music.command import SHORT_SOUNDS
from tools.music.lobby import LOBBY
from tools.music.podium import PODIUM
from tools.music.thinking import THINKING

LOOPS = {"lobby": LOBBY, "thinking": THINKING, "podium": PODIUM}
# A decoder that drops none of an MP3's padding gives every sample this many places later.
PADDING = 1105 + 1152


def test_all_the_sound_fits_in_three_megabytes():
    files = sorted(FOLDER.glob("*.mp3"))
    assert [file.stem for file in files] == sorted(CONTENTS)
    assert sum(file.stat().st_size for file in files) <= 3_000_000


@pytest.mark.parametrize("name", LOOPS)
def test_a_loop_is_even_does_not_clip_and_has_no_seam(name):
    sound = measure(name)
    assert sound.integrated == pytest.approx(-18, abs=0.5)
    assert sound.loudness_range <= 6
    assert sound.true_peak <= -1
    assert CONTENTS[name]["length"] == LOOPS[name].seconds

    for early in (0, PADDING / RATE):
        start = CONTENTS[name]["start"] - early
        end = start + CONTENTS[name]["length"]
        at_start, at_end = (sound.between(point - 0.2, point + 0.2) for point in (start, end))
        # Both loop points have the same music round them, but for the MP3's rounding.
        assert decibels(at_start - at_end) < decibels(at_start) - 15
        assert decibels(sound.between(end - 0.05, end)) > -50


def test_each_effect_is_at_its_level_and_starts_on_time_out_of_silence():
    sound = measure("effects")
    assert sound.true_peak <= -1
    assert CONTENTS["effects"].keys() == SHORT_SOUNDS.keys()
    for name, place in CONTENTS["effects"].items():
        start, end = place["start"], place["start"] + place["length"]
        loudest = max(level for time, level in sound.moments if start + 0.2 < time < end + 0.15)
        assert loudest == pytest.approx(SHORT_SOUNDS[name].loudness, abs=1), name
        assert place["played"] == pytest.approx(SHORT_SOUNDS[name].seconds), name
        assert decibels(sound.between(start, start + 0.05)) > -45, name
        assert np.abs(sound.between(end - 0.01, end + 0.1)).max() < 0.001, name

    start, played = (CONTENTS["effects"]["drumroll"][key] for key in ("start", "played"))
    quarters = [decibels(each) for each in np.array_split(sound.between(start, start + played), 4)]
    assert quarters == sorted(quarters)
