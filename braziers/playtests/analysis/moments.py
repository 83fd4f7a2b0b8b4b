"""What people did beside their moves: where they hesitated, what they undid, and what they said."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from math import exp, log
from statistics import median
from typing import NamedTuple

import polars as pl

from braziers.playtests.analysis.fights import PlayedFight, PlayedMove
from braziers.playtests.analysis.reading import by_player
from braziers.playtests.analysis.tables import PLACE, cells, estimated, frame, place
from braziers.playtests.analysis.telling import telling_ratio
from braziers.stats.estimate import Estimate
from braziers.stats.intervals import z_for
from braziers.stats.players import open_mean

QUICKEST = 0.1
"""Seconds. A quicker move counts as this."""
LONG, SHORTEST = 3, 2.0
"""A hesitation is so many times its player's usual move, and at least so many seconds."""
FEWEST_TIMED = 5
"""The timed moves that a player needs in order to have a usual pace."""
GRAIN = 0.2
"""The least spread that is assumed in the logarithm of a pace."""
LONGEST_LOG = 20


class Pause(NamedTuple):
    fight: PlayedFight
    move: PlayedMove
    seconds: float
    pace: float
    """As a multiple of that player's median."""


def pauses_in(fights: Sequence[PlayedFight]) -> Iterator[Pause]:
    """Before each timed move but a fight's first, which includes reading the board and rules."""
    for own in by_player(fights).values():
        timed = [
            (fight, move, max(QUICKEST, seconds))
            for fight in own
            for move, seconds in zip(fight.made, fight.seconds, strict=True)
            if move.at and seconds is not None
        ]
        if len(timed) >= FEWEST_TIMED:
            usual = median(seconds for _, _, seconds in timed)
            yield from (Pause(*each, each[-1] / usual) for each in timed)


def hesitations(pauses: Sequence[Pause]) -> pl.DataFrame:
    long = [each for each in pauses if each.pace >= LONG and each.seconds >= SHORTEST]
    return frame(
        PLACE | {"then": str, "seconds": float, "pace": float},
        (
            (*place(fight, move.at), move.words, seconds, pace)
            for fight, move, seconds, pace in sorted(long, key=lambda each: -each.pace)
        ),
    )


def undos(fights: Sequence[PlayedFight]) -> pl.DataFrame:
    rows = []
    for fight in fights:
        for move in fight.undone:
            then = fight.made[move.at].words if move.at < len(fight.made) else None
            rows.append((*place(fight, move.at), move.words, then))
    return frame(PLACE | {"undone": str, "then": str}, rows)


def pace(fights: Sequence[PlayedFight], pauses: Sequence[Pause]) -> pl.DataFrame:
    """A row for each kind of move, the slowest first. The intervals hold together."""
    logs: dict[str, dict[str, list[float]]] = defaultdict(lambda: defaultdict(list))
    for fight, move, _, multiple in pauses:
        logs[move.kind][fight.player].append(log(multiple))
    recorded = [fight for fight in fights if fight.played]
    made = Counter(move.kind for fight in recorded for move in fight.made + fight.undone)
    undone = Counter(move.kind for fight in recorded for move in fight.undone)

    def usual(kind: str) -> Estimate | None:
        if kind not in logs:
            return None
        mean = open_mean([*logs[kind].values()], z=z_for(len(logs)), grain=GRAIN)
        return telling_ratio(Estimate(*(exp(min(each, LONGEST_LOG)) for each in mean)))

    return frame(
        {"kind": str, "made": int, "undone": int, "players_timed": int} | estimated("pace"),
        (
            (kind, made[kind], undone[kind], len(logs.get(kind, ())), *cells(usual(kind)))
            for kind in made
        ),
    ).sort("pace", "undone", descending=True, nulls_last=True, maintain_order=True)


def comments(fights: Sequence[PlayedFight]) -> pl.DataFrame:
    """A note is at the move that it was pinned to, and a comment at its fight's last."""
    rows = []
    for fight in fights:
        rows += [(*place(fight, at), "note", text) for at, text in sorted(fight.notes.items())]
        if fight.played and fight.played.comment.strip():
            rows.append((*place(fight, len(fight.moves)), "comment", fight.played.comment))
    return frame(PLACE | {"kind": str, "text": str}, rows)
