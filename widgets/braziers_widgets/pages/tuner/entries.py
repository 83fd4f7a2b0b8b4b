"""The texts in the tuner's controls: what each does in play, and how it follows other edits."""

from collections.abc import Callable, Iterator, Sequence
from copy import deepcopy
from functools import partial
from typing import NamedTuple

from braziers.checks import tidy
from braziers.design import Design
from braziers.design.content import Card, Intent, numbers_of
from braziers.design.texts import scope_of
from braziers.limits import MAX_NUMBER
from braziers.play.text_preview.lines import preview
from braziers.play.text_preview.subject import Entry
from braziers.text.restating import with_card_renamed, with_numbers, with_status_renamed
from braziers.text.tree import Home, Numbers, Scope
from braziers_widgets.pages.common.widget import Data

LISTS = {
    "cards": (Home.CARD,),
    "enemy, intents": (Home.INTENT, Home.WHEN),
    "enemy, traits": (Home.TRAIT,),
    "statuses": (Home.STATUS,),
    "house_rules": (Home.HOUSE_RULE,),
}
"""Each list by its place, with the homes of an entry's texts."""


class Text(NamedTuple):
    """One text box of a design that has been accepted."""

    listed: str
    at: int
    home: Home
    entry: Entry

    @property
    def key(self) -> str:
        return "when" if self.home is Home.WHEN else "does"

    @property
    def place(self) -> str:
        return f"{self.listed}, entry {self.at + 1}, {self.key}"


def rows_in(controls: Data, listed: str) -> list[Data]:
    """Whatever is not a list of rows is left for the design to refuse."""
    *enemy, key = listed.split(", ")
    rows = (controls["enemy"] if enemy else controls).get(key, [])
    is_rows = isinstance(rows, list | tuple) and all(isinstance(row, dict) for row in rows)
    return list(rows) if is_rows else []


def texts_in(design: Design) -> Iterator[Text]:
    enemy = design.enemy
    entries: list[Sequence[Entry]] = [design.cards, enemy.intents, enemy.traits]
    entries += [design.statuses, design.house_rules]
    for (listed, homes), each in zip(LISTS.items(), entries, strict=True):
        for at, entry in enumerate(each):
            yield from (Text(listed, at, home, entry) for home in homes)


def previews(design: Design, controls: Data, part: str) -> Iterator[Data]:
    """For the texts of one tab. `controls` is the design as the page wrote it."""
    for text in texts_in(design):
        if text.listed.startswith(part) and (lines := preview(design, text.home, text.entry)):
            row = rows_in(controls, text.listed)[text.at]
            typed = {"name": row["name"], "text": row.get(text.key, "")}
            yield {"place": text.place, **typed, "lines": [each._asdict() for each in lines]}


def new_name(before: Data, now: Data, listed: str) -> tuple[str, str] | None:
    """The old name and the new, if just one entry's name has changed."""
    old, new = (
        [tidy(str(row.get("name", ""))) for row in rows_in(it, listed)] for it in (before, now)
    )
    changed = [pair for pair in zip(old, new, strict=False) if pair[0] != pair[1]]
    return changed[0] if len(old) == len(new) and len(changed) == 1 and changed[0][1] else None


def renamings(before: Data, now: Data) -> Iterator[Callable[[str, Home, Scope], str]]:
    for listed, rename in (("cards", with_card_renamed), ("statuses", with_status_renamed)):
        if names := new_name(before, now, listed):
            yield partial(rename, old=names[0], new=names[1])


def numbers_in(row: Data) -> Numbers:
    """Any that the design will refuse counts as 0."""
    given = (row.get(key, 0) for key in Numbers._fields)
    return Numbers(*(it if type(it) is int and 0 <= it <= MAX_NUMBER else 0 for it in given))


def followed(design: Design, before: Data, now: Data) -> tuple[Data, list[Data]]:
    """The controls, with each text that was not edited made to follow the edit, and those changes.

    A text follows a card or a status that it names to its new name. It keeps its meaning when the
    numbers beside it change, so that is never asked about. `before` are the design's controls.
    """
    scope, renames, controls = scope_of(design), list(renamings(before, now)), deepcopy(now)
    rewordings = []
    for text in texts_in(design):
        old_rows, rows = rows_in(before, text.listed), rows_in(controls, text.listed)
        typed = old_rows[text.at].get(text.key)
        if not typed or len(rows) != len(old_rows) or rows[text.at].get(text.key) != typed:
            continue
        written = reworded = getattr(text.entry, text.key)
        if isinstance(text.entry, Card | Intent) and text.home is not Home.WHEN:
            old, new = numbers_of(text.entry), numbers_in(rows[text.at])
            reworded = written if old == new else with_numbers(written, text.home, scope, old, new)
        for rename in renames:
            reworded = rename(reworded, text.home, scope)
        if reworded != written:
            rows[text.at][text.key] = reworded
            rewordings.append({"place": text.place, "was": typed, "now": reworded})
    return controls, rewordings
