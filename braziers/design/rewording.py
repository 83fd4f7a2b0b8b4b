"""Making one change to every text of a design."""

from collections.abc import Callable, Iterable
from typing import Any, TypeVar

from braziers.design.content import Card, Intent, Rule, Status, numbers_of
from braziers.design.parts import GivenParts, Parts
from braziers.text.tree import NO_NUMBERS, Home, Numbers

Worded = TypeVar("Worded", Card, Intent, Rule, Status)
Rewording = Callable[[str, str, Home, Numbers], str]
"""A new text, from the name of its owner, the text, its home and the numbers beside it."""


def entry_reworded(entry: Worded, home: Home, reword: Rewording) -> Worded:
    numbers = numbers_of(entry) if isinstance(entry, Card | Intent) else NO_NUMBERS
    texts = {"does": (entry.does, home), "when": (vars(entry).get("when"), Home.WHEN)}
    changes = {
        key: reword(entry.name, text, its_home, numbers)
        for key, (text, its_home) in texts.items()
        if text
    }
    return entry.model_copy(update=changes) if changes else entry


def reworded(parts: Parts | GivenParts, reword: Rewording) -> dict[str, Any]:
    """The cards, statuses, house rules and enemy, with every text and `when` reworded."""

    def each_of(entries: Iterable[Worded], home: Home) -> tuple[Worded, ...]:
        return tuple(entry_reworded(entry, home, reword) for entry in entries)

    cards, enemy = each_of(parts.cards, Home.CARD), parts.enemy
    intents, traits = each_of(enemy.intents, Home.INTENT), each_of(enemy.traits, Home.TRAIT)
    return {
        "cards": cards,
        "statuses": each_of(parts.statuses, Home.STATUS),
        "house_rules": each_of(parts.house_rules, Home.HOUSE_RULE),
        "enemy": enemy.model_copy(update={"intents": intents, "traits": traits}),
    }
