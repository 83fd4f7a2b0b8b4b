"""Two runs, side by side."""

from collections.abc import Sequence
from typing import Any

import altair as alt

from braziers.render.charts.estimates import ends, number_axis, stored_estimates
from braziers.render.charts.runs import SIZE, arrivals_chart, band_chart, grid
from braziers.render.charts.static import INK, Data, chart_on, colours
from braziers.render.palette import SIDES
from braziers.render.rare_turns import last_common_turn
from braziers.stats.estimate import Estimate, from_stored
from braziers.stats.wording import brief, with_interval

LABEL_ROOM = 0.25
"""A bar shorter than this share of its axis has its label beyond its interval."""


def sides_chart(title: str, noun: str, estimates: Sequence[Estimate], top: float = 0) -> Any:
    """The estimates are B minus A, then A, then B. With no `top`, the axis fits them."""
    difference, *both = estimates
    is_share = noun == "points"
    rows: list[Data] = [
        {"side": side, "label": brief(each, is_share), **ends(each)}
        for side, each in zip(SIDES, both, strict=True)
    ]
    gap = with_interval(difference, "points" if is_share else "number", noun, "+")
    base = chart_on(rows, title, f"B − A: {gap}").encode(
        alt.Y("side:N", title=None, axis=alt.Axis(ticks=False, domain=False, labelPadding=6))
    )
    if not top:
        fitted = 1.25 * max(row["value"] for row in rows) or 1
        top = min(1, fitted) if is_share else fitted
    axis, scale = number_axis(is_share, tickCount=4), alt.Scale(domain=[0, top], nice=False)
    bars = base.mark_bar(size=18, opacity=0.4).encode(
        alt.X("value:Q", title=None, axis=axis, scale=scale), colours("side", SIDES).legend(None)
    )
    spans = base.mark_rule(color=INK, size=2, clip=True).encode(x="low:Q", x2="high:Q")
    labels = (
        base.mark_text(align="left", dx=5)
        .transform_calculate(clear=f"datum.low < {LABEL_ROOM * top} ? min(datum.high, {top}) : 0")
        .encode(x="clear:Q", text="label:N")
    )
    return alt.layer(bars, spans, labels).properties(width=225, height=52)


def won_chart(result: Data) -> Any:
    sides = dict(zip(SIDES, result["lengths"], strict=True))
    won = {side: [counts[0] for counts in lengths] for side, lengths in sides.items()}
    last = max(map(last_common_turn, sides.values()))
    chart = arrivals_chart(won, result["fights"], last, [*SIDES.values()], SIZE["width"])
    flips = result["panels"].get("flips")
    note = "Only A won {:,}, and only B won {:,}".format(*flips) if flips else alt.Undefined
    return chart.properties(title=alt.Title("Won by each turn", subtitle=note), **SIZE)


def comparison_chart(result: Data) -> Any:
    rates = {
        f"Win rate for {player['name']}": [from_stored(*each) for each in player["estimates"]]
        for player in result["panels"].get("players", ())
    }
    if not rates:
        rates = {"Win rate": stored_estimates(result)[:3]}
    charts = [sides_chart(title, "points", each, top=1) for title, each in rates.items()]
    for mean in result["panels"].get("means", ()):
        estimates = [from_stored(*each) for each in mean["estimates"]]
        charts.append(sides_chart(mean["title"], mean["noun"], estimates))
    return grid([*charts, won_chart(result), *map(band_chart, result["panels"].get("bands", ()))])
