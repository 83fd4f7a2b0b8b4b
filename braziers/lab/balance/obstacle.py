"""Why no design was found: a target out of reach, or targets that pull against each other."""

from itertools import combinations
from typing import NamedTuple

from braziers.lab.balance.levers import Point
from braziers.lab.balance.search import MISSED, Search
from braziers.lab.trials import values_in_words
from braziers.stats.estimate import Estimate
from braziers.stats.wording import listed, with_interval

HELD = 1_000
"""The weight of a target that is to hold while another comes as near as it can."""
UNCONFIRMED = "Some met them in the search, but none was confirmed. Try wider targets."


class Obstacle(NamedTuple):
    targets: tuple[int, ...]
    """The places of the targets at fault. There are none if the screen met them all."""
    sentence: str


def nearest(search: Search, weights: dict[int, float], enough: float = 0) -> Point:
    every = [weights.get(at, 0) for at in range(len(search.targets))]
    return search.best(every, enough=enough) or search.levers.home


def can_meet(search: Search, *places: int) -> bool:
    point = nearest(search, dict.fromkeys(places, 1), enough=MISSED)
    return not search.misses(search.values([point]))[0, places].any()


def estimate_at(search: Search, point: Point, at: int) -> Estimate:
    """The screen's interval, about the corrected value."""
    target, seen = search.targets[at], search.seen[point][at]
    ends = (seen + search.values([point])[0, at] - seen[0]).clip(
        0, 1 if target.measure.is_share else None
    )
    return Estimate(*ends.tolist())


def screened(search: Search, point: Point, at: int) -> str:
    return with_interval(estimate_at(search, point, at), search.targets[at].measure.unit)


def may_meet(search: Search, point: Point, at: int) -> bool:
    """Whether its miss may be only luck."""
    target, (_, low, high) = search.targets[at], estimate_at(search, point, at)
    return low <= target.high and high >= target.low


def out_of_reach(search: Search, at: int) -> str:
    target, point = search.targets[at], nearest(search, {at: 1})
    changes = values_in_words(search.levers.changes(point)) or "no change"
    closest = f"the nearest that the search came was {screened(search, point, at)}, with {changes}"
    if may_meet(search, point, at):
        return (
            f"These fights cannot tell whether the {target.noun} can be {target.span}: {closest}. "
            "Play more fights, or widen the target."
        )
    studied = search.values(search.studied)[:, at]
    if studied.min() < target.low and studied.max() > target.high:
        return f"The {target.noun} jumps past {target.span}: {closest}. Vary a finer setting too."
    return (
        f"The target for the {target.noun} looks out of reach: {closest}. "
        "Widen a range, or vary another setting."
    )


def pulling(search: Search, one: int, other: int) -> str:
    points = [nearest(search, {held: HELD, free: 1}) for held, free in ((one, other), (other, one))]
    first, second = search.targets[one], search.targets[other]
    is_close = may_meet(search, points[0], other) or may_meet(search, points[1], one)
    pull = "may pull" if is_close else "pull"
    return (
        f"The {first.noun} and the {second.noun} {pull} against each other. In the search, holding "
        f"the first to {first.span} left the second at {screened(search, points[0], other)} at "
        f"best, and holding the second to {second.span} left the first at "
        f"{screened(search, points[1], one)}. Loosen one, or vary another setting."
    )


def obstacle_in(search: Search) -> Obstacle:
    """The smallest set of targets that no screened design meets."""
    places = range(len(search.targets))
    if beyond := tuple(at for at in places if not can_meet(search, at)):
        return Obstacle(beyond, " ".join(out_of_reach(search, at) for at in beyond))
    for pair in combinations(places, 2):
        if not can_meet(search, *pair):
            return Obstacle(pair, pulling(search, *pair))
    if can_meet(search, *places):
        return Obstacle((), UNCONFIRMED)
    together = list(places)
    for at in places:
        rest = [each for each in together if each != at]
        together = together if can_meet(search, *rest) else rest
    nouns = listed([f"the {search.targets[at].noun}" for at in together])
    return Obstacle(
        tuple(together),
        f"Any two of them can be met, but {nouns} together seem to pull against each other. "
        "Loosen one, or vary another setting.",
    )
