"""What a ruleset registers for bulk runs: how to play it sensibly, and what to count."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

from braziers.core.moves import Action
from braziers.core.words import Event
from braziers.schema.counts import Count
from braziers.schema.mechanics import Mechanic


@dataclass(frozen=True, kw_only=True)
class Simulation:
    score: Callable[[Any, Action], float]
    """A rule that rates a legal move, from what a player can see. Greedy makes the best."""
    mechanics: tuple[Mechanic, ...]
    card_placed: type[Event]
    """Like the ruleset's `card_acts`, it has a `card` and a `slot`."""
    income: Count
    """All of a turn's income, in a column named "income"."""
    ledger: Mapping[str, tuple[str, ...]]
    """The columns that say what was "gained", "spent" and "wasted"."""
    ledger_note: str = ""
    """Why they do not balance, if they don't."""
    counts: tuple[Count, ...]
    sources: tuple[Count, ...]
    """Damage to the enemy goes to the column whose event came last."""
    milestones: tuple[Count, ...] = ()
    """These columns hold the turn of the first such event."""
    amounts: tuple[str, ...] = ()
    """Its state's fields that are in units of HP. The learner scales them to the design."""
    view: Mapping[str, Callable[[Any], Any]]
    """What a user's bot sees beyond the common view, each read by a function that compiles."""
