"""How a ruleset declares the gauges of its per-turn table, and the charts drawn from them."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any, Literal


@dataclass(frozen=True)
class Gauge:
    """A column read from the state as the turn ends, or now if it has not."""

    column: str
    read: Callable[[Any], int]
    """Bulk runs compile it, as they do a rule."""
    at_the_end: str = ""
    """With this meaning, its last value is also a column of the per-fight table."""


Colour = Literal[
    "agni", "jal", "vayu", "prithvi", "akasha", "you", "enemy", "energy", "waste", "slate"
]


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


INCOME = Series("income", "Income", "energy")
HP_GAUGES = (
    Gauge("player_hp", lambda fight: fight.player.hp),
    Gauge("enemy_hp", lambda fight: fight.enemy.hp),
)
HP_PANEL = Panel("HP", (Series("player_hp", "You", "you"), Series("enemy_hp", "Enemy", "enemy")))
