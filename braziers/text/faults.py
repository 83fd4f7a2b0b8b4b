"""The error that refuses a text, and the caution that only warns about it."""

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
