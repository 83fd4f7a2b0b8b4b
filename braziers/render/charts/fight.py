"""The course of one played fight."""

from collections.abc import Sequence
from typing import Any

import altair as alt

from braziers.render.charts.static import Rows, chart_on, colours, themed
from braziers.render.palette import PALETTE
from braziers.schema.turn_table import HP_PANEL


def fight_chart(turns: Rows, noted: Sequence[int]) -> Any:
    """`noted` are the turns that have a pinned note."""
    rows = [
        {"turn": row.get("turn"), "who": series.label, "hp": row.get(series.column)}
        for series in HP_PANEL.series
        for row in turns
    ]
    axis = alt.Axis(format="d", tickCount=min(12, max(1, len(turns) - 1)))
    turn = alt.X("turn:Q", title="Turn", axis=axis, scale=alt.Scale(nice=False))
    who = colours("who", {series.label: series.colour for series in HP_PANEL.series})
    lines = (
        chart_on(rows, "HP after each turn", "A dashed line marks a note" if noted else "")
        .mark_line(point=True)
        .encode(turn, alt.Y("hp:Q", title="HP"), who)
    )
    pins = alt.Chart(alt.InlineData([{"turn": each} for each in noted]))
    rules = pins.mark_rule(stroke=PALETTE["akasha"].light, strokeDash=[4, 3]).encode(turn)
    return themed(alt.layer(lines, rules).properties(width=480, height=130))
