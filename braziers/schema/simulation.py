"""What a ruleset registers for bulk runs: how to play it sensibly, and what to count."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

from braziers.core.moves import Action
from braziers.core.words import Event
from braziers.schema.turn_table import Counter


@dataclass(frozen=True)
class Mechanic:
    """A kind of move that a bot can be forbidden. No turn may need one in order to end."""

    name: str
    meaning: str
    verbs: tuple[int, ...]
    test: Callable[[Any, Action], bool] | None = None
    """A rule that says which legal moves with these verbs use it. By default, all do."""

    def is_used(self, fight: Any, action: Action) -> bool:
        return action.verb in self.verbs and (self.test is None or self.test(fight, action))


@dataclass(frozen=True)
class Count:
    """A column of the per-fight table, taken from one kind of event."""

    column: str
    meaning: str
    event: type[Event]
    field: str | None = None
    """The field to add up. With none, the events themselves are counted."""
    where: tuple[str, int] | None = None
    """Only the events in which this field has this value."""


@dataclass(frozen=True, kw_only=True)
class Simulation:
    score: Callable[[Any, Action], float]
    """A rule that rates a legal move, from what a player can see. Greedy makes the best."""
    mechanics: tuple[Mechanic, ...]
    card_placed: type[Event]
    """Like the ruleset's `card_acts`, it has a `card` and a `slot`."""
    income: Counter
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
    view: Mapping[str, Callable[[Any], Any]]
    """What a user's bot sees beyond the common view, each read by a function that compiles."""
