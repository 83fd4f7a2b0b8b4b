"""The pieces from which designs and games draw themselves.

Styles are inline, because notebook viewers drop style sheets from output that they do not trust.
GitHub drops even those, so the tags alone must read well: a tile is a table's row, a chip a line.
Colours are mixed from the page's own ink, so they suit any theme. Text is escaped as it goes in.
"""

from collections.abc import Iterable
from html import escape
from typing import cast

from braziers.design.content import Card, effects
from braziers.render.palette import PALETTE
from braziers.schema.turn_table import Colour

SERIF = "font-family:Palatino,Georgia,serif;font-weight:bold"
RULE = "1px solid rgba(128,128,128,0.3)"
TILE = "padding:5px 9px;border-radius:7px;min-width:0"
CELL = "display:block;padding:0;text-align:left;line-height:1.4"
PLAIN = "tex2jax_ignore mathjax_ignore"
"""The classes that keep a notebook from reading dollar signs in a name as mathematics."""


class Html(str):
    """Markup that is safe to put in a page as it is."""

    __slots__ = ()


def tag(name: str, style: str, *children: object) -> Html:
    inside = " ".join(each if isinstance(each, Html) else escape(str(each)) for each in children)
    return Html(f'<{name} style="{style}">{inside}</{name}>')


def div(style: str, *children: object) -> Html:
    return tag("div", style, *children)


def shade(colour: str, opacity: float) -> str:
    """Midway between the colour's light and dark shades, so that it shows on either page."""
    light, dark = (bytes.fromhex(each[1:]) for each in PALETTE[cast(Colour, colour)])
    red, green, blue = ((one + other) // 2 for one, other in zip(light, dark, strict=True))
    return f"rgba({red},{green},{blue},{opacity})"


def tinted(colour: str, *children: object) -> Html:
    ink = f"color-mix(in srgb,{shade(colour, 1)} 62%,currentColor)"
    return tag("b", f"color:{ink}", *children)


def soft(*children: object) -> Html:
    return tag("span", "opacity:0.78", *children)


def chip(*children: object, colour: str = "waste") -> Html:
    shape = "display:inline-block;margin:2px 2px 0 0;padding:1px 8px;border-radius:9px"
    return div(f"{shape};background-color:{shade(colour, 0.18)}", *children)


def row(style: str, *cells: object) -> Html:
    """Its cells stack, free of the notebook's own look for tables."""
    stacked = (tag("td", CELL, cell) for cell in cells)
    return tag("tr", f"display:block;background:none;{style}", *stacked)


def tile(colour: str, title: object, *lines: object) -> Html:
    paint = f"border-left:3px solid {shade(colour, 1)};background-color:{shade(colour, 0.11)}"
    return row(f"{TILE};{paint};margin:2px", tag("b", f"{SERIF};font-size:13px", title), *lines)


def card_tile(card: Card, *remarks: object) -> Html:
    kind = tag("span", "", tinted(card.element, card.element.title()), *remarks)
    return tile(card.element, card.name, kind, effects(card))


def grid(width: int, rows: Iterable[Html], *, stretch: bool = False, gap: int = 0) -> Html:
    """A table's rows, flowing into as many columns of at least this width as fit."""
    columns = f"repeat({'auto-fit' if stretch else 'auto-fill'},minmax({width}px,1fr))"
    body = tag("tbody", f"display:grid;grid-template-columns:{columns};column-gap:{gap}px", *rows)
    return tag("table", "display:block;margin:0 -2px;font-size:12px;color:inherit", body)


def section(title: str, remark: str, *children: object) -> Html:
    label = tag("b", "font-size:11px;letter-spacing:0.06em;text-transform:uppercase", title)
    return div("margin-top:11px", div("margin-bottom:3px", label, soft(remark)), *children)


def sheet(title: str, subtitle: str, *children: object) -> str:
    frame = (
        f"max-width:820px;padding:11px 14px 13px;border:{RULE};border-radius:10px;text-align:left;"
        "font-family:system-ui,sans-serif;font-size:12px;line-height:1.4;word-break:break-word"
    )
    heading = div("", tag("b", f"{SERIF};font-size:18px;margin-right:6px", title), soft(subtitle))
    return f'<div class="{PLAIN}">{div(frame, heading, *children)}</div>'
