"""From a text to its tree. The parser is imported when a text first needs it."""

from functools import lru_cache

from braziers.core.elements import ELEMENTS
from braziers.errors import quoted
from braziers.limits import MAX_TEXT_LENGTH
from braziers.schema.vocabulary import Vocabulary
from braziers.text.faults import TextError
from braziers.text.tree import (
    NO_NUMBERS,
    Common,
    Count,
    Home,
    Numbers,
    Scope,
    Span,
    Status,
    Tag,
    Text,
    within,
)
from braziers.text.words import key, sentence_at, singular, split

HOW_MUCH = ("a", "all", "any", "extra", "less", "more", "no")
"""Words that come before a status's name."""


@lru_cache(maxsize=4096)
def parse(text: str, home: Home, scope: Scope, numbers: Numbers = NO_NUMBERS) -> Text:
    """Raises a TextError for the first fault. A blank text has no sentences."""
    if len(text) > MAX_TEXT_LENGTH:
        problem = f"a text has at most {MAX_TEXT_LENGTH:,} characters, and this has {len(text):,}."
        raise TextError(problem, Span(MAX_TEXT_LENGTH, len(text)))
    if not text.strip():
        return Text(home, (), text, numbers)
    from braziers.text.parser import text_of

    try:
        return text_of(text, home, scope, numbers)
    except TextError as fault:
        fault.sentence = 0 if home is Home.WHEN else sentence_at(text, fault.span.start)
        raise


def as_written(text: str, home: Home, scope: Scope, numbers: Numbers) -> Text:
    """The same, for a text that `parse` may ask about."""
    from braziers.text.parser import unasked

    return unasked(text, home, scope, numbers)


def check_status_name(name: str, vocabulary: Vocabulary) -> None:
    """Raise a ValueError if a text could not tell this name from the language's own words."""
    counts = [common.value for common in Common] + [count.name for count in vocabulary.counts]
    for count in counts:
        is_alike = [key(w.written) for w in split(count)] == [key(w.written) for w in split(name)]
        if is_alike and singular(name) != "round":  # As a name, it is no synonym of "turn".
            raise ValueError(f'text already counts "{count}". Give the status another name.')
    uses = "If you have {0}, gain 1 {0} for each {0} you have. Lose {0} equal to your {0}."
    try:
        read = list(within(parse(uses.format(name), Home.CARD, Scope(vocabulary, (name,))), Status))
    except TextError:
        read = []
    is_a_number = [word.number is not None for word in split(name)] == [True]
    if read != [Status(name)] * 5 or is_a_number or key(name) in HOW_MUCH:
        raise ValueError(f"text would misread {quoted(name)}. Give the status another name.")


def check_tag_name(name: str, vocabulary: Vocabulary) -> None:
    """Raise a ValueError if a text could not tell this tag from the language's own words."""
    kinds = [*ELEMENTS, *(kind.word for kind in vocabulary.kinds)]
    if singular(name) in map(singular, kinds):
        raise ValueError(f"{quoted(name)} is a kind of card already. Give the tag another name.")
    uses = (
        "When you place a {0} card, heal 1 for each {0} card in hand. "
        "{0} cards deal 1 more damage. "
        "Heal 1 for each {0} card placed this turn. Discard 1 {0} card."
    )
    try:
        text = parse(uses.format(name), Home.CARD, Scope(vocabulary, tags=(name,)))
    except TextError:
        text = Text(Home.CARD, ())
    counted = [getattr(count.thing, "kind", None) for count in within(text, Count)]
    is_numbered = any(word.number is not None for word in split(name))
    if is_numbered or [*within(text, Tag), *counted] != [Tag(name)] * 5:
        raise ValueError(f"text would misread {quoted(name)}. Give the tag another name.")
