"""A run's totals as polars tables."""

from typing import Any

import numpy as np
import polars as pl

from braziers.compiler.columns import Columns
from braziers.core.elements import SLOTS
from braziers.design import Design
from braziers.rulesets import RULESETS
from braziers.schema.position import Outcome
from braziers.sim.bins import bin_values
from braziers.sim.totals import Batch, Totals
from braziers.stats.estimate import share

OUTCOMES = [outcome.value for outcome in Outcome]
QUANTILES = {"p10": 10, "p25": 25, "median": 50, "p75": 75, "p90": 90}


def per_fight(batch: Batch, columns: Columns) -> pl.DataFrame:
    blocks = [batch.rows[first].T for first in sorted(batch.rows)]
    cells = np.empty((len(columns.names), sum(block.shape[1] for block in blocks)), np.int32)
    np.concatenate(blocks, axis=1, out=cells)
    table = pl.DataFrame(dict(zip(columns.names, cells, strict=True)))
    return table.select(pl.int_range(pl.len()).alias("fight"), pl.all()).with_columns(
        pl.Series("outcome", OUTCOMES, pl.Enum(OUTCOMES)).gather(table["outcome"]),
        *(pl.when(pl.col(name) > 0).then(name) for name in columns.milestones),
    )


def bands(totals: Totals, columns: Columns) -> pl.DataFrame:
    values, parts = bin_values(totals.spread.shape[1]), []
    for index, measure in enumerate(columns.measures):
        below = totals.spread[:, :, index].cumsum(axis=1)
        fights = below[:, -1]
        part: dict[str, Any] = {"measure": measure, "turn": np.arange(len(fights))}
        part |= {"fights": fights, "mean": totals.turn_sums[:, index] / fights}
        for name, percent in QUANTILES.items():
            part[name] = values[(100 * below >= percent * fights[:, None]).argmax(axis=1)]
        parts.append(pl.DataFrame(part)[int(measure in columns.counters) :])
    return pl.concat(parts)


def lengths(totals: Totals) -> pl.DataFrame:
    ends = totals.ends[1:, -len(OUTCOMES) :].T
    turns = {"turn": np.arange(1, len(totals.ends))}
    return pl.DataFrame(turns | dict(zip(OUTCOMES, ends, strict=True)))


def final_hp(totals: Totals) -> pl.DataFrame:
    bins, sides = np.nonzero(totals.finals)
    hp, fights = bin_values(len(totals.finals))[bins], totals.finals[bins, sides]
    who = np.array(["player", "enemy"])[sides]
    return pl.DataFrame({"who": who, "hp": hp, "fights": fights}).sort("who", "hp")


def milestones(totals: Totals, columns: Columns) -> pl.DataFrame:
    rows = []
    for index, name in enumerate(columns.milestones):
        by_turn = totals.ends[:, index]
        reached = int(by_turn[1:].sum())
        rate = share(reached, int(by_turn.sum()))
        turns = int(by_turn @ np.arange(len(by_turn)))
        when = turns / reached if reached else None
        rows.append((name, columns.meanings[name], reached, *rate, when, by_turn[1:].tolist()))
    names = ["milestone", "meaning", "fights", "share", "low", "high", "mean_turn", "by_turn"]
    return pl.DataFrame(rows, names, orient="row", schema_overrides={"mean_turn": pl.Float64})


def placements(totals: Totals, design: Design) -> pl.DataFrame:
    names = [card.name for card in design.cards]
    return pl.DataFrame(
        {
            "card": pl.Series([name for name in names for _ in range(SLOTS)], dtype=pl.String),
            "slot": np.tile(np.arange(1, SLOTS + 1), len(names)),
            "placed": totals.cards[:, -2 * SLOTS : -SLOTS].ravel(),
            "fired": totals.cards[:, -SLOTS:].ravel(),
        }
    )


def cards(totals: Totals, design: Design) -> pl.DataFrame:
    drawn, damage = totals.cards[:, :2].T
    return pl.DataFrame(
        {
            "card": pl.Series([card.name for card in design.cards], dtype=pl.String),
            "drawn": drawn,
            "placed": totals.cards[:, -2 * SLOTS : -SLOTS].sum(axis=1),
            "fired": totals.cards[:, -SLOTS:].sum(axis=1),
            "damage": damage,
        }
    )


def ledger(totals: Totals, design: Design, columns: Columns) -> pl.DataFrame:
    sums = dict(zip(columns.names, totals.moments[0].tolist(), strict=True))
    sums |= zip(columns.measures, totals.turn_sums[1:].sum(axis=0).tolist(), strict=True)
    fights = int(totals.finals[:, 0].sum())
    rows = [
        (kind, name, sums[name], sums[name] / fights, sums[name] / sums["turns"])
        for kind, names in RULESETS[design.ruleset].simulation.ledger.items()
        for name in names
    ]
    return pl.DataFrame(rows, ["kind", "column", "total", "per_fight", "per_turn"], orient="row")


def means(rows: list[tuple[Any, ...]]) -> pl.DataFrame:
    return pl.DataFrame(rows, ["column", "meaning", "total", "mean", "low", "high"], orient="row")
