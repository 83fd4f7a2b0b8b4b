"""The shape of a design's fights, beside the figures that sum it up."""

from collections.abc import Mapping
from textwrap import wrap
from typing import Any

import altair as alt

from braziers.render.charts.estimates import stored_estimates
from braziers.render.charts.runs import SIZE, bars_by_turn, turn_axis
from braziers.render.charts.static import INK, Data, Rows, chart_on, colours, rows_of
from braziers.render.palette import PALETTE
from braziers.schema.turn_table import Colour
from braziers.stats.wording import in_points, in_words

RESULTS: Mapping[str, Colour] = {"Won": "you", "Not won": "enemy"}
STATES: Mapping[str, Colour] = {"In doubt": "jal", "Dead": "waste"}
CHANCES: Mapping[str, Colour] = {"Fitted": "jal", "As the learner rated it": "waste"}
HEIGHT, FIGURES_WIDTH, LINE_LENGTH = 265, 335, 62
PERCENT = alt.Axis(format="~%", values=[0, 0.25, 0.5, 0.75, 1])
WHOLE = alt.Scale(domain=[0, 1])


def shape_chart(rows: Rows) -> Any:
    note = "The median and the middle half, as each turn begins"
    results = {name: RESULTS[name] for name in RESULTS if any(r["result"] == name for r in rows)}
    base = chart_on(rows, "Win chance through the fight", note).encode(
        turn_axis(1, max(row["turn"] for row in rows)),
        colours("result", results).legend(title=None),
    )
    y = alt.Y("median:Q", title=None, axis=PERCENT, scale=WHOLE)
    band = base.mark_area(opacity=0.2).encode(y="low:Q", y2="high:Q")
    line = base.mark_line(point={"size": 22}).encode(y)
    return alt.layer(line, band).properties(width=415, height=HEIGHT)


def figures_chart(result: Data) -> Any:
    """The first estimates are those of the table's rows."""
    measures = rows_of(result["table"])
    found = zip(result["estimates"], stored_estimates(result), measures, strict=False)
    rows = [
        {
            "top": place * (HEIGHT + 45) / len(measures),
            "name": stored["name"],
            "figure": in_words(estimate, stored["unit"]),
            "definition": wrap(row["definition"], LINE_LENGTH, max_lines=3),
        }
        for place, (stored, estimate, row) in enumerate(found)
    ]
    base = chart_on(rows, "The figures", "Means and shares, with their 95% intervals").encode(
        alt.Y("top:Q", scale=None), x=alt.value(0)
    )
    heading: dict[str, Any] = {"baseline": "top", "fontSize": 12, "fontWeight": "bold"}
    small: dict[str, Any] = {"baseline": "top", "fontSize": 11, "lineHeight": 13, "opacity": 0.8}
    return alt.layer(
        base.mark_text(align="left", **heading).encode(text="name:N"),
        base.mark_text(align="left", dx=115, **heading).encode(text="figure:N"),
        base.mark_text(align="left", dy=16, **small).encode(text="definition:N"),
    ).properties(width=FIGURES_WIDTH, height=HEIGHT)


def states_chart(turns: Rows, fights: int) -> Any:
    rows = [
        {"turn": row["turn"], "state": state, "share": count / fights}
        for row in turns
        for state, count in zip(
            STATES, (row["in_doubt"], row["played"] - row["in_doubt"]), strict=True
        )
    ]
    chart = chart_on(rows, "In doubt, or dead", "The fights that reach each turn")
    stacked = colours("state", STATES), alt.Order("state:N", sort="descending")
    return bars_by_turn(chart, len(turns)).encode(*stacked)


def decisions_chart(turns: Rows, fights: int) -> Any:
    rows = [{"turn": row["turn"], "share": row["decisions"] / fights} for row in turns]
    chart = chart_on(rows, "Decisions that matter", "The fights that have one on each turn")
    bars = bars_by_turn(chart, len(turns), color=PALETTE["akasha"].light)
    top = max(0.04, *(row["share"] for row in rows))
    return bars.encode(
        y=alt.Y("share:Q", title=None)
        .axis(format="~%", tickCount=4)
        .scale(domain=[0, top], nice=True)
    )


def calibration_chart(bands: Rows, result: Data) -> Any:
    names = dict(zip(("fitted", "rated"), CHANCES, strict=True))
    rows = [{**band, "chance": names[band["chance"]]} for band in bands]
    gap = in_points(stored_estimates(result)[-1])
    base = chart_on(rows, "Calibration", f"Off by {gap}").encode(
        alt.X("forecast:Q", title="Win chance", axis=PERCENT, scale=WHOLE),
        colours("chance", CHANCES),
    )
    y = alt.Y("win_rate:Q", title="Won", axis=PERCENT, scale=WHOLE)
    ideal = alt.Chart(alt.InlineData([{"at": 0}, {"at": 1}])).encode(x="at:Q", y="at:Q")
    return alt.layer(
        base.mark_point(filled=True, opacity=1, size=24).encode(y),
        base.mark_rule().encode(y="low:Q", y2="high:Q"),
        ideal.mark_line(color=INK, opacity=0.5, size=1, strokeDash=[3, 3]),
    ).properties(**SIZE)


def feel_chart(result: Data) -> Any:
    tables = {name: rows_of(table) for name, table in result["panels"]["tables"].items()}
    turns, fights = tables["turns"], result["fights"]
    rows = [
        [shape_chart(tables["chances"]), figures_chart(result)],
        [
            states_chart(turns, fights),
            decisions_chart(turns, fights),
            calibration_chart(tables["calibration"], result),
        ],
    ]
    apart: dict[str, Any] = {"color": "independent"}
    return alt.vconcat(
        *(alt.hconcat(*row, spacing=22).resolve_scale(**apart) for row in rows), spacing=22
    ).resolve_scale(**apart)
