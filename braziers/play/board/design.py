"""A design as the board shows it: its cards, text, rules, charts and settings."""

from braziers.core.effects import CARD_EFFECTS
from braziers.design import Design
from braziers.design.rulebook import elements_in_words, rules_in_words
from braziers.design.variant import differences
from braziers.play.board.data import Data
from braziers.play.referee import Referee
from braziers.render.charts.live import live_chart
from braziers.rulesets import ruleset_named

from .legend import legend
from .prices import cost_of
from .rulesets import view_of
from .rulesets.view import amounts
from .text import Texts


def design_data(design: Design) -> Data:
    referee = Referee(design)
    ruleset, view = referee.ruleset, view_of(referee.ruleset)
    default = Design(design.ruleset).rules
    texts, rulebook = Texts(referee), rules_in_words(design)
    return {
        "ruleset": design.ruleset,
        "name": design.name,
        "differences": differences(design).phrases,
        "enemy": design.enemy.name,
        "cards": [
            texts.card(card)
            | {
                "element": card.element,
                "effects": amounts(CARD_EFFECTS, card),
                "tags": list(card.tags),
                "cost": cost_of(referee, at),
                "isUnplayable": referee.content.program.cards[at].is_unplayable,
            }
            for at, card in enumerate(design.cards)
        ],
        "text": texts.apart_from_cards(),
        "tagline": ruleset.tagline,
        "acts": view.acts,
        "rulebook": rulebook,
        "legend": legend(referee, rulebook),
        "elements": elements_in_words(design),
        "charts": live_charts(design),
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
    }


def live_charts(design: Design) -> list[Data]:
    return [
        {
            "title": panel.title,
            "series": [vars(series) for series in panel.series],
            "spec": live_chart(panel, tuple(panel.thresholds(design.rules))),
        }
        for panel in ruleset_named(design.ruleset).panels
    ]
