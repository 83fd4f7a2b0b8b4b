"""Which pairs of cards to try together."""

import re
from collections.abc import Iterable, Mapping
from itertools import combinations, islice
from typing import TypeAlias

from braziers.design import Design
from braziers.errors import BraziersError, quoted
from braziers.lab.questions.card_values.pool import Pool
from braziers.rulesets import ruleset_named
from braziers.text.statuses import BUILT_IN

MOST_PAIRS = 10
SHARED_THEMES = ("exhaust", "reroll", "discard", "adjacent")
STEM_LETTERS = 4
"""Enough to match "clogs" with "clogged", and "Charge" with "charged braziers"."""

Pair: TypeAlias = tuple[str, str]


def pairs_in(given: object, pool: Pool) -> list[Pair]:
    """Check the `pairs` argument. A pair that is given twice counts once."""

    def items(value: object, most: int) -> list[object]:
        if isinstance(value, str) or not isinstance(value, Iterable):
            raise BraziersError(f'give a list such as [("A", "B")], not {quoted(given)}.')
        return list(islice(value, most + 1))  # It may be endless.

    listed = items(given, MOST_PAIRS)
    if len(listed) > MOST_PAIRS:
        raise BraziersError(f"the limit is {MOST_PAIRS}.")
    pairs: dict[frozenset[str], Pair] = {}
    for pair in listed:
        names = [card.name for card in map(pool.named, items(pair, 2))]
        if len(names) != 2 or names[0] == names[1]:
            raise BraziersError(f"{quoted(pair)} is not two different cards.")
        pairs.setdefault(frozenset(names), (names[0], names[1]))
    return list(pairs.values())


def mentions(text: str, word: str) -> bool:
    return bool(re.search(rf"\b{re.escape(word[:STEM_LETTERS])}", text, re.IGNORECASE))


def likely_pairs(design: Design, pool: Pool, worth: Mapping[str, float]) -> list[Pair]:
    """First those whose texts share a status, a mechanic or a tag, and then the best cards."""
    vocabulary = ruleset_named(design.ruleset).vocabulary
    words = [
        *SHARED_THEMES,
        *BUILT_IN,
        *(each.name for each in pool.statuses),
        *(each.name for each in vocabulary.counts),
        *(each.word for each in vocabulary.kinds),
    ]
    themes = {
        name: {word for word in words if mentions(pool.named(name).does, word)}
        for name in pool.names
    }

    def names_a_tag(one: str, other: str) -> bool:
        return any(mentions(pool.named(one).does, tag) for tag in pool.named(other).tags)

    def priority(pair: Pair) -> tuple[bool, float]:
        one, other = pair
        is_related = themes[one] & themes[other] or names_a_tag(*pair) or names_a_tag(other, one)
        return bool(is_related), worth[one] + worth[other]

    return sorted(combinations(pool.names, 2), key=priority, reverse=True)[:MOST_PAIRS]
