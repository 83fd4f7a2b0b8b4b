"""The parser for a ruleset: grammar.lark, extended by its vocabulary."""

import re
from collections.abc import Iterable, Iterator
from functools import cache
from pathlib import Path
from typing import Any, cast

from lark import Lark, Token, Tree
from lark.lexer import Lexer
from lark.parsers.lalr_analysis import Shift

from braziers.schema.vocabulary import Phrase, Vocabulary
from braziers.text.tree import Home
from braziers.text.words import key, split

STRING = re.compile(r'//.*|"([^"]+)"')
END = "$END"
OTHER_SPELLINGS = "// Other spellings"


def phrases_of(vocabulary: Vocabulary) -> tuple[Phrase, ...]:
    return vocabulary.effects + vocabulary.conditions + vocabulary.triggers


def extension(rule: str, words: str, alias: str, then: str = "") -> str:
    """A ruleset's phrase as a line of the grammar."""
    if words.lower().startswith("when ") and rule == "trigger":
        rule, words = "event", words[len("when ") :]
    body = f'"{words}"'
    for hole, filler in {"{slot}": "slot", "{number}": "NUMBER", "a card": "card"}.items():
        body = body.replace(hole, f'" {filler} "')
    body = body.removeprefix('"" ').removesuffix(' ""')
    return f"%extend {rule}: {body} {then} -> {alias}\n"


def source(vocabulary: Vocabulary) -> tuple[str, str]:
    """The grammar in two parts: the preferred spellings, and the other accepted ones."""
    text = Path(__file__).with_name("grammar.lark").read_text(encoding="utf-8")
    own, _, other = text.partition(OTHER_SPELLINGS)
    other = OTHER_SPELLINGS + other
    rules = {
        "effect": vocabulary.effects,
        "condition": vocabulary.conditions,
        "trigger": vocabulary.triggers,
    }
    for rule, phrases in rules.items():
        for phrase in phrases:
            alias = f"added__{phrases_of(vocabulary).index(phrase)}"
            own += extension(rule, phrase.words, alias)
            also = {*phrase.also, phrase.words.replace("this is", "this card is")} - {phrase.words}
            other += "".join(extension(rule, words, alias) for words in sorted(also))
    for place, quantity in enumerate(vocabulary.counts):
        if quantity.gained_by:
            other += extension("effect", quantity.gained_by, f"gained__{place}", "[per]")
    return own, other


@cache
def preferred_phrases(vocabulary: Vocabulary) -> tuple[str, ...]:
    """The phrases that are offered as completions, in the grammar's order."""
    return strings_in(source(vocabulary)[0])


@cache
def all_phrases(vocabulary: Vocabulary) -> tuple[str, ...]:
    """The phrases of every accepted spelling."""
    return strings_in("".join(source(vocabulary)))


def strings_in(grammar: str) -> tuple[str, ...]:
    return tuple(dict.fromkeys(filter(None, map(str.strip, STRING.findall(grammar)))))


def word_by_word(string: re.Match[str]) -> str:
    return " ".join(f'"{key(word.written)}"' for word in split(string[1] or ""))


class NoLexer(Lexer):
    """The lexicon feeds the parser, since what a word is depends on the design's names."""

    def __init__(self, settings: object) -> None:
        pass

    def lex(self, *text: object) -> Iterator[Token]:
        return iter(())


def first_rule(home: Home) -> str:
    return "when" if home is Home.WHEN else "sentence"


ParserState = tuple[int, ...]
"""Where the parser stands in a sentence: its stack of states."""


class Grammar:
    """Lark's LALR parser, with a lookahead that tests a token without consuming it."""

    def __init__(self, vocabulary: Vocabulary) -> None:
        self.lark = Lark(
            STRING.sub(word_by_word, "".join(source(vocabulary))),
            start=["sentence", "when"],
            parser="lalr",
            lexer=NoLexer,
            strict=True,  # It refuses a vocabulary that reads two ways.
            propagate_positions=True,
        )
        self.keywords = {terminal.pattern.value: terminal.name for terminal in self.lark.terminals}
        self.table = self.lark.parse_interactive("", "when").parser_state.parse_conf.parse_table

    def start(self, home: Home) -> ParserState:
        return (self.table.start_states[first_rule(home)],)

    def after(self, place: ParserState, terminal: str) -> ParserState | None:
        """Where a terminal leads, if it fits here."""
        states = self.table.states
        while step := states[place[-1]].get(terminal):
            action, target = step
            if action is Shift:
                return (*place, target)
            place = place[: len(place) - len(target.expansion)]
            place = (*place, states[place[-1]][target.origin.name][1])
            if terminal == END and place[-1] in self.table.end_states.values():
                return place
        return None

    def can_end(self, place: ParserState) -> bool:
        return self.after(place, END) is not None

    def matched(self, tokens: Iterable[Token], home: Home) -> Tree[Token]:
        """The rules that a whole sentence is made of."""
        parser: Any = self.lark.parse_interactive("", first_rule(home))
        for token in tokens:
            parser.feed_token(token)
        return cast(Tree[Token], parser.feed_eof())


grammar_for = cache(Grammar)
