"""Charts of named things: their effects, their amounts, and the turn by which each came."""

from collections.abc import Mapping
from typing import Any

import altair as alt

from braziers.render.charts.estimates import mark_at, number_axis
from braziers.render.charts.runs import share_axis, turn_axis
from braziers.render.charts.static import INK, Rows, chart_on, colours
from braziers.render.palette import PALETTE
from braziers.schema.turn_table import Colour

WIDTH = 380
ROW = 23
NAMES = 190
"""The least room for the rows' names, so that stacked charts line up."""

VERDICT_COLOURS: Mapping[str, Colour] = {
    "dead": "enemy",
    "dominant": "akasha",
    "hurts": "agni",
    "helps": "you",
    "matters": "jal",
    "negligible": "waste",
    "unclear": "waste",
}


def named_rows(rows: Rows, title: str, subtitle: str) -> Any:
    axis = alt.Axis(ticks=False, domain=False, labelPadding=8, labelFontSize=12)
    y = alt.Y("name:N", title=None, sort=None, axis=axis).axis(
        **axis.to_dict(), labelLimit=2 * NAMES, minExtent=NAMES
    )
    return chart_on(rows, title, subtitle).encode(y).properties(width=WIDTH, height=ROW * len(rows))


def beside(base: Any, field: str, offset: int, **style: Any) -> Any:
    text = base.mark_text(align="left", fontSize=12, **style)
    return text.encode(x=alt.value(WIDTH + offset), text=f"{field}:N")


def effects_chart(rows: Rows, title: str, subtitle: str, negligible: float) -> Any:
    """Rows of name, value, low, high, verdict and label, in points of win rate."""
    base, colour = (
        named_rows(rows, title, subtitle),
        colours("verdict", VERDICT_COLOURS).legend(None),
    )
    axis = alt.Axis(tickCount=7, format="+~r", labelExpr="datum.value ? datum.label : '0'")
    x = alt.X(
        "value:Q", title="Points of win rate", axis=axis, scale=alt.Scale(padding=8, nice=False)
    )
    return alt.layer(
        base.mark_bar(size=13, opacity=0.25).encode(x, colour),
        mark_at(x=-negligible, x2=negligible).mark_rect(color=INK, opacity=0.08),
        mark_at(x=0).mark_rule(color=INK, opacity=0.5),
        base.mark_rule(size=2).encode(colour, x="low:Q", x2="high:Q"),
        base.mark_point(filled=True, opacity=1, size=30).encode(x, colour),
        beside(base, "verdict", 12, fontWeight="bold").encode(colour),
        beside(base, "label", 88),
    )


def amounts_chart(
    rows: Rows, title: str, subtitle: str, kinds: Mapping[str, Colour], is_share: bool = False
) -> Any:
    """Rows of name, kind, value and label, and perhaps low and high."""
    base = named_rows(rows, title, subtitle)
    scale = alt.Scale(domain=[0, 1]) if is_share else alt.Scale(domainMin=0)
    x = alt.X("value:Q", title=None, axis=number_axis(is_share, tickCount=5), scale=scale)
    layers = [base.mark_bar(size=15, opacity=0.75).encode(x, colours("kind", kinds))]
    if "low" in rows[0]:
        layers.append(base.mark_rule(color=INK, size=1.5).encode(x="low:Q", x2="high:Q"))
    return alt.layer(*layers, beside(base, "label", 12))


def spread_chart(rows: Rows, title: str, subtitle: str, counted: str) -> Any:
    """Rows of count and share."""
    x = alt.X("count:O", title=counted, axis=alt.Axis(labelAngle=0, labelOverlap=True))
    bars = chart_on(rows, title, subtitle).mark_bar(color=PALETTE["waste"].light, opacity=0.75)
    return bars.encode(x, share_axis()).properties(width=WIDTH + NAMES, height=150)


def arrivals_chart(
    rows: Rows, title: str, subtitle: str, labels: Mapping[str, Colour], **size: int
) -> Any:
    """Rows of label, turn and share."""
    last = max(row["turn"] for row in rows)
    colour = colours("label", labels).legend(
        title=None, labelLimit=420, columns=1 if size["width"] > 300 else 2
    )
    lines = chart_on(rows, title, subtitle).mark_line(point={"size": 18})
    return lines.encode(turn_axis(1, max(2, last)), share_axis(), colour).properties(**size)
