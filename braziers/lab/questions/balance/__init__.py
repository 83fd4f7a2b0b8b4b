"""`balance`: the smallest change that meets several targets."""

from collections.abc import Iterable, Mapping
from typing import Any

from braziers.lab.answer import Answer
from braziers.lab.questions.balance.asking import balance
from braziers.lab.registry import QuestionType, register
from braziers.lab.tested_change import TestedChange, found_by_search
from braziers.render.cells import as_typed


@register
class BalanceType(QuestionType):
    name = "balance"
    ask = staticmethod(balance)
    version = 2
    has_headline = False

    def chart(self, answer: Mapping[str, Any]) -> Any:
        from braziers.lab.questions.balance.chart import balance_chart

        return balance_chart(answer)

    def tested_change(self, answer: Answer) -> TestedChange:
        [design], free = answer.read_designs(), dict(answer.arguments["vary"])
        chosen = {}
        for name, cell in answer.panels.tables["chosen"].rows:
            # A table holds a die as text, so its faces are found among the values that were given.
            chosen[name] = next((value for value in free[name] if as_typed(value) == cell), cell)
        how = "Balanced" if answer.verdict_on("The targets") == "met" else "Closest try"
        return found_by_search(how, design, chosen, free)

    def other_bots(self, answer: Answer) -> Iterable[str]:
        """A target may name its player, as in "casual.win_rate"."""
        return [str(target).partition(".")[0] for target, _ in answer.arguments.get("want", ())]
