"""What every answer has: a sentence, a table, a chart, and the question that it answers."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from math import isfinite
from typing import Any, NamedTuple, TypeVar

import polars as pl

from braziers.bots.bot import Bot, bot_to_data
from braziers.design import Design
from braziers.design import to_data as design_to_data
from braziers.design.variant import variation
from braziers.lab.answer import Answer, Finding, StoredEstimate
from braziers.lab.registry import chart_of
from braziers.play.game import Game
from braziers.render.html import html
from braziers.sim.caveats import Caveat, caveats_in_words
from braziers.sim.digests import ruleset_code
from braziers.sim.options import RunOptions
from braziers.stats.estimate import ROUGH, Estimate, Unit

ON_ROUGH_FIGURES = f"Any figure marked {ROUGH} is rough, and has no interval yet."


@dataclass(frozen=True)
class Question:
    """All that decides an answer. Asked again, it gets the same one."""

    kind: str
    """The name of the function that was called."""
    designs: tuple[Design, ...]
    bot: Bot
    seed: int
    fights: int
    arguments: Mapping[str, Any] = field(default_factory=dict)
    """That function's other keywords, as JSON can hold them."""
    code: Mapping[str, Any] = field(default_factory=dict, compare=False, repr=False)
    """By ruleset, the code that it was played under. By default, that of this moment."""
    bot_b: Bot | None = field(default=None, repr=False)
    """A second bot that it was given, if any. `arguments` has its data under the same name."""

    def __post_init__(self) -> None:
        if not self.code:
            code = {each.ruleset: ruleset_code(each.ruleset) for each in self.designs}
            object.__setattr__(self, "code", code)


class Headline(NamedTuple):
    """One of the estimates that a conclusion rests on."""

    name: str
    unit: Unit
    estimate: Estimate
    measure: str = ""
    """With `at`, what a rerun needs to measure it again: the measure or target, by name."""
    at: tuple[tuple[str, Any], ...] = ()
    """The settings, with their values, in which its design differs from the question's."""


class Exhibit(NamedTuple):
    """A fight that a result points to."""

    words: str
    game: Callable[[], Game]
    move: int | None = None
    """The move that it opens at, if not its last."""


def variations(designs: Sequence[Design]) -> list[str]:
    """How an answer's designs differ from the default. A title gives B against A."""
    first, *others = designs
    unlike = [variation(each, "B") for each in others if each.ruleset != first.ruleset]
    return [variation(first, "A" if others else ""), *unlike]


class Figure(ABC):
    """A finding that never changes, and that draws itself in a notebook."""

    title: str
    table: pl.DataFrame
    question: Question
    _words: str

    @property
    def sentence(self) -> str:
        """The finding in plain words, claiming no more than the intervals allow."""
        return self._words

    @abstractmethod
    def chart(self) -> Any: ...

    def _repr_html_(self) -> str:
        differs = variations(self.question.designs)
        words = {"title": self.title, "differs": differs, "sentence": self.sentence}
        return html("result", **words, chart=self.chart())

    def __repr__(self) -> str:
        return f"<{self.title}. {self.sentence}>"


class Result(Figure):
    """The answer to a question."""

    headlines: tuple[Headline, ...]
    findings: tuple[Finding, ...] = ()
    caveats: tuple[Caveat, ...] = ()
    _notice = ""
    """Says that it is unfinished, if it is."""
    finished: bool = True
    """False if the question was stopped. Its rough figures then have no intervals."""

    @property
    def sentence(self) -> str:
        """The findings and caveats in plain words, claiming no more than the intervals allow."""
        parts = self._notice, self._words, caveats_in_words(self.caveats)
        return " ".join(part for part in parts if part)

    def chart(self) -> Any:
        """The Altair chart that the result draws in a notebook."""
        return chart_of(to_data(self))

    def _chart_data(self) -> dict[str, Any]:
        """What its chart shows beyond its headlines and table: `panels`, and perhaps `lengths`."""
        return {"panels": {}}

    def _exhibits(self) -> Sequence[Exhibit]:
        return ()

    def _evidence(
        self, recorded: Sequence[StoredEstimate], options: RunOptions
    ) -> dict[str, Estimate]:
        """By name, the estimates to set against those that an earlier answer recorded."""
        return {each.name: each.estimate for each in self.headlines}

    def _findings_on_recorded(
        self, recorded: Sequence[StoredEstimate], estimates: Mapping[str, Estimate]
    ) -> Sequence[Finding]:
        """What `estimates`, by name, show of any design that an earlier answer chose.

        A rerun asks this of the recorded estimates and of its `_evidence`, and compares the two.
        """
        return ()


AnyResult = TypeVar("AnyResult", bound=Result)


def exhibits_of(result: Result) -> Sequence[Exhibit]:
    return result._exhibits()


def rough_names(result: Result) -> list[str]:
    if result.finished:
        return []
    return [each.name for each in result.headlines if each.estimate.is_rough]


def unfinished(result: AnyResult, is_stopped: bool) -> AnyResult:
    """The same result, which now says that it is not final."""
    result.finished = False
    state = "This was stopped before its end." if is_stopped else "This is still being refined."
    result._notice = f"{state} {ON_ROUGH_FIGURES}"
    return result


def json_ready(value: Any) -> Any:
    """JSON has no tuples and no infinity."""
    if isinstance(value, Mapping):
        return {key: json_ready(each) for key, each in value.items()}
    if isinstance(value, list | tuple):
        return [json_ready(each) for each in value]
    return None if isinstance(value, float) and not isfinite(value) else value


def table_data(table: pl.DataFrame) -> dict[str, Any]:
    return {"columns": table.columns, "rows": table.rows()}


def to_data(result: Result) -> dict[str, Any]:
    """The question in full and what was found, as JSON can hold them and a journal does."""
    question = result.question
    data = {
        "kind": question.kind,
        "title": result.title,
        "sentence": result.sentence,
        "designs": [design_to_data(design) for design in question.designs],
        "bot": bot_to_data(question.bot),
        "seed": question.seed,
        "fights": question.fights,
        "arguments": question.arguments,
        "estimates": [
            {"name": name, "unit": unit, **estimate._asdict(), "measure": measure, "at": at}
            for name, unit, estimate, measure, at in result.headlines
        ],
        "findings": result.findings,
        "caveats": result.caveats,
        "finished": result.finished,
        "rough": rough_names(result),
        "table": table_data(result.table),
    }
    return dict(json_ready(data | result._chart_data()))


def answer_of(result: Result) -> Answer:
    return Answer.model_validate(to_data(result))
