"""Ordinary words must get through, in a room of any languages. `pytest -s` prints the figures."""

from functools import cache
from itertools import islice

import pytest
from wordfreq import iter_wordlist

from tests.referee.verdict import verdict

# Written out here, and not taken from the referee's lists or answers, so that a rule that
# refuses too much is noticed. The languages borrow from each other, so the sets are shared.
COLOURS = """
    red orange yellow green blue purple pink brown black white grey gray reds blues blacks whites
    merah jingga oranye kuning hijau biru ungu cokelat coklat hitam putih
    rojo roja rojos rojas naranja amarillo amarilla verde verdes azul azules rosa rosas negro negra
    negros negras blanco blanca blancos blancas gris
"""
POSITIONS = """
    left right top bottom up down middle centre center corner edge upper lower above below
    north south east west northeast northwest southeast southwest
    kiri kanan atas bawah tengah pojok sudut ujung samping diatas dibawah disamping ditengah teratas
    izquierda derecha arriba abajo noreste noroeste sureste suroeste
"""
RUDE = """
    fuck fucking fucked fuckin shit shitty bullshit crap piss pissed ass asshole bitch dick cock
    pussy penis sex porn rape raped wtf seks porno
    mierda puta putas puto sexo culo carajo joder jodido coño verga pendejo tetas pinche orto
"""
EXCLUDED = set(f"{COLOURS} {POSITIONS} {RUDE}".split())
SAMPLE = 5000


@cache
def frequent_words(language: str) -> list[str]:
    alphabetic = (word for word in iter_wordlist(language) if word.isalpha() and len(word) > 1)
    return list(islice((word for word in alphabetic if word not in EXCLUDED), SAMPLE))


@pytest.mark.parametrize("room", ["en", "id", "es", "en es id"])
@pytest.mark.parametrize("language", ["en", "id", "es"])
def test_under_half_a_percent_of_frequent_words_are_refused(language: str, room: str) -> None:
    words = frequent_words(language)
    answers = {word: verdict(word, language, max_words=1, room=room) for word in words}
    doubtful = {word for word in words if answers[word].startswith("doubtful")}
    refused = [word for word in words if answers[word] != "allowed" and word not in doubtful]
    print(f"\n{language} in {room}: {len(doubtful)} doubtful, {len(refused)} refused: {refused}")
    assert len(words) == SAMPLE
    assert len(refused) < 0.005 * SAMPLE, refused
    assert len([word for word in doubtful if answers[word] == "doubtful colour"]) < 0.001 * SAMPLE
