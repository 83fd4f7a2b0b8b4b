"""How a ruleset declares its moves: their notation, and their words."""

from dataclasses import dataclass
from enum import Enum, IntEnum, auto
from functools import cached_property


class Argument(Enum):
    CARD = auto()
    SLOT = auto()
    WELL = auto()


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

    @cached_property
    def word(self) -> str:
        return self.verb.name.lower().replace("_", " ")
