"""Fights as points that can be clicked."""

from typing import Any

import altair as alt

from braziers.render.charts.live import INK, WHOLE, in_page, paint
from braziers.schema.turn_table import Colour

FIGHTS = alt.NamedData("fights")
"""Rows of fight, x, y, outcome and summary."""

CHOSEN = alt.NamedData("chosen")
HEIGHT = 230
OUTCOMES: dict[str, tuple[Colour, str]] = {
    "won": ("you", "circle"),
    "lost": ("enemy", "cross"),
    "timeout": ("waste", "square"),
}


def scatter_chart(across: str, up: str) -> dict[str, Any]:
    whole = alt.Axis(**WHOLE, tickCount=8, titleColor=INK, titleFont="inherit")
    x = alt.X("x:Q", title=across, axis=whole, scale=alt.Scale(zero=False))
    place = x, alt.Y("y:Q", title=up, axis=whole)
    colours = [paint(colour) for colour, _ in OUTCOMES.values()]
    shapes = [shape for _, shape in OUTCOMES.values()]
    points = (
        alt.Chart(FIGHTS, name="fights")
        .mark_point(filled=True, size=36, opacity=0.6, cursor="pointer")
        .encode(
            *place,
            alt.Fill("outcome:N", scale=alt.Scale(domain=[*OUTCOMES], range=colours), legend=None),
            alt.Shape("outcome:N", scale=alt.Scale(domain=[*OUTCOMES], range=shapes), legend=None),
            tooltip=alt.Tooltip("summary:N"),
        )
    )
    ring = alt.Chart(CHOSEN).mark_point(
        size=220, stroke="var(--bz-ink)", strokeWidth=2.5, opacity=1
    )
    return in_page(alt.layer(points, ring.encode(*place)), HEIGHT, left=48, bottom=34)
