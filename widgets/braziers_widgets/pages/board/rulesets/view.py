"""What a ruleset tells the board, beyond what all fights share."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Generic, NamedTuple, TypeVar

from braziers.core.effects import CARD_EFFECTS, Effect
from braziers.core.events import EnemyHurt, GainedBlock, GaveWeak
from braziers.core.fight import Fight, Phase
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
    preview: Callable[[Referee, State, int, list[Event]], Data]
    """What a placement would mean, from the position after it, its slot and its events."""


def events_of(fight: State, change: Callable[[State], None]) -> list[Event]:
    """What one rule would do, tried on a copy, even out of its turn."""
    events: list[Event] = []
    copy = fight.copy()
    copy.listener, copy.phase = events.append, Phase.ROLLED
    change(copy)
    return events


def damage_in(events: Sequence[Event]) -> int:
    return sum(event.damage for event in events if isinstance(event, EnemyHurt))


def amounts(effects: Mapping[str, Effect], listed: object, **changed: int) -> list[Data]:
    """A card's or an intent's effects. One that it lists shows even when it comes to 0."""
    return [
        {"name": name, "label": effect.label, "amount": changed.get(name, getattr(listed, name))}
        for name, effect in effects.items()
        if getattr(listed, name) or changed.get(name)
    ]


def yields(fight: Fight, card: int, events: Sequence[Event]) -> list[Data]:
    """A card's effects, as these events bear them out. Any other effect is as it is listed."""
    return amounts(
        CARD_EFFECTS,
        fight.content.cards[card],
        damage=damage_in(events),
        block=sum(event.amount for event in events if isinstance(event, GainedBlock)),
        weak=sum(event.amount for event in events if isinstance(event, GaveWeak)),
    )


def tags(referee: Referee, events: Sequence[Event]) -> list[Data]:
    lines = [event.words(referee.names) for event in events]
    return [line._asdict() for line in lines if line.tag]
