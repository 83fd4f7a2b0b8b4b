"""Each ruleset's part of the board, by the ruleset's name."""

from typing import Any

from braziers_widgets.pages.board.rulesets import four_braziers, wells
from braziers_widgets.pages.board.rulesets.view import View

VIEWS: dict[str, View[Any]] = {"braziers": four_braziers.VIEW, "wells": wells.VIEW}
