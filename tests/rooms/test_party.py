"""Random parties: play mixed with joins, leaves, drops, resends, timers and restarts."""

import shutil
import tempfile
from pathlib import Path

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, precondition, rule
from msgspec.structs import replace

from huecue.game.cell import CELLS
from huecue.rooms.view import private_view, public_view
from tests.support.local import LocalHub
from tests.support.table import Table

WAYS = ["all_at_once", "gentle", "free_choice", "audience"]
POWERS = ["skip_turn", "pass_giver", "take_back", "pause", "resume", "resume", "rematch", "add_bot"]
someone = st.integers(0, 20)


def distance(a, b):
    """Worked out here, apart from the game's own geometry."""
    return max(abs(ord(a[0]) - ord(b[0])), abs(int(a[1:]) - int(b[1:])))


class Party(RuleBasedStateMachine):
    @initialize(
        players=st.sampled_from([3, 4, 7, 10]),
        ways=st.sets(st.sampled_from(WAYS)),
        timer=st.sampled_from([None, 5]),
        seed=st.integers(0, 99),
    )
    def begin(self, players, ways, timer, seed):
        self.hub = LocalHub(Path(tempfile.mkdtemp()), seed)
        self.table = Table(self.hub, players, turn_seconds=timer, **dict.fromkeys(ways, True))
        self.table.tv.act("start")
        self.dropped, self.sent, self.earned = set(), [], {}

    @property
    def view(self):
        return self.table.view

    def anyone(self, number):
        return self.table.phones[number % len(self.table.phones)] if self.table.phones else None

    def connected(self, phone):
        if phone.id in self.dropped:
            self.dropped.remove(phone.id)
            return self.table.come_back(phone)
        return phone

    def send(self, phone, kind, **fields):
        if phone is not self.table.tv:
            phone = self.connected(phone)
        action = {"type": kind, "id": f"id{len(self.sent)}", "step": self.view["step"], **fields}
        before = self.hub.store.load(self.table.room)
        reply = phone.send("act", action)
        if reply["ok"]:
            self.sent.append((phone.id, action, reply))
        else:
            assert reply["error"]["code"] != "internal"
            assert self.hub.store.load(self.table.room) == before
        self.note_reveals()
        return reply["ok"]

    def note_reveals(self):
        for view in self.table.tv.views:
            if view["phase"] == "reveal":
                self.earned[view["game"], view["round"]] = view
        del self.table.tv.views[:-1]

    def move(self, choice):
        """One move by someone who is being waited for, if it is a person's."""
        phones = [p for p in self.table.phones if p.id in self.view["waiting"]]
        if not phones:
            return False
        phone, phase = self.connected(phones[choice % len(phones)]), self.view["phase"]
        if self.view["objection"]:
            return self.send(phone, "rule", stands=choice % 2 == 0)
        if phase == "pick":
            return self.send(phone, "pick", cell=(phone.you["card"] or CELLS)[choice % 4])
        if phase == "reveal":
            return self.send(phone, "next")
        if phase in ("cue1", "cue2"):
            skip = phase == "cue2" and choice % 3 == 0
            return self.send(phone, "skip_cue") if skip else self.send(phone, "cue", text=None)
        target = self.hub.store.load(self.table.room).game.round.target
        taken = {pawn["cell"] for pawn in self.view["pawns"]}
        near = [cell for cell in CELLS if distance(cell, target) <= 4 and cell not in taken]
        return self.send(
            phone, "guess", cell=sorted(near, key=lambda c: distance(c, target))[choice % len(near)]
        )

    @rule(choices=st.lists(st.integers(0, 30), min_size=1, max_size=12))
    def play(self, choices):
        for choice in choices:
            self.move(choice)
            self.secrets_stay_secret()

    @rule(kind=st.sampled_from(POWERS))
    def the_host_steps_in(self, kind):
        self.send(self.table.tv, kind)

    @rule(
        who=someone, kind=st.sampled_from(["object", "new_card", "audience_guess", "guess", "next"])
    )
    def someone_tries_something(self, who, kind):
        if phone := self.anyone(who):
            self.send(phone, kind, cell="H15")

    @precondition(lambda self: len(self.table.phones) < 13)
    @rule()
    def someone_arrives(self):
        self.table.join(f"Guest {self.view['version']}")

    @rule(who=someone, removed=st.booleans())
    def someone_goes(self, who, removed):
        if phone := self.anyone(who):
            how = (self.table.tv, "remove") if removed else (phone, "leave")
            assert self.send(*how, player=phone.id)
            self.table.phones = [p for p in self.table.phones if p.id != phone.id]

    @rule(who=someone)
    def a_phone_locks(self, who):
        if phone := self.anyone(who):
            phone.close()
            self.dropped.add(phone.id)

    @precondition(lambda self: self.sent)
    @rule(which=st.integers(0, 500))
    def an_old_action_is_sent_again(self, which):
        player, action, reply = self.sent[which % len(self.sent)]
        screens = [p for p in (self.table.tv, *self.table.phones) if p.id == player]
        if screens:
            screen, version = self.connected(screens[0]), self.view["version"]
            assert screen.send("act", action) == reply
            assert self.hub.store.load(self.table.room).version == version

    @rule(seconds=st.sampled_from([3, 12, 100]))
    def time_passes(self, seconds):
        self.hub.wait(seconds, tick=1000)
        self.note_reveals()

    @rule()
    def the_hub_restarts(self):
        def lasting(view):
            people = [{**p, "connected": None} for p in view["players"] + view["others"]]
            return {**view, "now": None, "players": people, "others": None}

        before = self.view
        self.hub.restart()
        self.table.reconnect_all()
        self.dropped.clear()
        assert lasting(self.view) == lasting(before)

    @invariant()
    def scores_follow_the_rules(self):
        expected = {}
        for (game, _), reveal in self.earned.items():
            for pawn in reveal["pawns"] if game == self.view["game"] else []:
                apart = distance(pawn["cell"], reveal["target"])
                for player, points in (
                    (pawn["player"], {0: 3, 1: 2, 2: 1}.get(apart, 0)),
                    (reveal["giver"], int(apart <= 1)),
                ):
                    expected[player] = expected.get(player, 0) + points
        for player in self.view["players"]:
            assert player["score"] == expected.get(player["id"], 0)

    @invariant()
    def the_table_makes_sense(self):
        view = self.view
        cells = [pawn["cell"] for pawn in view["pawns"]]
        owners = [(pawn["player"], pawn["cue"]) for pawn in view["pawns"]]
        assert len(set(cells)) == len(cells) == len(set(owners))
        assert len({player["pawn"] for player in view["players"]}) == len(view["players"]) <= 10
        people = [player["id"] for player in view["players"] if not player["bot"]]
        assert view["captain"] in (people or [None])
        givers = [round_["giver"] for round_ in view["recap"]]
        assert all(givers.count(giver) <= 2 for giver in givers)

    @invariant()
    def secrets_stay_secret(self):
        """With another card, target, deck or hidden pawns, only their owner's view differs."""
        room = self.hub.store.load(self.table.room)
        round_ = room.game.round if room.game else None
        if round_ is None or round_.phase == "reveal":
            return

        def other(cell):
            return cell and CELLS[(CELLS.index(cell) + 97) % len(CELLS)]

        def differences(**changes):
            twin_game = replace(
                room.game, deck=room.game.deck[::-1], round=replace(round_, **changes)
            )
            twin = replace(room, game=twin_game, salt="other")
            assert public_view(twin, frozenset(), 0) == public_view(room, frozenset(), 0)
            tokens = {None: None, "host": room.hosts[0], **{g.id: g.token for g in room.guests}}
            return {
                who for who, t in tokens.items() if private_view(twin, t) != private_view(room, t)
            }

        card = tuple(map(other, round_.card))
        assert differences(card=card, target=other(round_.target)) <= {round_.giver}
        sealed = tuple(replace(pawn, cell=other(pawn.cell)) for pawn in round_.sealed)
        assert differences(sealed=sealed) == {pawn.player for pawn in sealed}
        for phone in self.table.phones:
            if phone.id != round_.giver and phone.id not in self.dropped:
                assert (phone.you["card"], phone.you["target"], phone.view["target"]) == (None,) * 3

    def teardown(self):
        if hasattr(self, "table"):
            try:
                self.those_present_can_finish()
            finally:
                self.hub.store.close()
                shutil.rmtree(self.hub.folder)

    def those_present_can_finish(self):
        """Without the TV's help, unless only computers are left."""
        for choice in range(1500):
            if self.view["phase"] in ("over", "lobby"):
                self.scores_follow_the_rules()
                return
            captain = self.view["captain"]
            boss = self.table.phone(captain) if captain else self.table.tv
            if self.view["needed"] or not captain:
                assert self.send(boss, "end")
            elif self.view["paused"]:
                assert self.send(boss, "resume")
            elif not self.move(choice * 3):
                self.hub.wait(4, tick=2000)
                self.note_reveals()
        raise AssertionError("the game cannot be finished")


TestParty = Party.TestCase
TestParty.settings = settings(max_examples=40, stateful_step_count=40)
