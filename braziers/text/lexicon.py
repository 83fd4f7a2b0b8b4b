"""The names that a design's text can use, and how far a sentence can be read with them."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import Any, NamedTuple

from braziers.core.elements import Element
from braziers.text.grammar import grammar_for
from braziers.text.matching import Match, Matcher, Names
from braziers.text.notation import Name, Use, Words
from braziers.text.statuses import known_statuses
from braziers.text.tree import Common, Home, Scope, Status, Tag
from braziers.text.words import Word, is_form_of, key, plain, singular, split

ALSO = {
    Common.HP: ("HPs", "health", "life", "hit points", "health points"),
    Common.BLOCK: ("armor", "armour", "shield", "defense", "defence"),
    Common.WEAK: ("weakness",),
    Common.MISSING_HP: ("missing health", "HP missing", "missing life"),
    Common.PIPS: ("pips on the number die",),
    Common.EMPTY_SLOTS: ("open slots", "free slots", "unoccupied slots", "slots that are empty"),
}
OWN_STATUS = ("stacks", "stacks of this", "this status", "stacks of this status")
ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth")
ENDINGS = ("ed", "d", "ened", "ing")
"""What makes an adjective of a status: poisoned, dazed, weakened, burning."""


class Term(NamedTuple):
    """One or more words that the grammar takes as one name."""

    terminal: str
    words: str
    value: Any
    offered: bool = True


def terms_for(words: str, thing: object, *, offered: bool = True) -> Iterator[Term]:
    yield Term("THING", words, thing, offered)
    if thing in (Common.HP, Common.BLOCK):
        yield Term("HP" if thing is Common.HP else "BLOCK", words, thing, offered)
    if thing is Common.WEAK or isinstance(thing, Status):
        yield Term("STATUS", words, thing, False)


def things_in(scope: Scope) -> Iterator[Term]:
    statuses = {name: Status(name) for name in known_statuses(scope.statuses)}
    things: dict[str, object] = {**statuses, **{common.value: common for common in Common}}
    things |= {quantity.name: quantity for quantity in scope.vocabulary.counts}
    for name, thing in things.items():
        yield from terms_for(name, thing)
    others: dict[Any, tuple[str, ...]] = {each: each.also for each in scope.vocabulary.counts}
    if scope.own_status:
        others[Status(scope.own_status)] = OWN_STATUS
    taken = {singular(name) for name in statuses}
    for thing, spellings in (ALSO | others).items():
        for words in spellings:
            if singular(words) not in taken:
                yield from terms_for(words, thing, offered=False)
    for name, thing in {**statuses, "Weak": Common.WEAK}.items():
        yield Term("VERB", "weaken" if thing is Common.WEAK else name, thing, False)
        yield from (Term("ADJECTIVE", name + ending, thing, False) for ending in ENDINGS)


def names_in(scope: Scope) -> Iterator[Term]:
    vocabulary = scope.vocabulary
    yield from things_in(scope)
    for card in scope.cards:
        yield Term("NAME", f'"{card}"', card)
        yield Term("NAME", card, card, False)
        yield Term("NAME", f"'{card}'", card, False)
    for element in Element:
        yield Term("ELEMENT", element.name.title(), element, element != Element.AKASHA)
        yield Term("KIND", element.name.title(), element)
    yield from (Term("KIND", kind.word, kind) for kind in vocabulary.kinds)
    for tag in scope.tags:
        yield Term("KIND", tag, Tag(tag))
        yield Term("TAG", tag, Tag(tag), False)
    for number, ordinal in enumerate(ORDINALS, 1):
        yield Term("ORDINAL", ordinal, number, False)
    for number, name in enumerate(vocabulary.slot_names, 1):
        yield Term("SLOT_NAME", name, number, False)
    if currency := vocabulary.currency:
        for words in (currency.name, *currency.also):
            yield Term("CURRENCY", words, currency, False)


class Walk(NamedTuple):
    """How far the parser got in a sentence."""

    stop: int
    """The first word that it did not take."""
    match: Match | None

    @property
    def whole(self) -> bool:
        """The sentence ends there, and is complete."""
        return self.match is not None


def is_alike(written: str, wanted: str, term: Term) -> bool:
    if isinstance(term.value, Status | Tag | str):
        return is_form_of(written, wanted)
    return key(written) == key(wanted)


class Lexicon:
    def __init__(self, scope: Scope) -> None:
        self.scope = scope
        self.grammar = grammar_for(scope.vocabulary)
        self.names = list(names_in(scope))
        self.by_start: dict[str, list[tuple[Term, list[str]]]] = {}
        for term in self.names:
            if spelling := [word.written for word in split(term.words)]:
                for start in {plain(spelling[0])[:1], key(spelling[0])[:1]}:
                    self.by_start.setdefault(start, []).append((term, spelling))
        self.names_starting = lru_cache(maxsize=4096)(self.find_names)
        self.longest = max(len(each) for terms in self.by_start.values() for _, each in terms)

    def game_words(self) -> set[str]:
        """The words of the usual spellings, and the first of each name."""
        names = (word for term in self.names if term.offered for word in split(term.words)[:1])
        own = self.grammar.offered_words(Use(first_rule(Home.CARD), ""), set())
        return {*own, *(key(word.written) for word in names)}

    def find_names(self, words: tuple[str, ...]) -> Names:
        """Of two names that are alike, the one that is spelt exactly so wins."""
        found: Names = {}
        first = words[0]
        for start in dict.fromkeys((plain(first)[:1], key(first)[:1])):
            for term, spelling in self.by_start.get(start, ()):
                pairs = list(zip(words, spelling, strict=False))
                if len(pairs) == len(spelling) and all(is_alike(*pair, term) for pair in pairs):
                    lengths = found.setdefault(term.terminal, {})
                    if len(pairs) not in lengths or all(plain(a) == plain(b) for a, b in pairs):
                        lengths[len(pairs)] = term.value
        return found

    def names_at(self, words: Sequence[Word], at: int) -> Names:
        first = words[at]
        if first.quoted:
            return {"NAME": {1: first.written[1:-1]}}
        found = self.names_starting(tuple(word.written for word in words[at : at + self.longest]))
        return found if first.number is None else found | {"NUMBER": {1: first.number}}

    def matcher(self, words: Sequence[Word]) -> Matcher:
        return Matcher(self.grammar, words, lambda at: self.names_at(words, at))

    def walk(self, words: Sequence[Word], at: int, home: Home) -> Walk:
        """Read from the start of a sentence to its end, or to the first word that does not fit."""
        stops = (end for end in range(at, len(words)) if words[end].written == ".")
        matcher = self.matcher(words[at : next(stops, len(words))])
        match = matcher.whole(first_rule(home))
        return Walk(at + matcher.furthest, match)

    def match(self, text: str, rule: str) -> Match | None:
        return self.matcher(split(text)).whole(rule)

    def expected(self, words: Sequence[Word], home: Home, offered_from: int) -> list[Words | Name]:
        """What can follow the start of a sentence. See `Matcher.offered_from`."""
        matcher = self.matcher(words)
        matcher.watched, matcher.offered_from = len(words), offered_from
        matcher.whole(first_rule(home))
        return list(dict.fromkeys(matcher.expected))


def first_rule(home: Home) -> str:
    return "when" if home is Home.WHEN else "sentence"


lexicon_for = lru_cache(maxsize=64)(Lexicon)
