"""`compare`: two designs, or two bots, on the same dice."""

from collections.abc import Iterable, Mapping
from typing import Any

from braziers.lab.answer import Answer
from braziers.lab.questions.compare.asking import compare
from braziers.lab.questions.compare.findings import is_agreed
from braziers.lab.questions.compare.panel import as_evidence, differences_in
from braziers.lab.questions.simulate import LARGEST_RERUN_WITH_TABLE
from braziers.lab.registry import QuestionType, register
from braziers.lab.tested_change import TestedChange
from braziers.stats.estimate import Estimate


@register
class CompareType(QuestionType):
    name = "compare"
    ask = staticmethod(compare)
    version = 2
    designs = 2

    def chart(self, answer: Mapping[str, Any]) -> Any:
        from braziers.lab.questions.compare.chart import comparison_chart

        return comparison_chart(answer)

    def tested_change(self, answer: Answer) -> TestedChange:
        a, b = answer.read_designs()
        return TestedChange("Compared", a, b, caption="From A to B")

    def keywords(self, answer: Answer) -> dict[str, Any]:
        has_table = answer.fights <= LARGEST_RERUN_WITH_TABLE
        return answer.arguments | {"panel": bool(answer.panels.players), "table": has_table}

    def other_bots(self, answer: Answer) -> Iterable[str]:
        return [player.name for player in answer.panels.players]

    def evidence(self, answer: Answer) -> dict[str, Estimate]:
        return answer.estimates_by_name() | as_evidence(differences_in(answer), answer.bot.name)

    def identity(self, answer: Answer) -> object:
        """A panel that agrees leaves a verdict standing, as if there were no panel."""
        return is_agreed(differences_in(answer))
