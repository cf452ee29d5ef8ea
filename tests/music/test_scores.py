"""The notation, and the harmony of what is written in it."""

import pytest

from tools.music.accompaniment import bass, second_voice
from tools.music.command import LOOPS, main
from tools.music.notation import chords, rhythm, tune
from tools.music.score import SECTION, Note


def test_tunes_and_rhythms_are_read_as_written():
    assert tune("C4:.5 F#4 r:1 Bb3+D5:2") == [
        *(Note(0, 0.5, 60), Note(0.5, 0.5, 66)),
        *(Note(2, 2, 58), Note(2, 2, 74)),
    ]
    strokes = [(note.beat, note.length) for note in rhythm("X--.o... | .x", bars=3)]
    assert strokes == [(0, 1.5), (2, 0.5), (6, 2), (8, 1.5), (10, 0.5)]


def test_a_short_bar_is_refused():
    with pytest.raises(ValueError, match="Bar 2 does not have 4 beats"):
        tune("C4:4 | D4:3 | E4:4")


def test_the_accompaniment_follows_the_chords():
    harmony = chords("C | Dm G7")
    assert [note.pitch for note in bass(harmony, "x.x.", [1, 5])[:4]] == [36, 43, 38, 43]
    assert [note.pitch for note in second_voice(tune("G4:4 | F4:2 D5"), harmony)] == [64, 62, 71]


@pytest.mark.parametrize("name", LOOPS)
def test_no_two_notes_a_semitone_or_a_minor_ninth_apart_are_held_for_a_beat(name):
    loop = LOOPS[name]
    notes = [note for part in loop.parts if not part.instrument.drum for note in part.notes]
    assert max(note.beat for note in notes) < loop.sections * SECTION
    long = [note for note in notes if note.length >= 1]
    clashes = [
        (low, high)
        for low in long
        for high in long
        if high.pitch - low.pitch in (1, 13)
        and min(low.beat + low.length, high.beat + high.length) - max(low.beat, high.beat) >= 1
    ]
    assert clashes == []


def test_a_missing_font_is_named_and_nothing_is_written(tmp_path, capsys):
    assert main(["--font", str(tmp_path / "none.sf2"), "--out", str(tmp_path)]) == 1
    assert "none.sf2" in capsys.readouterr().err
    assert list(tmp_path.iterdir()) == []
