"""How a ruleset declares its moves: their notation, and their words."""

from dataclasses import dataclass
from enum import Enum, IntEnum, auto
from functools import cached_property


class Argument(Enum):
    CARD = auto()
    SLOT = auto()
    WELL = auto()
    STATUS = auto()
    RULE = auto()
    """A house rule that is a new move."""
    PICKED = auto()
    """A card that a pick takes, from the hand or the discard pile."""

    @property
    def placeholder(self) -> str:
        """As in "place CARD SLOT"."""
        return "CARD" if self is Argument.PICKED else self.name


@dataclass(frozen=True)
class MoveForm:
    """How one verb is written: its name in lower case, then its arguments."""

    verb: IntEnum
    phrase: str
    """The move in the game's words, with a {} for each argument. {choice} is the one at hand."""
    arguments: tuple[Argument, ...] = ()
    rolls: int = 0
    """A bit for each die that it rolls, the number die's first."""
    unordered: bool = False
    """The two arguments mean the same either way round, and are listed lowest first."""
    joined_by: str = ""
    """A word that is written between the two arguments, and is the end of the verb's name."""
    takes_option: bool = False
    """It places a card, so "option N" follows it if the card has a choice."""

    @cached_property
    def word(self) -> str:
        return self.verb.name.lower().replace("_", " ").removesuffix(f" {self.joined_by}")
