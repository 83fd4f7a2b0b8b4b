"""The random bot gives every move the same chance."""

from braziers.bots.learner_state import Row
from braziers.bots.workspace import Workspace
from braziers.core.streams import WORD_BITS, WORD_MASK, below

STRIDE = 0x1E3779B97F4A7C15
FIRST_SCRAMBLER, SECOND_SCRAMBLER = 0x3F58476D1CE4E5B9, 0x14D049BB133111EB


def quick_word(key: int, occasion: int) -> int:
    """A random 32-bit word in the manner of SplitMix64, far cheaper than the dice's.

    It reads only the low 64 bits of a product, so compiled and interpreted code agree.
    """
    bits = key ^ (occasion * STRIDE)
    bits = (bits ^ ((bits >> WORD_BITS) & WORD_MASK)) * FIRST_SCRAMBLER
    bits = (bits ^ ((bits >> WORD_BITS) & WORD_MASK)) * SECOND_SCRAMBLER
    word: int = (bits >> WORD_BITS) & WORD_MASK
    return word


def quick_fraction(key: int, occasion: int) -> float:
    """The same as a number from 0 up to 1."""
    return quick_word(key, occasion) / (1 << WORD_BITS)


def any_move(workspace: Workspace) -> int:
    word = quick_word(workspace.bot_key, workspace.decisions)
    return workspace.choices.packed[below(word, workspace.choices.size)]


def choose_at_random(workspaces: list[Workspace], networks: list[Row]) -> int:
    return any_move(workspaces[0])
