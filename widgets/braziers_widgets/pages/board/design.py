"""A design as the board shows it: its cards, legend, settings and charts."""

from braziers.core.effects import CARD_EFFECTS
from braziers.core.words import counted
from braziers.design import Design
from braziers.design.variant import differences
from braziers.play.referee import Referee
from braziers.render.charts.live import live_chart
from braziers.text.tree import Home
from braziers_widgets.pages.common.widget import Data

from .rulesets import VIEWS
from .rulesets.view import Topic, amounts
from .text import Texts


def design_data(referee: Referee) -> Data:
    design, ruleset = referee.design, referee.ruleset
    view, default = VIEWS[design.ruleset], Design(design.ruleset).rules
    texts = Texts(referee)
    return {
        "ruleset": design.ruleset,
        "name": design.name,
        "differences": list(map(str, differences(design))),
        "enemy": design.enemy.name,
        "cards": [
            texts.written(card, Home.CARD)
            | {"element": card.element, "effects": amounts(CARD_EFFECTS, card)}
            for card in design.cards
        ],
        "text": texts.apart_from_cards(),
        "tagline": view.tagline,
        "acts": view.acts,
        "legend": [topic._asdict() for topic in (basics(design), *view.legend(design.rules))],
        "settings": [
            {
                "name": name,
                "value": design.rules[name],
                "changed": design.rules[name] != default[name],
                "source": setting.source,
                "meaning": setting.meaning,
            }
            for name, setting in ruleset.declared().items()
        ],
        "charts": [
            {
                "title": panel.title,
                "series": [vars(series) for series in panel.series],
                "spec": live_chart(panel, tuple(panel.thresholds(design.rules))),
            }
            for panel in ruleset.panels
        ],
    }


def basics(design: Design) -> Topic:
    """The legend's first paragraph, on what all rulesets share."""
    rules, enemy = design.rules, design.enemy
    pattern, period = "loop", "each loop adds"
    if enemy.order == "random":
        pattern = "are picked at random"
    if enemy.order == "random" or any(each.when or each.once for each in enemy.intents):
        period = f"every {counted(len(enemy.intents), 'turn')} add"
    growth = f", and {period} {enemy.growth} to its attacks" if enemy.growth else ""
    return Topic(
        "The fight",
        f"Take the enemy's {enemy.hp} HP before it takes your {rules.player_hp}, within "
        f"{counted(rules.turn_limit, 'turn')}. Its intents {pattern}{growth}. You open with "
        f"{counted(rules.opening_hand, 'card')} and draw {rules.draw_per_turn} a turn, up to "
        f"{rules.hand_limit} in hand. Weak makes its bearer's damage ×{rules.weak_multiplier:g}.",
    )
