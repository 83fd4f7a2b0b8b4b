"""Copying a compiled fight, and making a move in it."""

from braziers.compiler.hooks import dice_of_new_move, play, rolls_dice
from braziers.compiler.kernel_types import CompiledFight
from braziers.compiler.legal_moves import unpack
from braziers.core.dice import NO_ROLL, next_roll
from braziers.core.fight import Fight, Pile
from braziers.core.program import SIDES
from braziers.core.rule import rare_rule
from braziers.limits import COUNTER_CAPACITY, STATUS_CAPACITY


def copy_pile(source: Pile, target: Pile) -> None:
    target.size = source.size
    for index in range(source.size):
        target.cards[index] = source.cards[index]


def copy_fight(source: CompiledFight, target: CompiledFight) -> None:
    """Everything that a move can change. The target already holds the same design."""
    for index in range(len(source.scalars)):
        target.scalars[index] = source.scalars[index]
    copy_pile(source.hand, target.hand)
    copy_pile(source.draw_pile, target.draw_pile)
    copy_pile(source.discard_pile, target.discard_pile)
    copy_pile(source.exhausted, target.exhausted)
    if source.content.has_text:
        unused = SIDES * (STATUS_CAPACITY - source.content.program.status_count)
        for index in range(len(source.text_words) - unused):
            target.text_words[index] = source.text_words[index]
        if source.content.has_advanced_text:
            copy_advanced(source, target)


@rare_rule
def copy_advanced(source: CompiledFight, target: CompiledFight) -> None:
    unused = COUNTER_CAPACITY - source.content.program.counter_count
    for index in range(len(source.memory_words) - unused):
        target.memory_words[index] = source.memory_words[index]
    target.lasting.size = source.lasting.size
    for at in range(source.lasting.size):
        target.lasting.which[at] = source.lasting.which[at]
        target.lasting.first_turn[at] = source.lasting.first_turn[at]
        target.lasting.last_turn[at] = source.lasting.last_turn[at]
        target.lasting.copies[at] = source.lasting.copies[at]
    target.picks.size, target.picks.made = source.picks.size, source.picks.made
    for at in range(source.picks.size):
        target.picks.instructions[at] = source.picks.instructions[at]
        target.picks.cards[at] = source.picks.cards[at]


def make_move(fight: Fight, move: int) -> None:
    action = unpack(move)
    rolls = rolls_dice(action.verb) or dice_of_new_move(fight, action) != 0
    play(fight, action, next_roll(fight) if rolls else NO_ROLL)
