"""From a chart to a fight: click a simulated fight, and it opens on the board."""

import random
from collections.abc import Sequence

import polars as pl

from braziers.core.words import counted
from braziers.errors import BraziersError, quoted
from braziers.lab.compare import Comparison
from braziers.lab.find import Condition, find
from braziers.render.charts.scatter import scatter_chart
from braziers.sim.run import Run
from braziers_widgets.pages.boards_beneath import BoardsBeneath
from braziers_widgets.pages.common.widget import Data, command, synced

MOST_POINTS = 1_000
PICKS = ("closest loss", "closest win", "longest", "shortest")
LEAD = "Your lead is your HP minus the enemy's at the end."


class Explorer(BoardsBeneath, page="explorer"):
    """A run's fights, or those that a comparison flipped, as points. `explore` makes one."""

    _chart = synced({})
    _chosen = synced([])

    def __init__(self, source: Run | Comparison, *conditions: Condition) -> None:
        chart = (
            of_run(source, conditions) if isinstance(source, Run) else of_flips(source, conditions)
        )
        super().__init__()
        self._source = source
        self._chart = chart

    def __repr__(self) -> str:
        return f"<Explorer: {self._chart['title']}>"

    @command
    def _do_open(self, fight: int) -> None:
        source = self._source
        if isinstance(source, Run):
            self._open({f"Fight {fight}, as {source.bot} played it": source.game(fight)})
            self._chosen = [run_point(source.table.row(fight, named=True))]
            return
        a, b = source.games(fight)
        self._open(
            {f"Fight {fight} under A: {a.outcome}": a, f"Fight {fight} under B: {b.outcome}": b}
        )
        self._chosen = list(map(flip_point, source.flipped.filter(fight=fight).to_dicts()))


def point(fight: int, x: int, y: int, outcome: str, summary: str) -> Data:
    """Shaken a little, the same way each time, so that equal fights do not hide each other."""
    shake = random.Random(fight)
    place = {"x": x + shake.uniform(-0.35, 0.35), "y": y + shake.uniform(-0.35, 0.35)}
    return {"fight": fight, **place, "outcome": outcome, "summary": f"Fight {fight}: {summary}"}


def run_point(row: Data) -> Data:
    you, enemy = row["player_hp"], row["enemy_hp"]
    summary = f"{row['outcome']} on turn {row['turns']}, {you} HP to {enemy}"
    return point(row["fight"], row["turns"], you - enemy, row["outcome"], summary)


def flip_point(row: Data) -> Data:
    a, b = (row[f"player_hp_{side}"] - row[f"enemy_hp_{side}"] for side in "ab")
    summary = f"{row['outcome_a']} under A, {row['outcome_b']} under B"
    return point(row["fight"], a, b, row["outcome_b"], summary)


def shown_of(count: int, noun: str, conditions: Sequence[Condition]) -> str:
    first = "" if count <= MOST_POINTS else f"the first {MOST_POINTS:,} of "
    return first + counted(count, f"matching {noun}" if conditions else noun)


def of_run(run: Run, conditions: Sequence[Condition]) -> Data:
    matching = find(run, *conditions).table
    found = {name: find(run, name, *conditions).table["fight"] for name in PICKS}
    return {
        "title": f"{run.design.name}, {shown_of(len(matching), 'fight', conditions)}",
        "about": f"Played by {run.bot}. {LEAD}",
        "spec": scatter_chart("Turns", "Your lead"),
        "points": list(map(run_point, matching.head(MOST_POINTS).to_dicts())),
        "picks": {name: fights[0] for name, fights in found.items() if len(fights)},
    }


def of_flips(comparison: Comparison, conditions: Sequence[Condition]) -> Data:
    flipped = find(comparison, *conditions).table
    swing = (
        pl.col("player_hp_b") - pl.col("enemy_hp_b") - pl.col("player_hp_a") + pl.col("enemy_hp_a")
    )
    found = {
        "one that only B won": flipped.filter(outcome_b="won"),
        "one that only A won": flipped.filter(outcome_a="won"),
        "the widest swing": flipped.sort(swing.abs(), descending=True, maintain_order=True),
    }
    return {
        "title": shown_of(len(flipped), "flipped fight", conditions).capitalize(),
        "about": f"{comparison.title}. {LEAD} Each mark shows the outcome under B.",
        "spec": scatter_chart("Your lead under A", "Your lead under B"),
        "points": list(map(flip_point, flipped.head(MOST_POINTS).to_dicts())),
        "picks": {name: fights["fight"][0] for name, fights in found.items() if len(fights)},
    }


def explore(source: Run | Comparison, *conditions: Condition) -> Explorer:
    """A chart of a run's fights, or a comparison's flipped ones. Clicking one opens it.

    It keeps to the fights that meet every condition, as `find` does.
    """
    if not isinstance(source, Run | Comparison):
        raise BraziersError(
            f"{quoted(source)} is not what simulate or compare returns. "
            "To see a design's fights, use explore(bz.simulate(design))."
        )
    return Explorer(source, *conditions)
