"""Each guest's language, and what a cue means to those who speak another."""

from typing import NamedTuple

from msgspec.structs import replace

from huecue.bots.translation import translate
from huecue.game.players import PlayerId
from huecue.game.refusal import Refusal
from huecue.game.round import Round, with_cue
from huecue.game.state import GUESSING, Cue, Phase
from huecue.referee.meaning import judge_meaning
from huecue.rooms import actions
from huecue.rooms.options import known_language
from huecue.rooms.room import Guest, Room


class Explanation(NamedTuple):
    language: str  # the one that the cue is in
    meanings: dict[str, str]  # by language
    unexplained: tuple[str, ...]  # the other languages of the room, which have no meaning yet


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


def explanation(room: Room, cue: Cue) -> Explanation | None:
    """None if the cue was said aloud, or if everybody speaks the giver's language."""
    read_in, spoken = _read_in(room, cue), languages_spoken(room)
    if cue.text is None or spoken == {read_in[0]}:
        return None
    if cue.translations:
        meanings = {code: text for code, text in cue.translations if code in spoken - {read_in[0]}}
        return Explanation(read_in[0], meanings, tuple(sorted(spoken - {read_in[0], *meanings})))
    found = translate(cue.text, read_in, tuple(sorted(spoken)))
    understood = {found.language, *found.meanings}
    # A giver who borrows a word from the room's language needs no translation of it.
    if sum(guest.language == read_in[0] and not guest.gone for guest in room.guests) == 1:
        understood.add(read_in[0])
    lacking = tuple(sorted(spoken - understood))
    if cue.meaning is None:
        return Explanation(found.language, found.meanings, lacking)
    return Explanation(found.language, found.meanings | dict.fromkeys(lacking, cue.meaning), ())


def unexplained(room: Room, round_: Round) -> dict[int, tuple[str, ...]]:
    """Each cue that may be explained now, by number, with the languages that lack its meaning."""
    return {
        number: known.unexplained
        for number in _open_to_explanation(round_)
        if (known := explanation(room, round_.cues[number - 1])) and known.unexplained
    }


def explain_cue(room: Room, round_: Round, action: actions.ExplainCue) -> Round:
    """A cue takes one typed meaning. If it could be replaced, each would be a further cue."""
    readers = unexplained(room, round_).get(action.cue)
    if readers is None:
        raise nothing_to_explain()
    cue = round_.cues[action.cue - 1]
    assert cue.text is not None
    meaning = judge_meaning(
        action.text,
        cue.text,
        readers=readers,
        cue_languages=_read_in(room, cue),
        confirmed=action.confirmed,
        family_filter=room.options.family_filter,
    )
    return with_cue(round_, action.cue, replace(cue, meaning=meaning))


def _open_to_explanation(round_: Round) -> range:
    """Once a cue's pawns are down, its meaning would be a further cue, until the reveal."""
    latest = len(round_.cues)
    if round_.phase is Phase.REVEAL:
        return range(1, latest + 1)
    return range(latest, latest + 1) if round_.phase in GUESSING else range(0)


def _read_in(room: Room, cue: Cue) -> tuple[str, str]:
    return cue.language or room.options.language, room.options.language


def nothing_to_explain() -> Refusal:
    return Refusal("nothing_to_explain", "No cue lacks a meaning that could be given now.")
