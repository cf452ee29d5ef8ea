"""Installs the `voice` extra for `make run`, and says what it means if that cannot be done.

It names the extra's packages to pip directly, because installing the project again would build the
screens again.
"""

import subprocess
import sys
from importlib.util import find_spec

from tools.extras import declared_extras


def main() -> None:
    packages = declared_extras()["voice"]
    print("Installing the announcer's voice. This is done once.", flush=True)
    # Where there is no wheel or no internet, it should fail in seconds and not after a long build.
    flags = ["--quiet", "--only-binary", ":all:", "--retries", "1", "--timeout", "15"]
    if subprocess.run([sys.executable, "-m", "pip", "install", *flags, *packages]).returncode:
        sys.exit(
            "The voice could not be installed, so the browser's own voice will speak."
            " `make voice` tries again."
        )
    if not find_spec("piper"):
        sys.exit(
            "The voice has no build for this Python and system; see docs/reference/platforms.md."
        )


if __name__ == "__main__":
    main()
