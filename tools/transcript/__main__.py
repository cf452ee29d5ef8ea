"""Plays a game for each mode and language, and has the screens' own code comment on its views."""

import argparse
from pathlib import Path

from tools.transcript.game import USUAL_PLAYERS, play
from tools.transcript.node import ROOT, run_on_views

LANGUAGES = sorted(path.name for path in (ROOT / "common_ui" / "strings").glob("[!.]*/"))


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.transcript", description=__doc__)
    parser.add_argument("--mode", choices=USUAL_PLAYERS, help="default: each in turn")
    parser.add_argument("--language", choices=LANGUAGES, help="default: each in turn")
    parser.add_argument("--players", type=int, help="default: a usual number for the mode")
    parser.add_argument("--seed", type=int, default=1)
    asked = parser.parse_args()

    games = []
    for mode in [asked.mode] if asked.mode else USUAL_PLAYERS:
        players = USUAL_PLAYERS[mode] if asked.players is None else asked.players
        for language in [asked.language] if asked.language else LANGUAGES:
            try:
                games.append(play(mode, language, players, asked.seed))
            except ValueError as error:
                parser.error(str(error))
    print(run_on_views(Path(__file__).with_name("print.ts"), games), end="")


if __name__ == "__main__":
    main()
