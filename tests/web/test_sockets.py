"""Bad input on a real socket gets an error, never a traceback, and other rooms do not notice."""

import json
import re
from contextlib import suppress

import pytest
import socketio
import websocket
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from msgspec import inspect

from huecue.rooms.actions import Action
from tests.support.process import patched, until
from tests.support.table import Table

LOGGED_BY_THE_CLOCK = r"INFO (rooms=|This system offers no way to keep the computer awake)"
UNREADABLE = [
    '["act",{"type":"guess","cell":NaN}]',
    '["act",{"type":"guess","step":1e999}]',
    '["join",{"room":"ABCD","name":"\\ud800"}]',
    '["act",{"type":"guess","cell":' + "9" * 3000 + "}]",
    '["act",' + "[" * 1500 + "]" * 1500 + "]",
    '["act",{"a":[[[[[[[[[[1]]]]]]]]]]}]',
    '["act",{"type":',
    '["act"]',
    '["act",{},{}]',
    '["act",null]',
    '["act",{"type":"dance"}]',
    '["disconnect",{}]',
    '["connect"]',
    "[[],{}]",
    "[]",
    "{}",
    "",
]


def test_each_unreadable_event_is_answered_and_the_socket_lives_on(shared_hub):
    phone = Table(shared_hub).phones[0]
    for text in UNREADABLE:
        assert phone.send_text(text)["error"]["code"] == "bad_request", text[:60]
    assert phone.error("dance") == "unknown_event"
    assert phone.error("join", room="ABCD", name="x" * 5000) == "too_large"
    phone.act("start")


@pytest.mark.parametrize(
    "frame", ["", "hello", "9", "4", "45", "451-[]", "4" + "[" * 5000, "43x", b"\x00"]
)
def test_a_frame_that_is_no_packet_logs_nothing(shared_hub, frame):
    table, stranger, logged = Table(shared_hub), shared_hub.connect(), len(shared_hub.log)
    (stranger.ws.send_binary if isinstance(frame, bytes) else stranger.ws.send)(frame)
    # The hub has dealt with the frame once it answers the next, or hangs up.
    with suppress(OSError, websocket.WebSocketException):
        assert stranger.send_text('["probe",{}]') == {"ok": True}
    table.start().move()
    lines = shared_hub.log[logged:].splitlines()
    assert [line for line in lines if not re.search(LOGGED_BY_THE_CLOCK, line)] == []


@pytest.mark.parametrize("pieces", [1, 40])
def test_an_oversized_message_closes_only_its_own_socket_however_it_is_cut_up(shared_hub, pieces):
    table, flooder = Table(shared_hub), shared_hub.connect()
    for piece in range(pieces):
        opcode = websocket.ABNF.OPCODE_CONT if piece else websocket.ABNF.OPCODE_TEXT
        frame = websocket.ABNF.create_frame("4" * (80_000 // pieces), opcode, fin=pieces == 1)
        try:
            flooder.ws.send_frame(frame)
        except (OSError, websocket.WebSocketException):
            break
    until(lambda: not flooder.open)
    table.start()


def test_pings_find_a_silent_phone_within_ten_seconds(shared_hub):
    handshake = json.loads(shared_hub.get("/socket.io/?EIO=4&transport=polling").read()[1:])
    assert handshake["pingInterval"] + 2 * handshake["pingTimeout"] <= 10_000


def test_a_silent_phone_shows_as_away(start_hub):
    quick = "from huecue import limits; limits.PING_EVERY, limits.PING_ANSWER = 100, 1500"
    table = Table(start_hub(command=patched(quick)))
    table.phones[1].answers_pings = False
    until(lambda: not table.view["players"][1]["connected"])
    assert [player["connected"] for player in table.view["players"]] == [True, False, True, True]


def test_a_page_from_another_site_is_turned_away(shared_hub):
    with pytest.raises(websocket.WebSocketBadStatusException, match="400"):
        shared_hub.connect(origin="http://elsewhere.example")
    shared_hub.connect(origin="https://party.example", host="party.example").ok("create")


def test_compression_is_declined(shared_hub):
    offer = ["Sec-WebSocket-Extensions: permessage-deflate"]
    assert "sec-websocket-extensions" not in shared_hub.connect(header=offer).ws.getheaders()


@pytest.mark.parametrize("transports", [["polling"], ["polling", "websocket"]])
def test_the_stock_client_can_play(shared_hub, transports):
    with socketio.SimpleClient() as client:
        client.connect(shared_hub.url, transports=transports)
        room = client.call("create", {})["room"]
        assert client.call("join", {"room": room, "name": "<b>Zoë</b> 🦄"})["status"] == "seated"
        while not (view := client.receive(timeout=10)[1])["you"]:
            pass
    assert view["players"][0]["name"] == "<b>Zoë</b> 🦄"


def test_no_token_reaches_the_log(shared_hub):
    table = Table(shared_hub).start().play_to("reveal")
    shared_hub.connect().error("join", room="ABCD", token=table.tv.token)
    assert not any(screen.token in shared_hub.log for screen in (table.tv, *table.phones))


JSON = st.recursive(
    st.none()
    | st.booleans()
    | st.integers()
    | st.floats(allow_nan=False, allow_infinity=False)
    | st.text(max_size=30)
    | st.sampled_from(["p1", "p2", "A1", "en", "easy", "Sari", 2**63, -1]),
    lambda inner: (
        st.lists(inner, max_size=3)
        | st.dictionaries(
            st.sampled_from(["language", "turns", "turn_seconds", "x"]), inner, max_size=3
        )
    ),
    max_leaves=4,
)
SHAPES = [
    ("act", {"type": t.tag}, [f.name for f in t.fields]) for t in inspect.type_info(Action).types
] + [
    ("create", {}, ["key", "options", "language", "house", "house_name"]),
    ("watch", {"room": None}, ["room", "token"]),
    ("join", {"room": None, "name": "Kim"}, ["room", "name", "key", "token", "only_watch"]),
    ("claim", {"room": None}, ["room", "name", "key"]),
    ("aim", {}, ["cell"]),
]


@settings(max_examples=60, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(
    phase=st.sampled_from(["lobby", "pick", "cue1", "guess1", "reveal"]),
    values=st.lists(JSON, min_size=5, max_size=5),
    keep=st.integers(0, 31),
)
def test_any_json_in_any_field_of_any_event_is_taken_or_refused_cleanly(hub, phase, values, keep):
    table = Table(hub, 3)
    sender = table.phones[0] if phase == "lobby" else table.start().play_to(phase).mover
    table.tv.act("set_captain", player=sender.id)
    for event, base, fields in reversed(SHAPES):
        message = {key: value or table.room for key, value in base.items()}
        message |= {name: values[n] for n, name in enumerate(fields) if keep >> n & 1}
        screen = sender if event in ("act", "aim") else hub.connect(f"10.0.0.{keep}")
        reply = screen.send(event, json.loads(json.dumps(message)))
        assert reply["ok"] or reply["error"]["code"] != "internal", message
