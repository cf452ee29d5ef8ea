import pytest

from huecue.speech.clip import Clip
from huecue.speech.transcript import tidy
from tests.voice.sound import hum, hush


def is_complete(*parts):
    clip = Clip()
    for part in parts:
        clip.add(part)
    return clip.is_complete


def test_a_pause_after_a_word_ends_the_clip():
    assert is_complete(hum(0.3), hush(0.6))


def test_the_gap_between_two_words_does_not():
    assert not is_complete(hum(0.3), hush(0.3))


def test_a_speaker_may_hesitate_before_starting():
    assert not is_complete(hush(3))


def test_the_knock_of_a_finger_is_not_a_word():
    assert not is_complete(hum(0.06), hush(1))


def test_a_pause_is_heard_over_a_murmuring_room():
    assert is_complete(hum(0.5, level=700), hum(0.3), hum(0.6, level=700))


def test_a_piece_may_end_in_the_middle_of_a_sample():
    assert is_complete(hum(0.3)[:1001], hum(0.3)[1001:], hush(0.6))


@pytest.mark.parametrize(
    ("transcript", "cue"),
    [
        (" Banana.", "banana"),
        (" Deep, sea!", "deep sea"),
        (" Frog. Frog. Thank you.", "frog"),
        (" Frog frog frog", "frog"),
        (" Kupu-kupu.", "kupu-kupu"),
        (" ...Robin's egg", "robin's egg"),
        (" ... ♪", ""),
        (" Dr. Pepper.", "dr pepper"),
        (" Dr. Seuss. Dr. Seuss.", "dr seuss"),
        (" Mount St. Helens. Thank you.", "mount st helens"),
        (" J. Crew.", "j crew"),
        (" Plan B. Plan B.", "plan b"),
        (" U.S.A. Thank you.", "u.s.a"),
        (" 3.14.", "3.14"),
        (" Bora Bora.", "bora bora"),
        (" Bora. Bora. Bora.", "bora bora"),
        (" Bling bling. Bling bling.", "bling bling"),
        (" Kupu kupu.", "kupu-kupu"),
        (" Eye for eye.", "eye for eye"),
        (" Peach. Peach.", "peach"),
        (" Peach, peach.", "peach"),
        (" Wet sand wet sand wet", "wet sand"),
        (" Wet sand, sand, sand", "wet sand"),
        (" Dr. Dr. Dr.", "dr"),
    ],
)
def test_a_transcript_becomes_what_one_would_have_typed(transcript, cue):
    assert tidy(transcript) == cue
