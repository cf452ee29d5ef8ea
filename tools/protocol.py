"""Writes common_ui/protocol.ts from the hub's own message types: `python -m tools.protocol`."""

import json
from importlib import import_module
from pathlib import Path
from typing import Any, get_origin

from msgspec import NODEFAULT, inspect

from huecue.game.ways import WAYS
from huecue.houses.messages import BrowserSecrets, HouseFileOpened
from huecue.houses.view import HouseFields
from huecue.hub.pushes import Push
from huecue.rooms.actions import Action
from huecue.rooms.boards import Board
from huecue.rooms.view_types import PrivateView, PublicView
from huecue.web.events import DECLARED, Nothing
from huecue.web.invitations import Invitation
from huecue.web.peers import Reach
from huecue.web.routes import NearbyRoom

TARGET = Path(__file__).parent.parent / "common_ui" / "protocol.ts"
HEADING = "// Generated from the hub's types by `make protocol`. Do not edit.\n"

VIEW = (PublicView, PrivateView, HouseFields)
OF_ROUTES = (Board, Invitation, NearbyRoom, Reach, BrowserSecrets, HouseFileOpened)

# Importing these declares their events.
import_module("huecue.features")
import_module("huecue.command.laptop")
EVENTS = {event.name: event for event in DECLARED}
PUSHES = {message.event: message for message in Push.__subclasses__()}


class _Writer:
    def __init__(self) -> None:
        self.interfaces: dict[str, str] = {}

    def name_of(self, shape: Any) -> str:
        special = {Nothing: "object", Action: "Action"}
        return special.get(shape) or self.name(inspect.type_info(shape))

    def name(self, shape: inspect.Type) -> str:
        match shape:
            case inspect.StructType() if get_origin(shape.cls):  # a generic one has no name
                fields = (f"{field.encode_name}: {self.name(field.type)}" for field in shape.fields)
                return f"{{ {'; '.join(fields)} }}"
            case inspect.StructType() | inspect.DataclassType():
                return self._interface(shape)
            case inspect.UnionType():
                return " | ".join(self.name(member) for member in shape.types)
            case inspect.ListType() | inspect.VarTupleType():
                return f"Array<{self.name(shape.item_type)}>"
            case inspect.TupleType():
                return f"[{', '.join(self.name(item) for item in shape.item_types)}]"
            case inspect.DictType():
                return f"Record<string, {self.name(shape.value_type)}>"
            case inspect.LiteralType():
                return " | ".join(json.dumps(value) for value in shape.values)
            case inspect.EnumType():
                return " | ".join(json.dumps(member.value) for member in shape.cls)
        plain = {
            inspect.StrType: "string",
            inspect.IntType: "number",
            inspect.BoolType: "boolean",
            inspect.NoneType: "null",
        }
        return plain[type(shape)]

    def _interface(self, shape: inspect.StructType | inspect.DataclassType) -> str:
        tag = shape.tag if isinstance(shape, inspect.StructType) else None
        name = shape.cls.__name__ + ("Action" if tag else "")
        # The hub always fills in the defaults of what it sends; a screen may leave them out.
        sent_by_hub = shape.cls.__name__ in ("Options", "You")
        lines = [f'  type: "{tag}";\n'] if tag else []
        for field in shape.fields:
            # A field that is left out while it is UNSET has neither kind of default.
            has_default = not (field.default is field.default_factory is NODEFAULT)
            mark = "" if field.required or (sent_by_hub and has_default) else "?"
            lines.append(f"  {field.encode_name}{mark}: {self.name(field.type)};\n")
        self.interfaces[name] = f"export interface {name} {{\n{''.join(lines)}}}\n"
        return name


def typescript() -> str:
    writer = _Writer()
    for shape in (*VIEW, *OF_ROUTES, *(event.request for event in DECLARED)):
        writer.name_of(shape)
    requests = "".join(
        f"  {name}: [{writer.name_of(event.request)}, {writer.name_of(event.answer)}];\n"
        for name, event in sorted(EVENTS.items())
    )
    pushes = "".join(f"  {name}: {writer.name_of(PUSHES[name])};\n" for name in sorted(PUSHES))
    actions = writer.name(inspect.type_info(Action)).replace(" | ", "\n  | ")
    endings = [
        f"export type Action =\n  | {actions};\n",
        "/** Each event that a screen can send, with its request and its answer. */\n"
        f"export interface Requests {{\n{requests}}}\n",
        "/** Each event that the hub sends, apart from `view`. */\n"
        f"export interface Pushes {{\n{pushes}}}\n",
        f"export const WAYS = {json.dumps(WAYS)} as const;\n",
    ]
    return "\n".join([HEADING, *writer.interfaces.values(), *endings])


if __name__ == "__main__":
    TARGET.write_text(typescript(), encoding="utf-8", newline="\n")
