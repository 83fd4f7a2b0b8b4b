"""Copying a compiled fight, and making a move in it."""

from braziers.compiler.hooks import play, rolls_dice
from braziers.compiler.kernel_types import CompiledFight
from braziers.compiler.legal_moves import unpack
from braziers.core.dice import NO_ROLL, next_roll
from braziers.core.fight import Fight, Pile
from braziers.core.program import SIDES
from braziers.limits import STATUS_CAPACITY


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


def make_move(fight: Fight, move: int) -> None:
    action = unpack(move)
    play(fight, action, next_roll(fight) if rolls_dice(action.verb) else NO_ROLL)
