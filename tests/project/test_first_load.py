"""A phone's name field stays within its budget. `python -m bench.screens` measures it in use."""

import re

import pytest

from huecue.web.routes import STATIC
from tests.support.strings import LANGUAGES

BUDGET = 38_000


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_page_its_styles_its_script_and_its_words_fit_with_their_headers(shared_hub, language):
    page = (STATIC / "phone.html").read_text(encoding="utf-8")
    styles, script = re.findall(r'(?:"stylesheet" href|src)="([^"]+)"', page)
    code = shared_hub.get(script).read().decode()
    (words,) = re.findall(rf"/assets/{language}-\w+\.json", code)
    total = 0
    for path in ("/j/KXQP", styles, script, words):
        response = shared_hub.get(path, **{"Accept-Encoding": "gzip"})
        assert response.status == 200
        total += len(response.headers.as_bytes()) + len(response.read())
    assert total <= BUDGET
