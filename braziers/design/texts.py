"""A design's texts: reading them all, and what follows from what they say."""

import re
from collections.abc import Collection, Iterable, Iterator, Sequence
from typing import Any, NamedTuple, TypeVar

from braziers.checks import folded
from braziers.design.content import (
    Card,
    Enemy,
    Intent,
    Rule,
    Status,
    is_shunya,
    numbers_of,
    tags_of,
)
from braziers.design.line_ends import with_full_stops
from braziers.design.parts import GivenParts, Parts
from braziers.errors import DesignError, raised_as
from braziers.rulesets import RULESETS
from braziers.text import tree
from braziers.text.cautions import NamedText, cautions
from braziers.text.faults import Caution, TextError
from braziers.text.reading import check_status_name, parse
from braziers.text.statuses import BUILT_IN
from braziers.text.tree import NO_NUMBERS, AddCards, Home, Numbers, Scope, within
from braziers.text.words import QUOTED, plain

Entry = Card | Enemy | Rule | Status
Worded = TypeVar("Worded", Card, Intent, Rule, Status)


class Written(NamedTuple):
    """One text of a design, before it is parsed."""

    name: str
    home: Home
    text: str
    own_slot: int | None = None
    in_play: bool = True
    once: bool = False
    numbers: Numbers = NO_NUMBERS


def scope_for(ruleset: str, statuses: Iterable[Status], cards: Collection[Card] = ()) -> Scope:
    vocabulary, names = RULESETS[ruleset].vocabulary, tuple(status.name for status in statuses)
    for name in names:
        with raised_as(DesignError, "statuses: "):
            check_status_name(name, vocabulary)
    return Scope(vocabulary, names, tuple(card.name for card in cards), tags_of(cards))


def scope_of(design: Parts) -> Scope:
    return scope_for(design.ruleset, design.statuses, design.cards)


def punctuated(parts: GivenParts, ruleset: str) -> GivenParts:
    """With the full stops that texts of several lines have left out."""

    def in_full(entries: tuple[Worded, ...], home: Home) -> tuple[Worded, ...]:
        return tuple(
            each.model_copy(update={"does": with_full_stops(each.does, home, scope)})
            for each in entries
        )

    enemy = parts.enemy
    worded: list[Card | Intent | Rule | Status] = [*parts.cards, *parts.statuses]
    worded += [*parts.house_rules, *enemy.intents, *enemy.traits]
    if not any("\n" in each.does for each in worded):
        return parts
    scope = scope_for(ruleset, parts.statuses, parts.cards)
    intents, traits = in_full(enemy.intents, Home.INTENT), in_full(enemy.traits, Home.TRAIT)
    changes = {
        "cards": in_full(parts.cards, Home.CARD),
        "statuses": in_full(parts.statuses, Home.STATUS),
        "house_rules": in_full(parts.house_rules, Home.HOUSE_RULE),
        "enemy": enemy.model_copy(update={"intents": intents, "traits": traits}),
    }
    return parts.model_copy(update=changes)


def written_in(design: Parts, statuses: Iterable[Status]) -> Iterator[Written]:
    """A status is listed even if it has no text."""
    slots = RULESETS[design.ruleset].slot_elements
    for card in design.cards:
        if card.does:
            own_slot = slots.index(card.element) if card.element in slots else None
            in_play = bool(card.copies) or is_shunya(card.name)
            yield Written(
                card.name, Home.CARD, card.does, own_slot, in_play, numbers=numbers_of(card)
            )
    for intent in design.enemy.intents:
        for home, text in ((Home.INTENT, intent.does), (Home.WHEN, intent.when)):
            if text:
                yield Written(intent.name, home, text, once=intent.once, numbers=numbers_of(intent))
    yield from (Written(each.name, Home.TRAIT, each.does) for each in design.enemy.traits)
    yield from (Written(each.name, Home.HOUSE_RULE, each.does) for each in design.house_rules)
    yield from (Written(each.name, Home.STATUS, each.does) for each in statuses)


def read_all(design: Parts, statuses: Iterable[Status]) -> Iterator[NamedText]:
    """Raises a DesignError for the first text that is not in the language."""
    scope = scope_of(design)
    for each in written_in(design, statuses):
        try:
            text = parse(each.text, each.home, scope, each.numbers)
        except TextError as fault:
            name = f"{each.name}, when" if each.home is Home.WHEN else each.name
            raise DesignError(fault.of(name)) from None
        yield NamedText(each.name, text, each.own_slot, each.in_play, each.once)


def pieces_of(design: Parts) -> list[NamedText]:
    return list(read_all(design, design.all_statuses))


def built_in_named(design: Parts, also: Iterable[str] = ()) -> list[Status]:
    """Each built-in status that a text names or that is in `also`, with its own text."""
    texts = tuple(piece.text for piece in read_all(design, design.statuses))
    named = {*map(folded, also), *(folded(status.name) for status in within(texts, tree.Status))}
    return [Status(name=name) for name in BUILT_IN if folded(name) in named]


def statuses_in_use(design: Parts, also: Iterable[str] = ()) -> tuple[Status, ...]:
    declared = {folded(status.name) for status in design.statuses}
    others = (each for each in built_in_named(design, also) if folded(each.name) not in declared)
    return (*design.statuses, *others)


def adders_of(design: Parts, card: str) -> list[str]:
    """The names of whatever adds copies of a card, apart from the card itself."""
    return [
        piece.name
        for piece in pieces_of(design)
        if (piece.name, piece.text.home) != (card, Home.CARD)
        and any(effect.card == card for effect in within(piece.text, AddCards))
    ]


def texts_of(entry: Entry) -> Iterator[tuple[str, Home, str]]:
    if isinstance(entry, Enemy):
        for intent in entry.intents:
            yield intent.name, Home.INTENT, intent.does
            yield intent.name, Home.WHEN, intent.when
        yield from ((trait.name, Home.TRAIT, trait.does) for trait in entry.traits)
    else:
        homes = {Card: Home.CARD, Rule: Home.HOUSE_RULE, Status: Home.STATUS}
        yield entry.name, homes[type(entry)], entry.does


def needs_of(
    entries: Iterable[Entry], known: Sequence[Card | Status], ruleset: str
) -> list[Card | Status]:
    """The known cards and statuses that these entries' texts name, directly or through others."""
    cards = {each.name: each for each in known if isinstance(each, Card)}
    statuses = {each.name: each for each in known if isinstance(each, Status)}
    scope = scope_for(ruleset, statuses.values(), cards.values())
    unread, needed = list(entries), set[Card | Status]()
    while unread:
        for name, home, written in texts_of(unread.pop()):
            try:
                text = parse(written, home, scope)
            except TextError as fault:
                raise DesignError(fault.of(name)) from None
            named = [
                *(cards[effect.card] for effect in within(text, AddCards)),
                *(statuses.get(status.name) for status in within(text, tree.Status)),
            ]
            new = set(filter(None, named)) - needed
            unread += new
            needed |= new
    return [each for each in known if each in needed]


def renamed_in_text(design: Parts, cards: Iterable[Card], old: str, new: str) -> dict[str, Any]:
    """The parts of a design with these cards, where text that named a card has its new name."""

    def requoted(name: re.Match[str]) -> str:
        return f'"{new}"' if old != new and plain(name[0][1:-1]) == plain(old) else name[0]

    def rewritten(entries: Iterable[Card | Intent | Rule | Status]) -> list[dict[str, Any]]:
        return [dict(each) | {"does": re.sub(QUOTED, requoted, each.does)} for each in entries]

    enemy = design.enemy
    return {
        "cards": rewritten(cards),
        "statuses": rewritten(design.statuses),
        "house_rules": rewritten(design.house_rules),
        "enemy": {"intents": rewritten(enemy.intents), "traits": rewritten(enemy.traits)},
    }


def text_cautions(design: Parts) -> list[Caution]:
    pieces = pieces_of(design)
    return cautions(pieces) if pieces else []


def new_cautions(before: Parts, after: Parts) -> list[Caution]:
    """The cautions that a change brings in. One that differs only in its numbers is not new.

    An unused status gets none, since a status must be declared before a text can name it.
    """

    def without_numbers(caution: Caution) -> tuple[object, ...]:
        return caution.name, caution.home, [each for each in caution.problem if not each.isdigit()]

    found = [each for each in text_cautions(after) if each.home is not Home.STATUS or each.sentence]
    known = list(map(without_numbers, text_cautions(before))) if found else []
    return [caution for caution in found if without_numbers(caution) not in known]
