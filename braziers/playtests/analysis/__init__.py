"""`playtest`: what the fights that people played show."""

from collections.abc import Mapping
from typing import Any

from braziers.lab.registry import QuestionType, register
from braziers.playtests.analysis.asking import playtest


@register
class PlaytestType(QuestionType):
    name = "playtest"
    ask = staticmethod(playtest)
    version = 2
    designs = None

    def chart(self, answer: Mapping[str, Any]) -> Any:
        from braziers.playtests.analysis.chart import playtest_chart

        return playtest_chart(answer)
