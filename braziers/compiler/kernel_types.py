"""The records and arrays that compiled rules work on. These classes only describe a layout."""

from dataclasses import dataclass
from typing import Annotated, Any, TypeAlias

from braziers.core.elements import SLOTS
from braziers.core.fight import Fight
from braziers.core.program import SENTENCE_CAPACITY
from braziers.core.rule import Capacity
from braziers.limits import (
    MAX_CARDS,
    MAX_HOUSE_RULES,
    MAX_INTENTS,
    MAX_OPTIONS,
    MAX_OWN_VERBS,
    MAX_RESOURCES,
    MAX_TRAITS,
    MAX_TURNS,
    STATUS_CAPACITY,
)

MAX_COLUMNS = 160 + MAX_CARDS + MAX_INTENTS + MAX_HOUSE_RULES + MAX_TRAITS + STATUS_CAPACITY
"""The ruleset's, and one for the damage of each thing that can have text."""
MAX_MEASURES = 16 + 4 * MAX_RESOURCES
MAX_CHOICES = (SLOTS * (MAX_OPTIONS + MAX_OWN_VERBS) + MAX_HOUSE_RULES) * MAX_CARDS + 128
"""Every way to place each card or use it in another move, and the moves that name no card."""


@dataclass(slots=True)
class TurnTally:
    measures: Annotated[list[int], Capacity(MAX_MEASURES)]
    """The ruleset's counters and then its gauges."""


@dataclass(slots=True)
class CardTally:
    drawn: int
    damage: int
    placed: Annotated[list[int], Capacity(SLOTS)]
    fired: Annotated[list[int], Capacity(SLOTS)]


@dataclass(slots=True)
class Tally:
    """Where a compiled fight's events go. `cards` and `ran` add up from fight to fight."""

    source: int
    """The column that damage to the enemy now goes to, unless its sentence has one."""
    active_turn: int
    """The last turn in which a card took effect."""
    row: Annotated[list[int], Capacity(MAX_COLUMNS)]
    cards: Annotated[list[CardTally], Capacity(MAX_CARDS + 1)]
    turns: Annotated[list[TurnTally], Capacity(MAX_TURNS + 1)]
    columns: Annotated[list[int], Capacity(SENTENCE_CAPACITY)]
    """For each sentence, the column of its damage, or 0."""
    ran: Annotated[list[int], Capacity(SENTENCE_CAPACITY)]


@dataclass(slots=True)
class CompiledFight(Fight):
    """Stands for the running ruleset's state, with the fields that its record adds."""

    tally: Tally = None  # type: ignore[assignment]
    scalars: list[int] = None  # type: ignore[assignment]
    """Every field that a move can change, apart from the piles and text's, seen as one list."""
    text_words: list[int] = None  # type: ignore[assignment]
    """The same for `text`, whose statuses come last."""
    memory_words: list[int] = None  # type: ignore[assignment]
    """The same for `memory`, whose counters come last."""


@dataclass(slots=True)
class MoveList:
    """Moves to choose from, each packed into one integer."""

    size: int
    packed: Annotated[list[int], Capacity(MAX_CHOICES)]


# A kernel takes an array of records as a list of them, and one of integers as one of these.
Rows: TypeAlias = Annotated[Any, "int32", 2]
Grid: TypeAlias = Annotated[Any, "int64", 2]
Cube: TypeAlias = Annotated[Any, "int64", 3]
Table: TypeAlias = Annotated[Any, "int64", 1, "readonly"]
