"""A run's totals as polars tables, and as the plain data of its chart."""

from collections import Counter
from collections.abc import Callable
from itertools import accumulate
from math import ceil
from typing import Any

import numpy as np
import polars as pl

from braziers.compiler.columns import Columns
from braziers.compiler.text_columns import sentences_of
from braziers.core.elements import SLOTS
from braziers.design import Design
from braziers.render.rare_turns import last_common_turn
from braziers.rulesets import ruleset_named
from braziers.schema.position import Outcome
from braziers.schema.turn_table import INCOME, Panel, Series
from braziers.sim.bins import bin_values
from braziers.sim.job import TRAININGS
from braziers.sim.totals import Batch
from braziers.stats.estimate import Estimate, share

OUTCOMES = [outcome.value for outcome in Outcome]
QUANTILES = {"p10": 10, "p25": 25, "median": 50, "p75": 75, "p90": 90}
HP_BARS = 20


class Tables:
    def __init__(self, batch: Batch, design: Design, columns: Columns) -> None:
        self.batch, self.totals, self.design, self.columns = batch, batch.totals, design, columns

    def per_fight(self) -> pl.DataFrame:
        blocks = [self.batch.rows[first].T for first in sorted(self.batch.rows)]
        cells = np.empty(
            (len(self.columns.names), sum(block.shape[1] for block in blocks)), np.int32
        )
        np.concatenate(blocks, axis=1, out=cells)
        table = pl.DataFrame(dict(zip(self.columns.names, cells, strict=True)))
        return table.select(pl.int_range(pl.len()).alias("fight"), pl.all()).with_columns(
            pl.Series("outcome", OUTCOMES, pl.Enum(OUTCOMES)).gather(table["outcome"]),
            *(pl.when(pl.col(name) > 0).then(name) for name in self.columns.milestones),
        )

    def bands(self) -> pl.DataFrame:
        measures, spread = self.columns.measures, self.totals.spread
        below = spread.transpose(2, 0, 1).cumsum(axis=2)  # By measure, turn and bin.
        fights, values = below[:, :, -1], bin_values(spread.shape[1])
        places, turns = np.indices(fights.shape)
        columns: dict[str, Any] = {"measure": np.array(measures)[places], "turn": turns}
        columns |= {"fights": fights, "mean": self.totals.turn_sums.T / fights}
        for name, percent in QUANTILES.items():
            columns[name] = values[(100 * below >= percent * fights[:, :, None]).argmax(axis=2)]
        # A gauge also has a value before the first turn.
        first_turns = np.array([[1 if name in self.columns.counters else 0] for name in measures])
        return pl.DataFrame({name: each[turns >= first_turns] for name, each in columns.items()})

    def lengths(self) -> pl.DataFrame:
        ends = self.totals.ends[1:, -len(OUTCOMES) :].T
        turns = {"turn": np.arange(1, len(self.totals.ends))}
        return pl.DataFrame(turns | dict(zip(OUTCOMES, ends, strict=True)))

    def final_hp(self) -> pl.DataFrame:
        bins, sides = np.nonzero(self.totals.finals)
        hp, fights = bin_values(len(self.totals.finals))[bins], self.totals.finals[bins, sides]
        who = np.array(["player", "enemy"])[sides]
        return pl.DataFrame({"who": who, "hp": hp, "fights": fights}).sort("who", "hp")

    def milestones(self, share_of: Callable[[str], Estimate]) -> pl.DataFrame:
        rows = []
        for index, name in enumerate(self.columns.milestones):
            by_turn = self.totals.ends[:, index]
            reached = int(by_turn[1:].sum())
            mean_turn = int(by_turn @ np.arange(len(by_turn))) / reached if reached else None
            meaning = self.columns.meanings[name]
            rows.append((name, meaning, reached, *share_of(name), mean_turn, by_turn[1:].tolist()))
        names = ["milestone", "meaning", "fights", "share", "low", "high", "mean_turn", "by_turn"]
        return pl.DataFrame(rows, names, orient="row", schema_overrides={"mean_turn": pl.Float64})

    def placements(self) -> pl.DataFrame:
        names = [card.name for card in self.design.cards]
        return pl.DataFrame(
            {
                "card": pl.Series([name for name in names for _ in range(SLOTS)], dtype=pl.String),
                "slot": np.tile(np.arange(1, SLOTS + 1), len(names)),
                "placed": self.totals.cards[:, -2 * SLOTS : -SLOTS].ravel(),
                "fired": self.totals.cards[:, -SLOTS:].ravel(),
            }
        )

    def cards(self) -> pl.DataFrame:
        drawn, damage = self.totals.cards[:, :2].T
        return pl.DataFrame(
            {
                "card": pl.Series([card.name for card in self.design.cards], dtype=pl.String),
                "drawn": drawn,
                "placed": self.totals.cards[:, -2 * SLOTS : -SLOTS].sum(axis=1),
                "fired": self.totals.cards[:, -SLOTS:].sum(axis=1),
                "damage": damage,
            }
        )

    def sentences(self) -> pl.DataFrame:
        """A status's sentence is in the program once for each fighter, and here it is one row."""
        runs: Counter[tuple[int, str, str, int, str]] = Counter()
        for each, ran in zip(sentences_of(self.design), self.totals.ran.tolist(), strict=True):
            if each.number:
                runs[each.source, each.home, each.name, each.number, each.text] += ran
        fights = int(self.totals.finals[:, 0].sum())
        rows = [(*key[1:], ran, ran / fights) for key, ran in sorted(runs.items())]
        names = {"home": str, "name": str, "sentence": int, "text": str, "ran": int}
        return pl.DataFrame(rows, names | {"per_fight": float}, orient="row")

    def learning(self) -> pl.DataFrame:
        """`fights` counts those of one training, and each rate is of all the trainings together."""
        ends = accumulate(fights for fights, _, _ in self.batch.curve)
        rows = [
            (end // TRAININGS, *share(wins, fights))
            for end, (fights, wins, _) in zip(ends, self.batch.curve, strict=True)
            if fights
        ]
        names = {"fights": int, "win_rate": float, "low": float, "high": float}
        return pl.DataFrame(rows, names, orient="row")

    def ledger(self) -> pl.DataFrame:
        sums = dict(zip(self.columns.names, self.totals.moments[0].tolist(), strict=True))
        over_all_turns = self.totals.turn_sums[1:].sum(axis=0).tolist()
        sums.update(zip(self.columns.measures, over_all_turns, strict=True))
        fights = int(self.totals.finals[:, 0].sum())
        rows = [
            (kind, name, sums[name], sums[name] / fights, sums[name] / sums["turns"])
            for kind, names in ruleset_named(self.design.ruleset).simulation.ledger.items()
            for name in names
        ]
        columns = {"kind": str, "column": str, "total": int, "per_fight": float, "per_turn": float}
        return pl.DataFrame(rows, columns, orient="row")

    def counts(self, rows: list[tuple[Any, ...]]) -> pl.DataFrame:
        names = ["column", "meaning", "total", "mean", "low", "high"]
        return pl.DataFrame(rows, names, orient="row")

    def line(self, series: Series) -> dict[str, Any]:
        """One line of a chart of `bands`."""
        bands = self.bands().filter(measure=series.column)
        shown = bands.filter(pl.col("turn") <= last_common_turn(self.ends()))
        rows = shown["turn", "mean", "p10", "p90"].rows()
        return {"label": series.label, "colour": series.colour, "rows": rows}

    def ends(self) -> list[tuple[int, ...]]:
        return self.lengths().drop("turn").rows()

    def hp_ranges(self) -> list[tuple[int, int, int]]:
        """The start and end of each range of final HP, the enemy's negative, and its fights."""
        standing = self.final_hp().filter(pl.col("hp") > 0)
        step = ceil(max(standing["hp"], default=1) / HP_BARS)
        bars = standing.group_by("who", bar=(pl.col("hp") - 1) // step).agg(pl.col("fights").sum())
        widths = {"enemy": -step, "player": step}
        return [
            (bar * widths[who], (bar + 1) * widths[who], n) for who, bar, n in sorted(bars.rows())
        ]

    def chart_data(self) -> dict[str, Any]:
        """What the run's chart shows, as a journal stores it."""
        ruleset = ruleset_named(self.design.ruleset)
        income = [Panel(INCOME.label, (INCOME,))] if ruleset.simulation.ledger["gained"] else []
        bands = [
            {
                "title": panel.title,
                "thresholds": panel.thresholds(self.design.rules),
                "lines": [*map(self.line, panel.series)],
            }
            for panel in (*income, *ruleset.panels)
            if all(series.mark == "line" for series in panel.series)
        ]
        panels = {"final_hp": self.hp_ranges(), "bands": bands, "learning": self.learning().rows()}
        return {"lengths": [self.ends()], "panels": panels}
