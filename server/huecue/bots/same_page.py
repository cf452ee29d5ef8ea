"""Answering a prompt such as "What colour is Monday?", on which people fall into camps."""

from random import Random

from huecue.bots.act_data import camps_by_prompt
from huecue.bots.colour import from_hex
from huecue.bots.evidence import Palette
from huecue.bots.knowledge import FALLBACK_LANGUAGE, KNOWLEDGE, Breathe, no_event_loop
from huecue.bots.meaning import Meaning, Sense, from_senses
from huecue.bots.player import SKILLS, Level, Sight
from huecue.bots.reading import read_cue
from huecue.game.cell import CELLS, Cell
from huecue.material import PROMPTS

# Each camp is this much smaller than the one before it.
_NEXT_CAMP_WEIGHT = 0.6
# Those in one camp still choose different cells. Neighbouring cells are about 0.025 apart.
_CAMP_SPREAD = 0.028
# The listed camps weigh as much as this many pawns that the table's own people have placed.
_PAWNS_WORTH_THE_CAMPS = 4
_CAMPS_BY_CHANCE = 3


def prompt_cue(prompt: str) -> str:
    """The text of a `Lesson` that holds people's answers to the prompt with this key."""
    return f"same page prompt {prompt}"


def choose_answer(
    sight: Sight, prompt: str, level: Level, random: Random, breathe: Breathe = no_event_loop
) -> Cell:
    """A cell in one of the camps. A better player more often joins the largest."""
    palette = Palette(sight.colours)
    camps = _camps(prompt, sight.language, breathe) or _camps_by_chance(prompt, palette)
    weights = [camp.weight ** SKILLS[level].conformity for camp in camps]
    [camp] = random.choices(camps, weights)
    camp = random.choice([camp] * _PAWNS_WORTH_THE_CAMPS + _earlier_answers(prompt, sight))
    return random.choices(CELLS, palette.probabilities((camp,)))[0]


def _camps(prompt: str, language: str, breathe: Breathe) -> Meaning:
    """The listed camps or, for a prompt that has none, what its subject means as a cue."""
    english = KNOWLEDGE.vocabularies(FALLBACK_LANGUAGE, breathe)
    meanings = (read_cue(cue, english).meaning for cue in camps_by_prompt().get(prompt, ()))
    listed = [
        Sense(meaning[0].colour, _CAMP_SPREAD, _NEXT_CAMP_WEIGHT**place)
        for place, meaning in enumerate(filter(None, meanings))
    ]
    if not listed and (wording := PROMPTS.wordings(prompt).get(language)):
        return read_cue(wording.subject, KNOWLEDGE.vocabularies(language, breathe)).meaning
    return from_senses(listed, most=len(listed))


def _camps_by_chance(prompt: str, palette: Palette) -> Meaning:
    """The same for every computer, so that they agree about as often as on any other prompt."""
    cells = Random(prompt).sample(CELLS, _CAMPS_BY_CHANCE)
    return from_senses(Sense(palette.colours[cell], _CAMP_SPREAD, 1) for cell in cells)


def _earlier_answers(prompt: str, sight: Sight) -> list[Sense]:
    cue = prompt_cue(prompt)
    lessons = (each for memory in sight.memories for each in memory.lessons_of(cue, sight.language))
    return [Sense(from_hex(pawn), _CAMP_SPREAD, 1) for each in lessons for pawn in each.pawns]
