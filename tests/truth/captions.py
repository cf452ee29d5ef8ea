"""What must be so for each line of news, and for each caption that says where the game stands."""

from itertools import pairwise

from tests.truth.facts import NET_POINTS, where
from tests.truth.reading import WORDS


def _after(action, holds=lambda before, after, fields, said: True):
    """The news of an action in this round, by whoever is named. With None, of a timer."""

    def check(f, said):
        return any(
            fields.get("type") in (action if isinstance(action, tuple) else (action,))
            and said.has(by=sender)
            and holds(before, after, fields, said)
            for before, (after, sender, fields) in f.changes
        )

    return check


def _of_giver(before, after, fields, said):
    return said.has(name=before["giver"])


def _of_player(before, after, fields, said):
    return said.name == fields["player"]


def _placed_nothing(before, after, fields, said):
    if before["teams"]:  # their pawns are secret, and in these games nobody aims
        return before["phase"].startswith("guess") and said.lists(before["waiting"])
    placed = {pawn["player"] for pawn in after["pawns"] if f"guess{pawn['cue']}" == before["phase"]}
    return before["phase"].startswith("guess") and said.lists(set(before["waiting"]) - placed)


def _wrote_nothing(before, after, fields, said):
    is_writing = before["act"]["stage"] == "write" if before["act"] else before["teams"]
    return is_writing and before["phase"] != "reveal" and said.lists(before["waiting"])


def _had_no_second_cue(before, after, fields, said):
    return (before["phase"], after["phase"]) == ("cue2", "reveal") and said.has(
        name=before["giver"]
    )


def _lost_round(before, after, fields, said):
    ended = after["giver"] != before["giver"] or after["round"] != before["round"]
    return before["phase"] != "reveal" and ended and said.has(name=before["giver"])


def _unscored(before, after, fields, said):
    moved_on = after["round"] != before["round"] or after["phase"] == "over"
    return before["phase"] != "reveal" and moved_on


def _redrawn(before, after, fields, said):
    return said.name == before["giver"] != after["giver"] and after["round"] == before["round"]


def _lifted(cues_withdrawn):
    return lambda before, after, fields, said: (
        said.name in after["waiting"] and len(before["cues"]) - len(after["cues"]) == cues_withdrawn
    )


def _ruled(*, stands):
    return lambda before, after, fields, said: (
        before["objection"]
        and not after["objection"]
        and fields.get("stands", True) == stands
        and said.has(name=before["giver"])
        and (stands or after["waiting"] == [said.name])
    )


def _new_captain(before, after, fields, said):
    return said.name == after["captain"] != before["captain"]


def _names_next_mode(f, said):
    return said.mode == WORDS[f"mode.{f.view['options']['mode']}"]


def _left(f, said):
    return any(sender == said.name and a.get("type") == "leave" for _, (_, sender, a) in f.changes)


def _clash(f, said):
    return any(
        said.names == {said.name} | (set(after["clashed"]) & said.names)
        and any((p["player"], p["cell"]) == (said.name, said.cell) for p in after["pawns"])
        for _, (after, _, _) in f.changes
    )


def _team_changes(f):
    """Each team before and after each change."""
    for before, (after, _, _) in f.changes:
        earlier = {team["id"]: team for team in before["teams"]}
        yield from ((earlier[team["id"]], team) for team in after["teams"] if team["id"] in earlier)


def _took_over(role):
    return lambda f, said: any(
        said.name == team[role] != was[role] for was, team in _team_changes(f)
    )


def _moved(f, said):
    came = {p for was, team in _team_changes(f) for p in team["players"] if p not in was["players"]}
    return said.names <= (len(came) if isinstance(said.names, int) else came)


_SKIPS = ("skip_turn", "skip_cue")
_DEPARTURES = ("leave", "remove", "add_bot")

NEWS = {
    "skipped.player": _after("skip_turn", _placed_nothing),
    "skipped.timer": _after(None, _placed_nothing),
    "cue_skipped.player": _after(_SKIPS, _had_no_second_cue),
    "cue_skipped.timer": _after(None, _had_no_second_cue),
    "passed_over": _after(_DEPARTURES, _unscored),
    "passed_over.player": _after(("skip_turn", "pass_giver"), _lost_round),
    "passed_over.timer": _after(None, _lost_round),
    "taken_back": _after("take_back", _lifted(0)),
    "taken_back_with_cue": _after("take_back", _lifted(1)),
    "cue_stands.player": _after(("rule", "skip_turn"), _ruled(stands=True)),
    "cue_stands.timer": _after(None, _ruled(stands=True)),
    "cue_withdrawn": _after("rule", _ruled(stands=False)),
    "cue_withdrawn.void": _after("rule", _unscored),
    "no_cue": _after(("skip_turn", None), _wrote_nothing),
    "objection_dropped": _after(_DEPARTURES, _ruled(stands=True)),
    "cue_fixed": _after(("fix_cue", "answer_proposal"), _of_giver),
    "cue_written": _after(("write_cue", "answer_proposal"), _of_giver),
    "cue_struck": _after("strike"),
    "giver_replaced": _took_over("giver"),
    "placer_replaced": _took_over("placer"),
    "team_changed": _moved,
    "declined": _after("decline", _redrawn),
    "declined.timer": _after(None, _redrawn),
    "paused.player": lambda f, s: f.view["paused"] and _after("pause")(f, s),
    "paused.timer": lambda f, s: f.view["paused"] and not _after("pause")(f, s),
    "resumed": lambda f, s: not f.view["paused"] and _after("resume")(f, s),
    "seat_moved": _after("answer_claim"),
    "returned": lambda f, s: f.guests[s.name]["status"] not in ("left", "removed"),
    "left": _left,
    "removed": _after("remove", _of_player),
    "stand_in": _after("add_bot", _of_player),
    "new_captain": lambda f, s: f.view["captain"] == s.name,
    "new_captain.player": _after("set_captain", _new_captain),
    "new_captain.timer": _after(None, _new_captain),
    "renamed": _after("rename", lambda b, a, fields, s: {s.name} == s.others == {fields["player"]}),
    "ended": _after("end"),
    "clash": _clash,
    "options_changed": _after("set_options", lambda b, a, fields, s: b["options"] != a["options"]),
    "mode_changed": lambda f, s: _names_next_mode(f, s) and _after("set_options")(f, s),
}


def _waits_for_giver(phase):
    return lambda f, said: f.phase == phase and said.name == f.giver


def _is_guessing(f, said):
    return f.phase.startswith("guess") and f.waiting == [said.name] and said.name != f.giver


def _waits_to_join(f, said):
    if f.phase == "over":
        return said.lists(set(f.view["next_seats"]) - set(f.seated))
    return said.lists(id_ for id_, guest in f.guests.items() if guest["status"] == "waiting")


def _tie(f, said):
    tied = f.level_at_the_top
    return said.name == f.winner and len(tied) > 1 and said.score == f.totals()[f.winner]


def _tie_by_cast(criterion):
    def check(f, said):
        first, second, *_ = sorted(map(f.cast, f.level_at_the_top))
        return (
            _tie(f, said)
            and first[:criterion] == second[:criterion]
            and first[criterion] < second[criterion]
        )

    return check


def _paused_itself(f, said):
    pauses = [
        after for before, after in pairwise(f.steps) if after.view["paused"] > before.view["paused"]
    ]
    return f.view["paused"] and pauses[-1].sender is None


CAPTIONS = {
    "wait.paused": lambda f, s: f.view["paused"],
    "wait.unattended": _paused_itself,
    "wait.players": lambda f, s: f.view["rules"]["min_players"] - len(f.seated) == (s.count or 1),
    "mode.justTwo": lambda f, s: len(f.seated) == 2,
    "wait.start": lambda f, s: f.phase == "lobby" and s.name == f.view["captain"],
    "wait.host": lambda f, s: not f.waiting,
    "wait.approval": lambda f, s: (
        f.view.get("awaiting_approval", {}).get("cues", 0) == (s.count or 1)
    ),
    "wait.pick": _waits_for_giver("pick"),
    "wait.cue1": _waits_for_giver("cue1"),
    "wait.cue2": _waits_for_giver("cue2"),
    "wait.guess": _is_guessing,
    "wait.together": _is_guessing,
    "wait.everyone": lambda f, s: s.count == len(f.waiting),
    "wait.some": lambda f, s: s.lists(f.waiting),
    "wait.clash": lambda f, s: s.names <= set(f.view["clashed"]),
    "wait.ruling": lambda f, s: f.view["objection"] == {"by": s.by, "judge": s.name},
    "wait.next": lambda f, s: f.phase == "reveal" and s.name in f.waiting,
    "turn.next": lambda f, s: s.name in f.seated and s.name not in (f.giver, *f.waiting),
    "turn.nextCue": lambda f, s: f.phase == "guess1" and (f.teams or len(f.view["cues"]) == 1),
    "turn.nextReveal": lambda f, s: f.phase.startswith("guess"),
    "turn.nextGiver": lambda f, s: not f.is_last_round and s.name == f.view["next_giver"],
    "turn.nextByLot": lambda f, s: not f.is_last_round and f.view["mode"] == "crowd",
    "turn.last": lambda f, s: f.is_last_round,
    "turn.joiningCue": _waits_to_join,
    "turn.joiningRound": lambda f, s: _waits_to_join(f, s) and not f.is_last_round,
    "turn.joiningGame": _waits_to_join,
    "reveal.giver": lambda f, s: (s.name, s.count) == (f.giver, f.round.gains[f.giver]),
    "reveal.bullseye": lambda f, s: where(f.pawns, away=0),
    "reveal.scorers": lambda f, s: len(f.scorers) == (s.count or 0),
    "reveal.doubled": lambda f, s: f.round.doubled,
    "next.mode": _names_next_mode,
    "next.needs": lambda f, s: _names_next_mode(f, s) and len(f.view["next_seats"]) < 4,
    "next.sittingOut": lambda f, s: s.lists(set(f.seated) - set(f.view["next_seats"])),
    "over.wins": lambda f, s: s.name == f.winner,
    "over.noWinner": lambda f, s: not f.was_scored,
    "tie.gave_last": lambda f, s: _tie(f, s) and f.last_gave(s.name),
    "tie.seat_order": lambda f, s: _tie(f, s) and not any(map(f.last_gave, f.level_at_the_top)),
    "tie.no_net": lambda f, s: _tie(f, s) and not where(f.all_pawns, player=s.name, kind="final"),
    "tie.nearer_pawn": _tie_by_cast(0),
    "tie.smaller_net": _tie_by_cast(1),
    "tie.cast_first": _tie_by_cast(2),
    "act.writing": lambda f, s: f.act["stage"] == "write" and s.count == len(f.waiting),
    "act.look": lambda f, s: f.view["round_kind"] == "by_eye" and f.phase == "pick",
    "act.last": lambda f, s: f.act["last"],
    "act.unattended": _paused_itself,
    "act.same_page.hint": lambda f, s: f.view["round_kind"] == "same_page",
    "act.theme.hint": lambda f, s: s.subject == f.act["topic"]["wordings"]["en"]["subject"],
    "act.final.net": lambda f, s: NET_POINTS[(s.count or 1) // 2] == s.points,
    "rating.headline": lambda f, s: s.title == WORDS[f"rating.{min(5, int(f.mean))}"],
    "rating.why": lambda f, s: (
        s.count == sum(round_.points for round_ in f.rounds)
        and 0 <= f.mean - float(s.mean) + 1e-9 < 0.1
    ),
}
