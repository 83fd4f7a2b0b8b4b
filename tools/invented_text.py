"""Text of the kind that a designer invents: modest effects, with common triggers and conditions."""

from random import Random

from braziers.rulesets import RULESETS

OWN_STATUS = "Heat"
"""It has no text of its own. Cards gain it and count it."""
EFFECTS = (
    *("deal {large} damage", "deal {small} damage twice", "gain {large} Block", "heal {middling}"),
    *("apply {middling} Poison", "apply {small} Vulnerable", "apply {small} Weak"),
    *("gain {small} Strength", "gain {middling} Regen", "gain {small} Thorns"),
    *("deal {small} damage for each {count}", "gain {small} Block for each {count}"),
    *("deal {middling} damage, plus {small} for each {count}", "draw {small} cards"),
    *(
        "gain {small} {stock}",
        "gain {small} {stock}",
        "{own}",
        "lose {small} HP",
        "gain {small} Heat",
    ),
)
SMALL_EFFECTS = (
    *("deal {small} damage", "gain {small} Block", "apply 1 Poison", "heal 1", "draw 1 card"),
    *("gain 1 {stock}", "gain 1 Heat"),
)
COUNTS = ("pip", "reroll", "placed card", "card in hand", "Heat you have", "Poison the enemy has")
CONDITIONS = (
    *("the enemy intends to attack", "you rerolled this turn", "the enemy has 50% or less HP"),
    *("this is in slot {slot}", "the next slot holds a card", "you have {small} or more {stock}"),
)
TRIGGERS = (
    *("At the end of the turn", "At the start of the turn", "When you reroll", "When you are hit"),
    *("When a card resolves", "When you place a card"),
)
ON_CARDS = (
    *("{effect}.",) * 6,
    *("{effect}. {effect}.", "{effect}. Exhaust.", "Next turn, {effect}."),
    *("If {condition}, {effect}.", "If {condition}, {effect}. Otherwise, {effect}."),
    *("{trigger}, {little}.", "{trigger}, {little}.", "When you place this card, {little}."),
    *(
        "Stays. {effect}.",
        "Adjacent cards deal {middling} more damage.",
        "Take {small} less damage.",
    ),
    *("Costs {small} HP. {effect}.", "Costs 1 {stock}. {effect}. {effect}."),
    *("Choose one: {effect}; or {effect}.", "{effect}, then discard a card."),
    *(
        "For the rest of the fight, {trigger}, {little}.",
        "You deal {small} more damage for 3 turns.",
    ),
)
ON_INTENTS = (
    *("Deal {small} damage 3 times.", "Gain {small} Strength.", "Apply {middling} Poison."),
    *("Heal {middling}.", "Gain {small} Thorns.", "Gain {middling} Regen.", "Apply 2 Vulnerable."),
    *("Deal {large} damage. You lose 1 {stock}.", "Deal {middling} damage twice."),
)
ON_TRAITS = ("Take {small} less damage.", "When you reroll, gain {small} Block.")
ON_HOUSE_RULES = ("{trigger}, {little}.", "Once a turn, you may pay {small} HP to {little}.")


def written(templates: tuple[str, ...], ruleset: str, generator: Random) -> str:
    """One of the templates, with each of its holes filled at random."""
    vocabulary = RULESETS[ruleset].vocabulary
    own_conditions = (each.words for each in vocabulary.conditions if each.cards_only)
    fillers: dict[str, tuple[object, ...]] = {
        "small": (1, 2, 2, 3),
        "middling": (2, 3, 4, 5),
        "large": tuple(range(4, 15)),
        "slot": (1, 2, 3, 4),
        "effect": EFFECTS,
        "little": SMALL_EFFECTS,
        "trigger": TRIGGERS,
        "condition": (*CONDITIONS, *own_conditions),
        "count": (*COUNTS, *(each.name for each in vocabulary.counts)),
        "stock": tuple(each.name for each in vocabulary.counts if each.changes),
        "own": tuple(each.words.replace("{slot}", "slot {slot}") for each in vocabulary.effects),
    }
    text = generator.choice(templates)
    while "{" in text:
        before, _, rest = text.partition("{")
        hole, _, after = rest.partition("}")
        text = f"{before}{generator.choice(fillers[hole])}{after}"
    return text
