"""Where a guest meant to go, when what they typed is not quite one of the hub's addresses."""

import re

from huecue.rooms.codes import LENGTH, is_code, typed_code


def meant_path(path: str) -> str | None:
    """Case, spaces, stops and slashes are ignored. None if the path is like no page's."""
    words = [typed_code(word) for word in re.findall(r"[^\W_]+", path)]
    if not all(words):
        return None  # a word in another script
    letters = "".join(words)
    if letters in ("", "J"):
        return "/"
    if letters in ("TV", "PLAY"):
        return f"/{letters.lower()}"
    for page in ("J", "TV"):
        code = letters.removeprefix(page)
        # Without a slash after the page, only a possible code will do: `/jokes` is not `/j/OKES`.
        if (words[0] == page and len(code) == LENGTH) or (code != letters and is_code(code)):
            return f"/{page.lower()}/{code}"
    return f"/j/{letters}" if is_code(letters) else None
