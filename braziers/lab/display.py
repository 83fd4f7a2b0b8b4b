"""How comparisons, sweeps and tunings draw themselves."""

from math import isfinite
from typing import Any

import altair as alt
import polars as pl

from braziers.design.knobs import Knob
from braziers.lab.compare import Comparison
from braziers.lab.measures import TURNS, WIN_RATE, Measure
from braziers.lab.sweep import Axes, cell
from braziers.render.charts import estimates, runs
from braziers.render.charts.estimates import SIDES
from braziers.render.charts.ledgers import arrivals_chart
from braziers.render.charts.static import themed
from braziers.schema.turn_table import Series
from braziers.sim.display import RARE
from braziers.sim.run import Run
from braziers.stats.estimate import Estimate
from braziers.stats.wording import figure, with_interval, written

FEWEST_POINTS = 6
HP_LEFT = Measure("player_hp", "Your HP at the end", False)


def brief(value: float, is_share: bool) -> str:
    return f"{value:.1%}" if is_share else figure(value, 2 if abs(value) < 10 else 1)


def ends(estimate: Estimate) -> dict[str, float]:
    """One fight gives an endless interval, which is left undrawn."""
    return {
        key: end if isfinite(end) else estimate.value for key, end in estimate._asdict().items()
    }


def comparison_chart(comparison: Comparison) -> Any:
    sides = dict(zip(SIDES, (comparison.a, comparison.b), strict=True))
    charts = []
    for measure, noun in ((WIN_RATE, "points"), (TURNS, "turns"), (HP_LEFT, "HP")):
        found = {side: measure.of(run) for side, run in sides.items()}
        rows = [
            {"side": side, "label": brief(each.value, measure.is_share), **ends(each)}
            for side, each in found.items()
        ]
        gap = with_interval(comparison.difference_in(measure.name), measure.gap_unit, noun, "+")
        charts.append(
            estimates.sides_chart(rows, measure.meaning, f"B − A: {gap}", measure.is_share)
        )
    flips = f"Only A won {comparison.lost:,}, and only B won {comparison.gained:,}"
    charts.append(arrivals_chart(won_by_turn(sides), "Won by each turn", flips, SIDES, **runs.SIZE))
    series = [Series(side, side, colour) for side, colour in SIDES.items()]
    for gauge, title in (("player_hp", "Your HP"), ("enemy_hp", "The enemy's HP")):
        bands = [
            row | {"measure": side}
            for side, run in sides.items()
            for row in run.bands.filter(
                pl.col("fights") >= RARE * run.fights, measure=gauge
            ).to_dicts()
        ]
        charts.append(runs.band_chart(bands, title, series))
    return themed(runs.grid(charts))


def last_common_turn(run: Run) -> int:
    return int(max(run.bands.filter(pl.col("fights") >= RARE * run.fights)["turn"]))


def won_by_turn(sides: dict[str, Run]) -> list[dict[str, Any]]:
    last = max(map(last_common_turn, sides.values()))
    return [
        {"label": side, "turn": turn, "share": sum(won[:turn]) / run.fights}
        for side, run in sides.items()
        for won in [run.lengths["won"].to_list()]
        for turn in range(1, last + 1)
    ]


def points_of(table: pl.DataFrame, knob: Knob, measure: Measure) -> list[dict[str, Any]]:
    return [
        {"x": x if knob.is_number else written(x), **ends(Estimate(*found))}
        for x, *found in table[knob.name, measure.column, "low", "high"].rows()
    ]


def curve(rows: list[dict[str, Any]], knob: Knob, measure: Measure, note: str) -> tuple[Any, alt.X]:
    values = [row["x"] for row in rows]
    x = estimates.setting_axis(knob.name, values, knob.is_number)
    now = knob.current if knob.is_number else written(knob.current)
    is_shown = min(values) <= now <= max(values) if knob.is_number else now in values
    note += " The dashes mark the design as it stands." if is_shown else ""
    chart = estimates.curve_chart(rows, measure.meaning, note, x, measure.is_share, knob.is_number)
    return (chart + estimates.dashed(x=now) if is_shown else chart), x


def sweep_chart(table: pl.DataFrame, axes: Axes, measure: Measure) -> Any:
    if len(axes) == 1:
        [knob] = axes
        return themed(
            curve(points_of(table, knob, measure), knob, measure, "With its 95% interval.")[0]
        )
    across, down = axes
    found = {(x, y): rest for x, y, *rest in table[:, :5].rows()}
    rows = [
        {
            "x": written(x),
            "y": written(y),
            "value": value,
            "label": estimates.NO_VALUE if value is None else brief(value, measure.is_share),
            "marked": (x, y) == (across.current, down.current),
        }
        for y in reversed(axes[down])
        for x in axes[across]
        for value, *_ in [found.get((cell(x), cell(y)), [None])]
    ]
    margin = max(Estimate(*each).margin for each in found.values())
    size = f"{100 * margin:.1f} points" if measure.is_share else f"{margin:.2g}"
    note = f"95% intervals are ±{size} at most"
    note += "; outlined: as it stands" if any(row["marked"] for row in rows) else ""
    note += "; a dash: unplayable" if len(found) < len(rows) else ""
    names = across.name, down.name
    return themed(estimates.heatmap(rows, measure.meaning, note, names, measure.is_share))


def near_the_answer(
    rows: list[dict[str, Any]], x: float, now: float, aim: float
) -> list[dict[str, Any]]:
    """The far ends of a long search would squeeze what matters into a corner."""
    values = [row["value"] for row in rows]
    if min(values) <= aim <= max(values):
        nearest = sorted(abs(row["x"] - x) for row in rows)[:FEWEST_POINTS]
        span = max(3 * abs(x - now), x / 2, *nearest)
        return [row for row in rows if abs(row["x"] - x) <= span]
    while len(rows) > FEWEST_POINTS and rows[-2]["x"] > max(x, now):
        if not rows[-1]["low"] <= rows[-3]["value"] <= rows[-1]["high"]:
            break
        rows = rows[:-1]
    return rows


def tuning_chart(table: pl.DataFrame, knob: Knob, measure: Measure, band: Estimate) -> Any:
    *rows, check = points_of(table, knob, measure)
    if knob.is_number:
        rows = near_the_answer(rows, check["x"], knob.current, band.value)
    chart, x = curve(
        rows, knob, measure, "Green is the target, and the ring the check on fresh seeds."
    )
    mark = estimates.check_mark(check | {"label": written(check["x"])}, x)
    return themed(chart + estimates.target_band(band.low, band.high) + mark)
