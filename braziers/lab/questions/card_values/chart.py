"""What each card of a pool adds for each player, and what pairs add together."""

from typing import Any

import altair as alt

from braziers.lab.questions.card_values.findings import NAMED_VERDICTS
from braziers.render.charts.estimates import dashed, ends, hollow_if_rough
from braziers.render.charts.static import Data, Rows, chart_on, colours
from braziers.schema.turn_table import Colour
from braziers.stats.estimate import from_stored
from braziers.stats.wording import scaled

PLAYERS: tuple[Colour, ...] = ("jal", "agni")
WIDTH = 420
ROW_HEIGHT = 12


def rows_of(table: Data) -> Rows:
    return [dict(zip(table["columns"], row, strict=True)) for row in table["rows"]]


def span(label: str, player: str, value: float, low: float | None, high: float | None) -> Data:
    """One row of the chart, in points of win rate."""
    return {
        "label": label,
        "player": player,
        **ends(scaled(from_stored(value, low, high), "points")),
    }


def spans_chart(rows: Rows, title: str, subtitle: str) -> Any:
    labels = list(dict.fromkeys(row["label"] for row in rows))
    players = list(dict.fromkeys(row["player"] for row in rows))
    if any(row["is_rough"] for row in rows):
        subtitle += " Hollow dots are rough."
    base = chart_on(rows, title, subtitle).encode(
        alt.Y("label:N", title=None, scale=alt.Scale(domain=labels, paddingInner=0.35)).axis(
            ticks=False, domain=False, labelLimit=260, labelPadding=8, grid=True
        ),
        alt.YOffset("player:N", scale=alt.Scale(domain=players)),
        colours("player", dict(zip(players, PLAYERS, strict=False))),
    )
    x = alt.X("low:Q", title="Points of win rate", axis=alt.Axis(format="+~r", tickCount=8))
    return alt.layer(
        base.mark_rule(size=1.5).encode(x, x2="high:Q"),
        base.mark_point(filled=True, opacity=1, size=40).encode(
            x="value:Q", fillOpacity=hollow_if_rough()
        ),
        base.mark_point(strokeWidth=1, opacity=1, size=34).encode(x="value:Q"),
        dashed(x=0),
    ).properties(width=WIDTH, height=len(labels) * (ROW_HEIGHT // 2 + ROW_HEIGHT * len(players)))


def card_values_chart(result: Data) -> Any:
    bot, copies = result["bot"]["name"], result["arguments"]["copies"]
    cards = []
    for row in rows_of(result["table"]):
        card, verdict = row["card"], row["verdict"]
        label = f"{card} ({verdict})" if verdict in NAMED_VERDICTS else card
        cards.append(span(label, bot, row["worth"], row["low"], row["high"]))
        if row["casual"] is not None:
            cards.append(
                span(label, "casual", row["casual"], row["casual_low"], row["casual_high"])
            )
    added = "one copy" if copies == 1 else f"{copies} copies"
    chart = spans_chart(
        cards, f"The worth of adding {added}", "All intervals hold together 95% of the time."
    )
    pairs = [
        span(f"{row['first']} + {row['second']}", bot, row["synergy"], row["low"], row["high"])
        for row in rows_of(result["panels"]["tables"]["pairs"])
    ]
    if not pairs:
        return chart
    together = spans_chart(pairs, "How much more a pair is worth together", f"For {bot}.")
    return alt.vconcat(chart, together, spacing=24).resolve_scale(color="independent")
