"""Gives hatchling the extras.

`project.optional-dependencies` would need the same long marker on each of a dozen packages, and
hatchling drops a marker from an extra that names another.
"""

from pathlib import Path
from runpy import run_path
from typing import Any

from hatchling.metadata.plugin.interface import MetadataHookInterface


class ExtrasHook(MetadataHookInterface):
    def update(self, metadata: dict[str, Any]) -> None:
        # The checkout is not on the import path during a build.
        extras = run_path(str(Path(self.root, "tools", "extras.py")))
        metadata["optional-dependencies"] = extras["declared_extras"]()
