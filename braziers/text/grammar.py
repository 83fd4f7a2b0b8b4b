"""The grammar of a ruleset: grammar.txt, extended by its vocabulary."""

import re
from collections.abc import Iterator
from functools import cache
from pathlib import Path

from braziers.schema.vocabulary import Phrase, Vocabulary
from braziers.text.notation import (
    Choice,
    Item,
    Labelled,
    Line,
    Name,
    NotBefore,
    Reader,
    Repeated,
    Use,
    Words,
    bodies_in,
)

ANY_NAME = "<name>"
NO_WORD = "<nothing>"
"""Among the words that something starts with: a name of the lexicon, and no word at all."""


def phrases_of(vocabulary: Vocabulary) -> tuple[Phrase, ...]:
    return vocabulary.effects + vocabulary.conditions + vocabulary.triggers + vocabulary.keywords


def in_notation(words: str, holes: dict[str, str]) -> str:
    pieces = re.split(f"({'|'.join(map(re.escape, holes))})", words)
    return " ".join(holes.get(piece) or f'"{piece.strip()}"' for piece in pieces if piece.strip())


def line_for(phrase: Phrase, vocabulary: Vocabulary) -> tuple[str, str]:
    """The rule that a ruleset's phrase belongs to, and its line there."""
    words = phrase.words
    if phrase in vocabulary.keywords:
        return "keyword", "{_this} " + in_notation(words, {"this": "_this"})
    if phrase in vocabulary.effects:
        return "action", "{giver} " + in_notation(words, {"{slot}": "slots"})
    if phrase in vocabulary.triggers:
        return "event", in_notation(
            words.removeprefix("when "), {"a card": "card", "this": "_this"}
        )
    holes = {"{slot}": "slot=any_slot", " is ": "_be", "this ": "_this"}
    if words.startswith("this is "):
        return "state", in_notation(words.removeprefix("this is "), holes)
    return "test", in_notation(words, holes)


def extensions(vocabulary: Vocabulary) -> Iterator[str]:
    for place, phrase in enumerate(phrases_of(vocabulary)):
        rule, line = line_for(phrase, vocabulary)
        yield f"{rule}: | {line} -> added__{place}"
    if vocabulary.idioms:
        yield vocabulary.idioms.read_text(encoding="utf-8")


class Grammar:
    def __init__(self, vocabulary: Vocabulary) -> None:
        paths = (Path(__file__).with_name(name) for name in ("grammar.txt", "idioms.txt"))
        common = [path.read_text(encoding="utf-8") for path in paths]
        self.bodies = bodies_in("\n".join([*extensions(vocabulary), *common]))
        self.rules: dict[str, Choice] = {}
        self.starts: dict[int, frozenset[str]] = {}

    def rule(self, name: str) -> Choice:
        if name not in self.rules:
            template, _, filler = name.removesuffix(">").partition("<")
            read = Reader(self.bodies[template].replace("$", filler)).choice()
            self.rules.setdefault(name, read)
        return self.rules[name]

    def offered_words(self, part: Item, seen: set[str]) -> Iterator[str]:
        """The words of the spellings that completions offer. `seen` has the rules so far."""
        match part:
            case Words():
                yield from part.keys
            case Use() if part.rule not in seen:
                seen.add(part.rule)
                yield from self.offered_words(self.rule(part.rule), seen)
            case Labelled() | Repeated():
                yield from self.offered_words(part.item, seen)
            case Choice():
                for line in part.lines:
                    for item in line.items if line.is_offered else ():
                        yield from self.offered_words(item, seen)

    def first_words(self, part: Item | Line) -> frozenset[str]:
        """What a part can start with, so that most lines need not be tried."""
        if id(part) not in self.starts:
            self.starts[id(part)] = frozenset(self.find_first_words(part))
        return self.starts[id(part)]

    def find_first_words(self, part: Item | Line) -> set[str]:
        match part:
            case Words():
                return {part.keys[0]}
            case Name():
                return {ANY_NAME}
            case NotBefore():
                return {NO_WORD}
            case Use():
                return set(self.first_words(self.rule(part.rule)))
            case Labelled():
                return set(self.first_words(part.item))
            case Repeated():
                return {NO_WORD, *self.first_words(part.item)}
            case Choice():
                return {word for line in part.lines for word in self.first_words(line)}
        words = {NO_WORD}
        for item in part.items:
            if NO_WORD in words:
                words = (words - {NO_WORD}) | self.first_words(item)
        return words


grammar_for = cache(Grammar)
