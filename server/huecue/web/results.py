"""The `results` event: a finished game as a CSV that a spreadsheet opens as it was meant."""

import csv
import io
from typing import Literal

from msgspec import Struct

from huecue import limits
from huecue.game.refusal import Refusal
from huecue.hub.caller import Caller
from huecue.hub.hub import Hub
from huecue.rooms.results import Results, results
from huecue.web.events import event

# Without it, Excel reads the file in the system's old code page.
_BYTE_ORDER_MARK = "\ufeff"
# A cell that begins with it is text. An apostrophe would show, and `="007"` is itself a formula.
_ZERO_WIDTH_SPACE = "\u200b"
# Excel goes by its own language, which need not be the room's.
_TRUTH_VALUES = frozenset(
    """true false verdadero falso benar salah verdadeiro vrai faux wahr falsch vero waar onwaar
    sant falskt usann sand falsk tosi epätosi prawda fałsz pravda nepravda igaz hamis doğru yanlış
    истина ложь""".upper().split()
)
# A file for a hundred players takes a few milliseconds.
_REQUESTS_PER_CONNECTION = limits.Rate(burst=10, per_second=1)


class ResultsRequest(Struct):
    # The screen's word for each heading, team, act and note. A code that has none stands as it is.
    words: dict[str, str] = {}
    separator: Literal[",", ";"] = ","


class ResultsFile(Struct):
    csv: str


class ResultsEvents:
    def __init__(self, hub: Hub) -> None:
        self._hub = hub

    @event("results", rate=_REQUESTS_PER_CONNECTION)
    def results(self, caller: Caller, message: ResultsRequest) -> ResultsFile:
        here = self._hub.presence.of(caller.socket)
        if here.sockets[caller.socket] not in here.room.hosts:
            raise Refusal("host_only", "That is for the host alone.")
        return ResultsFile(as_csv(results(here.room), message.words, message.separator))


def as_csv(table: Results, words: dict[str, str], separator: str) -> str:
    """The name comes first and is quoted, so it stays whole even if the separator is mistaken."""

    def word(code: str | None) -> str:
        return words.get(code, code) if code else ""

    rounds = []
    for number, round_ in enumerate(table.rounds, 1):
        heading = words.get("round", "round {round}").replace("{round}", str(number))
        about = word("passed_over" if round_.passed_over else round_.kind)
        rounds.append(f"{heading} ({about})" if about else heading)
    file = io.StringIO()
    writer = csv.writer(file, delimiter=separator, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerow([*map(word, ("player", "team", "rank", "total")), *rounds, word("note")])
    writer.writerows(
        [as_text(row.name), word(row.team), row.rank, row.total, *row.points, word(row.note)]
        for row in table.rows
    )
    return _BYTE_ORDER_MARK + file.getvalue()


def as_text(name: str) -> str:
    """Marks a name that could be read as a formula, a number, a date, an error or a truth value.

    Any other is left exactly as it is, so that it matches a class list.
    """
    is_plain = name[:1].isalpha() and not any(map(str.isdigit, name))
    return name if is_plain and name.upper() not in _TRUTH_VALUES else _ZERO_WIDTH_SPACE + name
