"""What a notebook shows of a design: the deck, the enemy's loop and the settings."""

from typing import Any

from braziers.core.words import counted
from braziers.design.content import Card, effects, is_shunya, shown
from braziers.design.diff import play_changes, variation_words
from braziers.design.parts import Parts
from braziers.render.html import html
from braziers.rulesets import RULESETS


def card_tile(card: Card) -> dict[str, Any]:
    return {**dict(card), "effects": effects(card)}


def copies_of(card: Card) -> str:
    if not is_shunya(card.name):
        return f"× {card.copies}"
    return f"× {card.copies}, 1 at half HP" if card.copies else "at half HP"


def design_html(design: Parts, default: Parts) -> str:
    enemy, rules, title = design.enemy, design.rules, RULESETS[design.ruleset].title
    kind = "a variant" if design.name == title else f"a design for {title}"
    changed = [name for name in rules if rules[name] != default.rules[name]]
    return html(
        "design",
        name=design.name,
        kind="the default design" if design == default else kind,
        differs=variation_words(play_changes(default, design)),
        deck_size=counted(sum(card.copies for card in design.cards), "card"),
        cards=[(card_tile(card), copies_of(card)) for card in design.cards],
        enemy=f"{enemy.name}, {enemy.hp} HP, attacks grow by {enemy.growth} each loop",
        intents=[(intent.name, effects(intent)) for intent in enemy.intents],
        changed=[(name, shown(rules[name]), shown(default.rules[name])) for name in changed],
        unchanged=[(name, shown(rules[name])) for name in rules if name not in changed],
        unchanged_count=counted(len(rules) - len(changed), "setting"),
    )
