"""The real hub and worker with no model: run this file as one would `huecue`.

`--speech-model` names a folder. The "model" loads once that holds a file called `loaded`, and
then hears whatever the file says.
"""

import os
import sys
import time
from pathlib import Path

COMMAND = (sys.executable, __file__)


def load(model):
    folder = Path(model)
    (folder / "pid").write_text(str(os.getpid()))
    while not (folder / "loaded").exists():
        time.sleep(0.02)

    def transcribe(pcm, _language):
        word = (folder / "loaded").read_text()
        if word == "crash":
            os._exit(1)
        return word if any(pcm) else ""

    return transcribe


if __name__ == "__main__":
    if "HUECUE_WORKER_PORT" in os.environ:
        from huecue.speech.worker import work

        work(load)
    else:
        from huecue import cli, runtime  # noqa: F401  # it must patch the process first
        from huecue.speech import recogniser

        recogniser.WORKER = COMMAND
        recogniser.is_installed = lambda: True
        cli.main()
