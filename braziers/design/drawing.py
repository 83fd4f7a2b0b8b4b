"""A design as a notebook shows it: the deck, the enemy's loop and the settings."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any

from braziers.core.words import counted
from braziers.design.content import Card, effects, is_shunya, shown
from braziers.design.html import (
    RULE,
    Html,
    card_tile,
    chip,
    div,
    grid,
    row,
    section,
    sheet,
    soft,
    tag,
    tile,
)
from braziers.rulesets import RULESETS

if TYPE_CHECKING:
    from braziers.design.design import Design


def variation(design: "Design", subject: str = "") -> str:
    """What tells a design from others of its name. Empty for the default design."""
    from braziers.design.variant import differences

    changes = differences(design)
    verb = f"{subject} differs" if subject else "Differs"
    return f"{verb} from the default: {changes.summary}" if changes else ""


def variation_html(design: "Design", subject: str = "") -> Html:
    words = variation(design, subject)
    return div("margin:2px 0", tag("i", "", words)) if words else Html()


def copies_of(card: Card) -> str:
    arrives = ["at half HP"] if is_shunya(card.name) else []
    return ", 1 ".join([f"× {card.copies}"] * bool(card.copies or not arrives) + arrives)


def setting_row(name: str, value: object) -> Html:
    line = f"display:flex;justify-content:space-between;margin:0 10px 0 2px;border-bottom:{RULE}"
    label = tag("span", "white-space:nowrap;margin-right:8px", soft(name))
    return row(f"{line};padding:1px 0", label, div("text-align:right", shown(value)))


def setting_chip(name: str, value: object, default: object) -> Html:
    was = soft(f"(default {shown(default)})")
    return chip(name, tag("b", "", shown(value)), was, colour="energy")


def settings(rules: Mapping[str, Any], default: Mapping[str, Any]) -> Html:
    """Those that differ from the default stand out, and the rest fold away."""
    changed = [name for name in rules if rules[name] != default[name]]
    chips = (setting_chip(name, rules[name], default[name]) for name in changed)
    rows = [setting_row(name, rules[name]) for name in rules if name not in changed]
    summary = tag("summary", "cursor:pointer", f"{counted(len(rows), 'setting')} at the default")
    usual = tag("details", "margin-top:4px", summary, grid(240, rows))
    return section("Rules", f"{len(changed) or 'none'} changed", *chips, usual)


def design_html(design: "Design", default: "Design") -> str:
    enemy, title = design.enemy, RULESETS[design.ruleset].title
    deck = counted(sum(card.copies for card in design.cards), "card")
    cards = grid(150, (card_tile(card, copies_of(card)) for card in design.cards))
    intents = (
        tile("enemy", f"{number}. {intent.name}", effects(intent))
        for number, intent in enumerate(enemy.intents, start=1)
    )
    foe = f"{enemy.name}, {enemy.hp} HP, attacks grow by {enemy.growth} each loop"
    kind = "a variant" if design.name == title else f"a design for {title}"
    return sheet(
        design.name,
        kind if design != default else "the default design",
        variation_html(design),
        section("Deck", deck, cards),
        section("Enemy", foe, grid(150, intents)),
        settings(design.rules, default.rules),
    )
