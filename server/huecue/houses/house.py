"""A house's summary: all that a lobby needs, in a size that does not grow with its games."""

from msgspec import Struct
from msgspec.structs import replace

from huecue import limits
from huecue.houses.kept import KeptGame, KeptPlayer, known_as
from huecue.rooms.honours import Champion, Honours, Outcome, TableRecord, Wins
from huecue.rooms.options import Options
from huecue.rooms.tokens import digest

_MOST_WINNERS_A_NIGHT = 30
_FEWEST_ROUNDS_FOR_RECORD = 2


class HouseSettings(Options, frozen=True):
    """What a new room starts with. Of the options, only `CARRIED_OVER` and the language count."""

    language_set: bool = False

    @property
    def chosen_language(self) -> str | None:
        """The flag is needed only to tell a choice of the default language from no choice."""
        return self.language if self.language_set or self.language != Options().language else None


class House(Struct, frozen=True, omit_defaults=True):
    settings: HouseSettings | None = None
    # Each person's last pawn and face, by `known_as`. Whoever played last comes last.
    characters: dict[str, tuple[int, int]] = {}
    honours: Honours = Honours()
    size: int = 0  # of its games' records, in bytes
    used: int = 0  # when it was last written
    edition: str = ""  # changes whenever its games do
    revision: str = ""  # changes only when games may have been rewritten


def with_game(house: House, game: KeptGame, size: int) -> House:
    """`size` is that of the game's record."""
    people = {known_as(p.name): (p.pawn, p.face) for p in game.players if not p.bot}
    others = [(name, looks) for name, looks in house.characters.items() if name not in people]
    return replace(
        house,
        characters=dict([*others, *people.items()][-limits.PAWNS_PER_HOUSE :]),
        honours=_honours_after(house.honours, game),
        size=house.size + size,
        edition=digest(house.edition + game.id),
    )


def without_oldest(house: House, size: int) -> House:
    """A game that makes way for a new one leaves its mark on the honours."""
    honours = replace(house.honours, games=house.honours.games - 1)
    return replace(house, honours=honours, size=house.size - size)


def is_overfull(house: House) -> bool:
    return house.honours.games > limits.GAMES_PER_HOUSE or house.size > limits.HOUSE_BYTES


def outcome_of(game: KeptGame, before: Honours) -> Outcome:
    after, dethroned = _honours_after(before, game), None
    if game.winner and before.champion and after.champion and after.champion.streak == 1:
        name = known_as(before.champion.person.name)
        dethroned = next((p.name for p in game.ranked if known_as(p.name) == name), None)
    is_record = after.record != before.record
    return Outcome(
        game=game.id,
        streak=after.champion.streak if game.winner and after.champion else 0,
        dethroned=dethroned,
        is_record=is_record,
        beaten=before.record if is_record else None,
    )


def _honours_after(honours: Honours, game: KeptGame) -> Honours:
    if not honours.is_same_evening(game.ended):
        honours = replace(honours, evening_games=0, evening_wins=())
    if winner := game.winning_player:
        honours = _with_win(honours, winner, game.ended)
    return replace(
        honours,
        games=honours.games + 1,
        last_ended=game.ended,
        evening_games=honours.evening_games + 1,
        record=_record_after(honours.record, game),
    )


def _with_win(honours: Honours, winner: KeptPlayer, ended: int) -> Honours:
    name, champion = known_as(winner.name), honours.champion
    streak = champion.streak if champion and known_as(champion.person.name) == name else 0
    wins = {known_as(each.person.name): each for each in honours.evening_wins}
    own = Wins(winner.person, wins.pop(name).wins + 1 if name in wins else 1)
    most_first = sorted([own, *wins.values()], key=lambda each: -each.wins)
    return replace(
        honours,
        champion=Champion(winner.person, streak + 1, ended),
        evening_wins=tuple(most_first[:_MOST_WINNERS_A_NIGHT]),
    )


def _record_after(record: TableRecord | None, game: KeptGame) -> TableRecord | None:
    """Stopping after a lucky round sets no record, and equalling the record does not break it."""
    new = game.rating
    if new is None or game.ended_early or new.rounds < _FEWEST_ROUNDS_FOR_RECORD:
        return record
    points, rounds = (record.rating.points, record.rating.rounds) if record else (0, 1)
    if new.points * rounds <= points * new.rounds:
        return record
    return TableRecord(game.id, game.ended, new, tuple(player.name for player in game.ranked))
