"""A design's rule book, looked up by the terms that the game's words hold."""

import re
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from braziers.frame.own_rulebook import CHANGES, KEPT, MORE, MOVES
from braziers.play.board.data import Data
from braziers.schema.rulebook import say

TURN, INTENTS, TEXT = "A turn", "Its intents", "Reading text"
"""Headings that every rule book shares."""
OF_A_DESIGNER = (KEPT, CHANGES, MORE)
STEPS = ("Goal", "Intents", "Start", "Place", "Roll", "End the turn", "The enemy acts")
IN_PASSING = (*STEPS, "Cards", "Tags", "Dice", '"When"', '"Once"', "Rerolls")
"""The game uses these words without meaning their rules."""


class Rule(NamedTuple):
    heading: str
    term: str
    text: str

    @property
    def title(self) -> str:
        return self.term or self.heading

    @property
    def name(self) -> str:
        """Of "Jal: Redirect" it is "Redirect", and of "PURE ×2" it is "PURE"."""
        return self.term.rpartition(": ")[2].partition(" ×")[0]

    @property
    def cue(self) -> str:
        """A line with no term goes by its heading's verb, as in "Resolving a card", if any."""
        first = self.heading.partition(" ")[0]
        return stems(self.name or (first.removesuffix("ing") if first.endswith("ing") else ""))


@cache
def stems(text: str) -> str:
    """So that "Clogs" is found in "a clog". A word in capitals is found only in capitals."""
    words = re.findall(r"\w+|[^\w\s.,:;()\"']", text)
    plain = (w if w.isupper() else re.sub(r"(?<=...)(es|e|s)$", "", w.lower()) for w in words)
    return f" {' '.join(plain)} "


def sentences(text: str) -> list[str]:
    return re.split(r"(?<=\.)\s", text)


def sentences_with(word: str, text: str) -> str:
    return say(*(each for each in sentences(text) if word in each))


def rules_of(design: Data) -> Iterator[Rule]:
    """What the roll's line says of rerolls is a rule of its own, since it matters later."""
    for section in design["rulebook"]:
        for line in section["lines"]:
            rule = Rule(section["heading"], line["term"], line["text"])
            if rule[:2] == (TURN, "Roll") and (rerolls := sentences_with("reroll", rule.text)):
                rest = (each for each in sentences(rule.text) if each not in rerolls)
                yield Rule(TURN, "Roll", say(*rest))
                yield Rule(TURN, "Reroll", rerolls)
            else:
                yield rule


class Terms:
    def __init__(self, design: Data) -> None:
        self._rules = list(rules_of(design))
        self.intents = [rule for rule in self._rules if rule.heading == INTENTS]
        """In the enemy's order."""
        cued = [
            rule for rule in self._rules if rule.heading != INTENTS and rule.term not in IN_PASSING
        ]
        self._general = [rule for rule in cued if rule.heading != TEXT]
        self._keywords = [rule for rule in cued if rule.heading == TEXT and rule.term]
        headings = [section["heading"] for section in design["rulebook"]]
        after_turn = headings[headings.index(TURN) + 1 :]
        first_own = next(each for each in after_turn if each not in (*OF_A_DESIGNER, MOVES))
        self._moves = {each["word"]: each for each in (design["legend"] or {}).get("moves", ())}
        self.of_placing = [
            rule
            for rule in self._general
            if rule.heading in (*OF_A_DESIGNER, first_own)
            and rule.term != "Akasha"
            and rule.term.lower() not in self._moves
        ]
        """A ruleset's first section says what becomes of a placed card, after a designer's."""
        names = {design["enemy"], *(card["name"] for card in design["cards"])}
        names |= {rule.term for rule in self.intents}
        self._names = sorted(names - {rule.term for rule in self._general}, key=len, reverse=True)

    def text(self, term: str) -> str:
        """Empty if the design has no such rule."""
        own = (rule for rule in self._rules if rule.heading != INTENTS)
        return next((rule.text for rule in own if rule.term == term), "")

    def named_in(self, text: str) -> list[Rule]:
        """In the order of the text. The name of a card, an intent or the enemy holds no term."""
        for name in self._names:
            if name in text:
                text = re.sub(rf"(?<!\w){re.escape(name)}(?!\w)", "·", text)
        words = stems(text)
        found = [rule for rule in self._general if rule.cue in words and rule.cue.strip()]
        return sorted(found, key=lambda rule: words.index(rule.cue))

    def keywords_in(self, does: str) -> Iterator[tuple[Rule, str]]:
        """The rules for reading some text, each with the sentence that needs it."""
        for sentence in sentences(does):
            yield from ((rule, sentence) for rule in self._keywords if rule.cue in stems(sentence))

    def verb_of(self, move: str) -> str:
        """A designer's may be several words."""
        words = (word for word in self._moves if f"{move} ".startswith(f"{word} "))
        return max(words, key=len, default=move.partition(" ")[0])

    def of_verb(self, verb: str) -> list[Rule]:
        """The rules of a move: under its own term, or else those that have its verb."""
        own = [rule for rule in self._general if rule.term.lower() == verb and verb in self._moves]
        return (
            own
            or self.named_in(verb)
            or [rule for rule in self._general if f" {verb} " in rule.text]
        )

    def needed_for(self, rule: Rule) -> list[Rule]:
        """Its section's opening lines, and the rule that an "Otherwise" answers."""
        section = [each for each in self._general if each.heading == rule.heading]
        before = section[: section.index(rule)] if rule in section else []
        needed = [each for each in before if not each.term]
        return needed + before[-1:] if rule.text.startswith("Otherwise") else needed
