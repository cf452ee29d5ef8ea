"""An action is refused as stale only when it would now mean something else."""

from itertools import pairwise

import pytest
from msgspec.structs import replace

from tests.support.table import Table


@pytest.fixture
def table(hub):
    table = Table(hub, audience=True).start().play_to("guess1")
    table.fan = table.join("Fan", only_watch=True)
    return table


def sender(table, kind):
    guests = {"audience_guess": table.fan, "take_seat": table.fan}
    return guests.get(kind, table.phones[3] if kind in ("leave", "object") else table.tv)


FIELDS = {"cell": "P30", "player": "p4", "name": "Di", "options": {"far_away": True}}
MOVE_ON = {
    "decision": lambda table: table.move(),
    "phase": lambda table: table.play_to("guess2"),
    "round": lambda table: (table.finish_round(), table.play_to("guess1")),
    "game": lambda table: (table.tv.act("end"), table.tv.act("rematch"), table.play_to("guess1")),
}
LASTS_FOR = {
    "decision": ["skip_turn", "take_back"],
    "phase": ["object"],
    "round": ["audience_guess", "pass_giver"],
    "game": ["pause", "resume", "end"],
    "room": ["leave", "take_seat", "rename", "remove", "set_captain", "set_options", "add_bot"],
}


@pytest.mark.parametrize(
    ("kind", "shorter"),
    [(k, shorter) for shorter, span in pairwise(LASTS_FOR) for k in LASTS_FOR[span]],
)
def test_an_action_outlives_the_moves_that_do_not_change_its_meaning(table, kind, shorter):
    step = table.view["step"]
    MOVE_ON[shorter](table)
    fields = {} if kind == "add_bot" else FIELDS
    assert sender(table, kind).refused(kind, step=table.view["step"] + 1, **fields) == "stale"
    sender(table, kind).act(kind, step=step, **fields)


@pytest.mark.parametrize(("kind", "span"), [(k, span) for span in MOVE_ON for k in LASTS_FOR[span]])
def test_an_action_never_lands_in_a_later_decision_cue_round_or_game(table, kind, span):
    step = table.view["step"]
    MOVE_ON[span](table)
    assert sender(table, kind).refused(kind, step=step, **FIELDS) == "stale"


def test_a_room_stored_without_its_first_steps_takes_no_guess_from_an_earlier_round(table):
    early = table.view["step"]
    MOVE_ON["round"](table)
    room = table.hub.store.load(table.room)
    assert table.hub.store.save(replace(room, first_steps=None, version=room.version + 1))
    table.hub.restart()
    table.reconnect_all()
    table.fan = table.hub.connect().join(table.room, token=table.fan.token)
    step = table.view["step"]
    table.move()
    assert table.fan.refused("audience_guess", cell="A1", step=early) == "stale"
    table.fan.act("audience_guess", cell="A1", step=step)
