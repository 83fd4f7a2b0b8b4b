"""Refresh the figures in the rule book from the settings' declarations and the default designs.

Run `python docs/tables.py`. It rewrites each table between a pair of comment marks, and each
default that the text gives in brackets after a setting's name.
"""

import re
from collections.abc import Iterable, Sequence
from operator import attrgetter
from pathlib import Path

from braziers import Design
from braziers.core.effects import CARD_EFFECTS, INTENT_EFFECTS
from braziers.design.content import shown
from braziers.rulesets import RULESETS

RULE_BOOK = Path(__file__).parent / "reference" / "rules.md"
TABLE = re.compile(r"(<!-- (\w+) of (\w+) -->\n).*?(<!-- end -->)", re.DOTALL)
DEFAULT = re.compile(r"`(\w+)`(\s)\([^)]*\)")
DESIGNS = {name: Design(name) for name in RULESETS}


def table(header: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    lines = [f"| {' | '.join(map(str, cells))} |\n" for cells in [header, *rows]]
    lines.insert(1, "|---" * len(header) + "|\n")
    return "".join(lines)


def setting_rows(ruleset: str) -> list[list[str]]:
    defaults = DESIGNS[ruleset].rules
    return [
        [f"`{name}`", shown(defaults[name]), str(it.kind), f"{it.meaning} ({it.rule})"]
        for name, it in RULESETS[ruleset].declared().items()
    ]


def settings(ruleset: str) -> str:
    """The settings that are the same in every ruleset are listed once, as those of "all"."""
    first, *others = map(setting_rows, RULESETS)
    common = [row for row in first if all(row in rows for rows in others)]
    header = ["Setting", "Default", "Range", "Meaning"]
    if ruleset == "all":
        return table(header, common)
    return table(header, (row for row in setting_rows(ruleset) if row not in common))


def cards(ruleset: str) -> str:
    columns = ["copies", *CARD_EFFECTS]
    rows = [
        [card.name, card.element.title(), *attrgetter(*columns)(card)]
        for card in DESIGNS[ruleset].cards
    ]
    return table(["Card", "Element", *map(str.title, columns)], rows)


def enemy(ruleset: str) -> str:
    """An enemy that several rulesets share is listed under the first of them."""
    default, title = DESIGNS[ruleset].enemy, RULESETS[ruleset].title
    first = next(name for name, design in DESIGNS.items() if design.enemy == default)
    if first != ruleset:
        return f"{title} has the same enemy as {RULESETS[first].title}.\n"
    rows = [
        [turn, intent.name, *attrgetter(*INTENT_EFFECTS)(intent)]
        for turn, intent in enumerate(default.intents, start=1)
    ]
    intents = table(["Turn of the loop", "Intent", *map(str.title, INTENT_EFFECTS)], rows)
    return f"{title} has {default.name}: {default.hp} HP, growth {default.growth}.\n\n{intents}"


TABLES = {"settings": settings, "cards": cards, "enemy": enemy}


def new_table(found: re.Match[str]) -> str:
    opening, kind, ruleset, closing = found.groups()
    return f"{opening}\n{TABLES[kind](ruleset)}\n{closing}"


def new_default(found: re.Match[str]) -> str:
    name, space = found.groups()
    values = [shown(design.rules[name]) for design in DESIGNS.values() if name in design.rules]
    if not values:
        raise ValueError(f"The rule book gives a default for {name}, which is no setting.")
    return f"`{name}`{space}({' or '.join(dict.fromkeys(values))})"


def refreshed(text: str) -> str:
    return TABLE.sub(new_table, DEFAULT.sub(new_default, text))


if __name__ == "__main__":
    text = refreshed(RULE_BOOK.read_text(encoding="utf-8"))
    RULE_BOOK.write_text(text, encoding="utf-8", newline="\n")
