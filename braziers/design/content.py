"""Cards and the enemy as a designer writes them, and as the rules read them."""

from collections.abc import Callable, Mapping
from statistics import median_high
from typing import TYPE_CHECKING, Annotated, Any, Self, TypeVar

from pydantic import AfterValidator, ConfigDict, Field, create_model, model_validator

from braziers.checks import Model, Name, Number, among, between, folded, folded_keys
from braziers.core.effects import CARD_EFFECTS, INTENT_EFFECTS, CardFace, Effect, IntentFace
from braziers.core.elements import ELEMENTS
from braziers.core.fight import NO_CARD, Content
from braziers.core.words import Names
from braziers.limits import MAX_CARDS, MAX_HP, MAX_INTENTS
from braziers.render.cells import as_typed

EFFECTS = INTENT_EFFECTS | CARD_EFFECTS


def is_shunya(name: object) -> bool:
    return folded(str(name)) == "shunya"


class Rechecked(Model):
    """Checked again on joining a design, since `model_copy` makes one with no checks."""

    model_config = ConfigDict(revalidate_instances="always")


class Entry(Rechecked):
    """A card or an intent."""

    name: Name

    if TYPE_CHECKING:

        def __getattr__(self, effect: str) -> int: ...


Kind = TypeVar("Kind", bound=Entry)


def with_effects(declared: Mapping[str, Effect]) -> Callable[[type[Kind]], type[Kind]]:
    """Add a checked field for each effect, which is 0 if omitted."""
    numbers: dict[str, Any] = dict.fromkeys(declared, (Number, 0))
    return lambda kind: create_model(kind.__name__, __base__=kind, __module__=__name__, **numbers)


@with_effects(CARD_EFFECTS)
class Card(Entry):
    element: Annotated[str, among(ELEMENTS, "an element")]
    copies: Annotated[int, between(0, MAX_CARDS)]

    @model_validator(mode="before")
    @classmethod
    def _one_copy_unless_shunya(cls, data: object) -> object:
        if not isinstance(data, Mapping):
            return data
        given = folded_keys(data)
        if "copies" in given:
            return data
        return {**data, "copies": 0 if is_shunya(given.get("name")) else 1}

    @model_validator(mode="after")
    def _shunya_is_akasha(self) -> Self:
        if is_shunya(self.name) and self.element != "akasha":
            raise ValueError(f'Shunya\'s element must be "akasha", not "{self.element}".')
        return self


def distinct(cards: tuple[Card, ...]) -> tuple[Card, ...]:
    seen = set()
    for card in cards:
        if folded(card.name) in seen:
            raise ValueError(f'two cards are named "{card.name}". Give one card more copies.')
        seen.add(folded(card.name))
    return cards


def small_enough(cards: tuple[Card, ...]) -> tuple[Card, ...]:
    size = sum(card.copies for card in cards)
    if size > MAX_CARDS:
        raise ValueError(f"the deck has {size:,} cards, and the limit is {MAX_CARDS}.")
    return cards


Cards = Annotated[tuple[Card, ...], Field(max_length=MAX_CARDS), AfterValidator(distinct)]
Deck = Annotated[Cards, AfterValidator(small_enough)]


@with_effects(INTENT_EFFECTS)
class Intent(Entry):
    pass


class Enemy(Rechecked):
    name: Name
    hp: Annotated[int, between(1, MAX_HP)]
    growth: Number = 0
    intents: Annotated[tuple[Intent, ...], Field(min_length=1, max_length=MAX_INTENTS)]


def shown(value: object) -> str:
    """A setting's value as the rule book prints it."""
    return as_typed(value, between=", ")


def amounts(entry: Card | Intent) -> dict[str, int]:
    """Each effect's number by name, in order."""
    return {key: amount for key, amount in entry if key in EFFECTS}


def effects(entry: Card | Intent) -> str:
    """Such as "3 damage, 1 Weak"."""
    words = [f"{amount} {EFFECTS[key].label}" for key, amount in amounts(entry).items() if amount]
    return ", ".join(words) or "no effect"


def has_effect(card: Card) -> bool:
    return any(amounts(card).values())


def in_words(entry: Card | Intent) -> str:
    kind = f"{entry.copies} × {entry.element.title()}" if isinstance(entry, Card) else entry.name
    return f"{kind}: {effects(entry)}"


def encode(cards: tuple[Card, ...], enemy: Enemy) -> Content:
    sizes = [card.damage + card.block for card in cards for _ in range(card.copies)]
    return Content(
        cards=tuple(
            CardFace(ELEMENTS[card.element], card.copies, **amounts(card)) for card in cards
        ),
        card_count=len(cards),
        shunya=next((index for index, card in enumerate(cards) if is_shunya(card.name)), NO_CARD),
        typical_card=median_high([size for size in sizes if size] or [1]),
        intents=tuple(IntentFace(**amounts(intent)) for intent in enemy.intents),
        intent_count=len(enemy.intents),
        hardest_blow=max(intent.damage for intent in enemy.intents),
        enemy_hp=enemy.hp,
        growth=enemy.growth,
    )


def names_of(cards: tuple[Card, ...], enemy: Enemy) -> Names:
    intents = tuple(intent.name for intent in enemy.intents)
    return Names(tuple(card.name for card in cards), enemy.name, intents)
