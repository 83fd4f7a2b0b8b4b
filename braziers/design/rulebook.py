"""The rules of one design, for a player: the shared sections, and its ruleset's own."""

from collections.abc import Iterable, Sequence
from typing import Any

from braziers.checks import folded
from braziers.core.effects import CARD_EFFECTS
from braziers.core.words import counted, factor
from braziers.design.content import (
    Card,
    Enemy,
    Intent,
    Rule,
    Status,
    amounts,
    one_line,
    pattern_words,
    tags_of,
)
from braziers.design.encoding import encode
from braziers.design.in_play import Contents, contents_of
from braziers.design.parts import Parts
from braziers.design.showing import showing
from braziers.design.text_guide import reading_text
from braziers.rulesets import ruleset_named
from braziers.schema.rulebook import Rulebook, RuleLine, Section, line, lines, listed, say
from braziers.schema.vocabulary import Vocabulary
from braziers.text.printing import printed
from braziers.text.riders import shorthand
from braziers.text.tree import Home, Numbers, Plain, Text

INTENTS = "Its intents"
NO_EFFECT = "It does nothing."


def rules_in_words(design: Parts) -> list[dict[str, Any]]:
    """Headed sections of plain text, that name neither the design nor how it differs from another.

    Each has `heading`, `numbered` and `lines`. A line has `text`, and a `term` that may be empty.
    """
    contents = contents_of(design)
    return [
        section._asdict() | {"lines": [each._asdict() for each in section.lines]}
        for section in sections_of(contents, own_rules(contents))
    ]


def elements_in_words(design: Parts) -> dict[str, dict[str, str]]:
    """What each element's brazier or well does, as a line of the same rules."""
    elements = own_rules(contents_of(design)).elements
    return {element: each._asdict() for element, each in elements.items()}


def own_rules(contents: Contents) -> Rulebook:
    ruleset = ruleset_named(contents.design.ruleset)
    fight = ruleset.state(contents.rules, encode(contents.design)[0])
    return ruleset.rulebook(fight, contents.in_play())


def sections_of(contents: Contents, own: Rulebook) -> list[Section]:
    design, show = contents.design, showing(contents.design)
    enemy = show.enemy(design.enemy)
    intents = (line(each.name, condition(each, enemy), full_text(each)) for each in enemy.intents)
    sections = (
        Section("The fight", the_fight(contents)),
        Section("A turn", a_turn(contents, own), numbered=True),
        *own.sections,
        Section("Damage", damage(contents, own)),
        Section("The enemy", (*pattern(enemy), *named(enemy.traits))),
        Section(INTENTS, tuple(intents), numbered=True),
        Section("House rules", named(show.house_rules(design.house_rules))),
        Section("Statuses", statuses(show.statuses(design.all_statuses), own)),
        Section("Reading text", reading_text(contents, own)),
    )
    return [section for section in sections if section.lines]


def sentence(words: str) -> str:
    """With a capital and a full stop, unless it is empty."""
    return f"{words[0].upper()}{words[1:].removesuffix('.')}." if words else ""


def number_sentences(entry: Card | Intent) -> dict[str, str]:
    """The sentence that each of its numbers stands for, by the effect's name."""
    numbers = amounts(entry).items()
    return {effect: number_sentence(effect, amount) for effect, amount in numbers if amount}


def number_sentence(effect: str, amount: int) -> str:
    """A newly declared effect goes by its label until it stands for some text."""
    if effects := shorthand(Numbers.of({effect: amount})).effects:
        return printed(Text(Home.CARD, (Plain((), effects),)), Vocabulary())
    return f"{amount} {CARD_EFFECTS[effect].label}."


def full_text(entry: Card | Intent) -> str:
    return say(*number_sentences(entry).values(), sentence(one_line(entry.does))) or NO_EFFECT


def named(rules: Iterable[Rule]) -> tuple[RuleLine, ...]:
    return tuple(RuleLine(rule.name, sentence(one_line(rule.does))) for rule in rules)


def face_name(face: int | str) -> str:
    return "blank" if face == "blank" else str(face).title()


def the_fight(contents: Contents) -> tuple[RuleLine, ...]:
    design, rules, shunya = contents.design, contents.rules, contents.shunya
    enemy, deck = design.enemy, sum(card.copies for card in design.cards)
    return lines(
        line(
            "Goal",
            f"You have {rules.player_hp:,} HP, and {enemy.name} has {enemy.hp:,}.",
            "Bring it to 0 to win, even if the same card or move brings you to 0.",
            f"Otherwise you lose at 0 HP, and time runs out after turn {contents.last_turn}.",
        ),
        line(
            "Cards",
            f"Shuffle your deck of {counted(deck, 'card')}.",
            f"Draw {rules.opening_hand}." if rules.opening_hand else "You start with none in hand.",
            f"You keep your hand, but cannot draw while you hold {rules.hand_limit} or more.",
            "To draw from an empty pile, first shuffle your discards into it.",
            "An exhausted card is out of the fight.",
        ),
        tags_line(contents),
        shunya
        and line(
            shunya.name,
            "Keep one apart from the deck. It joins your hand, even a full one,",
            f"the first time that the enemy is left with {enemy.hp // 2:,} HP or less.",
        ),
        line(
            "Dice",
            "Always roll both.",
            f"The number die's faces are {listed(map(face_name, design.rules.number_die))}.",
            f"The element die's are {listed(map(face_name, design.rules.element_die))}.",
        ),
    )


def tags_line(contents: Contents) -> RuleLine:
    """It has no text if no card in play has a tag."""

    def members(tag: str) -> str:
        tagged = (card for card in contents.cards if folded(tag) in map(folded, card.tags))
        return f"{tag}: {listed(card.name for card in tagged)}."

    tags = tags_of(contents.cards)
    return line("Tags", tags and "A tag does nothing unless text names it.", *map(members, tags))


def a_turn(contents: Contents, own: Rulebook) -> tuple[RuleLine, ...]:
    drawn = contents.rules.draw_per_turn
    falls = ", and its Weak falls by 1" if contents.weak_matters else ""
    return lines(
        line(
            "Start",
            drawn and f"Draw {counted(drawn, 'card')}, except on turn 1.",
            own.turn_start,
        ),
        *own.steps,
        line(
            "The enemy acts",
            falls and "Your Weak falls by 1.",
            "The enemy loses any Block, and carries out its intent.",
            f"Then you lose any Block{falls}.",
        ),
    )


def damage(contents: Contents, own: Rulebook) -> tuple[RuleLine, ...]:
    weak = say(
        "It counts turns, and adds up. A fighter with any deals",
        f"×{factor(contents.rules.weak_multiplier)} damage, rounded down, before any defence.",
    )
    return lines(
        line(
            "Block",
            "Each point stops 1 damage, and is used up. The rest comes off HP.",
            len(own.defences) > 1 and f"A hit on you meets {', then '.join(own.defences)}.",
        ),
        contents.gives_weak
        and line(
            "Weak",
            "To apply it is to give it to the other fighter.",
            weak if contents.weak_matters else "It does nothing in this fight.",
        ),
    )


def condition(intent: Intent, enemy: Enemy) -> str:
    """When it is picked. Weights and repeats count only in a pick at random."""
    if enemy.order != "random" or intent.once:
        intent = intent.model_copy(update={"weight": 1, "repeats": True})
    return sentence(pattern_words(intent))


def pattern(enemy: Enemy) -> tuple[RuleLine, ...]:
    intents, is_random = enemy.intents, enemy.order == "random"
    usual = [intent for intent in intents if not intent.once]
    if not is_random:
        picking = "Take them in order from the first, round and round."
    elif any(each.weight != 1 for each in usual):
        picking = "Pick each at random by weight, which is 1 unless given."
    else:
        picking = "Pick each at random."
    period = "turn" if len(intents) == 1 else f"{len(intents)} turns"
    return lines(
        line(
            "Intents",
            "You always see this turn's and the next.",
            picking,
            is_random
            and not all(intent.repeats for intent in usual)
            and '"Never twice running" gives way if nothing else can be picked.',
            is_random
            and any(not isinstance(intent.repeats, bool) for intent in usual)
            and 'A limit on "times running" gives way if nothing else can be picked.',
        ),
        any(intent.when for intent in intents)
        and line(
            '"When"',
            "Pick two intents before the deal, and one more as each later turn starts.",
            any(intent.when for intent in usual)
            and 'Pass over those whose "when" is false then, unless that leaves none.',
            any("turn" in intent.when.lower() for intent in intents)
            and "A turn's number is that of the turn picked for.",
        ),
        len(usual) < len(intents)
        and line(
            '"Once"',
            "It is picked ahead of all others the first time that it can be, and never again.",
            not is_random and "The order goes on from its place.",
        ),
        enemy.growth
        and line(
            "Growth", f"After every {period}, each hit of its intents deals {enemy.growth} more."
        ),
    )


def statuses(in_use: Sequence[Status], own: Rulebook) -> tuple[RuleLine, ...]:
    return lines(
        in_use
        and line(
            "",
            "Each is a number on each fighter, from 0. Its text applies to one that has any.",
        ),
        *(
            line(
                status.name,
                sentence(one_line(status.does)) or "It is only counted.",
                status.fixed and own.fixed,
            )
            for status in in_use
        ),
    )
