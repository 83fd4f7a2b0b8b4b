"""What is valid in a design, but may not be what was meant."""

from collections.abc import Sequence

from braziers.checks import folded
from braziers.design.content import Card, is_shunya, tags_of


def deck_cautions(cards: Sequence[Card]) -> list[str]:
    return [*renamed_shunya(cards), *joined_tags(cards)]


def joined_tags(cards: Sequence[Card]) -> list[str]:
    """A space does not separate tags, so "Attack Skill" is neither of those."""
    known = set(map(folded, tags_of(cards)))
    return [
        f'"{tag}" is one tag. If it is meant as several, write "{", ".join(tag.split())}".'
        for tag in tags_of(cards)
        if " " in tag and known & set(folded(tag).split())
    ]


def renamed_shunya(cards: Sequence[Card]) -> list[str]:
    """Zero copies switches a card off, but an Akasha card with none may be a renamed Shunya."""
    if any(is_shunya(card.name) for card in cards):
        return []
    idle = [card.name for card in cards if card.element == "akasha" and not card.copies]
    return [
        f'"{name}" has 0 copies, so it never appears. '
        'Only a card named "Shunya" arrives at half HP, and there is none.'
        for name in idle[:1]
    ]
