"""A whole journal as one file: a page, a spreadsheet, or a bundle that a journal can merge."""

import csv
import io
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, islice
from pathlib import Path
from typing import NamedTuple

from braziers.design import from_data
from braziers.errors import JournalError, quoted
from braziers.files import cause, parse_json
from braziers.journal.entry import Entry, entry_html, entry_to_write, heading
from braziers.journal.folder import SUFFIX
from braziers.lab.fields import one_line
from braziers.render.html import html

MAX_BUNDLE_BYTES = 100_000_000
MAX_BUNDLE_ENTRIES = 10_000
CSV_COLUMNS = (
    "id",
    "recorded",
    "hypothesis",
    "verdict",
    "tags",
    "notes",
    "kind",
    "title",
    "sentence",
    "estimate",
    "value",
    "low",
    "high",
    "designs",
    "bot",
    "seed",
    "fights",
    "package_version",
    "content",
    "rough",
)
LONGEST_CELL = 32_000
"""In characters. A spreadsheet's cell holds little more."""


class Offered(NamedTuple):
    """An entry of a bundle."""

    entry: Entry
    is_deleted: bool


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


def content_of(entry: Entry) -> str:
    rules = (text for each in entry.own_rules for text in (each.summary, each.diff, each.source))
    return "\n\n".join(filter(None, [entry._held.in_words(), *rules]))


def csv_text(listed: Iterable[Entry]) -> str:
    """A row for each entry. The byte-order mark tells Excel that this is UTF-8."""
    sheet = io.StringIO()
    writer = csv.writer(sheet, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerow(CSV_COLUMNS)
    for entry in listed:
        result = entry._stored.result
        headline = dict(result.estimates[0]) if result and result.estimates else {}
        own = {
            "recorded": entry.recorded.isoformat(timespec="seconds"),
            "tags": ", ".join(entry.tags),
            "rough": "; ".join(entry.rough)[:LONGEST_CELL],
            "designs": ", ".join(design.name for design in map(from_data, entry._held.designs)),
            "estimate": headline.get("name"),
            **{key: headline.get(key) for key in ("value", "low", "high")},
            "content": content_of(entry)[:LONGEST_CELL],
        }
        cells = [own[key] if key in own else getattr(entry, key) for key in CSV_COLUMNS]
        writer.writerow(map(as_text, cells))
    return f"\ufeff{sheet.getvalue()}"


def page_text(listed: Iterable[Entry], faults: Iterable[str], chosen: str = "") -> str:
    """Each entry is drawn before the next is asked for. `chosen` says how they were picked."""
    drawn = [(heading(each), entry_html(each, "page")) for each in listed]
    return html("journal_page", articles=drawn, count=entries(len(drawn)) + chosen, faults=faults)


def bundle_text(listed: Iterable[Entry], deleted: Iterable[Entry]) -> str:
    lines = chain(
        ({"id": each.id} | each._stored.data() for each in listed),
        ({"id": each.id, "deleted": True} | each._stored.data() for each in deleted),
    )
    return "".join(f"{one_line(line)}\n" for line in lines)


def read_bundle(path: Path) -> str:
    try:
        refuse_large(path.stat().st_size, path.name)
        return path.read_text(encoding="utf-8-sig")
    except JournalError:
        raise
    except (OSError, ValueError) as failure:
        raise JournalError(f"Can't read {path}: {cause(failure)}.") from None


def offered_in(text: str, name: str) -> Iterator[Offered | str]:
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
            is_deleted = isinstance(data, dict) and data.pop("deleted", False) is True
            yield Offered(
                entry_to_write(data, id if isinstance(id, str) else "", where), is_deleted
            )
        except JournalError as fault:
            yield str(fault)
