"""What a sweep shows: the range of its measure, and whether that range can be chance."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum
from math import prod

from braziers.core.words import counted
from braziers.lab.answer import Finding
from braziers.lab.measures.calibration import calibration_caveats
from braziers.lab.measures.measure import Measure
from braziers.lab.questions.sweep.axes import Axis, Point
from braziers.sim.caveats import Caveat
from braziers.sim.run import Run, caveats_of
from braziers.stats.estimate import Estimate
from braziers.stats.intervals import z_for


class Spread(StrEnum):
    DIFFERENCE = "difference"
    NONE = "no detectable difference"


@dataclass(frozen=True)
class SweepFindings:
    estimates: Mapping[Point, Estimate]
    lowest: Point
    highest: Point
    spread: Spread | None
    """None if any estimate is rough."""
    largest_gap: float
    """The most by which any two points can differ, by intervals that hold all together."""

    def stored(self, axes: Sequence[Axis]) -> tuple[Finding, ...]:
        if self.spread is None:
            return ()
        subject = "Between the skills" if axes[0].is_skill else "Between the designs"
        return (Finding(subject, self.spread.value),)


def findings_of(measure: Measure, runs: Mapping[Point, Run]) -> SweepFindings:
    """The lowest and highest are picked from many points, so the intervals are widened for that."""
    estimates = {point: measure.of(run) for point, run in runs.items()}
    ordered = sorted(estimates, key=lambda point: estimates[point].value)
    wide = [measure.of(run, z_for(len(runs))) for run in runs.values()]
    lows, highs = [each.low for each in wide], [each.high for each in wide]
    spread = None
    if not any(each.is_rough for each in estimates.values()):
        spread = Spread.DIFFERENCE if max(lows) > min(highs) else Spread.NONE
    return SweepFindings(estimates, ordered[0], ordered[-1], spread, max(highs) - min(lows))


def caveats_of_sweep(
    axes: Sequence[Axis], measure: Measure, runs: Sequence[Run]
) -> tuple[Caveat, ...]:
    caveats = []
    if skipped := prod(len(axis.values) for axis in axes) - len(runs):
        said = f"Left out as unplayable: {counted(skipped, 'design')}."
        caveats.append(Caveat("unplayable", said))
    if measure.is_feel:
        caveats += calibration_caveats(*runs)
    return (*caveats, *caveats_of(*runs))
