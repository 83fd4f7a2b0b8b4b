"""`feel`: how tense a design's fights are."""

from collections.abc import Mapping
from typing import Any

from braziers.lab.questions.feel.asking import feel
from braziers.lab.registry import QuestionType, register


@register
class FeelType(QuestionType):
    name = "feel"
    ask = staticmethod(feel)

    def chart(self, answer: Mapping[str, Any]) -> Any:
        from braziers.lab.questions.feel.chart import feel_chart

        return feel_chart(answer)
