"""What of a design can come into a fight, so that its rules and its sheets leave out the rest."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import TypeVar

from braziers.core.elements import SLOTS
from braziers.core.settings import PERCENT, CommonSettings
from braziers.design.content import Card, is_shunya
from braziers.design.parts import Parts
from braziers.design.texts import pieces_of
from braziers.rulesets import ruleset_named
from braziers.schema.rulebook import InPlay
from braziers.schema.vocabulary import Phrase, Quantity
from braziers.text import tree
from braziers.text.cautions import NamedText
from braziers.text.tree import Common, Die, Home, within

Found = TypeVar("Found")


@dataclass(frozen=True)
class Contents:
    design: Parts
    rules: CommonSettings
    cards: tuple[Card, ...]
    """The cards that are dealt, that arrive at half HP, or that text adds."""
    pieces: tuple[NamedText, ...]
    """Every text but those of cards that never come into play."""

    def all(self, kind: type[Found]) -> list[Found]:
        return list(within(tuple(piece.text for piece in self.pieces), kind))

    @property
    def shunya(self) -> Card | None:
        return next((card for card in self.cards if arrives(card, self.design)), None)

    @property
    def last_turn(self) -> int:
        """The first turn is played even if the limit is 0."""
        return max(1, self.rules.turn_limit)

    @property
    def gives_weak(self) -> bool:
        by_text = any(gain.thing is Common.WEAK for gain in self.all(tree.Gain))
        return by_text or any(each.weak for each in (*self.cards, *self.design.enemy.intents))

    @property
    def weak_matters(self) -> bool:
        is_read = any(count.thing is Common.WEAK for count in self.all(tree.Count))
        is_paid = any(cost.thing is Common.WEAK for cost in self.all(tree.Pay))
        return self.gives_weak and (self.rules.weak_multiplier != PERCENT or is_read or is_paid)

    def faces(self, die: Die, rolled: Iterable[int]) -> frozenset[int]:
        set_to = (each.face.value for each in self.all(tree.SetDie) if each.face.die is die)
        turned_to = range(SLOTS) if die is Die.NUMBER and self.all(tree.TurnDie) else ()
        return frozenset((*rolled, *set_to, *turned_to))

    def in_play(self) -> InPlay:
        triggers = ruleset_named(self.design.ruleset).vocabulary.triggers
        phrases = {each.phrase for each in self.all(tree.RulesetPhrase)}
        words: list[Quantity | Phrase] = [*self.all(Quantity), *phrases.difference(triggers)]
        gained = (gain.thing for gain in self.all(tree.Gain))
        return InPlay(
            akasha=any(card.element == "akasha" for card in self.cards),
            weak=self.weak_matters,
            loose_statuses=any(not status.fixed for status in self.design.all_statuses),
            numbers=self.faces(Die.NUMBER, self.rules.number_die.faces),
            elements=self.faces(Die.ELEMENT, self.rules.element_die.faces),
            words=frozenset(word.code for word in words),
            gains=frozenset(thing.code for thing in gained if isinstance(thing, Quantity)),
            triggers=frozenset(phrase.code for phrase in phrases.intersection(triggers)),
            stays=bool(self.all(tree.Stays)),
        )


def arrives(card: Card, design: Parts) -> bool:
    """An enemy with 1 HP is beaten before it is at half."""
    return is_shunya(card.name) and design.enemy.hp > 1


def contents_of(design: Parts) -> Contents:
    every = pieces_of(design)
    names = {card.name for card in design.cards if card.copies or arrives(card, design)}
    while True:
        pieces = tuple(
            each for each in every if each.text.home is not Home.CARD or each.name in names
        )
        added = {
            add.card or each.name for each in pieces for add in within(each.text, tree.AddCards)
        }
        if added <= names:
            break
        names |= added
    rules = ruleset_named(design.ruleset).encode(design.rules)
    cards = tuple(card for card in design.cards if card.name in names)
    return Contents(design, rules, cards, pieces)
