"""A design's content as the rules read it, and the names that turn their integers into words."""

from statistics import median_high

from braziers.core.effects import CardFace, IntentFace
from braziers.core.elements import ELEMENTS
from braziers.core.fight import NO_CARD, Content
from braziers.core.words import Names
from braziers.design.content import amounts, is_shunya
from braziers.design.parts import Parts


def encode(design: Parts) -> Content:
    cards, enemy = design.cards, design.enemy
    sizes = [card.damage + card.block for card in cards for _ in range(card.copies)]
    return Content(
        cards=tuple(
            CardFace(ELEMENTS[card.element], card.copies, **amounts(card)) for card in cards
        ),
        card_count=len(cards),
        shunya=next((index for index, card in enumerate(cards) if is_shunya(card.name)), NO_CARD),
        typical_card=median_high([size for size in sizes if size] or [1]),
        intents=tuple(IntentFace(**amounts(intent)) for intent in enemy.intents),
        intent_count=len(enemy.intents),
        hardest_blow=max(intent.damage for intent in enemy.intents),
        enemy_hp=enemy.hp,
        growth=enemy.growth,
    )


def names_of(design: Parts) -> Names:
    cards, enemy = design.cards, design.enemy
    intents = tuple(intent.name for intent in enemy.intents)
    return Names(tuple(card.name for card in cards), enemy.name, intents)
