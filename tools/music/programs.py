"""The two outside programs: FluidSynth plays the samples, and FFmpeg writes the MP3s."""

import subprocess
import tempfile
from pathlib import Path

import numpy as np

from tools.music.audio import RATE, Audio, silence
from tools.music.instruments import Instrument
from tools.music.performance import as_midi
from tools.music.score import Phrase

PROGRAMS = ("fluidsynth", "ffmpeg")
# LAME's variable bit rate, from 0 for the best to 9 for the smallest.
_MP3_QUALITY = 6.3


def record(instrument: Instrument, notes: Phrase, seconds: float, font: Path) -> Audio:
    """One instrument alone, with no reverb."""
    with tempfile.TemporaryDirectory() as folder:
        midi, raw = Path(folder, "part.mid"), Path(folder, "part.raw")
        as_midi(instrument, notes, seconds).save(midi)
        # With no default, a bad font gives silence instead of some other font's instruments.
        settings = ["-o", "synth.dynamic-sample-loading=1", "-o", "synth.default-soundfont="]
        dry = ["--reverb=0", "--chorus=0", f"--sample-rate={RATE}"]
        output = ["--audio-file-type=raw", "--audio-file-format=float", f"--fast-render={raw}"]
        command = ["fluidsynth", "-niq", *settings, *dry, *output, str(font), str(midi)]
        subprocess.run(command, check=True, stdin=subprocess.DEVNULL)
        audio = silence(seconds)
        played = np.fromfile(raw, np.float32).reshape(-1, 2)[: len(audio)]
    if np.abs(played).max(initial=0) < 1e-4:
        raise ValueError(f"{font} has no sound for {instrument}. It must be a General MIDI font.")
    audio[: len(played)] = played
    return audio


def write_mp3(audio: Audio, path: Path, stereo: bool) -> None:
    channels = audio if stereo else audio[:, :1]
    source = ["-f", "f32le", "-ar", str(RATE), "-ac", str(channels.shape[1]), "-i", "-"]
    codec = ["-c:a", "libmp3lame", "-q:a", str(_MP3_QUALITY), "-id3v2_version", "0"]
    command = ["ffmpeg", "-v", "error", "-y", *source, *codec, str(path)]
    subprocess.run(command, input=channels.astype("<f4").tobytes(), check=True)
