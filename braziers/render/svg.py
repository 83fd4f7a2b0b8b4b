"""A themed chart as SVG, which needs no script. Templates call these."""

import re
from html import escape
from textwrap import wrap
from typing import Any
from urllib.parse import quote

from braziers.render.vega import VegaCrashed, svg_of, xml_text

FONT = "Liberation Sans, Arial, sans-serif"
"""Text is laid out in the first, which vl-convert carries. Arial has the same widths."""
UNSEEN = re.compile(
    r'<path class="(?:back|fore)ground"(?![^>]* (?:fill|stroke)="(?!transparent))[^>]*>'
    r'| (?:class|role|aria-\w+|pointer-events)="[^"]*"(?=[^<>]*>)'
    rf'| (?:opacity="1"|font-family="{FONT}")(?=[^<>]*>)'
)
"""Markup that changes nothing in an image, and is over half of its size."""
NOTICE_WIDTH, NOTICE_LETTERS, NOTICE_LINE = 520, 80, 18


def notice(words: str) -> str:
    """A picture of the words, to stand where a chart would."""
    lines = wrap(words, NOTICE_LETTERS)
    texts = "".join(
        f'<text y="{NOTICE_LINE * number}">{escape(line)}</text>'
        for number, line in enumerate(lines, 1)
    )
    size = f'width="{NOTICE_WIDTH}" height="{NOTICE_LINE * (len(lines) + 1)}"'
    look = 'font-size="13" fill="currentColor"'
    return f'<svg xmlns="http://www.w3.org/2000/svg" {size} {look}>{texts}</svg>'


def chart_svg(chart: Any) -> str:
    """If Vega crashes, the words and figures around the chart are still worth showing."""
    try:
        return svg_of(chart.to_dict(validate=False))
    except VegaCrashed as crash:
        return notice(f"This chart cannot be drawn. {crash}")


def image_source(svg: str) -> str:
    """For an image's `src`, between single quotes."""
    return "data:image/svg+xml," + quote(xml_text(svg), safe=' <>"=,:;(){}')


def chart_source(chart: Any, style: str) -> str:
    return image_source(UNSEEN.sub("", chart_svg(chart)).replace(">", f">{style}", 1))
