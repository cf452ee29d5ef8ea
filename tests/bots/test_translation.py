import subprocess
import sys

import pytest

from huecue.bots.concepts import concept_files, read_concepts
from huecue.bots.knowledge import DATA
from huecue.bots.translation import translate
from huecue.referee import languages
from huecue.referee.colour_name import find_colour_name

ALL = ("en", "es", "id")
CONCEPTS = """\
# A comment that names a strawberry, a fresa, and so on.
colour | sure | en | id | es
d81e28 | 4 | *strawberry, alpine berry | *stroberi | *fresa, =frutilla
d81e28 | 4 | *chilli, =chili, cayenne | *cabai, =cabe | chile, =ají
ffd020 | 4 | pineapple | nanas | piña
ffe135 | 4 | mango | mangga | *mango
fff030 | 4 | walnut | kenari | nuez
4a7c2c | 4 | moss | lumut | musgo
c8a868 | 3 | potato | kentang | papa
4060c0 | 1 | dad | ayah | papá
3080d0 | 3 | water | air | agua
d0e8f8 | 2 | air | udara | aire
e0c090 | 2 | cake | ~kue | ~pastel
e02040 | 3 | rose | mawar | rosa
a01020 | 3 | cranberry | kranberi | arándano rojo, *=cranberry
404040 | 3 | bat | kelelawar | murciélago
c09050 | 3 | bat | pemukul | bate
60a890 | 4 | Statue of Liberty | Patung Liberty | Estatua de la Libertad
d09040 | 3 | pie | pai | tarta
"""


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("data")
    for name in ("concepts", "colourless"):
        (folder / name).mkdir()
    (folder / "concepts" / "things.txt").write_text(CONCEPTS, encoding="utf-8")
    (folder / "colourless" / "es.txt").write_text("pie")
    for name in ("grammar", "modifiers.txt"):
        (folder / name).symlink_to(DATA / name)
    return folder


@pytest.mark.parametrize(
    ("cue", "language", "into", "meaning"),
    [
        ("cabai", "id", "en", "chilli"),
        ("CABE.", "id", "es", "chile"),
        ("¡Fresas!", "es", "en", "strawberry"),
        ("frutilla", "es", "id", "stroberi"),
        ("aji", "es", "en", "chilli"),
        ("pina", "es", "en", "pineapple"),
        ("nueces", "es", "en", "walnut"),
        ("strawberries", "en", "es", "fresa"),
        ("papa", "es", "en", "potato"),
        ("papá", "es", "en", "dad"),
        ("la fresa", "es", "en", "strawberry"),
        ("Statue Liberty", "en", "es", "Estatua de la Libertad"),
        ("estatua libertad", "es", "en", "Statue of Liberty"),
        ("dark strawberry", "en", "es", "fresa oscura"),
        ("dark moss", "en", "es", "musgo oscuro"),
        ("ripe mango", "en", "id", "mangga matang"),
        ("fresas podridas", "es", "en", "rotten strawberry"),
        ("lebih gelap", "id", "es", "más oscuro"),
        ("más claro", "es", "en", "lighter"),
        ("pucat", "id", "en", "pale"),
        ("cranberry", "en", "es", "cranberry"),
    ],
)
def test_a_cue_that_the_concepts_know_for_sure_is_translated(folder, cue, language, into, meaning):
    assert translate(cue, (language,), (language, into), folder) == (language, {into: meaning})


@pytest.mark.parametrize(
    ("cue", "why"),
    [
        ("cayenne", "it only has the colour of a chilli"),
        ("cake", "the other names are only near"),
        ("bat", "it has two senses"),
        ("strawbery", "it is a guess at a typo"),
        ("mossy", "it is only made from a name"),
        ("mango water", "two things may be an idiom"),
        ("Mr Potato", "he is somebody"),
        ("dark zzyzx", "half of it is unknown"),
        ("rose", "its name is a colour's"),
        ("dark walnut", "the ending of nuez does not tell its gender"),
        ("?!", "it has no words"),
        ("mango " * 50, "it is no cue"),
    ],
)
def test_a_cue_in_doubt_is_not_translated(folder, cue, why):
    assert translate(cue, ("en",), ("en", "es"), folder) == ("en", {}), why


def test_a_cue_is_read_in_the_givers_language_and_then_in_the_rooms(folder):
    assert translate("air", ("id", "en"), ALL, folder) == ("id", {"en": "water", "es": "agua"})
    assert translate("air", ("es", "en"), ALL, folder) == ("en", {"id": "udara", "es": "aire"})
    assert translate("cabai", ("es", "en"), ALL, folder) == ("es", {})


def test_a_colourless_word_is_not_taken_for_one_of_the_rooms_language(folder):
    assert translate("pie", ("es", "en"), ALL, folder) == ("es", {})


def test_a_broken_file_costs_only_the_translation(tmp_path, caplog):
    (tmp_path / "concepts").mkdir()
    (tmp_path / "concepts" / "fruit.txt").write_text("")
    assert translate("fresa", ("es",), ALL, tmp_path) == ("es", {})
    assert "fruit.txt, line 1" in caplog.text


def test_the_shipped_concepts_translate():
    assert translate("cabai", ("id", "en"), ("en", "id")) == ("id", {"en": "chilli"})


@pytest.mark.parametrize(
    ("cue", "language", "into", "meaning"),
    [
        ("papá", "es", "en", "father"),
        ("papás", "es", "en", "father"),
        ("papas", "es", "en", "potato"),
        ("Papa", "es", "en", None),
        ("sábana", "es", "en", "sheet"),
        ("platano", "es", "en", "banana"),
        ("rosé", "en", "id", None),
        ("Turkey", "en", "es", None),
        ("turkey", "en", "es", "pavo"),
        ("China", "en", "id", "Tiongkok"),
        ("china", "en", "id", None),
        ("Banana", "en", "id", "pisang"),
        ("limón", "es", "en", None),
        ("bats", "en", "es", None),
        ("dark seal", "en", "es", None),
        ("tahu", "id", "en", None),
        ("hot pepper", "en", "es", "chile"),
        ("hot potato", "en", "es", None),
        ("golden eagle", "en", "es", None),
        ("golden", "en", "es", "dorado"),
        ("dark horse", "en", "es", None),
        ("rendang", "id", "en", None),
        ("nasi goreng", "id", "en", "fried rice"),
        ("mango", "en", "es", "mango"),
        ("Pikachu", "id", "es", "Pikachu"),
    ],
)
def test_the_shipped_concepts_give_the_right_sense_or_none(cue, language, into, meaning):
    assert translate(cue, (language,), (into,)).meanings.get(into) == meaning


def test_a_word_of_two_senses_is_not_taken_for_one_of_the_rooms_language():
    assert translate("tuna", ("es", "en"), ALL) == ("es", {})


def test_no_meaning_of_any_name_holds_a_colour_name():
    """A meaning is one of its row's names, so only a row that holds a colour name can fail."""
    concepts = [concept for path in concept_files(DATA) for concept in read_concepts(path)]
    spoken, tried = languages(), 0
    for concept in concepts:
        holders = {n.text for n in concept.names if find_colour_name(n.text.split(), (n.language,))}
        for name in concept.names if holders else ():
            meanings = translate(name.text, (name.language,), spoken).meanings
            tried += 1
            for language, meaning in meanings.items():
                assert not find_colour_name(meaning.split(), (language,)), (name.text, meaning)
    assert tried > 100


def test_translating_does_not_wait_for_the_computers_to_load():
    script = (
        "from huecue.bots import knowledge, translation\n"
        "del knowledge.Knowledge.vocabularies\n"
        "print(translation.translate('pisang', ('id',), ('en',)).meanings)"
    )
    printed = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True).stdout
    assert printed.strip() == "{'en': 'banana'}"
