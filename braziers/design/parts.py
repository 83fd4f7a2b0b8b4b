"""What a design is made of. `Design` adds the checks, and the ways to change and save one."""

from dataclasses import dataclass

from braziers.design.content import Card, Enemy, Rule, Status
from braziers.values import Values


@dataclass(frozen=True, init=False, repr=False)
class Parts:
    ruleset: str
    name: str
    rules: Values
    cards: tuple[Card, ...]
    enemy: Enemy
    statuses: tuple[Status, ...]
    house_rules: tuple[Rule, ...]

    @property
    def has_text(self) -> bool:
        """Whether it has any text, status or house rule, or an enemy that does more than loop."""
        said = (key for part in (*self.cards, self.enemy, *self.enemy.intents) for key, _ in part)
        return bool(self.statuses or self.house_rules or Enemy.UNSAID.keys() & said)

    def __hash__(self) -> int:
        parts = self.cards, self.enemy, self.house_rules
        return hash((self.ruleset, self.name, *self.rules.values(), *parts))
