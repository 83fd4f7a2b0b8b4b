"""What the simulated fights say, as the tuner shows it."""

from braziers.design import Design
from braziers.lab.questions.compare.result import Comparison
from braziers.render.charts.estimates import ends
from braziers.render.charts.live import banded
from braziers.render.charts.tuner import LENGTH, bands_chart, length_chart
from braziers.rulesets import ruleset_named
from braziers.sim.bands import band_rows
from braziers.sim.caveats import caveats_in_words
from braziers.sim.run import Run, caveats_of
from braziers.stats.estimate import ROUGH, in_percent, percent_parts
from braziers.stats.intervals import is_detected
from braziers.stats.wording import bound, figure, size_of, with_interval
from braziers_widgets.pages.common.widget import Data

from .estimates import Results


def changes(baseline: Design, tuned: Design) -> list[str]:
    """The changes that affect play, which a new name does not."""
    return [str(change) for change in baseline.diff(tuned) if change.part != "design"]


def charts(baseline: Design) -> list[Data]:
    drawn: list[Data] = [{"title": "Fight length", "series": [], "spec": length_chart()}]
    for panel in ruleset_named(baseline.ruleset).panels:
        series = tuple(banded(panel))
        spec = bands_chart(series)
        drawn.append({"title": panel.title, "series": list(map(vars, series)), "spec": spec})
    return drawn


def side(run: Run) -> Data:
    lengths = [
        {"measure": LENGTH.column, "turn": turn, "mean": sum(ended) / run.fights}
        for turn, *ended in run.lengths.rows()
    ]
    panels = ruleset_named(run.design.ruleset).panels
    charted = {series.column for panel in panels for series in banded(panel)}
    turns = run.mean("turns").value
    return {
        "win": ends(run.win_rate),
        "rate": in_percent(run.win_rate),
        "turns": f"{ROUGH}{figure(turns, 1)}" if run.is_rough else figure(turns, 2),
        "rows": [row for row in band_rows(run) if row["measure"] in charted] + lengths,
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


def second_player(comparison: Comparison, has_changes: bool) -> Data | None:
    """What the casual player finds, once it has played."""
    if not (other := comparison.panel.get("casual")):
        return None
    before, after = (percent_parts(run.win_rate)[0] for run in (other.a, other.b))
    found = f"{before} → {after}: {with_interval(other.difference, 'points', 'points', '+')}."
    return {
        "found": found if has_changes else f"wins {in_percent(other.a.win_rate)}.",
        "agreed": comparison.agreed,
    }


def estimated(results: Results) -> Data:
    baseline, tuned, comparison, is_final = results
    changed = changes(baseline.design, tuned.design)
    return {
        "bot": str(tuned.bot),
        "isFinal": is_final,
        "isRough": comparison is None,
        "other": comparison and second_player(comparison, bool(changed)),
        "fights": tuned.fights,
        "baseline": side(baseline),
        "tuned": side(tuned),
        "difference": difference(comparison) if comparison else "",
        "timeouts": timeouts(comparison) if comparison else "",
        "caveats": caveats_in_words(caveats_of(baseline, tuned)),
        "changes": changed,
    }
