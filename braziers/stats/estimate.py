"""A measured number with its 95% interval."""

from math import ceil, inf, sqrt
from statistics import NormalDist
from typing import Literal, NamedTuple

from braziers.checks import number_between
from braziers.errors import BraziersError, quoted

Z = NormalDist().inv_cdf(0.975)
FINEST = 0.0001
MOST_PLACES = 7
"""Enough to show the narrowest interval of the longest run, in percent."""
ROUGH = "≈"
"""Goes before a figure that has no interval."""

Unit = Literal["share", "points", "number"]
"""A share runs from 0 to 1, and "points" is the difference between two shares."""


class Estimate(NamedTuple):
    """A share from 0 to 1, or a mean, with the ends of its 95% interval.

    A rough figure has no interval, and its ends are then -inf and inf.
    """

    value: float
    low: float
    high: float

    @property
    def margin(self) -> float:
        """Half the width of the interval."""
        return (self.high - self.low) / 2

    @property
    def is_rough(self) -> bool:
        return self.low == -inf and self.high == inf

    def __repr__(self) -> str:
        if self.is_rough:
            return f"{ROUGH}{self.value:.4g} (rough, with no interval)"
        return f"{self.value:.4g} (95% interval {self.low:.4g} to {self.high:.4g})"


def rough(value: float) -> Estimate:
    return Estimate(value, -inf, inf)


def from_stored(value: float, low: float | None, high: float | None) -> Estimate:
    """JSON has no infinity, so an infinite interval is stored without its ends."""
    return Estimate(value, -inf if low is None else low, inf if high is None else high)


def opposite(estimate: Estimate) -> Estimate:
    return Estimate(0 - estimate.value, 0 - estimate.high, 0 - estimate.low)


def reach(difference: Estimate) -> float:
    """The largest difference, either way, that the interval allows."""
    return max(-difference.low, difference.high)


def share(count: int, total: int, z: float = Z) -> Estimate:
    """Wilson's interval, which stays honest at 0 and at 100%."""
    middle = (count + z * z / 2) / (total + z * z)
    margin = z * sqrt(count * (total - count) / total + z * z / 4) / (total + z * z)
    low = middle - margin if count else 0.0
    high = middle + margin if count < total else 1.0
    return Estimate(count / total, low, high)


def sample_size(rate: float, margin: float) -> int:
    """About how many observations give a share near this rate to within this margin."""
    return ceil(rate * (1 - rate) * (Z / margin) ** 2)


def checked_precision(precision: object) -> float:
    try:
        margin = float(number_between(precision, 0, 1))
    except ValueError:
        margin = 0
    if not FINEST <= margin < 1 / 2:
        raise BraziersError(
            f"precision: {quoted(precision)} is not from {FINEST} to under 0.5. One point is 0.01."
        )
    return margin


def student(freedom: int) -> float:
    """The 97.5% point of Student's t, by Fisher's expansion where that is good to 1%."""
    if freedom <= 2:
        return (12.706, 4.303)[freedom - 1]
    terms = ((Z**3 + Z) / 4, (5 * Z**5 + 16 * Z**3 + 3 * Z) / 96)
    last = (3 * Z**7 + 19 * Z**5 + 17 * Z**3 - 15 * Z) / 384
    return Z + terms[0] / freedom + terms[1] / freedom**2 + last / freedom**3


def mean(total: int, squares: int, count: int) -> Estimate:
    """The mean of whole numbers, from their exact sum and sum of squares.

    One observation gives no interval. If many all agree, the interval is as if about four of them
    had differed by 1.
    """
    if count < 2:
        return rough(float(total))
    spread = count * squares - total * total
    variance = (spread or count * Z * Z) / (count * (count - 1))
    value, margin = total / count, student(count - 1) * sqrt(variance / count)
    low = value - margin if spread else max(0.0, value - margin)
    return Estimate(value, low, value + margin)


def percent_parts(estimate: Estimate) -> tuple[str, str]:
    """To as many decimals as the interval's width calls for: "81.2%" and "80.4 to 82.0"."""
    if estimate.is_rough:
        return f"{ROUGH}{estimate.value:.0%}", ""
    if estimate.margin > 0.05:
        fewest = 0
    elif estimate.margin > 0.001:
        fewest = 1
    else:
        fewest = 2
    for places in range(fewest, MOST_PLACES + 1):
        value, low, high = (f"{100 * each:.{places}f}" for each in estimate)
        if low != high or not estimate.margin:
            break
    return f"{value}%", f"{low} to {high}"


def in_percent(estimate: Estimate) -> str:
    """As in "81.2% (80.4 to 82.0)"."""
    value, interval = percent_parts(estimate)
    return f"{value} ({interval})" if interval else value
