"""How the closest design of a search falls short, in words."""

from collections.abc import Sequence

from braziers.lab.search.searching import Check
from braziers.lab.search.targets import Target
from braziers.stats.wording import listed


def on_the_miss(check: Check, targets: Sequence[Target]) -> str:
    """Once it is rounded, a narrow miss can read as a hit."""
    pairs = list(zip(targets, check.estimates, strict=True))
    if misses := [
        f"too {'low' if estimate.value < target.low else 'high'} a {target.noun}"
        for target, estimate in pairs
        if target.miss(estimate.value)
    ]:
        return f"That is {listed(misses)}."
    unsure = listed([f"the {target.noun}" for target, each in pairs if not target.is_met(each)])
    return (
        f"That is on target, but the interval of {unsure} reaches outside it, so another seed "
        "may well miss. Widen the target."
    )
