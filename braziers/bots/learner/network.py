"""The learner's network: one hidden layer of ReLUs, which gives a win chance and a final HP margin.

It uses only sums, products and quotients, in a fixed order, so it gives the same bits anywhere.
"""

from collections.abc import Callable
from typing import TypeAlias, cast

import numpy as np
from numpy.typing import NDArray

from braziers.bots.learner_state import HIDDEN_UNITS, LearnerState, Row, SparseInputs
from braziers.compiler.hooks import separate

Floats: TypeAlias = NDArray[np.float32]

BIAS, CHANCE, MARGIN, FIRST_FEATURE = range(4)
"""The first rows: the hidden layer's bias, and then the weights of each output."""
ALWAYS_ON = HIDDEN_UNITS - 1
"""The last hidden unit is always 1, and so gives the outputs their bias."""
ROWS_AT_A_TIME = 4
SQUARINGS = 8
OUTPUT_RATE = 0.1
"""The output layer's learning rate, as a share of the hidden layer's."""
MOST_COUNTED = 1 << 23
"""The samples in which each row's uses are counted. Single precision could count few more."""
MAX_GAIN_IN_ODDS, MAX_GAIN_IN_MARGIN = 2.5, 0.5
single = cast(Callable[[float], float], np.float32)
"""Weights have single precision, and a double among them would halve the speed."""
ZERO, ONE = single(0), single(1)


def exponential(power: float) -> float:
    """Within 2% of e to any power from -3 to 3. Libraries' own differ in their last bit."""
    value = max(0.0, 1 + power / (1 << SQUARINGS))
    for _ in range(SQUARINGS):
        value *= value
    return value


def add_input(inputs: SparseInputs, row: int, value: float) -> None:
    """It is written either way, and kept unless it is 0: that saves a branch in a hot loop."""
    at = inputs.size
    inputs.rows[at], inputs.values[at] = row, value
    inputs.size += value != 0


@separate
def accumulate(accumulator: Row, inputs: SparseInputs, network: list[Row]) -> None:
    """Add each input's row times its value. They go in fours, and zeros pad the last four."""
    rows, values = inputs.rows, inputs.values
    for padding in range(ROWS_AT_A_TIME):
        rows[inputs.size + padding], values[inputs.size + padding] = BIAS, ZERO
    for group in range((inputs.size + ROWS_AT_A_TIME - 1) // ROWS_AT_A_TIME):
        at = group * ROWS_AT_A_TIME
        w0, x0 = network[rows[at]], values[at]
        w1, x1 = network[rows[at + 1]], values[at + 1]
        w2, x2 = network[rows[at + 2]], values[at + 2]
        w3, x3 = network[rows[at + 3]], values[at + 3]
        for unit in range(HIDDEN_UNITS):
            first_pair = x0 * w0.units[unit] + x1 * w1.units[unit]
            second_pair = x2 * w2.units[unit] + x3 * w3.units[unit]
            accumulator.units[unit] += first_pair + second_pair


@separate
def copy_row(source: Row, target: Row) -> None:
    for unit in range(HIDDEN_UNITS):
        target.units[unit] = source.units[unit]


def sum_of_quarters(row: Row, unit: int) -> float:
    """One unit from each quarter of the row."""
    units, quarter = row.units, HIDDEN_UNITS // 4
    odd = units[unit + quarter] + units[unit + 3 * quarter]
    return units[unit] + units[unit + 2 * quarter] + odd


def sum_of(row: Row) -> float:
    """A pairwise sum, so that few additions wait for one another."""
    result = ZERO
    for unit in range(HIDDEN_UNITS // 8):
        result += sum_of_quarters(row, unit) + sum_of_quarters(row, unit + HIDDEN_UNITS // 8)
    return result


@separate
def output(scratch: Row, accumulator: Row, weights: Row) -> float:
    for unit in range(HIDDEN_UNITS):
        scratch.units[unit] = max(accumulator.units[unit], ZERO) * weights.units[unit]
    return sum_of(scratch)


def forward(learner: LearnerState, network: list[Row]) -> None:
    """Set `chance` and `margin` from the accumulator."""
    learner.accumulator.units[ALWAYS_ON] = ONE
    log_odds = output(learner.scratch, learner.accumulator, network[CHANCE])
    learner.chance = 1 / (1 + exponential(-log_odds))
    learner.margin = output(learner.scratch, learner.accumulator, network[MARGIN])


@separate
def add_scaled(target: Row, source: Row, scale: float) -> None:
    for unit in range(HIDDEN_UNITS):
        target.units[unit] += single(scale) * source.units[unit]


def step_size(learner: LearnerState, input_norm: float, weights: Row, max_gain: float) -> float:
    """The learning rate for one output, lowered where a full step could diverge.

    A step moves the output by its error times a gain: the rate times the gradient's squared norm.
    """
    for unit in range(HIDDEN_UNITS):
        activation, weight = learner.accumulator.units[unit], weights.units[unit]
        norm = single(input_norm) * weight * weight + single(OUTPUT_RATE) * activation * activation
        learner.scratch.units[unit] = norm if activation > ZERO else ZERO
    return min(learner.learning_rate, max_gain / sum_of(learner.scratch))


def gradient_step(
    learner: LearnerState, inputs: SparseInputs, chance: float, margin: float, network: list[Row]
) -> None:
    """One step of gradient descent, toward this chance and margin for these inputs."""
    hidden, hidden_step = learner.accumulator, learner.scratch
    copy_row(network[BIAS], hidden)
    accumulate(hidden, inputs, network)
    forward(learner, network)
    learner.samples += 1
    input_norm = ONE
    for at in range(inputs.size):
        row, square = inputs.rows[at], inputs.values[at] * inputs.values[at]
        learner.row_uses[row] += square if learner.samples <= MOST_COUNTED else ZERO
        input_norm += learner.row_rates[row] * square
    chance_weights, margin_weights = network[CHANCE], network[MARGIN]
    chance_rate = step_size(learner, input_norm, chance_weights, MAX_GAIN_IN_ODDS)
    margin_rate = step_size(learner, input_norm, margin_weights, MAX_GAIN_IN_MARGIN)
    chance_step = single((chance - learner.chance) * chance_rate)
    margin_step = single((margin - learner.margin) * margin_rate)
    for unit in range(HIDDEN_UNITS):
        step = chance_step * chance_weights.units[unit] + margin_step * margin_weights.units[unit]
        hidden_step.units[unit] = step if hidden.units[unit] > ZERO else ZERO
        hidden.units[unit] = max(hidden.units[unit], ZERO)
    add_scaled(chance_weights, hidden, OUTPUT_RATE * chance_step)
    add_scaled(margin_weights, hidden, OUTPUT_RATE * margin_step)
    add_scaled(network[BIAS], hidden_step, 1.0)
    for at in range(inputs.size):
        row = inputs.rows[at]
        add_scaled(network[row], hidden_step, learner.row_rates[row] * inputs.values[at])
