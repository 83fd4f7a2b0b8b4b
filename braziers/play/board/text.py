"""A design's text as the board shows it, with the statuses and cards that each text mentions."""

from braziers.design.content import (
    Card,
    Intent,
    Rule,
    Status,
    all_it_does,
    numbers_of,
    one_line,
    pattern_words,
)
from braziers.design.rewording import Worded
from braziers.design.showing import showing
from braziers.play.board.data import Data
from braziers.play.referee import Referee
from braziers.text import tree
from braziers.text.reading import parse
from braziers.text.tree import NO_NUMBERS, AddCards, Home, NewMove, Resolves, Text, within

ONLY_A_COUNT = "A count, which other text gains and reads."


def mentions_in(text: Text) -> list[str]:
    """The statuses and cards that it names."""
    statuses = (each.name for each in within(text, tree.Status))
    cards = (each.card for each in within(text, AddCards) if each.card)
    return list(dict.fromkeys([*statuses, *cards]))


class Texts:
    def __init__(self, referee: Referee) -> None:
        self._design, self._show = referee.design, showing(referee.design)

    def _read(self, entry: Card | Intent | Rule | Status, home: Home) -> Text:
        numbers = numbers_of(entry) if isinstance(entry, Card | Intent) else NO_NUMBERS
        scope = self._show.scope.for_text(entry.name, home)
        return parse(entry.does, home, scope, numbers) if entry.does else Text(home, ())

    def written(self, entry: Worded, home: Home) -> Data:
        mentions = mentions_in(self._read(entry, home))
        does = one_line(self._show.entry(entry, home).does)
        return {"name": entry.name, "does": does, "mentions": mentions}

    def card(self, card: Card) -> Data:
        parts = self._show.card(card)
        return self.written(card, Home.CARD) | {
            "options": list(parts.options),
            "parts": {
                "cost": parts.cost,
                "resolving": parts.resolving,
                "waiting": parts.waiting,
                "inHand": parts.in_hand,
            },
        }

    def _house_rule(self, rule: Rule) -> Data:
        text = self._read(rule, Home.HOUSE_RULE)
        move = next(within(text, NewMove), None)
        return self.written(rule, Home.HOUSE_RULE) | {
            "move": move and f"use {rule.name}",
            "takesCard": move is not None and isinstance(move.cost, tree.GiveUpCard),
            "slots": [each.slot for each in within(text, Resolves) if each.slot is not None],
        }

    def _status(self, status: Status) -> Data:
        written = self.written(status, Home.STATUS)
        return written | {"does": written["does"] or ONLY_A_COUNT, "fixed": status.fixed}

    def _intent(self, intent: Intent) -> Data:
        pattern = pattern_words(self._show.entry(intent, Home.INTENT))
        return self.written(intent, Home.INTENT) | {"pattern": pattern}

    def apart_from_cards(self) -> Data | None:
        design = self._design
        if not design.has_text:
            return None
        statuses = list(map(self._status, design.all_statuses))
        glossary = [(each["name"], each["does"]) for each in statuses]
        for card in design.cards:
            glossary.append((card.name, f"{card.element.title()} card: {all_it_does(card)}"))
        return {
            "statuses": statuses,
            "houseRules": list(map(self._house_rule, design.house_rules)),
            "traits": [self.written(trait, Home.TRAIT) for trait in design.enemy.traits],
            "intents": list(map(self._intent, design.enemy.intents)),
            "glossary": glossary,
        }
