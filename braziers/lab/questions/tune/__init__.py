"""`tune`: the value of a setting that gives a target win rate or fight length."""

from collections.abc import Mapping
from typing import Any

from braziers.lab.answer import Answer
from braziers.lab.questions.tune.asking import tune
from braziers.lab.registry import QuestionType, register
from braziers.lab.tested_change import TestedChange, found_by_search


@register
class TuneType(QuestionType):
    name = "tune"
    ask = staticmethod(tune)
    version = 2

    def chart(self, answer: Mapping[str, Any]) -> Any:
        from braziers.lab.questions.tune.chart import tuning_chart

        return tuning_chart(answer)

    def tested_change(self, answer: Answer) -> TestedChange:
        [design], [closest] = answer.read_designs(), answer.estimates
        how = "Tuned" if answer.verdict_on("The targets") == "met" else "Closest try"
        return found_by_search(how, design, dict(closest.at))
