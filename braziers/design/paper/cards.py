"""The cards to print: one for each copy, and spares of those that text adds."""

from collections import Counter
from collections.abc import Iterator
from typing import Any

from braziers.design.card_parts import WHILE_WAITING
from braziers.design.content import Card, Intent, one_line
from braziers.design.in_play import Contents
from braziers.design.rulebook import NO_EFFECT, number_sentences, sentence
from braziers.design.showing import showing
from braziers.limits import MAX_CARDS
from braziers.text import tree
from braziers.text.tree import within

MOST_SPARES = 9
"""Spare copies of one card, unless more are needed for each text to add it once."""
REPEATS = 3
"""How often the spares let each text add its cards."""


def face(entry: Card | Intent) -> dict[str, Any]:
    numbers, text = number_sentences(entry), sentence(one_line(entry.does))
    return {"name": entry.name, "numbers": numbers, "text": text or ("" if numbers else NO_EFFECT)}


def spares(contents: Contents) -> dict[str, int]:
    added = Counter[str]()
    for piece in contents.pieces:
        for effect in within(piece.text, tree.AddCards):
            added[effect.card or piece.name] += effect.copies
    room = MAX_CARDS - sum(card.copies for card in contents.cards)
    return {
        name: min(room, max(copies, min(REPEATS * copies, MOST_SPARES)))
        for name, copies in added.items()
    }


def printed_cards(contents: Contents) -> Iterator[dict[str, Any]]:
    """The deck comes first, and then what is kept apart from it."""
    show = showing(contents.design)

    def printed(card: Card, remark: str) -> dict[str, Any]:
        parts = show.card(card)
        return face(card) | {
            "element": card.element,
            "tags": ", ".join(card.tags),
            "remark": remark,
            "cost": parts.cost,
            "text": parts.resolving if card.does else face(card)["text"],
            "in_hand": parts.in_hand,
            "heading": WHILE_WAITING if parts.waiting else "",
            "waiting": parts.waiting,
        }

    for card in contents.cards:
        for copy in range(1, card.copies + 1):
            yield printed(card, f"{copy} of {card.copies}")
    if contents.shunya:
        yield printed(contents.shunya, "Keep apart: arrives at half HP")
    spare = spares(contents)
    for card in contents.cards:
        for _ in range(spare.get(card.name, 0)):
            yield printed(card, "Keep apart: added by text")
