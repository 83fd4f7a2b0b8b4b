"""What a run's fights are like, and which of its fights show that best."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

import numpy as np
import polars as pl

from braziers.lab.measures.arcs import DESPERATE, Arcs
from braziers.lab.measures.calibration import calibration_caveat
from braziers.lab.measures.measure import FEELINGS, share_of_fights
from braziers.sim.caveats import Caveat
from braziers.stats.calibration import miscalibration
from braziers.stats.estimate import Estimate, rough

USUALLY = 0.75
"""A fight is "usually" settled by the turn by which this share of the fights are."""


@dataclass(frozen=True)
class FeelFindings:
    """None of it is a verdict, so a journal stores only the estimates."""

    estimates: Mapping[str, Estimate]
    """By the name of each measure of feel."""
    usual_settled_turn: int
    settled_by_then: Estimate
    """The share of fights that are settled by that turn."""
    miscalibration: Estimate
    is_calibrated: bool
    """False if the run is rough, or there is a caveat about its win chance."""
    caveats: tuple[Caveat, ...]


def findings_of(arcs: Arcs, per_fight: pl.DataFrame) -> FeelFindings:
    run, settled = arcs.run, per_fight["settled_turn"]
    usual = int(np.quantile(settled.to_numpy(), USUALLY, method="inverted_cdf"))
    gap = miscalibration(arcs.fitted_bands)
    caveat = None if run.is_rough else calibration_caveat(arcs)
    return FeelFindings(
        estimates={each.name: each.of(run) for each in FEELINGS},
        usual_settled_turn=usual,
        settled_by_then=share_of_fights(run, settled <= usual),
        miscalibration=rough(gap.value) if run.is_rough else gap,
        is_calibrated=not run.is_rough and caveat is None,
        caveats=(caveat,) if caveat else (),
    )


class Record(StrEnum):
    COMEBACK = "comeback"
    UPSET = "upset"
    LEAD_CHANGES = "lead changes"
    DEAD_TURNS = "dead turns"
    DECISION = "decision"


class Extreme(NamedTuple):
    """The turn of a fight that holds a record of the run."""

    record: Record
    size: float
    """A win chance, a count or a stake."""
    fight: int
    turn: int


def extremes_of(arcs: Arcs, per_fight: pl.DataFrame) -> Iterator[Extreme]:
    by_turn = per_fight[arcs.fight]

    def extreme(record: Record, size: float, at: int) -> Extreme:
        """`at` is an index into the arrays of `arcs`."""
        return Extreme(record, size, int(arcs.fight[at]), int(arcs.turn[at]))

    if by_turn["comeback"].any():
        at = int(np.where(arcs.won, arcs.chance, 1).argmin())
        yield extreme(Record.COMEBACK, arcs.chance[at], at)
    squandered = np.where(arcs.won, 0, arcs.chance)
    if squandered.max(initial=0) >= 1 - DESPERATE:
        yield extreme(Record.UPSET, squandered.max(), int(squandered.argmax()))
    changes = by_turn["lead_changes"].to_numpy()
    if changes.max(initial=0) > 1:
        yield extreme(Record.LEAD_CHANGES, changes.max(), int(changes.argmax()))
    dead = by_turn["dead_turns"].to_numpy()
    if dead.any():
        first_turn = int(dead.argmax())
        first_dead_turn = first_turn + by_turn["settled_turn"][first_turn]
        yield extreme(Record.DEAD_TURNS, dead.max(), first_dead_turn)
    if arcs.matters.any():
        yield extreme(Record.DECISION, arcs.stakes.max(), int(arcs.stakes.argmax()))
