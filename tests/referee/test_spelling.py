"""Each language's letters and plurals, and the files that hold them."""

import pytest

from huecue.language.data_file import DataFileError
from huecue.language.settings_file import settings_by_language
from huecue.language.spelling import Spelling, spelling_of


@pytest.mark.parametrize(
    ("language", "words"),
    [("es", ["piña", "limon", "odoul"]), ("en", ["pina", "limon", "odoul"])],
)
@pytest.mark.parametrize("text", ["¡PIÑA, Limón! O’Doul.", "pin\u0303a-limo\u0301n_o'doul"])
def test_only_a_languages_own_letters_outlast_folding(text, language, words):
    assert spelling_of(language).words(text) == words


@pytest.mark.parametrize(
    ("language", "plural", "singular"),
    [
        ("en", "cherries", "cherry"),
        ("en", "leaves", "leaf"),
        ("es", "nueces", "nuez"),
        ("es", "limones", "limon"),
        ("id", "daun2", "daun"),
        ("id", "daundaun", "daun"),
    ],
)
def test_a_plural_belongs_to_its_language(language, plural, singular):
    assert singular in spelling_of(language).singulars(plural)
    other = "en" if language == "id" else "id"
    assert spelling_of(other).singulars(plural) == spelling_of("xx").singulars(plural) == []


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        ('leters = "ñ"', "unknown field `leters`"),
        ("", "the file is empty"),
        ("letters = ñ", "line 1"),
        ('letters = "ñ, ü"', "write `letters` together"),
        ('letters = "Ñ"', "in lower case"),
        ('paired_marks = ["¡"]', "paired_marks"),
        ('[plurals]\ns = ""', "plurals"),
        ('[plurals]\nS = [""]', "endings in `plurals`"),
    ],
)
def test_a_bad_file_is_named_with_its_fault(tmp_path, text, complaint):
    (tmp_path / "xx.toml").write_text(text, encoding="utf-8")
    with pytest.raises(DataFileError, match=f"xx.toml: .*{complaint}"):
        settings_by_language(tmp_path, Spelling)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig"])
def test_a_file_reads_the_same_however_an_editor_saves_it(tmp_path, encoding):
    (tmp_path / "xx.toml").write_bytes('letters = "n\u0303"\r\n'.encode(encoding))
    (tmp_path / "._xx.toml").write_bytes(b"\0\5")
    assert settings_by_language(tmp_path, Spelling) == {"xx": Spelling(letters="ñ")}
