"""`make chaos`: kill a real hub in play, again and again, and count the actions lost."""

import itertools
import sys
import tempfile
import threading
from pathlib import Path
from random import Random

import websocket

from tests.support.process import HubProcess
from tests.support.table import Table

MOST_MOVES = 150  # between two kills; more would meet the limit on a socket's rate


def game_state(view):
    names = ("version", "game", "round", "phase", "cues", "pawns", "target", "waiting")
    return {name: view[name] for name in names} | {"scores": [p["score"] for p in view["players"]]}


def play_until_killed(table, ids):
    """Returns each acknowledged action with its sender and reply, and the last state seen."""
    acknowledged, state = [], game_state(table.view)
    try:
        for _ in range(MOST_MOVES):
            over = table.view["phase"] == "over"
            mover = table.phones[0] if over else table.mover
            action = {"type": "rematch"} if over else table.dullest_move()
            action |= {"id": f"move{next(ids)}", "step": table.view["step"]}
            reply = mover.send_text(mover.as_text("act", action))
            assert reply["ok"], reply
            acknowledged.append((mover.id, action, reply))
            table.hub.catch_up()
            if not all(screen.open for screen in (table.tv, *table.phones)):
                break
            state = game_state(table.view)
    except (OSError, websocket.WebSocketException):
        pass
    return acknowledged, state


def chaos(hub, kills, seed=1):
    """Returns how many actions were acknowledged, and how many of them a restart had lost."""
    random, ids = Random(seed), itertools.count()
    table = Table(hub).start()
    total = lost = 0
    for _ in range(kills):
        killer = threading.Timer(random.uniform(0.01, 0.25), hub.process.kill)
        killer.start()
        acknowledged, state = play_until_killed(table, ids)
        killer.join()
        hub.kill()
        hub.start()
        table.reconnect_all()

        restored = game_state(table.view)
        if restored["version"] == state["version"]:
            assert restored == state
        total += len(acknowledged)
        for player, action, reply in acknowledged:
            phone = table.phone(player)
            kept = reply["version"] <= restored["version"]
            lost += not (kept and phone.send_text(phone.as_text("act", action)) == reply)
    return total, lost


def main(kills):
    with tempfile.TemporaryDirectory() as folder:
        hub = HubProcess(Path(folder))
        try:
            total, lost = chaos(hub, kills)
        finally:
            hub.kill()
    print(f"{kills} kills, {total} actions acknowledged, {lost} lost")
    sys.exit(1 if lost or not total else 0)


if __name__ == "__main__":
    main(int(sys.argv[1]))
