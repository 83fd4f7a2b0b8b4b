"""A measure along one setting, as a sweep and a tuning draw it."""

from collections.abc import Sequence
from typing import Any

import altair as alt

from braziers.render.cells import as_typed, is_number
from braziers.render.charts.estimates import LINE, dashed, ends, hollow_if_rough, number_axis
from braziers.render.charts.static import Data, Rows, chart_on
from braziers.stats.estimate import Estimate


def points_of(result: Data, estimates: Sequence[Estimate]) -> Rows:
    """Each row of the table starts with the setting's value."""
    values = [row[0] for row in result["table"]["rows"]]
    places = values if all(map(is_number, values)) else map(as_typed, values)
    return [{"x": x, **ends(each)} for x, each in zip(places, estimates, strict=True)]


def setting_axis(name: str, values: Sequence[Any]) -> alt.X:
    if not is_number(values[0]):
        axis = alt.Axis(labelAngle=0 if len(values) <= 4 else -30, labelLimit=220)
        return alt.X("x:N", title=name, sort=None, axis=axis)
    is_whole = all(isinstance(value, int) for value in values)
    ticks: dict[str, Any] = {"values": list(values)} if len(values) <= 2 else {"tickCount": 10}
    axis = alt.Axis(format=",~r", grid=False, tickMinStep=1 if is_whole else 0.01, **ticks)
    scale = alt.Scale(domain=[min(values), max(values)], nice=False, zero=False, padding=12)
    return alt.X("x:Q", title=name, axis=axis, scale=scale)


def curve(
    result: Data, rows: Rows, title: str, note: str, marked: str = "the design as it stands"
) -> tuple[Any, alt.X]:
    """The chart and its x axis. `rows` are from `points_of`. Only numbers are joined by a line."""
    values = [row["x"] for row in rows]
    is_line, is_share = is_number(values[0]), result["estimates"][0]["unit"] == "share"
    x = setting_axis(result["table"]["columns"][0], values)
    marks = []
    for current in result["panels"].get("current", ()):
        if is_line and min(values) <= current <= max(values):
            marks.append(dashed(x=current))
        elif not is_line and as_typed(current) in values:
            marks.append(dashed(x=as_typed(current)))
    if marks:
        note += f" The dashes mark {marked}."
    has_rough = any(row["is_rough"] for row in rows)
    if has_rough:
        note += " Hollow dots are rough."
    base = chart_on(rows, title, note).encode(x)
    axis, scale = number_axis(is_share, tickCount=6), alt.Scale(zero=False)
    y = alt.Y("value:Q", title=None, axis=axis, scale=scale)
    dots = base.mark_point(fill=LINE, stroke=LINE, strokeWidth=1, opacity=1, size=28)
    layers = [dots.encode(y, fillOpacity=hollow_if_rough())]
    if is_line:
        line = base.mark_line(color=LINE, size=1.5).encode(y)
        # A step from a finished figure to a rough one would pass for the setting's doing.
        layers.append(line.encode(detail="is_rough:N") if result.get("rough") else line)
    is_band = is_line and not has_rough
    span = base.mark_area(opacity=0.2, color=LINE) if is_band else base.mark_rule(color=LINE)
    chart = alt.layer(*layers, span.encode(y="low:Q", y2="high:Q"), *marks)
    return chart.properties(width=520, height=220), x
