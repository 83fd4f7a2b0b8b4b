"""Telling a card's rules from flavour and notes, even if they are not valid card text."""

import re
from functools import lru_cache

from braziers.checks import folded
from braziers.design.line_ends import lexicon_of, starts_as_card_text
from braziers.text.tree import Scope
from braziers.text.words import SPELT, singular

WORD = re.compile(r"\w[\w-]*")
AMOUNT = re.compile(rf"[xd]?\d|(x|{'|'.join(SPELT)})$")
"""The start of a word such as "3", "2x", "d6", "X" or "three"."""
TICKS = ("yes", "y", "true")

EVERYDAY_WORDS = set(
    """
    a the this that it you your all any each every no
    and or then than when while after once earlier later
    at for in of on to up down more most less least
    is has may act make set show take start end
    first next top time number card element place fight
    """.split()  # noqa: SIM905
)
"""Words of card text that are just as common in flavour and notes."""


def reads_as_rules(text: str, scope: Scope) -> bool:
    """True for a tick, or if at least two or a third of its words are amounts or game words."""
    words, ours = WORD.findall(folded(text)), game_words(scope)
    count = sum(bool(AMOUNT.match(word)) or stem(word) in ours for word in words)
    has_enough = count >= 2 or count >= len(words) / 3
    return has_enough or is_a_value(text) or starts_as_card_text(text, scope)


def is_a_value(cell: str) -> bool:
    """An amount or a tick, which means something only with its header. A symbol is a tick."""
    words = WORD.findall(folded(cell))
    return folded(cell) in TICKS or not words or (len(words) <= 2 and bool(AMOUNT.match(words[0])))


@lru_cache(maxsize=32)
def game_words(scope: Scope) -> set[str]:
    return set(map(stem, lexicon_of(scope).game_words())) - EVERYDAY_WORDS


def stem(word: str) -> str:
    """What "poison", "poisons", "poisoned" and "poisoning" share."""
    return re.sub(r"(?<=\w{4})(ed|ing)$", "", singular(word))
