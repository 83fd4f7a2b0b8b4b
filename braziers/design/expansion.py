"""The expansions: cards, decks, relics and enemies that can be put into any design.

Each is a folder of design files in its ruleset's folder. A file's first line says what it is for.
"""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache
from typing import Any, Literal

from braziers.checks import caseless, folded
from braziers.design.content import Card, Enemy, Rule, Status, in_words, is_shunya, tags_of
from braziers.design.overview import card_tile, copies_of, intent_tiles, named_texts
from braziers.design.parts import Parts
from braziers.design.shipped_files import description_in, expansion_files, parts_in
from braziers.design.showing import Showing
from braziers.design.texts import Entry, needs_of, scope_for
from braziers.design.thresholds import FullHp
from braziers.errors import DesignError, did_you_mean, nearest, quoted
from braziers.render.html import html
from braziers.render.table import aligned
from braziers.rulesets import RULESETS, ruleset_named
from braziers.text.statuses import BUILT_IN

PLAYABLE = {f"{name}-expansion": ruleset for name, ruleset in RULESETS.items()}
"""The names that `load` knows, beside those of the rulesets."""

NOUNS = {Card: "card", Status: "status", Rule: "house rule"}


@dataclass(frozen=True, repr=False)
class Part:
    """A card, a deck, a relic or an enemy of an expansion."""

    kind: Literal["card", "deck", "relic", "enemy"]
    name: str
    ruleset: str
    description: str
    """In one line."""
    entries: tuple[Entry, ...]
    beside: tuple[Card | Status, ...]
    """The cards and statuses of its file, which its text may name."""

    def needs(self, ruleset: str | None = None, tags: Iterable[str] = ()) -> list[Card | Status]:
        """The statuses and token cards that come with it, to a design that has these tags."""
        try:
            return needs_of(self.entries, self.beside, ruleset or self.ruleset, tags)
        except DesignError as fault:
            if ruleset in (None, self.ruleset):
                raise
            raise DesignError(
                f'"{self.name}" is a {ruleset_named(self.ruleset).title} {self.kind}, and its text '
                f"is not valid in {ruleset_named(ruleset or self.ruleset).title}. {fault}"
            ) from None

    def fits(self, ruleset: str) -> bool:
        try:
            self.needs(ruleset)
        except DesignError:
            return False
        return True

    def __repr__(self) -> str:
        return f"<{self.kind} {self.name!r}: {self.description}>"

    def _repr_html_(self) -> str:
        return html("expansion", title=self.name, kind=self.kind, sections=[section([self])])


class Expansion(tuple[Part, ...]):
    """Each deck followed by its cards, then the relics, then the enemies."""

    def __repr__(self) -> str:
        return aligned([(part.kind, part.name, part.description) for part in self], str.ljust)

    def _repr_html_(self) -> str:
        decks = [[part] for part in self if part.kind == "deck"]
        relics = [part for part in self if part.kind == "relic"]
        enemies = [[part] for part in self if part.kind == "enemy"]
        groups = filter(None, [*decks, relics, *enemies])
        title = f"{ruleset_named(self[0].ruleset).title} expansion"
        hint = 'Put any of these into a design with design.with_part("Name").'
        return html("expansion", title=title, kind=hint, sections=map(section, groups))


def section(parts: Sequence[Part]) -> dict[str, Any]:
    """What is drawn of one part, or of all the relics."""
    first = parts[0]
    entries = dict.fromkeys(each for part in parts for each in (*part.entries, *part.needs()))
    enemies = [each for each in entries if isinstance(each, Enemy)]
    cards = [each for each in entries if isinstance(each, Card)]
    statuses = [each for each in entries if isinstance(each, Status)]
    full_hp = FullHp(enemy=enemies[0].hp if enemies else None)
    show = Showing(scope_for(first.ruleset, statuses, cards), full_hp)
    enemies = list(map(show.enemy, enemies))
    if first.kind in ("deck", "enemy"):
        title, remark = f"{first.kind}: {first.name}", first.description
    else:
        title, remark = "Relics" if len(parts) > 1 else "", ""
    return {
        "title": title,
        "remark": remark,
        "cards": [(card_tile(card, show.card(card)), copies_of(card)) for card in cards],
        "intents": [tile for enemy in enemies for tile in intent_tiles(enemy)],
        "traits": named_texts(trait for enemy in enemies for trait in enemy.traits),
        "relics": named_texts(each for each in entries if isinstance(each, Rule)),
        "statuses": named_texts(statuses),
    }


def read_folder(ruleset: str) -> Iterator[Part]:
    beside: tuple[Card | Status, ...]
    for path in expansion_files(ruleset, "decks/*.toml"):
        file = parts_in(path)
        beside = (*file.cards, *file.statuses)
        yield Part("deck", file.name, ruleset, description_in(path), file.cards, beside)
        for card in file.cards:
            if card.copies:
                yield Part("card", card.name, ruleset, in_words(card), (card,), beside)
    for path in expansion_files(ruleset, "relics.toml"):
        file = parts_in(path)
        beside = (*file.cards, *file.statuses)
        for relic in file.house_rules:
            yield Part("relic", relic.name, ruleset, in_words(relic), (relic,), beside)
    for path in expansion_files(ruleset, "enemies/*.toml"):
        file = parts_in(path)
        beside = (*file.cards, *file.statuses)
        description = f"{file.enemy.hp} HP. {description_in(path)}"
        yield Part("enemy", file.enemy.name, ruleset, description, (file.enemy,), beside)


@cache
def parts_of(ruleset: str) -> Expansion:
    return Expansion(read_folder(ruleset))


def parts_for(ruleset: str) -> Expansion:
    """A designer's ruleset has no expansion, so it gets each shipped part whose text fits it."""
    if not ruleset_named(ruleset).own:
        return parts_of(ruleset)
    fitting = (part for each in RULESETS for part in parts_of(each) if part.fits(ruleset))
    return Expansion(replace(part, ruleset=ruleset) for part in fitting)


def part_named(name: object, ruleset: str) -> Part:
    """From any expansion, looking first in this ruleset's."""
    names = []
    for each in dict.fromkeys([ruleset, *RULESETS]):
        for part in parts_of(each):
            if folded(part.name) == folded(str(name)):
                return part
            names.append(part.name)
    near = nearest(name, names)
    way_out = did_you_mean(near) if near else f'bz.expansion("{ruleset}") lists them.'
    raise DesignError(f"{quoted(name)} is not a part of an expansion. {way_out}")


def entries_kept(part: Part, design: Parts) -> list[Entry]:
    """What stays of the design when the part is put in.

    A deck or an enemy replaces the design's own, and whatever only that one needed goes too.
    """
    named: list[Card | Status] = [*design.cards, *design.statuses]
    entries: list[Entry] = [*named, *design.house_rules, design.enemy]
    replaced: dict[str, tuple[Entry, ...]] = {"deck": design.cards, "enemy": (design.enemy,)}
    leaving = replaced.get(part.kind, ())
    helpers = filter(only_serves_text, needs_of(leaving, named, design.ruleset))
    going = {*leaving, *helpers}
    staying = [each for each in entries if each not in going]
    needed = needs_of(staying, named, design.ruleset, tags_in(part.entries))
    return [
        undealt(each) if each in leaving else each
        for each in entries
        if each in staying or each in needed
    ]


def tags_in(entries: Iterable[Entry]) -> tuple[str, ...]:
    return tags_of(each for each in entries if isinstance(each, Card))


def is_dealt(entry: Entry) -> bool:
    return isinstance(entry, Card) and (entry.copies > 0 or is_shunya(entry.name))


def only_serves_text(entry: Card | Status) -> bool:
    """A redefined built-in status is not such a helper: it is the designer's rule for all text."""
    if isinstance(entry, Card):
        return not is_dealt(entry)
    return entry.name.title() not in BUILT_IN


def undealt(entry: Entry) -> Entry:
    return entry.model_copy(update={"copies": 0}) if isinstance(entry, Card) else entry


def joined(part: Part, entries: Iterable[Entry], new: Iterable[Entry]) -> list[Entry]:
    """The entries and the new ones. A card that is there stays as it is, unless it has 0 copies."""
    by_name = {(type(each), caseless(each.name)): each for each in entries}
    for each in new:
        key = type(each), caseless(each.name)
        there = by_name.setdefault(key, each)
        if undealt(there) != undealt(each):
            raise DesignError(
                f'Can\'t put in "{part.name}": the design has a different {NOUNS[type(each)]} '
                f'named "{there.name}". Rename or remove that one first.'
            )
        if not is_dealt(there):
            by_name[key] = each
    return list(by_name.values())


def parts_with(design: Parts, given: Part | str) -> dict[str, Any]:
    """The design's cards, statuses, house rules and enemy, once this part is in it."""
    part = given if isinstance(given, Part) else part_named(given, design.ruleset)
    kept = entries_kept(part, design)
    new = [*part.entries, *map(undealt, part.needs(design.ruleset, tags_in(kept)))]
    entries = joined(part, kept, new)
    kinds = {"cards": Card, "statuses": Status, "house_rules": Rule, "enemy": Enemy}
    parts = {key: [each for each in entries if type(each) is kind] for key, kind in kinds.items()}
    return {**parts, "enemy": parts["enemy"][0]}
