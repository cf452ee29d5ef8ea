"""The referee's answer as one short string, for tests to compare."""

from collections.abc import Iterable

from huecue.game.refusal import Refusal
from huecue.referee import judge_cue


def verdict(
    text: str,
    language: str = "en",
    *,
    max_words: int = 2,
    earlier: Iterable[str] = (),
    confirmed: bool = False,
    family_filter: bool = True,
    room: str | None = None,
) -> str:
    """One of "allowed", the refusal's code without "cue_", or "doubtful" and a reason."""
    try:
        judge_cue(
            text,
            max_words=max_words,
            language=language,
            other_languages=(room or language).split(),
            earlier=earlier,
            confirmed=confirmed,
            family_filter=family_filter,
        )
    except Refusal as refusal:
        reason = refusal.params["reason"] if refusal.code == "cue_doubtful" else ""
        return f"{refusal.code.removeprefix('cue_')} {reason}".strip()
    return "allowed"


def each(cases: str) -> list[str]:
    """The cases in a block of text, which has " | " or a new line between them."""
    return [
        case.strip() for line in cases.splitlines() for case in line.split(" | ") if case.strip()
    ]


def misjudged(
    cases: str, expected: str, language: str = "en", room: str | None = None
) -> dict[str, str]:
    """The cases that get another answer, and that answer: a failure shows all of them at once."""
    answers = {case: verdict(case, language, room=room) for case in each(cases)}
    return {case: answer for case, answer in answers.items() if answer != expected}
