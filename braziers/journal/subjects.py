"""What a change is about, under each name that a designer might type for it."""

import operator
import re
from collections.abc import Iterator, Set
from functools import lru_cache
from itertools import product
from typing import NamedTuple

from braziers.checks import folded
from braziers.design import Design
from braziers.design.diff import Change
from braziers.design.variables import NAMED_PARTS, Variable, entries_of
from braziers.errors import JournalError, did_you_mean, nearest, quoted
from braziers.rulesets import RULESETS

NOUNS = {"cards": "card", "intents": "intent", **NAMED_PARTS}
OF_THE_ENEMY = ("intents", "traits")
QUESTION = re.compile(
    r"why|what|when|who|how|is|are|was|were|do|does|did|has|have|had|i|we|my|our|the|it|its"
    r"|so|at|to|of|from|and|not|only|now|still|rather|instead|than|set|get|got|go|up|down"
    r"|high|low|cut|drop|dropped|(?:chang|remov|rais|increas|decreas|reduc)e[ds]?|chose|choose"
    r"|(?:add|happen|lower|nerf|buff)(?:ed)?|card|setting|value|history"
)
"""The words around a name, in a question about it."""


class Subject(NamedTuple):
    owner: str
    """Such as a card's name. A setting has none."""
    key: str


@lru_cache(maxsize=4096)
def words_of(text: str) -> tuple[str, ...]:
    return tuple(re.findall(r"""[^\s_.,:=?!"“”-]+""", re.sub(r"['’]s\b", "", folded(text))))


def subjects(design: Design, part: str, key: str, name: str = "", place: int = 0) -> set[Subject]:
    """The names for one key of a part, or of an entry in it. Only an intent has a `place`."""
    enemy = ("enemy", design.enemy.name)
    if part == "rules":
        return {Subject("", key)}
    if part == "enemy":
        return {Subject(owner, key) for owner in enemy}
    owners = [name, f"{NOUNS[part]} {name}"] if name else []
    if part == "intents":
        owners.append(f"intent {place + 1}")
    found = {Subject(owner, key) for owner in owners}
    found.add(Subject(part.replace("_", " "), "all"))
    if part in OF_THE_ENEMY:
        found.update(Subject(owner, part) for owner in enemy)
    elif part == "cards":
        found.add(Subject("deck", part))
    return found


def of_variable(design: Design, variable: Variable) -> set[Subject]:
    part, found = variable.part, set()
    for place in variable.places:
        name = entries_of(design)[part][place].name if part in NOUNS else ""
        found |= subjects(design, part, variable.key, name, place)
    return found


def of_change(change: Change, before: Design, after: Design) -> set[Subject]:
    """An entry that was added or removed is a change to each of its keys."""
    if change.part == "design":
        return of_rules(after)
    if not change.within:
        part, key = change.part, change.key
        return subjects(before, part, key) | subjects(after, part, key)
    holder = after if change.before is None else before
    keys = [change.key] if change.key else list(vars(entries_of(holder)[change.within][0]))
    names = [change.name, change.after] if change.key == "name" else [change.name]
    return {
        each
        for design, name, key in product((before, after), names, keys)
        for each in subjects(design, change.within, key, name, change.number - 1)
    }


def of_rules(design: Design) -> set[Subject]:
    """The code of a designer's own ruleset."""
    if design.ruleset in RULESETS:
        return set()
    return {Subject(str(design.ruleset), "rules"), Subject("", "rules")}


def of_design(design: Design) -> Iterator[Subject]:
    yield from of_rules(design)
    for part, keys in (("rules", design.rules), ("enemy", vars(design.enemy))):
        for key in keys:
            yield from subjects(design, part, key)
    for part, entries in entries_of(design).items():
        for place, entry in enumerate(entries):
            for key in vars(entry):
                yield from subjects(design, part, key, entry.name, place)


def readings(typed: str, known: Set[Subject]) -> list[tuple[str, ...]]:
    """The words that may be the name in what was typed, the likeliest reading first."""
    given = words_of(typed)
    asked = tuple(word for word in given if not QUESTION.fullmatch(word))
    owners = {words_of(each.owner) for each in known}
    # A name such as "High Tide" holds one of the words of a question.
    longer = [name for name in owners if set(asked) < set(name) <= set(given)]
    found = [given, *sorted(longer, key=lambda name: (-len(name), name)), asked]
    for words in (given, asked):
        while words and words[-1].isdigit():
            words = words[:-1]
            found.append(words)
    return found


def is_part_of(words: tuple[str, ...], name: tuple[str, ...]) -> bool:
    return set(words) <= set(name)


def meant(typed: str, known: Set[Subject]) -> Set[Subject]:
    """A whole name comes first, then a part of one. "Why is recoil 3?" is "recoil"."""
    spellings = [(each, words_of(each.owner) + words_of(each.key)) for each in known]
    spellings += [(each, words_of(each.owner)) for each in known]
    ways = readings(typed, known)
    for fits in (operator.eq, is_part_of):
        for words in filter(None, ways):
            if found := {each for each, name in spellings if fits(words, name)}:
                return found
    names = sorted({each.owner or each.key for each in known})
    near = nearest(" ".join(ways[-1]), names) or nearest(
        "_".join(ways[-1]), {word for name in names for word in words_of(name)}
    )
    raise JournalError(
        f"No design in this journal has a setting, card, enemy, status or house rule like "
        f"{quoted(typed)}. {did_you_mean(near) if near else ''}".strip()
    )
