"""`balance`: the smallest change that meets several targets."""

from collections.abc import Mapping
from typing import Any

from braziers.lab.questions.balance.asking import balance
from braziers.lab.registry import QuestionType, register


@register
class BalanceType(QuestionType):
    name = "balance"
    ask = staticmethod(balance)
    version = 2

    def chart(self, answer: Mapping[str, Any]) -> Any:
        from braziers.lab.questions.balance.chart import balance_chart

        return balance_chart(answer)
