"""Each ruleset's part of the board, by the ruleset's name."""

from typing import Any

from . import four_braziers, wells
from .view import View

VIEWS: dict[str, View[Any]] = {"braziers": four_braziers.VIEW, "wells": wells.VIEW}
