"""The questions, by name: what a journal needs in order to draw an answer and ask it again.

A question registers itself when its package is imported. Its line in `braziers/__init__.pyi` makes
its function public, and so lets `question_type` import that package.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping
from typing import Any, ClassVar

import braziers
from braziers.errors import quoted
from braziers.lab.answer import Answer


class QuestionType(ABC):
    """Subclass it in a question's `__init__.py`, and mark the subclass with `register`."""

    name: ClassVar[str]
    """That of its public function."""
    ask: Callable[..., Any]
    """It takes a stored answer's designs, and its arguments as keywords."""
    version: ClassVar[int] = 1
    """Raise it whenever the same question and seed could get other figures or another finding."""
    designs: ClassVar[int | None] = 1
    """How many designs it is asked of. None is any number."""

    @abstractmethod
    def chart(self, answer: Mapping[str, Any]) -> Any:
        """The chart of an answer's data. Import Altair in here, since that takes a second."""


_registered: dict[str, QuestionType] = {}


def register(kind: type[QuestionType]) -> type[QuestionType]:
    _registered[kind.name] = kind()
    return kind


def question_type(name: str) -> QuestionType:
    if name in braziers.__all__:
        getattr(braziers, name)
    if name not in _registered:
        raise ValueError(f"{quoted(name)} is not a kind of result.")
    return _registered[name]


def of_a_known_question(answer: Answer) -> Answer:
    expected = question_type(answer.kind).designs
    if expected not in (None, len(answer.designs)):
        raise ValueError("a comparison has two designs, and any other result has one.")
    return answer


def chart_of(answer: Mapping[str, Any]) -> Any:
    from braziers.render.charts.static import themed

    return themed(question_type(answer["kind"]).chart(answer))
