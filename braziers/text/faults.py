"""What is said of a text: the error that refuses it, or a caution that lets it pass."""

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

    def __init__(self, problem: str, span: Span, fix: Fix | None = None, sentence: int = 0) -> None:
        super().__init__(problem, span, fix, sentence)
        self.problem, self.span, self.fix = problem, span, fix
        self.sentence = sentence
        """From 1. It is 0 if the fault is in the text as a whole."""

    def __str__(self) -> str:
        return f"sentence {self.sentence}: {self.problem}" if self.sentence else self.problem

    def of(self, name: str) -> str:
        """The whole message, as in `Nettle, sentence 2: ...`."""
        return f"{name}{', ' if self.sentence else ': '}{self}"


class Caution(NamedTuple):
    name: str
    home: Home
    problem: str
    span: Span = Span(0, 0)
    sentence: int = 0

    def __str__(self) -> str:
        return TextError(self.problem, self.span, None, self.sentence).of(self.name)
