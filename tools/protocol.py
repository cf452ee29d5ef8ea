"""Writes common_ui/protocol.ts from the hub's own message types: `python -m tools.protocol`."""

import json
from pathlib import Path

from msgspec import inspect

from huecue.game.ways import WAYS
from huecue.houses import messages as house_messages
from huecue.houses.view import HouseFields
from huecue.rooms.actions import Action
from huecue.rooms.boards import Board
from huecue.rooms.view import PrivateView, PublicView
from huecue.web import messages
from huecue.web.invitations import Invitation
from huecue.web.quitting import Goodbye
from huecue.web.routes import NearbyRoom, Reach
from huecue.web.sharing import Internet, Share

TARGET = Path(__file__).parent.parent / "common_ui" / "protocol.ts"
HEADING = "// Generated from the hub's types by `make protocol`. Do not edit.\n"


class _Writer:
    def __init__(self) -> None:
        self.interfaces: dict[str, str] = {}

    def name(self, shape: inspect.Type) -> str:
        match shape:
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
            mark = "" if field.required or sent_by_hub else "?"
            lines.append(f"  {field.encode_name}{mark}: {self.name(field.type)};\n")
        self.interfaces[name] = f"export interface {name} {{\n{''.join(lines)}}}\n"
        return name


def typescript() -> str:
    writer = _Writer()
    events = [
        shape
        for module in (messages, house_messages)
        for shape in vars(module).values()
        if isinstance(shape, type) and shape.__module__ == module.__name__
        if shape is not messages.Nothing
    ]
    laptop = (Reach, Goodbye, Share, Internet)
    for shape in (
        PublicView,
        PrivateView,
        HouseFields,
        Board,
        Invitation,
        NearbyRoom,
        *laptop,
        *events,
    ):
        writer.name(inspect.type_info(shape))
    actions = writer.name(inspect.type_info(Action)).replace(" | ", "\n  | ")
    endings = [
        f"export type Action =\n  | {actions};\n",
        f"export const WAYS = {json.dumps(WAYS)} as const;\n",
    ]
    return "\n".join([HEADING, *writer.interfaces.values(), *endings])


if __name__ == "__main__":
    TARGET.write_text(typescript(), encoding="utf-8", newline="\n")
