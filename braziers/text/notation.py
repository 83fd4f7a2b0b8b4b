"""Reading the notation that grammar.txt describes and is written in."""

import re
from dataclasses import dataclass

from braziers.text.words import key, split

TOKEN = re.compile(r'"[^"]*"|->|\w+=|\w+(?:<\w+>)?|\S')
POSITIONAL = "@"


@dataclass(frozen=True, slots=True)
class Words:
    phrase: str
    keys: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Name:
    """One of the lexicon's kinds of name."""

    terminal: str
    label: str


@dataclass(frozen=True, slots=True)
class Use:
    rule: str
    label: str
    """Blank for a rule that only stands for its parts."""


@dataclass(frozen=True, slots=True)
class Line:
    items: tuple["Item", ...]
    is_offered: bool = True
    method: str = ""
    """For an idiom it is a rule, and after a space the words that the idiom stands for."""


@dataclass(frozen=True, slots=True)
class Choice:
    lines: tuple[Line, ...]


@dataclass(frozen=True, slots=True)
class Repeated:
    item: "Item"


@dataclass(frozen=True, slots=True)
class NotBefore:
    item: "Item"


@dataclass(frozen=True, slots=True)
class Labelled:
    """Words that a method is given as they were written."""

    item: "Item"
    label: str


Item = Words | Name | Use | Choice | Repeated | NotBefore | Labelled
NOTHING = Line(())


def bodies_in(source: str) -> dict[str, str]:
    """Each rule's text, by its name. A rule that is given again is added to."""
    source = re.sub(r"^#.*", "", source, flags=re.MULTILINE)
    bodies: dict[str, str] = {}
    for name, body in re.findall(r"^(\w+):(.*(?:\n .*)*)", source, flags=re.MULTILINE):
        bar = "" if body.lstrip()[0] in "|/" else "|"
        bodies[name] = f"{bodies.get(name, '')} {bar} {body}"
    return bodies


class Reader:
    """Reads the text of one rule."""

    def __init__(self, body: str) -> None:
        self.tokens = ["", *reversed(TOKEN.findall(body))]

    def choice(self) -> Choice:
        lines: list[Line] = []
        while not lines or self.tokens[-1] in ("|", "/"):
            bar = self.tokens.pop() if self.tokens[-1] in ("|", "/") else "|"
            lines.append(self.line(is_offered=bar == "|"))
        return Choice(tuple(lines))

    def line(self, *, is_offered: bool) -> Line:
        items, method = [], ""
        while self.tokens[-1] not in ("", "|", "/", ")", "]", "}", "->"):
            item = self.item()
            if self.tokens[-1] == "*":
                self.tokens.pop()
                item = Repeated(item)
            items.append(item)
        if self.tokens[-1] == "->":
            self.tokens.pop()
            method = self.tokens.pop()
            if self.tokens[-1].startswith('"'):
                method += " " + self.tokens.pop()[1:-1]
        return Line(tuple(items), is_offered, method)

    def item(self) -> Item:
        token = self.tokens.pop()
        if token == "!":
            return NotBefore(self.item())
        if token.startswith('"'):
            return Words(token[1:-1], tuple(key(word.written) for word in split(token[1:-1])))
        if token == POSITIONAL or token.endswith("="):
            return labelled(self.item(), token.removesuffix("="))
        if token in ("(", "[", "{"):
            inner = self.choice()
            self.tokens.pop()
            return inner if token == "(" else Choice((Line((inner,), token == "["), NOTHING))
        if token.isupper():
            return Name(token, token.lower())
        return Use(token, "" if token.startswith("_") else token.partition("<")[0])


def labelled(item: Item, label: str) -> Item:
    if isinstance(item, Name):
        return Name(item.terminal, label)
    if isinstance(item, Use) and item.label:
        return Use(item.rule, label)
    return Labelled(item, label)
