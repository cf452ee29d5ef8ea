"""The ways to play that change a round's rules. All are off in the default game."""

from msgspec import Struct


class Ways(Struct, frozen=True):
    all_at_once: bool = False
    gentle: bool = False
    strict: bool = False
    free_choice: bool = False

    def words_allowed(self, cue_number: int) -> int:
        """One word for the first cue, and two or one for the second; children get three."""
        return 3 if self.gentle else cue_number

    def giver_rate(self, players: int) -> int:
        """What a pawn in the frame earns the giver."""
        return 2 if self.strict and players == 3 else 1


USUAL = Ways()
