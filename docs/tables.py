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

RULE_BOOK = Path(__file__).with_name("rules.md")
TABLE = re.compile(r"(<!-- (\w+) of (\w+) -->\n).*?(<!-- end -->)", re.DOTALL)
DEFAULT = re.compile(r"`(\w+)`(\s)\([^)]*\)")


def table(header: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    lines = [header, ["---"] * len(header), *rows]
    return "".join(f"| {' | '.join(map(str, line))} |\n" for line in lines)


def settings(design: Design) -> str:
    return table(
        ["Setting", "Rule", "Default", "Range", "Default is", "Meaning"],
        (
            [f"`{name}`", it.rule, shown(design.rules[name]), it.kind, it.source, it.meaning]
            for name, it in RULESETS[design.ruleset].declared().items()
        ),
    )


def cards(design: Design) -> str:
    columns = ["copies", *CARD_EFFECTS]
    return table(
        ["Card", "Element", *map(str.title, columns)],
        ([it.name, it.element.title(), *attrgetter(*columns)(it)] for it in design.cards),
    )


def enemy(design: Design) -> str:
    foe = design.enemy
    turns = enumerate(foe.intents, start=1)
    return f"{foe.name}: {foe.hp} HP, growth {foe.growth}.\n\n" + table(
        ["Turn of the loop", "Intent", *map(str.title, INTENT_EFFECTS)],
        ([turn, it.name, *attrgetter(*INTENT_EFFECTS)(it)] for turn, it in turns),
    )


TABLES = {"settings": settings, "cards": cards, "enemy": enemy}


def refreshed(text: str) -> str:
    designs = {name: Design(name) for name in RULESETS}

    def new_table(found: re.Match[str]) -> str:
        return f"{found[1]}\n{TABLES[found[2]](designs[found[3]])}\n{found[4]}"

    def new_default(found: re.Match[str]) -> str:
        name = found[1]
        values = [shown(each.rules[name]) for each in designs.values() if name in each.rules]
        if not values:
            raise ValueError(f"The rule book gives a default for {name}, which is no setting.")
        return f"`{name}`{found[2]}({' or '.join(dict.fromkeys(values))})"

    return TABLE.sub(new_table, DEFAULT.sub(new_default, text))


if __name__ == "__main__":
    text = refreshed(RULE_BOOK.read_text(encoding="utf-8"))
    RULE_BOOK.write_text(text, encoding="utf-8", newline="\n")
