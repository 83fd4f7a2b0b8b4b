"""`simulate`, as a journal keeps it. The run itself is made in `sim/`."""

from collections.abc import Mapping
from typing import Any

from braziers.lab.registry import QuestionType, register
from braziers.sim.run import simulate


@register
class SimulateType(QuestionType):
    name = "simulate"
    ask = staticmethod(simulate)

    def chart(self, answer: Mapping[str, Any]) -> Any:
        from braziers.render.charts.runs import run_chart

        return run_chart(answer)
