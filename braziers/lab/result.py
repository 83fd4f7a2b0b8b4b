"""What every answer has: a sentence, a table, a chart, and the question that it answers."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence, Set
from dataclasses import dataclass, field
from html import escape
from typing import TYPE_CHECKING, Any, NamedTuple

from braziers.bots.bot import Bot
from braziers.design import Design
from braziers.design.variant import variation_html
from braziers.render.html import PLAIN
from braziers.stats.estimate import Estimate, Unit

if TYPE_CHECKING:
    import polars as pl


@dataclass(frozen=True)
class Question:
    """All that decides an answer. Asked again, it gets the same one."""

    kind: str
    """The function that was called: "simulate", "compare", "sweep", "tune" or "report"."""
    designs: tuple[Design, ...]
    bot: Bot
    seed: int
    fights: int
    arguments: Mapping[str, Any] = field(default_factory=dict)
    """That function's other keywords, as JSON can hold them."""


class Headline(NamedTuple):
    """One of the estimates that a conclusion rests on."""

    name: str
    unit: Unit
    estimate: Estimate


def variations(designs: Sequence[Design]) -> str:
    """How an answer's designs differ from the default, as HTML. A title gives B against A."""
    first, *others = designs
    if not others:
        return variation_html(first)
    unlike = [variation_html(each, "B") for each in others if each.ruleset != first.ruleset]
    return "".join([variation_html(first, "A"), *unlike])


class Figure(ABC):
    """A finding that never changes, and that draws itself in a notebook."""

    title: str
    sentence: str
    """The finding in plain words, claiming no more than the intervals allow."""
    table: "pl.DataFrame"
    question: Question

    @abstractmethod
    def chart(self) -> Any:
        """The Altair chart that the result draws in a notebook."""

    def _repr_html_(self) -> str:
        from braziers.render.charts.static import to_image

        return (
            f'<div class="{PLAIN}"><div><b>{escape(self.title)}</b></div>'
            f"{variations(self.question.designs)}"
            f'<div style="margin:0.3em 0 0.8em;max-width:52em">{escape(self.sentence)}</div>'
            f"{to_image(self.chart(), f'Chart: {self.title}')}</div>"
        )

    def __repr__(self) -> str:
        return f"<{self.title}. {self.sentence}>"


class Result(Figure):
    """The answer to a question."""

    headlines: tuple[Headline, ...]

    def _evidence(self, wanted: Set[str], **options: Any) -> dict[str, Estimate]:
        """By name, the estimates to set against an earlier answer's `wanted` headlines."""
        return {name: estimate for name, _, estimate in self.headlines}
