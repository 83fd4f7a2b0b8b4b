"""`report`: a design's whole check-up."""

from collections.abc import Iterable, Mapping
from typing import Any

from braziers.lab.answer import Answer
from braziers.lab.questions.report.asking import report
from braziers.lab.registry import QuestionType, register


@register
class ReportType(QuestionType):
    name = "report"
    ask = staticmethod(report)
    version = 3

    def chart(self, answer: Mapping[str, Any]) -> Any:
        from braziers.lab.questions.report.chart import report_chart

        return report_chart(answer)

    def other_bots(self, answer: Answer) -> Iterable[str]:
        bots = ["random", "greedy"]
        if not (answer.bot.built_in and answer.bot.name == "greedy"):
            bots += ["casual", "learner"]
        if answer.arguments.get("expert_fights"):
            bots.append("expert")
        return bots
