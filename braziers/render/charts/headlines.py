"""An answer's estimates with their intervals: the chart of a question that draws no other."""

from typing import Any

import altair as alt

from braziers.render.charts.estimates import (
    LINE,
    ends,
    hollow_if_rough,
    number_axis,
    stored_estimates,
)
from braziers.render.charts.static import Data, Rows, chart_on
from braziers.stats.wording import listed

WIDTH, ROW_HEIGHT = 420, 26
MOST_IN_TITLE = 3


def panel(rows: Rows, is_share: bool) -> Any:
    names = alt.Axis(title=None, ticks=False, domain=False, labelPadding=10, labelLimit=260)
    title = listed([row["name"] for row in rows], MOST_IN_TITLE)
    is_rough = all(row["is_rough"] for row in rows)
    note = "Rough, with no intervals yet." if is_rough else "With 95% intervals."
    base = chart_on(rows, title, note).encode(alt.Y("name:N", sort=None, axis=names))
    axis, scale = number_axis(is_share, tickCount=6), alt.Scale(zero=False, padding=12)
    dots = base.mark_point(fill=LINE, stroke=LINE, opacity=1, size=50).encode(
        alt.X("value:Q", title=None, axis=axis, scale=scale), fillOpacity=hollow_if_rough()
    )
    intervals = base.mark_rule(color=LINE, size=2).encode(x="low:Q", x2="high:Q")
    return alt.layer(dots, intervals).properties(width=WIDTH, height=ROW_HEIGHT * len(rows))


def headlines_chart(answer: Data) -> Any:
    """A panel for each unit, since a share and a count cannot use one axis."""
    by_unit: dict[str, list[Data]] = {}
    for stored, estimate in zip(answer["estimates"], stored_estimates(answer), strict=True):
        by_unit.setdefault(stored["unit"], []).append({"name": stored["name"], **ends(estimate)})
    panels = [panel(rows, is_share=unit != "number") for unit, rows in by_unit.items()]
    return alt.vconcat(*panels, spacing=18)
