"""The parts of a report. Each has a title, a sentence, a table and a chart of its own."""

from collections.abc import Iterable
from typing import Any, NamedTuple

import polars as pl

from braziers.compiler.columns import SHUNYA
from braziers.design import Design
from braziers.lab.questions.report import words
from braziers.lab.questions.report.findings import ReportFindings, TestResult
from braziers.lab.result import Figure, Question
from braziers.lab.variants.changes import Changed
from braziers.lab.variants.verdicts import NEGLIGIBLE_EFFECT
from braziers.render.rare_turns import last_common_turn
from braziers.rulesets import ruleset_named
from braziers.sim.run import Run, sample_of

TEST_COLUMNS = [
    "kind",
    "name",
    "verdict",
    "effect",
    "low",
    "high",
    "win_rate",
    "turns",
    "flipped",
    "test",
]
LADDER_COLUMNS = ["bot", "fights", "win_rate", "low", "high", "step", "step_low", "step_high"]
NO_STEP = (None, None, None)


class Content(NamedTuple):
    title: str
    sentence: str
    table: pl.DataFrame
    chart: dict[str, Any]
    """The arguments of `section_chart`, apart from the table."""


class Section(Figure):
    def __init__(self, question: Question, content: Content) -> None:
        self.question = question
        self.title, self._words, self.table, self._chart_arguments = content

    def chart(self) -> Any:
        from braziers.lab.questions.report.chart import section_chart

        return section_chart(table=self.table.rows(), **self._chart_arguments)


def sections_of(question: Question, found: ReportFindings) -> dict[str, Section]:
    """By name, those that have anything to show."""
    run, is_shunya = found.run, pl.col("milestone").is_in(list(SHUNYA))
    contents = {
        "ladder": ladder(found),
        "mechanics": tests("What each mechanic is worth", Changed.MECHANIC, found),
        "cards": tests("What each card is worth", Changed.CARD, found),
        "house_rules": tests("What each house rule is worth", Changed.HOUSE_RULE, found),
        "statuses": tests("What each status is worth", Changed.STATUS, found),
        "traits": tests("What each of the enemy's traits costs you", Changed.TRAIT, found),
        "switches": tests("How much each ruling matters", Changed.SWITCH, found),
        "placements": placements(found),
        "damage": damage(found),
        "text": text(found),
        "ledger": ledger(run),
        "idle": idle_turns(found),
        "shunya": milestones("Shunya", run, run.milestones.filter(is_shunya)),
        "milestones": milestones("Time to each milestone", run, run.milestones.filter(~is_shunya)),
    }
    return {name: Section(question, each) for name, each in contents.items() if len(each.table)}


def ladder_table(found: ReportFindings) -> pl.DataFrame:
    steps = [NO_STEP, *(each.gain for each in found.gains)]
    rows = [
        (str(run.bot), run.fights, *run.win_rate, *step)
        for run, step in zip(found.ladder, steps, strict=True)
    ]
    return pl.DataFrame(rows, LADDER_COLUMNS, orient="row")


def tests_table(results: Iterable[TestResult], base: Design) -> pl.DataFrame:
    rows = [
        (
            each.variant.kind.value,
            each.name,
            each.verdict.value,
            *each.effect,
            each.win_rate,
            each.turns,
            each.flipped,
            words.change_made(each.variant, base),
        )
        for each in results
    ]
    return pl.DataFrame(rows, TEST_COLUMNS, orient="row")


def ladder(found: ReportFindings) -> Content:
    title = "Do choices matter, or only dice?"
    return Content(title, words.on_choices(found), ladder_table(found), {"chart": "bots"})


def tests(title: str, kind: Changed, found: ReportFindings) -> Content:
    table = tests_table(found.tests_of(kind), found.run.design).drop("kind")
    chart = {"chart": "effects", "kind": kind.value, "negligible": NEGLIGIBLE_EFFECT}
    return Content(title, words.on_tests_of(kind, found), table, chart)


def placements(found: ReportFindings) -> Content:
    design = found.run.design
    chart = {
        "chart": "placements",
        "elements": {card.name: card.element for card in design.cards},
        "slots": ruleset_named(design.ruleset).slot_elements,
    }
    return Content("Where the cards go", words.on_placements(found), found.placements, chart)


def damage(found: ReportFindings) -> Content:
    title = "Where the damage comes from"
    return Content(title, words.on_damage(found), found.damage, {"chart": "damage"})


def text(found: ReportFindings) -> Content:
    title = "How often each sentence runs"
    return Content(title, words.on_text(found), found.run.sentences, {"chart": "text"})


def ledger(run: Run) -> Content:
    return Content("The income ledger", words.on_ledger(run), run.ledger, {"chart": "ledger"})


def idle_turns(found: ReportFindings) -> Content:
    table = found.run.table.group_by("idle_turns").len("fights").sort("idle_turns")
    table = table.with_columns(share=pl.col("fights") / found.run.fights)
    title = "Turns where nothing fires"
    return Content(title, words.on_idle_turns(found), table, {"chart": "idle"})


def milestones(title: str, run: Run, table: pl.DataFrame) -> Content:
    chart = {
        "chart": "milestones",
        "by_turn": table["by_turn"].to_list(),
        "fights": run.fights,
        "last": last_common_turn(sample_of(run).tables.ends()),
    }
    return Content(title, words.on_milestones(run, table), table.drop("by_turn"), chart)
