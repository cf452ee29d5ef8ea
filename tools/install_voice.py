"""Installs the `voice` extra for `make run`, and says what it means if that cannot be done.

It names the extra's packages to pip directly, because installing the project again would build the
screens again.
"""

import subprocess
import sys
import tomllib
from pathlib import Path


def main() -> None:
    project = tomllib.loads((Path(__file__).parents[1] / "pyproject.toml").read_text("utf-8"))
    packages = project["project"]["optional-dependencies"]["voice"]
    print("Installing the announcer's voice. This is done once.", flush=True)
    # Where there is no wheel or no internet, it should fail in seconds and not after a long build.
    flags = ["--quiet", "--only-binary", ":all:", "--retries", "1", "--timeout", "15"]
    if subprocess.run([sys.executable, "-m", "pip", "install", *flags, *packages]).returncode:
        sys.exit(
            "The voice could not be installed, so the browser's own voice will speak."
            " `make voice` tries again."
        )


if __name__ == "__main__":
    main()
