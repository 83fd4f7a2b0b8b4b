"""The tuner's controls, generated from a ruleset's declared settings."""

from typing import Any

from braziers.design import Design
from braziers.design.design import default_design
from braziers.design.files.data import OPTIONAL_KEYS, entry_data, to_data
from braziers.design.variables import ENEMY
from braziers.limits import MAX_MULTIPLIER
from braziers.play.board.rulesets import view_of
from braziers.rulesets import ruleset_named
from braziers.schema.settings import Kind, Multiplier, OnOff, Switch, Whole
from braziers_widgets.pages.common.widget import Data

ENEMY_MEANINGS = {
    "hp": "Its starting HP",
    "growth": "Added to each attack for every loop of intents completed",
}


def defaults(ruleset: str) -> Data:
    """The values of the keys that a design, or a stored draft of one, may leave out."""
    optional = {**OPTIONAL_KEYS, "statuses": (), "house_rules": (), "tags": ""}
    return {"optional": optional, "rules": dict(default_design(ruleset).rules)}


def editable(design: Design) -> Data:
    """As the controls hold it. Tags are words in one box, and only declared statuses are listed."""
    data = to_data(design) | {"statuses": [entry_data(status) for status in design.statuses]}
    data["cards"] = [
        card | {"tags": ", ".join(card["tags"])} if card.get("tags") else card
        for card in data["cards"]
    ]
    left_out = ("version",) if design.statuses else ("version", "statuses")
    return {key: part for key, part in data.items() if key not in left_out}


def control(kind: Kind, usual: Any) -> Data:
    """A slider reaches a few times the usual value, and its box takes the whole range."""
    if isinstance(kind, Whole):
        reach = min(kind.high, max(10, 3 * usual))
        return {"kind": "number", "low": kind.low, "high": kind.high, "reach": reach, "step": 1}
    if isinstance(kind, Multiplier):
        reach = min(MAX_MULTIPLIER, max(2, 2 * usual))
        return {"kind": "number", "low": 0, "high": MAX_MULTIPLIER, "reach": reach, "step": 0.05}
    if isinstance(kind, Switch):
        return {"kind": "choice", "choices": kind.words()}
    return {"kind": "flag" if isinstance(kind, OnOff) else "faces"}


def enemy_settings(baseline: Design) -> Data:
    return {
        key: {"name": f"enemy_{key}", "meaning": ENEMY_MEANINGS[key], "source": "", "rule": ""}
        | control(kind, getattr(baseline.enemy, key))
        for key, kind in ENEMY.items()
    }


def grouped_settings(baseline: Design) -> list[Data]:
    ruleset = ruleset_named(baseline.ruleset)
    declared = ruleset.declared()
    return [
        {
            "title": title,
            "settings": [
                {"name": name, "meaning": setting.meaning, "source": setting.source}
                | {"rule": setting.rule, **control(setting.kind, baseline.rules[name])}
                for name, setting in declared.items()
                if setting.rule in rules
            ],
        }
        for title, rules in view_of(ruleset).groups.items()
    ]
