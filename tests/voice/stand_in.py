"""The real hub and workers with no models: run this file as one would `huecue`.

`--speech-model` names a folder. The "model" loads once that holds a file called `loaded`, and
then hears whatever the file says, with commas between its choices.

A voice is found or downloaded as a real one is, and hums for a millisecond a letter. The variable
`STAND_IN` names a folder for it. It writes its `pid` there, finds the disk full if there is a file
called `full`, and waits before it speaks while there is one called `slow`.
"""

import io
import os
import runpy
import sys
import time
import wave
from pathlib import Path

COMMAND = (sys.executable, __file__)
VOICE_MODEL = bytes(range(256)) * 1024
VOICE_SETTINGS = b'{"espeak": {"voice": "en-us"}}'


def load_recogniser(model, _progress):
    from huecue.speech.messages import Reply

    folder = Path(model)
    (folder / "pid").write_text(str(os.getpid()))
    while not (folder / "loaded").exists():
        time.sleep(0.02)

    def transcribe(request):
        word = (folder / "loaded").read_text()
        if word == "crash":
            os._exit(1)
        return Reply(texts=word.split(",") if word and any(request.pcm) else [])

    return transcribe


def load_voice(model, progress):
    import resource

    from huecue.speech.messages import Reply
    from huecue.speech.voice_download import open_voice

    folder = Path(os.environ["STAND_IN"])
    (folder / "pid").write_text(str(os.getpid()))
    if (folder / "full").exists():
        resource.setrlimit(resource.RLIMIT_FSIZE, (len(VOICE_MODEL) // 2,) * 2)

    def check(file):
        if not file.read_bytes().startswith(VOICE_MODEL):
            raise ValueError("the model is damaged")

    def speak(request):
        print(request.text, file=sys.stderr, flush=True)  # as Piper's warnings do
        while (folder / "slow").exists():
            time.sleep(0.02)
        file = io.BytesIO()
        with wave.open(file, "wb") as sound:
            sound.setparams((1, 2, 16_000, 0, "NONE", ""))
            sound.writeframes(b"\0\x10\0\xf0" * 8 * len(request.text))
        return Reply(audio=file.getvalue())

    # The library waits for seconds before it tries a download again.
    time.sleep = lambda seconds, sleep=time.sleep: sleep(min(seconds, 0.02))
    open_voice(model, check, progress)
    return speak


if __name__ == "__main__":
    if "HUECUE_WORKER_PORT" in os.environ:
        from huecue.speech.worker import work

        work({"speech": load_recogniser, "voice": load_voice})
    else:
        from huecue import runtime  # noqa: F401  # it must patch the process first
        from huecue.speech import recogniser, supervisor, voices

        supervisor.WORKER, supervisor.RESTART_SECONDS = COMMAND, 0
        recogniser.is_installed = voices.is_installed = lambda: True
        runpy.run_path(str(Path(__file__).parents[1] / "support" / "steering.py"))
