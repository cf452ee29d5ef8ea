"""`python -m tools.music` writes the MP3s, and the table that says where each sound is in them."""

import argparse
import json
import shutil
import subprocess
import sys
from pathlib import Path

import numpy as np

from tools.music.audio import RATE, samples, silence
from tools.music.effects import EFFECTS
from tools.music.lobby import LOBBY
from tools.music.mixing import mix_effect, mix_loop
from tools.music.podium import PODIUM
from tools.music.programs import PROGRAMS, write_mp3
from tools.music.stings import STINGS
from tools.music.thinking import THINKING

LOOPS = {"lobby": LOBBY, "thinking": THINKING, "podium": PODIUM}
SHORT_SOUNDS = EFFECTS | STINGS
FILES = [*LOOPS, "effects"]

_FONT = Path("/usr/share/sounds/sf2/FluidR3_GM.sf2")
_OUT = Path(__file__).parents[2] / "host_ui" / "sound"
_INSTALL = "On Debian: apt install fluidsynth fluid-soundfont-gm ffmpeg"

# An MP3 is padded at both ends, and decoders differ in how much of that they drop. So a loop's
# file goes on repeating for this many seconds on either side, and any whole turn of it will join.
_MARGIN = 0.5
# For the same reason, the effects lie this many seconds apart in their file.
_GAP = 0.15


def main(arguments: list[str]) -> int:
    parser = argparse.ArgumentParser(prog="python -m tools.music", description=__doc__)
    parser.add_argument("--only", choices=FILES, help="render just this file")
    parser.add_argument("--font", type=Path, default=_FONT, help="a General MIDI sound font")
    parser.add_argument("--out", type=Path, default=_OUT, help="the folder to write to")
    given = parser.parse_args(arguments)
    missing = [program for program in PROGRAMS if not shutil.which(program)]
    missing += [] if given.font.is_file() else [str(given.font)]
    if missing:
        print(f"Not found: {', '.join(missing)}. {_INSTALL}", file=sys.stderr)
        return 1
    try:
        given.out.mkdir(parents=True, exist_ok=True)
        for name in [given.only] if given.only else FILES:
            path = given.out / f"{name}.mp3"
            if name in LOOPS:
                _write_loop(name, given.font, path)
            else:
                _write_effects(given.font, path)
            print(f"{path}: {path.stat().st_size:,} bytes")
    except (OSError, ValueError, subprocess.CalledProcessError) as error:
        print(error, file=sys.stderr)
        return 1
    return 0


def _write_loop(name: str, font: Path, path: Path) -> None:
    loop = LOOPS[name]
    turn, margin = mix_loop(loop, font), samples(_MARGIN)
    write_mp3(np.concatenate([turn[-margin:], turn, turn[:margin]]), path, loop.stereo)
    _note_contents(path, {"start": _MARGIN, "length": loop.seconds})


def _write_effects(font: Path, path: Path) -> None:
    """All the effects share a file. In each one's `length`, the notes take up `played` seconds."""
    pieces, places = [silence(_GAP)], {}
    for name, effect in SHORT_SOUNDS.items():
        audio = mix_effect(effect, font)
        places[name] = {
            "start": round(sum(map(len, pieces)) / RATE, 3),
            "length": round(len(audio) / RATE, 3),
            "played": round(effect.seconds, 3),
        }
        pieces += [audio, silence(_GAP)]
    write_mp3(np.concatenate(pieces), path, stereo=False)
    _note_contents(path, places)


def _note_contents(mp3: Path, entry: object) -> None:
    path = mp3.with_name("contents.json")
    contents = json.loads(path.read_text(encoding="utf-8")) if path.exists() else {}
    contents[mp3.stem] = entry
    path.write_text(json.dumps(contents, indent=2) + "\n", encoding="utf-8")
