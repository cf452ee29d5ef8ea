"""Turning what a computer's seat is shown into its move."""

from dataclasses import dataclass
from random import Random

from msgspec.structs import replace

from huecue import bots
from huecue.game.cell import Cell, distance
from huecue.game.state import CUEING, Phase
from huecue.rooms import actions, boards
from huecue.rooms.view_types import PublicView, TeamView, You

MOST_PAWNS_SEEN = 20  # a sample tells as much as a crowd's two hundred, and is quicker to weigh


@dataclass(frozen=True)
class Computer:
    """A computer player, with what it knows that is not in the present view."""

    level: bots.Level
    random: Random
    breathe: bots.Breathe
    memories: tuple[bots.Memory, ...]
    cue_languages: tuple[str | None, ...]
    flashed: Cell | None  # the colour that everybody was shown earlier in this round


def decide(view: PublicView, you: You, computer: Computer) -> actions.Move:
    if isinstance(you.team, TeamView):
        view = replace(view, cues=you.team.cues, pawns=you.team.pawns)
    sight = _sight(view, you, computer)
    if view.phase is not Phase.PICK and view.phase not in CUEING:
        return _guess(view, you, sight, computer)
    if you.target is None:
        return actions.Pick(_target(view, you, sight, computer), step=view.step)
    if text := _cue(view, you.target, sight, computer):
        return actions.Cue(text, confirmed=True, step=view.step)
    return actions.SkipCue(step=view.step)


def _sight(view: PublicView, you: You, computer: Computer) -> bots.Sight:
    seen = view.pawns
    if len(seen) > MOST_PAWNS_SEEN:
        seen = computer.random.sample(seen, MOST_PAWNS_SEEN)
    computers = {player.id for player in view.players if player.bot}
    telling = [pawn for pawn in seen if pawn.player not in computers and not pawn.unsure]
    return bots.Sight(
        board=view.board,
        colours=boards.board(view.board).cells,
        language=view.options.language,
        cues=tuple(cue.text for cue in view.cues),
        pawns=tuple(pawn.cell for pawn in seen),
        own_pawns=tuple(pawn.cell for pawn in view.pawns if pawn.player == you.id),
        earlier_cues=view.used_cues,
        max_words=view.max_words,
        blocked=tuple(you.blocked),
        cue_languages=computer.cue_languages,
        memories=computer.memories,
        answers=tuple(
            tuple(pawn.cell for pawn in telling if pawn.cue == number)
            for number in range(1, len(view.cues) + 1)
        ),
        gentle=view.options.gentle,
    )


def _target(view: PublicView, you: You, sight: bots.Sight, computer: Computer) -> Cell:
    level, random, breathe = computer.level, computer.random, computer.breathe
    card = you.card or random.sample(sorted(sight.colours), 4)  # free choice has no card
    if theme := _topic(view):
        return bots.choose_themed_target(sight, theme, card, level, random, breathe)
    return bots.choose_target(sight, card, level, random, breathe)


def _cue(view: PublicView, target: Cell, sight: bots.Sight, computer: Computer) -> str | None:
    level, random, breathe = computer.level, computer.random, computer.breathe
    if theme := _topic(view):
        return bots.choose_themed_cue(sight, theme, target, level, random, breathe)
    if _doubling_beats_a_second_cue(view, target):
        return None
    return bots.choose_cue(sight, target, level, random, breathe)


def _guess(view: PublicView, you: You, sight: bots.Sight, computer: Computer) -> actions.Guess:
    """It goes by what is asked and not by the act's name, so a new act may need nothing here."""
    level, random, breathe = computer.level, computer.random, computer.breathe
    if view.act and view.act.net_points:
        scores = {player.id: player.score for player in view.players}
        own = scores.pop(you.id)
        behind = max(scores.values()) - own
        cell, net = bots.choose_cast(sight, view.act.net_points, behind, level, random, breathe)
        return actions.Guess(cell, net=net, step=view.step)
    if computer.flashed:
        cell = bots.choose_by_eye(sight.colours, computer.flashed, level, random)
        return actions.Guess(cell, step=view.step)
    if not view.cues and (prompt := _topic(view)):
        cell = bots.choose_answer(sight, prompt, level, random, breathe)
        return actions.Guess(cell, step=view.step)
    guess = bots.choose_guess(sight, level, random, breathe)
    return actions.Guess(guess.cell, unsure=not guess.understood, step=view.step)


def _topic(view: PublicView) -> str | None:
    return view.act.topic.key if view.act and view.act.topic else None


def _doubling_beats_a_second_cue(view: PublicView, target: Cell) -> bool:
    """A first pawn in the frame is worth doubling: a second pawn seldom scores more than it did."""
    rules = view.options.rules
    in_frame = any(distance(pawn.cell, target) <= rules.frame_radius for pawn in view.pawns)
    return in_frame and rules.multiplier(cues_given=1) > 1
