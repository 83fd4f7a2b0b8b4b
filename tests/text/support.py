"""Texts to read, and the names that they use."""

import json
from collections.abc import Iterator
from pathlib import Path

from braziers.rulesets import RULESETS
from braziers.text.reading import parse
from braziers.text.tree import Home, Scope, Text

STATUSES = ("Heat", "Numb", "Ember Ash")
CARDS = ("Spark", "Ash, 2 of 3. Dust")


def scope(ruleset: str = "braziers") -> Scope:
    return Scope(RULESETS[ruleset].vocabulary, STATUSES, CARDS)


def read(text: str, home: Home = Home.CARD, ruleset: str = "braziers") -> Text:
    return parse(text, home, scope(ruleset))


def texts_of_scenarios(path: Path) -> Iterator[tuple[str, Home, Scope]]:
    for case in map(json.loads, path.read_text(encoding="utf-8").splitlines()):
        enemy, cards, statuses = case["enemy"], case["cards"], case.get("statuses", [])
        names = [tuple(each["name"] for each in entries) for entries in (statuses, cards)]
        words = Scope(RULESETS[case["ruleset"]].vocabulary, *names)
        homes = {
            Home.CARD: cards,
            Home.STATUS: statuses,
            Home.HOUSE_RULE: case.get("house_rules", []),
            Home.TRAIT: enemy.get("traits", []),
            Home.INTENT: enemy["intents"],
            Home.WHEN: enemy["intents"],
        }
        for home, entries in homes.items():
            written = (each.get("when" if home is Home.WHEN else "does") for each in entries)
            yield from ((text, home, words) for text in written if text)
