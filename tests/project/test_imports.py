"""The layers of docs/reference/architecture.md: imports point one way, and never in a circle."""

import ast
import json
from graphlib import TopologicalSorter

import pytest

from tests.project.source import MODULES, PACKAGE
from tests.support.process import clean_environment
from tests.support.table import Table

FEATURES = ["houses", "speech", "tunnel"]
# Each may import only itself and those before it.
LAYERS = [
    *("limits", "game", "language", "referee", "material", "bots", "rooms", "stores", "hub", "web"),
    *("runtime", *FEATURES, "features", "command", "__main__"),
]
NOT_PURE = {"time", "datetime", "secrets", "os", "io", "pathlib", "socket", "threading", "sqlite3"}


def imports(module):
    """The modules that it imports, also inside a function or only for the type checker."""
    for node in ast.walk(MODULES[module]):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            assert node.level == 0, f"{module} has a relative import"
            for alias in node.names:
                inner = f"{node.module}.{alias.name}"
                yield inner if inner in MODULES else node.module


def layer_of(module):
    return module.split(".")[1]


def imported_by(layer):
    own = [module for module in MODULES if module != "huecue" and layer_of(module) == layer]
    assert own, f"there is no layer called {layer}"
    return {name for module in own for name in imports(module)}


def libraries(names):
    return {name.split(".")[0] for name in names}


def test_every_module_is_in_a_layer():
    assert {layer_of(module) for module in MODULES if module != "huecue"} == set(LAYERS)


@pytest.mark.parametrize("layer", LAYERS[:-1])
def test_a_layer_imports_none_that_comes_after_it(layer):
    later = LAYERS[LAYERS.index(layer) + 1 :]
    ours = imported_by(layer) & MODULES.keys()
    assert {module for module in ours if layer_of(module) in later} == set()


def test_no_imports_form_a_circle():
    graph = {module: set(imports(module)) & MODULES.keys() for module in MODULES}
    assert set(TopologicalSorter(graph).static_order()) == MODULES.keys()  # or `CycleError`


def test_the_rules_have_no_clock_randomness_or_io():
    assert libraries(imported_by("game")) & {*NOT_PURE, "random", "importlib"} == set()


def test_rooms_have_no_clock_or_io():
    assert libraries(imported_by("rooms")) & NOT_PURE == set()


@pytest.mark.parametrize(
    ("library", "layers"),
    [
        ("flask", ["web", "houses", "tunnel", "command"]),
        ("flask_socketio", ["web"]),
        ("socketio", ["web"]),
        ("eventlet", ["runtime"]),
    ],
)
def test_a_library_stays_in_its_layers(library, layers):
    assert [each for each in LAYERS if library in libraries(imported_by(each))] == layers


@pytest.mark.parametrize("feature", FEATURES)
def test_nothing_imports_a_feature(feature):
    users = [m for m in MODULES if any(name.startswith(f"huecue.{feature}") for name in imports(m))]
    assert {layer_of(module) for module in users} == {feature}


def package_without(feature, folder):
    """A copy that lacks the feature's folder, and its one line in features.py."""
    (folder / "huecue").mkdir()
    for part in PACKAGE.iterdir():
        if part.name not in (feature, "features.py", "__pycache__"):
            (folder / "huecue" / part.name).symlink_to(part)
    lines = (PACKAGE / "features.py").read_text().splitlines(keepends=True)
    [its_line] = [line for line in lines if f"huecue.{feature}" in line]
    (folder / "huecue" / "features.py").write_text("".join(lines).replace(its_line, ""))
    return str(folder)


@pytest.mark.parametrize(
    ("feature", "event"), [("houses", "book_games"), ("speech", "say"), ("tunnel", "share")]
)
def test_without_a_feature_the_game_still_plays(start_hub, tmp_path, feature, event):
    hub = start_hub(env=clean_environment(PYTHONPATH=package_without(feature, tmp_path)))
    table = Table(hub, 2, mode="together", turns=1)
    table.tv.act("add_bot")
    table.tv.act("start", first_giver="p3")
    hub.skip(4)
    assert table.view["phase"] == "cue1"
    table.tv.act("remove", player="p3")
    assert table.play_to("over").view["rating"]["rounds"] == 2
    table.join("Dewi")
    table.tv.act("set_options", options={"mode": "party"})
    table.tv.act("rematch")
    assert table.play_to("over").view["recap"][-1]["round_kind"] == "final"

    # A screen that is told nothing of a feature takes it to be off.
    assert table.tv.error(event) == "unknown_event"
    assert not table.tv.events.keys() & {"speech", "voice", "internet"}
    assert ("house" in table.view) == (feature != "houses")
    assert json.load(hub.get("/api/reach"))["at_laptop"]
