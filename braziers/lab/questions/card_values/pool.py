"""The cards that are to be ranked, wherever they come from, and a deck with some of them added."""

import os
from collections.abc import Iterable, Iterator, Mapping
from itertools import islice
from typing import Any, TypeAlias

from pydantic import field_serializer

from braziers.checks import folded
from braziers.design import Design, load
from braziers.design.borrowing import as_part, borrowing, own_statuses
from braziers.design.content import Card, Cards, Status, Statuses, is_shunya
from braziers.design.design import with_parts
from braziers.design.expansion import NOUNS, Expansion, Part, part_named, undealt
from braziers.design.files.data import entry_data
from braziers.design.files.tables.card_table import read_cards
from braziers.design.files.tables.sheet import is_table
from braziers.design.texts import Entry, needs_of, scope_for
from braziers.errors import BraziersError, DesignError, advice, quoted
from braziers.files import PathLike, as_path
from braziers.lab.part_names import names_a_part
from braziers.limits import MAX_CARDS
from braziers.models import Model, checked

Item: TypeAlias = Card | Part | str | Mapping[str, Any]
PoolLike: TypeAlias = Design | Item | PathLike | Iterable[Item] | None


class Pool(Model):
    """The cards to rank, and what their text names. A card that is only named has no copies."""

    cards: Cards
    statuses: Statuses = ()

    @field_serializer("cards", "statuses")
    def _as_a_design_stores_them(self, entries: Iterable[Card | Status]) -> list[object]:
        return [entry_data(entry) for entry in entries]

    @property
    def names(self) -> list[str]:
        return [card.name for card in self.cards if card.copies]

    def named(self, given: object) -> Card:
        name = given.name if isinstance(given, Card | Part) else given
        for card in self.cards:
            if card.copies and folded(card.name) == folded(str(name)):
                return card
        raise BraziersError(f"{quoted(name)} is not in the pool. {advice(name, self.names)}")

    def added(self, design: Design, names: Iterable[str], copies: int) -> Design:
        """The design with `copies` more of each card, and with whatever their text names."""
        for card in map(self.named, names):
            key = folded(card.name)
            count = copies + sum(each.copies for each in design.cards if folded(each.name) == key)
            design = borrowing(design, as_part(card, design.ruleset, [*self.cards, *self.statuses]))
            cards = [
                dict(each) | {"copies": count} if folded(each.name) == key else each
                for each in design.cards
            ]
            design = with_parts(design, cards=cards)
        return design


def by_name(entries: Iterable[Card | Status]) -> dict[tuple[type, str], Card | Status]:
    return {(type(each), folded(each.name)): each for each in entries}


def entries_of(design: Design) -> list[Entry]:
    return [*design.cards, *own_statuses(design.statuses), *design.house_rules, design.enemy]


def entries_in(given: PoolLike, design: Design) -> Iterator[Entry]:
    """Its cards, its statuses, and anything else whose text may add a card."""
    if given is None or isinstance(given, Design):
        yield from entries_of(given or design)
    elif isinstance(given, Mapping) and "cards" in given:
        pool = checked(Pool, given, DesignError)
        yield from pool.cards
        yield from pool.statuses
    elif names_a_part(given, (card.name for card in design.cards)):
        yield from entries_of_item(given, design)
    elif isinstance(given, str | os.PathLike):
        if is_table(path := as_path(given, DesignError)):
            yield from read_cards(path, scope_for(design.ruleset, design.statuses))
        else:
            yield from entries_of(load(given))
    elif isinstance(given, Expansion):
        yield from entries_in([part for part in given if part.kind == "deck"], design)
    elif isinstance(given, Model | Part | Mapping) or not isinstance(given, Iterable):
        yield from entries_of_item(given, design)
    else:
        items = list(islice(given, MAX_CARDS + 1))
        if len(items) > MAX_CARDS:
            raise BraziersError(f"the limit is {MAX_CARDS} cards.")
        for item in items:
            yield from entries_of_item(item, design)


def entries_of_item(item: object, design: Design) -> list[Entry]:
    if isinstance(item, str):
        own = by_name(design.cards).get((Card, folded(item)))
        item = dict(own) | {"copies": 1} if own else part_named(item, design.ruleset)
    if isinstance(item, Card | Mapping):
        return [checked(Card, item, DesignError)]
    if isinstance(item, Part) and item.kind in ("card", "deck"):
        dealt = [each for each in item.entries if isinstance(each, Card) and each.copies]
        return [*dealt, *map(undealt, item.needs(design.ruleset))]
    raise BraziersError(
        f"{quoted(getattr(item, 'name', item))} is not a card. "
        "Give a list of cards, a design, a card table or an expansion."
    )


def distinct(entries: Iterable[Entry]) -> dict[tuple[type, str], Card | Status]:
    """The cards and statuses, each once. Of two alike, the one that has copies is kept."""
    found: dict[tuple[type, str], Card | Status] = {}
    for entry in entries:
        if not isinstance(entry, Card | Status):
            continue
        key = type(entry), folded(entry.name)
        first = found.setdefault(key, entry)
        if undealt(first) != undealt(entry):
            raise BraziersError(
                f'it has a second, different {NOUNS[type(entry)]} named "{entry.name}".'
            )
        if isinstance(entry, Card) and entry.copies:
            found[key] = entry
    return found


def pool_for(design: Design, given: PoolLike) -> Pool:
    """A card with no copies is ranked too, unless it is Shunya or some text adds it."""
    entries = list(entries_in(given, design))
    offered = distinct(entries)
    in_design = by_name([*design.cards, *own_statuses(design.statuses)])
    known = list((in_design | offered).values())
    tokens = {each.name for each in needs_of(entries, known, design.ruleset) if type(each) is Card}
    ranked = [
        card.model_copy(update={"copies": 1})
        for card in offered.values()
        if isinstance(card, Card)
        and (card.copies or not (card.name in tokens or is_shunya(card.name)))
    ]
    if not ranked:
        raise BraziersError("it has no card to rank.")
    needs = by_name(needs_of(ranked, known, design.ruleset))
    rest = [undealt(each) for key, each in needs.items() if key not in by_name(ranked)]
    parts = {
        "cards": [*ranked, *(each for each in rest if isinstance(each, Card))],
        "statuses": [each for each in rest if isinstance(each, Status)],
    }
    return checked(Pool, parts, DesignError)
