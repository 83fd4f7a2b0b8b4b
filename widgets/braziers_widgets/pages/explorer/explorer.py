"""The explorer: click a point, a cell or a listed fight, and that fight opens on the board."""

from braziers.checks import bounded
from braziers.errors import BraziersError, quoted
from braziers.lab.find import Condition, find
from braziers.lab.questions.compare.result import Comparison
from braziers.lab.questions.matchups.chart import cells_of
from braziers.lab.questions.matchups.result import Matchups
from braziers.lab.result import Result, exhibits_of, table_data
from braziers.sim.run import Run
from braziers_widgets.pages.boards_beneath import BoardsBeneath
from braziers_widgets.pages.common.widget import command, synced

from .points import flip_point, of_flips, of_run, run_point

LONGEST_CAPTION = 200


class Explorer(BoardsBeneath, page="explorer"):
    """The fights behind a run or a result. `explore` makes one."""

    _result = synced({})
    _chart = synced({})
    _chosen = synced([])
    _cell = synced(None)
    _exhibit = synced(None)

    def __init__(self, source: Run | Result, *conditions: Condition) -> None:
        self._source, self._conditions = source, conditions
        self._exhibits = list(exhibits_of(source)) if isinstance(source, Result) else []
        self.run: Run | None = source if isinstance(source, Run) else None
        """The run whose fights are shown. For matchups, that of the chosen cell."""
        traits = {}
        if isinstance(source, Run):
            traits["_chart"] = of_run(source, conditions)
        elif isinstance(source, Comparison):
            traits["_chart"] = of_flips(source, conditions)
        else:
            self._check(source)
            is_grid = isinstance(source, Matchups)
            traits["_result"] = {
                "title": source.title,
                "sentence": source.sentence,
                "cells": cells_of(table_data(source.table)) if is_grid else [],
                "exhibits": [each.words for each in self._exhibits],
            }
        super().__init__(**traits)

    def _check(self, source: Result) -> None:
        if isinstance(source, Matchups):
            find(source.run(source.decks[0], source.enemies[0]), *self._conditions)
        elif self._conditions:
            raise BraziersError(
                "Conditions choose among the fights of simulate, compare or matchups. "
                "This result lists its own, so give it none."
            )

    def __repr__(self) -> str:
        return f"<Explorer: {(self._result or self._chart)['title']}>"

    @command
    def _do_cell(self, place: int) -> None:
        if not isinstance(source := self._source, Matchups):
            raise BraziersError("Only matchups have cells.")
        deck, enemy, *_ = source.table.row(bounded("cell", place, len(source.table) - 1))
        self.run = source.run(deck, enemy)
        with self.hold_sync():
            self._chart = of_run(self.run, self._conditions)
            self._cell, self._chosen = place, []

    @command
    def _do_exhibit(self, place: int) -> None:
        if not self._exhibits:
            raise BraziersError("This result lists no fights.")
        words, game, move = self._exhibits[bounded("fight", place, len(self._exhibits) - 1)]
        caption = words if len(words) <= LONGEST_CAPTION else f"{words[:LONGEST_CAPTION]}…"
        self._open({caption: game().branch()}, move)
        self._exhibit = place

    @command
    def _do_open(self, fight: int) -> None:
        source, run = self._source, self.run
        if isinstance(source, Comparison):
            a, b = source.games(fight)
            self._open(
                {f"Fight {fight} under A: {a.outcome}": a, f"Fight {fight} under B: {b.outcome}": b}
            )
            self._chosen = list(map(flip_point, source.flipped.filter(fight=fight).to_dicts()))
        elif run is None:
            raise BraziersError("Choose a cell or a line first.")
        else:
            which = "" if run is source else f" of {run.design.name}"
            self._open({f"Fight {fight}{which}, as {run.bot} played it": run.game(fight)})
            self._chosen = [run_point(run.table.row(fight, named=True))]


def explore(source: Run | Result, *conditions: Condition) -> Explorer:
    """The fights behind a run or a result. Clicking one opens it on a board.

    A run's fights, a comparison's flipped ones and those of any cell of matchups are points on a
    chart, which keeps to the fights that meet every condition, as `find` does. Any other result
    lists the fights that it points to.
    """
    if not isinstance(source, Run | Result):
        raise BraziersError(
            f"{quoted(source)} is not what simulate or compare returns, nor another result. "
            "To see a design's fights, use explore(bz.simulate(design))."
        )
    return Explorer(source, *conditions)
