"""The statuses that every design knows."""

from collections.abc import Sequence

from braziers.checks import folded

BUILT_IN = {
    "Strength": "Deal 1 more damage for each Strength.",
    "Vulnerable": "Take 50% more damage. After the enemy acts, lose 1 Vulnerable.",
    "Poison": "At the end of the turn, lose 1 HP for each Poison and lose 1 Poison.",
    "Regen": "At the end of the turn, heal 1 for each Regen and lose 1 Regen.",
    "Thorns": "When the bearer is hit, the opponent loses 1 HP for each Thorns the bearer has.",
}
"""In the order in which they hear an event, after those that are declared."""


def known_statuses(declared: Sequence[str]) -> list[str]:
    redefined = set(map(folded, declared))
    return [*declared, *(name for name in BUILT_IN if folded(name) not in redefined)]
