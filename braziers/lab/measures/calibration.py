"""The caveats about a run's win chance, from which the measures of feel are read."""

from braziers.lab.measures.arcs import Arcs
from braziers.sim.caveats import Caveat
from braziers.sim.run import Run
from braziers.stats.calibration import miscalibration
from braziers.stats.estimate import Estimate
from braziers.stats.wording import in_points

POOR = 0.05
"""Calibration is poor if the mean gap between the win chance and the results is above this."""
SURELY_OFF = 0.02
"""A poor gap may be the luck of few fights, unless its whole interval is above this."""

TOO_FEW_FIGHTS = Caveat(
    "calibration unknown", "These fights are too few to show that the win chance is calibrated."
)


def is_poor(gap: Estimate) -> bool:
    return gap.value > POOR and gap.low > SURELY_OFF


def calibration_caveat(arcs: Arcs) -> Caveat | None:
    """None if the win chance is well calibrated. The learner's ratings assume full skill."""
    fitted = miscalibration(arcs.fitted_bands)
    gaps = [fitted]
    if arcs.run.bot.skill in (None, 1):
        gaps.append(miscalibration(arcs.rated_bands))
    for gap in gaps:
        if is_poor(gap):
            return Caveat(
                "poor calibration",
                f"The win chance is poorly calibrated: it is off by {in_points(gap)} on average, "
                "so take these figures as rough. A larger budget for the learner may mend it.",
            )
    if fitted.value > POOR or fitted.high > 3 * POOR:
        return TOO_FEW_FIGHTS
    return None


def calibration_caveats(*runs: Run) -> tuple[Caveat, ...]:
    """The first caveat that any of the runs has, if one has any. Rough runs are not checked."""
    for run in runs:
        if not run.is_rough and (caveat := calibration_caveat(Arcs(run))):
            return (caveat,)
    return ()
