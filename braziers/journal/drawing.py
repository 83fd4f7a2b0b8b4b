"""An entry's chart, drawn anew from its checked figures. No drawing or spec is ever stored."""

from typing import Any

import altair as alt

from braziers.journal.entry import Entry
from braziers.journal.entry_file import StoredEstimate, StoredResult
from braziers.lab.display import brief, near_the_answer
from braziers.lab.shown_table import is_number, worded
from braziers.lab.sweep import MOST_POINTS
from braziers.render.charts import estimates, runs
from braziers.render.charts.ledgers import arrivals_chart, beside, named_rows
from braziers.render.charts.static import themed
from braziers.sim.display import RARE
from braziers.stats.estimate import Estimate
from braziers.stats.wording import written

MOST_ROWS = 80
SIZE = {"width": 290, "height": 130}


def chart_of(entry: Entry) -> Any:
    result = entry._stored.result
    own = {"simulate": of_run, "compare": of_comparison, "sweep": of_sweep, "tune": of_tuning}
    chart = own[result.kind](result) if result.kind in own else None
    return themed(of_estimates(result) if chart is None else chart)


def ends(value: float, low: float | None, high: float | None) -> dict[str, float]:
    return {
        "value": value,
        "low": value if low is None else low,
        "high": value if high is None else high,
    }


def ends_of(each: StoredEstimate) -> dict[str, float]:
    return ends(each.value, each.low, each.high)


def of_estimates(result: StoredResult) -> Any:
    """Differences if there are any, or else the estimates in the headline's unit."""
    units = [each.unit for each in result.estimates]
    unit = "points" if "points" in units or not units else units[0]
    rows = [
        {"name": each.name, "label": worded(Estimate(**ends_of(each)), unit)} | ends_of(each)
        for each in result.estimates
        if each.unit == unit
    ][:MOST_ROWS]
    base = named_rows(rows, "Estimates", "With their intervals")
    axis = estimates.number_axis(unit != "number", tickCount=6)
    if unit == "points":
        axis = alt.Axis(tickCount=6, labelExpr="format(100 * datum.value, '~r')")
    x = alt.X("value:Q", title="Points" if unit == "points" else None, axis=axis)
    return alt.layer(
        base.mark_rule(color=estimates.LINE, size=2).encode(x="low:Q", x2="high:Q"),
        base.mark_point(color=estimates.LINE, filled=True, opacity=1).encode(x),
        estimates.dashed(x=0),
        beside(base, "label", 12),
    )


def last_common_turn(result: StoredResult) -> int:
    common = [
        turn
        for side in result.lengths
        for turn in range(1, len(side) + 1)
        if sum(map(sum, side[turn - 1 :])) >= RARE * result.fights
    ]
    return max(common, default=max(map(len, result.lengths)))


def won_by_turn(result: StoredResult) -> Any:
    sides = dict(zip(estimates.SIDES, result.lengths, strict=False))
    last = last_common_turn(result)
    rows = [
        {"label": side, "turn": turn, "share": sum(n[0] for n in counts[:turn]) / result.fights}
        for side, counts in sides.items()
        for turn in range(1, last + 1)
    ]
    colours = {side: estimates.SIDES[side] for side in sides}
    chart = arrivals_chart(rows, "Won by each turn", "", colours, **SIZE)
    return chart if len(sides) > 1 else chart.encode(color=alt.value(estimates.TARGET))


def of_run(result: StoredResult) -> Any:
    if not any(result.lengths):
        return None
    last = last_common_turn(result)
    rows = [
        {"turn": turn, "outcome": outcome, "share": count / result.fights}
        for turn, counts in enumerate(result.lengths[0][:last], 1)
        for outcome, count in zip(runs.OUTCOME_COLOURS, counts, strict=True)
    ]
    return runs.grid([runs.length_chart(rows, last, "").properties(**SIZE), won_by_turn(result)])


def of_comparison(result: StoredResult) -> Any:
    rates = [each for each in result.estimates if each.unit == "share"]
    if len(rates) != len(estimates.SIDES) or not any(result.lengths):
        return None
    rows = [
        {"side": side, "label": f"{each.value:.1%}"} | ends_of(each)
        for side, each in zip(estimates.SIDES, rates, strict=True)
    ]
    bars = estimates.sides_chart(rows, "Win rate", "", is_share=True)
    return runs.grid([bars.properties(**SIZE), won_by_turn(result)])


def curve(result: StoredResult, rows: list[dict[str, Any]], title: str) -> tuple[Any, alt.X]:
    is_line = all(is_number(row["x"]) for row in rows)
    for row in rows:
        row["x"] = row["x"] if is_line else written(row["x"])
    x = estimates.setting_axis(result.table.columns[0], [row["x"] for row in rows], is_line)
    is_share = result.estimates[0].unit == "share"
    return estimates.curve_chart(rows, title, "With its 95% interval", x, is_share, is_line), x


def measure_of(result: StoredResult) -> str:
    """The first estimate is named as in "Your HP at the end at enemy_hp = 60"."""
    return result.estimates[0].name.partition(f" at {result.table.columns[0]} = ")[0]


def in_order(values: list[Any]) -> list[str]:
    """A setting's values. The table leaves out unplayable designs, so its order may mislead."""
    ordered = sorted(values) if all(map(is_number, values)) else values
    return list(dict.fromkeys(map(written, ordered)))


def of_sweep(result: StoredResult) -> Any:
    """The table starts with a column for each setting, and has a row for each estimate."""
    table, settings = result.table, result.arguments.get("settings")
    if not (table.rows and len(table.rows) == len(result.estimates) and len(table.columns) > 2):
        return None
    points = list(zip(table.rows, result.estimates, strict=True))
    if not isinstance(settings, list) or len(settings) == 1:
        rows = [{"x": row[0]} | ends_of(each) for row, each in points]
        return curve(result, rows, measure_of(result))[0]
    is_share = result.estimates[0].unit == "share"
    found = {(written(row[0]), written(row[1])): each.value for row, each in points}
    across, up = (in_order([row[side] for row in table.rows]) for side in (0, 1))
    if len(across) * len(up) > MOST_POINTS:
        return None
    cells = [
        {"x": x, "y": y, "value": value, "marked": False}
        | {"label": estimates.NO_VALUE if value is None else brief(value, is_share)}
        for y in reversed(up)
        for x in across
        for value in [found.get((x, y))]
    ]
    names = table.columns[0], table.columns[1]
    return estimates.heatmap(cells, measure_of(result), "", names, is_share)


def of_tuning(result: StoredResult) -> Any:
    """Rows start with the value tried and end with its estimate. The last is the fresh check."""
    rows = [
        {"x": row[0]} | ends(*row[-3:])
        for row in result.table.rows
        if len(row) > 3 and all(map(is_number, row[-3:]))
    ]
    if len(rows) < 2 or not result.estimates:
        return None
    *tried, check = rows
    if all(is_number(row["x"]) for row in rows):
        tried = near_the_answer(tried, check["x"], check["x"], check["value"])
    chart, x = curve(result, tried, measure_of(result))
    place = check["x"] if is_number(check["x"]) else written(check["x"])
    return chart + estimates.check_mark(check | {"x": place, "label": written(place)}, x)
