"""What goes into the download, where PyInstaller cannot tell by following the imports."""

from importlib.metadata import Distribution, distribution, packages_distributions

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name
from PyInstaller.utils.hooks import collect_data_files, collect_submodules

# Libraries import these only for debugging or for a prompt. GNU Readline is under the GPL.
UNUSED_STANDARD_MODULES = ["curses", "_curses", "readline", "tkinter", "_tkinter"]
# Python asks WMI about the system, which crashes Wine 8. Without this it asks in another way.
WMI = "_wmi"


def libraries() -> dict[str, Distribution]:
    """All that HueCue requires without any extra, and all that those require in turn."""
    found: dict[str, Distribution] = {}
    waiting = [Requirement("huecue")]
    while waiting:
        wanted = waiting.pop()
        library = found[canonicalize_name(wanted.name)] = distribution(wanted.name)
        for needed in map(Requirement, library.requires or []):
            extras = [{"extra": extra} for extra in ("", *wanted.extras)]
            applies = needed.marker is None or any(map(needed.marker.evaluate, extras))
            if applies and canonicalize_name(needed.name) not in found:
                waiting.append(needed)
    del found["huecue"]
    return found


def modules_left_out() -> list[str]:
    """Whatever else is installed. Above all that is Piper, which is under the GPL."""
    wanted = {"huecue", *libraries()}
    others = [
        module
        for module, owners in packages_distributions().items()
        if not wanted.intersection(map(canonicalize_name, owners))
    ]
    return [*others, *UNUSED_STANDARD_MODULES, WMI]


def modules_imported_by_name() -> list[str]:
    return [
        *collect_submodules("huecue"),  # any of them may be run with -m
        *collect_submodules("eventlet.hubs"),
        "engineio.async_drivers.eventlet",
        "webbrowser",
    ]


def data_files() -> list[tuple[str, str]]:
    packages = ("huecue", "anyascii", "confusable_homoglyphs", "emoji")
    return [file for package in packages for file in collect_data_files(package)]
