"""A design's content as the rules read it, and the names that turn their integers into words."""

from functools import lru_cache
from statistics import median_high

from braziers.core.effects import CardFace, IntentFace
from braziers.core.elements import ELEMENTS
from braziers.core.fight import NO_CARD, Content
from braziers.core.words import Names
from braziers.design.content import Card, Intent, amounts, is_shunya
from braziers.design.parts import Parts
from braziers.design.texts import scope_of
from braziers.rulesets import RULESETS
from braziers.text.approximation import approximate
from braziers.text.programs import CardSource, IntentSource, Sources, StatusSource, program_of
from braziers.text.reading import parse
from braziers.text.tree import Home, Text


def sources_of(design: Parts) -> Sources:
    scope, enemy = scope_of(design), design.enemy

    def read(text: str, home: Home) -> Text:
        return parse(text, home, scope) if text else Text(home, ())

    def card_source(card: Card) -> CardSource:
        face = CardFace(ELEMENTS[card.element], card.copies, **amounts(card))
        return CardSource(card.name, face, read(card.does, Home.CARD))

    def intent_source(intent: Intent) -> IntentSource:
        face, when = IntentFace(**amounts(intent)), read(intent.when, Home.WHEN)
        text = read(intent.does, Home.INTENT)
        return IntentSource(face, text, when, intent.once, intent.weight, intent.repeats)

    return Sources(
        cards=list(map(card_source, design.cards)),
        intents=list(map(intent_source, enemy.intents)),
        house_rules=[read(rule.does, Home.HOUSE_RULE) for rule in design.house_rules],
        traits=[read(trait.does, Home.TRAIT) for trait in enemy.traits],
        statuses=[
            StatusSource(status.name, read(status.does, Home.STATUS), status.fixed)
            for status in design.all_statuses
        ],
        is_random=enemy.order == "random",
        full_hp=(design.rules.player_hp, enemy.hp),
    )


@lru_cache(maxsize=32)
def encode(design: Parts) -> tuple[Content, Names]:
    cards, enemy, sources = design.cards, design.enemy, sources_of(design)
    ruleset = RULESETS[design.ruleset]
    program, wordings = program_of(sources)
    approximate_cards = tuple(approximate(card.face, card.text) for card in sources.cards)
    sizes = [card.damage + card.block for card in approximate_cards for _ in range(card.copies)]
    content = Content(
        cards=tuple(card.face for card in sources.cards),
        approximate_cards=approximate_cards,
        card_count=len(cards),
        shunya=next((index for index, card in enumerate(cards) if is_shunya(card.name)), NO_CARD),
        typical_card=median_high([size for size in sizes if size] or [1]),
        intents=tuple(intent.face for intent in sources.intents),
        intent_count=len(enemy.intents),
        hardest_attack=max(intent.damage for intent in program.intents),
        enemy_hp=enemy.hp,
        growth=enemy.growth,
        has_text=design.has_text,
        program=program,
    )
    rules = tuple(rule.name for rule in (*design.house_rules, *enemy.traits))
    first_rule = len(cards) + len(enemy.intents)
    usable = (program.sentences[move.sentence].source - first_rule for move in program.moves)
    return content, Names(
        cards=tuple(card.name for card in cards),
        enemy=enemy.name,
        intents=tuple(intent.name for intent in enemy.intents),
        rules=rules,
        statuses=tuple(status.name for status in design.all_statuses),
        moves=tuple(rules[index] for index in usable),
        counts={each.code: each.name for each in ruleset.vocabulary.counts},
        sentences=wordings,
        before_block=ruleset.before_block,
        after_block=ruleset.after_block,
    )
