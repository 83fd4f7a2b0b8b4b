"""Why a search found nothing, in words."""

from collections.abc import Mapping, Sequence
from typing import Any

from braziers.bots.bot import is_learning_bot
from braziers.design.variables import Variable
from braziers.lab.search.findings import SearchFindings, Shortfall
from braziers.lab.search.obstacle import Obstacle, OutOfReach, TradeOff
from braziers.lab.search.targets import Target
from braziers.lab.trials import values_in_words
from braziers.stats.wording import listed, with_interval

LOOSEN = "Loosen one, or vary another setting."


def on_shortfalls(search: SearchFindings) -> str:
    """Once it is rounded, a narrow miss can read as a hit, so this says which way it misses."""
    misses = [
        f"too {side} a {target.noun}"
        for target, side in search.shortfalls.items()
        if side is not Shortfall.UNSURE
    ]
    if misses:
        return f"That is {listed(misses)}."
    unsure = list(search.shortfalls)
    if search.is_undertrained:  # Its caveat follows, with the advice.
        return f"The interval of {nouns(unsure)} reaches outside the target."
    is_trained = any(is_learning_bot(target.bot) for target in unsure)
    cure = "Give the learner a larger budget, or widen" if is_trained else "Widen"
    return (
        f"That is on target, but the interval of {nouns(unsure)} reaches outside it, "
        f"so another seed may well miss. {cure} the target."
    )


def on_obstacle(obstacle: Obstacle) -> str:
    """Empty if no target is shown to be at fault."""
    if obstacle.is_joint:
        return (
            f"Any two of them can be met, but {nouns(obstacle.targets)} together seem to pull "
            f"against each other. {LOOSEN}"
        )
    said = [on_conflict(*obstacle.conflict)] if obstacle.conflict else []
    said += map(on_out_of_reach, obstacle.out_of_reach)
    return " ".join(said)


def on_conflict(one: TradeOff, other: TradeOff) -> str:
    return (
        f"The {one.kept.noun} and the {other.kept.noun} pull against each other. "
        f"{on_trade_off(one)} {on_trade_off(other)} {LOOSEN}"
    )


def on_trade_off(design: TradeOff) -> str:
    kept = with_interval(design.kept_estimate, design.kept.measure.unit)
    missed = with_interval(design.missed_estimate, design.missed.measure.unit)
    return (
        f"With {changes_in_words(design.changes)}, the {design.kept.noun} is {kept} "
        f"but the {design.missed.noun} is {missed}."
    )


def on_out_of_reach(found: OutOfReach) -> str:
    target = found.target
    figure = with_interval(found.estimate, target.measure.unit)
    closest = (
        f"the nearest that the search came was {figure}, with {changes_in_words(found.changes)}"
    )
    if found.is_jumped:
        return f"The {target.noun} jumps past {target.span}: {closest}. Vary a finer setting."
    return (
        f"The target for the {target.noun} looks out of reach: {closest}. "
        "Widen a range, or vary another setting."
    )


def changes_in_words(changes: Mapping[Variable, Any]) -> str:
    return values_in_words(changes) or "no change"


def nouns(targets: Sequence[Target]) -> str:
    return listed([f"the {target.noun}" for target in targets])
