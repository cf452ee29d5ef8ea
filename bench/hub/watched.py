"""`watched FILE MODULE ARGUMENT ...` runs a server, and notes its event loop's pauses in FILE."""

import runpy
import sys
import time
from pathlib import Path

from huecue import runtime  # noqa: F401  # first, so that the thread below is a green one

# isort: split
from threading import Thread

NAP = 0.005


def note_pauses(file: Path) -> None:
    with file.open("w", buffering=1) as notes:
        while True:
            began = time.monotonic()
            time.sleep(NAP)
            if (late := time.monotonic() - began - NAP) > 0.002:
                print(began, late, file=notes)


if __name__ == "__main__":
    Thread(target=note_pauses, args=[Path(sys.argv[1])], daemon=True).start()
    del sys.argv[:2]
    runpy.run_module(sys.argv[0], run_name="__main__")
