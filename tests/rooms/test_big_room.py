"""A big room sends each screen what concerns it at once, and the rest later."""

from huecue import limits
from tests.support.table import Table

MOST_BYTES_IN_A_ROUND = 300_000


def have_seen(screens, version):
    return [screen for screen in screens if screen.view["version"] >= version]


def test_a_busy_round_of_a_hundred_stays_within_each_phones_bytes(hub):
    table = Table(hub, 0, mode="crowd")
    for number in range(100):
        table.join(f"The longest name {number:03}")
    assert table.join("One too many").you["status"] == "watching"
    assert sum(phone.bytes_received for phone in table.phones) < 1_500_000
    table.tv.act("set_captain", player="p50")
    for phone in table.phones:
        phone.bytes_received = 0

    giver = table.start().giver
    for cue, text in ((1, "moss"), (2, "wet frog")):
        table.play_to(f"guess{cue}")
        giver.act("write_cue", cue=cue, text=text)
        for number, phone in enumerate(table.guessers):
            if number % 2 == cue % 2:
                phone.close()
                received, phone = phone.bytes_received, table.come_back(phone)
                phone.bytes_received += received
            phone.act("guess", cell=f"P{10 + cue}")
            hub.wait(0.25)
    for phone in table.phones[1:]:
        phone.act("heart")
    giver.act("skip_show")
    assert (len(table.view["pawns"]), table.view["hearts"]) == (198, 100)
    assert max(phone.bytes_received for phone in table.phones) <= MOST_BYTES_IN_A_ROUND

    table.tv.act("end")
    assert (len(table.view["awards"]), len(table.view["recap"][0]["pawns"])) == (100, 20)


def test_a_guess_reaches_its_sender_at_once_the_tv_in_a_tick_and_the_others_as_a_count(hub):
    table = Table(hub, 20, mode="crowd").start().play_to("guess1")
    table.mover.act("guess", cell="A1")  # this one also ends the giver's chance to fix the cue
    sender, other = table.guessers[:2]
    version = sender.act("guess", cell="A1")
    assert have_seen([table.tv, *table.phones], version) == [sender]
    hub.wait(1)
    assert have_seen([table.tv, *table.phones], version) == [table.tv, sender]
    assert other.events["progress"] == [{"step": other.view["step"], "waiting": 17, "hearts": 0}]


def test_a_crowds_hearts_reach_the_other_phones_as_a_count(hub):
    table = Table(hub, 20, mode="crowd").start().play_to("reveal")
    other, *fans = (phone for phone in table.phones[1:5] if phone is not table.giver)
    for fan in fans:
        fan.act("heart")
    hub.wait(1)
    assert other.view["hearts"] == 0
    assert other.events["progress"][-1]["hearts"] == len(fans)


def test_with_no_tv_the_hosts_socket_is_a_phones_and_is_not_sent_every_guess(hub):
    table = Table(hub, 20, mode="crowd", no_tv=True).start().play_to("guess1")
    version = table.mover.act("guess", cell="A1")
    hub.wait(1)
    assert have_seen([table.tv], version) == []


def test_what_stops_the_game_or_changes_the_cue_reaches_everybody_at_once(hub):
    table = Table(hub, 20, mode="crowd").start().play_to("guess1")
    for screen, kind, fields in (
        (table.giver, "write_cue", {"cue": 1, "text": "mooth"}),
        (table.giver, "fix_cue", {"text": "moth"}),
        (table.tv, "pause", {}),
        (table.tv, "resume", {}),
        (table.phones[5], "object", {}),
        (table.tv, "rule", {"stands": True}),
    ):
        assert have_seen(table.phones, screen.act(kind, **fields)) == table.phones


def test_a_change_reaches_those_whom_it_is_about_and_a_claim_reaches_the_captain(hub):
    table = Table(hub, 20, mode="crowd")
    captain, renamed, removed, *_ = table.phones
    version = captain.act("rename", player=renamed.id, name="Bo")
    assert have_seen(table.phones, version) == [captain, renamed]
    table.tv.act("remove", player=removed.id)
    assert removed.you["status"] == "removed"
    for count in (1, 2):
        hub.connect().ok("claim", room=table.room, name="Bo")
        assert len(captain.view["claims"]) == count
    hub.wait(5)
    assert len(have_seen(table.phones, captain.view["version"])) == 19


def test_when_a_whole_crowd_reacts_nobody_is_refused_and_the_tv_is_not_flooded(hub):
    table = Table(hub, 40, mode="crowd")
    for phone in table.phones:
        phone.ok("react", kind="clap")
    assert len(table.tv.events["reaction"]) == limits.REACTIONS_PER_ROOM.burst
