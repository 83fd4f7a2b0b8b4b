"""A fight's win chance move by move, with what luck and choices did to it."""

from functools import cache
from typing import Any

import altair as alt

from braziers.render.charts.live import FAINT, INK, in_page, paint

MOVES = alt.NamedData("moves")
"""Rows of number, value, low, high, choice, luck and the tooltip's words. 0 is the opening."""

HEIGHT = 150


@cache
def review_chart() -> dict[str, Any]:
    scale = alt.Scale(nice=False, padding=8, zero=False)
    axis = alt.Axis(title=None, format="d", tickMinStep=1, grid=False)
    base = alt.Chart(MOVES).encode(alt.X("number:Q", scale=scale, axis=axis))
    percent = alt.Axis(title=None, format="%", tickCount=4, domain=False, ticks=False)

    def up(field: str) -> alt.Y:
        return alt.Y(f"{field}:Q", scale=alt.Scale(domain=[0, 1]), axis=percent)

    def change(field: str, start: str, end: str, colour: str) -> Any:
        moved = base.transform_filter(f"datum.{field} != 0").transform_calculate(
            start=start, end=end
        )
        bars = moved.mark_rule(stroke=colour, strokeWidth=6, clip=True)
        return bars.encode(up("start"), y2="end").properties(name=field)

    tips = [
        alt.Tooltip("turn:Q", title="Turn"),
        alt.Tooltip("played:N", title="Move"),
        alt.Tooltip("chance:N", title="Win chance"),
        alt.Tooltip("by_choice:N", title="The choice"),
        alt.Tooltip("by_luck:N", title="Dice and draws"),
    ]
    pointed = base.transform_filter("datum.number > 0")
    chosen = "datum.value - datum.luck"
    chart = alt.layer(
        base.mark_area(fill=FAINT, interpolate="step-after").encode(up("low"), y2="high"),
        base.mark_line(stroke=INK, strokeWidth=1.5, interpolate="step-after").encode(up("value")),
        change("luck", chosen, "datum.value", paint("jal")),
        change("choice", f"{chosen} - datum.choice", chosen, paint("agni")),
        pointed.mark_rule(stroke="transparent", strokeWidth=12).encode(tooltip=tips),
    )
    return in_page(chart, HEIGHT, left=36)
