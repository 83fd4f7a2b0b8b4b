"""Checks a stored design part by part, since most of a journal's designs share most parts."""

import json
from collections.abc import Iterable
from functools import lru_cache
from typing import Any

from pydantic_core import to_json

from braziers.checks import name
from braziers.design import Design
from braziers.design.content import Card, Enemy, distinct, small_enough
from braziers.design.design import encode_settings, from_data, settings_model
from braziers.design.diff import Change, card_changes, changed, enemy_changes
from braziers.design.files import reading
from braziers.design.texts import written_in
from braziers.design.variant import differences
from braziers.limits import MAX_CARDS

default_design = lru_cache(Design)

OF_TEXT = (b"does", b"when", b"once")
"""Keys whose checks reach beyond their own part."""


def search_text(data: object) -> str:
    """Its name, and how it differs from the default. It raises what `from_data` would."""
    parts = reading.parts(data, "design")
    ruleset = parts.pop("ruleset")
    try:
        texts = {key: to_json(part) for key, part in parts.items() if key not in reading.LISTS}
        has_lists = any(parts[key] is not None for key in reading.LISTS)
        lowered = b"".join(texts.values()).lower()
        if has_lists or any(key in lowered for key in OF_TEXT):
            return whole_text(to_json(data))
        return " ".join(part_text(ruleset, key, text) for key, text in texts.items())
    except ValueError:
        from_data(data)  # For its wording of the fault.
        raise


@lru_cache(maxsize=256)
def whole_text(text: bytes) -> str:
    """For a design with text, whose parts name one another. Every word of its text is found."""
    design = from_data(json.loads(text))
    written = (each.text for each in written_in(design, design.all_statuses))
    return " ".join([design.name, *map(str, differences(design)), *written])


@lru_cache(maxsize=256)
def part_text(ruleset: str, key: str, text: bytes) -> str:
    default, part = default_design(ruleset), json.loads(text)
    if key == "name":
        return default.name if part is None else name(part)
    return "" if part is None else " ".join(map(str, changes(default, key, part)))


@lru_cache(maxsize=1024)
def card_in(text: bytes) -> Card:
    return Card.model_validate(json.loads(text))


def changes(default: Design, key: str, part: Any) -> Iterable[Change]:
    if key == "cards":
        if not isinstance(part, list) or len(part) > MAX_CARDS:
            raise ValueError("this is not a list of cards")
        deck = small_enough(distinct(tuple(card_in(to_json(card)) for card in part)))
        return card_changes(default.cards, deck)
    if key == "enemy":
        return enemy_changes(default.enemy, Enemy.model_validate(part))
    rules = vars(settings_model(default.ruleset).model_validate(part))
    if conflict := encode_settings(default.ruleset, rules).conflict():
        raise ValueError(conflict)
    return changed("rules", default.rules, rules)
