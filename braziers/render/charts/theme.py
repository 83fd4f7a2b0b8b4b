"""The look of charts that are drawn once, as Vega-Lite's configuration."""

from typing import Any

from braziers.render.svg import FONT

INK = "currentColor"
"""Text and axes take the page's own colour."""

PADDING = {"left": 12, "right": 20, "top": 5, "bottom": 5}
"""Room for the signs and letters of another font, which may be wider."""

THEME: dict[str, Any] = {
    "background": "transparent",
    "font": FONT,
    "padding": PADDING,
    "view": {"stroke": None},
    "axis": {
        **{f"{part}Color": INK for part in ("label", "title", "grid", "domain", "tick")},
        "gridOpacity": 0.12,
        "domainOpacity": 0.4,
        "tickOpacity": 0.4,
        "titleFontWeight": "normal",
        "labelFontSize": 11,
    },
    "legend": {
        "labelColor": INK,
        "titleColor": INK,
        "orient": "bottom",
        "offset": 6,
        "symbolOpacity": 1,
    },
    "header": {"labelColor": INK, "titleColor": INK},
    "rule": {"color": INK},
    "text": {"color": INK},
    "title": {
        "color": INK,
        "subtitleColor": INK,
        "anchor": "start",
        "subtitleFontSize": 11,
        "frame": "group",
        "offset": 8,
    },
}
