"""Estimates in words, to no more digits than their intervals support."""

from collections.abc import Sequence
from math import ceil, isfinite

from braziers.stats.estimate import (
    ROUGH,
    Estimate,
    Unit,
    in_percent,
    opposite,
    percent_parts,
    reach,
)

FINEST = 9


def scaled(estimate: Estimate, unit: Unit) -> Estimate:
    return estimate if unit == "number" else Estimate(*(100 * each for each in estimate))


def places_for(estimate: Estimate) -> int:
    """Enough decimal places to show the margin, and to tell an end that is near zero from zero."""
    smallest = min(abs(each) for each in (estimate.margin, estimate.low, estimate.high) if each)
    return next((n for n in range(1, FINEST) if smallest >= 10**-n), FINEST)


def figure(value: float, places: int, sign: str = "") -> str:
    return f"{value:{sign}z,.{places}f}".replace("-", "−").replace("inf", "∞")


def number_parts(estimate: Estimate, unit: Unit, sign: str = "") -> tuple[str, str]:
    """As in "+3.1" and "+2.6 to +3.7". A rough figure has no second part."""
    shown = scaled(estimate, unit)
    if estimate.is_rough:
        places = 0 if unit == "points" else 1
        return f"{ROUGH}{figure(shown.value, places, sign)}", ""
    places = places_for(shown) if shown.margin else 1
    value, low, high = (figure(each, places, sign) for each in shown)
    return value, f"{low} to {high}"


def with_interval(estimate: Estimate, unit: Unit, noun: str = "", sign: str = "") -> str:
    """As in "81.2% (80.4 to 82.0)", or "+3.1 points (+2.6 to +3.7)"."""
    if unit == "share":
        return in_percent(estimate)
    value, interval = number_parts(estimate, unit, sign)
    amount = f"{value} {noun}".rstrip()
    return f"{amount} ({interval})" if interval else amount


def in_points(error: Estimate) -> str:
    """The size of an error, to a tenth of a point. An end near zero calls for no more digits."""
    return with_interval(Estimate(*(round(each, 3) for each in error)), "points", "points")


def in_words(estimate: Estimate, unit: Unit) -> str:
    value, interval = in_parts(estimate, unit)
    return f"{value} ({interval})" if interval else value


def in_parts(estimate: Estimate, unit: Unit) -> tuple[str, str]:
    """What `in_words` says, as in "+3.1 points" and "+2.6 to +3.7"."""
    if unit == "share":
        return percent_parts(estimate)
    if unit == "number":
        return number_parts(estimate, unit)
    value, interval = number_parts(estimate, unit, "+")
    return f"{value} points", interval


def without_interval(value: float, unit: Unit) -> str:
    if unit == "number":
        return figure(value, 0 if isinstance(value, int) else 2)
    return f"{value:.1%}" if unit == "share" else f"{figure(100 * value, 1, '+')} points"


def brief(estimate: Estimate, is_share: bool) -> str:
    """The value alone, for a chart's label."""
    if estimate.is_rough:
        return with_interval(estimate, "share" if is_share else "number")
    value = estimate.value
    return f"{value:.1%}" if is_share else figure(value, 2 if abs(value) < 10 else 1)


def size_of(difference: Estimate, unit: Unit, noun: str, more: str, less: str) -> str:
    """As in "3.1 points less often (2.6 to 3.7)": the direction in a word, not in a sign."""
    if difference.value > 0:
        return with_interval(difference, unit, f"{noun} {more}")
    return with_interval(opposite(difference), unit, f"{noun} {less}")


def is_stated(difference: Estimate) -> bool:
    """Whether a sentence gives its size: it is surely not zero, or no more can be said yet."""
    return difference.is_rough or difference.low > 0 or difference.high < 0


def bound(difference: Estimate, unit: Unit) -> str:
    """As in "±0.4". It is rounded up, so that it stays true."""
    size = reach(scaled(difference, unit))
    if not isfinite(size):
        return "±∞"
    places = next((n for n in range(1, FINEST) if size >= 10**-n), FINEST)
    return f"±{ceil(size * 10**places) / 10**places:,.{places}f}"


def listed(words: Sequence[str], most: int | None = 6) -> str:
    """As in "a, b and c". A list of over `most` words ends with a count of the rest."""
    if most and len(words) > most:
        words = [*words[: most - 1], f"{len(words) - most + 1} more"]
    if len(words) < 2:
        return "".join(words)
    return f"{', '.join(words[:-1])} and {words[-1]}"
