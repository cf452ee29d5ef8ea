"""What the owner can change in a game, and making a house's summary again from its games."""

from collections.abc import Collection, Mapping
from hashlib import sha256

from msgspec.structs import replace

from huecue import referee
from huecue.houses.house import House, with_new_game
from huecue.houses.kept import KeptCue, KeptGame, KeptRound
from huecue.houses.people import Regular, id_from, with_regulars

# Each of these returns the same object if there is nothing to change.


def without_people(game: KeptGame, people: Collection[str]) -> KeptGame:
    """Their names and their words go. Their pawns stay, and so does every result."""
    gone = {player.id for player in game.players if player.name and player.person_id in people}
    if not gone:
        return game
    return replace(
        game,
        players=tuple(
            replace(player, name="", person="", rude=False) if player.id in gone else player
            for player in game.players
        ),
        rounds=tuple(_without_cues_of(gone, round_) for round_ in game.rounds),
    )


def _without_cues_of(gone: Collection[str], round_: KeptRound) -> KeptRound:
    givers = round_.giver, round_.second_giver or round_.giver
    cues = (
        _erased(c) if giver in gone else c for c, giver in zip(round_.cues, givers, strict=False)
    )
    return replace(round_, cues=tuple(cues))


def without_cue(game: KeptGame, round_index: int, cue_number: int) -> KeptGame:
    rounds = list(game.rounds)
    cues = list(rounds[round_index].cues)
    if cues[cue_number - 1].erased:
        return game
    cues[cue_number - 1] = _erased(cues[cue_number - 1])
    rounds[round_index] = replace(rounds[round_index], cues=tuple(cues))
    return replace(game, rounds=tuple(rounds))


def with_people_merged(game: KeptGame, merges: Mapping[str, str]) -> KeptGame:
    """`merges` leads from a person's id to that of who they really are."""
    if not any(player.person_id in merges for player in game.players):
        return game
    players = list(game.players)
    for place, player in enumerate(players):
        if into := merges.get(player.person_id):
            players[place] = replace(player, person="" if into == id_from(player.name) else into)
    return replace(game, players=tuple(players))


def _erased(cue: KeptCue) -> KeptCue:
    return KeptCue(None, cue.language, erased=True)


class Recount:
    """Give it a house's games, oldest first."""

    def __init__(self) -> None:
        self._counted = House()
        self._content = sha256()
        self._first_games: dict[str, str] = {}  # by person

    def add(self, game: KeptGame, record: bytes) -> None:
        self._counted = with_new_game(self._counted, game, len(record))
        self._content.update(record)
        for player in game.players:
            self._first_games.setdefault(player.person_id, game.id)

    def applied_to(self, house: House, merges: Mapping[str, str]) -> House:
        """The summary of these games, with what `house` holds that no game does."""
        # Somebody may have chosen another name or pawn since their last game. Of two who were
        # merged, the name of the one who stays comes last, and so is the present one.
        known = sorted(house.people.values(), key=lambda regular: regular.id not in merges)
        known = [replace(regular, id=merges.get(regular.id, regular.id)) for regular in known]
        played = [_with_pawn_from(house.earlier_pawns, r) for r in self._counted.people.values()]
        people = [
            replace(regular, first_game=self._first_games[regular.id])
            for regular in (*played, *known)
            if regular.id in self._first_games
        ]
        revision = self._content.hexdigest()[:32]
        return replace(
            self._counted,
            settings=house.settings,
            secret=house.secret,
            name=house.name,
            people=with_regulars({}, people),
            edition=revision,
            revision=revision,
        )


def _with_pawn_from(pawns: Mapping[str, tuple[int, int]], regular: Regular) -> Regular:
    looks = pawns.get(referee.name_key(regular.name)) if pawns else None
    return replace(regular, pawn=looks[0], face=looks[1]) if looks else regular
