"""A design written for a person to edit: every value, under a comment that explains it."""

import json
import re
from collections.abc import Mapping, Sequence
from typing import Any

from braziers.design.files.upgrades import VERSION
from braziers.limits import MAX_HP, MAX_INTENTS, MAX_NUMBER
from braziers.rulesets import ruleset_named
from braziers.schema.settings import Setting, Source

OPTIONAL_KEY_COMMENTS = {
    "lenient_table": "# Parts of the table that are not read as cards or text are passed over.",
    "statuses": "# Each is a number on each fighter. Its text is live for one that has 1 or more.",
    "house_rules": "# Relics, new moves and other rules of your own. Their text is always live.",
    "order": "# How its next intent is picked: in a loop, or at random by weight (loop, random).",
    "traits": "# The enemy's own rules. Their text is always live.",
}
OWN_HEADING = (
    "# Load its rules first. A setting that is left out here has the default that they give."
)
OWN_COMMENT = re.compile(
    rf"# A design for .*\. Each setting's comment gives its meaning, its range,"
    rf"|{re.escape(OWN_HEADING)}|# .* \(.*\)\. Declared in .*\."
)
"""What is written for a designer's own ruleset, in any edit of it."""


def toml(value: Any) -> str:
    """Numbers, switches, lists and printable text are written in TOML as they are in JSON."""
    if isinstance(value, Mapping):
        pairs = ", ".join(f"{key} = {toml(entry)}" for key, entry in value.items())
        return f"{{ {pairs} }}"
    return json.dumps(value, ensure_ascii=False)


def one_a_line(entries: Sequence[Any]) -> str:
    return "\n".join(["[", *(f"    {toml(entry)}," for entry in entries), "]"])


def optional(part: Mapping[str, Any], *keys: str) -> str:
    """Each of these keys that the part has, after a blank line and its comment."""
    text = ""
    for key in keys:
        if value := part.get(key):
            written = one_a_line(value) if isinstance(value, list | tuple) else toml(value)
            text += f"\n{OPTIONAL_KEY_COMMENTS[key]}\n{key} = {written}\n"
    return text


def comment_on(setting: Setting) -> str:
    is_own = setting.source == Source.OWN
    origin = f"Declared in {setting.rule}" if is_own else f"{setting.rule}, {setting.source}"
    printable = "".join(each if each.isprintable() else " " for each in setting.meaning)
    return f"# {' '.join(printable.split())} ({setting.kind}). {origin}."


def design_text(design: Mapping[str, Any], table: str | None = None) -> str:
    ruleset, enemy = ruleset_named(design["ruleset"]), design["enemy"]
    settings = "\n".join(
        f"{comment_on(setting)}\n{name} = {toml(design['rules'][name])}\n"
        for name, setting in ruleset.declared().items()
    )
    loading = f"{OWN_HEADING}\n" if ruleset.own else ""
    return f"""\
# A design for {ruleset.title}. Each setting's comment gives its meaning, its range,
# its rule in the rule book, and whether its default is original or a ruling.
{loading}
version = {VERSION}
ruleset = {toml(design["ruleset"])}
name = {toml(design["name"])}

# The card named Shunya arrives when the enemy is at half HP, besides any copies.
cards = {toml(table) if table else one_a_line(design["cards"])}
{optional(design, "lenient_table", "statuses", "house_rules")}
[rules]
{settings}
[enemy]
name = {toml(enemy["name"])}

# Its starting HP (1 to {MAX_HP:,}).
hp = {enemy["hp"]}

# Damage added to its attacks by each completed loop (0 to {MAX_NUMBER}).
growth = {enemy["growth"]}
{optional(enemy, "order", "traits")}
# One a turn, in a loop (1 to {MAX_INTENTS} intents; each number 0 to {MAX_NUMBER}).
intents = {one_a_line(enemy["intents"])}
"""
