"""The learner's network: one hidden layer, which gives a win chance and a final HP margin.

It uses only sums, products and quotients, in a fixed order, so it gives the same bits anywhere.
"""

from collections.abc import Callable
from typing import cast

import numpy as np

from braziers.compiler.hooks import separate
from braziers.compiler.mind import HIDDEN, Mind, Row, Terms

BIAS, CHANCE, MARGIN, FIRST_FEATURE = range(4)
"""The first rows. The last hidden unit is always 1, and so gives the outputs their bias."""
ALWAYS_ON = HIDDEN - 1
AT_A_TIME = 4
SQUARINGS = 8
OUTPUT_RATE = 0.1
MOST_GAIN_IN_ODDS, MOST_GAIN_IN_MARGIN = 2.5, 0.5
single = cast(Callable[[float], float], np.float32)
"""Weights have single precision, and a double among them would halve the speed."""
ZERO, ONE = single(0), single(1)


def exponential(power: float) -> float:
    """Within 2% of e to any power from -3 to 3. Libraries' own differ in their last bit."""
    value = max(0.0, 1 + power / (1 << SQUARINGS))
    for _ in range(SQUARINGS):
        value *= value
    return value


def add_term(terms: Terms, row: int, scale: float) -> None:
    """It is kept only if it counts."""
    at = terms.size
    terms.rows[at], terms.scales[at] = row, scale
    terms.size += scale != 0


@separate
def add_rows(total: Row, terms: Terms, network: list[Row]) -> None:
    for spare in range(AT_A_TIME):
        terms.rows[terms.size + spare], terms.scales[terms.size + spare] = BIAS, ZERO
    for group in range((terms.size + AT_A_TIME - 1) // AT_A_TIME):
        at = group * AT_A_TIME
        a, b = network[terms.rows[at]], network[terms.rows[at + 1]]
        c, d = network[terms.rows[at + 2]], network[terms.rows[at + 3]]
        p, q, r, s = (
            terms.scales[at],
            terms.scales[at + 1],
            terms.scales[at + 2],
            terms.scales[at + 3],
        )
        for unit in range(HIDDEN):
            near, far = p * a.units[unit] + q * b.units[unit], r * c.units[unit] + s * d.units[unit]
            total.units[unit] += near + far


@separate
def copy_row(source: Row, target: Row) -> None:
    for unit in range(HIDDEN):
        target.units[unit] = source.units[unit]


def sum_of_quarters(row: Row, unit: int) -> float:
    """One unit from each quarter of the row."""
    units, quarter = row.units, HIDDEN // 4
    odd = units[unit + quarter] + units[unit + 3 * quarter]
    return units[unit] + units[unit + 2 * quarter] + odd


def sum_of(row: Row) -> float:
    """By halves, so that few sums wait for one another."""
    result = ZERO
    for unit in range(HIDDEN // 8):
        result += sum_of_quarters(row, unit) + sum_of_quarters(row, unit + HIDDEN // 8)
    return result


@separate
def output(spare: Row, total: Row, weights: Row) -> float:
    for unit in range(HIDDEN):
        spare.units[unit] = max(total.units[unit], ZERO) * weights.units[unit]
    return sum_of(spare)


def judge(mind: Mind, network: list[Row]) -> None:
    """From `total` to `chance` and `margin`."""
    mind.total.units[ALWAYS_ON] = ONE
    odds_against = exponential(-output(mind.spare, mind.total, network[CHANCE]))
    mind.chance = 1 / (1 + odds_against)
    mind.margin = output(mind.spare, mind.total, network[MARGIN])


@separate
def add_scaled(target: Row, source: Row, scale: float) -> None:
    for unit in range(HIDDEN):
        target.units[unit] += single(scale) * source.units[unit]


def safe_rate(mind: Mind, terms: Terms, weights: Row, most: float) -> float:
    """A step moves an output by its error times a gain. Too high a gain would make it diverge."""
    inputs = ONE
    for at in range(terms.size):
        inputs += terms.scales[at] * terms.scales[at]
    for unit in range(HIDDEN):
        height, weight = mind.total.units[unit], weights.units[unit]
        gain = inputs * weight * weight + single(OUTPUT_RATE) * height * height
        mind.spare.units[unit] = gain if height > ZERO else ZERO
    return min(mind.rate, most / sum_of(mind.spare))


def correct(mind: Mind, terms: Terms, chance: float, margin: float, network: list[Row]) -> None:
    """One step of gradient descent, toward this chance and margin for these terms."""
    total, step = mind.total, mind.spare
    copy_row(network[BIAS], total)
    add_rows(total, terms, network)
    judge(mind, network)
    for_chance, for_margin = network[CHANCE], network[MARGIN]
    up = single((chance - mind.chance) * safe_rate(mind, terms, for_chance, MOST_GAIN_IN_ODDS))
    wider = single((margin - mind.margin) * safe_rate(mind, terms, for_margin, MOST_GAIN_IN_MARGIN))
    for unit in range(HIDDEN):
        slope = up * for_chance.units[unit] + wider * for_margin.units[unit]
        step.units[unit] = slope if total.units[unit] > ZERO else ZERO
        total.units[unit] = max(total.units[unit], ZERO)
    add_scaled(for_chance, total, OUTPUT_RATE * up)
    add_scaled(for_margin, total, OUTPUT_RATE * wider)
    add_scaled(network[BIAS], step, 1.0)
    for at in range(terms.size):
        add_scaled(network[terms.rows[at]], step, terms.scales[at])
