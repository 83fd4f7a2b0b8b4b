"""What a tuning shows, beyond what every search does. See `lab/search/findings.py` for that."""

from dataclasses import dataclass
from typing import Any, NamedTuple

from braziers.lab.search.searching import Search
from braziers.stats.estimate import Estimate, rough


class Neighbour(NamedTuple):
    value: Any
    estimate: Estimate


@dataclass(frozen=True)
class TuningFindings:
    closest: Any
    """The best value that was played."""
    estimate: Estimate
    fights: int
    """Those behind the estimate. It is 0 for a rough guess."""
    has_tried_all: bool
    jump: Neighbour | None
    """The value next to the closest, if the target is out of reach and lies between the two."""


def findings_of(search: Search) -> TuningFindings:
    [dimension], best = search.space.dimensions, search.closest
    is_out_of_reach = search.obstacle is not None and bool(search.obstacle.targets)
    return TuningFindings(
        closest=dimension.values[best.point[0]],
        estimate=best.estimates[0],
        fights=best.fights,
        has_tried_all=len(search.screen.seen) >= len(dimension.values),
        jump=jump_in(search) if is_out_of_reach and dimension.variable.is_number else None,
    )


def jump_in(search: Search) -> Neighbour | None:
    [dimension], [target], best = search.space.dimensions, search.targets, search.closest
    [index], [estimate] = best.point, best.estimates
    aim, _ = target.aim
    for neighbour in (index - 1, index + 1):
        if (neighbour,) in search.screen.seen:
            guess = float(search.screen.values([(neighbour,)])[0, 0])
            if min(guess, estimate.value) < aim < max(guess, estimate.value):
                return Neighbour(dimension.values[neighbour], rough(guess))
    return None
