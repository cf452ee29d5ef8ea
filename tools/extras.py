"""The extras that pyproject.toml declares, with its environment markers added to each package."""

import tomllib
from pathlib import Path


def declared_extras() -> dict[str, list[str]]:
    project = tomllib.loads((Path(__file__).parents[1] / "pyproject.toml").read_text("utf-8"))
    declared = project["tool"]["hatch"]["metadata"]["hooks"]["custom"]
    extras = {}
    for extra, packages in declared["extras"].items():
        markers = [each["marker"] for each in declared["markers"] if extra in each["extras"]]
        marker = " and ".join(f"({' '.join(each.split())})" for each in markers)
        extras[extra] = [f"{package}; {marker}" if marker else package for package in packages]
    return extras
