"""What a ruleset tells the board, beyond what all fights share."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Generic, NamedTuple, TypeVar

from braziers.core.effects import Effect
from braziers.core.fight import Fight
from braziers.core.words import Event, LogLine
from braziers.play.board.data import Data
from braziers.play.forecast import Happening, lines_of
from braziers.play.referee import Referee

State = TypeVar("State", bound=Fight)
Kind = TypeVar("Kind")

MOST_LINES = 60
COMMON_GROUPS = {"You and the fight": ("C1", "C5", "C7"), "Hand and dice": ("C3", "C4")}


class Highlight(NamedTuple):
    """Something a roll can lead to, which the odds mark and add up."""

    label: str
    symbol: str
    is_in: Callable[[Any], bool]


@dataclass(frozen=True)
class View(Generic[State]):
    acts: str
    """What a card does when it takes effect: "resolves"."""
    highlights: tuple[Highlight, ...]
    groups: dict[str, tuple[str, ...]]
    """The tuner's headings, each with the rules whose settings go under it."""
    effects: Callable[[Referee, State, int], list[Data]]
    """The large numbers of the card in a slot."""
    table: Callable[[Referee, State], Data]
    """The slots, and whatever else is this ruleset's own."""
    preview: Callable[[Referee, State, int, list[Happening]], Data]
    """What a placement would mean, from the position after it, its slot and its events."""


def cards_in(fight: Fight) -> list[int]:
    """The card in each slot, or NO_CARD."""
    return [slot.card for slot in fight.slots]


def of_kind(kind: type[Kind], happenings: Sequence[Happening]) -> list[Kind]:
    return [each.event for each in happenings if isinstance(each.event, kind)]


def events_in(happenings: Sequence[Happening]) -> list[Event]:
    return [each.event for each in happenings]


def amounts(effects: Mapping[str, Effect], listed: object, **changed: int) -> list[Data]:
    """A card's or an intent's effects. `changed` overrides amounts, and may show a 0."""
    return [
        {"name": name, "label": effect.label, "amount": changed.get(name, getattr(listed, name))}
        for name, effect in effects.items()
        if getattr(listed, name) or name in changed
    ]


def tags(happenings: Sequence[Happening]) -> list[Data]:
    """The short tags of these events. A repeated tag is shown once, with its count."""
    counts = Counter((each.line.tag, each.line.tone) for each in happenings if each.line.tag)
    return [
        {"tag": tag if times == 1 else f"{tag} ×{times}", "tone": tone}
        for (tag, tone), times in counts.items()
    ]


def lines_data(lines: Sequence[LogLine]) -> list[Data]:
    """Cut short, since text that loops can log thousands of lines in each of many forecasts."""
    if len(lines) > MOST_LINES:
        lines = [*lines[:MOST_LINES], LogLine(f"And {len(lines) - MOST_LINES:,} more.")]
    return [line._asdict() for line in lines]


def in_full(happenings: list[Happening]) -> list[Data]:
    """The log of these events."""
    return lines_data(lines_of(happenings))
