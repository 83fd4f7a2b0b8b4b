"""Text with one sentence on each line, as cards are often written, needs no full stops."""

from collections.abc import Sequence
from functools import lru_cache
from typing import TYPE_CHECKING

from braziers.limits import MAX_TEXT_LENGTH
from braziers.text.tree import Home, Scope
from braziers.text.words import Word, split

if TYPE_CHECKING:
    from braziers.text.lexicon import Lexicon


def lexicon_of(scope: Scope) -> "Lexicon":
    from braziers.text.lexicon import lexicon_for  # It loads the parser.

    return lexicon_for(scope)


def line_end(text: str, words: Sequence[Word], home: Home, lexicon: "Lexicon") -> int:
    """The most words that make a whole first sentence and end at a line break, or else 0."""
    furthest = min(lexicon.walk(words, 0, home).stop, len(words) - 1)
    for count in range(furthest, 0, -1):
        ends_line = "\n" in text[words[count - 1].span.end : words[count].span.start]
        if ends_line and lexicon.walk(words[:count], 0, home).whole:
            return count
    return 0


@lru_cache(maxsize=1024)
def with_full_stops(text: str, home: Home, scope: Scope) -> str:
    """With a full stop at each line break that ends a sentence. Valid text is never changed."""
    if "\n" not in text or len(text) > MAX_TEXT_LENGTH:
        return text
    lexicon, words, stops = lexicon_of(scope), split(text), []
    while words:
        if (walk := lexicon.walk(words, 0, home)).whole:
            words = words[walk.stop + 1 :]
        elif count := line_end(text, words, home, lexicon):
            stops.append(words[count - 1].span.end)
            words = words[count:]
        else:
            break
    for stop in reversed(stops):
        text = f"{text[:stop]}.{text[stop:]}"
    return text


def starts_as_card_text(text: str, scope: Scope) -> bool:
    """Whether its first sentence is in the language, whatever follows."""
    words = split(with_full_stops(text[:MAX_TEXT_LENGTH], Home.CARD, scope))
    return bool(words) and lexicon_of(scope).walk(words, 0, Home.CARD).whole
