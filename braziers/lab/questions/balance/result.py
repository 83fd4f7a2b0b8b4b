"""What `balance` answers: the designs on offer, or what stands in the way."""

from typing import Any

import numpy as np
import polars as pl

from braziers.lab.questions.balance import words
from braziers.lab.questions.balance.findings import findings_of
from braziers.lab.result import Headline, Question, table_data
from braziers.lab.search.result import SearchResult
from braziers.lab.search.searching import Check, Search
from braziers.lab.search.targets import Target
from braziers.lab.trials import as_cell, as_cells, changes_from_current, values_in_words
from braziers.sim.caveats import caveats_in_words

STANDING, CLOSEST, MISSED = "as it stands", "closest", "missed"
"""In the table's column "design"."""


class Balancing(SearchResult):
    """The smallest changes that surely meet every target.

    If `found`, then `offers` has up to three, the best first, and `design` is the first one's.
    Otherwise `design` is None, and `conflict` names the targets at fault. `closest` is the best
    design that was checked, found or not. `screen` has a rough guess at each one screened.
    """

    def __init__(self, question: Question, search: Search) -> None:
        super().__init__(question, search)
        found = findings_of(search)
        self.offers, self.closest = found.offers, found.closest
        self.conflict = tuple(target.name for target in self._findings.obstacle.targets)
        self.screen = screen_table(search)
        shown = checks_to_show(search)
        self.headlines = tuple(
            headline for check in shown.values() for headline in headlines_of(search, check)
        )
        self.table = table_of(search, shown)
        self.title = words.title(question, self._findings)
        self._words = words.sentences(question, self._findings, found)
        self._summary = words.summary(self._findings, found)

    def _chart_data(self) -> dict[str, Any]:
        targets = [
            (aim.name, aim.noun, aim.measure.is_share, aim.low, aim.high, aim.name in self.conflict)
            for aim in self._targets.values()
        ]
        columns = ["target", "noun", "is_share", "low", "high", "at_fault"]
        chosen = [(name, as_cell(value)) for name, value in self.closest.changes.items()]
        tables = {
            "targets": {"columns": columns, "rows": targets},
            "chosen": {"columns": ["setting", "value"], "rows": chosen},
        }
        if not self.found and not self.screen.is_empty():
            tables["screen"] = table_data(self.screen)
        return {"panels": {"tables": tables}}


def summary_of(result: Balancing) -> str:
    """Its finding and caveats, without the figures of its offers."""
    return f"{result._summary} {caveats_in_words(result.caveats)}".rstrip()


def targets_in(result: Balancing) -> tuple[Target, ...]:
    return result._findings.targets


def checks_to_show(search: Search) -> dict[str, Check]:
    """By label: the design as it stands, and then the offers or else the closest design."""
    shown = {STANDING: search.home}
    if search.closest.point == search.space.home:
        return shown
    if not search.offers:
        return shown | {CLOSEST: search.closest}
    return shown | {f"offer {number}": check for number, check in enumerate(search.offers, 1)}


def headlines_of(search: Search, check: Check) -> list[Headline]:
    changes = search.space.changes(check.point)
    where = f"at {values_in_words(changes)}" if changes else STANDING
    at = as_cells(changes)
    return [
        Headline(f"{target.name} {where}", target.measure.unit, estimate, target.name, at)
        for target, estimate in zip(search.targets, check.estimates, strict=True)
    ]


def table_of(search: Search, shown: dict[str, Check]) -> pl.DataFrame:
    """The designs that are shown, and then any others that were played in full and missed."""
    missed = [
        (MISSED, check)
        for check in search.checks.values()
        if check not in shown.values() and not check.meets(search.targets)
    ]
    rows = []
    for label, check in [*shown.items(), *missed]:
        changes = changes_from_current(search.space.changes(check.point))
        for target, estimate in zip(search.targets, check.estimates, strict=True):
            rows.append((label, changes, target.name, *estimate, target.is_met(estimate)))
    columns = ["design", "changes", "target", "value", "low", "high", "met"]
    return pl.DataFrame(rows, columns, orient="row")


def screen_table(search: Search) -> pl.DataFrame:
    points, space = list(search.screen.seen), search.space
    guesses = search.screen.values(points) if points else ()
    rows = [
        (values_in_words(space.changes(point)), space.size(np.array([point]))[0], *values)
        for point, values in zip(points, guesses, strict=True)
    ]
    numbers = dict.fromkeys(["size", *(target.name for target in search.targets)], pl.Float64)
    return pl.DataFrame(rows, {"changes": pl.String, **numbers}, orient="row")
