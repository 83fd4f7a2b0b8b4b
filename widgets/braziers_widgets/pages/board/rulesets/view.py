"""What a ruleset tells the board, beyond what all fights share."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, Generic, NamedTuple, TypeVar

from braziers.core.events import EnemyHurt, GainedBlock, GaveWeak
from braziers.core.fight import Fight, Phase
from braziers.core.moves import Action
from braziers.core.words import Event
from braziers.play.referee import Referee
from braziers.values import Values
from braziers_widgets.pages.common.widget import Data

State = TypeVar("State", bound=Fight)

COMMON_GROUPS = {"You and the fight": ("C1", "C5", "C7"), "Hand and dice": ("C3", "C4")}


class Topic(NamedTuple):
    """One paragraph of the legend."""

    title: str
    text: str
    element: str | None = None


class Highlight(NamedTuple):
    """Something a roll can lead to, which the odds mark and add up."""

    label: str
    symbol: str
    is_in: Callable[[Any], bool]


@dataclass(frozen=True)
class View(Generic[State]):
    tagline: str
    acts: str
    """What a card does when it takes effect: "resolves"."""
    highlights: tuple[Highlight, ...]
    groups: dict[str, tuple[str, ...]]
    """The tuner's headings, each with the rules whose settings go under it."""
    legend: Callable[[Values], list[Topic]]
    table: Callable[[Referee, State], Data]
    """The slots, and whatever else is this ruleset's own."""
    preview: Callable[[Referee, State, Action], Data]
    """What a legal placement would mean."""


def events_of(fight: State, change: Callable[[State], None]) -> list[Event]:
    """What one rule would do, tried on a copy, even out of its turn."""
    events: list[Event] = []
    copy = fight.copy()
    copy.listener, copy.phase = events.append, Phase.ROLLED
    change(copy)
    return events


def yields(events: Sequence[Event]) -> Data:
    """The HP that the enemy loses, the Block gained and the Weak given."""
    return {
        "damage": sum(event.damage for event in events if isinstance(event, EnemyHurt)),
        "block": sum(event.amount for event in events if isinstance(event, GainedBlock)),
        "weak": sum(event.amount for event in events if isinstance(event, GaveWeak)),
    }


def tags(referee: Referee, events: Sequence[Event]) -> list[Data]:
    lines = [event.words(referee.names) for event in events]
    return [line._asdict() for line in lines if line.tag]
