"""Saving over a design file, and keeping the comments that its designer wrote in it."""

import re
import tomllib
from collections import Counter
from collections.abc import Collection, Iterator, Mapping
from contextlib import suppress
from typing import Any

import tomlkit
from tomlkit.exceptions import TOMLKitError
from tomlkit.items import AoT, Array, Comment, Table

from braziers.checks import folded, folded_keys
from braziers.core.effects import CARD_EFFECTS, INTENT_EFFECTS
from braziers.design.files.reading import TEXT_OR_COMMENT
from braziers.design.matching import matched
from braziers.limits import MAX_CARDS

ZERO_IF_OMITTED = CARD_EFFECTS | INTENT_EFFECTS
CONTROL_CHARACTER = re.compile(r"[\x00-\x1f\x7f]")
SET_ASIDE = "# Comments on lines that this file no longer has:"


def commented_lines(text: str) -> Iterator[tuple[str, str]]:
    """Each comment, and what stands before it on its line."""
    for found in TEXT_OR_COMMENT.finditer(text):
        if found[0].startswith("#"):
            start = text.rfind("\n", 0, found.start()) + 1
            yield found[0].strip(), text[start : found.start()].strip()


def comments_in(text: str) -> list[str]:
    return [comment for comment, _ in commented_lines(text)]


def rewritten(old: str, fresh: str, ours: Collection[str]) -> str:
    """The fresh text's values in the old text's layout, if the designer wrote comments in that.

    A comment that has lost its place goes to the end of the file.
    """
    old = old.replace("\r\n", "\n")
    theirs = [line for line in commented_lines(old) if line[0] not in ours]
    if not theirs:
        return fresh
    text = edited(old, fresh) or fresh
    kept = Counter(comments_in(text))
    lost = []
    for comment, before in theirs:
        kept[comment] -= 1
        if kept[comment] < 0:
            line = f"# {before}  {comment}" if before else comment
            lost.append(CONTROL_CHARACTER.sub(" ", line))
    if lost and SET_ASIDE not in text + "".join(lost):
        lost.insert(0, SET_ASIDE)
    return "\n".join([text.rstrip("\n"), "", *lost, ""]) if lost else text


def edited(old: str, fresh: str) -> str | None:
    """The old text with the fresh values.

    None if it is no design of this ruleset, or its layout cannot hold the values.
    """
    wanted = tomllib.loads(fresh)
    with suppress(TOMLKitError, ValueError, RecursionError):
        ruleset = folded_keys(tomllib.loads(old)).get("ruleset")
        if folded(str(ruleset)) == wanted["ruleset"]:
            document = tomlkit.parse(old.rstrip("\n") + "\n")
            update(document, tomlkit.parse(fresh))
            if means(tomllib.loads(text := document.as_string()), wanted):
                return text
    return None


def means(found: Any, wanted: Any) -> bool:
    """Whether what a file has already means the wanted value."""
    if isinstance(wanted, Mapping):
        if not isinstance(found, Mapping) or len(folded_keys(found)) < len(found):  # A repeat.
            return False
        given = {key: 0 for key in ZERO_IF_OMITTED if key in wanted} | folded_keys(found)
        return given.keys() == wanted.keys() and all(means(given[k], wanted[k]) for k in given)
    if isinstance(wanted, list):
        same_length = isinstance(found, list) and len(found) == len(wanted)
        return same_length and all(map(means, found, wanted))
    if isinstance(found, str):  # Text in triple quotes often ends in a line break.
        return bool(found.strip() == wanted)
    return bool(found == wanted) and isinstance(found, bool) == isinstance(wanted, bool)


def update(table: Any, fresh: Any) -> None:
    keys = {folded(key): key for key in table}
    for key in keys.keys() - fresh.keys():
        del table[keys[key]]
    for key, value in fresh.items():
        if key not in keys:
            if key not in ZERO_IF_OMITTED or value:
                add(table, key, fresh)
        elif means(old := table[keys[key]], value):
            continue
        elif isinstance(old, Mapping) and isinstance(value, Mapping):
            update(old, value)
        elif are_entries(old) and are_entries(value):
            update_entries(old, value)
        else:
            table[keys[key]] = value


def add(table: Any, key: str, fresh: Any) -> None:
    """Add a key from the fresh table. A setting brings the comment above it."""
    if not isinstance(table, Table) or table.is_super_table():
        table[key] = fresh[key]
        return
    closing = closing_lines(table)
    body = fresh.value.body
    keys = [name.key if name else None for name, _ in body]
    _, above = body[keys.index(key) - 1]
    if isinstance(above, Comment):
        table.add(tomlkit.nl())
        table.add(above)
    table[key] = fresh[key]
    table.value.body.extend(closing)


def closing_lines(table: Any) -> list[Any]:
    """Take off a table's last comments and blank lines, which belong to the next heading."""
    body, taken = table.value.body, []
    while body and body[-1][0] is None:
        taken.append(body.pop())
    return taken[::-1]


def are_entries(value: object) -> bool:
    return (
        isinstance(value, Array | AoT)
        and 0 < len(value) <= MAX_CARDS
        and all(isinstance(each, Mapping) for each in value)
    )


def update_entries(entries: Any, fresh: Any) -> None:
    """Cards or intents. Each keeps its comments while others come and go."""
    wanted = fresh.unwrap()
    omitted = {key: value for key, value in wanted[0].items() if key == "copies"}
    omitted |= {key: 0 for key in ZERO_IF_OMITTED if key in wanted[0]}
    kept, moved = matched([omitted | folded_keys(each) for each in entries.unwrap()], wanted)
    for was, now in (kept | moved).items():
        update(entries[was], fresh[now])
    if isinstance(entries, AoT):
        arrange_tables(entries, kept | moved, wanted)
        return
    for was in reversed(range(len(entries))):
        if was not in kept:
            del entries[was]
    for now, entry in enumerate(fresh):
        if now not in kept.values():
            entries.insert(now, entry)


def arrange_tables(tables: AoT, places: dict[int, int], wanted: list[dict[str, Any]]) -> None:
    """Entries under [[headings]], each with the comments that stand above its heading."""
    old = list(tables.body)
    *after, closing = map(closing_lines, old)
    above = [[], *after]
    sources = {now: was for was, now in places.items()}
    tables.body.clear()
    for now, entry in enumerate(wanted):
        was = sources.get(now)
        if tables.body:
            lines = [] if was is None else above[was]
            tables.body[-1].value.body.extend(lines or [(None, tomlkit.nl())])
        tables.body.append(tomlkit.item(entry) if was is None else old[was])
    tables.body[-1].value.body.extend(closing)
