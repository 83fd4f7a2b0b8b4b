"""What a design is made of. `Design` adds the checks, and the ways to change and save one."""

from dataclasses import dataclass

from braziers.design.content import Card, Enemy
from braziers.values import Values


@dataclass(frozen=True, init=False, repr=False)
class Parts:
    ruleset: str
    name: str
    rules: Values
    cards: tuple[Card, ...]
    enemy: Enemy

    def __hash__(self) -> int:
        return hash((self.ruleset, self.name, *self.rules.values(), self.cards, self.enemy))
