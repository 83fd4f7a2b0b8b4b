"""What a playtest's designs are called: by letter, or by name where a key was given."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from itertools import count
from string import ascii_uppercase

from braziers.design import Design
from braziers.design.variant import differences
from braziers.playtests.key import LETTERS, blinded


def is_lettered(design: Design) -> bool:
    return design.name in LETTERS


def unblinded(played: Iterable[Design], keys: Iterable[Sequence[Design]]) -> dict[Design, Design]:
    """From each design as it was played to the one that a key names.

    Two playtests may share a design under two names. So a key is passed over if one of its
    letters was played only as other designs, a key of which more was played comes first, and
    keys that still disagree name nothing.
    """
    lettered = set(filter(is_lettered, played))
    letters = {design.name for design in lettered}
    offers: dict[Design, dict[int, set[Design]]] = {}
    for key in keys:
        pairs = zip(blinded(key), key, strict=True)
        names = {blind: named for blind, named in pairs if blind.name in letters}
        if names.keys() <= lettered:
            for blind, named in names.items():
                offers.setdefault(blind, {}).setdefault(len(names), set()).add(named)
    best = {blind: by_fit[max(by_fit)] for blind, by_fit in offers.items()}
    return {blind: names.pop() for blind, names in best.items() if len(names) == 1}


def in_order(played: Iterable[Design], names: Mapping[Design, Design]) -> list[Design]:
    """A comes before B, with a key or without. Of others, those nearest their default are first."""

    def place(design: Design) -> tuple[int, str, str]:
        distance = -1 if is_lettered(design) else len(differences(design))
        return distance, design.name, design.ruleset

    return list(dict.fromkeys(names.get(each, each) for each in sorted(played, key=place)))


def labelled(designs: Sequence[Design]) -> dict[str, Design]:
    """By name. A letter tells apart two of one name, and a number two of one letter."""
    names, labels = Counter(each.name for each in designs), dict[str, Design]()
    marks = [*ascii_uppercase, *map(str, range(len(ascii_uppercase) + 1, 2 * len(designs) + 1))]
    for design in designs:
        own = (f"({number})" for number in count(1)) if is_lettered(design) else marks
        marked = (f"{design.name} {mark}" for mark in own)
        free = (each for each in marked if each not in labels and each not in names)
        labels[design.name if names[design.name] == 1 else next(free)] = design
    return labels
