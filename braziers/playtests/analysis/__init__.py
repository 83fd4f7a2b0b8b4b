"""`playtest`: what the fights that people played show."""

from collections.abc import Mapping, Sequence
from typing import Any

from braziers.lab.answer import Answer
from braziers.lab.registry import QuestionType, Section, register
from braziers.lab.tested_change import TestedChange
from braziers.playtests.analysis.asking import playtest
from braziers.playtests.analysis.page import entry_sections

MOST_OFFERED = 4


@register
class PlaytestType(QuestionType):
    name = "playtest"
    ask = staticmethod(playtest)
    version = 3
    designs = None
    shown_tables = ("players",)
    why_no_rerun = "a playtest's fights stay in their own files. Give those to bz.playtest."

    def chart(self, answer: Mapping[str, Any]) -> Any:
        from braziers.playtests.analysis.chart import playtest_chart

        return playtest_chart(answer)

    def sections(self, answer: Answer) -> Sequence[Section]:
        return entry_sections(answer)

    def design_labels(self, answer: Answer) -> Sequence[str]:
        names = [design.name for design in answer.read_designs()]
        are_distinct = len(set(names)) == len(names)
        return names[:MOST_OFFERED] if are_distinct else super().design_labels(answer)

    def tested_change(self, answer: Answer) -> TestedChange | None:
        if len(answer.designs) != 2:
            return None
        first, second = answer.read_designs()
        return TestedChange("Playtested", first, second, caption="Between its two designs")
