"""Estimates with their intervals: side by side, along a setting, or across two."""

from collections.abc import Mapping, Sequence
from typing import Any

import altair as alt

from braziers.render.charts.static import INK, Rows, chart_on, colours
from braziers.render.palette import PALETTE
from braziers.schema.turn_table import Colour

SIDES: Mapping[str, Colour] = {"A": "jal", "B": "agni"}
LINE, CHECK, TARGET = (PALETTE[colour].light for colour in ("jal", "agni", "you"))
WIDE = {"width": 520, "height": 220}
LABEL_ROOM = 0.25
"""A bar shorter than this share of its axis has its label beyond its interval."""
NO_VALUE = "–"
CELLS_WITH_FIGURES = 14
"""The most cells along a side of a heatmap that still leave room for their figures."""


def number_axis(is_share: bool, **options: Any) -> alt.Axis:
    return alt.Axis(format="~%" if is_share else ",~r", **options)


def mark_at(**place: Any) -> alt.Chart:
    """One mark at a place given in the data's units."""
    return alt.Chart(alt.InlineData([{}])).encode(
        **{channel: alt.datum(value) for channel, value in place.items()}
    )


def dashed(**place: Any) -> Any:
    return mark_at(**place).mark_rule(color=INK, opacity=0.5, strokeDash=[3, 3])


def sides_chart(rows: Rows, title: str, subtitle: str, is_share: bool) -> Any:
    """Rows of side, value, low, high and label."""
    base = chart_on(rows, title, subtitle).encode(
        alt.Y("side:N", title=None, axis=alt.Axis(ticks=False, domain=False, labelPadding=6))
    )
    top = 1 if is_share else 1.25 * max(row["value"] for row in rows) or 1
    axis, scale = number_axis(is_share, tickCount=4), alt.Scale(domain=[0, top], nice=False)
    bars = base.mark_bar(size=18, opacity=0.4).encode(
        alt.X("value:Q", title=None, axis=axis, scale=scale), colours("side", SIDES).legend(None)
    )
    spans = base.mark_rule(color=INK, size=2, clip=True).encode(x="low:Q", x2="high:Q")
    labels = (
        base.mark_text(align="left", dx=5)
        .transform_calculate(clear=f"datum.low < {LABEL_ROOM * top} ? min(datum.high, {top}) : 0")
        .encode(x="clear:Q", text="label:N")
    )
    return alt.layer(bars, spans, labels).properties(width=225, height=52)


def setting_axis(name: str, values: Sequence[Any], is_number: bool) -> alt.X:
    if not is_number:
        axis = alt.Axis(labelAngle=0 if len(values) <= 4 else -30, labelLimit=220)
        return alt.X("x:N", title=name, sort=None, axis=axis)
    is_whole = all(isinstance(value, int) for value in values)
    ticks: dict[str, Any] = {"values": list(values)} if len(values) <= 2 else {"tickCount": 10}
    axis = alt.Axis(format=",~r", grid=False, tickMinStep=1 if is_whole else 0.01, **ticks)
    scale = alt.Scale(domain=[min(values), max(values)], nice=False, zero=False, padding=12)
    return alt.X("x:Q", title=name, axis=axis, scale=scale)


def curve_chart(
    rows: Rows, title: str, subtitle: str, x: alt.X, is_share: bool, is_line: bool
) -> Any:
    """Rows of x, value, low and high. Only numbers are joined by a line."""
    base = chart_on(rows, title, subtitle).encode(x)
    axis, scale = number_axis(is_share, tickCount=6), alt.Scale(zero=False)
    y = alt.Y("value:Q", title=None, axis=axis, scale=scale)
    layers = [base.mark_point(color=LINE, filled=True, opacity=1, size=32).encode(y)]
    if is_line:
        layers.append(base.mark_line(color=LINE, size=1.5).encode(y))
    span = base.mark_area(opacity=0.2, color=LINE) if is_line else base.mark_rule(color=LINE)
    return alt.layer(*layers, span.encode(y="low:Q", y2="high:Q")).properties(**WIDE)


def target_band(low: float, high: float) -> Any:
    return mark_at(y=low, y2=high).mark_rect(color=TARGET, opacity=0.18)


def check_mark(row: Mapping[str, Any], x: alt.X) -> Any:
    """A row of x, value, low, high and label."""
    base = alt.Chart(alt.InlineData([dict(row)])).encode(x, y="value:Q")
    return alt.layer(
        base.mark_rule(color=CHECK, size=2).encode(y="low:Q", y2="high:Q"),
        base.mark_point(color=CHECK, size=150, opacity=1),
        base.mark_text(color=CHECK, align="left", dx=11, dy=-12, fontWeight="bold").encode(
            text="label:N"
        ),
    )


def heatmap(
    rows: Rows, title: str, subtitle: str, names: tuple[str | None, str | None], is_share: bool
) -> Any:
    """Rows of x, y, value, label and marked, for every cell in reading order.

    A value may be None. It is shaded by opacity, which suits either theme.
    """
    across, down = ([*dict.fromkeys(row[side] for row in rows)] for side in "xy")
    bare: dict[str, Any] = {"ticks": False, "domain": False, "labelPadding": 6}
    roomy = max(map(len, across)) <= (12 if len(across) <= 4 else 8)
    base = chart_on(rows, title, subtitle).encode(
        alt.X("x:N", title=names[0], scale=alt.Scale(domain=across)).axis(
            labelAngle=0 if roomy else -30, labelOverlap=True, **bare
        ),
        alt.Y("y:N", title=names[1], scale=alt.Scale(domain=down)).axis(**bare),
    )
    has_figures = len(across) <= CELLS_WITH_FIGURES
    key = (
        None
        if has_figures
        else alt.Legend(title=None, format="~%" if is_share else ".3~r", symbolType="square")
    )
    shade = alt.Opacity("value:Q", scale=alt.Scale(range=[0.04, 0.6], zero=False), legend=key)
    layers = [
        base.mark_rect(
            color=LINE, width=alt.RelativeBandSize(0.96), height=alt.RelativeBandSize(0.94)
        ).encode(shade)
    ]
    if has_figures:
        layers.append(base.mark_text().encode(text="label:N"))
    outline = base.mark_rect(filled=False, stroke=INK, strokeWidth=1.5)
    layers.append(outline.transform_filter("datum.marked"))
    size = {
        "width": min(max(62 * len(across), 400), 640),
        "height": len(down) * (30 if len(down) <= 20 else 18),
    }
    return alt.layer(*layers).properties(**size)
