"""What a design is made of. `Design` adds the ways to make, change and save one."""

from dataclasses import dataclass, field
from functools import cached_property
from typing import Annotated, Self

from pydantic import model_validator

from braziers.design.content import (
    Card,
    Deck,
    Enemy,
    HouseRules,
    Rule,
    Status,
    Statuses,
    pattern_words,
    repeated,
)
from braziers.models import Model, Name, cached_check
from braziers.values import Values


class GivenParts(Model):
    """The parts that are checked alike in every ruleset."""

    name: Name
    cards: Deck
    enemy: Annotated[Enemy, cached_check()]
    statuses: Statuses
    house_rules: HouseRules

    @model_validator(mode="after")
    def _names_are_distinct(self) -> Self:
        once = (intent for intent in self.enemy.intents if intent.once)
        if name := repeated((*self.house_rules, *self.enemy.traits, *once)):
            raise ValueError(
                f'"{name}" is used twice. House rules, traits and intents with "once" each need '
                "a name of their own."
            )
        return self


@dataclass(frozen=True, init=False, repr=False)
class Parts:
    ruleset: str
    name: str
    rules: Values
    cards: tuple[Card, ...]
    enemy: Enemy
    house_rules: tuple[Rule, ...]
    statuses: tuple[Status, ...] = field(compare=False)
    """The statuses that it declares."""
    all_statuses: tuple[Status, ...]
    """The declared statuses, then the built-in ones that its text uses. A file has them all."""

    @cached_property
    def has_text(self) -> bool:
        """Whether it has any text, status or house rule, or an enemy that does more than loop."""
        return bool(self.statuses) or uses_text(self)

    def __hash__(self) -> int:
        parts = self.cards, self.enemy, self.house_rules, self.all_statuses
        return hash((self.ruleset, self.name, *self.rules.values(), *parts))


def uses_text(design: Parts) -> bool:
    """Whether it has text other than statuses, which do nothing until other text gives them."""
    enemy = design.enemy
    if design.house_rules or enemy.traits or enemy.order != "loop":
        return True
    return any(card.does for card in design.cards) or any(
        intent.does or pattern_words(intent) for intent in enemy.intents
    )
