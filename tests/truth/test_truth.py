"""All that the screens say of random games is true, by checks that share no code with them.

A real hub plays the games, the screens' own code words them, and each line is read back into its
string and blanks. A string with no check fails.
"""

import json
import re
from collections import Counter
from typing import NamedTuple

import pytest

from tests.support.local import LocalHub
from tests.truth.acts import ACT_LINES
from tests.truth.awards import AWARDS
from tests.truth.captions import CAPTIONS, NEWS
from tests.truth.choices import CHOICE_LINES
from tests.truth.evening import Evening
from tests.truth.facts import Facts
from tests.truth.reading import WORDS, Said, sentences
from tests.truth.teams import TEAM_CAPTIONS, TEAM_LINES, cheered
from tests.truth.voice import VOICE
from tools.transcript.node import ROOT, run_on_views

# For each evening: how many guests come, the modes that they play, and the room's options.
EVENINGS = [
    (3, ["classic", "classic", "together"], {"free_choice": True}),
    (3, ["classic"], {"turns": 1, "computers": 1}),
    (4, ["classic", "crowd", "classic"], {"all_at_once": True}),
    (6, ["classic", "together"], {"turns": 1, "turn_seconds": 60}),
    (2, ["together", "together", "together"], {}),
    (11, ["crowd", "crowd"], {}),
    (5, ["crowd", "crowd", "crowd"], {"free_choice": True}),
    (6, ["party", "party"], {"acts": ["flashback", "same_page", "by_eye"]}),
    (4, ["party", "party"], {"acts": ["quickfire", "theme"]}),
    (3, ["party"], {"minutes": 10}),
    (4, ["teams", "teams", "teams"], {}),
    (11, ["teams", "teams", "teams"], {}),
    (10, ["teams", "crowd", "teams"], {"presenter": True}),
    (3, ["classic", "together", "classic"], {"presenter": True}),
    (6, ["party", "classic"], {"presenter": True, "turns": 1}),
]
SEED = 1

CHECKS = {
    **{f"voice.{key}": check for key, check in VOICE.items()},
    **{f"voice.act.{key}": check for key, check in ACT_LINES.items()},
    **{f"voice.choice.{key}": check for key, check in CHOICE_LINES.items()},
    **{f"voice.teams.{key}": check for key, check in TEAM_LINES.items()},
    **{f"news.{key}": check for key, check in NEWS.items()},
    **{f"voice.award.{key}": check for key, check in AWARDS.items()},
    **{f"award.{key}.why": check for key, check in AWARDS.items()},
    **{f"teams.{key}": check for key, check in TEAM_CAPTIONS.items()},
    **CAPTIONS,
}
# These are parts of other lines, or explain the rules.
NOT_CLAIMS = (
    "voice.thatCue",
    "voice.guessers",
    *(f"voice.{part}" for part in ("units", "tens", "numbered", "regnal", "junior", "senior")),
    "voice.howTo.",
    "news.host",
    "news.many",
)
# These tell where in the ranking somebody is or was, or what the house remembers of its winners.
OF_PLACES = ("closeRace", "winner", "teams.lead")
NOT_WITH_PRESENTER = (
    "comeback",
    "teams.close",
    "award.comeback",
    "award.good_sport",
    "champion",
    "winStreak",
    "crownTaken",
    "houseRecord",
    "firstRecord",
)
PREFIXES = {
    "voice": ("voice.",),
    "news": ("news.",),
    "captions": (
        "wait.",
        "turn.",
        "mode.justTwo",
        "over.",
        "tie.",
        "rating.",
        "reveal.",
        "next.",
        "act.",
        *(f"teams.{key}" for key in TEAM_CAPTIONS),
    ),
}


class Claim(NamedTuple):
    key: str
    line: str
    said: Said
    facts: Facts

    def is_true(self):
        return self.key in CHECKS and CHECKS[self.key](self.facts, self.said)

    def __str__(self):
        view = self.facts.view
        place = f"room {view['room']}, game {view['game']}, round {view['round']}, {view['phase']}"
        return f"{place}: {self.key}: {self.line}"


@pytest.fixture(scope="module")
def moments(tmp_path_factory):
    """For every view, the facts and what the screens say."""
    hub, rooms = LocalHub(tmp_path_factory.mktemp("truth"), SEED), []
    for number, (guests, modes, options) in enumerate(EVENINGS):
        seed, house = 100 * SEED + 2 * number, f"{number:016}"
        evening = Evening(hub, seed, guests, house, mode=modes[0], **options).play(*modes)
        next_evening = Evening(hub, seed + 1, guests, house)
        rooms += [(evening.steps, ()), (next_evening.steps, Facts(evening.steps).games)]
    hub.store.close()
    views = [[step.view for step in steps] for steps, _ in rooms]
    screens = json.loads(run_on_views(ROOT / "tests" / "truth" / "screens.ts", views))
    return [
        (Facts(steps[: index + 1], earlier), screen)
        for (steps, earlier), shown in zip(rooms, screens, strict=True)
        for index, screen in enumerate(shown)
    ]


def _topic_read_out(view):
    """A theme or a prompt is read as it is written, and claims nothing."""
    topic = view["act"] and view["act"]["topic"]
    return {topic["wordings"]["en"]["text"] + end for end in ("", ".")} if topic else set()


@pytest.fixture(scope="module")
def claims(moments):
    found, names = [], {}
    for facts, screen in moments:
        ids = names.setdefault(facts.view["room"], {})
        ids |= {guest["name"]: id_ for id_, guest in facts.guests.items()}
        for source, prefixes in PREFIXES.items():
            for line in sorted(set(screen[source]) - _topic_read_out(facts.view)):
                for key, blanks in sentences(line, prefixes) or [("no string", {})]:
                    said = Said(blanks, ids)
                    said.aloud = source == "voice"
                    found.append(Claim(key, line, said, facts))
        for award in screen["awards"]:
            [(kind, titled)] = sentences(award["title"], ("award.",))
            [(key, blanks)] = sentences(award["reason"], (f"{kind}.why",))
            said = Said(titled | blanks, ids)
            said.name = award["player"]
            found.append(Claim(key, award["reason"], said, facts))
    return found


def test_every_award_caption_and_line_of_news_is_true(claims):
    assert [str(claim) for claim in claims if not claim.is_true()] == []


def test_every_kind_of_line_has_a_check_and_the_games_reach_most(claims):
    kinds = {key for key in WORDS if re.fullmatch(r"(voice|news)\..+|award\..+\.why", key)}
    assert {key for key in kinds - CHECKS.keys() if not key.startswith(NOT_CLAIMS)} == set()
    assert CHECKS.keys() <= WORDS.keys()
    unreached = CHECKS.keys() - {claim.key for claim in claims}
    assert len(unreached) < len(CHECKS) / 3, sorted(unreached)


def test_equal_scores_share_a_place_but_the_winner_has_the_first_alone(moments):
    for facts, screen in moments:
        if facts.view["mode"] != "together":
            assert screen["places"] == {player: facts.place(player) for player in facts.seated}


def test_everybody_gets_one_award_and_at_most_three_are_read(moments, claims):
    for facts, screen in moments:
        if facts.phase == "over" and facts.was_scored:
            assert sorted(award["player"] for award in screen["awards"]) == sorted(facts.seated)
    read = Counter(
        (claim.facts.view["room"], claim.facts.view["game"])
        for claim in claims
        if claim.key.startswith(("voice.award.", "voice.cheer"))
    )
    assert max(read.values()) == 3


def test_a_reveal_cheers_the_right_teams(moments):
    for facts, screen in moments:
        if facts.teams and facts.phase == "reveal":
            everybody = screen["cheered"] == WORDS["teams.reveal.everybody"]
            named = {t for t in facts.teams if everybody or WORDS[f"team.{t}"] in screen["cheered"]}
            assert named == cheered(facts)


def test_no_line_quotes_a_struck_cue(claims):
    after_a_strike = [claim for claim in claims if claim.facts.struck and claim.said.cue]
    assert len(after_a_strike) > 20
    for claim in after_a_strike:
        quoted = {claim.said.cue, claim.said.second, *claim.said.quotes}
        assert not {text.strip("“”") for text in quoted if text} & claim.facts.struck, str(claim)


def test_with_a_presenter_the_voice_names_nobody_as_last_and_no_honours(claims):
    heard = [c for c in claims if c.said.aloud and c.facts.view["options"]["presenter"]]
    assert any("#" in claim.line for claim in heard)
    for claim in heard:
        moment, facts, said = claim.key.removeprefix("voice."), claim.facts, claim.said
        assert not moment.startswith(NOT_WITH_PRESENTER), str(claim)
        # An entrance on the podium tells a place too. In Teams an award is not given there.
        is_entrance = facts.winner and moment.startswith(("award.", "cheer"))
        if is_entrance or moment.startswith(OF_PLACES):
            ranked = {said.name, *(said.names or ()), None if is_entrance else said.other}
            assert not any(map(facts.is_last, ranked - {None})), str(claim)
