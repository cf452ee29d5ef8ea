import subprocess
import sys
from collections import Counter

import pytest

from huecue.bots.colour import from_hex, to_hex
from huecue.bots.concepts import read_concepts
from huecue.bots.knowledge import DATA, Knowledge
from huecue.bots.reading import read_cue
from huecue.language.data_file import DataFileError
from tests.bots.table import vividness

HEADER = "colour | sure | en | id\n"
FRUIT = HEADER + "ffe135 | 5 | *banana | *pisang\nd81e28, 80c830 | 4 | apple, pippin | apel\n"
PLANTS = HEADER + "4a7c2c | 4 | *moss | *lumut\n"


@pytest.fixture(scope="module")
def shipped():
    return [concept for path in DATA.glob("concepts/[!.]*.txt") for concept in read_concepts(path)]


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "concepts").mkdir()
    (tmp_path / "concepts" / "fruit.txt").write_text(FRUIT)
    (tmp_path / "modifiers.txt").write_text("light | vivid | tint | pull | en\n.5 | .5 | | | pale")
    return tmp_path


def test_thousands_of_concepts_are_each_named_in_every_language(shipped):
    assert len(shipped) >= 5000
    assert all({name.language for name in c.names} >= {"en", "id", "es"} for c in shipped)


def test_no_concept_is_listed_twice(shipped):
    names = (name for concept in shipped for name in concept.names)
    counts = Counter(name.key for name in names if name.main and name.language == "en")
    assert [key for key, count in counts.items() if count > 1] == []


def test_a_name_counts_even_if_it_is_also_listed_as_colourless(folder):
    (folder / "colourless").mkdir()
    (folder / "colourless" / "en.txt").write_text("banana apples")
    vocabularies = Knowledge(folder).vocabularies("en")
    assert read_cue("banana", vocabularies).exact
    assert not read_cue("apples", vocabularies).meaning


@pytest.mark.parametrize(
    ("code", "lifted"), [("7cbc7c", True), ("8c8e92", False), ("ff0000", False)]
)
def test_only_a_dull_colour_is_pictured_more_vivid_than_it_is_listed(folder, code, lifted):
    path = folder / "concepts" / "fruit.txt"
    path.write_text(f"{HEADER}{code} | 4 | thing | benda\n")
    (concept,) = read_concepts(path)
    assert (vividness(concept.meaning[0].colour) > vividness(from_hex(code))) == lifted


def test_concepts_have_colours_of_their_own(shipped):
    counts = Counter(concept.meaning[0].colour for concept in shipped)
    assert len(counts) >= 4500
    assert max(counts.values()) < 0.01 * len(shipped)


@pytest.mark.parametrize("code", ["#000000", "#ffffff", "#ffe135", "#0000ff", "#7d4a20"])
def test_a_colour_comes_back_as_it_was_written(code):
    assert to_hex(from_hex(code)) == code


@pytest.mark.parametrize(
    "saved",
    [
        FRUIT.encode("utf-8-sig"),
        FRUIT.replace("\n", "\r\n").encode(),
        FRUIT.upper().encode(),
        FRUIT.replace(" ", " \t\xa0").replace("\n", " \n\n ").encode(),
        FRUIT.replace("ffe135", "#ffe135").replace("*", "* ").encode(),
        FRUIT.replace("\n", " |\n# a note | with a bar\n").encode(),
    ],
)
def test_a_file_means_the_same_however_an_editor_saves_it(folder, saved):
    def meaning():
        concepts = read_concepts(path)
        return [(c.meaning, [name._replace(text="") for name in c.names]) for c in concepts]

    path = folder / "concepts" / "fruit.txt"
    before = meaning()
    path.write_bytes(saved)
    assert meaning() == before


@pytest.mark.parametrize(
    ("line", "problem"),
    [
        (b"ffe13 | 5 | lemon | lemon", "not a colour"),
        (b"#ffe13 | 5 | lemon | lemon", "not a colour"),
        (b"ffe135 | 6 | lemon | lemon", "sure must be"),
        (b"ffe135 | 5 | lemon", "expected 4 columns"),
        (b"ffe135 | 5 | lemon | lemon | citron", "expected 4 columns"),
        (b"ffe135 | 5 | | ", "no name"),
        (b"ffe135 | 5 | * | lemon", "no letters"),
        (b"ffe135 | 5 | cr\xe8me | krim", "UTF-8"),
    ],
)
def test_a_bad_line_is_reported_with_its_file_and_number(folder, line, problem):
    (folder / "concepts" / "fruit.txt").write_bytes(FRUIT.encode() + line)
    with pytest.raises(DataFileError, match=rf"fruit\.txt, line 4: .*{problem}"):
        Knowledge(folder).vocabularies("en")


def test_a_file_needs_its_header(folder):
    (folder / "concepts" / "fruit.txt").write_text(FRUIT.removeprefix(HEADER))
    with pytest.raises(DataFileError, match="line 1: expected a header"):
        Knowledge(folder).vocabularies("en")


def test_an_emptied_file_is_reported(folder):
    (folder / "concepts" / "fruit.txt").write_text("")
    with pytest.raises(DataFileError, match=r"fruit\.txt, line 1: the table is empty"):
        Knowledge(folder).vocabularies("en")


def test_a_corrected_file_is_read_at_the_next_move_and_no_row_counts_twice(folder):
    knowledge, path = Knowledge(folder), folder / "concepts" / "plants.txt"
    path.write_text(PLANTS + "nonsense")
    with pytest.raises(DataFileError):
        knowledge.vocabularies("en")
    path.write_text(PLANTS)
    assert [name.text for name in knowledge.vocabularies("en")[0].cue_names] == ["banana", "moss"]


def test_stray_files_among_the_concepts_are_ignored(folder):
    for name in (".DS_Store", "._fruit.txt", "Thumbs.db", "fruit.txt~"):
        (folder / "concepts" / name).write_bytes(b"\x00\x05\x16\x07\xff")
    assert "banana" in Knowledge(folder).vocabularies("en")[0]


def test_a_third_language_is_only_data(folder):
    (folder / "concepts" / "fruit.txt").write_text("colour | sure | fr\nffe135 | 5 | *banane\n")
    (folder / "grammar").mkdir()
    (folder / "grammar" / "fr.toml").write_text('[suffixes]\ns = [""]\n')
    vocabularies = Knowledge(folder).vocabularies("fr")
    assert [name.text for name in vocabularies[0].cue_names] == ["banane"]
    assert read_cue("bananes", vocabularies).exact


def test_a_move_that_starts_during_the_loading_shares_it(folder):
    (folder / "concepts" / "plants.txt").write_text(PLANTS)
    knowledge, inner = Knowledge(folder), []
    outer = knowledge.vocabularies("en", lambda: inner.append(knowledge.vocabularies("en")))
    assert inner[0][0] is outer[0]
    assert [name.text for name in outer[0].cue_names] == ["banana", "moss"]


def test_loading_pauses_between_files(folder, monkeypatch):
    def read(path):
        events.append(path.stem)
        return read_concepts(path)

    events = []
    (folder / "concepts" / "plants.txt").write_text(PLANTS)
    monkeypatch.setattr("huecue.bots.knowledge.read_concepts", read)
    Knowledge(folder).vocabularies("en", lambda: events.append("pause"))
    assert events[:4] == ["fruit", "pause", "plants", "pause"]


def test_importing_the_package_reads_no_concepts():
    script = (
        "import sys\n"
        "sys.addaudithook(lambda event, args: event == 'open' and print(args[0]))\n"
        "import huecue.bots"
    )
    opened = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True).stdout
    assert "knowledge" in opened
    assert str(DATA) not in opened
