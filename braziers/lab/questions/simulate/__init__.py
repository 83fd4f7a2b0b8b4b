"""`simulate`, as a journal keeps it. The run itself is made in `sim/`."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any

from braziers.lab.registry import QuestionType, register
from braziers.sim.run import simulate

if TYPE_CHECKING:
    from braziers.lab.answer import Answer

__all__ = ["simulate"]

LARGEST_RERUN_WITH_TABLE = 1_000_000


@register
class SimulateType(QuestionType):
    name = "simulate"
    ask = staticmethod(simulate)

    def chart(self, answer: Mapping[str, Any]) -> Any:
        from braziers.render.charts.runs import run_chart

        return run_chart(answer)

    def keywords(self, answer: "Answer") -> dict[str, Any]:
        return {"table": answer.fights <= LARGEST_RERUN_WITH_TABLE}
