"""Random numbers as a pure function of a key and a position, so no draw can shift another.

The generator is Threefry-2x32 with 13 rounds (Salmon and others, "Parallel Random Numbers: As Easy
as 1, 2, 3"). It never leaves 63 bits, so compiled and interpreted rules agree. Every saved replay
depends on these exact numbers.
"""

from enum import IntEnum

from braziers.core.rule import rule

WORD_BITS = 32
WORD_MASK = (1 << WORD_BITS) - 1
INJECTIONS = 3
"""The key is added in after every four rounds, and one more round follows the last."""
ROTATIONS = ((13, 15, 26, 6), (17, 29, 16, 24))
KEY_PARITY = 0x1BD11BDA
STREAM_SHIFT = 24


class Stream(IntEnum):
    DICE = 0
    SHUFFLE = 1
    FIGHT = 2
    BOT = 3
    PATTERN = 4
    TRAINING = 5


@rule
def mix(left: int, right: int, bits: int) -> tuple[int, int]:
    """One round."""
    left = (left + right) & WORD_MASK
    return left, ((right << bits | right >> (WORD_BITS - bits)) & WORD_MASK) ^ left


@rule
def random_words(key: int, stream: int, occasion: int, index: int) -> tuple[int, int]:
    """Two independent 32-bit words. The occasion is a turn for dice, and a count for shuffles."""
    first, second = key & WORD_MASK, key >> WORD_BITS
    third = first ^ second ^ KEY_PARITY
    left = (occasion + first) & WORD_MASK
    right = ((stream << STREAM_SHIFT) + index + second) & WORD_MASK
    now, later = ROTATIONS
    for injection in range(1, INJECTIONS + 1):
        left, right = mix(left, right, now[0])
        left, right = mix(left, right, now[1])
        left, right = mix(left, right, now[2])
        left, right = mix(left, right, now[3])
        now, later, first, second, third = later, now, second, third, first
        left, right = (left + first) & WORD_MASK, (right + second + injection) & WORD_MASK
    return mix(left, right, now[0])


@rule
def random_key(key: int, stream: int, occasion: int) -> int:
    """A new 63-bit key, such as the seed of one fight in a run."""
    high, low = random_words(key, stream, occasion, 0)
    return high >> 1 << WORD_BITS | low


@rule
def below(word: int, bound: int) -> int:
    """A random word as a whole number from 0 to bound - 1."""
    return word * bound >> WORD_BITS
