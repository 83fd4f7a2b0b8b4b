"""A run's fights, or a comparison's flipped ones, as points on a chart."""

import random
from collections.abc import Sequence

import polars as pl

from braziers.core.words import counted
from braziers.lab.find import Condition, find
from braziers.lab.questions.compare.result import Comparison
from braziers.render.charts.scatter import scatter_chart
from braziers.sim.run import Run
from braziers_widgets.pages.common.widget import Data

MOST_POINTS = 1_000
PICKS = ("closest loss", "closest win", "longest", "shortest")
LEAD = "Your lead is your HP minus the enemy's at the end."


def point(fight: int, x: int, y: int, outcome: str, summary: str) -> Data:
    """Jittered, the same way each time, so that equal fights do not hide each other."""
    jitter = random.Random(fight)
    place = {"x": x + jitter.uniform(-0.35, 0.35), "y": y + jitter.uniform(-0.35, 0.35)}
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
