"""What `report` returns."""

from collections.abc import Sequence
from functools import cached_property
from pathlib import Path
from typing import Any

from braziers.errors import BraziersError, advice, quoted
from braziers.files import PathLike, as_path, write_text
from braziers.lab.questions.exploits.result import Exploits, exhibit_of, ways_panel
from braziers.lab.questions.report import words
from braziers.lab.questions.report.findings import ReportFindings
from braziers.lab.questions.report.sections import ladder_table, sections_of, tests_table
from braziers.lab.result import Exhibit, Headline, Question, Result
from braziers.lab.variants.verdicts import NEGLIGIBLE_EFFECT, Verdict
from braziers.stats.estimate import Estimate
from braziers.stats.wording import listed
from braziers.values import Values


class Report(Result):
    """What a design's options are worth to one bot, and how its fights go.

    `table` has every mechanic, card, house rule, status, trait and switch, dead and dominant
    first. Its intervals, and those of the steps in `ladder`, hold all together 95% of the time.
    `run` is the design as it stands, and `exploits` the search for simple ways to win it.
    """

    def __init__(self, question: Question, found: ReportFindings, exploits: Exploits) -> None:
        self.question, self._found = question, found
        self.run, self.exploits = found.run, exploits
        self.title = words.title(self.run.design)
        self._words = words.sentence(found)
        self.caveats = words.caveats(found)
        self.findings = found.stored()
        self.table = tests_table(found.tests, self.run.design)
        self.ladder = ladder_table(found)
        """Each built-in bot's win rate, and its gain on the one before."""
        self.idle: Estimate = found.idle
        """The share of turns in which no card takes effect."""
        self.headlines = (
            Headline("Win rate", "share", self.run.win_rate),
            Headline("Turns", "number", self.run.mean("turns")),
            *(Headline(each.subject, "points", each.gain) for each in found.gains),
            *(Headline(each.subject, "points", each.effect) for each in found.tests),
            *(Headline(f"exploit: {each.label}", "share", each.rate) for each in exploits.exploits),
        )

    @property
    def dead(self) -> list[str]:
        """The mechanics and cards that this bot surely does not miss."""
        return self._found.names(Verdict.DEAD)

    @property
    def dominant(self) -> list[str]:
        """What this bot surely owes a quarter of its wins to, or over half of its damage."""
        return self._found.names(Verdict.DOMINANT)

    @property
    def never_ran(self) -> list[str]:
        """The sentences of text that ran in no fight, such as "Nettle, sentence 2"."""
        rows = self._found.never_ran["name", "sentence"].rows()
        return [f"{name}, sentence {number}" for name, number in dict.fromkeys(rows)]

    @property
    def changes_nothing(self) -> list[str]:
        """The sentences that ran, in fights whose HP and legal moves were the same without them."""
        return [each.label for each in self._found.inert]

    def effect(self, name: str) -> Estimate:
        """The effect in one row of `table`.

        A switch with one other reading may be named without it. If two rows have one name, add the
        kind, as in "card: Poison".
        """
        tests = self._found.tests
        named = [it for it in tests if str(name) in (it.subject, it.name, it.variant.name)]
        if not named:
            names = [each.name for each in tests] + [each.variant.name for each in tests]
            raise BraziersError(
                f"{quoted(name)} is not in this report. {advice(name, dict.fromkeys(names))}"
            )
        if len(named) > 1:
            subjects = listed([f'"{each.subject}"' for each in named], most=None)
            raise BraziersError(
                f"{quoted(name)} names several tests: {subjects}. Give one of those."
            )
        return named[0].effect

    @cached_property
    def sections(self) -> Values:
        """The parts that apply to this design, each of which draws itself: `sections.damage`."""
        return Values(sections_of(self.question, self._found))

    def to_html(self) -> str:
        """The whole report as one page, which needs no other file, no script and no network."""
        from braziers.lab.questions.report.page import page_of  # It imports Altair, which is slow.

        return page_of(self._found, self.sections, self.exploits, self._notice)

    def save(self, path: PathLike) -> Path:
        file = as_path(path, BraziersError)
        write_text(file, self.to_html(), BraziersError)
        return file

    def _chart_data(self) -> dict[str, Any]:
        bots = self.ladder["bot", "fights", "win_rate", "low", "high"].rows()
        panels = {"bots": bots, "negligible": NEGLIGIBLE_EFFECT}
        if self.exploits.found:
            panels |= ways_panel(self._found.search)
        return {"panels": panels}

    def _exhibits(self) -> Sequence[Exhibit]:
        return [exhibit_of(each) for each in self.exploits.exploits]
