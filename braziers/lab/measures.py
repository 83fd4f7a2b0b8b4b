"""What can be measured of a run, by name: a rate, a mean, or the share that reach a milestone."""

from dataclasses import dataclass, replace
from functools import cache
from math import hypot

import polars as pl

from braziers.compiler.text_columns import columns_for
from braziers.design import Design
from braziers.errors import BraziersError, advice, quoted
from braziers.rulesets import RULESETS
from braziers.sim.run import Run
from braziers.stats.estimate import Estimate, Unit, Z
from braziers.stats.intervals import Gaps, widened

RATES = {
    "win_rate": ("won", "Win rate"),
    "loss_rate": ("lost", "Loss rate"),
    "timeout_rate": ("timeout", "Timeout rate"),
}


@dataclass(frozen=True)
class Measure:
    name: str
    meaning: str
    is_share: bool

    @property
    def unit(self) -> Unit:
        return "share" if self.is_share else "number"

    @property
    def gap_unit(self) -> Unit:
        return "points" if self.is_share else "number"

    @property
    def column(self) -> str:
        """Its name in a table that also has settings, such as `player_hp`, for columns."""
        return self.name if self.is_share else f"mean_{self.name}"

    @property
    def noun(self) -> str:
        if self.name in RATES:
            return self.meaning.lower()
        if self.is_share:
            return f"share of fights with {self.name}"
        return "mean number of turns" if self.name == "turns" else f"mean of {self.name}"

    @property
    def _counted(self) -> str:
        return RATES[self.name][0] if self.name in RATES else self.name

    def of(self, run: Run, z: float = Z) -> Estimate:
        return run._share(self._counted, z) if self.is_share else widened(run.mean(self.name), z)

    def luck(self, a: Run, b: Run) -> float:
        """The margin that their trainings add to the difference between two runs."""
        is_same = (a.design, a.bot, a.seed) == (b.design, b.bot, b.seed)
        return 0.0 if is_same else hypot(a._luck(self._counted), b._luck(self._counted))

    def by_fight(self, run: Run) -> pl.Series:
        if self.name in RATES:
            return run.table["outcome"] == RATES[self.name][0]
        return run.table[self.name].is_not_null() if self.is_share else run.table[self.name]

    def gaps(self, a: Run, b: Run) -> Gaps:
        """Over the fights that both runs played."""
        pairs = min(a.fights, b.fights)
        gaps = Gaps.between(self.by_fight(a)[:pairs], self.by_fight(b)[:pairs])
        return replace(gaps, luck=self.luck(a, b))


WIN_RATE = Measure("win_rate", "Win rate", True)
TURNS = Measure("turns", "Turns", False)


def measures_of(design: Design) -> dict[str, Measure]:
    columns = columns_for(design)
    rates = {name: Measure(name, meaning, True) for name, (_, meaning) in RATES.items()}
    counted = {
        name: Measure(name, meaning, name in columns.milestones)
        for name, meaning in columns.meanings.items()
        if name != "outcome"
    }
    return rates | counted | {TURNS.name: TURNS}


@cache
def names_of_shares() -> frozenset[str]:
    """The measures that run from 0 to 1, in any ruleset."""
    measures = (each for ruleset in RULESETS for each in measures_of(Design(ruleset)).values())
    return frozenset(each.name for each in measures if each.is_share)


def shared_measures(a: Design, b: Design) -> dict[str, Measure]:
    """Those that mean the same under both. Two rulesets count income in different coin."""
    theirs = measures_of(b)
    return {
        name: measure
        for name, measure in measures_of(a).items()
        if theirs.get(name) == measure and (a.ruleset == b.ruleset or name != "income")
    }


def measure_named(name: object, known: dict[str, Measure]) -> Measure:
    if not isinstance(name, str) or name not in known:
        raise BraziersError(f"{quoted(name)} is not a measure here. {advice(name, known)}")
    return known[name]
