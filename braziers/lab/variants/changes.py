"""The ways to change one thing in a design, or in what its player may do."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from enum import StrEnum
from typing import Any, NamedTuple

from braziers.bots.bot import Bot, mechanics_of
from braziers.design import Design
from braziers.design.content import Card, Intent, Rule, Status, is_shunya, numbers_of, one_line
from braziers.design.design import never_dealt, varied, with_parts
from braziers.design.texts import pieces_of, scope_of
from braziers.design.variables import variable_named
from braziers.errors import DesignError
from braziers.rulesets import ruleset_named
from braziers.schema.settings import RULING, OnOff, Switch
from braziers.text.reading import parse
from braziers.text.tree import NO_NUMBERS, Home, NewMove
from braziers.text.words import sentence_at

NO_EFFECT = "Take 0 more damage."
"""Replaces a status's text. A built-in status that is given no text would keep its own."""


class Changed(StrEnum):
    """The kind of thing that a variant changes."""

    MECHANIC = "mechanic"
    CARD = "card"
    HOUSE_RULE = "house rule"
    STATUS = "status"
    TRAIT = "trait"
    INTENT = "intent"
    SWITCH = "switch"
    SETTING = "setting"
    ENEMY = "enemy"


class NewValue(NamedTuple):
    old: Any
    new: Any


class Variant(NamedTuple):
    kind: Changed
    name: str
    """That of the thing that is changed."""
    design: Design
    value: NewValue | None = None
    """Given if the change is to a setting, or to one of the enemy's numbers."""

    def player(self, bot: Bot) -> Bot:
        """The bot that plays the variant, when `bot` plays the base."""
        return bot.without(self.name) if self.kind is Changed.MECHANIC else bot


class Removal(NamedTuple):
    """A variant that lacks one sentence."""

    variant: Variant
    source: int
    """Whose sentence it is, as the rules number it."""
    numbers: range
    """Its number in the text, and that of any `Otherwise`."""
    text: str


def dealt_cards(design: Design) -> list[Card]:
    """The cards that come by the rules. Any other card comes only when some text adds it."""
    return [card for card in design.cards if card.copies or is_shunya(card.name)]


def without_each_mechanic(design: Design, bot: Bot) -> Iterator[Variant]:
    for name in mechanics_of(design):
        if name not in bot.forbid:
            yield Variant(Changed.MECHANIC, name, design)


def without_each_card(design: Design) -> Iterator[Variant]:
    for card in dealt_cards(design):
        yield Variant(Changed.CARD, card.name, never_dealt(design, card.name))


def without_each_text(design: Design) -> Iterator[Variant]:
    """Remove each house rule and trait, and take away each status's text.

    A house rule that is only a new move is left out, because that move is a mechanic.
    """
    for name, text, *_ in pieces_of(design):
        kinds = [type(sentence) for sentence in text.sentences]
        if text.home is Home.HOUSE_RULE and kinds != [NewMove]:
            rules = [each for each in design.house_rules if each.name != name]
            yield Variant(Changed.HOUSE_RULE, name, with_parts(design, house_rules=rules))
        elif text.home is Home.TRAIT:
            traits = [each for each in design.enemy.traits if each.name != name]
            yield Variant(Changed.TRAIT, name, with_parts(design, enemy={"traits": traits}))
        elif text.home is Home.STATUS and kinds:
            statuses = [
                dict(each) | {"does": NO_EFFECT} if each.name == name else each
                for each in design.all_statuses
            ]
            yield Variant(Changed.STATUS, name, with_parts(design, statuses=statuses))


def without_each_intents_text(design: Design) -> Iterator[Variant]:
    intents = design.enemy.intents
    for name in dict.fromkeys(each.name for each in intents if each.does):
        changed = [dict(each) | {"does": ""} if each.name == name else each for each in intents]
        yield Variant(Changed.INTENT, name, with_parts(design, enemy={"intents": changed}))


def with_text(design: Design, kind: Changed, place: int, does: str) -> Design:
    """With other text in one entry. A house rule or a trait that is left with none is removed."""
    entries = [dict(each) for each in worded_in(design)[kind]]
    entries[place]["does"] = does or (NO_EFFECT if kind is Changed.STATUS else "")
    if not does and kind in (Changed.HOUSE_RULE, Changed.TRAIT):
        del entries[place]
    parts: dict[Changed, dict[str, Any]] = {
        Changed.CARD: {"cards": entries},
        Changed.INTENT: {"enemy": {"intents": entries}},
        Changed.HOUSE_RULE: {"house_rules": entries},
        Changed.TRAIT: {"enemy": {"traits": entries}},
        Changed.STATUS: {"statuses": entries},
    }
    return with_parts(design, **{"statuses": design.all_statuses} | parts[kind])


def worded_in(design: Design) -> dict[Changed, Sequence[Card | Intent | Rule | Status]]:
    """In the order in which the rules number them as sources."""
    return {
        Changed.CARD: design.cards,
        Changed.INTENT: design.enemy.intents,
        Changed.HOUSE_RULE: design.house_rules,
        Changed.TRAIT: design.enemy.traits,
        Changed.STATUS: design.all_statuses,
    }


def without_each_sentence(design: Design) -> Iterator[Removal]:
    """Take out each sentence, with its `Otherwise`, unless the rest cannot stand without it."""
    scope = scope_of(design)
    entries = (
        (kind, place, entry)
        for kind, listed in worded_in(design).items()
        for place, entry in enumerate(listed)
    )
    for source, (kind, place, entry) in enumerate(entries):
        does = entry.does
        numbers = numbers_of(entry) if isinstance(entry, Card | Intent) else NO_NUMBERS
        home = Home[kind.name]
        sentences = parse(does, home, scope.for_text(entry.name, home), numbers).sentences
        for start, end in dict.fromkeys(sentence.span for sentence in sentences):
            rest = f"{does[:start]}{does[end:].lstrip(' .')}".strip()
            written = range(sentence_at(does, start), sentence_at(does, end - 1) + 1)
            with suppress(DesignError):
                variant = Variant(kind, entry.name, with_text(design, kind, place, rest))
                yield Removal(variant, source, written, one_line(does[start:end]).rstrip("."))


def with_value(kind: Changed, design: Design, name: str, value: NewValue) -> Variant:
    changed = varied(design, [(variable_named(design, name), value.new)])
    return Variant(kind, name, changed, value)


def with_each_other_reading(design: Design) -> Iterator[Variant]:
    """Set each ruling's switch to each value that it does not have."""
    for name, setting in ruleset_named(design.ruleset).declared().items():
        if setting.source is RULING and isinstance(setting.kind, OnOff | Switch):
            old = design.rules[name]
            for new in variable_named(design, name).every_value():
                if new != old:
                    yield with_value(Changed.SWITCH, design, name, NewValue(old, new))


def with_each_default(
    kind: Changed, design: Design, values: dict[str, NewValue]
) -> Iterator[Variant]:
    for name, value in values.items():
        if value.new != value.old:
            with suppress(DesignError):  # Other settings can rule out the default.
                yield with_value(kind, design, name, value)


def with_each_setting_reset(design: Design) -> Iterator[Variant]:
    defaults = Design(design.ruleset).rules
    values = {name: NewValue(value, defaults[name]) for name, value in design.rules.items()}
    return with_each_default(Changed.SETTING, design, values)


def with_each_enemy_part_reset(design: Design) -> Iterator[Variant]:
    """Give the enemy the default enemy's HP, growth or intents."""
    enemy, default = design.enemy, Design(design.ruleset).enemy
    numbers = {
        "enemy_hp": NewValue(enemy.hp, default.hp),
        "enemy_growth": NewValue(enemy.growth, default.growth),
    }
    yield from with_each_default(Changed.ENEMY, design, numbers)
    if enemy.intents != default.intents:
        intents = {"intents": default.intents, "order": default.order}
        yield Variant(Changed.ENEMY, enemy.name, with_parts(design, enemy=intents))
