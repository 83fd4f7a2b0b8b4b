"""The charts beside the board: specs with named datasets, which the page fills in place.

Colours are CSS variables, so a chart follows the page's theme without being drawn again.
"""

from collections.abc import Sequence
from functools import cache
from typing import Any

import altair as alt

from braziers.schema.turn_table import INCOME, Colour, Panel, Series

TURNS = alt.NamedData("turns")
"""The per-turn table, from turn 0."""

BANDS = alt.NamedData("bands")
"""Rows of measure, turn, mean, p10 and p90, from simulated fights."""

NOTES = alt.NamedData("notes")
"""Rows of turn and text."""

LAST_TURN = alt.param(name="lastTurn", value=1)
AXIS_END = f"max(8, {LAST_TURN.name})"
HALF_BAR = 0.34
HEIGHT = 62
INK, FAINT = "var(--bz-soft)", "var(--bz-line)"
WHOLE: dict[str, Any] = {
    "tickMinStep": 1,
    "labelExpr": "datum.value % 1 ? '' : format(datum.value, '~s')",
}
"""An axis of whole numbers, with thousands as k so that they fit the margin."""

Layer = alt.Chart


def paint(colour: Colour) -> str:
    return f"var(--bz-{colour})"


def turn_axis(field: str = "turn") -> alt.X:
    last = alt.ExprRef(f"{AXIS_END} + 0.5")
    scale = alt.Scale(domainMin=-0.3, domainMax=last, nice=False)
    axis = alt.Axis(title=None, format="d", tickMinStep=1, tickCount=9, grid=False)
    return alt.X(field, type="quantitative", scale=scale, axis=axis)


def value_axis(field: str) -> alt.Y:
    axis = alt.Axis(title=None, **WHOLE, tickCount=3, domain=False, ticks=False)
    return alt.Y(field, type="quantitative", axis=axis)


def columns() -> Layer:
    edges = {"left": f"datum.turn - {HALF_BAR}", "right": f"datum.turn + {HALF_BAR}"}
    played: Layer = alt.Chart(TURNS).transform_filter("datum.turn > 0")
    return played.transform_calculate(**edges)


def stacked(series: Series, beneath: Sequence[Series]) -> Layer:
    """Bars rise from zero, and losses hang hollow below it."""
    sign = "-" if series.mark == "loss" else "+"
    base = " ".join(["0", *(f"{sign} datum.{other.column}" for other in beneath)])
    colour = paint(series.colour)
    style: dict[str, Any] = {"fill": colour}
    if series.mark == "loss":
        style |= {"fillOpacity": 0.15, "stroke": colour, "strokeWidth": 1}
    layer: Layer = (
        columns()
        .transform_filter(f"datum.{series.column} > 0")
        .transform_calculate(base=base, top=f"{base} {sign} datum.{series.column}")
        .mark_rect(**style)
        .encode(turn_axis("left"), value_axis("base"), x2="right", y2="top")
    )
    return layer


def marks(series: Series, earlier: Sequence[Series]) -> list[Layer]:
    colour = paint(series.colour)
    if series.mark == "line":
        dash = [4, 2] if any(other.mark == "line" for other in earlier) else []
        trace = alt.Chart(TURNS).encode(turn_axis(), value_axis(series.column))
        line = trace.mark_line(stroke=colour, strokeDash=dash, aria=False)
        points = trace.mark_circle(fill=colour, size=16, opacity=1)
        return [line, points.properties(name=series.column)]
    if series.mark == "tick":
        tick = columns().mark_rule(stroke=colour, strokeWidth=2)
        layer = tick.encode(turn_axis("left"), value_axis(series.column), x2="right")
    else:
        layer = stacked(series, [other for other in earlier if other.mark == series.mark])
    return [layer.properties(name=series.column)]


def threshold_lines(levels: Sequence[int]) -> Layer:
    values = alt.InlineData([{"level": level} for level in levels])
    layer: Layer = alt.Chart(values).mark_rule(stroke=INK, strokeDash=[1, 3])
    return layer.encode(value_axis("level")).properties(name="rungs")


def headroom() -> Layer:
    """An unseen mark, so that a flat series still has an axis with whole-number ticks."""
    layer: Layer = alt.Chart(alt.InlineData([{"level": 3}])).mark_rule(opacity=0)
    return layer.encode(value_axis("level"))


def tooltips(panel: Panel) -> Layer:
    """An unseen column over each turn, so that the pointer need not find a mark."""
    fields = [alt.Tooltip(f"{each.column}:Q", title=each.label) for each in panel.series]
    layer: Layer = (
        alt.Chart(TURNS)
        .transform_calculate(left="datum.turn - 0.5", right="datum.turn + 0.5")
        .mark_rect(fill="transparent", clip=True)
        .encode(
            turn_axis("left"), x2="right", tooltip=[alt.Tooltip("turn:Q", title="Turn"), *fields]
        )
    )
    return layer


def banded(panel: Panel) -> list[Series]:
    """What a panel's bands show: each of its lines, or else the income that its bars divide."""
    return [series for series in panel.series if series.mark == "line"] or [INCOME]


def band(series: Series) -> Layer:
    shown = f"datum.measure == '{series.column}' && datum.turn <= {AXIS_END}"
    area = (
        alt.Chart(BANDS).transform_filter(shown).mark_area(fill=paint(series.colour), opacity=0.16)
    )
    layer: Layer = area.encode(turn_axis(), value_axis("p10"), y2="p90")
    return layer.properties(name=f"{series.column}_band")


def pins() -> Layer:
    pin = alt.Chart(NOTES).mark_point(
        shape="triangle-down", filled=True, size=70, opacity=1, fill=paint("akasha")
    )
    layer: Layer = pin.encode(turn_axis(), y=alt.value(0), tooltip=alt.Tooltip("text:N"))
    return layer.properties(name="notes")


def in_page(chart: Any, height: int, left: int = 26, bottom: int = 17) -> dict[str, Any]:
    """The finished spec. The page sets its width."""
    padding = {"left": left, "right": 6, "top": 6, "bottom": bottom}
    lines = dict.fromkeys(("domainColor", "tickColor", "gridColor"), FAINT)
    spec: dict[str, Any] = (
        chart.properties(height=height, padding=padding, autosize="none", background="transparent")
        .configure_view(stroke=None)
        .configure_axis(labelColor=INK, labelFont="inherit", tickSize=3, gridOpacity=0.6, **lines)
        .to_dict(validate=False)
    )
    return spec


@cache
def live_chart(panel: Panel, thresholds: tuple[int, ...]) -> dict[str, Any]:
    drawn = {each: marks(each, panel.series[:index]) for index, each in enumerate(panel.series)}
    ticks_last = sorted(drawn, key=lambda each: each.mark == "tick")
    layers = [headroom(), *map(band, banded(panel))]
    if thresholds:
        layers.append(threshold_lines(thresholds))
    for series in ticks_last:
        layers += drawn[series]
    chart = alt.layer(*layers, tooltips(panel), pins())
    return in_page(chart.add_params(LAST_TURN), HEIGHT)
