"""Cards, the enemy, statuses and house rules as a designer writes them."""

import re
import unicodedata
from collections.abc import Callable, Iterable, Mapping
from typing import TYPE_CHECKING, Annotated, Any, Self, TypeVar

from pydantic import (
    AfterValidator,
    BeforeValidator,
    ConfigDict,
    Field,
    create_model,
    model_validator,
)

from braziers.checks import caseless, folded, folded_keys, plain, whole
from braziers.checks import name as checked_name
from braziers.core.effects import CARD_EFFECTS, INTENT_EFFECTS, Effect
from braziers.core.elements import ELEMENTS
from braziers.errors import quoted
from braziers.limits import (
    MAX_CARDS,
    MAX_HOUSE_RULES,
    MAX_HP,
    MAX_INTENTS,
    MAX_NUMBER,
    MAX_STATUSES,
    MAX_TAGS,
    MAX_TEXT_LENGTH,
    MAX_TRAITS,
    MAX_TURNS,
    STATUS_CAPACITY,
)
from braziers.models import Flag, Model, Name, Number, among, between, cached_check
from braziers.render.cells import as_typed
from braziers.text.statuses import BUILT_IN
from braziers.text.tree import Numbers

EFFECTS = INTENT_EFFECTS | CARD_EFFECTS
ORDERS = ("loop", "random")
BETWEEN_TAGS = re.compile(r"[,;|/+&#·•\t\r\n]")


def is_shunya(name: object) -> bool:
    return folded(str(name)) == "shunya"


def wording(value: object) -> str:
    """A text as it was written, with the space around it removed and its line breaks as \\n."""
    if value is None:
        return ""
    if not isinstance(value, str):
        raise ValueError(f'{quoted(value)} is not text. Write it in words, as in "Draw 1 card."')
    text = value.strip().replace("\r\n", "\n").replace("\r", "\n")
    for character in set(text) - {"\n", "\t"}:
        if unicodedata.category(character) in ("Cc", "Cs"):
            raise ValueError(f"it holds {character!a}, a character that cannot be printed.")
    return text


Wording = Annotated[str, BeforeValidator(wording)]


def tag_list(value: object) -> tuple[str, ...]:
    """Each tag once, from a list or from words such as "Attack, Skill"."""
    given = [] if value is None else [value] if isinstance(value, str) else value
    if not isinstance(given, list | tuple) or not all(isinstance(each, str) for each in given):
        raise ValueError(f'{quoted(value)} is not a list of tags, such as ["Attack", "Skill"].')
    typed = ",".join(given)
    if len(typed) > 2 * MAX_TEXT_LENGTH:
        raise ValueError(f"a design has at most {MAX_TAGS} tags, each of a word or two.")
    return each_once(checked_name(tag) for tag in BETWEEN_TAGS.split(typed) if tag.strip())


def each_once(tags: Iterable[str]) -> tuple[str, ...]:
    """Each as it is first spelt."""
    first: dict[str, str] = {}
    for tag in tags:
        first.setdefault(folded(tag), tag)
    return tuple(first.values())


def times_running(value: object) -> bool | int:
    """1 becomes False, which means the same. Python would take it for True."""
    value = plain(value)
    if isinstance(value, bool):
        return value
    try:
        times = whole(value, 1, MAX_TURNS)
    except ValueError:
        raise ValueError(
            f"{quoted(value)} is not true, false, or the most times running (1 to {MAX_TURNS})."
        ) from None
    return False if times == 1 else times


class Revalidated(Model):
    """Checked again when it joins a design, since `model_copy` makes one with no checks."""

    model_config = ConfigDict(revalidate_instances="always")


class Named(Revalidated):
    name: Name


class CardOrIntent(Named):
    """`with_effects` adds its fields."""

    if TYPE_CHECKING:
        does: str

        def __getattr__(self, effect: str) -> int: ...


Kind = TypeVar("Kind", bound=CardOrIntent)


def with_effects(declared: Mapping[str, Effect]) -> Callable[[type[Kind]], type[Kind]]:
    """Add a checked field for each effect, which is 0 if omitted, and then one for text."""
    fields: dict[str, Any] = {**dict.fromkeys(declared, (Number, 0)), "does": (Wording, "")}
    return lambda kind: create_model(kind.__name__, __base__=kind, __module__=__name__, **fields)


@with_effects(CARD_EFFECTS)
class Card(CardOrIntent):
    element: Annotated[str, among(ELEMENTS, "an element")]
    copies: Annotated[int, between(0, MAX_CARDS)]
    tags: Annotated[tuple[str, ...], BeforeValidator(tag_list)] = ()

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


def repeated(parts: Iterable[Named]) -> str:
    """The first name that comes a second time, if any does."""
    seen = set()
    for part in parts:
        if caseless(part.name) in seen:
            return part.name
        seen.add(caseless(part.name))
    return ""


def distinct(cards: tuple[Card, ...]) -> tuple[Card, ...]:
    if name := repeated(cards):
        raise ValueError(f'two cards are named "{name}". Give one card more copies.')
    return cards


def small_enough(cards: tuple[Card, ...]) -> tuple[Card, ...]:
    size = sum(card.copies for card in cards)
    if size > MAX_CARDS:
        raise ValueError(f"the deck has {size:,} cards, and the limit is {MAX_CARDS}.")
    return cards


def tags_of(cards: Iterable[Card]) -> tuple[str, ...]:
    return each_once(tag for card in cards for tag in card.tags)


def few_tags(cards: tuple[Card, ...]) -> tuple[Card, ...]:
    if len(tags := tags_of(cards)) > MAX_TAGS:
        raise ValueError(
            f"a design has at most {MAX_TAGS} different tags, and {quoted(tags[MAX_TAGS])} is "
            "one too many."
        )
    return cards


CheckedCard = Annotated[Card, cached_check()]
Cards = Annotated[
    tuple[CheckedCard, ...],
    Field(max_length=MAX_CARDS),
    AfterValidator(distinct),
    AfterValidator(few_tags),
]
Deck = Annotated[Cards, AfterValidator(small_enough), cached_check()]


@with_effects(INTENT_EFFECTS)
class IntentEffects(CardOrIntent):
    """What an intent does, apart from when it is picked."""


class Intent(IntentEffects):
    when: Wording = ""
    once: Flag = False
    weight: Annotated[int, between(1, MAX_NUMBER)] = 1
    repeats: Annotated[bool | int, BeforeValidator(times_running)] = True
    """True for any number of times running, False for once, or else the most."""


Intents = Annotated[tuple[Intent, ...], Field(min_length=1, max_length=MAX_INTENTS), cached_check()]


class Rule(Named):
    """A house rule, or a trait of the enemy."""

    does: Wording

    @model_validator(mode="after")
    def _says_something(self) -> Self:
        if not self.does:
            raise ValueError(f'"{self.name}" has no text. Say in "does" what it does.')
        return self


class Status(Named):
    does: Wording = ""
    fixed: Flag = False

    @model_validator(mode="after")
    def _built_in_keeps_its_text(self) -> Self:
        vars(self)["does"] = self.does or BUILT_IN.get(self.name.title(), "")
        return self


TOO_MANY_STATUSES = f"the limit is {MAX_STATUSES}, besides those that are built in."


def not_too_many(given: object) -> object:
    """Before any is checked, so that a huge list is refused quickly."""
    if isinstance(given, list | tuple) and len(given) > STATUS_CAPACITY:
        raise ValueError(TOO_MANY_STATUSES)
    return given


def few_and_distinct(statuses: tuple[Status, ...]) -> tuple[Status, ...]:
    if name := repeated(statuses):
        raise ValueError(f'two statuses are named "{name}".')
    if sum(status.name.title() not in BUILT_IN for status in statuses) > MAX_STATUSES:
        raise ValueError(TOO_MANY_STATUSES)
    return statuses


HouseRules = Annotated[tuple[Rule, ...], Field(max_length=MAX_HOUSE_RULES)]
Statuses = Annotated[
    tuple[Status, ...],
    Field(max_length=STATUS_CAPACITY),
    BeforeValidator(not_too_many),
    AfterValidator(few_and_distinct),
]


class Enemy(Revalidated):
    name: Name
    hp: Annotated[int, between(1, MAX_HP)]
    growth: Number = 0
    intents: Intents
    order: Annotated[str, among(ORDERS, "an order")] = "loop"
    traits: Annotated[tuple[Rule, ...], Field(max_length=MAX_TRAITS)] = ()

    @model_validator(mode="after")
    def _always_has_an_intent(self) -> Self:
        if all(intent.once for intent in self.intents):
            raise ValueError('every intent has "once", so they would run out. Leave it off one.')
        return self


def shown(value: object) -> str:
    """A setting's value as the rule book prints it."""
    return as_typed(value, between=", ")


def amounts(entry: Card | Intent) -> dict[str, int]:
    """Each effect's number by name, in order."""
    return {key: amount for key, amount in vars(entry).items() if key in EFFECTS}


def numbers_of(entry: Card | Intent) -> Numbers:
    """What `parse` needs to know of a card or an intent."""
    return Numbers.of(amounts(entry))


def effects(entry: Card | Intent) -> str:
    """Such as "3 damage, 1 Weak"."""
    words = [f"{amount} {EFFECTS[key].label}" for key, amount in amounts(entry).items() if amount]
    return ", ".join(words) or ("" if entry.does else "no effect")


def one_line(text: str) -> str:
    return " ".join(text.split())


def pattern_words(intent: Intent) -> str:
    """Such as "once, when it is turn 3". Empty for an intent that just takes its turn."""
    words = []
    if intent.once:
        words.append("once")
    if intent.weight != 1:
        words.append(f"weight {intent.weight}")
    if not intent.repeats:
        words.append("never twice running")
    elif intent.repeats is not True:
        words.append(f"at most {intent.repeats} times running")
    if intent.when:
        words.append(f"when {one_line(intent.when).rstrip('.')}")
    return ", ".join(words)


def all_it_does(entry: Card | Intent) -> str:
    """Its numbers, and then its text."""
    return ". ".join(filter(None, [effects(entry), one_line(entry.does)]))


def in_words(entry: Card | Intent | Rule | Status) -> str:
    if isinstance(entry, Card):
        kinds = ", ".join([entry.element.title(), *entry.tags])
        return f"{entry.copies} × {kinds}: {all_it_does(entry)}"
    if isinstance(entry, Intent):
        pattern = pattern_words(entry)
        name = f"{entry.name} ({pattern})" if pattern else entry.name
        return f"{name}: {all_it_does(entry)}"
    fixed = "fixed: " if isinstance(entry, Status) and entry.fixed else ""
    return fixed + (one_line(entry.does) or "a count, with no text")
