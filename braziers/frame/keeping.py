"""The rules behind a designer's resources and state, which are all in the fight's list `own`."""

from collections.abc import Iterator, Sequence
from enum import IntEnum
from typing import Any

from braziers.core.elements import NO_SLOT, SLOTS
from braziers.core.fight import NO_CARD, Fight, emit, is_over
from braziers.core.hooks import change_count, forget_card_states, read_count, reserved
from braziers.core.modifiers import is_gain_stopped
from braziers.core.pauses import pause_for_text
from braziers.core.program import YOU, Thing
from braziers.core.rule import method_named, rule
from braziers.frame.events import Gained, Lost, Spent
from braziers.frame.moves import write_method
from braziers.limits import MAX_AMOUNT, MAX_LOOP
from braziers.schema.own import FIRST_CODE, Kept

most_of = method_named("most_of")
read_built_in = method_named("read_built_in")
change_built_in = method_named("change_built_in")


class Fall(IntEnum):
    """What it means that a rule lowers a resource."""

    LOSS = 0
    SPENDING = 1
    PRICE = 2
    """Spending in a move, which must have been refused if there is too little."""


@rule
def one_of_four(index: int) -> int:
    """Python would take BLANK, which is -1, for the last."""
    if not 0 <= index < SLOTS:
        raise IndexError(
            "a slot or an element here is 0, 1, 2 or 3. A blank die gives BLANK, an empty slot's "
            "element is BLANK, and Shunya's is AKASHA: test for those first"
        )
    return index


@rule
def with_card(fight: Fight, slot: int) -> int:
    if fight.slots[one_of_four(slot)].card == NO_CARD:
        raise ValueError("this slot is empty. Test self.has_card(slot) first")
    return slot


@rule
def another_round(rounds: int) -> int:
    if rounds >= MAX_LOOP:
        raise RuntimeError("this loop never ends. Make its condition false in the end")
    return rounds + 1


@rule
def adjust(fight: Fight, code: int, change: int, fall: int) -> None:
    """What `+=` and `-=` do to a resource."""
    held = read_count(fight, code, NO_SLOT, 0)
    if fall == Fall.PRICE and change < -held:
        raise ValueError(
            "this spends more than you have. Give the move a refuse_ method that says so"
        )
    if fall == Fall.PRICE and change < 0 and held + change < reserved(fight, code):
        raise ValueError(
            "this spends the energy that the roll needs. Have the move's refuse_ method return "
            "self.refuse_cost(cost)"
        )
    change = max(change, -held)
    if change == 0 or is_over(fight):
        return
    if change < 0:
        # At the turn's end, card text takes energy from the next turn. A rule takes what is held.
        ending, fight.text.ending = fight.text.ending, False
        change_count(fight, code, change, fall != Fall.LOSS)
        fight.text.ending = ending
    elif not is_gain_stopped(fight, Thing.RULESET + code, YOU, 0):
        change_count(fight, code, change, False)


@rule
def assign(fight: Fight, code: int, level: int, fall: int) -> None:
    adjust(fight, code, max(0, level) - read_count(fight, code, NO_SLOT, 0), fall)


@rule
def read_own(fight: Fight, code: int, slot: int, marks: int) -> int:
    keeper: Any = fight
    level: int = (
        keeper.own[code - FIRST_CODE]
        if code >= FIRST_CODE
        else read_built_in(fight, code, slot, marks)
    )
    return level


@rule
def change_own(fight: Fight, code: int, change: int, is_price: bool) -> None:
    if code < FIRST_CODE:
        change_built_in(fight, code, change, is_price)
        return
    keeper: Any = fight
    before = keeper.own[code - FIRST_CODE]
    total = min(max(0, before + change), max(before, most_of(fight, code)))
    keeper.own[code - FIRST_CODE] = total
    if change > 0:
        emit(fight, Gained(change, code, total))
        if total < before + change:
            emit(fight, Lost(before + change - total, code, total, 1))
    elif total < before and is_price:
        emit(fight, Spent(before - total, code, total))
    elif total < before:
        emit(fight, Lost(before - total, code, total, 0))


@rule
def settle_own(fight: Fight) -> None:
    """A designer's rule has dealt damage, so the fight may end, or Shunya arrive."""
    if fight.text.checks_due and not is_over(fight):
        pause_for_text(fight)
    fight.text.checks_due = False
    forget_card_states(fight)


def amount(given: int | str) -> str:
    return f"self.rules.{given}" if isinstance(given, str) else f"{given:d}"


def start_of(kept: Kept) -> str:
    start = amount(kept.start)
    if kept.most is not None:
        start = f"min({start}, {amount(kept.most)})"
    return f"max(0, {start})" if kept.is_resource else start


def capping(kept: Sequence[Kept]) -> Iterator[str]:
    for each in kept:
        if each.most is not None:
            first = FIRST_CODE + each.offset
            yield f"if {first} <= code < {first + each.size}: return {amount(each.most)}"
    yield f"return {MAX_AMOUNT}"


def give_keeping_rules(kind: Any, kept: Sequence[Kept]) -> None:
    if kind.read_count is not read_own:
        kind.read_built_in, kind.change_built_in = kind.read_count, kind.change_count
        kind.read_count, kind.change_count, kind.settle = read_own, change_own, settle_own
    of_cards = [each for each in kept if each.per == "card"]
    write_method(kind, "most_of(self, code: int)", capping(kept))
    write_method(
        kind,
        "swap_card_states(self, first: int, second: int)",
        (
            f"{one}, {other} = {other}, {one}"
            for each in of_cards
            for one, other in [[f"self.own[{each.offset} + {at}]" for at in ("first", "second")]]
        ),
    )
    write_method(
        kind,
        "forget_card_states(self)",
        (
            f"if self.slots[{slot}].card == {NO_CARD}: "
            f"self.own[{each.offset + slot}] = {amount(each.start)}"
            for each in of_cards
            for slot in range(SLOTS)
        ),
    )
    write_method(
        kind,
        "__post_init__(self)",
        (
            f"self.own[{each.offset + at}] = {start_of(each)}"
            for each in kept
            for at in range(each.size)
        ),
    )
