"""A question's answer as an entry holds it. What varies by question is in its `QuestionType`."""

from collections.abc import Sequence
from typing import Any

import polars as pl
from polars.exceptions import PolarsError

from braziers.core.words import counted
from braziers.design import Design, from_data
from braziers.design.design import default_design
from braziers.errors import JournalError
from braziers.frame.stand_in import StandIn
from braziers.journal.held import Data, Held
from braziers.lab.answer import Answer
from braziers.lab.fields import one_line
from braziers.lab.measures.measure import names_of_shares
from braziers.lab.registry import Section, chart_of, question_type
from braziers.lab.result import variations
from braziers.lab.tested_change import TestedChange
from braziers.render.cells import table_cells
from braziers.stats.wording import in_parts

MOST_FIGURES = 4
MISFIT = (ArithmeticError, AttributeError, LookupError, TypeError, ValueError, PolarsError)
"""Each part of an answer was checked, but in an edited file the parts may not fit together."""


class RecordedResult(Held):
    def __init__(self, answer: Answer) -> None:
        self.answer, self.question = answer, question_type(answer.kind)
        self.kind, self.title, self.sentence = answer.kind, answer.title, answer.sentence
        self.designs = answer.designs

    def data(self) -> Data:
        return self.answer.data()

    def seed(self) -> int:
        return self.answer.seed

    def fights(self) -> int:
        return self.answer.fights

    def why_no_rerun(self) -> str:
        return self.question.why_no_rerun

    def table(self) -> pl.DataFrame:
        return self.answer.table.frame()

    def chart(self) -> Any:
        try:
            return chart_of(self.answer.model_dump())
        except MISFIT:
            raise JournalError("these figures cannot be drawn.") from None

    def has_figures(self) -> bool:
        return True

    def own_design(self) -> Design | None:
        has_one = self.question.designs is not None or len(self.designs) == 1
        return from_data(self.designs[0]) if has_one else None

    def design_labels(self) -> Sequence[str]:
        return self.question.design_labels(self.answer)

    def tested_change(self) -> TestedChange | None:
        try:
            return self.question.tested_change(self.answer)
        except MISFIT:
            return None

    def searched(self) -> list[str]:
        one_line(self.answer.arguments)  # Nothing else refuses a NaN there.
        words = [str(self.answer.bot), "" if self.answer.finished else "unfinished"]
        for _, lines in self._sections() or ():
            words += [f"{text} {aside}" for text, aside in lines]
        return words

    def identity(self) -> object:
        """The question and its answer, since a user's bot or a rule can change under one name."""
        answer = self.answer
        asked = answer.bot, answer.seed, answer.fights, answer.arguments
        values = [round(each.value, 9) for each in answer.estimates]
        found = values, answer.finished, answer.rough, answer.lengths
        return asked, found, self.question.identity(answer)

    def shown(self, whole: bool) -> Data:
        answer, sections = self.answer, self._sections()
        return {
            "differs": variations(answer.read_designs()) if self.own_design() else [],
            "unfinished": not answer.finished,
            "rough": answer.rough,
            "remarks": ["Part of it cannot be shown."] if sections is None else [],
            "figures": self._figures(),
            "sections": sections or [],
            "tables": self._tables(),
            "facts": self._facts(),
            **self._changes(),
        }

    def _sections(self) -> list[Section] | None:
        """Those that have lines. None if they cannot be made."""
        try:
            return [(name, lines) for name, lines in self.question.sections(self.answer) if lines]
        except MISFIT:
            return None

    def _figures(self) -> list[tuple[str, str, str, bool]]:
        if not self.question.has_headline:
            return []
        return [
            (each.name, *in_parts(each.estimate, each.unit), each.name in self.answer.rough)
            for each in self.answer.estimates[:MOST_FIGURES]
        ]

    def _tables(self) -> list[tuple[str, Any]]:
        tables = {"Table": self.answer.table}
        for name in self.question.shown_tables:
            if (table := self.answer.panels.tables.get(name)) and table.rows:
                tables[name.title()] = table
        shares = names_of_shares()
        return [(name, table_cells(it.columns, it.rows, shares)) for name, it in tables.items()]

    def _facts(self) -> list[str]:
        """The bot and the seed are given only if they can repeat it."""
        fights = counted(self.answer.fights, "fight")
        if self.why_no_rerun():
            return [fights]
        return [str(self.answer.bot), fights, f"seed {self.answer.seed}"]

    def _changes(self) -> Data:
        """Those that it tested or found, or else how its design differs from today's default."""
        tested = self.tested_change()
        if tested and (tested.caption or tested.after != tested.before):
            caption, changes = tested.caption or tested.how, tested.before.diff(tested.after)
        elif design := self.own_design():
            caption = "From today's default design"
            if isinstance(design.ruleset, StandIn):
                caption = "Settings, cards and enemy, from the defaults of these rules"
            changes = default_design(design.ruleset).diff(design)
        else:
            return {}
        return {"changed": f"{caption}: {changes.summary}", "changes": changes.phrases}
