"""`matchups`: every deck against every enemy."""

from collections.abc import Mapping
from typing import Any

from braziers.lab.questions.matchups.asking import matchups_of_stored
from braziers.lab.registry import QuestionType, register


@register
class MatchupsType(QuestionType):
    name = "matchups"
    ask = staticmethod(matchups_of_stored)
    version = 2
    designs = None

    def chart(self, answer: Mapping[str, Any]) -> Any:
        from braziers.lab.questions.matchups.chart import matchups_chart

        return matchups_chart(answer)
