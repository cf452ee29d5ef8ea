"""What each player did in a finished game that is worth an award. `awards.py` shares these out."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from typing import Annotated, Literal, NamedTuple

from msgspec import Meta, Struct
from msgspec.structs import replace

from huecue.game.cell import distance
from huecue.game.players import PlayerId, Seats
from huecue.game.round import Round, giver_of, reveal
from huecue.game.state import Phase
from huecue.game.ways.party import is_from_memory

# The finest comes first.
AwardKind = Literal[
    "best_cue",
    "clearest_cue",
    "big_catch",
    "most_bullseyes",
    "comeback",
    "kindred_spirit",
    "best_memory",
    "mind_reader",
    "wildest_miss",
    "biggest_heart",
    "first_instinct",
    "second_thoughts",
    "steady",
    "bullseye",
    "best_round",
    "closest",
    "good_sport",
]

CueNumber = Annotated[int, Meta(ge=1, le=2)]

FEWEST_POINTS_READ = 3
FEWEST_PLACES_CLIMBED = 2
FEWEST_STEADY_ROUNDS = 2
FEWEST_MATCHES = 2
LARGEST_SMALL_NET = 1


class Award(Struct, frozen=True, omit_defaults=True):
    player: PlayerId
    kind: AwardKind
    count: int
    other: PlayerId | None
    round: int | None  # an index into the game's rounds
    # The cues of that round that earned it, the better one first.
    cues: Annotated[tuple[CueNumber, ...], Meta(max_length=2)] = ()


class _Guess(NamedTuple):
    round: int
    giver: PlayerId | None
    cue: int
    away: int | None  # a round with no right answer has no target to be away from
    points: int
    matches: Seats
    net: int | None
    from_memory: bool


def earning_cues(earnings: Iterable[tuple[int, int]]) -> tuple[int, ...]:
    """The numbers of the cues that earned points, the better one first, from (cue, points)."""
    totals = Counter[int]()
    for cue, points in earnings:
        totals[cue] += points
    return tuple(sorted(+totals, key=lambda cue: (-totals[cue], cue)))


def lead_cue(earnings: Iterable[tuple[int, int]]) -> int:
    """The cue that a round goes by: its first, unless only the second earned any points."""
    return min(earning_cues(earnings), default=1)


def most_loved(rounds: Sequence[Round]) -> int | None:
    """The round whose cues got the most hearts. The clearer one wins a tie."""
    loved = [number for number, round_ in enumerate(rounds) if round_.hearts]
    return max(loved, key=lambda n: (len(rounds[n].hearts), _scored(rounds[n])), default=None)


def clearest(rounds: Sequence[Round]) -> int | None:
    """The round whose pawns scored the most, if any scored."""
    points = [_scored(round_) if round_.giver else 0 for round_ in rounds]
    return points.index(max(points)) if any(points) else None


def best_cue(rounds: Sequence[Round]) -> int | None:
    loved = most_loved(rounds)
    return clearest(rounds) if loved is None else loved


def feats(rounds: Sequence[Round], ranked: Seats) -> Iterator[Award]:
    """Every award that the rounds alone make true. `ranked` has the winner first."""
    scored = {n: round_ for n, round_ in enumerate(rounds) if round_.phase is Phase.REVEAL}
    guesses = _guesses(scored)
    yield from _cue_feats(rounds)
    yield from _records(rounds, guesses)
    for player, own in guesses.items():
        yield from _own_feats(player, own)
    yield from _comebacks((round_ for round_ in scored.values() if not round_.team), ranked)
    gains = {number: round_.rules.own_gains(round_) for number, round_ in scored.items()}
    gains_by_cue = {number: _gains_by_cue(round_) for number, round_ in scored.items()}
    for player in ranked:
        points = {number: gained.get(player, 0) for number, gained in gains.items()}
        if any(points.values()):
            best = max(points, key=points.__getitem__)
            cues = earning_cues((cue, own.get(player, 0)) for cue, own in gains_by_cue[best])
            yield Award(player, "best_round", points[best], None, best, cues)


def _gains_by_cue(round_: Round) -> list[tuple[int, dict[PlayerId, int]]]:
    """What each cue's pawns would have earned each player, with no others on the board."""
    answers = {
        cue: tuple(pawn for pawn in round_.pawns if pawn.cue == cue)
        for cue in range(1, len(round_.cues) + 1)
    }
    return [
        (cue, round_.rules.own_gains(reveal(replace(round_, pawns=pawns))))
        for cue, pawns in answers.items()
    ]


def _scored(round_: Round) -> int:
    return sum(map(round_.points, round_.pawns)) if round_.phase is Phase.REVEAL else 0


def _guesses(scored: dict[int, Round]) -> dict[PlayerId, list[_Guess]]:
    guesses = defaultdict(list)
    for number, round_ in scored.items():
        for pawn in round_.pawns:
            guess = _Guess(
                round=number,
                giver=round_.giver,
                cue=pawn.cue,
                away=distance(pawn.cell, round_.target) if round_.target else None,
                points=round_.points(pawn),
                matches=round_.rules.matches(round_, pawn),
                net=pawn.net,
                from_memory=is_from_memory(round_),
            )
            guesses[pawn.player].append(guess)
    return guesses


def _cue_feats(rounds: Sequence[Round]) -> Iterator[Award]:
    def award(kind: AwardKind, number: int, count: int) -> Award:
        round_ = rounds[number]
        earning = earning_cues((pawn.cue, round_.points(pawn)) for pawn in round_.pawns)
        every = tuple(range(1, len(round_.cues) + 1))  # hearts can be for cues that nobody got
        return Award(giver_of(round_), kind, count, None, number, earning or every)

    if (loved := most_loved(rounds)) is not None:
        yield award("best_cue", loved, len(rounds[loved].hearts))
    if (clear := clearest(rounds)) is not None:
        yield award("clearest_cue", clear, _scored(rounds[clear]))


def _records(rounds: Sequence[Round], guesses: dict[PlayerId, list[_Guess]]) -> Iterator[Award]:
    """What one player did more than anybody else."""
    everybody = guesses.items()
    tallies: dict[AwardKind, dict[PlayerId, int]] = {
        "most_bullseyes": {p: sum(g.away == 0 for g in own) for p, own in everybody},
        "best_memory": {p: sum(g.points for g in own if g.from_memory) for p, own in everybody},
        "biggest_heart": Counter(guest for round_ in rounds for guest in round_.hearts),
    }
    if any(round_.rules.guesses_a_round > 1 for round_ in rounds):
        firsts = {p: sum(g.points for g in own if g.cue == 1) for p, own in everybody}
        tallies["first_instinct"] = firsts
    for kind, tally in tallies.items():
        most = max(tally.values(), default=0)
        leaders = [player for player, count in tally.items() if count == most]
        if most and len(leaders) == 1:
            yield Award(leaders[0], kind, most, None, None)


def _own_feats(player: PlayerId, guesses: list[_Guess]) -> Iterator[Award]:
    """What is true of this player's pawns, whatever the others did."""
    by_giver = Counter[PlayerId]()
    for guess in guesses:
        if guess.giver:
            by_giver[guess.giver] += guess.points
    for giver, points in by_giver.most_common(1):
        if points >= FEWEST_POINTS_READ:
            yield Award(player, "mind_reader", points, giver, None)

    for other, times in Counter(other for g in guesses for other in g.matches).most_common(1):
        if times >= FEWEST_MATCHES:
            yield Award(player, "kindred_spirit", times, other, None)

    for guess in guesses:
        if guess.points and guess.net is not None and guess.net <= LARGEST_SMALL_NET:
            yield Award(player, "big_catch", guess.points, None, None)

    first = {guess.round: guess.points for guess in guesses if guess.cue == 1}
    gained = sum(g.points - first[g.round] for g in guesses if g.cue == 2 and g.round in first)
    if gained > 0:
        yield Award(player, "second_thoughts", gained, None, None)

    by_round = Counter[int]()
    for guess in guesses:
        by_round[guess.round] += guess.points
    if len(by_round) >= FEWEST_STEADY_ROUNDS and all(by_round.values()):
        yield Award(player, "steady", len(by_round), None, None)

    aimed = [(guess.away, guess.round, guess.cue) for guess in guesses if guess.away is not None]
    if hits := sum(away == 0 for away, _, _ in aimed):
        yield Award(player, "bullseye", hits, None, None)
    elif aimed:
        away, number, cue = min(aimed)
        yield Award(player, "closest", away, None, number, (cue,))


def _comebacks(scored: Iterable[Round], ranked: Seats) -> Iterator[Award]:
    """Players who are level share the higher place, and nobody has a place before they play."""
    totals = Counter[PlayerId]()
    lowest: dict[PlayerId, int] = {}
    for round_ in scored:
        gains = round_.rules.scores(ranked, [round_])
        totals.update({player: gains[player] for player in ranked if player in gains})
        descending = sorted(totals.values(), reverse=True)
        for player, total in totals.items():
            lowest[player] = max(lowest.get(player, 1), descending.index(total) + 1)
    for player in ranked:
        # A tie for first place is broken, and no other is.
        place = 1 + sum(
            totals[other] > totals[player] or other == ranked[0] != player for other in ranked
        )
        if (climbed := lowest.get(player, place) - place) >= FEWEST_PLACES_CLIMBED:
            yield Award(player, "comeback", climbed, None, None)
