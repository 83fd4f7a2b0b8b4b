"""`tune`: the value of a setting that gives a target win rate or fight length."""

from collections.abc import Mapping
from typing import Any

from braziers.lab.questions.tune.asking import tune
from braziers.lab.registry import QuestionType, register


@register
class TuneType(QuestionType):
    name = "tune"
    ask = staticmethod(tune)
    version = 2

    def chart(self, answer: Mapping[str, Any]) -> Any:
        from braziers.lab.questions.tune.chart import tuning_chart

        return tuning_chart(answer)
