"""What a notebook shows of a design: the deck, the enemy, its own rules and the settings."""

from collections.abc import Iterable
from typing import Any

from braziers.core.words import counted
from braziers.design.card_parts import WHILE_WAITING, CardParts
from braziers.design.content import (
    Card,
    Enemy,
    Rule,
    Status,
    effects,
    in_words,
    is_shunya,
    pattern_words,
    shown,
)
from braziers.design.diff import play_changes, variation_words
from braziers.design.parts import Parts
from braziers.design.showing import showing
from braziers.render.html import html
from braziers.rulesets import ruleset_named


def card_tile(card: Card, parts: CardParts | None = None) -> dict[str, Any]:
    """Without `parts`, its text is shown in one piece."""
    parts = parts or CardParts(resolving=card.does)
    return {**vars(card), "effects": effects(card), "parts": parts, "heading": WHILE_WAITING}


def intent_tiles(enemy: Enemy) -> list[tuple[str, str, str, str]]:
    return [(each.name, pattern_words(each), effects(each), each.does) for each in enemy.intents]


def named_texts(entries: Iterable[Rule | Status]) -> list[tuple[str, str]]:
    return [(entry.name, in_words(entry)) for entry in entries]


def copies_of(card: Card) -> str:
    if not is_shunya(card.name):
        return f"× {card.copies}"
    return f"× {card.copies}, 1 at half HP" if card.copies else "at half HP"


def design_html(design: Parts, default: Parts) -> str:
    show = showing(design)
    enemy, rules, title = (
        show.enemy(design.enemy),
        design.rules,
        ruleset_named(design.ruleset).title,
    )
    kind = "a variant" if design.name == title else f"a design for {title}"
    changed = [name for name in rules if rules[name] != default.rules[name]]
    every = f"every {counted(len(enemy.intents), 'turn')}, intents picked at random"
    growing = "each loop" if enemy.order == "loop" else every
    return html(
        "design",
        name=design.name,
        kind="the default design" if design == default else kind,
        differs=variation_words(play_changes(default, design)),
        deck_size=counted(sum(card.copies for card in design.cards), "card"),
        cards=[(card_tile(card, show.card(card)), copies_of(card)) for card in design.cards],
        enemy=f"{enemy.name}, {enemy.hp} HP, attacks grow by {enemy.growth} {growing}",
        intents=intent_tiles(enemy),
        traits=named_texts(enemy.traits),
        house_rules=named_texts(show.house_rules(design.house_rules)),
        statuses=named_texts(show.statuses(design.all_statuses)),
        changed=[(name, shown(rules[name]), shown(default.rules[name])) for name in changed],
        unchanged=[(name, shown(rules[name])) for name in rules if name not in changed],
        unchanged_count=counted(len(rules) - len(changed), "setting"),
    )
