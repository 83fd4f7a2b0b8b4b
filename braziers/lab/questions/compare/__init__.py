"""`compare`: two designs, or two bots, on the same dice."""

from collections.abc import Mapping
from typing import Any

from braziers.lab.questions.compare.asking import compare
from braziers.lab.registry import QuestionType, register


@register
class CompareType(QuestionType):
    name = "compare"
    ask = staticmethod(compare)
    version = 2
    designs = 2

    def chart(self, answer: Mapping[str, Any]) -> Any:
        from braziers.lab.questions.compare.chart import comparison_chart

        return comparison_chart(answer)
