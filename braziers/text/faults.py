"""The error that refuses a text, and the caution that only warns about it."""

import re
from collections.abc import Iterable
from itertools import takewhile
from typing import NamedTuple

from braziers.errors import DesignError
from braziers.text.tree import Home, Span


class Fix(NamedTuple):
    """Words to put in place of some characters."""

    span: Span
    words: str

    def applied(self, text: str) -> str:
        return text[: self.span.start] + self.words + text[self.span.end :]


class TextError(DesignError):
    """It reads `sentence 2: ...`, for the caller to put the text's name in front."""

    def __init__(self, problem: str, span: Span, *fixes: Fix, undeclared: str = "") -> None:
        super().__init__(problem, span)
        self.problem, self.span, self.fixes = problem, span, fixes
        self.undeclared = undeclared
        """A name that would do here, if the design had such a status."""
        self.question = ""
        """If it asks which of several readings is meant, the problem without those readings."""
        self.sentence = 0
        """From 1. It is 0 if the fault is in the text as a whole."""

    def __str__(self) -> str:
        return f"sentence {self.sentence}: {self.problem}" if self.sentence else self.problem

    def of(self, name: str) -> str:
        """The whole message, as in `Nettle, sentence 2: ...`."""
        return located(name, self.sentence, self.problem)


class Caution(NamedTuple):
    name: str
    home: Home
    problem: str
    span: Span = Span(0, 0)
    sentence: int = 0
    source: str = ""
    """The text that the span is of. Intents may share a name."""

    def __str__(self) -> str:
        name = f"{self.name}, when" if self.home is Home.WHEN else self.name
        return located(name, self.sentence, self.problem)


def located(name: str, sentence: int, problem: str) -> str:
    return f"{name}, sentence {sentence}: {problem}" if sentence else f"{name}: {problem}"


def in_quotes(words: str) -> str:
    return f"'{words}'" if '"' in words else f'"{words}"'


def asking(problem: str, source: str, span: Span, ways: Iterable[str]) -> TextError:
    """An error that offers each of some ways to write a span of the text."""
    before = source[: span.start].rstrip()
    is_capital = (
        source[span.start : span.start + 1].isupper()
        or source[span.start : span.start + 1].isdigit()
    )
    opens = is_capital and (not before or before.endswith("."))
    spelt = list(dict.fromkeys(way[:1].upper() + way[1:] if opens else way for way in ways))
    ways_out = f" Write {' or '.join(map(in_quotes, spelt))}." if spelt else ""
    error = TextError(problem + ways_out, span, *(Fix(span, way) for way in spelt))
    error.question = problem if len(spelt) > 1 else ""
    return error


def shared(some: list[str], others: list[str]) -> int:
    """How many words two lists start with in common."""
    return sum(takewhile(bool, map(str.__eq__, some, others)))


def difference(old: str, new: str) -> Fix:
    """The fix that makes one text of another, in whole words."""
    olds, news = re.findall(r"\w+|\W", old), re.findall(r"\w+|\W", new)
    same_start = shared(olds, news)
    same_end = shared(olds[same_start:][::-1], news[same_start:][::-1])
    start = len("".join(olds[:same_start]))
    end = len("".join(olds[len(olds) - same_end :]))
    return Fix(Span(start, len(old) - end), new[start : len(new) - end])
