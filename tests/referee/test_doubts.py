"""Shades and things in the room. The cases are model-labelled."""

import pytest

from tests.referee.verdict import misjudged

in_any_room = pytest.mark.parametrize("language", ["en", "id", "es"])


@in_any_room
def test_a_comparison_of_shades_is_doubtful(language: str) -> None:
    cases = """
        darker | brighter | paler | deeper | duller | warmer | cooler | darkest | lightest
        much lighter | bit darker | Darker! | daaarker | more saturated | less bright | too dark
        very pale | more vivid | darker banana | same shade | lebih terang | lebih gelap
        lebih muda | lebih tua | agak pucat | kurang cerah | gelap dikit | gelapan
        terlalu gelap
    """
    assert misjudged(cases, "doubtful shade", language) == {}


@in_any_room
def test_a_tone_that_compares_nothing_is_allowed(language: str) -> None:
    cases = """
        dark | light | pale | bright | dark chocolate | deep sea | warm sand | lighthouse
        highlighter | gelap | terang | kelapa muda | kayu tua | terang bulan | more cowbell
    """
    assert misjudged(cases, "allowed", language) == {}


@in_any_room
def test_a_thing_in_most_living_rooms_is_doubtful(language: str) -> None:
    cases = """
        couch | sofas | Sofa | armchair | carpet | rug | cushions | pillow | curtain | lamp
        lampshade | wall | walls | ceiling | floor | door | table | coffee table | shelves
        bookshelf | TV | television | remote | phone | mug | glasses | vase | T-shirt | tshirt
        socks | shoes | jeans | dresses | sweater | hoodie | Sam's shirt | your eyes | that one
        Armchairs | s0fa | kursi | meja | karpet | bantal | tirai | lampu | dinding | tembok
        lantai | pintu | jendela | lemari | kaos | celana | jilbab | bajumu | bajuku | sofanya
        kursi-kursi | bantal2 | baju Sari | taplak meja | langit-langit | yang itu
    """
    assert misjudged(cases, "doubtful room", language) == {}


def test_a_word_that_only_resembles_a_thing_is_allowed() -> None:
    cases = """
        jam | strawberry jam | pot | walnut | wallaby | vegetable | carpenter | rugby | Matt
        matte | lamb | chairman | cupcake | capsicum | langit | bajak | kursus | tasik
    """
    assert misjudged(cases, "allowed", "en") == {}


def test_two_languages_words_do_not_make_a_comparison_by_chance() -> None:
    assert misjudged("light tan | dark tan | warm tan", "allowed", "en", room="es") == {}
    assert misjudged("tan claro | too dark", "doubtful shade", "en") == {}
    assert misjudged("más dark", "doubtful shade", "es") == {}
