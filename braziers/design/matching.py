"""Which entry of a list of cards or intents became which, when the list was changed."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from itertools import product
from typing import Any

from braziers.checks import folded

Entry = Mapping[str, Any]
Places = dict[int, int]
"""An entry's place in the new list, by its place in the old."""


def same_name(old: Entry, new: Entry) -> bool:
    return folded(str(old.get("name"))) == folded(str(new.get("name")))


def matched(old: Sequence[Entry], new: Sequence[Entry]) -> tuple[Places, Places]:
    """The entries that stayed in order, and those that moved. The rest were removed or added."""
    kept = in_order(old, new)
    moved: Places = {}
    unmatched = [was for was in range(len(old)) if was not in kept]
    pairs = list(product(unmatched, range(len(new))))
    likeliest_first = [
        *((was, now) for was, now in pairs if old[was] == new[now]),
        *((was, now) for was, now in pairs if same_name(old[was], new[now])),
        *((was, now) for was, now in pairs if was == now and len(old) == len(new)),
    ]
    for was, now in likeliest_first:
        if was not in moved and now not in (kept | moved).values():
            moved[was] = now
    return kept, moved


def likeness(old: Entry, new: Entry) -> int:
    """3 if they are equal, 2 if only the name or only the numbers differ, and otherwise 0."""
    if old == new:
        return 3
    return 2 if same_name(old, new) or {**old, "name": ""} == {**new, "name": ""} else 0


def in_order(old: Sequence[Entry], new: Sequence[Entry]) -> Places:
    """The longest common subsequence of the lists, weighted by likeness.

    If the lists are of one length, a tie goes to the entries that are still in their places.
    """
    best: dict[tuple[int, int], tuple[int, Places]] = defaultdict(lambda: (0, {}))
    for was, now in product(range(len(old)), range(len(new))):
        choices = [best[was - 1, now], best[was, now - 1]]
        if alike := likeness(old[was], new[now]):
            worth, places = best[was - 1, now - 1]
            worth += alike * (len(old) + 1)  # More than all the tie-breaks together.
            if was == now and len(old) == len(new):
                worth += 1
            choices.insert(0, (worth, places | {was: now}))
        best[was, now] = max(choices, key=lambda choice: choice[0])
    return best[len(old) - 1, len(new) - 1][1]
