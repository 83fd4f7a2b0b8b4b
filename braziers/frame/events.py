"""The events of a designer's ruleset, and their wording."""

from typing import NamedTuple

from braziers.core.words import SILENT, LogLine, Names, Tone
from braziers.frame.wording import as_sentence

LONGEST_TAG = 28


class Placed(NamedTuple):
    card: int
    slot: int

    def words(self, names: Names) -> LogLine:
        return LogLine(f"You place {names.cards[self.card]} in slot {self.slot + 1}.", "move")


class Fired(NamedTuple):
    card: int
    slot: int

    def words(self, names: Names) -> LogLine:
        return LogLine(f"{names.cards[self.card]} fires from slot {self.slot + 1}.", "move")


class Gained(NamedTuple):
    amount: int
    code: int
    total: int

    def words(self, names: Names) -> LogLine:
        what = f"{self.amount} {names.counts[self.code]}"
        return LogLine(f"You gain {what} (now {self.total}).", "good", f"+{what}")


class Spent(NamedTuple):
    amount: int
    code: int
    total: int

    def words(self, names: Names) -> LogLine:
        what = f"{self.amount} {names.counts[self.code]}"
        return LogLine(f"You spend {what} (now {self.total}).", tag=f"−{what}")


class Lost(NamedTuple):
    amount: int
    code: int
    total: int
    is_overflow: int

    def words(self, names: Names) -> LogLine:
        what = f"{self.amount} {names.counts[self.code]}"
        if self.is_overflow:
            return LogLine(
                f"{what} is lost, since {self.total} is the most.", "bad", f"{what} lost"
            )
        return LogLine(f"You lose {what} (now {self.total}).", "bad", f"−{what}")


class Made(NamedTuple):
    """One of the designer's moves, for the simulator to count."""

    verb: int

    def words(self, names: Names) -> LogLine:
        return SILENT


class Dealing(NamedTuple):
    """The damage that follows is a rule's, and no card's."""

    amount: int

    def words(self, names: Names) -> LogLine:
        return SILENT


class Said(NamedTuple):
    """A line of the designer's. Compiled code leaves it out, so it may hold text."""

    text: str
    tone: Tone

    def words(self, names: Names) -> LogLine:
        said = as_sentence(self.text, names)
        tag = said[:-1] if len(said) <= LONGEST_TAG and self.tone != "move" else ""
        return LogLine(said[:1].upper() + said[1:], self.tone, tag)
