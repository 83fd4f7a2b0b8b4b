"""A sweep's title and sentences."""

from collections.abc import Sequence

from braziers.bots.bot import CASUAL_SKILL
from braziers.core.words import counted
from braziers.lab.measures.measure import Measure
from braziers.lab.questions.sweep.axes import Axis, Point
from braziers.lab.questions.sweep.findings import Spread, SweepFindings
from braziers.lab.result import Question
from braziers.render.cells import as_typed
from braziers.stats.estimate import Estimate, in_percent
from braziers.stats.wording import bound, listed, with_interval


def title(question: Question, axes: Sequence[Axis], measure: Measure) -> str:
    names = " and ".join(axis.name for axis in axes)
    return f"{question.designs[0].name}: {measure.noun} by {names}"


def place(axes: Sequence[Axis], point: Point) -> str:
    """As in "enemy_hp = 60, pour = 2"."""
    values = zip(axes, point, strict=True)
    return ", ".join(f"{axis.name} = {as_typed(value)}" for axis, value in values)


def sentences(
    question: Question, axes: Sequence[Axis], measure: Measure, found: SweepFindings
) -> str:
    if axes[0].is_skill:
        said, points = on_the_skills(question, found), "skills"
    else:
        said, points = on_the_range(question, axes, measure, found), "designs"
    if found.spread is not Spread.NONE:
        return said
    size = bound(Estimate(0, -found.largest_gap, found.largest_gap), measure.gap_unit)
    return (
        f"{said} Among {len(found.estimates)} {points} that gap can be chance: there is no "
        f"detectable difference, within {size}{' points' if measure.is_share else ''}."
    )


def on_the_range(
    question: Question, axes: Sequence[Axis], measure: Measure, found: SweepFindings
) -> str:
    low, high = (
        f"{with_interval(found.estimates[point], measure.unit)} at {place(axes, point)}"
        for point in (found.lowest, found.highest)
    )
    return (
        f"Played by {question.bot} over {counted(question.fights, 'fight')} each, "
        f"the {measure.noun} runs from {low} to {high}."
    )


def on_the_skills(question: Question, found: SweepFindings) -> str:
    """It gives the least and the greatest skill, and the casual player's if that lies between."""
    ends, rates = (min(found.estimates), max(found.estimates)), []
    for point, estimate in found.estimates.items():
        [skill] = point
        if point in ends:
            rates.append(f"{in_percent(estimate)} at skill {skill:g}")
        elif skill == CASUAL_SKILL:
            rates.append(f"{in_percent(estimate)} at skill {skill:g} (casual)")
    fights = counted(question.fights, "fight")
    return f"Over {fights} at each skill, {question.bot} wins {listed(rates)}."
