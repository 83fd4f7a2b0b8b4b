"""The parts of a report. Each has a sentence, a table and a chart of its own."""

from collections.abc import Callable, Mapping
from functools import partial
from itertools import cycle
from typing import Any

import altair as alt
import polars as pl

from braziers.compiler.columns import SHUNYA, columns_of
from braziers.core.words import counted
from braziers.lab.display import ends, last_common_turn
from braziers.lab.report.effects import NEGLIGIBLE
from braziers.lab.report.report import Report
from braziers.lab.result import Figure
from braziers.render.charts import ledgers
from braziers.render.charts.estimates import NO_VALUE, heatmap
from braziers.render.charts.static import themed
from braziers.rulesets import RULESETS
from braziers.schema.turn_table import Colour
from braziers.stats.estimate import Estimate, in_percent
from braziers.stats.wording import listed, with_interval

LEDGER: dict[str, Colour] = {"gained": "energy", "spent": "you", "wasted": "waste"}
ARRIVALS: tuple[Colour, ...] = ("jal", "agni", "akasha", "vayu")

EFFECTS = {
    "mechanic": (
        "What each mechanic is worth",
        "The win rate with it, less that with it forbidden",
    ),
    "card": ("What each card is worth", "The win rate with it, less that with it removed"),
    "switch": (
        "How much each ruling matters",
        "The win rate under the other reading, less the present one",
    ),
}
VERDICTS = {
    "dead": "Dead",
    "dominant": "Dominant",
    "hurts": "The bot wins more often without",
    "helps": "Worth having",
    "matters": "These move the win rate",
    "negligible": f"Within ±{100 * NEGLIGIBLE:g} point",
    "unclear": "Not settled by this many fights",
}


class Section(Figure):
    def __init__(
        self, report: Report, title: str, sentence: str, table: pl.DataFrame, drawing: Any
    ) -> None:
        self.question = report.question
        self.title, self.sentence, self.table, self.drawing = title, sentence, table, drawing

    def chart(self) -> Any:
        return themed(self.drawing)


def ladder(report: Report) -> Section:
    rows = [
        {
            "name": bot,
            "kind": "bot",
            **ends(rate),
            "label": f"{in_percent(rate)} of {counted(n, 'fight')}",
        }
        for bot, n, *found in report.ladder["bot", "fights", "win_rate", "low", "high"].rows()
        for rate in [Estimate(*found)]
    ]
    drawing = ledgers.amounts_chart(rows, "Win rate by bot", "", {"bot": "jal"}, is_share=True)
    return Section(
        report, "Do choices matter, or only dice?", report._on_skill(), report.ladder, drawing
    )


def effects(report: Report, kind: str) -> Section | None:
    table = (
        report.table.filter(kind=kind)
        .drop("kind")
        .sort("effect", descending=True, maintain_order=True)
    )
    if table.is_empty():
        return None
    rows = [
        {
            "name": name,
            "verdict": verdict,
            "label": with_interval(Estimate(*found), "points", sign="+"),
        }
        | ends(Estimate(*(100 * each for each in found)))
        for name, verdict, *found in table["name", "verdict", "effect", "low", "high"].rows()
    ]
    groups = [
        f"{words}: {listed(names)}."
        for verdict, words in VERDICTS.items()
        if (names := table.filter(verdict=verdict)["name"].to_list())
    ]
    title, method = EFFECTS[kind]
    drawing = ledgers.effects_chart(rows, f"By {kind}", method, 100 * NEGLIGIBLE)
    return Section(report, title, f"Played by {report.run.bot}. {' '.join(groups)}", table, drawing)


def placements(report: Report) -> Section | None:
    total = pl.col("placed").sum().over("card")
    table = report.run.placements.with_columns(share=(pl.col("placed") / total).fill_nan(None))
    if table.is_empty():
        return None
    elements = {card.name: card.element for card in report.run.design.cards}
    named = RULESETS[report.run.design.ruleset].slot_elements
    slots = {slot: f"{slot} ({element})" for slot, element in enumerate(named, 1)}
    rows = [
        {"x": slots.get(slot, str(slot)), "y": f"{card} ({elements[card]})", "value": share or 0}
        | {"marked": False, "label": NO_VALUE if share is None else f"{share:.0%}"}
        for card, slot, share in table["card", "slot", "share"].rows()
    ]
    fixed = table.filter(pl.col("share") >= 0.9)["card"].to_list()
    finding = f"these go to one slot nine times in ten or more: {listed(fixed)}"
    finding = finding if fixed else "no card goes to one slot nine times in ten"
    sentence = f"Played by {report.run.bot}, {finding}."
    drawing = heatmap(
        rows, "Card by slot", "Each row is one card's placements", ("Slot", None), True
    )
    return Section(report, "Where the cards go", sentence, table, drawing)


def damage(report: Report) -> Section:
    table = report.run.damage.sort("mean", descending=True, maintain_order=True)
    table = table.select(
        "meaning",
        "mean",
        "low",
        "high",
        share=(pl.col("total") / pl.col("total").sum()).fill_nan(0),
    )
    rows = [
        {"name": name, "kind": "damage", "value": mean, "label": f"{mean:,.1f}, or {share:.0%}"}
        for name, mean, share in table["meaning", "mean", "share"].rows()
    ]
    source, share = table["meaning", "share"].row(0)
    finding = (
        f"the largest source is {source}, with {share:.0%} of it" if share else "no damage is dealt"
    )
    drawing = ledgers.amounts_chart(rows, "Damage a fight", "Overkill included", {"damage": "agni"})
    sentence = f"Played by {report.run.bot}, {finding}."
    return Section(
        report,
        "Where the damage comes from",
        sentence,
        table.rename({"meaning": "source"}),
        drawing,
    )


def ledger(report: Report) -> Section:
    table = report.run.ledger
    rows = [
        {"name": name.replace("_", " ").capitalize(), "kind": kind, "value": turn}
        | {"label": f"{turn:,.2f}, or {fight:,.1f} a fight"}
        for kind, name, fight, turn in table["kind", "column", "per_fight", "per_turn"].rows()
    ]
    gained, spent, wasted = (table.filter(kind=kind)["per_turn"].sum() for kind in LEDGER)
    sentence = (
        f"Played by {report.run.bot}, an average turn gains {gained:,.2f}, spends {spent:,.2f} "
        f"and wastes {wasted:,.2f}. {RULESETS[report.run.design.ruleset].simulation.ledger_note}"
    ).rstrip()
    drawing = ledgers.amounts_chart(rows, "Income a turn", "", LEDGER)
    return Section(report, "The income ledger", sentence, table, drawing)


def idle(report: Report) -> Section:
    run = report.run
    table = run.table.group_by("idle_turns").len("fights").sort("idle_turns")
    table = table.with_columns(share=pl.col("fights") / run.fights)
    rows = [{"count": count, "share": share} for count, _, share in table.rows()]
    drawing = ledgers.spread_chart(
        rows, "Share of fights", "", "Turns in which no card took effect"
    )
    sentence = f"Played by {run.bot}, no card takes effect in {in_percent(report.idle)} of turns."
    return Section(report, "Turns where nothing fires", sentence, table, drawing)


def milestones(report: Report, of_shunya: bool) -> Section | None:
    run = report.run
    names = [
        name for name in columns_of(run.design.ruleset).milestones if (name in SHUNYA) == of_shunya
    ]
    if not names:
        return None
    table, last = run.milestones.filter(pl.col("milestone").is_in(names)), last_common_turn(run)
    rows = [
        {"label": label, "turn": turn, "share": sum(counts[:turn]) / run.fights}
        for label, counts in table["meaning", "by_turn"].rows()
        for turn in range(1, last + 1)
    ]
    findings = [
        f"{meaning}: {in_percent(Estimate(*share))} of fights"
        + (f", on turn {turn:.1f} on average." if turn else ".")
        for meaning, turn, *share in table["meaning", "mean_turn", "share", "low", "high"].rows()
    ]
    labels = dict(zip(table["meaning"], cycle(ARRIVALS), strict=False))
    drawing = ledgers.arrivals_chart(
        rows,
        "Share of fights, by each turn",
        "",
        labels,
        width=ledgers.WIDTH + ledgers.NAMES,
        height=170,
    )
    title = "Shunya" if of_shunya else "Time to each milestone"
    sentence = f"Played by {run.bot}. {' '.join(findings)}"
    return Section(report, title, sentence, table.drop("by_turn"), drawing)


SECTIONS: dict[str, Callable[[Report], Section | None]] = {
    "ladder": ladder,
    "mechanics": partial(effects, kind="mechanic"),
    "cards": partial(effects, kind="card"),
    "switches": partial(effects, kind="switch"),
    "placements": placements,
    "damage": damage,
    "ledger": ledger,
    "idle": idle,
    "shunya": partial(milestones, of_shunya=True),
    "milestones": partial(milestones, of_shunya=False),
}


def sections_of(report: Report) -> dict[str, Section]:
    return {name: made for name, make in SECTIONS.items() if (made := make(report))}


def overview(sections: Mapping[str, Section]) -> Any:
    shown = [
        sections[name] for name in ("ladder", "mechanics", "cards", "switches") if name in sections
    ]
    whole = alt.vconcat(*(section.drawing for section in shown), spacing=18)
    return themed(whole.resolve_scale(color="independent"))
