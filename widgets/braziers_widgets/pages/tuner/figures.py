"""What the simulated fights say, as the tuner shows it."""

from braziers.design import Design
from braziers.lab.compare import Comparison
from braziers.lab.panel import is_agreed
from braziers.render.charts.live import banded
from braziers.render.charts.tuner import LENGTH, bands_chart, length_chart
from braziers.rulesets import RULESETS
from braziers.sim.run import Run
from braziers.stats.estimate import in_percent
from braziers.stats.intervals import is_detected
from braziers.stats.wording import bound, figure, size_of
from braziers_widgets.pages.common.bands import band_rows
from braziers_widgets.pages.common.widget import Data

from .estimates import Standing


def changes(comparison: Comparison) -> list[str]:
    """A new name alone changes no fight."""
    return [str(change) for change in comparison.changes if change.part != "design"]


def charts(baseline: Design) -> list[Data]:
    drawn: list[Data] = [{"title": "Fight length", "series": [], "spec": length_chart()}]
    for panel in RULESETS[baseline.ruleset].panels:
        series = tuple(banded(panel))
        spec = bands_chart(series)
        drawn.append({"title": panel.title, "series": list(map(vars, series)), "spec": spec})
    return drawn


def side(run: Run) -> Data:
    lengths = [
        {"measure": LENGTH.column, "turn": turn, "mean": sum(ends) / run.fights}
        for turn, *ends in run.lengths.rows()
    ]
    return {
        "win": run.win_rate._asdict(),
        "rate": in_percent(run.win_rate),
        "turns": figure(run.mean("turns").value, 2),
        "rows": band_rows(run) + lengths,
    }


def difference(comparison: Comparison) -> str:
    gap = comparison.difference
    if is_detected(gap):
        return f"Tuned wins {size_of(gap, 'points', 'points', 'more often', 'less often')}."
    return f"No detectable difference in win rate, within {bound(gap, 'points')} points."


def timeouts(comparison: Comparison) -> str:
    before, after = comparison.a.timeout_rate, comparison.b.timeout_rate
    if not before.value + after.value:
        return ""
    return f"Timed out: {in_percent(before)} baseline, {in_percent(after)} tuned."


def second_opinion(standing: Standing) -> Data | None:
    """What the player that does not give the answer finds."""
    answer, other = standing.answer, standing.other
    if other is None:
        return None
    before, after = (in_percent(run.win_rate).split()[0] for run in (other.a, other.b))
    found = f"{before} → {after}. {difference(other)}"
    return {
        "bot": str(other.a.bot),
        "found": found if changes(other) else f"wins {in_percent(other.a.win_rate)}.",
        "agreed": is_agreed({each.a.bot.name: each.difference for each in (answer, other)}),
    }


def estimated(standing: Standing) -> Data:
    comparison = standing.answer
    return {
        "bot": str(comparison.a.bot),
        "isFinal": standing.is_final,
        "isGuess": standing.is_guess,
        "isLearning": standing.is_learning,
        "other": second_opinion(standing),
        "fights": comparison.a.fights,
        "baseline": side(comparison.a),
        "tuned": side(comparison.b),
        "difference": difference(comparison),
        "timeouts": timeouts(comparison),
        "changes": changes(comparison),
    }
