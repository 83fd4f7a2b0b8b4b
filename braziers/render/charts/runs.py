"""What many fights add up to: how they end, and bands turn by turn."""

from collections.abc import Mapping, Sequence
from itertools import cycle
from typing import Any

import altair as alt

from braziers.render.charts.static import INK, Data, chart_on, colours
from braziers.render.palette import PALETTE
from braziers.render.rare_turns import Lengths, last_common_turn, still_going
from braziers.schema.turn_table import Colour

SIZE = {"width": 225, "height": 130}
OUTCOME_COLOURS: Mapping[str, Colour] = {"Won": "you", "Lost": "enemy", "Timed out": "waste"}
SIDE_COLOURS: Mapping[str, Colour] = {"The enemy's": "enemy", "Yours": "you"}


def turn_axis(first: float, last: float) -> alt.X:
    scale = alt.Scale(domain=[first, last], nice=False, zero=False)
    axis = alt.Axis(format="d", tickCount=min(6, max(1, int(last))), grid=False)
    return alt.X("turn:Q", title="Turn", scale=scale, axis=axis)


def share_axis() -> alt.Y:
    return alt.Y("share:Q", title=None, axis=alt.Axis(format="~%", tickCount=4))


def bars_by_turn(chart: alt.Chart, last: int, **style: Any) -> Any:
    bars = chart.mark_bar(size=min(28, 0.8 * SIZE["width"] / last), clip=True, **style)
    return bars.encode(turn_axis(0.5, last + 0.5), share_axis()).properties(**SIZE)


def length_chart(lengths: Lengths, fights: int) -> Any:
    last = last_common_turn(lengths)
    rows = [
        {"turn": turn, "outcome": outcome, "share": count / fights}
        for turn, counts in enumerate(lengths[:last], 1)
        for outcome, count in zip(OUTCOME_COLOURS, counts, strict=True)
    ]
    mean = sum(turn * sum(counts) for turn, counts in enumerate(lengths, 1)) / fights
    chart = chart_on(rows, "Fight length", f"Mean {mean:.2f} turns, longest {len(lengths)}")
    return bars_by_turn(chart, last).encode(colours("outcome", OUTCOME_COLOURS))


def going_chart(lengths: Lengths, fights: int) -> Any:
    rows = [{"turn": turn, "share": n / fights} for turn, n in enumerate(still_going(lengths), 1)]
    chart = chart_on(rows, "Still going", "The fights behind each turn's band")
    return bars_by_turn(chart, len(rows), color=PALETTE["waste"].light)


def final_hp_chart(ranges: Sequence[Sequence[int]], fights: int) -> Any:
    """Each range of HP is its start, its end and the fights in it. The enemy's are negative."""
    theirs, yours = SIDE_COLOURS
    rows = [
        {"side": theirs if end < 0 else yours, "start": start, "end": end, "share": count / fights}
        for start, end, count in ranges
    ]
    chart = chart_on(rows, "HP left at the end", "Close fights are in the middle")
    axis = alt.Axis(labelExpr="abs(datum.value)", tickCount=7, tickMinStep=1, grid=False)
    x, colour = alt.X("start:Q", title="HP", axis=axis), colours("side", SIDE_COLOURS)
    bars = chart.mark_rect().encode(x, alt.X2("end:Q"), share_axis(), alt.Y2(datum=0), colour)
    return bars.properties(**SIZE)


def band_chart(panel: Data) -> Any:
    """Each of the panel's lines is a mean inside a band."""
    rows = [
        {"turn": turn, "mean": mean, "p10": p10, "p90": p90, "label": line["label"]}
        for line in panel["lines"]
        for turn, mean, p10, p90 in line["rows"]
    ]
    turns = [row["turn"] for row in rows]
    base = chart_on(rows, panel["title"], "The mean, and the middle 80% of fights").encode(
        turn_axis(min(turns), max(turns)),
        colours("label", {line["label"]: line["colour"] for line in panel["lines"]}),
    )
    axis = alt.Axis(tickCount=4, tickMinStep=1, format="~s")
    layers = [
        base.mark_area(opacity=0.2).encode(alt.Y("p10:Q", title=None, axis=axis), alt.Y2("p90:Q")),
        base.mark_line(point={"size": 14}).encode(alt.Y("mean:Q")),
    ]
    top = max(row["p90"] for row in rows)
    if levels := [{"level": level} for level in panel["thresholds"] if level <= 2 * top]:
        rules = alt.Chart(alt.InlineData(levels)).mark_rule(
            color=INK, opacity=0.4, strokeDash=[3, 3]
        )
        layers.append(rules.encode(alt.Y("level:Q")))
    return alt.layer(*layers).properties(**SIZE)


def arrivals_chart(
    lines: Mapping[str, Sequence[int]], fights: int, last: int, paints: Sequence[Colour], width: int
) -> Any:
    """For each line, the share of fights that got there by each turn, from the count on each."""
    rows = [
        {"label": label, "turn": turn, "share": sum(counts[:turn]) / fights}
        for label, counts in lines.items()
        for turn in range(1, last + 1)
    ]
    colour = colours("label", dict(zip(lines, cycle(paints), strict=False))).legend(
        title=None, labelLimit=420, columns=1 if width > 300 else 2
    )
    chart = alt.Chart(alt.InlineData(rows), width=width).mark_line(point={"size": 18})
    return chart.encode(turn_axis(1, max(2, last)), share_axis(), colour)


def learning_chart(curve: Sequence[Sequence[float]]) -> Any:
    rows = [dict(zip(("fights", "value", "low", "high"), row, strict=True)) for row in curve]
    x = alt.X(
        "fights:Q", title="Training fights", axis=alt.Axis(format="~s", tickCount=4, grid=False)
    )
    base = chart_on(rows, "Learning curve", "Wins in training, while it still explores").encode(x)
    y = alt.Y(
        "value:Q", title=None, scale=alt.Scale(zero=False), axis=alt.Axis(format="~%", tickCount=4)
    )
    colour = PALETTE["you"].light
    band = base.mark_area(opacity=0.2, color=colour).encode(y="low:Q", y2="high:Q")
    return alt.layer(base.mark_line(color=colour).encode(y), band).properties(**SIZE)


def grid(charts: Sequence[Any]) -> Any:
    whole = alt.concat(*charts, columns=3, spacing=22).resolve_scale(color="independent")
    return whole.resolve_legend(color="independent")


def run_chart(result: Data) -> Any:
    [lengths], fights, panels = result["lengths"], result["fights"], result["panels"]
    charts = [length_chart(lengths, fights), going_chart(lengths, fights)]
    if bands := panels.get("bands", ()):
        charts.insert(1, final_hp_chart(panels["final_hp"], fights))
    learning = [learning_chart(curve)] if (curve := panels.get("learning")) else []
    return grid([*charts, *map(band_chart, bands), *learning])
