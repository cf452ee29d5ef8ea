"""Finding or downloading a Whisper model, to give a folder that faster-whisper can load."""

from contextlib import suppress
from pathlib import Path

from huggingface_hub import snapshot_download

_NEEDED = ["config.json", "tokenizer.json", "model.bin"]
_FILES = [*_NEEDED, "preprocessor_config.json", "vocabulary.*"]


def model_folder(model: str) -> Path:
    folder = Path(model).expanduser()
    if not folder.is_dir():
        if folder.is_absolute() or model.startswith("."):
            raise FileNotFoundError("there is no such folder")
        # OpenAI's files are in another format, and faster-whisper's makers publish them converted.
        folder = _download(model.replace("openai/whisper-", "Systran/faster-whisper-"))
    if not _is_complete(folder):
        raise FileNotFoundError(
            "it needs config.json, tokenizer.json and faster-whisper's model.bin,"
            " which `ct2-transformers-converter` makes from a Transformers model"
        )
    return folder


def _is_complete(folder: Path) -> bool:
    return all((folder / name).exists() for name in _NEEDED)


def _download(name: str) -> Path:
    # A party may have no internet, so a model that is here already is not checked for updates.
    with suppress(OSError):
        folder = Path(snapshot_download(name, allow_patterns=_FILES, local_files_only=True))
        if _is_complete(folder):
            return folder
    return Path(snapshot_download(name, allow_patterns=_FILES))  # this shows a progress bar
