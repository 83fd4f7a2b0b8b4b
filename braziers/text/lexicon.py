"""What each word of a design's text can be, and a sentence's walk through the parser."""

from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from typing import Any, NamedTuple

from lark import Token

from braziers.core.elements import Element
from braziers.text.grammar import ParserState, all_phrases, grammar_for
from braziers.text.statuses import known_statuses
from braziers.text.tree import CardsOf, Common, Home, Scope, Status
from braziers.text.words import SYNONYMS, VERBS, Word, key, plain, singular, split

ALSO = {
    Common.HAND: ("cards in your hand",),
    Common.DRAW_PILE: ("cards in the draw pile", "cards in draw pile"),
    Common.DISCARD_PILE: ("cards in the discard pile", "cards in discard pile"),
    Common.PIPS: ("pips on the number die",),
    Common.REROLLS: ("rerolls this turn",),
}


class Term(NamedTuple):
    """One or more words that the parser takes as one token."""

    terminal: str
    words: str
    value: Any = None
    offered: bool = True


def names_in(scope: Scope) -> Iterator[Term]:
    for common in Common:
        yield Term("THING", common.value, common)
        yield from (Term("THING", words, common, False) for words in ALSO.get(common, ()))
    for quantity in scope.vocabulary.counts:
        yield Term("THING", quantity.name, quantity)
        yield from (Term("THING", words, quantity, False) for words in quantity.also)
    for name in known_statuses(scope.statuses):
        yield Term("THING", name, Status(name))
    for card in scope.cards:
        yield Term("NAME", f'"{card}"', card)
    for element in Element:
        yield Term("ELEMENT", element.name.title(), element, element != Element.AKASHA)
        yield Term("KIND", f"{element.name.title()} cards", element)
        yield Term("THING", f"placed {element.name.title()} cards", CardsOf(Common.PLACED, element))
    for kind in scope.vocabulary.kinds:
        yield Term("KIND", f"{kind.word} cards", kind)


class Walk(NamedTuple):
    """How far the parser got in a sentence."""

    place: ParserState
    tokens: tuple[Token, ...]
    stop: int
    """The first word that it did not take."""
    whole: bool
    """The sentence ends there, and is complete."""


class Lexicon:
    def __init__(self, scope: Scope) -> None:
        self.scope = scope
        self.grammar = grammar_for(scope.vocabulary)
        self.keywords = self.grammar.keywords
        self.names = list(names_in(scope))
        spellings = (word.written for word in split(" ".join(all_phrases(scope.vocabulary))))
        self.own_words = [
            Term(self.keywords[key(word)], word)
            for word in dict.fromkeys([*spellings, *SYNONYMS, *VERBS.values()])
            if key(word) in self.keywords and word.isalpha()
        ]
        self.by_first_word: dict[str, list[tuple[Term, list[str]]]] = {}
        for term in [*self.names, Term(self.keywords["plus"], ", plus")]:
            spelling = [word.written for word in split(term.words)]
            self.by_first_word.setdefault(key(spelling[0]), []).append((term, spelling))

    def readings(self, words: Sequence[Word], at: int) -> Iterator[tuple[Term, int, bool]]:
        """Each term that could start at a word: its length, and whether it is spelt exactly."""
        first = words[at]
        if terminal := self.keywords.get(key(first.written)):
            yield Term(terminal, first.written, first.written), 1, True
        if first.number is not None:
            yield Term("NUMBER", first.written, first.number), 1, True
        if first.quoted:
            yield Term("NAME", first.written, first.written[1:-1]), 1, True
        for term, spelling in self.by_first_word.get(key(first.written), ()):
            written = [word.written for word in words[at : at + len(spelling)]]
            alike = singular if isinstance(term.value, Status) else key
            if list(map(alike, written)) == list(map(alike, spelling)):
                yield term, len(spelling), list(map(plain, written)) == list(map(plain, spelling))

    def fitting(self, place: ParserState) -> list[Term]:
        """Every word and name that can come here."""
        fits = cache(lambda terminal: self.grammar.after(place, terminal))
        return [term for term in (*self.names, *self.own_words) if fits(term.terminal)]

    def takes(self, place: ParserState, phrase: str) -> bool:
        words = split(phrase)
        return self.walk_on(place, words, 0).stop == len(words)

    def walk(self, words: Sequence[Word], at: int, home: Home) -> Walk:
        """Read from the start of a sentence to its end, or to the first word that does not fit."""
        return self.walk_on(self.grammar.start(home), words, at)

    def walk_on(self, place: ParserState, words: Sequence[Word], at: int) -> Walk:
        """At each word it takes the longest reading that fits."""
        tokens = []
        while at < len(words):
            readings = sorted(self.readings(words, at), key=lambda each: each[1:], reverse=True)
            for term, length, _ in readings:
                if after := self.grammar.after(place, term.terminal):
                    tokens.append(token_of(term, words[at : at + length]))
                    place, at = after, at + length
                    break
            else:
                break
        ended = at == len(words) or words[at].written == "."
        return Walk(place, tuple(tokens), at, ended and self.grammar.can_end(place))


def token_of(term: Term, words: Sequence[Word]) -> Token:
    start, end = words[0].span.start, words[-1].span.end
    token = Token(term.terminal, term.words, start, 1, start, 1, end, end)
    token.value = term.value
    return token


lexicon_for = lru_cache(maxsize=32)(Lexicon)
