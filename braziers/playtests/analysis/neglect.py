"""Mechanics and cards that people pass over, in positions where the learner would use them.

It goes by turns, so that making the learner's moves in another order passes over nothing.
"""

from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

import numpy as np
import polars as pl

from braziers.advice.ratings import Ratings
from braziers.compiler.legal_moves import BITS, MASK
from braziers.play.referee import Referee
from braziers.playtests.analysis.fights import PlayedFight
from braziers.playtests.analysis.tables import cells, estimated, frame
from braziers.playtests.analysis.telling import telling
from braziers.schema.moves import Argument
from braziers.sim.job import TRAININGS
from braziers.stats.intervals import z_for
from braziers.stats.players import bounded_mean

COLUMNS = {"ruleset": str, "kind": str, "name": str, "meaning": str} | dict.fromkeys(
    ("open", "people_used", "learner_would", "passed_over", "players"), int
)


class Option(NamedTuple):
    ruleset: str
    kind: str
    name: str
    meaning: str


class Use(NamedTuple):
    """How one option was used in one fight, counted in turns."""

    option: Option
    player: str
    open: int
    used: int
    wanted: int
    """Most of the learner's trainings would have used it in one of that turn's positions."""
    passed: int
    """It was wanted, and not used."""


def options_of(referee: Referee) -> list[Option]:
    title = referee.ruleset.title
    return [
        *(Option(title, "mechanic", each.name, each.meaning) for each in referee.mechanics),
        *(Option(title, "card", name, f"play {name}") for name in referee.names.cards),
    ]


def uses_in(fight: PlayedFight, ratings: Ratings, referee: Referee) -> list[Use]:
    moves, cards = ratings.moves, np.full(len(ratings.moves), -1)
    for form in referee.notation.forms.values():
        if Argument.CARD in form.arguments:
            named = moves >> BITS * (1 + form.arguments.index(Argument.CARD)) & MASK
            cards = np.where(moves & MASK == form.verb, named, cards)
    mechanics = ratings.uses[:, None] >> np.arange(len(referee.mechanics)) & 1 == 1
    uses = np.hstack([mechanics, cards[:, None] == np.arange(len(referee.names.cards))])
    is_best = (ratings.regrets() == 0).T[..., None]
    votes = np.logical_or.reduceat(is_best & uses, ratings.starts, axis=1).sum(axis=0)
    by_position = [
        np.logical_or.reduceat(uses, ratings.starts),
        uses[ratings.rows_of(fight.moves)],
        votes > TRAININGS / 2,
    ]
    turns, firsts = np.unique([move.turn for move in fight.made], return_index=True)
    is_whole = (turns < fight.turns) | (fight.outcome is not None)
    offered, used, wanted = np.logical_or.reduceat(by_position, firsts, axis=1)[:, is_whole]
    counts = np.sum([offered, used, wanted, wanted & ~used], axis=1).T.tolist()
    pairs = zip(options_of(referee), counts, strict=True)
    return [Use(option, fight.player, *each) for option, each in pairs if each[0]]


def neglected(uses: Iterable[Use]) -> pl.DataFrame:
    """Each option that was ever open, the most surely passed over first.

    `share` is of the turns in which the learner would use it. The intervals hold together.
    """
    sums: dict[Option, dict[str, list[Use]]] = defaultdict(lambda: defaultdict(list))
    for use in uses:
        sums[use.option][use.player].append(use)
    rows = []
    for option, players in sums.items():
        totals = np.array([np.sum([use[2:] for use in own], axis=0) for own in players.values()])
        passes = [
            [1] * passed + [0] * (wanted - passed)
            for *_, wanted, passed in totals.tolist()
            if wanted
        ]
        share = bounded_mean(passes, 0, 1, z=z_for(len(sums))) if passes else None
        counts = *totals.sum(axis=0).tolist(), len(passes)
        rows.append((*option, *counts, *cells(share and telling(share, 1)), share and share.low))
    table = frame(COLUMNS | estimated("share") | {"sureness": float}, rows)
    return table.sort(
        "sureness", "passed_over", descending=True, nulls_last=True, maintain_order=True
    ).drop("sureness")
