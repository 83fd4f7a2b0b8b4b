"""Holding a position against a scenario's `expect`."""

import json
from collections import Counter
from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

from braziers.checks import folded, folded_keys
from braziers.core.fight import Fight
from braziers.errors import advice
from braziers.play.referee import Referee
from braziers.text.statuses import BUILT_IN

UNORDERED = ("hand", "exhausted", "used", "legal_moves")
STATUSES = ("player_statuses", "enemy_statuses")


class Mismatch(NamedTuple):
    field: str
    """Such as `slots[1].card`."""
    expected: Any
    message: str
    is_field: bool = True
    """False if no position has such a field."""


def unmet(expect: Mapping[str, Any], referee: Referee, fight: Fight) -> list[str]:
    """A line for each expected field that differs, looking inside slots and wells."""
    return [mismatch.message for mismatch in mismatches_in(expect, referee, fight)]


def mismatches_in(expect: Mapping[str, Any], referee: Referee, fight: Fight) -> list[Mismatch]:
    position = referee.describe(fight)
    unborne = dict.fromkeys(map(folded, (*referee.names.statuses, *BUILT_IN)), 0)
    for key in STATUSES:
        position[key] = unborne | folded_keys(position[key])
    uncounted = dict.fromkeys(map(folded, referee.names.counters), 0)
    position["so_far"] = uncounted | folded_keys(position["so_far"])
    position["legal_moves"] = referee.legal_moves(fight)
    return list(mismatches("", expect, position))


def comparable(value: Any) -> Any:
    """Names match in any letter case and spacing, and true is not 1."""

    def plain(entry: Any) -> Any:
        return folded(entry) if isinstance(entry, str) else (isinstance(entry, bool), entry)

    return list(map(plain, value)) if isinstance(value, list) else plain(value)


def mismatches(field: str, expected: Any, got: Any) -> Iterator[Mismatch]:
    if isinstance(got, Mapping) and isinstance(expected, Mapping):
        for key, value in expected.items():
            inner = f"{field}.{key}" if field else key
            if folded(key) in got:
                yield from mismatches(inner, value, got[folded(key)])
            else:
                message = f"{inner}: this is not a field. {advice(key, got)}"
                yield Mismatch(inner, value, message, is_field=False)
    elif folded(field) == "slots" and isinstance(expected, list) and len(expected) == len(got):
        for number, (wanted, slot) in enumerate(zip(expected, got, strict=True), start=1):
            yield from mismatches(f"slots[{number}]", {} if wanted is None else wanted, slot)
    elif not matches(folded(field), comparable(expected), comparable(got)):
        shown = [json.dumps(value, ensure_ascii=False) for value in (expected, got)]
        yield Mismatch(field, expected, f"{field}: expected {shown[0]}, got {shown[1]}")


def matches(field: str, expected: Any, got: Any) -> bool:
    if field in UNORDERED and isinstance(expected, list):
        return Counter(map(repr, expected)) == Counter(map(repr, got))
    return bool(expected == got)
