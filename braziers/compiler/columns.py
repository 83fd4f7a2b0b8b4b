"""The columns of a ruleset's per-fight table, in the order that kernels write them."""

from dataclasses import dataclass
from functools import cache

from braziers.core.events import Attacked, Drew, Exhausted
from braziers.rulesets import ruleset_named
from braziers.schema.counts import Count

RESULTS = {
    "outcome": "How the fight ended",
    "turns": "The turn on which it ended",
    "player_hp": "Your HP at the end",
    "enemy_hp": "The enemy's HP at the end",
    "decisions": "Moves played",
    "idle_turns": "Turns in which no card took effect",
}
OUTCOME, TURNS, PLAYER_HP, ENEMY_HP, DECISIONS, IDLE_TURNS = range(len(RESULTS))
WON = 0
"""In the column "outcome", which numbers the outcomes in their order."""
FIRST_COUNTER = len(RESULTS)
LIMIT_MET = "event_limit_met"
"""The first of the columns that text adds, which follow all of the ruleset's."""

CELL_BITS = 31
MAX_CELL = 2**CELL_BITS - 1
"""A count stops here within one fight, so that it fits the table and its square fits 64 bits."""

SHUNYA = {
    "shunya_arrived": "Shunya arrives",
    "shunya_placed": "Shunya is placed",
    "shunya_fired": "Shunya takes effect",
}


@dataclass(frozen=True)
class Columns:
    meanings: dict[str, str]
    """Every column: results, counters, final gauges, counts, sources of damage, milestones."""
    counters: tuple[str, ...]
    gauges: tuple[str, ...]
    counts: tuple[Count, ...]
    sources: tuple[str, ...]
    milestones: tuple[str, ...]

    @property
    def names(self) -> list[str]:
        return list(self.meanings)

    @property
    def measures(self) -> tuple[str, ...]:
        """The columns of the per-turn table."""
        return self.counters + self.gauges


@cache
def columns_of(name: str) -> Columns:
    ruleset = ruleset_named(name)
    simulation = ruleset.simulation
    counts = (
        Count("cards_drawn", "Cards drawn", Drew),
        Count("cards_placed", "Cards placed", simulation.card_placed),
        Count("cards_fired", "Cards that took effect", ruleset.card_acts),
        Count("cards_exhausted", "Cards exhausted", Exhausted),
        Count("damage_taken", "Damage from attacks that got through", Attacked, "damage"),
        *simulation.counts,
    )
    counters = {each.column: each.meaning for each in (simulation.income, *ruleset.counters)}
    milestones = SHUNYA | {each.column: each.meaning for each in simulation.milestones}
    counted = {each.column: each.meaning for each in (*counts, *simulation.sources)}
    ends = {each.column: each.at_the_end for each in ruleset.gauges if each.at_the_end}
    return Columns(
        meanings=RESULTS | counters | ends | counted | milestones,
        counters=tuple(counters),
        gauges=tuple(gauge.column for gauge in ruleset.gauges),
        counts=counts,
        sources=tuple(source.column for source in simulation.sources),
        milestones=tuple(milestones),
    )
