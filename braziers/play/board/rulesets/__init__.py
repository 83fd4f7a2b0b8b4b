"""Each ruleset's part of the board."""

from typing import Any

from braziers.schema.ruleset import Definition

from . import four_braziers, wells
from .derived import derived_view
from .view import View

BUILT_IN: dict[str, View[Any]] = {"braziers": four_braziers.VIEW, "wells": wells.VIEW}


def view_of(ruleset: Definition[Any]) -> View[Any]:
    """A variant's is derived too, since its base's drawings may show rules that it has replaced."""
    if ruleset.own is None:
        return BUILT_IN[ruleset.name]
    return derived_view(ruleset, BUILT_IN.get(ruleset.own.built_in or ""))
