"""What any number of fights add up to. All are integers, so they add alike in any order."""

from collections.abc import Sequence
from dataclasses import dataclass, field, fields, replace
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray

from braziers.compiler.columns import OUTCOME, Columns
from braziers.compiler.records import Integers
from braziers.compiler.text_columns import columns_for
from braziers.design import Design
from braziers.schema.position import Outcome
from braziers.sim.bins import BINS
from braziers.sim.chances import Chances


@dataclass
class Totals:
    moments: Integers
    """By column of the per-fight table: its sum, and its squares' high and low halves."""
    ends: Integers
    """By turn: fights that reached each milestone then (0: never), and each outcome."""
    finals: Integers
    """By bin: fights that ended with you at that HP, and with the enemy at it."""
    turn_sums: Integers
    """By turn and measure."""
    spread: Integers
    """Fights by turn, bin and measure."""
    cards: Integers
    """By card: the fields of `CardTally`."""
    ran: Integers
    """By sentence of the program: how often it ran."""
    by_training: Integers
    """By training of the bot: its fights with each outcome, and then the sum of each column."""

    @classmethod
    def zeros(cls, design: Design) -> Self:
        columns, turns = columns_for(design), design.rules.turn_limit + 2

        def zeros(*shape: int) -> Integers:
            return np.zeros(shape, np.int64)

        return cls(
            moments=zeros(3, len(columns.names)),
            ends=zeros(turns, len(columns.milestones) + len(Outcome)),
            finals=zeros(BINS, 2),
            turn_sums=zeros(turns, len(columns.measures)),
            spread=zeros(turns, BINS, len(columns.measures)),
            cards=zeros(0, 0),
            ran=zeros(0),
            by_training=zeros(0, 0),
        )

    def add_by_training(self, rows: NDArray[Any], first: int, count: int, columns: Columns) -> None:
        """A milestone's sum is here the fights that reached it."""
        cells = np.hstack([rows[:, [OUTCOME]] == np.arange(len(Outcome)), rows])
        for name in columns.milestones:
            column = columns.names.index(name)
            cells[:, len(Outcome) + column] = rows[:, column] > 0
        sums = [cells[(each - first) % count :: count].sum(axis=0) for each in range(count)]
        self.by_training = added(self.by_training, np.array(sums))

    def trimmed(self) -> "Totals":
        """Without the turns and bins that no fight reached."""
        turns = np.flatnonzero(self.ends.any(axis=1)).max(initial=0) + 1
        spread = self.spread[:turns]
        bins = np.flatnonzero(spread.reshape(turns, -1).any(axis=0)).max(initial=0)
        spread = spread[:, : bins // spread.shape[2] + 1].copy()
        ends, turn_sums = self.ends[:turns], self.turn_sums[:turns]
        return replace(self, ends=ends, turn_sums=turn_sums, spread=spread)

    def __add__(self, other: "Totals") -> "Totals":
        names = [each.name for each in fields(self)]
        return Totals(*(added(getattr(self, name), getattr(other, name)) for name in names))


def added(one: Integers, other: Integers) -> Integers:
    """The smaller array is padded with zeros."""
    total = np.zeros(np.maximum(one.shape, other.shape), np.int64)
    for part in (one, other):
        total[tuple(map(slice, part.shape))] += part
    return total


@dataclass
class Batch:
    """Some fights of a run, not always consecutive ones."""

    totals: Totals
    rows: dict[int, NDArray[Any]] = field(default_factory=dict)
    """Blocks of the per-fight table, by the index of their first fight."""
    scripts: dict[int, Integers] = field(default_factory=dict)
    """Each fight's moves, kept for a Python bot, which might not choose the same way twice."""
    curve: Sequence[Sequence[int]] = ()
    """Of a trained bot's trainings together. See `Training`."""
    chances: dict[int, Chances] = field(default_factory=dict)
    """A trained bot's, in blocks as `rows` are."""

    def row(self, index: int) -> Any:
        first = max(start for start in self.rows if start <= index)
        return self.rows[first][index - first]

    def __add__(self, other: "Batch") -> "Batch":
        rows, scripts = self.rows | other.rows, self.scripts | other.scripts
        chances = self.chances | other.chances
        return Batch(self.totals + other.totals, rows, scripts, self.curve, chances)
