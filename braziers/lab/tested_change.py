"""The change to a design that a question tested or found. A journal's history is made of these."""

from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple

from braziers.design import Design
from braziers.design.design import varied
from braziers.design.variables import Variable, variable_named


class TestedChange(NamedTuple):
    how: str
    """A history's label for it, such as "Compared"."""
    before: Design
    after: Design
    """The same as `before`, if the question chose no change."""
    tried: Mapping[Variable, list[Any]] = {}
    """The settings that it could vary. If it chose no value, each has the values that it tried."""
    caption: str = ""
    """If it was given both designs, an entry's heading for how they differ."""


def found_by_search(
    how: str, design: Design, chosen: Mapping[str, Any], free: Iterable[str] = ()
) -> TestedChange:
    """`chosen` has the value that each setting got, and `free` names any others that it varied."""
    values = [(variable_named(design, name), value) for name, value in chosen.items()]
    tried: dict[Variable, list[Any]] = {
        variable_named(design, name): [] for name in (*chosen, *free)
    }
    return TestedChange(how, design, varied(design, values), tried)
