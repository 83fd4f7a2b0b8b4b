"""What a journal asks of the thing that an entry holds, whether that is a result or an item."""

from collections.abc import Sequence
from typing import Any

import polars as pl

from braziers.design import Design, from_data
from braziers.lab.tested_change import TestedChange

Data = dict[str, Any]


class Held:
    kind: str
    title: str
    sentence: str
    designs: tuple[Any, ...]
    """As they are stored."""

    def data(self) -> Data:
        """As the entry's file has it."""
        raise NotImplementedError

    def content(self) -> Any:
        """The thing itself, if it is kept whole."""

    def is_the_notes(self) -> bool:
        """Whether the entry's notes are the thing itself."""
        return False

    def seed(self) -> int | None:
        return None

    def fights(self) -> int:
        return 0

    def why_no_rerun(self) -> str:
        """Empty if it can be rerun."""
        return ""

    def table(self) -> pl.DataFrame:
        return pl.DataFrame()

    def chart(self) -> Any:
        """An Altair chart, if it has one."""

    def has_figures(self) -> bool:
        """Whether its chart is ours, and so is safe to draw whenever the entry is shown."""
        return False

    def own_design(self) -> Design | None:
        """The designer's design as it stood. Among several of equal rank there is none."""
        return from_data(self.designs[0]) if self.designs else None

    def design_labels(self) -> Sequence[str]:
        """If it has several designs, the labels of those that a person may play."""
        return ()

    def tested_change(self) -> TestedChange | None:
        return None

    def searched(self) -> list[str]:
        """More words for a search. It raises a ValueError if the thing cannot be read."""
        return []

    def shown(self, whole: bool) -> Data:
        """The parts of `entry.jinja` that it fills. Unless `whole`, a long table is cut short."""
        return {}

    def in_words(self) -> str:
        """What one cell of a spreadsheet can say of it, beyond its sentence."""
        return ""

    def identity(self) -> object:
        """What, besides its kind and designs, is equal if the same thing is recorded again."""
        return None
