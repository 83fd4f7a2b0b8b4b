"""Designs against their targets, and the trade-off between targets that none met."""

from typing import Any

import altair as alt

from braziers.render.charts.estimates import ends, mark_at, number_axis
from braziers.render.charts.static import INK, Data, Rows, rows_of
from braziers.render.palette import shade
from braziers.stats.estimate import Estimate, from_stored
from braziers.stats.wording import brief

TARGET, MET, MISS, UNKNOWN = shade("you"), shade("jal"), shade("agni"), shade("waste")
WIDTH = 560
ABREAST = 3


def capitalised(words: str) -> str:
    return words[:1].upper() + words[1:]


def band(target: Data, side: str) -> Any:
    place = {side: target["low"], f"{side}2": target["high"]}
    return mark_at(**place).mark_rect(color=TARGET, opacity=0.22, clip=True)


def scale_of(target: Data, values: list[float]) -> alt.Scale:
    """A very wide target is shown only as far as it matters."""
    nearest = min(max(values[0], target["low"]), target["high"])
    low, high = min(*values, nearest), max(*values, nearest)
    room = max(high - low, 0.03 if target["is_share"] else 0.25)
    low = min(low, max(target["low"], low - room))
    high = max(high, min(target["high"], high + room))
    return alt.Scale(domain=[low, high], nice=False, zero=False, padding=16)


def colour_of(estimate: Estimate, is_met: bool) -> str:
    if estimate.is_rough:
        return UNKNOWN
    return MET if is_met else MISS


def against(target: Data, checks: Rows, width: int, is_first: bool) -> Any:
    rows: list[Data] = []
    for check in checks:
        if check["target"] != target["target"]:
            continue
        estimate = from_stored(check["value"], check["low"], check["high"])
        rows.append(
            {
                "design": capitalised(check["design"]),
                **ends(estimate),
                "colour": colour_of(estimate, check["met"]),
                "label": brief(estimate, target["is_share"]),
            }
        )
    scale = scale_of(target, [row[end] for row in rows for end in ("low", "high")])
    axis = alt.Axis(ticks=False, domain=False, labels=is_first, labelPadding=8)
    base = alt.Chart(alt.InlineData(list(rows))).encode(
        alt.Y("design:N", title=None, sort=[row["design"] for row in rows], axis=axis)
    )
    x = alt.X("value:Q", title=None, scale=scale, axis=number_axis(target["is_share"], tickCount=4))
    colour = alt.Color("colour:N", scale=None)
    return alt.layer(
        band(target, "x"),
        base.mark_rule(size=2).encode(colour, x="low:Q", x2="high:Q"),
        base.mark_point(filled=True, opacity=1, size=50).encode(x, colour),
        base.mark_text(dy=-11, fontSize=11).encode(x, text="label:N"),
    ).properties(
        title=alt.Title(capitalised(target["noun"]), fontSize=12, limit=width),
        width=width,
        height=36 * len(rows),
    )


def trade_off(result: Data) -> Any:
    """The y axis is the first target at fault. The x axis is the next, or the size of change."""
    targets, screen = (rows_of(result["panels"]["tables"][name]) for name in ("targets", "screen"))
    up, *others = sorted(targets, key=lambda target: not target["at_fault"])
    rows: Rows = [
        {
            "x": row[others[0]["target"] if others else "size"],
            "y": row[up["target"]],
            "label": "" if row["changes"] else "As it stands",
            "changes": row["changes"],
        }
        for row in screen
    ]
    y = alt.Y("y:Q", title=capitalised(up["noun"]), axis=number_axis(up["is_share"], tickCount=6))
    y = y.scale(scale_of(up, [row["y"] for row in rows]))
    x = alt.X("x:Q", title="Size of the change").axis(labels=False, ticks=False, grid=False)
    x, bands = x.scale(padding=40, nice=False), [band(up, "y")]
    if others:
        across = others[0]
        x = alt.X("x:Q", title=capitalised(across["noun"]))
        x = x.axis(number_axis(across["is_share"], tickCount=8))
        x = x.scale(scale_of(across, [row["x"] for row in rows]))
        bands.append(band(across, "x"))
    goal = "The targets meet where the bands cross." if others else "The band is the target."
    note = f"A dot is a rough estimate of one design. {goal}"
    title = alt.Title("The trade-off" if others else "How near the search came", subtitle=note)
    base = alt.Chart(alt.InlineData(list(rows))).encode(x, y)
    home = base.transform_filter("datum.label")
    return alt.layer(
        *bands,
        base.mark_point(filled=True, color=MET, opacity=0.75, size=28).encode(tooltip="changes:N"),
        home.mark_point(color=INK, opacity=1, size=130),
        home.mark_text(dy=-14, fontSize=11).encode(text="label:N"),
    ).properties(title=title, width=WIDTH, height=260)


def balance_chart(result: Data) -> Any:
    tables = result["panels"]["tables"]
    targets = rows_of(tables["targets"])
    checks = [row for row in rows_of(result["table"]) if row["design"] != "missed"]
    abreast = 2 if len(targets) == 4 else min(len(targets), ABREAST)
    panels = [
        against(target, checks, WIDTH // abreast - 10, at % abreast == 0)
        for at, target in enumerate(targets)
    ]
    title = alt.Title(
        "Against the targets", subtitle="A band is a target. Lines are 95% intervals."
    )
    checked = alt.concat(*panels, columns=abreast, title=title)
    if "screen" not in tables:
        return checked
    return alt.vconcat(trade_off(result), checked, spacing=24)
