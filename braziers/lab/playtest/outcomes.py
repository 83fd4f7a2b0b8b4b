"""Win rate, length and rating: of a design, of the difference between two, and of one player."""

from collections.abc import Callable, Sequence
from statistics import fmean
from typing import NamedTuple

from braziers.lab.playtest.fights import PlayedFight
from braziers.lab.playtest.reading import by_player
from braziers.play.played import BEST_RATING
from braziers.stats.estimate import Estimate, Unit, Z
from braziers.stats.intervals import z_for
from braziers.stats.players import ByPlayer, bounded_mean, open_mean, same_dice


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

    measure: Measure
    players: int
    estimate: Estimate


def over_players(
    values: ByPlayer, bounds: tuple[int, int] | None, shared: float, z: float = Z
) -> Estimate:
    return bounded_mean(values, *bounds, shared, z) if bounds else open_mean(values, shared, z)


def shared_dice(players: Sequence[Sequence[PlayedFight]]) -> float:
    return same_dice([[fight.replay.seed for fight in own] for own in players])


def of_design(measure: Measure, fights: Sequence[PlayedFight], settled: float) -> Estimate | None:
    """`settled` is how alike two fights on one seed are."""
    if not (players := [*measure.known(fights).values()]):
        return None
    values = [*map(measure.values, players)]
    value, low, high = over_players(values, measure.bounds, settled * shared_dice(players))
    return Estimate(value, max(1, low) if measure is LENGTH and len(players) > 1 else low, high)


def of_player(measure: Measure, fights: Sequence[PlayedFight]) -> Estimate | None:
    """For that player's own fights to come, so here the fight is the unit."""
    values = [[value] for value in measure.values(fights)]
    return over_players(values, measure.bounds, 0) if values else None


def gaps(a: Sequence[PlayedFight], b: Sequence[PlayedFight], settled: float) -> list[Gap]:
    """Each player is set against themselves. The intervals hold together."""
    sides = {each: (each.known(a), each.known(b)) for each in MEASURES}
    paired = {each: [name for name in a if name in b] for each, (a, b) in sides.items()}
    found, z = [], z_for(sum(map(bool, paired.values())))
    for measure, (first, second) in sides.items():
        if names := paired[measure]:
            changes = [
                [fmean(measure.values(second[name])) - fmean(measure.values(first[name]))]
                for name in names
            ]
            span = measure.bounds and measure.bounds[1] - measure.bounds[0]
            shared = settled * shared_dice([first[name] + second[name] for name in names])
            estimate = over_players(changes, (-span, span) if span else None, shared, z)
            found.append(Gap(measure, len(names), estimate))
    return found
