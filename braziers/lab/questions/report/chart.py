"""The charts of a report's sections. Each takes the rows of its section's table."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

import altair as alt

from braziers.core.words import counted
from braziers.lab.questions.exploits.chart import exploits_chart
from braziers.lab.variants.changes import Changed
from braziers.lab.variants.verdicts import Verdict
from braziers.render.charts.estimates import NO_VALUE, ends, heatmap, mark_at, number_axis
from braziers.render.charts.runs import arrivals_chart, share_axis
from braziers.render.charts.static import INK, Data, Rows, chart_on, colours, themed
from braziers.render.palette import PALETTE
from braziers.schema.turn_table import Colour
from braziers.stats.estimate import from_stored, in_percent
from braziers.stats.wording import scaled, with_interval

Table = Sequence[Sequence[Any]]

WIDTH = 380
ROW_HEIGHT = 23
NAMES_WIDTH = 190
"""The least room for the rows' names, so that stacked charts line up."""
RARE = 0.01
"""A sentence that runs less often in a fight is shown by its count in all of them."""

EFFECTS: dict[str, str] = {
    Changed.MECHANIC: "The win rate with it, less that with it forbidden",
    Changed.CARD: "The win rate with it, less that with it removed",
    Changed.HOUSE_RULE: "The win rate with it, less that with it removed",
    Changed.STATUS: "The win rate with its text, less that without",
    Changed.TRAIT: "The win rate with it, less that with it removed",
    Changed.SWITCH: "The win rate under the other reading, less the present one",
}
VERDICT_COLOURS: dict[str, Colour] = {
    Verdict.DEAD: "enemy",
    Verdict.DOMINANT: "akasha",
    Verdict.HURTS: "agni",
    Verdict.HELPS: "you",
    Verdict.MATTERS: "jal",
    Verdict.NEGLIGIBLE: "waste",
    Verdict.UNCLEAR: "waste",
    Verdict.ROUGH: "waste",
}
LEDGER: dict[str, Colour] = {"gained": "energy", "spent": "you", "wasted": "waste"}
ARRIVALS: tuple[Colour, ...] = ("jal", "agni", "akasha", "vayu")


def named_rows(rows: Rows, title: str, subtitle: str) -> Any:
    y = alt.Y("name:N", title=None, sort=None).axis(
        ticks=False,
        domain=False,
        labelPadding=8,
        labelFontSize=12,
        labelLimit=2 * NAMES_WIDTH,
        minExtent=NAMES_WIDTH,
    )
    chart = chart_on(rows, title, subtitle).encode(y)
    return chart.properties(width=WIDTH, height=ROW_HEIGHT * len(rows))


def beside(base: Any, field: str, offset: int, **style: Any) -> Any:
    text = base.mark_text(align="left", fontSize=12, **style)
    return text.encode(x=alt.value(WIDTH + offset), text=f"{field}:N")


def effects_chart(kind: str, table: Table, negligible: float) -> Any:
    rows = []
    for name, verdict, *numbers in sorted(table, key=lambda row: -row[2]):
        effect = from_stored(*numbers[:3])
        label = with_interval(effect, "points", sign="+")
        points = ends(scaled(effect, "points"))
        rows.append({"name": name, "verdict": verdict, "label": label, **points})
    base = named_rows(rows, f"By {kind}", EFFECTS[kind])
    colour = colours("verdict", VERDICT_COLOURS).legend(None)
    axis = alt.Axis(tickCount=7, format="+~r", labelExpr="datum.value ? datum.label : '0'")
    x = alt.X(
        "value:Q", title="Points of win rate", axis=axis, scale=alt.Scale(padding=8, nice=False)
    )
    return alt.layer(
        base.mark_bar(size=13, opacity=0.25).encode(x, colour),
        mark_at(x=-100 * negligible, x2=100 * negligible).mark_rect(color=INK, opacity=0.08),
        mark_at(x=0).mark_rule(color=INK, opacity=0.5),
        base.mark_rule(size=2).encode(colour, x="low:Q", x2="high:Q"),
        base.mark_point(filled=True, opacity=1, size=30).encode(x, colour),
        beside(base, "verdict", 12, fontWeight="bold").encode(colour),
        beside(base, "label", 88),
    )


def amounts_chart(
    rows: Rows, title: str, subtitle: str, kinds: Mapping[str, Colour], is_share: bool = False
) -> Any:
    """Rows of name, kind, value and label, and perhaps low and high."""
    base = named_rows(rows, title, subtitle)
    scale = alt.Scale(domain=[0, 1]) if is_share else alt.Scale(domainMin=0)
    x = alt.X("value:Q", title=None, axis=number_axis(is_share, tickCount=5), scale=scale)
    layers = [base.mark_bar(size=15, opacity=0.75).encode(x, colours("kind", kinds))]
    if "low" in rows[0]:
        layers.append(base.mark_rule(color=INK, size=1.5).encode(x="low:Q", x2="high:Q"))
    return alt.layer(*layers, beside(base, "label", 12))


def bots_chart(table: Table) -> Any:
    rows = []
    for bot, fights, *numbers in table:
        rate = from_stored(*numbers[:3])
        label = f"{in_percent(rate)} of {counted(fights, 'fight')}"
        rows.append({"name": bot, "kind": "bot", "label": label, **ends(rate)})
    return amounts_chart(rows, "Win rate by bot", "", {"bot": "jal"}, is_share=True)


def placements_chart(table: Table, elements: Mapping[str, str], slots: Sequence[str]) -> Any:
    """`elements` has each card's element. `slots` has each slot's, if the ruleset gives any."""
    rows = [
        {
            "x": f"{slot} ({slots[slot - 1]})" if slots else str(slot),
            "y": f"{card} ({elements[card]})",
            "value": share or 0,
            "marked": False,
            "label": NO_VALUE if share is None else f"{share:.0%}",
        }
        for card, slot, *_, share in table
    ]
    return heatmap(rows, "Card by slot", "Each row is one card's placements", ("Slot", None), True)


def damage_chart(table: Table) -> Any:
    rows = [
        {"name": name, "kind": "damage", "value": mean, "label": f"{mean:,.1f}, or {share:.0%}"}
        for name, mean, *_, share in table
    ]
    return amounts_chart(rows, "Damage a fight", "Overkill included", {"damage": "agni"})


def runs_label(total: int, per_fight: float) -> str:
    if per_fight >= RARE:
        return f"{per_fight:,.2f}"
    return counted(total, "time") if total else "never"


def text_chart(table: Table) -> Any:
    rows = [
        {
            "name": f"{name} ({home}), {number}",
            "kind": "runs",
            "value": mean,
            "label": runs_label(ran, mean),
        }
        for home, name, number, _, ran, mean in table
    ]
    return amounts_chart(rows, "Runs a fight", "By the sentence's number", {"runs": "jal"})


def ledger_chart(table: Table) -> Any:
    rows = [
        {
            "name": name.replace("_", " ").capitalize(),
            "kind": kind,
            "value": turn,
            "label": f"{turn:,.2f}, or {fight:,.1f} a fight",
        }
        for kind, name, _, fight, turn in table
    ]
    return amounts_chart(rows, "Income a turn", "", LEDGER)


def idle_chart(table: Table) -> Any:
    rows = [{"count": count, "share": share} for count, _, share in table]
    axis = alt.Axis(labelAngle=0, labelOverlap=True)
    x = alt.X("count:O", title="Turns in which no card took effect", axis=axis)
    bars = chart_on(rows, "Share of fights").mark_bar(color=PALETTE["waste"].light, opacity=0.75)
    return bars.encode(x, share_axis()).properties(width=WIDTH + NAMES_WIDTH, height=150)


def milestones_chart(table: Table, by_turn: Table, fights: int, last: int) -> Any:
    lines = {meaning: counts for (_, meaning, *_), counts in zip(table, by_turn, strict=True)}
    chart = arrivals_chart(lines, fights, last, ARRIVALS, WIDTH + NAMES_WIDTH)
    return chart.properties(title=alt.Title("Share of fights, by each turn"), height=170)


def report_chart(result: Data) -> Any:
    """Any exploits, the bots, and the table's effects by their kind, which is its first column."""
    panels = result["panels"]
    charts = []
    if "ways" in panels.get("tables", ()):
        charts.append(exploits_chart(result))
    if panels.get("bots"):
        charts.append(bots_chart(panels["bots"]))
    for kind in EFFECTS:
        if table := [row[1:] for row in result["table"]["rows"] if row[0] == kind]:
            charts.append(effects_chart(kind, table, panels.get("negligible", 0)))
    return alt.vconcat(*charts, spacing=18).resolve_scale(color="independent")


SECTIONS: dict[str, Callable[..., Any]] = {
    "bots": bots_chart,
    "effects": effects_chart,
    "placements": placements_chart,
    "damage": damage_chart,
    "text": text_chart,
    "ledger": ledger_chart,
    "idle": idle_chart,
    "milestones": milestones_chart,
}


def section_chart(chart: str, **data: Any) -> Any:
    return themed(SECTIONS[chart](**data))
