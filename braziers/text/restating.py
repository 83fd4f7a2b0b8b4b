"""Rewriting a text so that it keeps its meaning when something around it changes."""

import re
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress

from braziers.text import tree
from braziers.text.asks import led_by, repeating, undoing
from braziers.text.faults import Fix, TextError
from braziers.text.lexicon import OWN_STATUS, lexicon_for
from braziers.text.matching import Match, Said
from braziers.text.numbers import with_number
from braziers.text.reading import as_written
from braziers.text.riders import ridden, shorthand
from braziers.text.tree import NO_NUMBERS, Home, Numbers, Scope, Span, Status, Text
from braziers.text.words import is_form_of, key, plain, split

NEEDS = {
    "damage": "Deal zero damage.",
    "block": "Gain zero Block.",
    "weak": "Apply zero Weak.",
    "draw": "Draw zero cards.",
}
"""What gives a rider something to ride on, when its number has gone to 0."""
RELEASED_MODIFIER = re.compile(
    r"(?:while\b[^,]*,\s*)?(deal|gain)s?\s+\S+?\s*%?\s*(?:more|less|fewer|extra|additional)s?\b",
    re.IGNORECASE,
)


def with_fixes(text: str, fixes: Iterable[Fix]) -> str:
    for fix in sorted(set(fixes), reverse=True):
        text = fix.applied(text)
    return text


def never_asked(text: str, home: Home, scope: Scope, numbers: Numbers) -> str:
    """With each sentence that would be asked about made to say what it does as written."""
    read = as_written(text, home, scope, numbers)
    fixes = [led_by("Also", sentence, text) for sentence in repeating(read)]
    fixes += [led_by("While this waits,", losing, text) for _, _, losing in undoing(read)]
    return with_fixes(text, fixes)


def with_subject(sentence: tree.Sentence, text: str) -> Fix:
    """A "more" made a modifier of all your hits or gains."""
    if found := RELEASED_MODIFIER.match(text, sentence.span.start):
        verb = found[1].lower()
        end = found.end(1) + text[found.end(1) :].lower().startswith("s")
        opens = found.start(1) == sentence.span.start
        return Fix(Span(found.start(1), end), f"{'You' if opens else 'you'} {verb}")
    return led_by("While this waits,", sentence, text)


def counts_of_turns(text: str) -> Iterator[Fix]:
    """Each "per turn" as the count that it was."""
    words = split(text)
    for at, word in enumerate(words):
        after = words[at + 1 : at + 3]
        has_number = bool(after) and after[0].number is not None
        counted = after[has_number : has_number + 1]
        is_limit = at and plain(words[at - 1].written) in ("once", "time")
        if key(word.written) == "per" and counted and not is_limit:
            is_turn = plain(counted[0].written) in ("turn", "turns")
            if is_turn and is_in_an_effect(text[: word.span.start]):
                yield Fix(word.span, "for every" if has_number else "for each")


def is_in_an_effect(before: str) -> bool:
    """Otherwise it ends "The first time you roll per turn"."""
    sentence = re.sub(r'"[^"]*"', "", before).rpartition(".")[2]
    return "," in sentence or not re.match(r"\s*the\s+first\s+time", sentence, re.IGNORECASE)


def from_version_2(text: str, home: Home, scope: Scope, numbers: Numbers = NO_NUMBERS) -> str:
    """A text of version 2, saying the meaning that it had then. Any other is returned as it is."""
    scope = scope._replace(tags=())
    with suppress(TextError):
        restated = with_fixes(text, counts_of_turns(text))
        if home is Home.CARD:
            riders = tree.within(as_written(restated, home, scope, numbers), tree.Adds)
            released = [
                each for each in riders if RELEASED_MODIFIER.match(restated, each.span.start)
            ]
            restated = with_fixes(restated, (with_subject(each, restated) for each in released))
        return never_asked(restated, home, scope, numbers)
    return text


def with_numbers(text: str, home: Home, scope: Scope, old: Numbers, new: Numbers) -> str:
    """The text, meaning what it did, for when its card's or intent's numbers have been varied."""
    with suppress(TextError):
        read = as_written(text, home, scope, old)
        lost = [name for name in NEEDS if not getattr(new, name) and rides_on(read, name)]
        gained = [
            with_subject(sentence, text)
            for sentence in read.sentences
            if starts_riding(sentence, read, new)
        ]
        restated = " ".join([*(NEEDS[name] for name in lost), with_fixes(text, gained)])
        return never_asked(restated, home, scope, new)
    return text


def rides_on(text: Text, name: str) -> bool:
    """Whether one of the numbers is all that some sentence has to ride on."""
    without = shorthand(text.numbers._replace(**{name: 0}))
    return any(
        not ridden(sentence, [without, *text.sentences[:at]], text.home)
        for at, sentence in enumerate(text.sentences)
        if isinstance(sentence, tree.Adds | tree.Instead)
    )


def starts_riding(sentence: tree.Sentence, text: Text, new: Numbers) -> bool:
    if not isinstance(sentence, tree.Modifier) or sentence.who is not tree.Who.BEARER:
        return False
    names = {tree.Modified.DAMAGE_DEALT: "damage", tree.Modified.BLOCK_GAINED: "block"}
    name = names.get(sentence.what)
    return bool(
        name and not sentence.live and getattr(new, name) and not getattr(text.numbers, name)
    )


def with_digit(
    text: str, home: Home, scope: Scope, numbers: Numbers, place: int, number: int
) -> str:
    """`with_number`, restated if it would then be asked about."""
    varied = with_number(text, place, number)
    with suppress(TextError):
        return never_asked(varied, home, scope, numbers)
    return varied


def names_in(part: Match | Said) -> Iterator[Said]:
    if isinstance(part, Said):
        yield part
    else:
        for _, each in part.parts:
            yield from names_in(each)


def with_names(text: str, home: Home, scope: Scope, renamed: Callable[[Said], str | None]) -> str:
    """A sentence that cannot be read is left as it is."""
    if home is Home.STATUS and not scope.own_status:
        scope = scope._replace(own_status="this status")  # So that "stacks" can be read.
    lexicon, words, fixes = lexicon_for(scope), split(text), []
    for at in (0, *(at + 1 for at, word in enumerate(words) if word.written == ".")):
        if match := lexicon.walk(words, at, home).match:
            fixes += [Fix(said.span, new) for said in names_in(match) if (new := renamed(said))]
    return with_fixes(text, fixes)


def with_status_renamed(text: str, home: Home, scope: Scope, old: str, new: str) -> str:
    """`scope` has the old name."""

    def renamed(said: Said) -> str | None:
        if not isinstance(said.value, Status) or plain(said.value.name) != plain(old):
            return None
        is_stacks = plain(said.written) in OWN_STATUS or f"{plain(said.written)}s" in OWN_STATUS
        if is_stacks or plain(said.written).startswith("stack of"):
            return None
        return f"{new}{'d' if new.endswith('e') else 'ed'}" if said.terminal == "ADJECTIVE" else new

    return with_names(text, home, scope, renamed)


def with_card_renamed(text: str, home: Home, scope: Scope, old: str, new: str) -> str:
    """`scope` has the old name. The new one is written in quotes."""
    others = {plain(card) for card in scope.cards} - {plain(old)}

    def renamed(said: Said) -> str | None:
        is_old = said.terminal == "NAME" and is_form_of(said.value, old)
        return f'"{new}"' if is_old and plain(said.value) not in others else None

    return text if old == new else with_names(text, home, scope, renamed)
