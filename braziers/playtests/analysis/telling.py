"""Few players give intervals that rule out almost nothing. Those are left out."""

from braziers.stats.estimate import Estimate, rough

WIDEST = 3 / 4
"""The most of a measure's range that an interval may cover. One fight's win covers 79%."""
WIDEST_RATIO = 25
"""The same for a multiple, which has no range: five times its value, either way."""


def telling(estimate: Estimate, span: float) -> Estimate:
    """`span` is the distance from the least that the measure can be to the most."""
    return estimate if estimate.high - estimate.low < WIDEST * span else rough(estimate.value)


def telling_ratio(estimate: Estimate) -> Estimate:
    return estimate if estimate.high < WIDEST_RATIO * estimate.low else rough(estimate.value)
