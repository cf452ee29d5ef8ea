"""Opens a page in this computer's own browser."""

import subprocess
import sys


def open_browser(url: str) -> None:
    """This takes a process of its own, because some browsers block until they are closed."""
    nowhere = subprocess.DEVNULL
    command = [sys.executable, "-m", "webbrowser", "-t", url]
    subprocess.Popen(command, stdin=nowhere, stdout=nowhere, stderr=nowhere, start_new_session=True)
