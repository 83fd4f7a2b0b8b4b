"""What a card's worth to two players makes it, and how the ranking reads aloud."""

from collections.abc import Sequence
from typing import NamedTuple

from braziers.lab.questions.card_values.pairs import Pair
from braziers.stats.estimate import Estimate, reach
from braziers.stats.intervals import is_detected
from braziers.stats.wording import bound, is_stated, listed, size_of, with_interval

MUST_HAVE = 0.05
"""A must-have surely adds this much to each player's win rate."""
OF_THE_LOSSES = 0.25
"""Or it wins back this share of a player's losses, if that is less."""
ROOM = 0.05
"""Nearer than this to 0 or 100%, a card's worth can hardly show."""


class Value(NamedTuple):
    """What a card adds to a win rate. The last two are None if no casual player was asked."""

    card: str
    worth: Estimate
    casual: Estimate | None = None
    needs_skill: Estimate | None = None
    """How much more it is worth to the first player than to the casual one."""


class Synergy(NamedTuple):
    pair: Pair
    together: Estimate
    apart: Estimate
    """The sum of what each is worth alone."""
    synergy: Estimate

    @property
    def verdict(self) -> str:
        if self.synergy.is_rough:
            return "rough"
        if not is_detected(self.synergy):
            return "unclear"
        return "more together" if self.synergy.low > 0 else "less together"


def has_room(rate: float) -> bool:
    return ROOM <= rate <= 1 - ROOM


def verdict_on(value: Value, rates: Sequence[float]) -> str:
    """`rates` are the players' win rates without the card."""
    _, worth, casual, needs_skill = value
    if worth.is_rough:
        return "rough"
    each = [worth, casual] if casual else [worth]
    bars = (min(MUST_HAVE, OF_THE_LOSSES * (1 - rate)) for rate in rates)
    if all(one.low > bar for one, bar in zip(each, bars, strict=True)):
        return "must-have"
    if (
        casual
        and needs_skill
        and has_room(rates[1])
        and casual.low <= 0 < min(worth.low, needs_skill.low)
    ):
        return "trap"
    helps, hurts = any(one.low > 0 for one in each), any(one.high < 0 for one in each)
    return "mixed" if helps and hurts else "helps" if helps else "hurts" if hurts else "unclear"


def points(estimate: Estimate) -> str:
    return with_interval(estimate, "points", "points", "+")


def of_the_ranking(values: Sequence[Value], bot: str) -> str:
    """The values are in order, best first."""
    best, worst = values[0], values[-1]
    if len(values) == 1:
        casual = f", and {points(best.casual)} to casual" if best.casual else ""
        return f"{best.card} is worth {points(best.worth)} to {bot}{casual}."
    if not any(is_stated(each.worth) for each in values):
        widest = max((each.worth for each in values), key=reach)
        within = bound(widest, "points")
        return f"No card clearly changes that for {bot}: all are within {within} points."
    return (
        f"To {bot}, the cards are worth from {points(best.worth)} for {best.card} "
        f"down to {points(worst.worth)} for {worst.card}."
    )


def of_the_verdicts(must_haves: Sequence[str], traps: Sequence[str] | None, bot: str) -> str:
    """`traps` is None if none could be looked for."""
    said = []
    if must_haves:
        are = "is a must-have" if len(must_haves) == 1 else "are must-haves"
        said.append(f"{listed(must_haves)} {are}.")
    if traps:
        are = "is a trap: it helps" if len(traps) == 1 else "are traps: they help"
        said.append(f"{listed(traps)} {are} {bot}, but casual less, if at all.")
    lacking = ["a must-have"] * (not must_haves) + ["a trap"] * (traps is not None and not traps)
    if lacking:
        said.append(f"No card is clearly {' or '.join(lacking)}.")
    return " ".join(said)


def of_the_pairs(synergies: Sequence[Synergy]) -> str:
    """They are in order, the most together first."""
    found = [each for each in synergies if is_detected(each.synergy)]
    if not synergies:
        return ""
    if not found:
        widest = max((each.synergy for each in synergies), key=reach)
        who = (
            f"{' and '.join(synergies[0].pair)} are not"
            if len(synergies) == 1
            else f"None of {len(synergies)} pairs is"
        )
        return (
            f"{who} clearly worth more or less together than apart: any difference is within "
            f"{bound(widest, 'points')} points."
        )
    said = [
        f"{' and '.join(each.pair)} are worth "
        f"{size_of(each.synergy, 'points', 'points', 'more together', 'less together')} than apart."
        for each in dict.fromkeys([found[0], found[-1]])
    ]
    if rest := len(found) - len(said):
        said.append(f"The pairs' table has {rest} more that clearly differ.")
    return " ".join(said)
