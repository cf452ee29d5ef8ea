"""Who has won in a house, and the record to beat."""

from msgspec import Struct
from msgspec.structs import replace

from huecue.game.standings import Rating
from huecue.houses.kept import KeptGame
from huecue.houses.people import Person
from huecue.limits import EVENING_BREAK
from huecue.rooms.room import PAWNS

_MOST_WINNERS_A_NIGHT = 100  # teams that share a win can have sixty members
_FEWEST_ROUNDS_FOR_RECORD = 2


class Wins(Struct, frozen=True):
    person: Person
    wins: int


class Champion(Struct, frozen=True):
    """Whoever won the latest game that one person won."""

    person: Person
    streak: int
    ended: int


class TableRecord(Struct, frozen=True):
    """The best game of Together, by its points a round."""

    game: str
    ended: int
    rating: Rating
    names: tuple[str, ...]  # but for those that were removed, or are rude


class Honours(Struct, frozen=True):
    games: int = 0
    last_ended: int = 0
    evening_games: int = 0  # this and the wins are those of the latest evening, however long ago
    evening_wins: tuple[Wins, ...] = ()  # the most first
    champion: Champion | None = None
    record: TableRecord | None = None

    def is_same_evening(self, time: int) -> bool:
        """An evening ends with a long break, since the hub does not know the players' midnight."""
        return abs(time - self.last_ended) < EVENING_BREAK

    def games_tonight(self, now: int) -> int:
        return self.evening_games if self.is_same_evening(now) else 0


class Outcome(Struct, frozen=True):
    """What the game that has just ended did to the honours."""

    game: str
    streak: int  # the winner's, or 0 if nobody won
    dethroned: str | None  # the name of the champion who played, and lost
    is_record: bool
    beaten: TableRecord | None  # the record that it broke


def honours_after(honours: Honours, game: KeptGame) -> Honours:
    if not honours.is_same_evening(game.ended):
        honours = replace(honours, evening_games=0, evening_wins=())
    if winner := game.winning_player:
        honours = _with_champion(honours, winner.as_person(), game.ended)
    return replace(
        honours,
        games=honours.games + 1,
        last_ended=game.ended,
        evening_games=honours.evening_games + 1,
        evening_wins=_wins_after(honours.evening_wins, game),
        record=_record_after(honours.record, game),
    )


def outcome_of(game: KeptGame, before: Honours) -> Outcome:
    after, dethroned = honours_after(before, game), None
    streak = after.champion.streak if game.winning_player and after.champion else 0
    if streak == 1 and before.champion:
        champion = before.champion.person.id
        dethroned = next((p.name for p in game.ranked if p.name and p.person_id == champion), None)
    is_record = after.record != before.record
    return Outcome(game.id, streak, dethroned, is_record, before.record if is_record else None)


def points_to_beat(record: Rating | None, rounds: int) -> int | None:
    """The lowest score that would set a record, in a game with this many scored rounds."""
    if rounds < _FEWEST_ROUNDS_FOR_RECORD:
        return None
    return record.points * rounds // record.rounds + 1 if record else 1


def _with_champion(honours: Honours, winner: Person, ended: int) -> Honours:
    if not winner.id:
        # The win of somebody who was removed still ends a streak, and nobody inherits the crown.
        return replace(honours, champion=None)
    champion = honours.champion
    streak = champion.streak if champion and champion.person.id == winner.id else 0
    return replace(honours, champion=Champion(winner, streak + 1, ended))


def _wins_after(wins: tuple[Wins, ...], game: KeptGame) -> tuple[Wins, ...]:
    winners = {player.person_id: player.as_person() for player in game.winners if player.name}
    earlier = {each.person.id: each.wins for each in wins}
    latest = (Wins(person, earlier.get(id_, 0) + 1) for id_, person in winners.items())
    others = (each for each in wins if each.person.id not in winners)
    return tuple(sorted([*latest, *others], key=lambda each: -each.wins)[:_MOST_WINNERS_A_NIGHT])


def _record_after(record: TableRecord | None, game: KeptGame) -> TableRecord | None:
    """Stopping after a lucky round sets no record, and equalling the record does not break it."""
    new = game.rating
    if new is None or game.ended_early:
        return record
    needed = points_to_beat(record.rating if record else None, new.rounds)
    if needed is None or new.points < needed:
        return record
    names = tuple(player.name for player in game.ranked if player.name and not player.rude)
    return TableRecord(game.id, game.ended, new, names[:PAWNS])
