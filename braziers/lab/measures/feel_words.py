"""What a sentence says of the measures of feel: how far to trust them, and how two runs differ."""

from collections.abc import Mapping

from braziers.lab.measures.arcs import Arcs
from braziers.lab.measures.measure import FEELINGS
from braziers.sim.run import Run
from braziers.stats.calibration import miscalibration
from braziers.stats.estimate import Estimate
from braziers.stats.wording import in_points, is_stated, listed, with_interval

POOR = 0.05
"""A mean gap between the win chance and the results."""
SURELY_OFF = 0.02
"""A poor gap may be the luck of few fights, unless its whole interval is above this."""


def is_poor(gap: Estimate) -> bool:
    return gap.value > POOR and gap.low > SURELY_OFF


def doubt_about(arcs: Arcs) -> str:
    """Empty if the win chance is well calibrated. The ratings assume play at full skill."""
    fitted, rated = miscalibration(arcs.fitted_bands), miscalibration(arcs.rated_bands)
    for gap in (fitted, rated) if arcs.run.bot.skill in (None, 1) else (fitted,):
        if is_poor(gap):
            return (
                f"The win chance is poorly calibrated: it is off by {in_points(gap)} on average, "
                "so take these figures as rough. A larger budget for the learner may mend it."
            )
    if fitted.value > POOR or fitted.high > 3 * POOR:
        return "These fights are too few to show that the win chance is calibrated."
    return ""


def on_calibration(arcs: Arcs) -> str:
    gap = in_points(miscalibration(arcs.fitted_bands))
    return doubt_about(arcs) or f"The win chance is calibrated: it is off by {gap} on average."


def with_doubt(sentence: str, *runs: Run) -> str:
    """With the first doubt that any of the runs raises."""
    doubts = filter(None, (doubt_about(Arcs(run)) for run in runs if not run.is_rough))
    return f"{sentence} {next(doubts, '')}".rstrip()


def on_differences(differences: Mapping[str, Estimate]) -> str:
    """B minus A, by name."""
    found, alike = [], []
    for each in FEELINGS:
        gap, name = differences[each.name], each.meaning.lower()
        if is_stated(gap):
            size = with_interval(gap, each.gap_unit, "points" * each.is_share, "+")
            found.append(f"{name} by {size}")
        else:
            alike.append(name)
    changes = [f"B differs in {listed(found)}."] if found else []
    rest = [f"There is no detectable difference in {listed(alike)}."] if alike else []
    return " ".join(changes + rest)
