"""A house's summary: all that a lobby needs, in a size that does not grow with its games."""

from collections.abc import Iterable

from msgspec import Struct
from msgspec.structs import replace

from huecue.game.cell import Cell
from huecue.houses import limits
from huecue.houses.honours import Honours, honours_after
from huecue.houses.kept import KeptGame
from huecue.houses.people import People, Regular, by_id, with_regulars
from huecue.rooms.options import Options
from huecue.rooms.tokens import digest


class HouseSettings(Options, frozen=True):
    """What a new room starts with. Of the options, only `CARRIED_OVER` and the language count."""

    language_set: bool = False

    @property
    def chosen_language(self) -> str | None:
        """The flag is needed only to tell a choice of the default language from no choice."""
        return self.language if self.language_set or self.language != Options().language else None


class Played(Struct, frozen=True, omit_defaults=True):
    """What the house's games of acts have had. Each is listed once, and the latest comes last."""

    kinds: tuple[str, ...] = ()
    topics: tuple[str, ...] = ()
    replays: tuple[str, ...] = ()  # by `replay_key`


def replay_key(ended: int, target: Cell | None) -> str:
    return f"{ended} {target}"


class House(Struct, frozen=True, omit_defaults=True):
    settings: HouseSettings | None = None
    people: People = {}
    honours: Honours = Honours()
    played: Played = Played()
    # The latest game may still change, so the honours are also kept as they were before it.
    last_game: str = ""
    honours_before: Honours = Honours()
    size: int = 0  # of its games' records, in bytes
    used: int = 0  # when it was last written
    edition: str = ""  # changes whenever its book does
    revision: str = ""  # changes only when a game other than the latest may have changed
    # Only the hub's own houses have these two, for their owner's link.
    secret: str | None = None
    name: str | None = None
    # Work that needs all its games, and is done in the background.
    needs_recount: bool = False
    to_merge: dict[str, str] = {}  # a person's id, and that of who they turned out to be
    earlier_pawns: dict[str, tuple[int, int]] = {}  # from format 2, by the referee's `name_key`

    @property
    def has_games(self) -> bool:
        return self.honours.games > 0 or self.needs_recount


def with_new_game(house: House, game: KeptGame, size: int) -> House:
    """`size` is that of the game's record."""
    house = replace(house, last_game=game.id, honours_before=house.honours)
    return _with_game(house, game, size, honours_after(house.honours, game))


def with_changed_game(house: House, game: KeptGame, growth: int) -> House:
    if game.id != house.last_game:
        return _with_game(replace(house, needs_recount=True), game, growth, house.honours)
    honours = replace(honours_after(house.honours_before, game), games=house.honours.games)
    return _with_game(house, game, growth, honours)


def with_new_edition(house: House, cause: str) -> House:
    return replace(house, edition=digest(house.edition + cause))


def with_cue_erased(house: House) -> House:
    """Whatever was read from its games, on any hub, is then known to be out of date."""
    house = with_new_edition(house, "erased")
    return replace(house, revision=house.edition)


def without_oldest(house: House, size: int) -> House:
    """A game that makes way for a new one leaves its mark on the honours."""
    honours = replace(house.honours, games=house.honours.games - 1)
    return replace(house, honours=honours, size=house.size - size)


def is_overfull(house: House) -> bool:
    return house.honours.games > limits.GAMES_PER_HOUSE or house.size > limits.HOUSE_BYTES


def _with_game(house: House, game: KeptGame, growth: int, honours: Honours) -> House:
    known = by_id(house.people)
    played = [
        Regular(
            id_, p.name, p.pawn, p.face, p.rude, known[id_].first_game if id_ in known else game.id
        )
        for p in game.players
        if (id_ := p.person_id) and not p.bot
    ]
    people = with_regulars(house.people, played)
    house = replace(house, people=people, honours=honours, size=house.size + growth)
    return with_new_edition(replace(house, played=_played_after(house.played, game)), game.id)


def _played_after(played: Played, game: KeptGame) -> Played:
    def after(earlier: tuple[str, ...], new: Iterable[str | None]) -> tuple[str, ...]:
        latest_first = dict.fromkeys(reversed([*earlier, *filter(None, new)]))
        return tuple(reversed(latest_first))

    if not (rounds := [round_ for round_ in game.rounds if round_.kind]):
        return played
    replays = (replay_key(round_.replays, round_.target) for round_ in rounds if round_.replays)
    return Played(
        after(played.kinds, (round_.kind for round_ in rounds)),
        after(played.topics, (round_.topic for round_ in rounds))[-limits.REMEMBERED_TOPICS :],
        after(played.replays, replays)[-limits.REMEMBERED_REPLAYS :],
    )
