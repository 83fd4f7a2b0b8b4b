"""A design's content as the rules read it, and the names that turn their integers into words."""

from dataclasses import replace
from functools import lru_cache
from statistics import median_high

from braziers.checks import caseless
from braziers.core.effects import CardFace, IntentFace
from braziers.core.elements import ELEMENTS
from braziers.core.fight import NO_CARD, Content
from braziers.core.program import ENEMY, YOU, Counter, Mark, Moment
from braziers.core.words import Names
from braziers.design.content import Card, Intent, Status, amounts, is_shunya, numbers_of
from braziers.design.files.data import to_data
from braziers.design.identity import identity
from braziers.design.parts import Parts
from braziers.design.texts import scope_of
from braziers.rulesets import ruleset_named
from braziers.schema.encoded import Encoded
from braziers.schema.vocabulary import Vocabulary
from braziers.text.advanced import any_advanced
from braziers.text.approximation import approximate, favoured_option
from braziers.text.programs import CardSource, IntentSource, Sources, StatusSource, program_of
from braziers.text.reading import parse
from braziers.text.tree import NO_NUMBERS, Home, Numbers, Text


def sources_of(design: Parts) -> Sources:
    scope, enemy = scope_of(design), design.enemy

    def read(text: str, home: Home, numbers: Numbers = NO_NUMBERS) -> Text:
        return parse(text, home, scope, numbers) if text else Text(home, (), numbers=numbers)

    def card_source(card: Card) -> CardSource:
        face = CardFace(ELEMENTS[card.element], card.copies, **amounts(card))
        tags = tuple(tag for tag in scope.tags if caseless(tag) in map(caseless, card.tags))
        return CardSource(card.name, face, read(card.does, Home.CARD, numbers_of(card)), tags)

    def intent_source(intent: Intent) -> IntentSource:
        face, when = IntentFace(**amounts(intent)), read(intent.when, Home.WHEN)
        text = read(intent.does, Home.INTENT, numbers_of(intent))
        most_running = 0 if intent.repeats is True else max(1, intent.repeats)
        return IntentSource(face, text, when, intent.once, intent.weight, most_running)

    def status_source(status: Status) -> StatusSource:
        text = parse(status.does, Home.STATUS, scope.for_text(status.name, Home.STATUS))
        return StatusSource(status.name, text, status.fixed)

    return Sources(
        cards=list(map(card_source, design.cards)),
        intents=list(map(intent_source, enemy.intents)),
        house_rules=[read(rule.does, Home.HOUSE_RULE) for rule in design.house_rules],
        traits=[read(trait.does, Home.TRAIT) for trait in enemy.traits],
        statuses=list(map(status_source, design.all_statuses)),
        tags=scope.tags,
        is_random=enemy.order == "random",
        full_hp=(design.rules.player_hp, enemy.hp),
    )


@lru_cache(maxsize=32)
def encode(design: Parts) -> tuple[Content, Names]:
    cards, enemy, sources = design.cards, design.enemy, sources_of(design)
    ruleset = ruleset_named(design.ruleset)
    program, wordings = program_of(sources)
    approximate_cards = tuple(approximate(card.face, card.text) for card in sources.cards)
    sizes = [card.damage + card.block for card in approximate_cards for _ in range(card.copies)]
    counts_repeats = any(intent.most_running > 1 for intent in sources.intents)
    content = Content(
        cards=tuple(card.face for card in sources.cards),
        approximate_cards=approximate_cards,
        favoured_options=tuple(favoured_option(card.text) for card in sources.cards),
        card_count=len(cards),
        shunya=next((index for index, card in enumerate(cards) if is_shunya(card.name)), NO_CARD),
        typical_card=median_high([size for size in sizes if size] or [1]),
        intents=tuple(intent.face for intent in sources.intents),
        intent_count=len(enemy.intents),
        hardest_attack=max(intent.damage for intent in program.intents),
        enemy_hp=enemy.hp,
        growth=enemy.growth,
        has_text=design.has_text or bool(ruleset.own and ruleset.own.changes_built_in_counts),
        has_advanced_text=counts_repeats or any_advanced(sources.texts()),
        program=program,
    )
    rules = tuple(rule.name for rule in (*design.house_rules, *enemy.traits))
    first_rule = len(cards) + len(enemy.intents)
    usable = (program.sentences[move.sentence].source - first_rule for move in program.moves)
    names = Names(
        cards=tuple(card.name for card in cards),
        enemy=enemy.name,
        intents=tuple(intent.name for intent in enemy.intents),
        rules=rules,
        house_rule_count=len(design.house_rules),
        statuses=tuple(status.name for status in design.all_statuses),
        tags=tuple(sources.tags),
        moves=tuple(rules[index] for index in usable),
        counts={each.code: each.name for each in ruleset.vocabulary.counts},
        sentences=wordings,
        before_block=ruleset.before_block,
        after_block=ruleset.after_block,
    )
    counters = (counter_name(each, names, ruleset.vocabulary) for each in program.counters)
    return content, replace(names, counters=tuple(counters))


def encoded(design: Parts) -> Encoded:
    settings = ruleset_named(design.ruleset).encode(design.rules)
    return Encoded(design.ruleset, settings, *encode(design), to_data(design), identity(design))


def counter_name(counter: Counter, names: Names, vocabulary: Vocabulary) -> str:
    period = "this turn" if counter.is_of_turn else "this fight"
    if counter.moment == Moment.USED:
        return f"uses of {names.moves[counter.marks]} {period}"
    if counter.card != NO_CARD:
        return f"times {names.cards[counter.card]} has resolved"
    if counter.moment in (Moment.HP_LOST + YOU, Moment.HP_LOST + ENEMY):
        who = "you" if counter.moment == Moment.HP_LOST + YOU else "the enemy"
        return f"HP lost by {who} {period}"
    kinds = [each.word for each in vocabulary.kinds if counter.marks & Mark.RULESET << each.code]
    cards = f"{names.kind(counter.marks)}s"
    return " ".join([*kinds, cards, Moment(counter.moment).name.lower(), period])
