"""`sweep` and `skill_curve`: one measure across the values of a setting, or of skill."""

from collections.abc import Mapping
from typing import Any

from braziers.design.variables import variable_named
from braziers.lab.answer import Answer
from braziers.lab.questions.sweep.asking import skill_curve, sweep
from braziers.lab.registry import QuestionType, register
from braziers.lab.tested_change import TestedChange


@register
class SweepType(QuestionType):
    name = "sweep"
    ask = staticmethod(sweep)
    has_headline = False

    def chart(self, answer: Mapping[str, Any]) -> Any:
        from braziers.lab.questions.sweep.chart import sweep_chart

        return sweep_chart(answer)

    def tested_change(self, answer: Answer) -> TestedChange:
        [design], axes = answer.read_designs(), dict(answer.arguments["settings"])
        tried = {variable_named(design, name): list(values) for name, values in axes.items()}
        return TestedChange("Swept", design, design, tried)


@register
class SkillCurveType(QuestionType):
    name = "skill_curve"
    ask = staticmethod(skill_curve)
    has_headline = False

    def chart(self, answer: Mapping[str, Any]) -> Any:
        from braziers.lab.questions.sweep.chart import skill_chart

        return skill_chart(answer)
