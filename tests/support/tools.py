"""Programs that some tests need."""

import os
import shutil

import pytest


def require(program, package):
    """The program's path. Without it a test is skipped, except in CI, where it fails."""
    found = shutil.which(program) or shutil.which(program, path="/usr/sbin")
    if not found:
        give_up(program, package)
    return found


def give_up(lacking, package):
    stop = pytest.fail if os.environ.get("CI") else pytest.skip
    stop(f"{lacking} is missing: install {package}")
