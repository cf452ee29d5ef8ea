"""This checkout as a new user gets it."""

import shutil
import subprocess

from tests.project.source import ROOT


def fresh_clone(folder):
    """With the changes that are not yet committed, and without what git ignores."""
    folder.mkdir(parents=True)
    listing = ["git", "ls-files", "-z", "--cached", "--others", "--exclude-standard"]
    for name in subprocess.check_output(listing, cwd=ROOT, text=True).split("\0"):
        if (ROOT / name).is_file():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, folder / name)
    git = ["git", "-c", "user.name=Test", "-c", "user.email=test@party.example"]
    for command in ("init", "add --all", "commit --no-gpg-sign --message=Test"):
        subprocess.run([*git, *command.split()], cwd=folder, check=True, capture_output=True)
    return folder
