"""The win chance on each turn of a run's fights, and the measures of feel that follow from it."""

from functools import cached_property

import numpy as np
import polars as pl

from braziers.lab.measures.stakes import stake_scale
from braziers.sim.chances import Chances
from braziers.sim.job import TRAININGS
from braziers.sim.run import Run, sample_of
from braziers.stats.calibration import Band, Numbers, bands_of, chance_at, corrected, fitted_lines

LEAD = 0.6
"""A side leads at this win chance or more. The margin over 50% is above the network's noise."""
DESPERATE = 0.25
"""A win from this chance or less is a comeback."""
SETTLED = 0.95
"""A fight is settled once its result is at least this likely."""
STAKE = 0.1
"""A decision matters if a random move would cost this much win chance."""
DECISION_ENDS = ("fewest_decision_turns", "most_decision_turns")


class Arcs:
    """Its arrays have a value for each turn of each fight, in order."""

    def __init__(self, run: Run) -> None:
        self.run = run
        noted = Chances.joined(sample_of(run).batch.chances)
        self._won, self._lengths = noted.won, noted.turns.astype(np.int64)
        self._odds, self._rated_stakes = noted.odds.astype(float), noted.stakes.astype(float)
        self.fight = np.repeat(np.arange(len(self._won)), self._lengths)
        firsts = np.cumsum(self._lengths) - self._lengths
        self.turn = np.arange(len(self.fight)) - firsts[self.fight] + 1
        self.won = self._won[self.fight]

    def _fitted(self, fitted_on: Numbers) -> Numbers:
        """The ratings, calibrated on the results of the turns in the mask `fitted_on`.

        Each training has its own fit, so a fit's luck is part of the luck of training.
        """
        chances = np.empty(len(self.fight))
        for training in range(TRAININGS):
            own = self.fight % TRAININGS == training
            lines = fitted_lines(
                *(each[own & fitted_on] for each in (self._odds, self.turn, self.won))
            )
            chances[own] = corrected(self._odds[own], self.turn[own], lines)
        return chances

    @cached_property
    def chance(self) -> Numbers:
        return self._fitted(np.ones_like(self.won))

    @cached_property
    def rated_bands(self) -> list[Band]:
        return bands_of(chance_at(self._odds), self.fight, self.won)

    @cached_property
    def fitted_bands(self) -> list[Band]:
        """Each half of the fights checks a fit to the other half."""
        half = self.fight // TRAININGS % 2 == 0
        chances = np.where(half, self._fitted(~half), self._fitted(half))
        return bands_of(chances, self.fight, self.won)

    @cached_property
    def stakes(self) -> Numbers:
        """The most that one move picked at random would cost. Reading it may play fights."""
        stakes: Numbers = np.minimum(1, self._rated_stakes * stake_scale(self.run).value)
        return stakes

    @property
    def matters(self) -> Numbers:
        return self.stakes >= STAKE

    def decisions(self) -> pl.DataFrame:
        """Each fight's turns with a decision that matters: at the stake scale, and its ends."""
        counts = [
            self._count(self.fight[self._rated_stakes * scale >= STAKE]).astype(np.int16)
            for scale in stake_scale(self.run)
        ]
        return pl.DataFrame(counts, ["decision_turns", *DECISION_ENDS], orient="col")

    def at(self, turn: int) -> Numbers:
        """Each fight's chance as a turn began, which is 0 or 1 if it was over."""
        chances = self._won.astype(np.float64)
        chances[self._lengths >= turn] = self.chance[self.turn == turn]
        return chances

    def _count(self, fights: Numbers) -> Numbers:
        return np.bincount(fights, minlength=len(self._won))

    def _lead_changes(self) -> Numbers:
        ends = np.cumsum(self._lengths)
        chances = np.insert(self.chance, ends, self._won)
        fights = np.insert(self.fight, ends, np.arange(len(ends)))
        is_led = np.maximum(chances, 1 - chances) >= LEAD
        yours, fights = chances[is_led] >= LEAD, fights[is_led]
        return self._count(fights[1:][(yours[1:] != yours[:-1]) & (fights[1:] == fights[:-1])])

    def per_fight(self) -> pl.DataFrame:
        in_doubt = np.where(self.won, self.chance, 1 - self.chance) < SETTLED
        settled = np.zeros_like(self._lengths)
        np.maximum.at(settled, self.fight[in_doubt], self.turn[in_doubt])
        columns = {
            "fight": np.arange(len(self._won)),
            "won": self._won,
            "turns": self._lengths,
            "lead_changes": self._lead_changes(),
            "comeback": self._count(self.fight[self.won & (self.chance <= DESPERATE)]) > 0,
            "settled_turn": settled,
            "dead_turns": self._lengths - settled,
        }
        return pl.DataFrame(columns).cast({pl.Int64: pl.Int32})
