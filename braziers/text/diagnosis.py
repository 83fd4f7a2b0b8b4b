from collections.abc import Sequence

from braziers.text.faults import TextError
from braziers.text.lexicon import Lexicon
from braziers.text.tree import Home
from braziers.text.words import Word


def diagnosis(source: str, words: Sequence[Word], home: Home, lexicon: Lexicon) -> TextError:
    word = words[min(lexicon.walk(words, 0, home).stop, len(words) - 1)]
    return TextError(f'"{word.written}" does not fit here.', word.span)
