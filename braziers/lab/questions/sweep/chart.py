"""A measure along one setting or the bot's skill, or across two settings."""

from typing import Any

from braziers.design import from_data
from braziers.frame.stand_in import StandIn
from braziers.lab.measures.measure import WIN_RATE, Measure, measure_named, measures_of
from braziers.limits import MAX_SWEEP_POINTS
from braziers.render.cells import as_typed
from braziers.render.charts.curves import curve, points_of
from braziers.render.charts.estimates import NO_VALUE, heatmap, stored_estimates
from braziers.render.charts.static import Data
from braziers.stats.wording import brief

NOTE = "With its 95% interval."


def sweep_chart(result: Data) -> Any:
    asked = result["arguments"]
    name, design = asked["measure"], from_data(result["designs"][0])
    known = measures_of(design)
    if isinstance(design.ruleset, StandIn) and name not in known:
        is_share = result["estimates"][0]["unit"] == "share"
        known[name] = Measure(name, name.replace("_", " ").capitalize(), is_share)
    measure = measure_named(name, known)
    if len(asked["settings"]) > 1:
        return grid_chart(result, measure)
    chart, _ = curve(result, points_of(result, stored_estimates(result)), measure.meaning, NOTE)
    return chart


def skill_chart(result: Data) -> Any:
    rows = points_of(result, stored_estimates(result))
    note = f"{NOTE} Skill 0 plays at random, and 1 is the learner."
    chart, _ = curve(result, rows, WIN_RATE.meaning, note, marked="the casual player")
    return chart


def grid_chart(result: Data, measure: Measure) -> Any:
    estimates, table = stored_estimates(result), result["table"]
    across, up = (list(map(as_typed, values)) for _, values in result["arguments"]["settings"])
    if len(across) * len(up) > MAX_SWEEP_POINTS:  # A small file could ask for billions of cells.
        raise ValueError("no sweep has so many cells")
    played = {
        (as_typed(x), as_typed(y)): estimate
        for (x, y, *_), estimate in zip(table["rows"], estimates, strict=True)
    }
    current = tuple(map(as_typed, result["panels"].get("current", ())))
    rows = []
    for y in reversed(up):
        for x in across:
            value, label = None, NO_VALUE
            if estimate := played.get((x, y)):
                value, label = estimate.value, brief(estimate, measure.is_share)
            marked = (x, y) == current
            rows.append({"x": x, "y": y, "value": value, "marked": marked, "label": label})
    margin = max((each.margin for each in estimates if not each.is_rough), default=0)
    size = f"{100 * margin:.1f} points" if measure.is_share else f"{margin:.2g}"
    notes = [f"95% intervals are ±{size} at most" if margin else "Every figure is rough"]
    if any(row["marked"] for row in rows):
        notes.append("outlined: as it stands")
    if len(played) < len(rows):
        notes.append("a dash: unplayable")
    return heatmap(rows, measure.meaning, "; ".join(notes), table["columns"][:2], measure.is_share)
