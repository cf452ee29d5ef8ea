"""Which of Whisper's hearings are offered."""

import pytest

from huecue.speech.hearing import Hearing, likeliest
from huecue.speech.transcript import tidy


@pytest.mark.parametrize(
    ("givers_score", "rooms_score", "kept", "tried"),
    [
        (-0.25, -0.01, "es", ["es"]),
        (-0.7, -0.6, "es", ["es", "en"]),
        (-0.7, -1.5, "es", ["es", "en"]),
        (-0.7, -0.2, "en", ["es", "en"]),
    ],
)
def test_the_rooms_language_wins_only_where_the_givers_is_unsure_and_clearly_worse(
    givers_score, rooms_score, kept, tried
):
    scores, asked = {"es": givers_score, "en": rooms_score}, []

    def hear(language):
        asked.append(language)
        return [Hearing(language, scores[language])]

    assert (likeliest(["es", "en"], hear)[0], asked) == (kept, tried)


@pytest.mark.parametrize(
    ("hearings", "offered"),
    [
        ({"Tunky.": -0.6, "Tonki": -0.7, "dunky": -0.8, "Donkey!": -0.9}, "donkey,tunky,tonki"),
        ({"Zorblax.": -0.1, "Borax.": -0.9, "Zorblacks": -1}, "zorblax,borax,zorblacks"),
        ({"Zorb": -0.5, "Herbs": -0.7, "Sand": -0.8, "Sun": -0.9}, "herbs,sand,zorb"),
        ({"Pineapple.": -0.1, "pine apple": -0.2, "Pineapple!": -0.3, "...": -0.4}, "pineapple"),
        ({"Wet sent": -0.4, "Wet sand": -0.6}, "wet sand,wet sent"),
        ({"": -0.1}, ""),
    ],
)
def test_words_that_the_game_knows_are_favoured_and_whispers_own_best_is_kept(hearings, offered):
    heard = [Hearing(text, score) for text, score in hearings.items()]
    assert ",".join(likeliest(["en"], lambda _: heard)[:3]) == offered


@pytest.mark.parametrize(
    ("transcript", "cue"),
    [(" ¡Piña! ¡Piña!", "piña"), ("¿Limón?", "limón"), ("Sr. Papa. Gracias.", "sr papa")],
)
def test_a_spanish_transcript_keeps_its_letters_and_loses_its_marks(transcript, cue):
    assert tidy(transcript) == cue
