"""Random parties: every action, mixed with joins, claims, drops, resends, timers and restarts."""

import shutil
import tempfile
from collections import Counter
from pathlib import Path

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    invariant,
    precondition,
    rule,
    run_state_machine_as_test,
)
from msgspec import inspect
from msgspec.structs import replace

from huecue.game.cell import CELLS
from huecue.game.teams import TEAM_IDS
from huecue.game.ways.party import ACTS
from huecue.rooms.actions import Action
from huecue.rooms.tokens import digest
from huecue.rooms.view import private_views, public_view
from tests.support.local import LocalHub, as_json
from tests.support.oracle import apart, gains_with_no_giver, round_gains
from tests.support.table import Table

KINDS = sorted(shape.tag for shape in inspect.type_info(Action).types)
WAYS = ["all_at_once", "gentle", "free_choice", "audience"]
CUES = [None, "banana", "moss", "ocean", "ripe banana", "red", "lighter", "zorblax"]
NAMES = ["Sari", "Budi", "Chloe", "Kim", "Lu", "Mo", "Pixel"]
OPTIONS = [
    *({way: on} for way in (*WAYS, "locked", "far_away") for on in (True, False)),
    *({"turn_seconds": seconds} for seconds in (None, 5)),
    *({"turns": turns} for turns in (None, 1)),
    *({"mode": mode} for mode in ("classic", "party", "together", "teams", "crowd")),
    *({"presenter": on} for on in (True, False)),
    *({"minutes": minutes} for minutes in (None, 5)),
    {"language": "id"},
]
# People and computers. The largest crowd is a big room, in which views are put off.
TABLES = {
    "classic": [(2, 1), (1, 2), (3, 0), (4, 0), (7, 0), (10, 0)],
    "together": [(2, 0), (1, 1), (2, 1), (3, 0), (10, 0)],
    "teams": [(4, 0), (2, 2), (1, 5), (6, 0), (10, 0), (14, 0)],
    "crowd": [(2, 2), (4, 0), (6, 0), (14, 0)],
    "party": [(3, 0), (2, 1), (1, 2), (4, 0), (10, 0)],
}
PARTIES = {"classic": 10, "together": 7, "teams": 10, "crowd": 7, "party": 10}
IN_EVERY_MODE = {"guess", "skip_cue", "write_cue", "strike", "next", "leave", "rematch"}
HARMLESS_WHEN_CLOSED = {"pause", "resume", "take_seat", "sit_out", "skip_show", "lock"}
SECOND_THOUGHTS = {"new_card", "fix_cue", "write_cue", "explain_cue", "decline"}
BAD_CUES = {"cue_colour", "cue_word_count", "cue_withdrawn"}
# An action that the view lists as open may be refused with these codes, and with no others.
ABOUT_THE_ARGUMENTS = {
    "pick": {"not_on_card"},
    "cue": BAD_CUES,
    "fix_cue": {*BAD_CUES, "not_a_typo"},
    "write_cue": {*BAD_CUES, "nothing_to_write"},
    "explain_cue": {*BAD_CUES, "nothing_to_explain"},
    "choose_pawn": {"pawn_taken"},
    "guess": {"cell_taken"},
    "lock": {"cell_taken"},
    "rename": {"not_allowed", "no_such_player", "name_taken"},
    "remove": {"no_such_player"},
    "set_captain": {"no_such_player", "not_seated", "is_computer"},
    "set_options": {"host_only", "option_fixed", "own_objection"},
    "add_bot": {"no_free_seat", "still_here", "not_seated", "no_such_player", "name_taken"},
    "answer_claim": {"name_taken"},
    "choose_team": {"no_such_team", "not_allowed", "not_seated", "no_such_player", "not_a_player"},
    "strike": {"nothing_to_strike"},
}
someone = choices = st.integers(0, 60)


def one_of(items, choice, otherwise=None):
    return items[choice % len(items)] if items else otherwise


def plausible_fields(view, choice):
    """Something for every field that any action takes; the hub ignores those it does not need."""
    everybody = [player["id"] for player in view["players"] + view["others"]]
    return {
        "cell": one_of(CELLS, choice),
        "text": one_of(CUES, choice),
        "confirmed": True,
        "cue": 1 + choice % 2,
        "pawn": choice % 10,
        "net": choice % 3,
        "stands": choice % 2 == 0,
        "on": choice % 3 > 0,
        "player": one_of(everybody, choice, "p1"),
        "players": [player["id"] for player in view["players"]][::-1],
        "name": one_of(NAMES, choice),
        "language": one_of(["en", "id", "es"], choice),
        "options": one_of(OPTIONS, choice),
        "claim": one_of([claim["id"] for claim in view["claims"]], choice, 0),
        "approve": choice % 4 > 0,
        "team": one_of(TEAM_IDS[:3], choice),
        "proposals": list(range(choice % 3, 60, 1 + choice % 2)),
        "host": one_of([host["id"] for host in view["hosts"]], choice, 0),
    }


def other(cell):
    return cell and CELLS[(CELLS.index(cell) + 97) % len(CELLS)]


def another(secret):
    """A round or a question that has yet to be played, with all that is secret in it changed."""
    cues = tuple(replace(cue, text=cue.text and "quokka") for cue in secret.cues)
    secret = replace(secret, target=other(secret.target), cues=cues, origin=None)
    if card := getattr(secret, "card", None):
        return replace(secret, card=tuple(map(other, card)))
    return replace(secret, topic=None)


class Party(RuleBasedStateMachine):
    def __init__(self, mode, accepted):
        super().__init__()
        self.mode, self.accepted = mode, accepted

    @initialize(
        seats=choices,
        ways=st.sets(st.sampled_from(WAYS)),
        timer=st.sampled_from([None, 5]),
        seed=st.integers(0, 99),
        presenter=st.sampled_from([False, False, True]),
    )
    def begin(self, seats, ways, timer, seed, presenter):
        people, computers = one_of(TABLES[self.mode], seats)
        self.hub = LocalHub(Path(tempfile.mkdtemp()), seed)
        self.hub.acts(*(one_of(list(ACTS), seats + n) for n in range(3)))
        self.table = Table(
            self.hub,
            people,
            mode=self.mode,
            turn_seconds=timer,
            presenter=presenter,
            **{way: way in ways for way in WAYS},
        )
        self.table.join("Fan", only_watch=True)
        for _ in range(computers):
            self.table.tv.act("add_bot", level="easy")
        self.askers, self.sent, self.earned, self.knowing = [], [], {}, {}
        self.modes_played = {self.mode}
        self.follow_the_presenter()
        if ways or seats or presenter:
            self.table.tv.act("start")
        else:
            self.do_what_chance_seldom_does()  # Hypothesis always tries this simplest party

    def do_what_chance_seldom_does(self):
        self.table.tv.act("set_options", options={"gentle": True, "audience": True})
        if self.view["teams"]:
            assert self.send(self.table.phones[0], "choose_team", team="owls")
            assert self.send(self.table.tv, "deal_teams")
        giver = self.table.start().mover
        if not self.view["teams"]:
            assert self.send(giver, "new_card")
            assert self.send(giver, "pick", cell=giver.you["card"][0])
        assert self.send(giver, "set_language", language="es")
        assert self.send(giver, "cue", text="zorblax", confirmed=True)
        assert self.send(giver, "explain_cue", cue=1, text="frog", confirmed=True)
        if self.view["teams"]:
            assert self.send(rival := self.table.mover, "cue", text=None)
            assert self.send(rival, "write_cue", cue=1, text="moss")
            assert self.send(self.table.play_to("reveal").tv, "strike", text="moss")
            return
        if self.view["act"]:
            self.table.write_all([None] * 10)
        fan = self.table.phones[-1]
        assert self.send(fan, "audience_guess", cell="A1") == (self.mode != "crowd")
        assert self.send(self.table.phones[1], "object")
        assert self.send(self.table.tv, "rule", stands=False)
        if not self.view["act"]:
            assert self.send(giver, "cue", text=None)
        assert self.send(self.table.giver, "write_cue", cue=1, text="moss")
        assert self.send(self.table.tv, "strike", text="zorblax")
        assert self.send(next(p for p in self.table.phones if p is not self.table.giver), "object")

    @property
    def view(self):
        return self.table.view

    @property
    def room(self):
        return self.hub.store.load(self.table.room)

    @property
    def screens(self):
        others = (self.table.remote, *self.table.phones)
        return [self.table.tv, *(screen for screen in others if screen and screen.open)]

    def anyone(self, number):
        return one_of(self.table.phones, number)

    def connected(self, screen):
        return screen if screen.open else self.table.come_back(screen)

    def send(self, screen, kind, **fields):
        screen = self.connected(screen)
        if kind in ("write_cue", "explain_cue", "strike"):
            fields["text"] = fields["text"] or "frog"
        if kind == "write_cue" and (screen.you or not self.view["teams"]):
            fields["team"] = None
        action = {"type": kind, "id": f"id{len(self.sent)}", "step": self.view["step"], **fields}
        before, can_take_back = self.room, self.view["take_back"] is not None
        was_open, blocked = kind in screen.view["actions"], screen.you and screen.you["blocked"]
        reply = screen.send("act", action)
        if reply["ok"]:
            assert was_open or kind in HARMLESS_WHEN_CLOSED
            self.accepted.add(kind)
            self.sent.append((screen.token, action, reply))
            self.follow_the_seats()
            self.follow_the_presenter()
        else:
            assert reply["error"]["code"] not in ("internal", "bad_request", "room_unreadable")
            assert not was_open or reply["error"]["code"] in ABOUT_THE_ARGUMENTS[kind]
            assert self.room == before
        if kind == "guess" and was_open:
            assert reply["ok"] == (fields["cell"] not in blocked)
        if kind == "take_back" and screen is self.table.tv:
            assert reply["ok"] == can_take_back
        self.note_reveals()
        return reply["ok"]

    def follow_the_seats(self):
        """Keep exactly the phones that hold a guest's token."""
        room = self.room
        for asker in [a for a in self.askers if room.holder(digest(a.token))]:
            self.askers.remove(asker)
            self.table.phones.append(self.hub.connect().join(room.code, token=asker.token))
        self.table.phones = [p for p in self.table.phones if room.admits(digest(p.token))]

    def follow_the_presenter(self):
        if not self.room.options.presenter:
            self.table.remote = None
        elif not (self.table.remote and self.table.remote.open):
            self.table.pair_remote()

    def note_reveals(self):
        for view in self.table.tv.views:
            self.modes_played.add(view["mode"])
            if view["phase"] == "reveal":
                self.earned[view["game"], view["round"]] = view
        del self.table.tv.views[:-1]

    def move(self, choice):
        """One move by someone who is being waited for, if it is a person's."""
        movers, remote = self.view["waiting"], self.table.remote
        if remote and self.table.proposals and choice % 4 != 1:
            ids = [proposal["id"] for proposal in self.table.proposals]
            return self.send(remote, "answer_proposal", proposals=ids, approve=choice % 7 != 4)
        if remote and self.view["phase"] == "reveal":
            return self.send(remote, "next")
        if self.view["act"] and self.view["phase"] == "reveal":
            movers = [self.view["captain"]]
        phones = [p for p in self.table.phones if p.id in movers]
        if not phones:
            return False
        phone, phase = self.connected(phones[choice % len(phones)]), self.view["phase"]
        if choice % 5 == 1 and self.the_giver_thinks_again(choice):
            return True
        if self.view["objection"]:
            return self.send(phone, "rule", stands=choice % 2 == 0)
        if phase == "pick" or (phase == "cue1" and not phone.you["target"]):
            return self.send(phone, "pick", cell=(phone.you["card"] or CELLS)[choice % 4])
        if phase == "reveal":
            self.attempt("heart" if choice % 2 else "write_cue", choice)
            return self.send(phone, "next")
        if phase in ("cue1", "cue2"):
            skip = "skip_cue" in phone.view["actions"] and choice % 9 in (0, 3)
            return self.send(phone, "skip_cue") if skip else self.cue(phone, choice)
        target = self.room.game.round.target or "H15"
        near = [c for c in CELLS if apart(c, target) <= 4 and c not in phone.you["blocked"]]
        cell = one_of(sorted(near, key=lambda c: apart(c, target)), choice)
        if choice % 7 == 3 and "guess" in phone.view["actions"]:
            self.hub.wait(0.25)
            return self.aim(phone, cell, net=choice % 3)
        if choice % 4 == 2:
            for waiter in [p for p in self.screens if "lock" in p.view["actions"]][choice % 3 :]:
                self.send(waiter, "lock", cell=one_of(near, choice + int(waiter.id[1:]) // 2))
        return self.send(phone, "guess", cell=cell, net=choice % 3)

    def aim(self, phone, cell, net):
        """In Teams, nobody outside the aimer's team hears of it."""
        heard = {screen: len(screen.aims) for screen in self.screens}
        is_accepted = phone.send("aim", {"cell": cell, "net": net})["ok"]
        if team := phone.you.get("team"):
            hearers = {screen.id for screen, count in heard.items() if len(screen.aims) > count}
            assert hearers <= set(team["players"]) - set(team["benched"])
        return is_accepted

    def the_giver_thinks_again(self, choice):
        giver = one_of(
            [p for p in self.screens if p.you and (p.you["card"] or p.you["target"])], choice
        )
        kinds = SECOND_THOUGHTS.intersection(giver.view["actions"] if giver else ())
        return any(
            self.send(giver, kind, **plausible_fields(self.view, choice)) for kind in sorted(kinds)
        )

    def cue(self, phone, choice):
        typed = self.send(phone, "cue", text=one_of(CUES, choice), confirmed=True)
        return typed or self.send(phone, "cue", text=None)

    def attempt(self, kind, choice):
        """Any screen tries, and then one whose view lists the action, if there is one."""
        screens, fields = self.screens, plausible_fields(self.view, choice)
        entitled = [screen for screen in screens if kind in screen.view["actions"]]
        if not self.send(one_of(screens, choice), kind, **fields) and entitled:
            self.send(one_of(entitled, choice), kind, **fields)

    @rule(moves=st.lists(st.integers(0, 30), min_size=1, max_size=12))
    def play(self, moves):
        for choice in moves:
            if not self.move(choice):
                self.time_passes(4)
            self.secrets_stay_secret()
            self.every_phone_knows_its_own_part()

    @rule(random=st.randoms(use_true_random=True))
    def people_try_all_sorts(self, random):
        """Some of the actions are drawn from all, and some from the open ones not yet seen."""
        listed = {kind for screen in self.screens for kind in screen.view["actions"]}
        unseen = sorted(listed - {action["type"] for _, action, _ in self.sent})
        for kind in random.sample(unseen, min(4, len(unseen))) + random.sample(KINDS, 4):
            self.attempt(kind, random.randrange(60))
            self.the_table_makes_sense()

    @rule(who=someone, then=st.sampled_from([None, "add_bot", "remove", "skip_turn"]))
    def someone_objects_and_walks_off(self, who, then):
        while self.view["phase"] in ("pick", "cue1", "cue2", "reveal") and self.move(2):
            pass
        if (phone := self.anyone(who)) and self.send(phone, "object"):
            self.table.phone(phone.id).close()
            if then:
                self.send(self.table.tv, then, player=phone.id)

    @precondition(lambda self: self.view["phase"] in ("over", "lobby"))
    @rule(kind=st.sampled_from(["rematch", "to_lobby"]), choice=choices)
    def another_game_begins(self, kind, choice):
        for between_games in ("choose_pawn", "sit_out"):
            self.attempt(between_games, choice)
        for step in (kind, "add_bot", "reorder", "start"):
            self.send(self.table.tv, step, **plausible_fields(self.view, 0) | {"player": None})

    @precondition(lambda self: len(self.table.phones) < 17)
    @rule(name=st.sampled_from([None, *NAMES]), only_watch=st.booleans())
    def someone_arrives(self, name, only_watch):
        phone, name = self.hub.connect(), name or f"Guest {self.view['version']}"
        reply = phone.send(
            "join", {"room": self.table.room, "name": name, "only_watch": only_watch}
        )
        if reply["ok"]:
            self.table.phones.append(phone.join(self.table.room, token=reply["token"]))
        else:
            assert reply["error"]["code"] in ("name_taken", "room_locked")

    @rule(
        name=st.none() | st.sampled_from(NAMES),
        then=st.sampled_from(["answered", "withdrawn", "left open"]),
        choice=choices,
    )
    def someone_asks_for_a_seat_or_the_tv(self, name, then, choice):
        asker = self.hub.connect()
        reply = asker.send("claim", {"room": self.table.room, "name": name})
        if not reply["ok"]:
            assert reply["error"]["code"] in ("no_such_player", "room_locked")
            return
        asker.token = reply["token"]
        self.askers.append(asker)
        if then == "answered":
            self.attempt("answer_claim", choice + 1)
        elif then == "withdrawn":
            asker.ok("withdraw_claim", room=self.table.room, token=asker.token)

    @rule(who=someone, stand_in=st.booleans())
    def a_phone_locks(self, who, stand_in):
        if phone := self.anyone(who):
            phone.close()
            if stand_in:
                self.send(self.table.tv, "add_bot", player=phone.id, level="easy")

    @precondition(lambda self: self.sent)
    @rule(which=st.integers(0, 500))
    def an_old_action_is_sent_again(self, which):
        token, action, reply = one_of(self.sent, which)
        screens = [p for p in (*self.screens, *self.table.phones) if p.token == token]
        if screens:
            screen, version = self.connected(screens[0]), self.view["version"]
            assert screen.send("act", action) == reply
            assert self.room.version == version

    @rule(seconds=st.sampled_from([3, 12, 100]))
    def time_passes(self, seconds):
        self.hub.wait(seconds, tick=1000)
        self.note_reveals()

    @rule()
    def the_hub_restarts(self):
        def lasting(view):
            people = [{**p, "connected": None} for p in view["players"] + view["others"]]
            fleeting = dict.fromkeys(["now", "others", "host_left", "version", "next_seats"])
            return {**view, **fleeting, "players": people}

        before = self.view
        self.hub.restart()
        self.table.reconnect_all()
        assert lasting(self.view) == lasting(before)

    @invariant()
    def scores_follow_the_rules(self):
        expected, mode = Counter(), self.view["mode"]
        if mode == "teams":
            self.teams_scores_follow_the_rules()
            return
        for (game, _), reveal in self.earned.items():
            if game == self.view["game"] and not reveal["giver"]:
                kind = reveal["round_kind"]
                expected.update(gains_with_no_giver(kind, reveal["target"], reveal["pawns"]))
            elif game == self.view["game"]:
                pawns = [(pawn["player"], pawn["cell"]) for pawn in reveal["pawns"]]
                giver, target, cues = reveal["giver"], reveal["target"], len(reveal["cues"])
                expected.update(round_gains(mode, giver, target, pawns, cues))
        for player in self.view["players"]:
            own = expected.total() if mode == "together" else expected[player["id"]]
            assert player["score"] == own

    def teams_scores_follow_the_rules(self):
        expected = Counter()
        for (game, _), reveal in self.earned.items():
            for team in reveal["teams"] if game == self.view["game"] else ():
                away = (apart(pawn["cell"], reveal["target"]) for pawn in team["pawns"])
                expected[team["id"]] += sum(max(0, 3 - steps) for steps in away)
        scores = {player["id"]: player["score"] for player in self.view["players"]}
        for team in self.view["teams"]:
            own = {scores[player] for player in team["players"] if player in scores}
            assert own | {team["score"]} == {expected[team["id"]]}

    @invariant()
    def the_teams_make_sense(self):
        view = self.view
        assert bool(view["teams"]) == (view["mode"] == "teams")
        if not view["teams"] or view["phase"] in ("lobby", "reveal", "over") or view["needed"]:
            return
        members = [player for team in view["teams"] for player in team["players"]]
        assert sorted(members) == sorted(player["id"] for player in view["players"])
        assert 2 <= len(view["teams"]) <= 6
        assert min(len(team["players"]) for team in view["teams"]) >= 2
        assert len(view["waiting"]) == sum(not team["ready"] for team in view["teams"]) > 0
        assert (
            view["deadline"] or view["paused"] or view.get("awaiting_approval", {}).get("cues", 0)
        )
        # Whoever has had the target in this round has no say in any pawn.
        knowing = self.knowing.setdefault((view["game"], view["round"]), set())
        knowing.update(team["giver"] for team in view["teams"])
        for side in self.room.round.sides:
            assert knowing.isdisjoint(set(side.members) - {side.giver})

    @invariant()
    def the_table_makes_sense(self):
        view = self.view
        cells = [pawn["cell"] for pawn in view["pawns"]]
        owners = [(pawn["player"], pawn["cue"]) for pawn in view["pawns"]]
        assert (
            len(set(owners)) == len(cells) == len({(p["player"], p["cell"]) for p in view["pawns"]})
        )
        if view["mode"] in ("classic", "together"):
            assert len(set(cells)) == len(cells)
        if view["mode"] not in ("teams", "crowd"):
            assert len({player["pawn"] for player in view["players"]}) == len(view["players"]) <= 10
        if view["mode"] == "together":
            assert len({pawn["cue"] for pawn in view["pawns"]}) == len(cells)
            assert view["winner"] is None
        if any(round_["target"] for round_ in view["recap"]):
            assert [a["player"] for a in view["awards"]] == [s["player"] for s in view["standings"]]
        people = [player["id"] for player in view["players"] if not player["bot"]]
        assert view["captain"] in ((not view["options"]["presenter"] and people) or [None])
        givers = [round_["giver"] for round_ in view["recap"] if round_["giver"]]
        if not (self.room.game and self.room.game.timing):
            most_turns = {"classic": 2, "together": 3, "party": 3}.get(view["mode"], 8)
            assert all(givers.count(giver) <= most_turns for giver in givers)
            assert view["mode"] not in ("teams", "crowd") or view["rounds"] <= 8
        if view["act"] and not (
            view["paused"] or view["needed"] or view.get("awaiting_approval", {}).get("cues", 0)
        ):
            assert view["deadline"], "a game of acts waits for somebody"
        names = [player["name"] for player in view["players"] + view["others"]]
        assert len(set(names)) == len(names)
        game, objection = self.room.game, view["objection"]
        assert bool(objection) == bool(game and game.round and game.round.objector)
        if objection:
            impartial = set(people) - {view["giver"], objection["by"]}
            assert objection["judge"] in (impartial or {objection["by"]})

    @invariant()
    def every_phone_knows_its_own_part(self):
        """In a big room too, where other changes are put off."""
        room, phones = self.room, [phone for phone in self.table.phones if phone.open]
        for phone, own in private_views(room, {p: digest(p.token) for p in phones}).items():
            assert phone.view["step"] == room.step
            assert as_json(own).items() <= phone.view.items()

    @invariant()
    def unapproved_words_go_only_to_their_author_and_the_remote(self):
        room = self.room
        if not room.options.presenter:
            assert not room.proposals
            return
        tokens = {None: None, "host": room.hosts[0], "remote": room.remote}
        tokens |= {guest.id: guest.token for guest in room.guests}
        for proposal in room.proposals:
            changed = tuple(
                replace(p, text="quokka") if p is proposal else p for p in room.proposals
            )
            twin = replace(room, proposals=changed)
            assert public_view(twin, frozenset(), 0) == public_view(room, frozenset(), 0)
            ours, theirs = private_views(room, tokens), private_views(twin, tokens)
            assert {who for who in tokens if ours[who] != theirs[who]} <= {
                "remote",
                proposal.player,
            }

    @invariant()
    def secrets_stay_secret(self):
        """With another card, target, unplayed cue or hidden pawn, only its owner's view differs."""
        room = self.room
        if (round_ := room.round) is None:
            return

        def differences(round_=round_, **programme):
            game = replace(room.game, deck=room.game.deck[::-1], round=round_)
            if programme:
                game = replace(game, programme=replace(game.programme, **programme))
            twin = replace(room, game=game, salt="other")
            assert public_view(twin, frozenset(), 0) == public_view(room, frozenset(), 0)
            tokens = {None: None, "host": room.hosts[0], **{g.id: g.token for g in room.guests}}
            ours, theirs = private_views(room, tokens), private_views(twin, tokens)
            return {who for who in tokens if ours[who] != theirs[who]}

        upcoming = room.game.upcoming
        for unplayed in upcoming:
            swapped = tuple(another(each) if each is unplayed else each for each in upcoming)
            assert differences(upcoming=swapped) <= set(unplayed.givers)
        if programme := room.game.programme:
            acts = (replace(a, questions=tuple(map(another, a.questions))) for a in programme.acts)
            assert differences(acts=tuple(acts)) == set()
        if round_.phase == "reveal":
            return
        if not (round_.showing and not room.paused):
            card = round_.card and tuple(map(other, round_.card))
            sides = tuple(replace(side, target=other(side.target)) for side in round_.sides)
            twin = replace(round_, card=card, target=other(round_.target), sides=sides)
            assert differences(twin) <= set(round_.givers)
        for side in round_.sides:
            cues = tuple(replace(cue, text=cue.text and f"{cue.text}!") for cue in side.cues)
            pawns = tuple(replace(pawn, cell=other(pawn.cell)) for pawn in side.pawns)
            changed = replace(side, cues=cues, pawns=pawns, gains={})
            sides = tuple(changed if each is side else each for each in round_.sides)
            assert differences(replace(round_, sides=sides)) <= set(side.members)
        sealed = tuple(
            replace(pawn, cell=other(pawn.cell), net=None if pawn.net is None else pawn.net // 2)
            for pawn in round_.sealed
        )
        assert differences(replace(round_, sealed=sealed)) == {pawn.player for pawn in sealed}
        locked = {player: other(cell) for player, cell in round_.locked.items()}
        assert differences(replace(round_, locked=locked)) == set(locked)
        aims = [aim for screen in self.screens for aim in screen.aims]
        assert not aims or not self.modes_played <= {"crowd", "party"}
        assert all(item.cell is None or item.kind == "clash" for item in room.news)
        givers = [own.giver for own in room.game.open_rounds]
        for phone in self.table.phones:
            if phone.id not in givers and phone.open:
                assert (phone.you["card"], phone.you["target"], phone.view["target"]) == (None,) * 3

    def teardown(self):
        if hasattr(self, "table"):
            try:
                self.try_what_no_party_has_done()
                self.those_present_can_finish()
                self.try_what_no_party_has_done()
            finally:
                self.hub.store.close()
                shutil.rmtree(self.hub.folder)

    def try_what_no_party_has_done(self):
        """So that the rarer actions do not depend on the luck of the seed."""
        for kind in sorted(set(KINDS) - self.accepted, reverse=True):
            if any(kind in screen.view["actions"] for screen in self.screens):
                self.attempt(kind, self.view["version"])

    def those_present_can_finish(self):
        """Without the TV's help, unless it has a presenter or only computers are left."""
        for choice in range(1500):
            if self.view["phase"] in ("over", "lobby"):
                self.scores_follow_the_rules()
                return
            captain = self.view["captain"]
            boss = self.table.phone(captain) if captain else self.table.tv
            has_people = not all(player["bot"] for player in self.view["players"])
            if self.view["needed"] or not (captain or (self.table.remote and has_people)):
                assert self.send(boss, "end")
            elif self.view["paused"]:
                assert self.send(boss, "resume")
            elif not self.move(choice * 15):
                self.hub.wait(4, tick=2000)
                self.note_reveals()
        raise AssertionError("the game cannot be finished")


def accepted_at_parties(mode):
    accepted = set()
    how_long = settings(max_examples=PARTIES[mode], stateful_step_count=30)
    run_state_machine_as_test(lambda: Party(mode, accepted), settings=how_long)
    assert IN_EVERY_MODE - accepted == set(), f"no {mode} party got these actions accepted"
    return accepted


def test_no_party_in_any_mode_breaks_a_rule_or_gets_stuck_whatever_anybody_does():
    accepted = set().union(*map(accepted_at_parties, PARTIES))
    assert set(KINDS) - accepted == set(), "no party got these actions accepted"
