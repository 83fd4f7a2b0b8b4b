"""A design's texts as a player is shown them."""

from collections.abc import Iterable
from typing import NamedTuple

from braziers.design.card_parts import CardParts, card_parts
from braziers.design.content import Card, Enemy, Rule, Status
from braziers.design.parts import Parts
from braziers.design.rewording import Worded, entry_reworded
from braziers.design.texts import scope_of
from braziers.design.thresholds import FullHp, full_hp_of, with_hp_shown
from braziers.text.reading import parse
from braziers.text.tree import Home, Numbers, Scope


class Showing(NamedTuple):
    """It gives each percentage of HP its number. What it returns is not for parsing again."""

    scope: Scope
    full_hp: FullHp

    def card(self, card: Card) -> CardParts:
        return card_parts(card, self.scope, self.full_hp)

    def entry(self, entry: Worded, home: Home) -> Worded:
        def shown(name: str, text: str, home: Home, numbers: Numbers) -> str:
            scope = self.scope.for_text(name, home)
            return with_hp_shown(parse(text, home, scope, numbers), self.full_hp)

        return entry_reworded(entry, home, shown)

    def enemy(self, enemy: Enemy) -> Enemy:
        intents = tuple(self.entry(intent, Home.INTENT) for intent in enemy.intents)
        traits = tuple(self.entry(trait, Home.TRAIT) for trait in enemy.traits)
        return enemy.model_copy(update={"intents": intents, "traits": traits})

    def house_rules(self, rules: Iterable[Rule]) -> list[Rule]:
        return [self.entry(rule, Home.HOUSE_RULE) for rule in rules]

    def statuses(self, statuses: Iterable[Status]) -> list[Status]:
        return [self.entry(status, Home.STATUS) for status in statuses]


def showing(design: Parts) -> Showing:
    return Showing(scope_of(design), full_hp_of(design))
