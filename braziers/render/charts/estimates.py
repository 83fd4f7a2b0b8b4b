"""What several charts of estimates share: their ends, axes and guide lines, and the heatmap."""

from math import isfinite
from typing import Any

import altair as alt

from braziers.render.charts.static import INK, Data, Rows, chart_on
from braziers.render.palette import PALETTE
from braziers.stats.estimate import Estimate, from_stored

LINE = PALETTE["jal"].light
NO_VALUE = "–"
CELLS_WITH_FIGURES = 14
"""The most cells along a side of a heatmap that still leave room for their figures."""


def stored_estimates(result: Data) -> list[Estimate]:
    return [from_stored(each["value"], each["low"], each["high"]) for each in result["estimates"]]


def ends(estimate: Estimate) -> dict[str, Any]:
    """A rough figure has no interval to draw."""
    value, low, high = (end if isfinite(end) else estimate.value for end in estimate)
    return {"value": value, "low": low, "high": high, "is_rough": estimate.is_rough}


def hollow_if_rough() -> Any:
    """For a point whose row comes from `ends`."""
    return alt.when("datum.is_rough").then(alt.value(0)).otherwise(alt.value(1))


def number_axis(is_share: bool, **options: Any) -> alt.Axis:
    return alt.Axis(format="~%" if is_share else ",~r", **options)


def mark_at(**place: Any) -> alt.Chart:
    """One mark at a place given in the data's units."""
    return alt.Chart(alt.InlineData([{}])).encode(
        **{channel: alt.datum(value) for channel, value in place.items()}
    )


def dashed(**place: Any) -> Any:
    return mark_at(**place).mark_rule(color=INK, opacity=0.5, strokeDash=[3, 3])


def heatmap(
    rows: Rows, title: str, subtitle: str, names: tuple[str | None, str | None], is_share: bool
) -> Any:
    """Rows of x, y, value, label and marked, for every cell in reading order.

    A value may be None. It is shaded by opacity, which suits either theme.
    """
    across = list(dict.fromkeys(row["x"] for row in rows))
    down = list(dict.fromkeys(row["y"] for row in rows))
    bare: dict[str, Any] = {"ticks": False, "domain": False, "labelPadding": 6}
    roomy = max(map(len, across)) <= (12 if len(across) <= 4 else 8)
    base = chart_on(rows, title, subtitle).encode(
        alt.X("x:N", title=names[0], scale=alt.Scale(domain=across)).axis(
            labelAngle=0 if roomy else -30, labelOverlap=True, **bare
        ),
        alt.Y("y:N", title=names[1], scale=alt.Scale(domain=down)).axis(**bare),
    )
    has_figures = len(across) <= CELLS_WITH_FIGURES
    key = None
    if not has_figures:
        key = alt.Legend(title=None, format="~%" if is_share else ".3~r", symbolType="square")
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
