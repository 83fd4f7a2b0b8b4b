"""How a ruleset declares its moves: their notation, and their words."""

from dataclasses import dataclass
from enum import Enum, auto


class Argument(Enum):
    CARD = auto()
    SLOT = auto()
    WELL = auto()


@dataclass(frozen=True)
class MoveForm:
    """How one verb is written: its word or words, then its arguments."""

    verb: int
    word: str
    phrase: str
    """The move in the game's words, with a {} for each argument. {choice} is the one at hand."""
    arguments: tuple[Argument, ...] = ()
    rolls: bool = False
    unordered: bool = False
    """The two arguments mean the same either way round, and are listed lowest first."""
