"""Finding, downloading and converting a model, to give a folder that faster-whisper can load."""

import hashlib
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from huggingface_hub import snapshot_download
from platformdirs import user_cache_path

from huecue.speech.convert import convert

_CONVERTED, _ORIGINAL = "model.bin", "model.safetensors"
_SETTINGS = ["config.json", "preprocessor_config.json", "tokenizer.json", "vocabulary.*"]
_CONVERSION = 2  # raise this when convert.py changes, so that models are converted again


def model_folder(model: str) -> Path:
    folder = Path(model).expanduser()
    if not folder.is_dir():
        if folder.is_absolute() or model.startswith("."):
            raise FileNotFoundError("there is no such folder")
        folder = _download(model)
    if not _is_complete(folder):
        raise FileNotFoundError(
            f"it needs config.json, tokenizer.json, and {_CONVERTED} or {_ORIGINAL}"
        )
    return folder if (folder / _CONVERTED).exists() else _converted(folder)


def _is_complete(folder: Path) -> bool:
    names = {file.name for file in folder.iterdir()}
    return names >= {"config.json", "tokenizer.json"} and bool(names & {_CONVERTED, _ORIGINAL})


def _download(name: str) -> Path:
    files = [*_SETTINGS, _CONVERTED, _ORIGINAL]
    # A party may have no internet, so a model that is here already is not checked for updates.
    with suppress(OSError):
        folder = Path(snapshot_download(name, allow_patterns=files, local_files_only=True))
        if _is_complete(folder):
            return folder
    return Path(snapshot_download(name, allow_patterns=files))  # this shows a progress bar


def _converted(source: Path) -> Path:
    weights = (source / _ORIGINAL).resolve()
    key = hashlib.sha256(f"{weights} {weights.stat().st_mtime_ns}".encode()).hexdigest()[:16]
    target = (
        user_cache_path("huecue", appauthor=False, ensure_exists=True)
        / f"whisper{_CONVERSION}-{key}"
    )
    if not target.exists():
        # Convert in a scratch folder, so that a hub stopped halfway leaves no partial model.
        with TemporaryDirectory(dir=target.parent) as scratch:
            draft = Path(scratch, "model")
            draft.mkdir()
            convert(source, draft)
            with suppress(OSError):  # another hub may have finished first
                draft.rename(target)
    return target
