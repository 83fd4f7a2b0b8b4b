"""Finding where a measure meets its target, without assuming that it only rises or only falls."""

from collections.abc import Callable
from itertools import pairwise

MOST_TRIES = 70
FEW = 24
"""With no more values than this, every one is tried."""
EVEN_STEPS = 8


def first_look(count: int, home: int) -> list[int]:
    """Even steps across the range, and steps that grow outward from the design's own value."""
    if count <= FEW:
        return list(range(count))
    outward = (home + side * 3**power for power in range(count.bit_length()) for side in (-1, 1))
    even = (step * (count - 1) // EVEN_STEPS for step in range(EVEN_STEPS + 1))
    return sorted({home, *even, *(place for place in outward if 0 <= place < count)})


def search(count: int, home: int, miss: Callable[[int], float], tolerance: float) -> int:
    """The place, from 0 to count - 1, that best meets the target; of several, the nearest to home.

    `miss` gives the measure less its target. Each crossing is narrowed to two neighbouring places,
    nearest first. If none serves, the search closes in on the near misses instead.
    """
    misses = {place: miss(place) for place in first_look(count, home)}

    def closeness(place: int) -> tuple[float, int]:
        return abs(misses[place]), abs(place - home)

    def distance(gap: tuple[int, int]) -> int:
        return min(abs(end - home) for end in gap)

    def split(gap: tuple[int, int]) -> None:
        misses[sum(gap) // 2] = miss(sum(gap) // 2)

    while len(misses) < MOST_TRIES:
        gaps = list(pairwise(sorted(misses)))
        crossings = [gap for gap in gaps if misses[gap[0]] * misses[gap[1]] <= 0]
        for gap in sorted(crossings, key=distance):
            if gap[1] - gap[0] > 1:
                split(gap)
                break
            if abs(misses[better := min(gap, key=closeness)]) <= tolerance:
                return better
        else:
            best = min(misses, key=closeness)
            beside = [gap for gap in gaps if best in gap and gap[1] - gap[0] > 1]
            if not beside:
                break
            split(max(beside, key=lambda gap: gap[1] - gap[0]))
    return min(misses, key=closeness)
