"""A percentage of HP, as the HP that it comes to."""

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
    negated = {
        each.condition.span for each in within(text, tree.Not) if is_in_its_words(each, text)
    }
    remarks: dict[int, str] = {}
    for share in within(text, tree.HasShareOfHp):
        who = side(share.who, text.home)
        fighters = {Who.YOU: {"": full_hp.you}, Who.ENEMY: {"": full_hp.enemy}}
        either = {"you: ": full_hp.you, "the enemy: ": full_hp.enemy}
        said = [
            label + threshold_in_words(share, hp, share.span in negated)
            for label, hp in fighters.get(who, either).items()
            if hp is not None
        ]
        if said and start < share.span.end <= end:
            remarks[share.span.end] = f" ({'; '.join(said)})"
    return "".join(text.source[at] + remarks.get(at + 1, "") for at in range(start, end))


def is_in_its_words(negation: tree.Not, text: Text) -> bool:
    return negation.span == negation.condition.span
