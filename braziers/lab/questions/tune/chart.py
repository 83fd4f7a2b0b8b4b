"""The values that a tuning tried, against its target."""

from typing import Any

import altair as alt

from braziers.lab.measures.measure import TURNS, WIN_RATE
from braziers.render.cells import as_typed, is_number
from braziers.render.charts.curves import curve, points_of
from braziers.render.charts.estimates import mark_at
from braziers.render.charts.static import Data, Rows
from braziers.render.palette import PALETTE
from braziers.stats.estimate import from_stored

CHECK, TARGET = PALETTE["agni"].light, PALETTE["you"].light
FEWEST_POINTS = 6
LEVEL = 0.05
"""Points that differ by less than this share of the whole curve's height are level."""


def near_the_answer(rows: Rows, x: float, now: float, aim: float) -> Rows:
    """The far ends of a long search would squeeze what matters into a corner."""
    values = [row["value"] for row in rows]
    if min(values) <= aim <= max(values):
        nearest = sorted(abs(row["x"] - x) for row in rows)[:FEWEST_POINTS]
        span = max(3 * abs(x - now), x / 2, *nearest)
        return [row for row in rows if abs(row["x"] - x) <= span]
    while len(rows) > FEWEST_POINTS and rows[-2]["x"] > max(x, now):
        if abs(rows[-1]["value"] - rows[-3]["value"]) > LEVEL * (max(values) - min(values)):
            break
        rows = rows[:-1]
    return rows


def check_mark(row: Data, x: alt.X) -> Any:
    base = alt.Chart(alt.InlineData([{**row, "label": as_typed(row["x"])}])).encode(x, y="value:Q")
    return alt.layer(
        base.mark_rule(color=CHECK, size=2).encode(y="low:Q", y2="high:Q"),
        base.mark_point(color=CHECK, size=150, opacity=1),
        base.mark_text(color=CHECK, align="left", dx=11, dy=-12, fontWeight="bold").encode(
            text="label:N"
        ),
    )


def tuning_chart(result: Data) -> Any:
    """Each row of the table ends with its estimate, and the last is the value played in full."""
    points = points_of(result, [from_stored(*row[-3:]) for row in result["table"]["rows"]])
    tried, check, asked = points[:-1], points[-1], result["arguments"]
    measure = WIN_RATE if WIN_RATE.name in asked else TURNS
    aim, tolerance = asked[measure.name], asked["tolerance"]
    if is_number(check["x"]):
        [now] = result["panels"].get("current") or [check["x"]]
        tried = near_the_answer(tried, check["x"], now, aim)
    note = "Green is the target, and the ring was played in full."
    chart, x = curve(result, tried, measure.meaning, note)
    band = mark_at(y=aim - tolerance, y2=aim + tolerance).mark_rect(color=TARGET, opacity=0.18)
    return chart + band + check_mark(check, x)
