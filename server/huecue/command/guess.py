"""`huecue guess`: where a computer player would put its pawn for each cue on standard input."""

import io
import sys

from huecue.bots import guess_line
from huecue.command.settings import OneLineParser
from huecue.referee import languages
from huecue.rooms import boards


def guess(arguments: list[str]) -> None:
    parser = OneLineParser(
        prog="huecue guess",
        description="Reads cues, one a line, and prints cue<TAB>cell<TAB>#rrggbb for each.",
    )
    parser.add_argument("--language", type=str.lower, choices=languages(), default="en")
    language = parser.parse_args(arguments).language
    board = boards.board(boards.newest_board_id())
    # Read UTF-8 whatever the system's locale is, and skip a byte-order mark.
    lines = io.TextIOWrapper(sys.stdin.buffer, encoding="utf-8-sig", errors="replace")
    for line in lines:
        answer = guess_line(line.rstrip("\n"), board.cells, language)
        sys.stdout.buffer.write(f"{answer}\n".encode())
        sys.stdout.buffer.flush()
