"""The General MIDI instruments that the scores use."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Instrument:
    program: int  # counted from 0; for a drum, this chooses the kit
    rings: float = 0  # seconds for which a note is left to ring, however short it is written
    drum: int | None = None  # the drum's key in its kit


PIANO = Instrument(0)
ELECTRIC_PIANO = Instrument(4)
CELESTA = Instrument(8, rings=0.8)
GLOCKENSPIEL = Instrument(9, rings=0.6)
VIBRAPHONE = Instrument(11, rings=0.4)
MARIMBA = Instrument(12, rings=0.4)
XYLOPHONE = Instrument(13, rings=0.3)
GUITAR = Instrument(24)
DOUBLE_BASS = Instrument(32)
BASS_GUITAR = Instrument(33)
PIZZICATO = Instrument(45, rings=0.3)
HARP = Instrument(46, rings=0.6)
TIMPANI = Instrument(47, rings=0.8)
STRINGS = Instrument(48)
TRUMPET = Instrument(56)
TROMBONE = Instrument(57)
TUBA = Instrument(58)
MUTED_TRUMPET = Instrument(59)
HORNS = Instrument(60)
BRASS = Instrument(61)
BASSOON = Instrument(70)
CLARINET = Instrument(71)
FLUTE = Instrument(73)
WHISTLE = Instrument(78)
BANJO = Instrument(105, rings=0.2)
KALIMBA = Instrument(108, rings=0.4)
STEEL_DRUM = Instrument(114, rings=0.3)
APPLAUSE = Instrument(126)

_STANDARD_KIT, _BRUSH_KIT, _ORCHESTRA_KIT = 0, 40, 48


def _drum(key: int, kit: int = _STANDARD_KIT) -> Instrument:
    return Instrument(kit, rings=2, drum=key)


KICK = _drum(36)
SNARE = _drum(38)
CLAP = _drum(39)
HI_HAT = _drum(42)
TOM = _drum(45)
CRASH = _drum(49)
RIDE = _drum(51)
TAMBOURINE = _drum(54)
CONGA = _drum(63)
HIGH_BLOCK = _drum(76)
LOW_BLOCK = _drum(77)
TRIANGLE = _drum(81)
SHAKER = _drum(82)
BRUSH = _drum(38, _BRUSH_KIT)
CONCERT_DRUM = _drum(36, _ORCHESTRA_KIT)
CONCERT_SNARE = _drum(38, _ORCHESTRA_KIT)
CYMBALS = _drum(57, _ORCHESTRA_KIT)
