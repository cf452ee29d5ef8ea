"""With its models there, a hub reaches nobody and writes only to its folders: `make test-voice`.

The file's name keeps it out of `make test`, which has no model.
"""

import os
import subprocess
import sys
from pathlib import Path

import pytest
from faster_whisper.audio import decode_audio

from huecue.speech.recogniser import DEFAULT_MODEL
from huecue.speech.voice_choice import DEFAULT_VOICES
from huecue.speech.voice_download import open_voice
from tests.project.source import ROOT
from tests.support.tools import require
from tests.voice.converted import converted_whisper
from tests.voice.sound import hush
from tests.voice.trace import addresses, outside_connections, written_paths
from tests.voice.voices import spoken, write_wav

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="it needs a network namespace")


def with_only_loopback(*command):
    unshare = [require("unshare", "util-linux"), "--map-root-user", "--net"]
    loopback_up = '"$0" link set lo up && exec "$@"'
    return [*unshare, "sh", "-c", loopback_up, require("ip", "iproute2"), *command]


@pytest.fixture
def home(tmp_path):
    """A new user's, with the voice and Whisper where their downloads leave them."""
    hub_cache = tmp_path / "home" / ".cache" / "huggingface" / "hub"
    whisper, commit = hub_cache / f"models--{DEFAULT_MODEL.replace('/', '--')}", "0" * 40
    for folder in ("refs", "snapshots"):
        (whisper / folder).mkdir(parents=True)
    (whisper / "refs" / "main").write_text(commit)
    (whisper / "snapshots" / commit).symlink_to(converted_whisper())
    model = open_voice(DEFAULT_VOICES["en"], Path, lambda _percent: None)
    voices = tmp_path / "home" / ".cache" / "huecue" / "voices"
    voices.mkdir(parents=True)
    for name in (model.name, f"{model.name}.json"):
        (voices / name).symlink_to(model.with_name(name))
    return tmp_path / "home"


@pytest.fixture
def cue(tmp_path):
    write_wav(tmp_path / "cue.wav", spoken("banana"))
    pcm = (decode_audio(str(tmp_path / "cue.wav")) * 32767).astype("<i2").tobytes()
    (tmp_path / "cue.pcm").write_bytes(pcm + hush(1))
    return tmp_path / "cue.pcm"


def test_a_whole_game_opens_no_outside_connection_and_writes_only_to_our_folders(
    tmp_path, home, cue
):
    require("strace", "strace")
    # Nothing else is inherited, so whatever switches off a library's reports is the hub's own work.
    environment = {
        "PATH": os.environ["PATH"],
        "HOME": home,
        "PYTHONDONTWRITEBYTECODE": 1,
    }
    variables = [f"{name}={value}" for name, value in environment.items()]
    game = (sys.executable, "-m", "tests.voice.offline_game", tmp_path, cue, *variables)
    subprocess.run(with_only_loopback(*game), cwd=ROOT, check=True, timeout=600)

    log = (tmp_path / "calls").read_text()
    written = written_paths(log, tmp_path)
    ours = (tmp_path / "data", home / ".cache" / "huecue", Path(os.devnull))
    elsewhere = {str(path) for path in written if not any(map(path.is_relative_to, ours))}
    assert {*outside_connections(log), *elsewhere} == set()

    # The log has the hub's writes and both workers' connections to the hub.
    assert tmp_path / "data" / "rooms.sqlite3" in written
    assert len(addresses(log)) >= 2
