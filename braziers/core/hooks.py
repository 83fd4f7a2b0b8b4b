"""Hooks: functions that the shared rules call, and for which each ruleset registers a rule.

A `code` is the one that the ruleset's vocabulary gives the words. `slot` and `marks` are those of
the card whose text is running.
"""

from functools import singledispatch

from braziers.core.elements import NO_SLOT, SLOTS
from braziers.core.fight import Fight
from braziers.core.program import Mark


@singledispatch
def card_in(fight: Fight, slot: int) -> int:
    raise NotImplementedError


@singledispatch
def marks_at(fight: Fight, card: int, slot: int) -> int:
    """What text can ask of a card, if it is in this slot."""
    return fight.content.program.cards[card].marks | Mark.SLOT << slot


@singledispatch
def neighbour(fight: Fight, slot: int, step: int) -> int:
    """The slot that is so many steps on, or back. By default, slots are in a row."""
    return slot + step if 0 <= slot + step < SLOTS else NO_SLOT


@singledispatch
def take_card(fight: Fight, slot: int) -> int:
    """Empty a slot, and give the card that it held."""
    raise NotImplementedError


@singledispatch
def move_card(fight: Fight, source: int, target: int, is_acting: bool) -> None:
    """Text moves a card to an empty slot."""
    raise NotImplementedError


@singledispatch
def reroll(fight: Fight, number: int, element: int) -> None:
    """Text rerolls the dice, to these faces."""
    raise NotImplementedError


@singledispatch
def refuse_reroll(fight: Fight) -> int:
    """A reason to refuse a reroll after the roll, other than its price. By default, none."""
    return 0


@singledispatch
def read_count(fight: Fight, code: int, slot: int, marks: int) -> int:
    """One of the ruleset's counts or conditions. If the words name a slot, `slot` is that one."""
    raise NotImplementedError


@singledispatch
def change_count(fight: Fight, code: int, change: int, is_price: bool) -> None:
    """A gain, or if `change` is negative a loss, of one of the ruleset's counts."""
    raise NotImplementedError


@singledispatch
def do_effect(fight: Fight, code: int, slot: int, marks: int) -> None:
    """One of the ruleset's effects. If the words name a slot, `slot` is that one."""
    raise NotImplementedError


@singledispatch
def defend(fight: Fight, damage: int) -> tuple[int, int, int]:
    """Spend your defences on a hit: what is taken off it before Block, by Block, and after it."""
    raise NotImplementedError


@singledispatch
def scale(fight: Fight, amount: int, slot: int, marks: int, is_block: bool) -> int:
    """The damage or Block of a card that is taking effect. By default, its face value."""
    return amount


@singledispatch
def reserved(fight: Fight, code: int) -> int:
    """How much of one of the ruleset's counts a price must leave."""
    return 0
