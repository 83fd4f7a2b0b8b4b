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


@dataclass(frozen=True)
class MoveForm:
    """How one verb is written: its name in lower case, then its arguments."""

    verb: IntEnum
    phrase: str
    """The move in the game's words, with a {} for each argument. {choice} is the one at hand."""
    arguments: tuple[Argument, ...] = ()
    rolls: bool = False
    unordered: bool = False
    """The two arguments mean the same either way round, and are listed lowest first."""
    joined_by: str = ""
    """A word that is written between the two arguments, and is the end of the verb's name."""

    @cached_property
    def word(self) -> str:
        return self.verb.name.lower().replace("_", " ").removesuffix(f" {self.joined_by}")


def use_forms(use: IntEnum, use_with: IntEnum) -> tuple[MoveForm, MoveForm]:
    """The moves that house rules add."""
    return (
        MoveForm(use, "Use {}", (Argument.RULE,)),
        MoveForm(use_with, "Use {} with {}", (Argument.RULE, Argument.CARD), joined_by="with"),
    )
