"""What many fights add up to: how they end, and bands turn by turn."""

from collections.abc import Mapping, Sequence
from typing import Any

import altair as alt

from braziers.render.charts.static import INK, Rows, chart_on, colours
from braziers.render.palette import PALETTE
from braziers.schema.turn_table import Colour, Series

SIZE = {"width": 225, "height": 130}
OUTCOME_COLOURS: Mapping[str, Colour] = {"Won": "you", "Lost": "enemy", "Timed out": "waste"}
SIDE_COLOURS: Mapping[str, Colour] = {"The enemy's": "enemy", "Yours": "you"}


def turn_axis(first: float, last: float) -> alt.X:
    scale = alt.Scale(domain=[first, last], nice=False, zero=False)
    axis = alt.Axis(format="d", tickCount=min(6, max(1, int(last))), grid=False)
    return alt.X("turn:Q", title="Turn", scale=scale, axis=axis)


def share_axis(**options: Any) -> alt.Y:
    return alt.Y("share:Q", title=None, axis=alt.Axis(format="~%", tickCount=4), **options)


def bar_width(bars: int) -> float:
    return min(28, 0.8 * SIZE["width"] / bars)


def length_chart(rows: Rows, last: int, subtitle: str) -> Any:
    """Rows of turn, outcome and share."""
    chart = chart_on(rows, "Fight length", subtitle).mark_bar(size=bar_width(last), clip=True)
    colour = colours("outcome", OUTCOME_COLOURS)
    return chart.encode(turn_axis(0.5, last + 0.5), share_axis(), colour).properties(**SIZE)


def going_chart(rows: Rows, last: int) -> Any:
    """Rows of turn and share."""
    chart = chart_on(rows, "Still going", "The fights behind each turn's band")
    bars = chart.mark_bar(size=bar_width(last), color=PALETTE["waste"].light, clip=True)
    return bars.encode(turn_axis(0.5, last + 0.5), share_axis()).properties(**SIZE)


def final_hp_chart(rows: Rows) -> Any:
    """Rows of side, the start and end of a range of HP (the enemy's negative), and share."""
    chart = chart_on(rows, "HP left at the end", "Close fights are in the middle")
    axis = alt.Axis(labelExpr="abs(datum.value)", tickCount=7, tickMinStep=1, grid=False)
    x, colour = alt.X("start:Q", title="HP", axis=axis), colours("side", SIDE_COLOURS)
    bars = chart.mark_rect().encode(x, alt.X2("end:Q"), share_axis(), alt.Y2(datum=0), colour)
    return bars.properties(**SIZE)


def band_chart(
    rows: Rows, title: str, series: Sequence[Series], thresholds: Sequence[int] = ()
) -> Any:
    """Rows of measure, turn, mean, p10 and p90. Each series is a line in a band."""
    labels = {each.column: each.label for each in series}
    shown = [{**row, "label": labels[row["measure"]]} for row in rows if row["measure"] in labels]
    turns = [row["turn"] for row in shown]
    base = chart_on(shown, title, "The mean, and the middle 80% of fights").encode(
        turn_axis(min(turns), max(turns)),
        colours("label", {each.label: each.colour for each in series}),
    )
    axis = alt.Axis(tickCount=4, tickMinStep=1, format="~s")
    layers = [
        base.mark_area(opacity=0.2).encode(alt.Y("p10:Q", title=None, axis=axis), alt.Y2("p90:Q")),
        base.mark_line(point={"size": 14}).encode(alt.Y("mean:Q")),
    ]
    top = max(row["p90"] for row in shown)
    if levels := [{"level": level} for level in thresholds if level <= 2 * top]:
        rules = alt.Chart(alt.InlineData(levels)).mark_rule(
            color=INK, opacity=0.4, strokeDash=[3, 3]
        )
        layers.append(rules.encode(alt.Y("level:Q")))
    return alt.layer(*layers).properties(**SIZE)


def grid(charts: Sequence[Any]) -> Any:
    whole = alt.concat(*charts, columns=3, spacing=22).resolve_scale(color="independent")
    return whole.resolve_legend(color="independent")
