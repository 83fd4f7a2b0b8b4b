"""Hooks: methods of a fight that the shared rules call, and that a ruleset may replace.

A `code` is the one that the ruleset's vocabulary gives the words. `slot` and `marks` are those of
the card whose text is running.
"""

from typing import Any

from braziers.core.elements import NO_SLOT, SLOTS
from braziers.core.fight import NO_CARD, Fight
from braziers.core.program import Mark
from braziers.core.rule import Function, method_named, rule


def hook(function: Function) -> Function:
    setattr(Fight, function.__name__, function)
    call: Function = method_named(function.__name__)
    return call


@rule
def card_in(fight: Fight, slot: int) -> int:
    card: int = fight.slots[slot].card
    return card


# The turn.


@hook
def start_turn(fight: Fight) -> None:
    """After the turn's draw, on turn 1 too."""


@hook
def after_waiting(fight: Fight) -> None:
    """After a later turn's `Next turn` sentences."""


@hook
def put_card(fight: Fight, card: int, slot: int) -> None:
    """A card that is placed enters its slot."""
    raise NotImplementedError


@hook
def refuse_place(fight: Fight, card: int, slot: int) -> Any:
    """A reason against placing a card from the hand in an empty slot."""
    return 0


@hook
def after_place(fight: Fight, card: int, slot: int) -> None:
    """Before any text hears of the placing."""


@hook
def as_dice_land(fight: Fight) -> None:
    """Text that rerolls calls this in mid-sentence, so it cannot fire a card."""


@hook
def after_roll(fight: Fight) -> None:
    """After a roll or a reroll. After text's reroll, it waits for the end of that move."""


@hook
def settle(fight: Fight) -> None:
    """After each step that a designer can write. The built-in rulesets pause for themselves."""


@hook
def end_turn(fight: Fight) -> None:
    """What the dice do when `end` is played. It may stop at a choice."""


@hook
def before_enemy(fight: Fight) -> None:
    """What is left of that. It is called again after each answer to a choice."""


@hook
def refuse_while_asked(fight: Fight, verb: int) -> Any:
    """A reason against a move while a choice is waiting."""
    return 0


# The cards in the slots.


@hook
def marks_at(fight: Fight, card: int, slot: int) -> int:
    """What text can ask of a card, if it is in this slot."""
    return fight.content.program.cards[card].marks | Mark.SLOT << slot


@hook
def neighbour(fight: Fight, slot: int, step: int) -> int:
    """The slot that is so many steps on, or back. By default, slots are in a row."""
    return slot + step if 0 <= slot + step < SLOTS else NO_SLOT


@hook
def take_card(fight: Fight, slot: int) -> int:
    """Empty a slot, and give the card that it held."""
    card: int = fight.slots[slot].card
    fight.slots[slot].card = NO_CARD
    return card


@hook
def move_card(fight: Fight, source: int, target: int, is_acting: bool) -> None:
    """Text moves a card to an empty slot."""
    fight.slots[target].card = take_card(fight, source)


@hook
def swap_card_states(fight: Fight, first: int, second: int) -> None:
    """What a designer's ruleset keeps for a card goes with the card."""


@hook
def forget_card_states(fight: Fight) -> None:
    """It is forgotten for each slot that is empty."""


@hook
def scale(fight: Fight, amount: int, slot: int, marks: int, is_block: bool) -> int:
    """The damage or Block of a card that is taking effect. By default, its face value."""
    return amount


@hook
def defend(fight: Fight, damage: int) -> tuple[int, int, int]:
    """Spend your defences on a hit: what is taken off it before Block, by Block, and after it."""
    blocked = min(fight.player.block, damage)
    fight.player.block -= blocked
    return 0, blocked, 0


# A ruleset's own words in text.


@hook
def refuse_text_reroll(fight: Fight) -> Any:
    """A reason to refuse a reroll after the roll, other than its price. By default, none."""
    return 0


@hook
def read_count(fight: Fight, code: int, slot: int, marks: int) -> int:
    """One of the ruleset's counts or conditions. If the words name a slot, `slot` is that one."""
    return 0


@hook
def change_count(fight: Fight, code: int, change: int, is_price: bool) -> None:
    """A gain, or if `change` is negative a loss, of one of the ruleset's counts."""


@hook
def do_effect(fight: Fight, code: int, slot: int, marks: int) -> None:
    """One of the ruleset's effects. If the words name a slot, `slot` is that one."""


@hook
def reserved(fight: Fight, code: int) -> int:
    """How much of one of the ruleset's counts a price must leave."""
    return 0
