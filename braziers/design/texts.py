"""A design's texts: reading them all, and what follows from what they say."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from typing import NamedTuple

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
from braziers.design.phases import phase_cautions
from braziers.design.rewording import reworded
from braziers.design.thresholds import full_hp_of
from braziers.errors import DesignError, raised_as
from braziers.rulesets import ruleset_named
from braziers.text import tree
from braziers.text.cautions import NamedText, cautions
from braziers.text.faults import Caution, TextError
from braziers.text.reading import check_status_name, check_tag_name, parse
from braziers.text.statuses import BUILT_IN
from braziers.text.tree import NO_NUMBERS, AddCards, Home, Numbers, Scope, within

Entry = Card | Enemy | Rule | Status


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
    vocabulary, names = ruleset_named(ruleset).vocabulary, tuple(status.name for status in statuses)
    for name in names:
        with raised_as(DesignError, "statuses: "):
            check_status_name(name, vocabulary)
    tags = tags_of(cards)
    for tag in tags:
        owner = next(card.name for card in cards if tag in card.tags)
        with raised_as(DesignError, f"{owner}, tags: "):
            check_tag_name(tag, vocabulary)
    return Scope(vocabulary, names, tuple(card.name for card in cards), tags)


def scope_of(design: Parts) -> Scope:
    return scope_for(design.ruleset, design.statuses, design.cards)


def punctuated(parts: GivenParts, ruleset: str) -> GivenParts:
    """With the full stops that texts of several lines have left out."""

    def in_full(name: str, text: str, home: Home, numbers: Numbers) -> str:
        return (
            text if home is Home.WHEN else with_full_stops(text, home, scope.for_text(name, home))
        )

    worded: list[Card | Intent | Rule | Status] = [*parts.cards, *parts.statuses]
    worded += [*parts.house_rules, *parts.enemy.intents, *parts.enemy.traits]
    if not any("\n" in each.does for each in worded):
        return parts
    scope = scope_for(ruleset, parts.statuses, parts.cards)
    return parts.model_copy(update=reworded(parts, in_full))


def written_in(design: Parts, statuses: Iterable[Status]) -> Iterator[Written]:
    """A status is listed even if it has no text."""
    slots = ruleset_named(design.ruleset).slot_elements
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
            text = parse(each.text, each.home, scope.for_text(each.name, each.home), each.numbers)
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


def lone_tags_of(design: Parts, card: Card) -> list[tuple[str, str]]:
    """Each tag that only this card has and that another text names, with that text's name."""
    others = tags_of(each for each in design.cards if each is not card)
    lone = set(map(folded, card.tags)) - set(map(folded, others))
    return [
        (tag.name, piece.name)
        for piece in (pieces_of(design) if lone else ())
        for tag in within(piece.text, tree.Tag)
        if folded(tag.name) in lone and (piece.name, piece.text.home) != (card.name, Home.CARD)
    ]


def texts_of(entry: Entry) -> Iterator[Written]:
    if isinstance(entry, Enemy):
        for intent in entry.intents:
            yield Written(intent.name, Home.INTENT, intent.does, numbers=numbers_of(intent))
            yield Written(intent.name, Home.WHEN, intent.when)
        yield from (Written(trait.name, Home.TRAIT, trait.does) for trait in entry.traits)
    elif isinstance(entry, Card):
        yield Written(entry.name, Home.CARD, entry.does, numbers=numbers_of(entry))
    else:
        home = Home.HOUSE_RULE if isinstance(entry, Rule) else Home.STATUS
        yield Written(entry.name, home, entry.does)


def needs_of(
    entries: Iterable[Entry], known: Sequence[Card | Status], ruleset: str, tags: Iterable[str] = ()
) -> list[Card | Status]:
    """The known cards and statuses that these entries' texts name, directly or through others.

    Text can name a tag only if some card has it. So a tag needs one such card, unless one of the
    entries has it or it is among `tags`.
    """
    cards = {each.name: each for each in known if isinstance(each, Card)}
    statuses = {each.name: each for each in known if isinstance(each, Status)}
    unread, needed = list(entries), set[Card | Status]()
    own = [each for each in unread if isinstance(each, Card)]
    scope = scope_for(ruleset, statuses.values(), [*cards.values(), *own])
    scope = scope._replace(cards=tuple(cards))
    at_hand = {*map(folded, tags), *map(folded, tags_of(own))}

    def need(entry: Card | Status | None) -> None:
        if entry and entry not in needed:
            needed.add(entry)
            unread.append(entry)
            at_hand.update(map(folded, entry.tags if isinstance(entry, Card) else ()))

    while unread:
        for written in texts_of(unread.pop()):
            own_scope = scope.for_text(written.name, written.home)
            try:
                text = parse(written.text, written.home, own_scope, written.numbers)
            except TextError as fault:
                raise DesignError(fault.of(written.name)) from None
            for effect in within(text, AddCards):
                need(cards[effect.card] if effect.card else None)
            for status in within(text, tree.Status):
                need(statuses.get(status.name))
            for tag in within(text, tree.Tag):
                if folded(tag.name) not in at_hand:
                    need(plainest_with(tag.name, cards.values()))
    return [each for each in known if each in needed]


def plainest_with(tag: str, cards: Iterable[Card]) -> Card:
    """Of the cards with a tag, the one with the least text, which is likely to need least."""
    tagged = (card for card in cards if folded(tag) in map(folded, card.tags))
    return min(tagged, key=lambda card: len(card.does))


def text_cautions(design: Parts) -> list[Caution]:
    pieces = pieces_of(design)
    if not pieces:
        return []
    return [*cautions(pieces), *phase_cautions(design.enemy, pieces, full_hp_of(design))]


def new_cautions(before: Parts, after: Parts) -> list[Caution]:
    """The cautions that a change brings in. One that differs only in its numbers is not new.

    An unused status gets none, since a status must be declared before a text can name it.
    """

    def without_numbers(caution: Caution) -> tuple[object, ...]:
        return caution.name, caution.home, [each for each in caution.problem if not each.isdigit()]

    found = [each for each in text_cautions(after) if each.home is not Home.STATUS or each.sentence]
    known = list(map(without_numbers, text_cautions(before))) if found else []
    return [caution for caution in found if without_numbers(caution) not in known]
