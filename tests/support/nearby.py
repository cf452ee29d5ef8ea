"""What a screen finds on a hub without knowing a code: the rooms in use, and the laptop's house."""

import json

from msgspec import to_builtins

from huecue.rooms.options import Options
from tests.support.process import until
from tests.support.table import Table


def nearby(hub):
    return [each["room"] for each in json.load(hub.get("/api/nearby"))]


def emptied(hub):
    """A hub that earlier tests have used, once a screen would find nothing of theirs."""
    hub.close_sockets()
    table = Table(hub, 0, create={})
    # Erasing is rationed, so it is done only if there is a need.
    if table.view["house"]["games"] or table.view["options"] != to_builtins(Options()):
        table.tv.ok("forget_house")
    table.tv.close()
    until(lambda: nearby(hub) == [])
    return hub
