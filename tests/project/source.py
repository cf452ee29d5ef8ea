"""The server's source, parsed."""

import ast
from pathlib import Path

ROOT = Path(__file__).parents[2]
PACKAGE = ROOT / "server" / "huecue"


def _module_name(path):
    parts = path.relative_to(PACKAGE.parent).with_suffix("").parts
    return ".".join(parts).removesuffix(".__init__")


MODULES = {
    _module_name(path): ast.parse(path.read_text(encoding="utf-8"))
    for path in sorted(PACKAGE.rglob("[!.]*.py"))
}


def refusal_codes():
    nodes = (node for tree in MODULES.values() for node in ast.walk(tree))
    calls = (n for n in nodes if isinstance(n, ast.Call) and getattr(n.func, "id", "") == "Refusal")
    return {call.args[0].value for call in calls if isinstance(call.args[0], ast.Constant)}
