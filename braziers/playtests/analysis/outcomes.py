"""Win rate, length and rating: of a design, of the difference between two, and of one player."""

from collections.abc import Callable, Sequence
from itertools import combinations
from statistics import fmean
from typing import NamedTuple

from braziers.limits import BEST_RATING
from braziers.playtests.analysis.fights import PlayedFight
from braziers.playtests.analysis.reading import Submissions, by_player
from braziers.playtests.analysis.telling import telling
from braziers.stats.estimate import Estimate, Unit, rough, share
from braziers.stats.intervals import Direction, direction_of, is_detected, z_for
from braziers.stats.players import bounded_mean, open_mean, same_dice, variance


class FightMeasure(NamedTuple):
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
    FightMeasure(
        "win_rate", "Win rate", "share", (0, 1), lambda f: int(f.won) if f.counts else None
    ),
    FightMeasure("turns", "Turns", "number", None, lambda f: f.turns if f.counts else None),
    FightMeasure("rating", "Rating", "number", (1, BEST_RATING), lambda f: f.rating),
)


class Difference(NamedTuple):
    """The second design minus the first, among the players who have the measure in both."""

    first: str
    second: str
    measure: FightMeasure
    players: int
    estimate: Estimate

    @property
    def name(self) -> str:
        """It names both a headline and the finding about it."""
        return f"{self.measure.title}, {self.second} − {self.first}"

    @property
    def direction(self) -> Direction:
        return direction_of(self.estimate)

    @property
    def unit(self) -> Unit:
        return "points" if self.measure.unit == "share" else "number"


def shared_dice(players: Sequence[Sequence[PlayedFight]]) -> float:
    return same_dice([[fight.replay.seed for fight in own] for own in players])


def longest(fights: Sequence[PlayedFight]) -> int:
    """The most turns that one of these fights could have taken."""
    return max(int(fight.replay.design.rules["turn_limit"]) for fight in fights)


def of_design(
    measure: FightMeasure, fights: Sequence[PlayedFight], correlation: float
) -> Estimate | None:
    """`correlation` is that between two fights on one seed."""
    if not (players := list(measure.known(fights).values())):
        return None
    values, shared = list(map(measure.values, players)), correlation * shared_dice(players)
    spread = variance(measure.values(fights))
    if measure.bounds:
        # Ratings vary far less than their bounds allow. Their variance is taken as 1 at least.
        (least, most), mean = measure.bounds, fmean(measure.values(fights))
        part = min(1.0, max(1.0, spread) / max(1.0, (mean - least) * (most - mean)))
        return telling(bounded_mean(values, least, most, shared * part), most - least)
    (value, low, high), most = open_mean(values, shared * spread), longest(fights)
    if len(players) == 1:
        return rough(value)
    # A turn limit is far above most fights, so the range is taken as twice their length at most.
    span = min(most - 1, 2 * value)
    return telling(Estimate(value, max(1, low), min(most, high)), span)


def own_win_rate(fights: Sequence[PlayedFight]) -> Estimate | None:
    """One player's own. It predicts only their fights, so each fight counts as independent."""
    wins = WINS.values(fights)
    return telling(share(int(sum(wins)), len(wins)), 1) if wins else None


def paired_difference(
    measure: FightMeasure,
    pairs: Sequence[tuple[list[PlayedFight], list[PlayedFight]]],
    correlation: float,
    z: float,
) -> Estimate:
    """A player's own luck shows in how the players differ, whether or not their fights shared dice.

    Dice that players share with each other do not show there. They had them on both designs, so
    half of that luck is taken to cancel.
    """
    changes = [[fmean(measure.values(b)) - fmean(measure.values(a))] for a, b in pairs]
    shared = correlation * shared_dice([a + b for a, b in pairs])
    if measure is WINS:  # The bounds allow four times the variance of one fight's win.
        return telling(bounded_mean(changes, -1, 1, shared / 4, z), 2)
    fights = [fight for a, b in pairs for fight in a + b]
    values = measure.values(fights)
    value, low, high = open_mean(changes, shared * variance(values), z)
    if len(pairs) == 1:
        return rough(value)
    most = measure.bounds[1] - measure.bounds[0] if measure.bounds else longest(fights) - 1
    change = Estimate(value, max(-most, low), min(most, high))
    reach = most if measure.bounds else min(most, fmean(values))
    return change if is_detected(change) else telling(change, 2 * reach)


def differences_between(
    a: Sequence[PlayedFight], b: Sequence[PlayedFight], correlation: float
) -> list[Difference]:
    """Each player is set against themselves. The intervals hold together."""
    paired = {}
    for measure in MEASURES:
        first, second = measure.known(a), measure.known(b)
        if pairs := [(first[name], second[name]) for name in first if name in second]:
            paired[measure] = pairs
    z = z_for(len(paired))
    return [
        Difference(
            a[0].design,
            b[0].design,
            measure,
            len(pairs),
            paired_difference(measure, pairs, correlation, z),
        )
        for measure, pairs in paired.items()
    ]


def rivals(submissions: Submissions) -> tuple[str, str] | None:
    """The two designs to set against each other. Of more, those that most players share."""
    players = {label: WINS.known(submissions.on(label)).keys() for label in submissions.designs}
    shared = {(a, b): len(players[a] & players[b]) for a, b in combinations(players, 2)}
    most = max(shared, key=shared.__getitem__, default=None)
    return most if most and (len(shared) == 1 or shared[most] > 1) else None
