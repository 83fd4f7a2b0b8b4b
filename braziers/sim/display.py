"""How a run draws itself."""

from html import escape
from typing import Any

import polars as pl

from braziers.core.words import counted
from braziers.design.variant import variation_html
from braziers.render.charts import runs
from braziers.render.charts.static import themed, to_image
from braziers.render.html import PLAIN
from braziers.rulesets import RULESETS
from braziers.schema.turn_table import Series
from braziers.sim.run import Run
from braziers.stats.estimate import in_percent

RARE = 0.005
"""Turns that fewer of the fights reach are left off the charts."""
HP_BARS = 20
INCOME = Series("income", "Income", "energy")


def chart_of(run: Run) -> Any:
    bands = run.bands.filter(pl.col("fights") >= RARE * run.fights)
    going = bands.filter(measure=INCOME.column).select("turn", share=pl.col("fights") / run.fights)
    ends = [
        {"turn": turn, "outcome": outcome, "share": count / run.fights}
        for turn, *counts in run.lengths.head(len(going)).rows()
        for outcome, count in zip(runs.OUTCOME_COLOURS, counts, strict=True)
    ]
    lengths = f"Mean {run.mean('turns').value:.2f} turns, longest {len(run.lengths)}"
    rows = bands.to_dicts()
    charts = [
        runs.length_chart(ends, len(going), lengths),
        runs.final_hp_chart(hp_rows(run)),
        runs.going_chart(going.to_dicts(), len(going)),
        runs.band_chart(rows, INCOME.label, [INCOME]),
    ]
    for panel in RULESETS[run.design.ruleset].panels:
        if all(series.mark == "line" for series in panel.series):
            levels = panel.thresholds(run.design.rules)
            charts.append(runs.band_chart(rows, panel.title, panel.series, levels))
    return themed(runs.grid(charts))


def hp_rows(run: Run) -> list[dict[str, Any]]:
    standing = run.final_hp.filter(pl.col("hp") > 0)
    step = -(-max(standing["hp"], default=1) // HP_BARS)
    bars = standing.group_by("who", bar=(pl.col("hp") - 1) // step).agg(pl.col("fights").sum())
    theirs, yours = runs.SIDE_COLOURS
    sides = {"enemy": (theirs, -step), "player": (yours, step)}
    return [
        {"side": side, "start": bar * width, "end": (bar + 1) * width, "share": fights / run.fights}
        for who, bar, fights in sorted(bars.rows())
        for side, width in [sides[who]]
    ]


def page_of(run: Run) -> str:
    fights = counted(run.fights, "fight")
    heading = f"<b>{escape(run.design.name)}</b>, played by {escape(str(run.bot))}"
    rates = (
        f'<b style="font-size:1.25em">Won {in_percent(run.win_rate)}</b> &emsp; '
        f"Lost {in_percent(run.loss_rate)} &emsp; Timed out {in_percent(run.timeout_rate)}"
    )
    chart = to_image(run.chart(), "Charts of how the fights end, and how they go turn by turn")
    return (
        f'<div class="{PLAIN}">'
        f"<div>{heading}: {fights} under seed {run.seed}. Intervals are 95%.</div>"
        f'{variation_html(run.design)}<div style="margin:0.3em 0 0.7em">{rates}</div>{chart}</div>'
    )
