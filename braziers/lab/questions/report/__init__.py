"""`report`: a design's whole check-up."""

from collections.abc import Mapping
from typing import Any

from braziers.lab.questions.report.asking import report
from braziers.lab.registry import QuestionType, register


@register
class ReportType(QuestionType):
    name = "report"
    ask = staticmethod(report)
    version = 2

    def chart(self, answer: Mapping[str, Any]) -> Any:
        from braziers.lab.questions.report.chart import report_chart

        return report_chart(answer)
