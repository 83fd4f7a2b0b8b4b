"""A percentage of HP, as the HP that it comes to."""

import re
from collections import defaultdict
from typing import NamedTuple

from braziers.core.settings import PERCENT
from braziers.design.parts import Parts
from braziers.text import tree
from braziers.text.tree import Bound, Span, Text, Who, side, within


class FullHp(NamedTuple):
    """None is a fighter who is not known, as you are not to an expansion's enemy."""

    you: int | None = None
    enemy: int | None = None


UNKNOWN_HP = FullHp()


def full_hp_of(design: Parts) -> FullHp:
    return FullHp(design.rules.player_hp, design.enemy.hp)


def threshold(share: tree.HasShareOfHp, full_hp: int) -> int:
    """The least HP at which "or more" holds, or the most at which "or less" does."""
    whole, remainder = divmod(share.percent * full_hp, PERCENT)
    return whole + 1 if remainder and share.bound is Bound.AT_LEAST else whole


def threshold_in_words(share: tree.HasShareOfHp, full_hp: int, is_negated: bool) -> str:
    hp, or_more = threshold(share, full_hp), share.bound is Bound.AT_LEAST
    if is_negated:
        hp, or_more = hp - 1 if or_more else hp + 1, not or_more
    return f"{max(0, hp):,} or {'more' if or_more else 'less'}"


def with_hp_shown(text: Text, full_hp: FullHp, span: Span | None = None) -> str:
    """The text as written, or a span of it, as in "the enemy has 50% or less HP (41 or less)".

    It is for showing, and is no longer valid text.
    """
    start, end = span or (0, len(text.source))
    under_not = {id(each.condition) for each in within(text, tree.Not)}
    remarks = defaultdict[int, list[str]](list)
    for share in within(text, tree.HasShareOfHp):
        if not start < share.span.end <= end:
            continue
        is_negated = (id(share) in under_not) != follows_unless(text.source[: share.span.start])
        fighters = {Who.YOU: {"": full_hp.you}, Who.ENEMY: {"": full_hp.enemy}}
        either = {"you: ": full_hp.you, "the enemy: ": full_hp.enemy}
        for label, hp in fighters.get(side(share.who, text.home), either).items():
            if hp is not None:
                remarks[share.span.end].append(label + threshold_in_words(share, hp, is_negated))
    shown = text.source[start:end]
    for at, said in sorted(remarks.items(), reverse=True):
        shown = f"{shown[: at - start]} ({'; '.join(dict.fromkeys(said))}){shown[at - start :]}"
    return shown


def follows_unless(before: str) -> bool:
    """The tree has the opposite of what such a condition says, and the HP go with its words."""
    openers = re.findall(r"\b(?:if|while|when|unless)\b|\.", before.lower())
    return openers[-1:] == ["unless"]
