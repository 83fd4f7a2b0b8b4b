"""A design that has one text of another, and nothing else that could get in its way."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from braziers.core.elements import ELEMENTS, Element
from braziers.core.program import ENEMY, NO_CARD, YOU
from braziers.core.words import Names
from braziers.design import Design
from braziers.design.content import Card, Intent, Rule, Status, numbers_of, tags_of
from braziers.design.design import unwarned
from braziers.design.texts import pieces_of, scope_of
from braziers.play.referee import Referee
from braziers.rulesets import ruleset_named
from braziers.text import tree
from braziers.text.instructions import Encoder
from braziers.text.reading import parse
from braziers.text.tree import NO_NUMBERS, Home, Who, side, within
from braziers.text.words import sentence_at

Entry = Card | Intent | Rule | Status

SAMPLE = 10
"""The size of a stand-in's hit, and of any gain that is made to meet a modifier."""
STAND_INS = {element: f"Stand-in {name} #" for name, element in ELEMENTS.items()}
COSTLY = "Stand-in cost #"
COST = 4
WAITS, ATTACKS, OWN_INTENT = range(3)
"""The staged enemy's intents. It has the last only if the text is an intent's."""


@dataclass(frozen=True)
class Subject:
    """A text, in the design that is staged for it. Equal subjects have equal previews."""

    design: Design
    home: Home
    entry: Entry
    owners: tuple[int, ...]
    """A status is tried on each fighter that its own design gives it to."""

    @cached_property
    def text(self) -> tree.Text:
        return text_of(self.design, self.home, self.entry)

    @cached_property
    def referee(self) -> Referee:
        return Referee(self.design)

    @cached_property
    def names(self) -> Names:
        """As a preview words them."""
        names, stand_ins = self.referee.names, (*STAND_INS.values(), COSTLY)
        cards = ("a card" if card in stand_ins else card for card in names.cards)
        return replace(names, cards=tuple(cards), enemy="The enemy")

    @cached_property
    def source(self) -> int:
        """Its number among the staged design's sources."""
        names = self.referee.names
        if self.home is Home.CARD:
            return names.cards.index(self.entry.name)
        if self.home is Home.STATUS:
            return len(names.sources) - len(names.statuses) + names.statuses.index(self.entry.name)
        return len(names.cards) + OWN_INTENT

    def number_of(self, sentence: tree.Node) -> int:
        return sentence_at(self.text.source, sentence.span.start)

    def encoder(self, owner: int) -> Encoder:
        names, program = self.referee.names, self.referee.content.program
        card = self.source if self.home is Home.CARD else NO_CARD
        full_hp = self.design.rules.player_hp, self.design.enemy.hp
        counters = list(program.counters[: program.counter_count])
        return Encoder(owner, names.cards, names.statuses, names.tags, full_hp, card, counters)


def text_of(design: Design, home: Home, entry: Entry) -> tree.Text:
    written = entry.when if isinstance(entry, Intent) and home is Home.WHEN else entry.does
    numbers = numbers_of(entry) if isinstance(entry, Card | Intent) else NO_NUMBERS
    return parse(written, home, scope_of(design).for_text(entry.name, home), numbers)


def subject_of(design: Design, home: Home, entry: Entry) -> Subject:
    """The cards that the text or its statuses add come too, without their own text."""
    text, own = text_of(design, home, entry), dict(entry)
    statuses, added = needed_by(design, text, [entry] if isinstance(entry, Status) else [])
    cards = [
        dict(card) | {"copies": 0} | ({} if card == entry else {"does": ""})
        for card in design.cards
        if card == entry or card.name in added
    ]
    intents: list[dict[str, Any]] = [{"name": "Wait"}, {"name": "Attack", "damage": SAMPLE}]
    if home is Home.INTENT:
        intents.append(own | {"when": "", "once": False})
    elif home is Home.WHEN:
        intents.append({"name": own["name"], "when": own["when"]})
    enemy = {"name": "Stand-in", "hp": design.enemy.hp, "growth": 0, "intents": intents}
    staged = unwarned(
        design.ruleset,
        rules=design.rules,
        cards=[*cards, *stand_ins(tags_of(design.cards)), *costly_stand_in(design, text)],
        enemy=enemy | {"traits": [own] if home is Home.TRAIT else []},
        statuses=statuses,
        house_rules=[own] if home is Home.HOUSE_RULE else [],
    )
    return Subject(staged, home, entry, owners_of(design, home, entry))


def needed_by(
    design: Design, text: tree.Text, own: Sequence[Status]
) -> tuple[list[Status], set[str | None]]:
    """The statuses that a text names, directly or through others, and the cards that they add."""
    texts, needed = [text], set(own)
    for each in texts:
        names = {status.name for status in within(each, tree.Status)}
        new = {status for status in design.all_statuses if status.name in names} - needed
        texts += [text_of(design, Home.STATUS, status) for status in new]
        needed |= new
    added = {each.card for each in within(tuple(texts), tree.AddCards)}
    return [status for status in design.all_statuses if status in needed], added


def owners_of(design: Design, home: Home, entry: Entry) -> tuple[int, ...]:
    if home is not Home.STATUS:
        return (YOU if home in (Home.CARD, Home.HOUSE_RULE) else ENEMY,)
    given = {
        side(gain.who, piece.text.home)
        for piece in pieces_of(design)
        for gain in within(piece.text, tree.Gain)
        if gain.thing == tree.Status(entry.name)
    }
    if given == {Who.YOU} or given == {Who.ENEMY}:
        return (YOU if Who.YOU in given else ENEMY,)
    return YOU, ENEMY


def costly_stand_in(design: Design, text: tree.Text) -> list[dict[str, Any]]:
    """One with a cost, if the text changes costs."""
    modifiers = within(text, tree.Modifier)
    kinds = [each.kind for each in modifiers if each.what is tree.Modified.CARD_PRICE]
    if not kinds:
        return []
    element = kinds[0] if isinstance(kinds[0], Element) else Element.AGNI
    counts = ruleset_named(design.ruleset).vocabulary.counts
    paid = next((each.name for each in counts if each.changes), "HP")
    card = stand_ins(tags_of(design.cards))[element]
    return [card | {"name": COSTLY, "does": f"Costs {COST} {paid}."}]


def stand_ins(tags: tuple[str, ...]) -> list[dict[str, Any]]:
    """One of each element. Each has every tag."""
    return [
        {"name": name, "element": Element(element).name.lower(), "copies": 0}
        | {"damage": SAMPLE, "tags": tags}
        for element, name in STAND_INS.items()
    ]
