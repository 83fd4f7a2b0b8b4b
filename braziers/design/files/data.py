"""A design as plain data, in the newest format. Design files, replays and journals all hold it."""

from typing import Any

from braziers.design.content import EFFECTS, Card, Enemy, Intent, Rule, Status
from braziers.design.files.upgrades import VERSION
from braziers.design.parts import Parts
from braziers.rulesets import digest_of_rules

DIGEST = "rules_digest"
"""The key under which replays and journals say which edit of a designer's rules was played."""

ALWAYS_WRITTEN = {*EFFECTS, "growth"}
"""Numbers are written even when they are 0, so that a designer sees what there is to change."""

OPTIONAL_KEYS = {
    key: field.default
    for model in (Card, Intent, Status, Enemy)
    for key, field in model.model_fields.items()
    if not field.is_required() and key not in ALWAYS_WRITTEN
}
"""The other keys that have a default, with that default. They are written only if they differ."""


def entry_data(entry: Card | Intent | Rule | Status | Enemy) -> dict[str, Any]:
    data = {}
    for key, value in vars(entry).items():
        if key not in OPTIONAL_KEYS or value != OPTIONAL_KEYS[key]:
            data[key] = tuple(map(entry_data, value)) if key in ("intents", "traits") else value
    return data


def to_data(design: Parts) -> dict[str, Any]:
    """With every setting and part, so that a change of the default design cannot alter it."""
    data = {
        "version": VERSION,
        "ruleset": design.ruleset,
        **({DIGEST: digest} if (digest := digest_of_rules(design.ruleset)) else {}),
        "name": design.name,
        "rules": dict(design.rules),
        "cards": [entry_data(card) for card in design.cards],
    }
    if design.all_statuses:
        data["statuses"] = [entry_data(status) for status in design.all_statuses]
    if design.house_rules:
        data["house_rules"] = [entry_data(rule) for rule in design.house_rules]
    data["enemy"] = entry_data(design.enemy)
    return data
