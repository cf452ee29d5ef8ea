"""One award for every player: true of their game, and as unlike the others' as the truth allows."""

from collections import Counter
from collections.abc import Sequence
from typing import get_args

from huecue.game.feats import Award, AwardKind, feats
from huecue.game.players import PlayerId, Seats
from huecue.game.round import Round
from huecue.game.state import Phase

_KINDS: tuple[AwardKind, ...] = get_args(AwardKind)


def awards(rounds: Sequence[Round], ranked: Seats, wildest_miss: Award | None) -> list[Award]:
    """In the order of `ranked`. There are none until a round has been scored.

    The caller finds the wildest miss, because that takes the board's colours.
    """
    if not any(round_.phase is Phase.REVEAL for round_ in rounds):
        return []
    earned = [f for f in (*feats(rounds, ranked), wildest_miss) if f and f.player in ranked]
    earned.sort(key=lambda feat: feat.count if feat.kind == "closest" else -feat.count)
    contenders = {kind: [feat for feat in earned if feat.kind == kind] for kind in _KINDS}
    given: dict[PlayerId, Award] = {}
    for kind in _KINDS:
        _give_once(kind, contenders, given, asked=set())

    # With more players than kinds, each of the rest gets their kind that is rarest so far.
    times = Counter(award.kind for award in given.values())
    for player in ranked:
        if player not in given:
            given[player] = min(
                (feat for feat in earned if feat.player == player),
                key=lambda feat: (times[feat.kind], _KINDS.index(feat.kind)),
                default=Award(player, "good_sport", 0, None, None),
            )
            times[given[player].kind] += 1
    return [given[player] for player in ranked]


def _give_once(
    kind: AwardKind,
    contenders: dict[AwardKind, list[Award]],
    given: dict[PlayerId, Award],
    asked: set[PlayerId],
) -> bool:
    """Give this kind to somebody, and say whether that was possible.

    If all who earned it have an award already, one of them may swap, provided that their present
    award can go to somebody else. This is the augmenting path of a bipartite matching.
    """
    for feat in sorted(contenders[kind], key=lambda feat: feat.player in given):
        if feat.player not in asked:
            asked.add(feat.player)
            held = given.get(feat.player)
            if held is None or _give_once(held.kind, contenders, given, asked):
                given[feat.player] = feat
                return True
    return False
