"""How a ruleset declares the columns of its per-turn table, and the charts drawn from them."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any, Literal

from braziers.core.words import Event


@dataclass(frozen=True)
class Counter:
    """A column that adds up one field of one kind of event over the turn."""

    column: str
    event: type[Event]
    field: str = "amount"
    where: tuple[str, int] | None = None
    """Count only the events in which this field has this value."""

    def read(self, event: Event) -> int:
        if type(event) is not self.event:
            return 0
        if self.where and getattr(event, self.where[0]) != self.where[1]:
            return 0
        return int(getattr(event, self.field))


@dataclass(frozen=True)
class Gauge:
    """A column read from the state as the turn ends, or now if it has not."""

    column: str
    read: Callable[[Any], int]
    """Bulk runs compile it, as they do a rule."""


Colour = Literal["agni", "jal", "vayu", "prithvi", "akasha", "you", "enemy", "energy", "waste"]


@dataclass(frozen=True)
class Series:
    column: str
    label: str
    colour: Colour
    mark: Literal["bar", "loss", "line", "tick"] = "line"
    """A chart's bars stack upward, and its losses downward."""


@dataclass(frozen=True)
class Panel:
    """One live chart."""

    title: str
    series: tuple[Series, ...]
    thresholds: Callable[[Mapping[str, Any]], list[int]] = lambda settings: []
    """Levels to rule across the chart, given the design's settings."""


HP_GAUGES = (
    Gauge("player_hp", lambda fight: fight.player.hp),
    Gauge("enemy_hp", lambda fight: fight.enemy.hp),
)
HP_PANEL = Panel("HP", (Series("player_hp", "You", "you"), Series("enemy_hp", "Enemy", "enemy")))
