"""Why a sentence cannot be read, and the nearest thing that can."""

import re
import tomllib
from collections.abc import Iterable, Iterator, Sequence
from functools import cache, cached_property
from itertools import accumulate, islice
from pathlib import Path

from braziers.errors import did_you_mean, nearest, quoted
from braziers.schema.rulebook import listed
from braziers.schema.vocabulary import Advice
from braziers.text.completion import offers_after
from braziers.text.faults import Fix, TextError, in_quotes
from braziers.text.lexicon import Lexicon, Term
from braziers.text.notation import Name, Words
from braziers.text.statuses import known_statuses
from braziers.text.tree import Common, Home, Span, Status
from braziers.text.words import QUOTES, Word, agreeing, capitalised, key, plain, split

MOST_CHOICES = 8
MOST_MATCHES = 4
"""How often one piece of advice is tried in a sentence."""
NO_NAME = {
    "each",
    "every",
    "the",
    "your",
    "all",
    "for",
    "and",
    "of",
    "to",
    "more",
    "less",
    "or",
    "in",
    "it",
    "that",
    "this",
}


@cache
def common_advice() -> list[Advice]:
    entries = tomllib.loads(Path(__file__).with_name("advice.toml").read_text(encoding="utf-8"))
    return [
        Advice(pattern, entry["why"], tuple(entry.get("rewrites", ())))
        for pattern, entry in entries.items()
    ]


def diagnosis(source: str, words: Sequence[Word], home: Home, lexicon: Lexicon) -> TextError:
    """The fault in the sentence that starts these words."""
    return next(Diagnosis(source, words, home, lexicon).faults())


class Diagnosis:
    def __init__(self, source: str, words: Sequence[Word], home: Home, lexicon: Lexicon) -> None:
        self.source, self.home, self.lexicon = source, home, lexicon
        self.words = first_sentence(words)
        self.walk = lexicon.walk(self.words, 0, home)
        self.read, self.rest = self.words[: self.walk.stop], self.words[self.walk.stop :]
        self.ends_early = not self.rest or self.rest[0].written == "."
        self.word = self.read[-1] if self.ends_early and self.read else self.rest[0]
        """The word that the error points at."""

    def faults(self) -> Iterator[TextError]:
        """Possible errors, the most helpful first."""
        advised = list(self.advised())
        reached = self.word.span.start
        yield from self.stray_mark()
        yield from (fault for fault in advised if fault.fixes)
        yield from self.wrong_opening()
        yield from (fault for fault in advised if fault.span.start <= reached < fault.span.end)
        if not self.ends_early:
            yield from self.misspelt()
            yield from self.missing_word()
            yield from self.unknown_status()
        yield from (fault for fault in advised if fault.span.start > reached)
        yield self.unexpected()

    def is_fixed_by(self, fix: Fix, *, wholly: bool = False) -> bool:
        """Whether the sentence parses with the fix, at least to a word past the fix and fault."""
        start, fixed = self.words[0].span.start, fix.applied(self.source)
        words = [word for word in split(fixed) if word.span.start >= start]
        walk = self.lexicon.walk(words, 0, self.home)
        if walk.whole or wholly or not walk.stop:
            return walk.whole
        grown = len(fix.words) - (fix.span.end - fix.span.start)
        return words[walk.stop - 1].span.start >= max(fix.span.end, self.word.span.end) + grown

    @cached_property
    def expected(self) -> list[Words | Name]:
        """Everything that could have come at the fault, in any spelling."""
        return self.lexicon.expected(self.read, self.home, len(self.read) + 1)

    def in_place_of(self, span: Span, words: str) -> Fix:
        starts = span.start == self.words[0].span.start and self.home is not Home.WHEN
        return Fix(span, capitalised(words) if starts else words)

    def stray_mark(self) -> Iterator[TextError]:
        mark, span = self.word
        if mark == ".":
            yield TextError("this full stop ends no sentence.", span, Fix(span, ""))
        if mark in QUOTES:
            yield TextError("this quotation mark has no partner.", span)
        if mark == "(":
            yield TextError("every word of a text runs, so it has no asides in brackets.", span)
        for other in {":": ",", "!": ".", "?": "."}.get(mark, ""):
            if self.is_fixed_by(fix := Fix(span, other)):
                name = "a full stop" if other == "." else "a comma"
                yield TextError(f'"{mark}" does not fit here. Write {name}.', span, fix)

    def advised(self) -> Iterator[TextError]:
        """All the advice whose pattern is in the sentence."""
        line = " ".join(word.written for word in self.words)
        starts = accumulate((len(word.written) + 1 for word in self.words), initial=0)
        placed = list(zip(starts, self.words, strict=False))
        for advice in (*self.lexicon.scope.vocabulary.advice, *common_advice()):
            for found in islice(re.finditer(advice.pattern, line, re.IGNORECASE), MOST_MATCHES):
                if words := [word for start, word in placed if start in range(*found.span())]:
                    span = Span(words[0].span.start, words[-1].span.end)
                    yield from self.given(advice.why, span, map(found.expand, advice.rewrites))

    def given(self, why: str, span: Span, rewrites: Iterable[str]) -> Iterator[TextError]:
        name = self.status_name if span.start == self.word.span.start else ""
        ways = [re.sub(" (?=[,%])", "", rewrite).strip() for rewrite in rewrites]
        fixes = [self.in_place_of(span, agreeing(self.source[: span.start], way)) for way in ways]
        if not ways:
            yield TextError(why, span, undeclared=name)
        elif fixes := [fix for fix in fixes if self.is_fixed_by(fix, wholly=True)]:
            spelt = " or ".join(in_quotes(fix.words) for fix in fixes)
            yield TextError(f"{why} Write {spelt}.", span, *fixes, undeclared=name)

    def wrong_opening(self) -> Iterator[TextError]:
        first = self.words[0]
        fix = Fix(first.span, "When")
        if key(first.written) in ("if", "while") and self.is_fixed_by(fix, wholly=True):
            yield TextError(
                'something that happens is a trigger, which starts with "When".',
                first.span,
                fix,
            )

    def fitting(self) -> list[Term]:
        """Every name and word that can come at the fault."""
        terminals = {each.terminal for each in self.expected if isinstance(each, Name)} - {
            "ADJECTIVE"
        }
        phrases = [each for each in self.expected if isinstance(each, Words)]
        words = [split(each.phrase)[-len(each.keys)].written for each in phrases]
        names = [term for term in self.lexicon.names if term.terminal in terminals]
        return [*(Term("", word, None) for word in words if word.isalpha()), *reversed(names)]

    def misspelt(self) -> Iterator[TextError]:
        """Errors for words that are close in spelling to some that would fit."""
        fitting = self.fitting()
        for length in range(min(len(self.rest), 5), 0, -1):
            span = Span(self.word.span.start, self.rest[length - 1].span.end)
            written = " ".join(word.written for word in self.rest[:length])
            terms = {term.words: term for term in fitting if len(term.words.split()) == length}
            for near in nearest(written, terms):
                fix = self.in_place_of(span, with_right_words_kept(written, near))
                if is_close(written, near) and self.is_fixed_by(fix):
                    problem = f"{quoted(written)} {what_it_is_not(terms[near])}."
                    undeclared = self.status_name if terms[near].terminal == "THING" else ""
                    problem += f" {did_you_mean([fix.words])}"
                    yield TextError(problem, span, fix, undeclared=undeclared)

    def missing_word(self) -> Iterator[TextError]:
        gap = Span(self.read[-1].span.end, self.word.span.start) if self.read else None
        marks = {". ": "a full stop", " the ": '"the"', " and ": '"and"'}
        if gap and not self.word.written[0].isupper():
            marks = dict(sorted(marks.items(), key=lambda mark: mark[0] == ". "))
        for mark, name in marks.items():
            if gap and self.can_follow(mark) and self.is_fixed_by(fix := Fix(gap, mark)):
                problem = f"{name} is missing before {quoted(self.word.written)}."
                yield TextError(problem, self.word.span, fix)

    def can_follow(self, mark: str) -> bool:
        """After a full stop, the rest must be a sentence too."""
        return mark != ". " or self.lexicon.walk(self.rest, 0, self.home).stop > 1

    @cached_property
    def status_name(self) -> str:
        """The words at the fault, if a status of that name would let the sentence be read."""
        for last in self.rest[:3]:
            if not last.written.isalpha() or plain(last.written) in NO_NAME:
                break
            span = Span(self.word.span.start, last.span.end)
            if self.is_fixed_by(Fix(span, Common.WEAK.value)) and self.takes_a_status():
                return capitalised(" ".join(self.source[span.start : span.end].split()))
        return ""

    def takes_a_status(self) -> bool:
        """After "Deal 2", a status can be read, but is seldom what was meant."""
        return "deal" not in [key(word.written) for word in self.read[-2:]] and bool(self.read)

    def unknown_status(self) -> Iterator[TextError]:
        if name := self.status_name:
            known = ", ".join(known_statuses(self.lexicon.scope.statuses)[:MOST_CHOICES])
            problem = f"{quoted(name)} is not a status. Declare it, or use one such as {known}."
            span = Span(self.word.span.start, self.rest[len(name.split()) - 1].span.end)
            yield TextError(problem, span, undeclared=name)

    def unexpected(self) -> TextError:
        choices = self.choices()
        if not self.read:
            what = "a condition" if self.home is Home.WHEN else "a sentence"
            problem = f"{quoted(self.word.written)} cannot start {what}. Start with {choices}."
            return TextError(problem, self.word.span)
        last_read = self.read[-3:]
        lead = self.source[last_read[0].span.start : last_read[-1].span.end]
        problem = f"{quoted(self.word.written)} does not fit here"
        if self.ends_early:
            problem = "the sentence is unfinished"
        return TextError(f"{problem}. After {quoted(lead)} comes {choices}.", self.word.span)

    def choices(self) -> str:
        """What could have come at the fault."""
        kinds = {
            "NUMBER": "a number",
            "THING": "something to count, such as Block or a status",
            "NAME": "a card's name",
        }
        terminals = {each.terminal for each in self.expected if isinstance(each, Name)}
        choices = [kind for terminal, kind in kinds.items() if self.read and terminal in terminals]
        if self.lexicon.walk(self.read, 0, self.home).whole:
            choices.append("a full stop")
        phrases = offers_after(self.read, self.home, self.lexicon, names=False)
        if not phrases and not choices:  # It is within a phrase.
            phrases = list(
                dict.fromkeys(term.words for term in self.fitting() if not term.terminal)
            )
        if not phrases and not choices:
            choices = ["a name"]
        choices = [*(f'"{phrase}"' for phrase in phrases[:MOST_CHOICES]), *choices]
        return listed(choices, "or")


def first_sentence(words: Sequence[Word]) -> Sequence[Word]:
    """The words up to and including the first full stop."""
    return next((words[: at + 1] for at, word in enumerate(words) if word.written == "."), words)


def is_close(written: str, near: str) -> bool:
    """Of several words, only one may be wrong."""
    pairs = zip(written.split(), near.split(), strict=True)
    wrong = [(one, other) for one, other in pairs if key(one) != key(other)]
    if len(wrong) != 1:
        return False
    one, other = map(plain, wrong[0])
    return (one[0] == other[0] or one[1:] == other[1:] or sorted(one) == sorted(other)) and bool(
        nearest(one, [other])
    )


def with_right_words_kept(written: str, near: str) -> str:
    """The words that were right stay as they were written."""
    pairs = zip(written.split(), near.split(), strict=True)
    return " ".join(one if key(one) == key(other) else other for one, other in pairs)


def what_it_is_not(term: Term) -> str:
    if isinstance(term.value, Status):
        return "is not a status"
    kinds = {"THING": "something to count", "ELEMENT": "an element", "KIND": "a kind of card"}
    return f"is not {kinds[term.terminal]}" if term.terminal in kinds else "does not fit here"
