"""The tuner's charts: a tuned design over its baseline, refilled in the page."""

from functools import cache
from typing import Any

import altair as alt

from braziers.render.charts.live import (
    BANDS,
    INK,
    LAST_TURN,
    band,
    headroom,
    in_page,
    paint,
    turn_axis,
    value_axis,
)
from braziers.schema.turn_table import Series

BASELINE = alt.NamedData("baseline")
"""The same rows as the bands, for the design before it was tuned."""

HEIGHT = 104
LENGTH = Series("length", "Fights", "waste")
"""A measure whose mean is the share of fights that end on the turn."""


def rows_for(source: alt.NamedData, series: Series) -> Any:
    return alt.Chart(source).transform_filter(f"datum.measure == '{series.column}'")


@cache
def bands_chart(series: tuple[Series, ...]) -> dict[str, Any]:
    tips = [
        alt.Tooltip("turn:Q", title="Turn"),
        alt.Tooltip("mean:Q", title="Mean", format=".2f"),
        alt.Tooltip("p10:Q", title="10th percentile"),
        alt.Tooltip("p90:Q", title="90th percentile"),
        alt.Tooltip("fights:Q", title="Fights still going", format=","),
    ]
    layers = [headroom()]
    for each in series:
        colour = paint(each.colour)
        before = rows_for(BASELINE, each).encode(turn_axis())
        edge = before.mark_line(stroke=colour, strokeWidth=0.6, strokeDash=[2, 3])
        now = rows_for(BANDS, each).encode(turn_axis(), value_axis("mean"))
        layers += [
            band(each),
            edge.encode(value_axis("p10")),
            edge.encode(value_axis("p90")),
            before.mark_line(stroke=colour, strokeWidth=1.5, strokeDash=[4, 3]).encode(
                value_axis("mean")
            ),
            now.mark_line(stroke=colour),
            now.mark_circle(fill=colour, size=26, opacity=1).encode(tooltip=tips),
        ]
    return in_page(alt.layer(*layers).add_params(LAST_TURN), HEIGHT)


@cache
def length_chart() -> dict[str, Any]:
    axis = alt.Axis(title=None, format="%", tickCount=3, domain=False, ticks=False)
    share = alt.Y("mean:Q", axis=axis)
    tips = [alt.Tooltip("turn:Q", title="Turn"), alt.Tooltip("mean:Q", title="End", format=".1%")]
    bars = (
        rows_for(BANDS, LENGTH)
        .transform_calculate(left="datum.turn - 0.4", right="datum.turn + 0.4")
        .mark_rect(fill=paint("jal"), opacity=0.6, clip=True)
        .encode(turn_axis("left"), share, x2="right", y2=alt.datum(0), tooltip=tips)
    )
    before = rows_for(BASELINE, LENGTH).mark_line(
        stroke=INK, strokeWidth=1.3, strokeDash=[4, 3], interpolate="step", clip=True
    )
    chart = alt.layer(bars, before.encode(turn_axis(), share)).add_params(LAST_TURN)
    return in_page(chart, HEIGHT, left=32)
