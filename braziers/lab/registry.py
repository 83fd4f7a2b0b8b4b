"""The questions, by name: all that a journal needs to know of each.

A question registers itself when its package is imported. Its line in `braziers/__init__.pyi` makes
its function public, and so lets `question_type` import that package.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import TYPE_CHECKING, Any, ClassVar

import braziers
from braziers.errors import quoted

if TYPE_CHECKING:  # `simulate` registers itself too, and starts sooner without polars.
    from braziers.lab.answer import Answer
    from braziers.lab.tested_change import TestedChange
    from braziers.stats.estimate import Estimate

Section = tuple[str, Sequence[tuple[str, str]]]
"""A heading, and its lines. A line is a text and an aside."""


class QuestionType:
    """Subclass it in a question's `__init__.py`, and mark the subclass with `register`.

    Only `name` and `ask` are required. The defaults suit a question about one design and one bot.
    """

    name: ClassVar[str]
    """The name of its public function."""
    ask: Callable[..., Any]
    """It takes a stored answer's designs, then `keywords`, `bot`, `fights`, `seed` and options."""
    version: ClassVar[int] = 1
    """Raise it whenever the same question and seed could get other figures or another finding."""
    designs: ClassVar[int | None] = 1
    """How many designs it takes, the first being the designer's own. None is any number."""

    # How an answer is shown.

    has_headline: ClassVar[bool] = True
    """Whether its first estimates matter most. If so, an entry shows them above the chart."""
    shown_tables: ClassVar[tuple[str, ...]] = ()
    """The tables in its panels that an entry shows, besides its main table."""

    def chart(self, answer: Mapping[str, Any]) -> Any:
        """The chart of an answer's data. Import Altair in here, since that takes a second."""
        from braziers.render.charts.headlines import headlines_chart

        return headlines_chart(answer)

    def sections(self, answer: Answer) -> Sequence[Section]:
        """Further lists for an entry to show, and for a search to read."""
        return ()

    def design_labels(self, answer: Answer) -> Sequence[str]:
        """If it has several designs, the labels of the first few, which a person may play."""
        return ("A", "B", "C", "D")

    def tested_change(self, answer: Answer) -> TestedChange | None:
        return None

    # How an answer is checked.

    why_no_rerun: ClassVar[str] = ""
    """Set it if the question cannot be asked again from its stored answer."""

    def keywords(self, answer: Answer) -> dict[str, Any]:
        """The keywords of its own with which to ask it again."""
        return dict(answer.arguments)

    def other_bots(self, answer: Answer) -> Iterable[str]:
        """The built-in bots that played, besides any that it was given. Entries keep versions."""
        return ()

    def evidence(self, answer: Answer) -> dict[str, Estimate]:
        """By name, the stored estimates that a rerun checks. See `Result._evidence`."""
        return answer.estimates_by_name()

    def identity(self, answer: Answer) -> object:
        """What else must be equal, besides the question and estimates, for a verdict to stand."""
        return None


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
    expected, found = question_type(answer.kind).designs, len(answer.designs)
    if expected not in (None, found):
        raise ValueError(
            f"designs: a result of {answer.kind} has {expected}, and this has {found}."
        )
    return answer


def chart_of(answer: Mapping[str, Any]) -> Any:
    from braziers.render.charts.static import themed

    return themed(question_type(answer["kind"]).chart(answer))
