"""Which words of a text were changed."""

from difflib import SequenceMatcher
from itertools import groupby
from textwrap import shorten

Words = list[tuple[str, bool]]
"""Each word of a text, and whether the other text lacks it."""

LONGEST_EXCERPT = 80


def compared(before: str, after: str) -> tuple[Words, Words]:
    old, new = before.split(), after.split()
    blocks = SequenceMatcher(None, old, new, autojunk=False).get_matching_blocks()
    kept_old = {block.a + step for block in blocks for step in range(block.size)}
    kept_new = {block.b + step for block in blocks for step in range(block.size)}
    return (
        [(word, at not in kept_old) for at, word in enumerate(old)],
        [(word, at not in kept_new) for at, word in enumerate(new)],
    )


def stretches(words: Words) -> list[tuple[str, bool]]:
    """Each run of changed or of unchanged words, as one string."""
    runs = groupby(words, key=lambda word: word[1])
    return [(" ".join(word for word, _ in run), is_changed) for is_changed, run in runs]


def excerpts(before: str, after: str) -> tuple[str, str]:
    """The changed words of each text, with a word on either side."""
    old, new = before.split(), after.split()
    groups = list(SequenceMatcher(None, old, new, autojunk=False).get_grouped_opcodes(1))
    return (
        excerpt(old, [(group[0][1], group[-1][2]) for group in groups]),
        excerpt(new, [(group[0][3], group[-1][4]) for group in groups]),
    )


def excerpt(words: list[str], spans: list[tuple[int, int]]) -> str:
    spans = spans or [(0, len(words))]
    text = " … ".join(" ".join(words[start:end]) for start, end in spans)
    if spans[0][0] > 0:
        text = f"… {text}"
    if spans[-1][1] < len(words):
        text = f"{text} …"
    return shorten(text, LONGEST_EXCERPT, placeholder=" …")
