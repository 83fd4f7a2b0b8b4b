"""Decks against enemies, as a heatmap in which each cell gives its interval."""

from typing import Any

import altair as alt

from braziers.render.charts.static import INK, Data, chart_on
from braziers.render.palette import PALETTE
from braziers.stats.estimate import from_stored, percent_parts

CELL = {"width": 104, "height": 44}
NARROWEST_CELL, WIDEST_CHART, LETTER_WIDTH = 56, 720, 7
MOST_CELLS = 400
DEEPEST = 0.6
"""The opacity of a cell that is always won or always lost."""


def cells_of(table: Data) -> list[dict[str, Any]]:
    """Each is shaded by how far it is from an even fight. The explorer draws these too."""
    best: dict[str, float] = {}
    for _, enemy, rate, *_ in table["rows"]:
        best[enemy] = max(rate, best.get(enemy, 0))
    has_rivals = len(table["rows"]) > len(best)
    cells = []
    for deck, enemy, rate, low, high, *_ in table["rows"]:
        figure, interval = percent_parts(from_stored(rate, low, high))
        cells.append(
            {
                "deck": deck,
                "enemy": enemy,
                "rate": figure,
                "interval": interval or "rough",
                "is_won": rate > 1 / 2,
                "depth": 0.04 + (DEEPEST - 0.04) * abs(2 * rate - 1),
                "is_highest": has_rivals and 0 < rate == best[enemy],
            }
        )
    return cells


def matchups_chart(result: Data) -> Any:
    cells = cells_of(result["table"])
    decks = list(dict.fromkeys(cell["deck"] for cell in cells))
    enemies = list(dict.fromkeys(cell["enemy"] for cell in cells))
    if len(decks) * len(enemies) > MOST_CELLS:
        raise ValueError("no matchups have so many cells")
    label = LETTER_WIDTH * max(map(len, enemies))
    width = max(NARROWEST_CELL, min(max(CELL["width"], label), WIDEST_CHART // len(enemies)))
    bare: dict[str, Any] = {"ticks": False, "domain": False, "labelPadding": 6, "labelLimit": 200}
    note = "With 95% intervals."
    if len(decks) > 1:
        note += " Outlined: the highest against each enemy."
    base = chart_on(cells, "Win rate", note).encode(
        alt.X("enemy:N", title=None, scale=alt.Scale(domain=enemies)).axis(
            orient="top", labelAngle=0 if label <= width else -30, **bare
        ),
        alt.Y("deck:N", title=None, scale=alt.Scale(domain=decks)).axis(**bare),
    )
    size: dict[str, Any] = {
        "width": alt.RelativeBandSize(0.96),
        "height": alt.RelativeBandSize(0.92),
    }
    shades = alt.Scale(domain=[True, False], range=[PALETTE["jal"].light, PALETTE["agni"].light])
    return alt.layer(
        base.mark_rect(**size).encode(
            alt.Fill("is_won:N", scale=shades, legend=None), alt.Opacity("depth:Q", scale=None)
        ),
        base.mark_rect(**size, filled=False, stroke=INK, strokeWidth=1.5).transform_filter(
            "datum.is_highest"
        ),
        base.mark_text(dy=-6, fontSize=14, fontWeight="bold").encode(text="rate:N"),
        base.mark_text(dy=10, fontSize=10 if width > NARROWEST_CELL else 8).encode(
            text="interval:N"
        ),
    ).properties(width=width * len(enemies), height=CELL["height"] * len(decks))
