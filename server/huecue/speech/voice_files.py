"""Finds a voice on disk, and downloads it first if it is not there.

A file gets its real name only once it is whole, so whatever interrupts a download, the next start
finds either a whole file or none.
"""

import os
import ssl
import time
from collections.abc import Callable
from contextlib import suppress
from http.client import HTTPException
from pathlib import Path
from typing import TypeVar
from urllib.error import HTTPError, URLError
from urllib.request import urlopen

from platformdirs import user_cache_path

from huecue.speech.voice_choice import VOICE_NAME

COLLECTION = "rhasspy/piper-voices"
STALL_SECONDS = 30
_BLOCK_BYTES = 1 << 16

Opened = TypeVar("Opened")


def open_voice(
    voice: str, opener: Callable[[Path], Opened], progress: Callable[[int], None]
) -> Opened:
    """Call `opener` with the voice's model. Its settings are beside it, with `.json` added."""
    name = VOICE_NAME.fullmatch(voice)
    if not name:
        return opener(Path(voice))
    folder = user_cache_path("huecue", appauthor=False) / "voices"
    model, settings = folder / f"{voice}.onnx", folder / f"{voice}.onnx.json"
    site = os.environ.get("HF_ENDPOINT", "https://huggingface.co").rstrip("/")
    locale, language, speaker, quality = name.groups()
    url = f"{site}/{COLLECTION}/resolve/main/{language}/{locale}/{speaker}/{quality}/{model.name}"
    _remove_abandoned_drafts(folder)
    # A party may have no internet, so a voice that is here already is not checked for updates.
    if not settings.exists():
        _download(f"{url}.json", settings, lambda _percent: None)
    if not model.exists():
        _download(url, model, progress)
    try:
        return opener(model)
    except Exception:
        # The files may be damaged. Without them, the next start downloads them again.
        model.unlink(missing_ok=True)
        settings.unlink(missing_ok=True)
        raise


def _remove_abandoned_drafts(folder: Path) -> None:
    """A worker that is killed leaves its draft behind. A recent one may be another hub's."""
    for draft in folder.glob("*.part"):
        with suppress(OSError):
            if time.time() - draft.stat().st_mtime > 2 * STALL_SECONDS:
                draft.unlink()


def _download(url: str, target: Path, progress: Callable[[int], None]) -> None:
    draft = target.with_name(f"{target.name}.{os.getpid()}.part")
    try:
        target.parent.mkdir(parents=True, exist_ok=True)
        _fetch(url, draft, progress)
        draft.replace(target)
    except HTTPError as error:
        raise OSError(f"the download was refused with HTTP {error.code}") from error
    except URLError as error:
        raise OSError(f"the download could not start: {error.reason}") from error
    except (HTTPException, ConnectionError, TimeoutError, ssl.SSLError) as error:
        raise OSError("the download was cut off") from error
    except OSError as error:
        raise OSError(f"it cannot be saved in {target.parent}: {error.strerror}") from error
    finally:
        with suppress(OSError):
            draft.unlink()


def _fetch(url: str, draft: Path, progress: Callable[[int], None]) -> None:
    with (
        urlopen(url, timeout=STALL_SECONDS, context=_trust()) as response,
        draft.open("wb") as file,
    ):
        size, told = int(response.headers.get("Content-Length", 0)), 0
        progress(0)
        while block := response.read1(_BLOCK_BYTES):
            file.write(block)
            if size and (percent := 100 * file.tell() // size) > told:
                progress(told := percent)
        if file.tell() < size:
            raise ConnectionError
        file.flush()
        os.fsync(file.fileno())


def _trust() -> ssl.SSLContext:
    """The system's certificates and certifi's, because python.org's Python for macOS has none."""
    context = ssl.create_default_context()
    with suppress(ImportError):
        import certifi

        context.load_verify_locations(certifi.where())
    return context
