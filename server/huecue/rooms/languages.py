"""Each guest's language, and what a cue means to those who speak another."""

from typing import NamedTuple

from msgspec.structs import replace

from huecue.bots.translation import Translation, translate
from huecue.game.players import PlayerId
from huecue.game.refusal import Refusal
from huecue.game.round import Round, with_cue
from huecue.game.state import GUESSING, Cue, Phase
from huecue.referee import languages
from huecue.referee.cue import cue_as_shown
from huecue.referee.emoji_name import is_only_emoji
from huecue.referee.meaning import is_fair_meaning, judge_meaning
from huecue.rooms import actions
from huecue.rooms.options import known_language
from huecue.rooms.room import Guest, Room


class Explanation(NamedTuple):
    language: str  # the one that the cue is in
    meanings: dict[str, str]  # by language
    unexplained: tuple[str, ...]  # the other languages of the room, which have no meaning yet
    typed: tuple[str, ...]  # the languages whose meaning the giver has typed

    @property
    def open_languages(self) -> set[str]:
        """One meaning is typed for a language. If it could be changed, each would be a new cue."""
        return {*self.meanings, *self.unexplained} - {*self.typed}


def language_of(room: Room, player: PlayerId | None) -> str:
    chosen = (guest.language for guest in room.guests if guest.id == player)
    return next(chosen, None) or room.options.language


def with_language(room: Room, guest: Guest, language: str) -> Room:
    return room.with_guest(replace(guest, language=known_language(language)))


def languages_spoken(room: Room) -> set[str]:
    """The room's own, which is the TV's, and those of the guests who are still here."""
    spoken = {guest.language for guest in room.guests if guest.language and not guest.gone}
    spoken.add(room.options.language)
    return spoken


def languages_judged_in(room: Room, giver: PlayerId | None) -> tuple[str, ...]:
    """The room's, and then the guests'. A computer chose its cue with only the room's in mind."""
    is_computer = any(guest.bot for guest in room.guests if guest.id == giver)
    others = () if is_computer else sorted(languages_spoken(room) - {room.options.language})
    return (room.options.language, *others)


def emoji_translations(typed: str) -> tuple[tuple[str, str], ...]:
    """A cue of emoji alone has a name in every language, though not always one that is fair."""
    if not is_only_emoji(typed):
        return ()
    named = ((code, cue_as_shown(typed, code)) for code in languages())
    return tuple((code, name) for code, name in named if is_fair_meaning(name, code))


def explanation(room: Room, cue: Cue) -> Explanation | None:
    """None if the cue was said aloud, or if everybody speaks the giver's language."""
    read_in, spoken = _read_in(room, cue), languages_spoken(room)
    if cue.text is None or spoken == {read_in[0]}:
        return None
    language, meanings = _translated(cue, read_in, spoken)
    understood = {language, *meanings}
    # A giver who borrows a word from the room's language needs no translation of it.
    if sum(guest.language == read_in[0] and not guest.gone for guest in room.guests) == 1:
        understood.add(read_in[0])
    typed = dict.fromkeys(spoken - understood, cue.meaning) if cue.meaning else {}
    typed |= {code: text for code, text in cue.typed_meanings if code in spoken}
    lacking = tuple(sorted(spoken - understood - {*typed}))
    return Explanation(language, meanings | typed, lacking, tuple(sorted(typed)))


def _translated(cue: Cue, read_in: tuple[str, str], spoken: set[str]) -> Translation:
    assert cue.text is not None
    if not cue.translations:
        return translate(cue.text, read_in, tuple(sorted(spoken)))
    wanted = spoken - {read_in[0]}
    meanings = {code: text for code, text in cue.translations if code in wanted}
    if lacking := wanted - {*meanings}:  # an emoji's name there has a colour in it
        meanings |= translate(cue.text, read_in[:1], tuple(sorted(lacking))).meanings
    return Translation(read_in[0], meanings)


def explainable(room: Room, round_: Round) -> dict[int, Explanation]:
    """Each cue, by number, for which the giver may now type a meaning or replace one."""
    return {
        number: known
        for number in _open_to_explanation(round_)
        if (known := explanation(room, round_.cues[number - 1])) and known.open_languages
    }


def readers_of(room: Room, round_: Round, action: actions.ExplainCue) -> tuple[str, ...]:
    """The languages that this meaning would be for. There are none if it cannot be given now."""
    known = explainable(room, round_).get(action.cue)
    if action.language is None:
        return known.unexplained if known else ()
    language = known_language(action.language)
    return (language,) if known and language in known.open_languages else ()


def explain_cue(room: Room, round_: Round, action: actions.ExplainCue) -> Round:
    readers = readers_of(room, round_, action)
    if not readers:
        raise nothing_to_explain()
    cue = round_.cues[action.cue - 1]
    assert cue.text is not None
    # One language says in two words what another shows in one picture.
    limit = max(2, round_.rules.limits_in(round_, action.cue).max_words)
    meaning = judge_meaning(
        action.text,
        cue.text,
        readers=readers,
        cue_languages=_read_in(room, cue),
        max_words=limit,
        confirmed=action.confirmed,
        family_filter=room.options.family_filter,
    )
    typed = (*cue.typed_meanings, *((code, meaning) for code in readers))
    return with_cue(round_, action.cue, replace(cue, typed_meanings=typed))


def _open_to_explanation(round_: Round) -> range:
    """Once a cue's pawns are down, its meaning would be a further cue, until the reveal."""
    latest = len(round_.cues)
    if round_.phase is Phase.REVEAL:
        return range(1, latest + 1)
    return range(latest, latest + 1) if round_.phase in GUESSING else range(0)


def _read_in(room: Room, cue: Cue) -> tuple[str, str]:
    return cue.language or room.options.language, room.options.language


def nothing_to_explain() -> Refusal:
    return Refusal("nothing_to_explain", "No meaning can be typed for that cue and language now.")
