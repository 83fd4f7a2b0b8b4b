"""Charts drawn once, as SVG that needs no script and follows JupyterLab's theme."""

from collections.abc import Mapping, Sequence
from typing import Any, TypeAlias

import altair as alt
import vl_convert

from braziers.core.measures import Colour
from braziers.core.palette import PALETTE

Rows: TypeAlias = Sequence[Mapping[str, Any]]

INK = "currentColor"
"""Text and axes take the page's own colour."""
DARK_PAGE = 'body[data-jp-theme-light="false"]'

STYLE = ".bz-static svg{max-width:100%;height:auto}" + "".join(
    f'{DARK_PAGE} .bz-static [{paint}="{shades.light}"]{{{paint}:{shades.dark}}}'
    for shades in PALETTE.values()
    for paint in ("fill", "stroke")
)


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
        font="system-ui, sans-serif",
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


def to_html(chart: Any) -> str:
    """A themed chart as a piece of a page. The user's Altair renderer is left as it is."""
    svg = vl_convert.vegalite_to_svg(chart.to_dict(validate=False))
    return f'<div class="bz-static"><style>{STYLE}</style>{svg}</div>'
