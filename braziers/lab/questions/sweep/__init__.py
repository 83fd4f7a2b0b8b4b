"""`sweep` and `skill_curve`: one measure across the values of a setting, or of skill."""

from collections.abc import Mapping
from typing import Any

from braziers.lab.questions.sweep.asking import skill_curve, sweep
from braziers.lab.registry import QuestionType, register


@register
class SweepType(QuestionType):
    name = "sweep"
    ask = staticmethod(sweep)

    def chart(self, answer: Mapping[str, Any]) -> Any:
        from braziers.lab.questions.sweep.chart import sweep_chart

        return sweep_chart(answer)


@register
class SkillCurveType(QuestionType):
    name = "skill_curve"
    ask = staticmethod(skill_curve)

    def chart(self, answer: Mapping[str, Any]) -> Any:
        from braziers.lab.questions.sweep.chart import skill_chart

        return skill_chart(answer)
