"""Matching words against the grammar.

It is a memoised top-down parser that keeps one match for each place where a rule can end. So a
word may be read in several ways until later words decide, and the time stays polynomial.
"""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from braziers.text.grammar import ANY_NAME, NO_WORD, Grammar
from braziers.text.notation import Choice, Item, Labelled, Line, Name, Repeated, Use, Words
from braziers.text.tree import Span
from braziers.text.words import Word, key


class Said(NamedTuple):
    """A name, a number or other words, as they were written."""

    value: Any
    written: str
    span: Span
    terminal: str = ""


class Match(NamedTuple):
    """A line of the grammar, and the words that it matched."""

    method: str
    parts: "Parts"
    span: Span


Parts = tuple[tuple[str, Match | Said], ...]
Ends = dict[int, Parts]
"""By the place of the word after it, what a match is made of. The preferred come first."""
Names = dict[str, dict[int, Any]]
"""The names that start at one word: by terminal, and then by length."""


class Matcher:
    def __init__(
        self, grammar: Grammar, words: Sequence[Word], names_at: Callable[[int], Names]
    ) -> None:
        self.grammar, self.words = grammar, words
        self.keys = tuple(key(word.written) for word in words)
        self.names = [*map(names_at, range(len(words))), {}]
        self.known: dict[tuple[str, str, int], Ends] = {}
        self.furthest = 0
        """The first word that nothing matched."""
        self.offered_from = len(words) + 1
        """From this word on, only the spellings that completions offer are matched."""
        self.watched = -1
        self.expected: list[Words | Name] = []
        """What was tried at the watched word. Of a phrase that began earlier, it has the rest."""

    def span(self, start: int, end: int) -> Span:
        last = self.words[end - 1].span.end if end else 0
        return Span(self.words[start].span.start if start < end else last, last)

    def said(self, value: object, start: int, end: int, terminal: str = "") -> Said:
        written = " ".join(word.written for word in self.words[start:end])
        return Said(value, written, self.span(start, end), terminal)

    def whole(self, rule: str) -> Match | None:
        parts = self.ends(Use(rule, rule), 0).get(len(self.words))
        return parts[0][1] if parts and isinstance(parts[0][1], Match) else None

    def ends(self, item: Item, at: int) -> Ends:
        if isinstance(item, Words):
            return self.phrase(item, at)
        if isinstance(item, Use):
            return self.rule(item, at)
        if isinstance(item, Choice):
            return self.choice(item, at)
        if isinstance(item, Name):
            return self.name(item, at)
        if isinstance(item, Repeated):
            return self.repeated(item.item, at)
        if isinstance(item, Labelled):
            ends = self.ends(item.item, at)
            return {end: ((item.label, self.said(None, at, end)),) for end in ends}
        return {} if self.comes_next(item.item, at) else {at: ()}

    def comes_next(self, item: Item, at: int) -> bool:
        """Looking ahead leaves no trace in what errors and completions are made from."""
        before = self.furthest, self.known, self.watched, self.offered_from
        self.known, self.watched, self.offered_from = {}, -1, len(self.words) + 1
        found = bool(self.ends(item, at))
        self.furthest, self.known, self.watched, self.offered_from = before
        return found

    def phrase(self, phrase: Words, at: int) -> Ends:
        end = at
        for wanted in phrase.keys:
            if end == self.watched:
                self.expected.append(Words(phrase.phrase, phrase.keys[end - at :]))
            if end == len(self.keys) or self.keys[end] != wanted:
                return {}
            end += 1
            self.furthest = max(self.furthest, end)
        return {end: ()}

    def name(self, name: Name, at: int) -> Ends:
        if at == self.watched:
            self.expected.append(name)
        found: Ends = {}
        for length, value in self.names[at].get(name.terminal, {}).items():
            found[at + length] = ((name.label, self.said(value, at, at + length, name.terminal)),)
            self.furthest = max(self.furthest, at + length)
        return longest_first(found)

    def rule(self, use: Use, at: int) -> Ends:
        place = use.rule, use.label, at
        if place not in self.known:
            self.known[place] = self.choice(self.grammar.rule(use.rule), at, use.label)
        return self.known[place]

    def choice(self, choice: Choice, at: int, label: str = "") -> Ends:
        found: Ends = {}
        for line in choice.lines:
            if self.may_start(line, at):
                for end, parts in self.line(line, at).items():
                    if end not in found:
                        match = Match(line.method, parts, self.span(at, end)) if label else None
                        found[end] = ((label, match),) if match else parts
        return longest_first(found)

    def may_start(self, line: Line, at: int) -> bool:
        if not line.is_offered and at >= self.offered_from:
            return False
        first = self.grammar.first_words(line)
        if at == self.watched or NO_WORD in first:
            return True
        is_name = ANY_NAME in first and bool(self.names[at])
        return is_name or (at < len(self.keys) and self.keys[at] in first)

    def line(self, line: Line, at: int) -> Ends:
        found: Ends = {at: ()}
        for item in line.items:
            if not (found := self.followed(found, item)):
                break
        return found

    def followed(self, so_far: Ends, item: Item) -> Ends:
        found: Ends = {}
        for middle, before in so_far.items():
            for end, parts in self.ends(item, middle).items():
                if end not in found:
                    found[end] = before + parts
        return found

    def repeated(self, item: Item, at: int) -> Ends:
        found: Ends = {at: ()}
        newest = found
        while newest:
            longer = self.followed(newest, item)
            newest = {end: parts for end, parts in longer.items() if end not in found}
            found = found | newest
        return longest_first(found)


def longest_first(ends: Ends) -> Ends:
    return ends if len(ends) < 2 else {end: ends[end] for end in sorted(ends, reverse=True)}
