"""A card's text, sorted by when it works, for whatever shows the card."""

from collections import defaultdict
from typing import NamedTuple

from braziers.design.content import Card, numbers_of, one_line
from braziers.design.thresholds import UNKNOWN_HP, FullHp, with_hp_shown
from braziers.text import tree
from braziers.text.reading import parse
from braziers.text.tree import Home, Live, Scope, Span
from braziers.text.words import capitalised

WHILE_WAITING = "While waiting"
"""The heading of `CardParts.waiting`."""
SAID_BY_HEADING = f"{capitalised(Live.WAITING.value)}, "


class CardParts(NamedTuple):
    """Each part is the designer's own sentences, on one line. It is empty if the card has none."""

    cost: str = ""
    resolving: str = ""
    """What follows the card's numbers. A `Choose one` sentence is here, in its place."""
    options: tuple[str, ...] = ()
    """The options of that sentence, one by one."""
    waiting: str = ""
    """The triggers and modifiers that work only while the card is in a slot."""
    in_hand: str = ""
    """What works outside the slots or on placing. Each says when, so it needs no heading."""


def part_of(sentence: tree.Sentence) -> str:
    """The field of `CardParts` that a sentence belongs in."""
    match sentence:
        case tree.Costs():
            return "cost"
        case tree.Innate() | tree.Ethereal() | tree.Unplayable() | tree.Passive(live=Live.IN_HAND):
            return "in_hand"
        case tree.Triggered(trigger=trigger) if tree.is_of_its_arrival(trigger):
            return "in_hand"
        case tree.Passive():
            return "waiting"
    return "resolving"


def span_of(effects: tuple[tree.Effect, ...]) -> Span:
    spans = [effect.span for effect in effects]
    return Span(min(span.start for span in spans), max(span.end for span in spans))


def card_parts(card: Card, scope: Scope, full_hp: FullHp = UNKNOWN_HP) -> CardParts:
    """Raises a TextError if the card's text is not valid in this scope."""
    text = parse(card.does, Home.CARD, scope, numbers_of(card))

    def written(span: Span) -> str:
        words = capitalised(one_line(with_hp_shown(text, full_hp, span)).rstrip("."))
        return capitalised(words.removeprefix(SAID_BY_HEADING)) + "."

    spans = defaultdict[str, list[Span]](list)
    options: tuple[str, ...] = ()
    for sentence in text.sentences:
        spans[part_of(sentence)].append(sentence.span)
        if isinstance(sentence, tree.Choose):
            options = tuple(written(span_of(option)) for option in sentence.options)
    parts = {part: " ".join(map(written, dict.fromkeys(each))) for part, each in spans.items()}
    return CardParts(options=options, **parts)
