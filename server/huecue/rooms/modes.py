"""What the lobby says about each mode, for the guests who are there."""

from msgspec import Struct
from msgspec.structs import replace

from huecue.game.ways import MODES, Mode
from huecue.rooms.room import Room

_IN_ORDER_OF_PREFERENCE: tuple[Mode, ...] = ("classic", "together", "crowd")


class ModeView(Struct):
    mode: Mode
    min_players: int
    max_players: int
    minutes: int


def mode_views(room: Room) -> list[ModeView]:
    views = []
    for mode in MODES:
        options = replace(room.options, mode=mode)
        rules = options.rules
        players = min(max(len(room.would_be_players), rules.min_players), rules.max_players)
        seconds = rules.rounds(players, options.laps) * rules.seconds_a_round(players)
        views.append(ModeView(mode, rules.min_players, rules.max_players, round(seconds / 60)))
    return views


def suggested_mode(room: Room) -> Mode | None:
    """The first mode that seats everybody. One person alone is pointed to the smallest."""
    guests = len(room.would_be_players)
    if not guests:
        return None

    def misfit(mode: Mode) -> int:
        return max(0, MODES[mode].min_players - guests, guests - MODES[mode].max_players)

    return min(_IN_ORDER_OF_PREFERENCE, key=misfit)
