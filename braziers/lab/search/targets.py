"""What a designer wants: a range for a measure of one player's fights."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

from braziers.bots.bot import BUILT_IN, Bot, forbidden_bits
from braziers.checks import number_between, plain
from braziers.design import Design
from braziers.errors import BraziersError, advice, quoted
from braziers.lab.measures.measure import Measure, measure_named, measures_of
from braziers.stats.estimate import Estimate

MOST_TARGETS = 6
MOST_MEAN = 1_000_000_000
RATE_TOLERANCE, MEAN_TOLERANCE = 0.03, 0.25
ROUNDING = 12
"""Decimal places, so that 0.6 - 0.03 is 0.57."""


def tolerance_of(measure: Measure) -> float:
    """How far a result may be from a target that is given as a single value."""
    return RATE_TOLERANCE if measure.is_share else MEAN_TOLERANCE


@dataclass(frozen=True)
class Target:
    name: str = field(compare=False)
    """As in "turns" or "casual.win_rate"."""
    bot: Bot
    measure: Measure
    low: float = field(compare=False)
    high: float = field(compare=False)

    @property
    def tolerance(self) -> float:
        """The unit in which misses of different targets are added up."""
        return tolerance_of(self.measure)

    @property
    def _edges(self) -> tuple[bool, bool]:
        """Whether a figure can fall below it, and above it. A limit of the scale is no edge."""
        return self.low > 0, not (self.measure.is_share and self.high == 1)

    def _within(self, margin: float) -> tuple[float, float]:
        has_bottom, has_top = self._edges
        low = self.low + margin if has_bottom else self.low
        return low, self.high - margin if has_top else self.high

    @property
    def core(self) -> tuple[float, float]:
        """The inner part of the range, in which a value's interval can fit inside the target."""
        return self._within(min((self.high - self.low) / 4, self.tolerance * 2 / 3))

    @property
    def reach(self) -> float:
        """The distance from its aim to its edge."""
        half = (self.high - self.low) / 2
        return half if all(self._edges) else min(half, 2 * self.tolerance)

    @property
    def aim(self) -> tuple[float, float]:
        """The values to aim for: its middle or, with only one edge, all that are clear of it."""
        return self._within(self.reach)

    def miss(self, value: float) -> float:
        """How far a value lies outside it, in tolerances."""
        return max(0, self.low - value, value - self.high) / self.tolerance

    def is_met(self, estimate: Estimate) -> bool:
        return self.low <= estimate.low and estimate.high <= self.high

    def is_missed(self, estimate: Estimate) -> bool:
        return estimate.high < self.low or estimate.low > self.high

    @property
    def names_its_player(self) -> bool:
        return self.name != self.measure.name

    @property
    def noun(self) -> str:
        if self.names_its_player:
            return f"{self.measure.noun} for {self.bot}"
        return self.measure.noun

    @property
    def span(self) -> str:
        if self.measure.is_share:
            return f"{100 * self.low:g} to {100 * self.high:g}%"
        return f"{self.low:,g} to {self.high:,g}"

    def __str__(self) -> str:
        return f"a {self.noun} of {self.span}"


def pairs_in(given: Any, most: int, example: str) -> list[tuple[Any, Any]]:
    """The items of a dictionary. A journal stores them as a list of pairs, to keep their order."""
    try:
        pairs = list(dict(given).items()) if len(given) <= most else []
    except (TypeError, ValueError):
        pairs = []
    if not pairs:
        raise BraziersError(example)
    return pairs


def ends_of(name: str, measure: Measure, wanted: object) -> tuple[float, float]:
    wanted, most = plain(wanted), 1 if measure.is_share else MOST_MEAN
    given = wanted if isinstance(wanted, list | tuple) and len(wanted) == 2 else [wanted]
    try:
        ends = sorted(float(number_between(each, 0, most)) for each in given)
    except ValueError as fault:
        example = "0.6 or (0.5, 0.7), where 0.6 is 60%" if measure.is_share else "8 or (8, 9)"
        raise BraziersError(f"{name}: {fault} Give a value or a range, as in {example}.") from None
    if len(ends) == 1:
        tolerance = tolerance_of(measure)
        ends = [max(0.0, ends[0] - tolerance), min(float(most), ends[0] + tolerance)]
    low, high = (round(each, ROUNDING) for each in ends)
    if low == high:
        raise BraziersError(f"{name}: no run can confirm an exact value. Give {low:g} by itself.")
    return low, high


def target_of(design: Design, bot: Bot, name: object, wanted: object) -> Target:
    known, measured = measures_of(design), name
    if isinstance(name, str) and name not in known and "." in name:
        player, _, measured = name.partition(".")
        if player not in BUILT_IN:
            raise BraziersError(
                f"{name}: {quoted(player)} is not a bot. {advice(player, BUILT_IN)}"
            )
        is_trained_alike = bot.skill is not None and Bot(player).skill is not None
        bot = Bot(player, budget=bot.budget if is_trained_alike else None)
    measure = measure_named(measured, known)
    forbidden_bits(bot, design)
    return Target(str(name), bot, measure, *ends_of(str(name), measure, wanted))


def targets_of(design: Design, bot: Bot, want: object) -> Sequence[Target]:
    """`bot` is the player of each target that names none. Casual and the learner share a budget."""
    example = (
        f"want: give 1 to {MOST_TARGETS} measures, each with a value or a range, "
        'as in want={"win_rate": 0.6, "turns": (8, 9)}.'
    )
    targets = [target_of(design, bot, *pair) for pair in pairs_in(want, MOST_TARGETS, example)]
    for place, target in enumerate(targets):
        if (first := targets.index(target)) < place:
            raise BraziersError(
                f"want: {quoted(targets[first].name)} and {quoted(target.name)} are the same "
                f"measure of {target.bot}. Keep one."
            )
    return targets
