"""An extra never stops the game from installing, and never changes what the checks say."""

import ast
import sys
import tomllib
from importlib.metadata import packages_distributions, requires

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from tests.project.source import ROOT

DARWIN_OF_MACOS = {"10.15": 19, "12": 21, "13": 22, "14": 23, "26": 25}
BOTH, SPEECH, NEITHER = {"speech", "voice"}, {"speech"}, set()


def environment(system, machine, python):
    name, _, version = system.partition(" ")
    if name == "macOS":
        release = f"{DARWIN_OF_MACOS[version]}.6.0"
        details = ("darwin", release, f"Darwin Kernel Version {release}: root:xnu-8020.140.41~1")
    elif name == "Windows":
        details = ("win32", "11", "10.0.26100")
    else:
        details = (name.lower(), "6.1.0-13-amd64", "#1 SMP PREEMPT_DYNAMIC Debian 6.1.55-1")
    names = ("sys_platform", "platform_release", "platform_version")
    return dict(zip(names, details, strict=True)) | {
        "platform_machine": machine,
        "python_version": python,
        "python_full_version": f"{python}.0",
    }


def required(package, extra="", **markers):
    """By the installed metadata, which is what pip goes by."""
    needs = map(Requirement, requires(package) or [])
    return [n for n in needs if not n.marker or n.marker.evaluate({"extra": extra, **markers})]


@pytest.mark.parametrize(
    ("system", "machine", "python", "with_wheels"),
    [
        ("Linux", "x86_64", "3.11", BOTH),
        ("Linux", "aarch64", "3.14", BOTH),
        ("Linux", "x86_64", "3.15", NEITHER),
        ("Windows", "AMD64", "3.14", BOTH),
        ("Windows", "AMD64", "3.15", NEITHER),
        ("Windows", "ARM64", "3.11", NEITHER),
        ("Windows", "ARM64", "3.13", SPEECH),
        ("Windows", "x86", "3.12", NEITHER),
        ("macOS 12", "x86_64", "3.12", BOTH),
        ("macOS 12", "arm64", "3.13", NEITHER),
        ("macOS 13", "x86_64", "3.13", BOTH),
        ("macOS 13", "arm64", "3.13", BOTH),
        ("macOS 13", "arm64", "3.14", NEITHER),
        ("macOS 14", "arm64", "3.14", BOTH),
        ("macOS 26", "x86_64", "3.14", NEITHER),
        ("macOS 26", "arm64", "3.15", NEITHER),
        ("macOS 10.15", "x86_64", "3.11", NEITHER),
        ("Linux", "armv7l", "3.11", NEITHER),
        ("FreeBSD14", "amd64", "3.11", NEITHER),
    ],
)
def test_an_extra_asks_for_nothing_where_it_has_no_wheels(system, machine, python, with_wheels):
    there = environment(system, machine, python)
    game = required("huecue", **there)
    assert {extra for extra in BOTH if required("huecue", extra, **there) != game} == with_wheels


def installed_with(package, extra, found):
    for need in required(package, extra):
        for its_extra in ("", *need.extras):
            if (canonicalize_name(need.name), its_extra) not in found:
                found.add((canonicalize_name(need.name), its_extra))
                installed_with(need.name, its_extra, found)
    return {name for name, _ in found}


def libraries_imported(folders):
    names = set()
    for file in (file for folder in folders for file in (ROOT / folder).rglob("[!.]*.py")):
        for node in ast.walk(ast.parse(file.read_text("utf-8"))):
            if isinstance(node, ast.Import):
                names.update(alias.name for alias in node.names)
            elif isinstance(node, ast.ImportFrom):
                names.add(node.module)
    ours = {"huecue", "tests", *folders}
    return {name.partition(".")[0] for name in names} - sys.stdlib_module_names - ours


def test_mypy_never_reads_a_library_that_only_some_checkouts_have():
    mypy = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["tool"]["mypy"]
    always_there, owners = installed_with("huecue", "dev", set()), packages_distributions()
    optional = {
        library
        for library in libraries_imported(mypy["files"])
        if not always_there.intersection(map(canonicalize_name, owners.get(library, [])))
    }
    unread = {
        module.removesuffix(".*")
        for override in mypy["overrides"]
        if override.get("follow_imports") == "skip" and override.get("ignore_missing_imports")
        for module in override["module"]
    }
    assert optional == unread
