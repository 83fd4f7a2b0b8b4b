"""Charts drawn once, as SVG that needs no script and follows the page's theme."""

import re
from collections.abc import Mapping, Sequence
from html import escape
from typing import Any, TypeAlias
from urllib.parse import quote

import altair as alt
import vl_convert

from braziers.render.palette import PALETTE
from braziers.schema.turn_table import Colour

Rows: TypeAlias = Sequence[Mapping[str, Any]]

INK = "currentColor"
"""Text and axes take the page's own colour."""
DARK_PAGE = 'body[data-jp-theme-light="false"]'

FONT = "Liberation Sans, Arial, sans-serif"
"""Text is laid out in the first, which vl-convert carries. Arial has the same widths."""
SAME_WIDTHS = "font-size-adjust:ch-width 0.556"
"""Scales any other font until its digits are as wide as those."""
PADDING = {"left": 12, "right": 20, "top": 5, "bottom": 5}
"""Room for the signs and letters of such a font, which may still be wider."""
UNSEEN = re.compile(
    r'<path class="(?:back|fore)ground"[^>]*>'
    r'| (?:class|role|aria-\w+|pointer-events)="[^"]*"(?=[^<>]*>)'
    r'| (?:opacity="1"|font-family="[^"]*")(?=[^<>]*>)'
)
"""Markup that changes nothing in an image, and is over half of its size."""


def dark_paints(chart: str) -> str:
    """The CSS that gives a chart the palette's dark shades."""
    return "".join(
        f'{chart} [{paint}="{shades.light}"]{{{paint}:{shades.dark}}}'
        for shades in PALETTE.values()
        for paint in ("fill", "stroke")
    )


STYLE = f".bz-static svg{{max-width:100%;height:auto;{SAME_WIDTHS}}}" + dark_paints(
    f"{DARK_PAGE} .bz-static"
)
IMAGE_STYLE = (
    f"svg{{color:#212121;background:#fff;font-family:{FONT};{SAME_WIDTHS}}}"
    f"@media(prefers-color-scheme:dark){{svg{{color:#eee;background:#111}}{dark_paints('svg')}}}"
)
"""An image brings JupyterLab's paper as well as its ink, so it can be read on any page."""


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


def to_svg(chart: Any) -> str:
    """The user's Altair renderer is left as it is."""
    return vl_convert.vegalite_to_svg(chart.to_dict(validate=False))


def to_html(chart: Any) -> str:
    """A themed chart as a piece of one of our own pages."""
    return f'<div class="bz-static"><style>{STYLE}</style>{to_svg(chart)}</div>'


def to_image(chart: Any, description: str) -> str:
    """A themed chart for a cell's output. Untrusted notebooks drop inline SVG, and keep images."""
    svg = UNSEEN.sub("", to_svg(chart)).replace(">", f"><style>{IMAGE_STYLE}</style>", 1)
    source = quote(svg, safe=' <>"=,:;(){}')
    return f"""<img alt="{escape(description)}" src='data:image/svg+xml,{source}'>"""
