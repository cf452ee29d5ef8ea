"""The part of the public view that tells of the present act, in a game of acts."""

from msgspec import Struct

from huecue.game.cell import Cell
from huecue.game.players import PlayerId
from huecue.game.programme import is_writing
from huecue.game.state import Origin
from huecue.game.ways.party import ACTS, TITLE_SECONDS, Stage, act_of, stage_of
from huecue.limits import SECOND
from huecue.material import PROMPTS, THEMES, Wording
from huecue.rooms.room import Room
from huecue.rooms.steps import opens_at, timer_length


class Topic(Struct):
    """A theme or a prompt."""

    key: str
    wordings: dict[str, Wording]  # by language


class ActView(Struct):
    number: int
    count: int | None  # of the acts before the final; not known when playing to the clock
    last: bool  # the final comes next
    round: int  # within the act; 0 while all write
    rounds: int
    stage: Stage
    title_at: int | None  # in an act's first step, the standings give way to its title then
    opens_at: int
    lasts: int
    gains: dict[PlayerId, int]  # with a title, what each earned in the act before
    topic: Topic | None
    origin: Origin | None
    flash: Cell | None  # the target, while everybody is to look at it
    net_points: tuple[int, ...]


def act_view(room: Room, now: int) -> ActView | None:
    game, round_ = room.game, room.round
    if not (game and round_ and (programme := game.programme)):
        return None
    played = 0 if is_writing(round_) else sum(each.act == round_.act for each in game.rounds)
    opening = opens_at(room)
    has_title = opening > room.since
    act_before = [each for each in game.past if each.act == round_.act - 1] if has_title else []
    # A timer stands still while nobody is there, and the target must not stay on show with it.
    is_on_show = round_.showing and room.deadline is not None and now < room.deadline
    return ActView(
        number=round_.act,
        count=None if game.timing else round_.act + len(programme.acts) - 1,
        last=len(programme.acts) == 1,
        round=played,
        rounds=played + len(programme.upcoming),
        stage=stage_of(round_),
        title_at=opening - TITLE_SECONDS * SECOND if has_title else None,
        opens_at=opening,
        lasts=timer_length(room) or 0,
        gains=game.ways.rules.scores(room.seats, act_before),
        topic=topic_of(round_.kind, round_.topic),
        origin=round_.origin,
        flash=round_.target if is_on_show else None,
        net_points=act_of(round_).net_points,
    )


def topic_of(kind: str | None, key: str | None) -> Topic | None:
    """Cues are written on a theme, and a prompt has none. The two can have the same key."""
    if kind is None or key is None:
        return None
    return Topic(key, (THEMES if ACTS[kind].words else PROMPTS).wordings(key))
