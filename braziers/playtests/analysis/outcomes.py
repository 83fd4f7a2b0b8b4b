"""Win rate, length and rating: of a design, of the difference between two, and of one player."""

from collections.abc import Callable, Sequence
from itertools import combinations
from math import inf
from statistics import fmean
from typing import NamedTuple

from braziers.play.played import BEST_RATING
from braziers.playtests.analysis.fights import PlayedFight
from braziers.playtests.analysis.reading import Pile, by_player
from braziers.stats.estimate import Estimate, Unit, share
from braziers.stats.intervals import z_for
from braziers.stats.players import bounded_mean, open_mean, same_dice, variance


class Measure(NamedTuple):
    name: str
    title: str
    unit: Unit
    bounds: tuple[int, int] | None
    read: Callable[[PlayedFight], float | None]

    def known(self, fights: Sequence[PlayedFight]) -> dict[str, list[PlayedFight]]:
        """By player, the fights that have it."""
        return by_player(fight for fight in fights if self.read(fight) is not None)

    def values(self, fights: Sequence[PlayedFight]) -> list[float]:
        return [value for value in map(self.read, fights) if value is not None]


MEASURES = WINS, LENGTH, RATING = (
    Measure("win_rate", "Win rate", "share", (0, 1), lambda f: int(f.won) if f.counts else None),
    Measure("turns", "Turns", "number", None, lambda f: f.turns if f.counts else None),
    Measure("rating", "Rating", "number", (1, BEST_RATING), lambda f: f.rating),
)


class Gap(NamedTuple):
    """The second design minus the first, among the players who have the measure in both."""

    first: str
    second: str
    measure: Measure
    players: int
    estimate: Estimate

    @property
    def unit(self) -> Unit:
        return "points" if self.measure.unit == "share" else "number"


def shared_dice(players: Sequence[Sequence[PlayedFight]]) -> float:
    return same_dice([[fight.replay.seed for fight in own] for own in players])


def of_design(measure: Measure, fights: Sequence[PlayedFight], settled: float) -> Estimate | None:
    """`settled` is how alike two fights on one seed are."""
    if not (players := [*measure.known(fights).values()]):
        return None
    values, shared = [*map(measure.values, players)], settled * shared_dice(players)
    spread = variance(measure.values(fights))
    if measure.bounds:
        # Ratings vary far less than their bounds allow, though we suppose by a point at least.
        (least, most), mean = measure.bounds, fmean(measure.values(fights))
        part = min(1.0, max(1.0, spread) / max(1.0, (mean - least) * (most - mean)))
        return bounded_mean(values, least, most, shared * part)
    value, low, high = open_mean(values, shared * spread)
    return Estimate(value, max(1, low) if len(players) > 1 else low, high)


def own_win_rate(fights: Sequence[PlayedFight]) -> Estimate | None:
    """For one player's own fights to come, so here the fight is the unit."""
    wins = WINS.values(fights)
    return share(int(sum(wins)), len(wins)) if wins else None


def gap(
    measure: Measure,
    pairs: Sequence[tuple[list[PlayedFight], list[PlayedFight]]],
    settled: float,
    z: float,
) -> Estimate:
    """Both designs had the same dice, so half of their luck is taken to cancel."""
    changes = [[fmean(measure.values(b)) - fmean(measure.values(a))] for a, b in pairs]
    shared = settled * shared_dice([a + b for a, b in pairs])
    if measure is WINS:  # The bounds allow four times the variance of one fight's win.
        return bounded_mean(changes, -1, 1, shared / 4, z)
    spread = variance([value for a, b in pairs for value in measure.values(a + b)])
    value, low, high = open_mean(changes, shared * spread, z)
    most = measure.bounds[1] - measure.bounds[0] if measure.bounds else inf
    return Estimate(value, max(-most, low), min(most, high))


def gaps(a: Sequence[PlayedFight], b: Sequence[PlayedFight], settled: float) -> list[Gap]:
    """Each player is set against themselves. The intervals hold together."""
    paired = {
        measure: pairs
        for measure in MEASURES
        for first, second in [(measure.known(a), measure.known(b))]
        if (pairs := [(first[name], second[name]) for name in first if name in second])
    }
    z, labels = z_for(len(paired)), (a[0].design, b[0].design)
    return [
        Gap(*labels, each, len(pairs), gap(each, pairs, settled, z))
        for each, pairs in paired.items()
    ]


def rivals(pile: Pile) -> tuple[str, str] | None:
    """The two designs to set against each other. Of more, those that most players share."""
    players = {label: WINS.known(pile.on(label)).keys() for label in pile.designs}
    shared = {(a, b): len(players[a] & players[b]) for a, b in combinations(players, 2)}
    most = max(shared, key=shared.__getitem__, default=None)
    return most if most and (len(shared) == 1 or shared[most] > 1) else None
