"""Opens a voice, and downloads it from Hugging Face first if it is not in HueCue's cache folder."""

import shutil
from collections.abc import Callable
from pathlib import Path, PurePosixPath
from typing import Any, TypeVar

from filelock import FileLock
from huggingface_hub import hf_hub_download
from huggingface_hub.utils.tqdm import tqdm
from platformdirs import user_cache_path

from huecue.speech.voice_choice import VOICE_NAME

COLLECTION = "rhasspy/piper-voices"

Opened = TypeVar("Opened")


def open_voice(
    voice: str, opener: Callable[[Path], Opened], progress: Callable[[int], None]
) -> Opened:
    """Call `opener` with the voice's model. Its settings are beside it, with `.json` added."""
    name = VOICE_NAME.fullmatch(voice)
    if not name:
        return opener(Path(voice))
    locale, language, speaker, quality = name.groups()
    source = f"{language}/{locale}/{speaker}/{quality}/{voice}.onnx"
    folder = user_cache_path("huecue", appauthor=False) / "voices"
    _download(f"{source}.json", folder, lambda _percent: None)
    model = _download(source, folder, progress)
    try:
        return opener(model)
    except Exception as error:
        # The cause may be a lack of memory or a library, and a party may have no internet to fetch
        # the files again, so they stay.
        problem = str(error).strip().partition("\n")[0] or type(error).__name__
        raise OSError(f"{problem} (delete {model}* to download it again)") from error


def _download(source: str, folder: Path, progress: Callable[[int], None]) -> Path:
    """The file's path in the folder, where it appears only once it is whole."""
    target = folder / PurePosixPath(source).name
    # A party may have no internet, so a file that is here already is not checked for updates.
    if target.exists():
        return target
    scratch = folder / ".downloads" / target.name
    try:
        scratch.parent.mkdir(parents=True, exist_ok=True)
        with FileLock(f"{scratch}.lock"):
            if not target.exists():  # another hub may have had the lock first
                fetched = hf_hub_download(
                    COLLECTION, source, local_dir=scratch, token=False, tqdm_class=_bar(progress)
                )
                Path(fetched).replace(target)
            # This also removes the partial file of any worker that was killed in mid-download.
            shutil.rmtree(scratch, ignore_errors=True)
    except Exception as error:
        raise OSError(f"it could not be downloaded to {folder}: {error}") from error
    return target


def _bar(progress: Callable[[int], None]) -> type[tqdm]:
    """huggingface_hub tells of its progress only through a progress bar."""

    class PercentBar(tqdm):
        def __init__(self, **options: Any) -> None:
            super().__init__(**options | {"disable": True})  # type: ignore[no-untyped-call]
            self.update(0)

        def update(self, n: float = 1) -> None:
            self.n += n
            progress(int(100 * self.n / self.total) if self.total else 0)

    return PercentBar
