"""The parts of a report. Each has a sentence, a table and a chart of its own."""

from typing import Any, NamedTuple

import polars as pl

from braziers.compiler.columns import SHUNYA
from braziers.lab.questions.report.option_worth import NEGLIGIBLE
from braziers.lab.result import Figure, Question
from braziers.render.rare_turns import last_common_turn
from braziers.rulesets import RULESETS
from braziers.sim.caveats import caveats_in_words
from braziers.sim.run import Run, caveats_of, sample_of
from braziers.stats.estimate import Estimate, in_percent
from braziers.stats.wording import listed

TITLES = {
    "mechanic": "What each mechanic is worth",
    "card": "What each card is worth",
    "house rule": "What each house rule is worth",
    "status": "What each status is worth",
    "trait": "What each of the enemy's traits costs you",
    "switch": "How much each ruling matters",
}
VERDICTS = {
    "dead": "Dead",
    "dominant": "Dominant",
    "hurts": "The bot wins more often without",
    "helps": "Worth having",
    "matters": "These move the win rate",
    "negligible": f"Within ±{100 * NEGLIGIBLE:g} point",
    "unclear": "Too close to call",
    "rough": "Not yet played in full",
}


class Content(NamedTuple):
    title: str
    sentence: str
    table: pl.DataFrame
    chart_data: dict[str, Any]
    """The chart's name, and what it needs besides the table."""


class Section(Figure):
    def __init__(self, question: Question, content: Content) -> None:
        self.question = question
        self.title, self._words, self.table, self._chart_data = content

    def chart(self) -> Any:
        from braziers.lab.questions.report.chart import section_chart

        return section_chart(table=self.table.rows(), **self._chart_data)


def bots(table: pl.DataFrame, sentence: str) -> Content:
    return Content("Do choices matter, or only dice?", sentence, table, {"chart": "bots"})


def effects(run: Run, every_kind: pl.DataFrame, kind: str) -> Content:
    table = every_kind.filter(kind=kind).drop("kind")
    table = table.sort("effect", descending=True, maintain_order=True)
    groups = [
        f"{words}: {listed(names)}."
        for verdict, words in VERDICTS.items()
        if (names := table.filter(verdict=verdict)["name"].to_list())
    ]
    chart = {"chart": "effects", "kind": kind, "negligible": NEGLIGIBLE}
    return Content(TITLES[kind], f"Played by {run.bot}. {' '.join(groups)}", table, chart)


def placements(run: Run) -> Content:
    total = pl.col("placed").sum().over("card")
    table = run.placements.with_columns(share=(pl.col("placed") / total).fill_nan(None))
    fixed = table.filter(pl.col("share") >= 0.9)["card"].to_list()
    finding = f"these go to one slot nine times in ten or more: {listed(fixed)}"
    finding = finding if fixed else "no card goes to one slot nine times in ten"
    chart = {
        "chart": "placements",
        "elements": {card.name: card.element for card in run.design.cards},
        "slots": RULESETS[run.design.ruleset].slot_elements,
    }
    return Content("Where the cards go", f"Played by {run.bot}, {finding}.", table, chart)


def damage(run: Run) -> Content:
    shares = (pl.col("total") / pl.col("total").sum()).fill_nan(0)
    table = run.damage.sort("mean", descending=True, maintain_order=True)
    table = table.select(pl.col("meaning").alias("source"), "mean", "low", "high", share=shares)
    source, share = table["source", "share"].row(0)
    finding = f"the largest source is {source}, with {share:.0%} of it"
    sentence = f"Played by {run.bot}, {finding if share else 'no damage is dealt'}."
    return Content("Where the damage comes from", sentence, table, {"chart": "damage"})


def never_ran(run: Run) -> list[str]:
    rows = run.sentences.filter(ran=0)["name", "sentence"].rows()
    return [f"{name}, sentence {number}" for name, number in rows]


def text(run: Run) -> Content:
    unrun = run.sentences.filter(ran=0)["name", "text"].rows()
    quotes = "; ".join(f"{name}, “{words.removesuffix('.')}”" for name, words in unrun)
    finding = f"this text never ran: {quotes}" if unrun else "every sentence ran"
    limit = [each for each in caveats_of(run) if each.kind == "event limit"]
    sentence = f"Played by {run.bot}, {finding}. {caveats_in_words(limit)}".rstrip()
    return Content("How often each sentence runs", sentence, run.sentences, {"chart": "text"})


def ledger(run: Run) -> Content:
    gained, spent, wasted = (
        run.ledger.filter(kind=kind)["per_turn"].sum() for kind in ("gained", "spent", "wasted")
    )
    sentence = (
        f"Played by {run.bot}, an average turn gains {gained:,.2f}, spends {spent:,.2f} "
        f"and wastes {wasted:,.2f}. {RULESETS[run.design.ruleset].simulation.ledger_note}"
    )
    return Content("The income ledger", sentence.rstrip(), run.ledger, {"chart": "ledger"})


def idle(run: Run, share: Estimate) -> Content:
    table = run.table.group_by("idle_turns").len("fights").sort("idle_turns")
    table = table.with_columns(share=pl.col("fights") / run.fights)
    sentence = f"Played by {run.bot}, no card takes effect in {in_percent(share)} of turns."
    return Content("Turns where nothing fires", sentence, table, {"chart": "idle"})


def milestones(run: Run, of_shunya: bool) -> Content:
    table = run.milestones.filter(pl.col("milestone").is_in([*SHUNYA]) == of_shunya)
    findings = [
        f"{meaning}: {in_percent(Estimate(*share))} of fights"
        + (f", on turn {turn:.1f} on average." if turn else ".")
        for meaning, turn, *share in table["meaning", "mean_turn", "share", "low", "high"].rows()
    ]
    chart = {
        "chart": "milestones",
        "by_turn": table["by_turn"].to_list(),
        "fights": run.fights,
        "last": last_common_turn(sample_of(run).tables.ends()),
    }
    title = "Shunya" if of_shunya else "Time to each milestone"
    sentence = f"Played by {run.bot}. {' '.join(findings)}"
    return Content(title, sentence, table.drop("by_turn"), chart)
