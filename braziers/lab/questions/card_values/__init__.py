"""`card_values`: what each card of a pool adds to a deck."""

from collections.abc import Iterable, Mapping
from typing import Any

from braziers.lab.answer import Answer
from braziers.lab.questions.card_values.asking import card_values
from braziers.lab.registry import QuestionType, register


@register
class CardValuesType(QuestionType):
    name = "card_values"
    ask = staticmethod(card_values)
    version = 2
    has_headline = False
    shown_tables = ("pairs",)

    def chart(self, answer: Mapping[str, Any]) -> Any:
        from braziers.lab.questions.card_values.chart import card_values_chart

        return card_values_chart(answer)

    def other_bots(self, answer: Answer) -> Iterable[str]:
        return ["casual"]
