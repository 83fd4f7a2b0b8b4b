"""A whole journal as one file: a page, a spreadsheet, or a bundle that a journal can merge."""

import csv
import io
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from braziers.errors import JournalError, quoted
from braziers.files import cause, parse_json
from braziers.journal.entry import Entry, entry_html, entry_to_write, heading, origin
from braziers.journal.fields import one_line
from braziers.journal.folder import OUR_ID, SUFFIX, Folder, new_id
from braziers.render.html import html

MAX_BUNDLE_BYTES = 100_000_000
MAX_BUNDLE_ENTRIES = 10_000
CSV_COLUMNS = (
    *("id", "recorded", "hypothesis", "verdict", "tags", "notes", "kind", "title", "sentence"),
    *("estimate", "value", "low", "high", "designs", "bot", "seed", "fights", "package_version"),
    "content",
    "rough",
)
LONGEST_CELL = 32_000
"""A spreadsheet holds little more."""


class Merged(NamedTuple):
    """What merging a file into a journal did."""

    added: tuple[Entry, ...]
    both_kept: tuple[Entry, ...]
    """Those of `added` that are another version of an entry that was already here."""
    already_here: int
    problems: tuple[str, ...]
    """What is wrong with each entry that was left out."""

    def __repr__(self) -> str:
        said = [f"Added {entries(len(self.added))}."]
        if self.already_here:
            said.append(f"Already here: {self.already_here}.")
        if self.both_kept:
            said.append(f"Kept beside a different version: {len(self.both_kept)}.")
        if self.problems:
            said.append(f"Left out {entries(len(self.problems))}: {' '.join(self.problems[:3])}")
        return " ".join(said)


def entries(count: int) -> str:
    return f"{count:,} {'entry' if count == 1 else 'entries'}"


def chosen_by(text: str, tags: Sequence[str]) -> str:
    """What follows "3 entries", if they are not the whole journal."""
    words = f" with {quoted(text.strip())}" if text.strip() else ""
    return words + (f" tagged {' and '.join(map(quoted, tags))}" if tags else "")


def refuse_large(size: int, where: str) -> None:
    if size > MAX_BUNDLE_BYTES:
        limit = MAX_BUNDLE_BYTES // 10**6
        raise JournalError(f"{where}: it is larger than the limit of {limit} MB.")


def as_text(value: object) -> object:
    """A spreadsheet reads a cell that starts with one of these signs as a formula."""
    is_formula = isinstance(value, str) and value.lstrip().startswith(tuple("=+-@＝＋－＠"))
    return f"'{value}" if is_formula else value


def csv_text(listed: Iterable[Entry]) -> str:
    """A row for each entry. The byte-order mark tells Excel that this is UTF-8."""
    sheet = io.StringIO()
    writer = csv.writer(sheet, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerow(CSV_COLUMNS)
    for entry in listed:
        result, item = entry._stored.result, entry._stored.item
        headline = next(map(dict, result.estimates if result else ()), {})
        own = {
            "recorded": entry.recorded.isoformat(timespec="seconds"),
            "tags": ", ".join(entry.tags),
            "rough": "; ".join(entry.rough)[:LONGEST_CELL],
            "designs": ", ".join(design.name for design in entry.designs),
            "estimate": headline.get("name"),
            **{key: headline.get(key) for key in ("value", "low", "high")},
            "content": item.in_words()[:LONGEST_CELL] if item else "",
        }
        cells = [own[key] if key in own else getattr(entry, key) for key in CSV_COLUMNS]
        writer.writerow(map(as_text, cells))
    return f"\ufeff{sheet.getvalue()}"


def page_text(listed: Iterable[Entry], faults: Iterable[str], chosen: str = "") -> str:
    """Each entry is drawn before the next is asked for. `chosen` says how they were picked."""
    drawn = [(heading(each), entry_html(each, "page")) for each in listed]
    return html("journal_page", articles=drawn, count=entries(len(drawn)) + chosen, faults=faults)


def bundle_text(listed: Iterable[Entry]) -> str:
    return "".join(f"{one_line({'id': each.id} | each._stored.data())}\n" for each in listed)


def read_bundle(path: Path) -> str:
    try:
        refuse_large(path.stat().st_size, path.name)
        return path.read_text(encoding="utf-8-sig")
    except JournalError:
        raise
    except (OSError, ValueError) as failure:
        raise JournalError(f"Can't read {path}: {cause(failure)}.") from None


def unpacked(text: str, name: str) -> Iterator[Entry | str]:
    """Each entry of a bundle, or else what is wrong with it. An entry's own file will do too."""
    if text.lstrip().startswith(("{\n", "{\r")):
        pieces = {name: text}
    else:
        lines = (each for each in enumerate(text.split("\n"), 1) if each[1].strip())
        pieces = {f"{name}, line {n}": line for n, line in islice(lines, MAX_BUNDLE_ENTRIES + 1)}
    if len(pieces) > MAX_BUNDLE_ENTRIES:
        raise JournalError(f"{name}: the limit is {MAX_BUNDLE_ENTRIES:,} entries.")
    for where, piece in pieces.items():
        try:
            data = parse_json(piece, JournalError, where)
            id = data.pop("id", name.removesuffix(SUFFIX)) if isinstance(data, dict) else ""
            yield entry_to_write(data, id if isinstance(id, str) else "", where)
        except JournalError as fault:
            yield str(fault)


def merge_text(folder: Folder, text: str, name: str) -> Merged:
    """Add what the journal lacks. No file that is already there is touched."""
    refuse_large(len(text), name)
    if name.lower().endswith((".csv", ".html")):
        raise JournalError(
            f"{name}: a page or a spreadsheet holds only part of each entry. "
            "Use the .jsonl file that Download gives."
        )
    found = list(unpacked(text, name))
    offered = [each for each in found if isinstance(each, Entry)]
    problems = tuple(each for each in found if isinstance(each, str))
    if not offered:
        raise JournalError(problems[0] if problems else f"{name}: it holds no entries.")
    added, both_kept = [], []
    with folder.locked():
        contents = folder.contents()
        taken = {id.lower() for id in contents}
        whole = [each for each in contents.values() if isinstance(each, Entry)]
        here, versions = {each._packed for each in whole}, Counter(map(origin, whole))
        for entry in offered:
            if entry._packed in here:
                continue
            if versions[origin(entry)]:
                id = f"{new_id(entry)}-uploaded-{versions[origin(entry)]}"
                versions[origin(entry)] += 1
            else:
                is_free = OUR_ID.fullmatch(entry.id) and entry.id not in taken
                id = entry.id if is_free else new_id(entry)
            added.append(folder.write(entry, id))
            if versions[origin(entry)] or entry.id.lower() in taken:
                both_kept.append(added[-1])
            taken.add(id)
            here.add(entry._packed)
    return Merged(tuple(added), tuple(both_kept), len(offered) - len(added), problems)
