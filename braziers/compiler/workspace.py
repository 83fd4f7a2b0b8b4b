"""Everything that one thread's kernel works on. These classes only describe a record's layout."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Annotated, Any, TypeAlias

from braziers.compiler.mind import Mind, Notes, Row
from braziers.core.elements import SLOTS
from braziers.core.fight import Fight
from braziers.core.program import SENTENCE_CAPACITY
from braziers.core.rule import Capacity
from braziers.limits import (
    MAX_CARDS,
    MAX_HOUSE_RULES,
    MAX_INTENTS,
    MAX_MOVES,
    MAX_TRAITS,
    MAX_TURNS,
    STATUS_CAPACITY,
)

MAX_COLUMNS = 64 + MAX_CARDS + MAX_INTENTS + MAX_HOUSE_RULES + MAX_TRAITS + STATUS_CAPACITY
"""The ruleset's, and one for the damage of each thing that can have text."""
MAX_MEASURES = 16
MAX_CHOICES = (SLOTS + MAX_HOUSE_RULES) * MAX_CARDS + 128
"""Every card in every slot and with every new move, and the moves that name no card."""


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
    """Where a compiled fight's events go. `cards` and `ran` run on from fight to fight."""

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
class Tallied(Fight):
    """Stands for the running ruleset's state, with the fields that its record adds."""

    tally: Tally = None  # type: ignore[assignment]
    scalars: list[int] = None  # type: ignore[assignment]
    """Every field that a move can change, apart from the piles and text's, seen as one list."""
    text_words: list[int] = None  # type: ignore[assignment]
    """The same for `text`, whose statuses come last."""


@dataclass(slots=True)
class MoveList:
    """Moves to choose from, each packed into one integer."""

    size: int
    packed: Annotated[list[int], Capacity(MAX_CHOICES)]


@dataclass(slots=True)
class ShownMove:
    """A move as a user's compiled bot sees it. What the move does not name is -1."""

    verb: int
    card: int
    slot: int
    to_slot: int
    well: int
    to_well: int
    status: int
    rule: int


@dataclass(slots=True)
class Workspace:
    """Kernels take it in an array of one, since NumPy cannot pass overlapping fields alone."""

    halt: int
    """Set from another thread, to make the kernel return at once."""
    seed: int
    index: int
    """Which fight of the run this is."""
    bot_key: int
    """All of a bot's randomness comes from this, which says nothing of the fight's keys."""
    decisions: int
    forbidden: int
    """One bit for each of the ruleset's mechanics."""
    budget: int
    """The expert's rollouts for a move."""
    plays_on: int
    """Each fight starts as a guess at `known`, and not from the deal."""
    keeps_luck: int
    """With `plays_on`, each fight starts as `known` itself, with its dice and shuffles."""
    given_moves: int
    """With 1, each fight starts with the first move of `script`."""
    plays_at_random: int
    """The fight loop then chooses by itself, which is quicker than a call to the bot's kernel."""
    choices: MoveList
    fight: Tallied
    unopened: Tallied

    known: Tallied
    """The fight with everything hidden taken out of it."""
    world: Tallied
    """One guess at what is hidden, to play on in."""
    world_choices: MoveList
    points: Annotated[list[float], Capacity(MAX_CHOICES)]
    shown: Annotated[list[ShownMove], Capacity(MAX_CHOICES + 1)]
    script: Annotated[list[int], Capacity(MAX_MOVES)]
    """The fight's moves so far; for a Python bot, which has already played, those to come too."""

    mind: Mind
    blind: Tallied
    """The fight as the learner takes it in, and a copy of that in which it tries a move."""
    trial: Tallied
    worths: Annotated[list[float], Capacity(MAX_CHOICES)]
    notes: Notes


# A kernel takes an array of records as a list of them, and one of integers as one of these.
Rows: TypeAlias = Annotated[Any, "int32", 2]
Grid: TypeAlias = Annotated[Any, "int64", 2]
Cube: TypeAlias = Annotated[Any, "int64", 3]
Table: TypeAlias = Annotated[Any, "int64", 1, "readonly"]
Chooser: TypeAlias = Callable[[list[Workspace], list[Row]], int]
"""A bot's kernel. It is handed the learner's networks too, and returns one of the choices."""
