"""What a cue that is struck in a room takes with it, besides its place in its own game."""

from collections.abc import Iterator

from msgspec.structs import replace

from huecue.bots.spelling import lookup_key
from huecue.houses.editing import without_cue
from huecue.houses.flashbacks import Originals
from huecue.houses.kept import KeptGame
from huecue.houses.room_state import RoomHouse
from huecue.rooms.room import Room


def strikes_in(room: Room) -> int:
    return room.game.strikes if room.game else 0


def cues_to_come(room: Room) -> set[str]:
    """The present round's and those that wait for their turn, by `lookup_key`."""
    rounds = (*room.game.rounds[-1:], *room.game.upcoming) if room.game else ()
    return {lookup_key(cue.text) for round_ in rounds for cue in round_.cues if cue.text}


def without_struck_repeats(room: Room, state: RoomHouse) -> RoomHouse:
    """A struck cue would live on as the key of its earlier use."""
    standing = cues_to_come(room)
    return replace(state, used_before={k: v for k, v in state.used_before.items() if k in standing})


def originals_struck(room: Room, originals: Originals) -> Iterator[tuple[KeptGame, KeptGame]]:
    """Each earlier game that still has the cue of a struck flashback, with it and without it."""
    games: dict[str, tuple[KeptGame, KeptGame]] = {}
    for round_ in room.game.rounds if room.game else ():
        struck = [number for number, cue in enumerate(round_.cues, 1) if cue.struck]
        found = struck and round_.origin and originals.find(round_.origin.at, round_.target)
        if found:
            game, index = found
            edited = games.get(game.id, (game, game))[1]
            for number in struck:
                edited = without_cue(edited, index, number)
            games[game.id] = game, edited
    return ((game, edited) for game, edited in games.values() if edited is not game)
