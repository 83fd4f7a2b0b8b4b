"""What charts that are drawn once share: their data, their colours and their theme."""

from collections.abc import Mapping, Sequence
from typing import Any, TypeAlias

import altair as alt

from braziers.render.palette import PALETTE
from braziers.render.svg import FONT
from braziers.schema.turn_table import Colour

Data: TypeAlias = Mapping[str, Any]
Rows: TypeAlias = Sequence[Data]

INK = "currentColor"
"""Text and axes take the page's own colour."""

PADDING = {"left": 12, "right": 20, "top": 5, "bottom": 5}
"""Room for the signs and letters of another font, which may be wider."""


def chart_on(rows: Rows, title: str, subtitle: str = "") -> alt.Chart:
    heading = alt.Title(title, subtitle=subtitle or alt.Undefined)
    return alt.Chart(alt.InlineData([dict(row) for row in rows]), title=heading)


def colours(field: str, by_label: Mapping[str, Colour]) -> alt.Color:
    """Colour by a field, from the palette. A single colour needs no legend."""
    shades = [PALETTE[colour].light for colour in by_label.values()]
    legend = alt.Legend(title=None) if len(by_label) > 1 else None
    return alt.Color(
        f"{field}:N", scale=alt.Scale(domain=list(by_label), range=shades), legend=legend
    )


def themed(chart: Any) -> Any:
    faint = {"gridOpacity": 0.12, "domainOpacity": 0.4, "tickOpacity": 0.4}
    inks = {f"{part}Color": INK for part in ("label", "title", "grid", "domain", "tick")}
    return chart.configure(
        background="transparent",
        font=FONT,
        padding=PADDING,
        view={"stroke": None},
        axis={**inks, **faint, "titleFontWeight": "normal", "labelFontSize": 11},
        legend={
            "labelColor": INK,
            "titleColor": INK,
            "orient": "bottom",
            "offset": 6,
            "symbolOpacity": 1,
        },
        header={"labelColor": INK, "titleColor": INK},
        text={"color": INK},
        title={
            "color": INK,
            "subtitleColor": INK,
            "anchor": "start",
            "subtitleFontSize": 11,
            "frame": "group",
            "offset": 8,
        },
    )
