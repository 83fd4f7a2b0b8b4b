"""A themed chart as SVG, which needs no script. Templates call these."""

import re
from typing import Any
from urllib.parse import quote

FONT = "Liberation Sans, Arial, sans-serif"
"""Text is laid out in the first, which vl-convert carries. Arial has the same widths."""
UNSEEN = re.compile(
    r'<path class="(?:back|fore)ground"[^>]*>'
    r'| (?:class|role|aria-\w+|pointer-events)="[^"]*"(?=[^<>]*>)'
    r'| (?:opacity="1"|font-family="[^"]*")(?=[^<>]*>)'
)
"""Markup that changes nothing in an image, and is over half of its size."""


def chart_svg(chart: Any) -> str:
    """The user's Altair renderer is left as it is."""
    import vl_convert

    return vl_convert.vegalite_to_svg(chart.to_dict(validate=False))


def chart_source(chart: Any, style: str) -> str:
    """For an image's `src`, between single quotes."""
    svg = UNSEEN.sub("", chart_svg(chart)).replace(">", f">{style}", 1)
    return "data:image/svg+xml," + quote(svg, safe=' <>"=,:;(){}')
