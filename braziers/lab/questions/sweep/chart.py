"""A measure along one setting or across two, as sweeps and tunings find it."""

from collections.abc import Sequence
from typing import Any

import altair as alt

from braziers.limits import MAX_SWEEP_POINTS
from braziers.render.cells import as_typed, is_number
from braziers.render.charts.estimates import (
    LINE,
    NO_VALUE,
    dashed,
    ends,
    heatmap,
    hollow_if_rough,
    mark_at,
    number_axis,
    stored_estimates,
)
from braziers.render.charts.static import Data, Rows, chart_on
from braziers.render.palette import PALETTE
from braziers.stats.estimate import Estimate, from_stored
from braziers.stats.wording import brief

CHECK, TARGET = PALETTE["agni"].light, PALETTE["you"].light
FEWEST_POINTS = 6
LEVEL = 0.05
"""Points that differ by less than this share of the whole curve's height are level."""


def measure_of(result: Data) -> tuple[str, bool]:
    """Its name, and if it is a share. An estimate is named as in "Turns at enemy_hp = 60"."""
    first, setting = result["estimates"][0], result["table"]["columns"][0]
    return first["name"].partition(f" at {setting} = ")[0], first["unit"] == "share"


def points_of(result: Data, estimates: Sequence[Estimate]) -> Rows:
    """Each row of the table starts with the setting's value."""
    values = [row[0] for row in result["table"]["rows"]]
    places = values if all(map(is_number, values)) else map(as_typed, values)
    return [{"x": x, **ends(each)} for x, each in zip(places, estimates, strict=True)]


def setting_axis(name: str, values: Sequence[Any]) -> alt.X:
    if not is_number(values[0]):
        axis = alt.Axis(labelAngle=0 if len(values) <= 4 else -30, labelLimit=220)
        return alt.X("x:N", title=name, sort=None, axis=axis)
    is_whole = all(isinstance(value, int) for value in values)
    ticks: dict[str, Any] = {"values": list(values)} if len(values) <= 2 else {"tickCount": 10}
    axis = alt.Axis(format=",~r", grid=False, tickMinStep=1 if is_whole else 0.01, **ticks)
    scale = alt.Scale(domain=[min(values), max(values)], nice=False, zero=False, padding=12)
    return alt.X("x:Q", title=name, axis=axis, scale=scale)


def curve(
    result: Data, rows: Rows, note: str, dashes: str = "the design as it stands"
) -> tuple[Any, alt.X]:
    """Only numbers are joined by a line."""
    (title, is_share), values = measure_of(result), [row["x"] for row in rows]
    x, is_line = setting_axis(result["table"]["columns"][0], values), is_number(values[0])
    marks = [
        dashed(x=now if is_line else as_typed(now))
        for now in result["panels"].get("current", ())
        if (min(values) <= now <= max(values) if is_line else as_typed(now) in values)
    ]
    note += f" The dashes mark {dashes}." if marks else ""
    has_rough = any(row["is_rough"] for row in rows)
    note += " Hollow dots are rough." if has_rough else ""
    base = chart_on(rows, title, note).encode(x)
    axis, scale = number_axis(is_share, tickCount=6), alt.Scale(zero=False)
    y = alt.Y("value:Q", title=None, axis=axis, scale=scale)
    dots = base.mark_point(fill=LINE, stroke=LINE, strokeWidth=1, opacity=1, size=28)
    layers = [dots.encode(y, fillOpacity=hollow_if_rough())]
    if is_line:
        line = base.mark_line(color=LINE, size=1.5).encode(y)
        # A step from a finished figure to a rough one would pass for the setting's doing.
        layers.append(line.encode(detail="is_rough:N") if result.get("rough") else line)
    is_band = is_line and not has_rough
    span = base.mark_area(opacity=0.2, color=LINE) if is_band else base.mark_rule(color=LINE)
    chart = alt.layer(*layers, span.encode(y="low:Q", y2="high:Q"), *marks)
    return chart.properties(width=520, height=220), x


def sweep_chart(result: Data) -> Any:
    estimates, settings = stored_estimates(result), result["arguments"]["settings"]
    if len(settings) == 1:
        return curve(result, points_of(result, estimates), "With its 95% interval.")[0]
    (title, is_share), table = measure_of(result), result["table"]
    across, up = ([*map(as_typed, values)] for _, values in settings)
    if len(across) * len(up) > MAX_SWEEP_POINTS:  # A small file could ask for billions of cells.
        raise ValueError("no sweep has so many cells")
    found = {
        (as_typed(x), as_typed(y)): each
        for (x, y, *_), each in zip(table["rows"], estimates, strict=True)
    }
    current = tuple(map(as_typed, result["panels"].get("current", ())))
    rows = [
        {"x": x, "y": y, "value": each and each.value, "marked": (x, y) == current}
        | {"label": NO_VALUE if each is None else brief(each, is_share)}
        for y in reversed(up)
        for x in across
        for each in [found.get((x, y))]
    ]
    margin = max((each.margin for each in estimates if not each.is_rough), default=0)
    size = f"{100 * margin:.1f} points" if is_share else f"{margin:.2g}"
    note = f"95% intervals are ±{size} at most" if margin else "Every figure is rough"
    note += "; outlined: as it stands" if any(row["marked"] for row in rows) else ""
    note += "; a dash: unplayable" if len(found) < len(rows) else ""
    return heatmap(rows, title, note, table["columns"][:2], is_share)


def skill_chart(result: Data) -> Any:
    rows = points_of(result, stored_estimates(result))
    note = "With its 95% interval. Skill 0 plays at random, and 1 is the learner."
    return curve(result, rows, note, "the casual player")[0]


def near_the_answer(rows: Rows, x: float, now: float, aim: float) -> Rows:
    """The far ends of a long search would squeeze what matters into a corner."""
    values = [row["value"] for row in rows]
    if min(values) <= aim <= max(values):
        nearest = sorted(abs(row["x"] - x) for row in rows)[:FEWEST_POINTS]
        span = max(3 * abs(x - now), x / 2, *nearest)
        return [row for row in rows if abs(row["x"] - x) <= span]
    while len(rows) > FEWEST_POINTS and rows[-2]["x"] > max(x, now):
        if abs(rows[-1]["value"] - rows[-3]["value"]) > LEVEL * (max(values) - min(values)):
            break
        rows = rows[:-1]
    return rows


def check_mark(row: Data, x: alt.X) -> Any:
    base = alt.Chart(alt.InlineData([{**row, "label": as_typed(row["x"])}])).encode(x, y="value:Q")
    return alt.layer(
        base.mark_rule(color=CHECK, size=2).encode(y="low:Q", y2="high:Q"),
        base.mark_point(color=CHECK, size=150, opacity=1),
        base.mark_text(color=CHECK, align="left", dx=11, dy=-12, fontWeight="bold").encode(
            text="label:N"
        ),
    )


def tuning_chart(result: Data) -> Any:
    """Each row of the table ends with its estimate, and the last is the value played in full."""
    points = points_of(result, [from_stored(*row[-3:]) for row in result["table"]["rows"]])
    tried, check, asked = points[:-1], points[-1], result["arguments"]
    aim, tolerance = asked.get("win_rate", asked.get("turns")), asked["tolerance"]
    if is_number(check["x"]):
        [now] = result["panels"].get("current") or [check["x"]]
        tried = near_the_answer(tried, check["x"], now, aim)
    chart, x = curve(result, tried, "Green is the target, and the ring was played in full.")
    band = mark_at(y=aim - tolerance, y2=aim + tolerance).mark_rect(color=TARGET, opacity=0.18)
    return chart + band + check_mark(check, x)
