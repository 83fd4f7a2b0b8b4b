"""One entry of a journal, as it was when it was read."""

import json
import os
import re
import zlib
from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import UTC, datetime
from functools import lru_cache
from pathlib import Path
from typing import Any, Literal

import polars as pl

from braziers import __version__
from braziers.checks import checked, folded, refuse_newer
from braziers.design import Design, from_data
from braziers.design.design import SHIPPED
from braziers.design.files.reading import IN_A_FOLDER
from braziers.errors import DesignError, JournalError, ReplayError, quoted, raised_as
from braziers.files import TOO_LARGE, is_file
from braziers.journal import versions
from braziers.journal.designs import search_text
from braziers.journal.entry_file import FORMAT, VERSION, Stored, laid_out
from braziers.journal.items import Item, item_data
from braziers.journal.result_view import chart_of, shown
from braziers.lab.ask_again import estimates_in
from braziers.lab.fields import note_lines, one_line
from braziers.lab.questions.simulate.result import as_result
from braziers.lab.result import Result, to_data
from braziers.limits import MAX_FILE_BYTES
from braziers.render.html import html
from braziers.render.markdown import notes_html
from braziers.rulesets import RULESETS
from braziers.sim.run import Run
from braziers.stats.estimate import Estimate

HEADING_LENGTH = 100
PARTS = (
    *("differs", "remarks", "unfinished", "rough", "figures", "pins", "image", "sheet", "frame"),
    *("changed", "log", "sections", "tables", "facts"),
)
"""Of `entry.jinja`, those that an entry may leave empty."""
UNDRAWN = ("note", "design", "table", "chart")
"""They have no figures that are ours to draw."""
FILE_NAME = re.compile(r"(?!https?:)\S+\.(toml|jsonl?|csv|xlsx|ods)", re.IGNORECASE)
UPLOADED = re.compile("-uploaded-([0-9]{1,5})$")
"""How the id ends of an entry that was merged in beside another version of itself."""


@dataclass(frozen=True, repr=False)
class Entry:
    """A hypothesis, what was recorded with it, and the verdict. `Journal.edit` gives a new one."""

    id: str
    """Its file's name, without ".json"."""
    hypothesis: str
    verdict: str
    tags: tuple[str, ...]
    key: str | None
    """The one that it was recorded under, if any."""
    recorded: datetime
    kind: str
    """The function that gave the result, such as "compare". Otherwise "fight", "design", "table",
    "chart" or "note"."""
    title: str
    finished: bool
    """False if its question was stopped early."""
    rough: tuple[str, ...]
    """The names of the `estimates` that it had not refined by then."""
    _first_line: str = field(compare=False)
    """Of a plain note."""
    _searched: bytes = field(compare=False)
    """All that a search reads, folded. As text, one arrow in it would double its size."""
    _packed: bytes
    """All of it, as compressed JSON: as objects, it would take some thirty times the memory."""

    @property
    def _stored(self) -> Stored:
        return unpacked(self._packed)

    @property
    def _text(self) -> str:
        return f"{laid_out(self._stored.data())}\n"

    @property
    def designs(self) -> tuple[Design, ...]:
        return tuple(map(from_data, self._stored.held.designs))

    @property
    def notes(self) -> str:
        return "\n".join(self._stored.notes)

    @property
    def package_version(self) -> str:
        return self._stored.package_version

    @property
    def sentence(self) -> str:
        return self._stored.held.sentence

    @property
    def content(self) -> Any:
        """What was recorded: a `Replay`, a `Design`, a data frame, a chart or a note's text.

        A result gives None, since only its figures are kept. `Journal.rerun` makes it again.
        """
        item = self._stored.item
        return self.notes if self.kind == "note" else item.content() if item else None

    @property
    def bot(self) -> str:
        """Who played, in words. Only a result has a bot."""
        result = self._stored.result
        return str(result.bot) if result else ""

    @property
    def seed(self) -> int | None:
        """Of a result or a fight."""
        played = self.content if self.kind == "fight" else self._stored.result
        return played.seed if played else None

    @property
    def fights(self) -> int:
        result = self._stored.result
        return result.fights if result else int(self.kind == "fight")

    @property
    def estimates(self) -> dict[str, Estimate]:
        """What the result's sentence rests on, by name, with the headline first."""
        result = self._stored.result
        return estimates_in(result.model_dump(include={"estimates"})) if result else {}

    @property
    def table(self) -> pl.DataFrame:
        """A result's table as it was saved, a fight's turns, a design's cards or a data frame."""
        held = self._stored.held
        return held.table() if isinstance(held, Item) else held.table.frame()

    def chart(self) -> Any:
        """An Altair chart of a result's figures or a fight's HP, or the one that was recorded."""
        held = self._stored.held
        with raised_as(JournalError, f"{self.id}: "):
            chart = held.chart() if isinstance(held, Item) else chart_of(held)
            if chart is None:
                raise ValueError(f"a {self.kind} has no chart.")
            return chart

    def _repr_html_(self) -> str:
        return entry_html(self, "cell")

    def __repr__(self) -> str:
        unfinished = "" if self.finished else " (unfinished)"
        return f"<Entry {heading(self)!r}{unfinished}: {self.verdict or 'no verdict yet'}>"


def subject(entry: Entry) -> str:
    """Its hypothesis, or else the first line of a plain note, or else its title."""
    return entry.hypothesis.strip() or entry._first_line or entry.title


def heading(entry: Entry) -> str:
    words = subject(entry)
    if uploaded := UPLOADED.search(entry.id):
        return f"Uploaded copy{'' if uploaded[1] == '1' else f' {uploaded[1]}'}: {words}"
    return words


def kind_shown(entry: Entry) -> str:
    return entry.kind if entry.finished else f"{entry.kind}, unfinished"


def first_line(notes: Sequence[str]) -> str:
    line = next(filter(None, (each.strip("# \t") for each in notes)), "")
    return line if len(line) <= HEADING_LENGTH else f"{line[:HEADING_LENGTH].rsplit(' ', 1)[0]}…"


def notes_shown(entry: Entry) -> str:
    """As HTML. A paragraph that heads a plain note is not given twice."""
    first, _, rest = entry.notes.strip().partition("\n\n")
    return notes_html(rest if first.strip("# \t") == subject(entry) else entry.notes)


@lru_cache(maxsize=32)
def entry_html(entry: Entry, place: Literal["cell", "widget", "page"]) -> str:
    held = entry._stored.held
    data: dict[str, Any] = dict.fromkeys(PARTS, "") | {
        "place": place,
        "dated": [entry.recorded.date().isoformat(), *entry.tags],
        "heading": heading(entry),
        "verdict": entry.verdict,
        "notes": notes_shown(entry),
        "title": "" if entry.title == subject(entry) else entry.title,
        "sentence": entry.sentence,
    }
    data |= held.shown(place == "page") if isinstance(held, Item) else shown(held)
    data["facts"] = [entry.kind, *data["facts"], f"braziers {entry.package_version}"]
    try:
        return html("entry", **data, chart=None if entry.kind in UNDRAWN else entry.chart())
    except ValueError:  # Vega too refuses some figures, and the rest of the entry still stands.
        data["remarks"] = [*data["remarks"], "These figures cannot be drawn."]
        return html("entry", **data, chart=None)


def origin(entry: Entry) -> tuple[datetime, str]:
    """What all versions of an entry share, however each was edited."""
    return entry.recorded, entry.title


@lru_cache(maxsize=16)
def unpacked(content: bytes) -> Stored:
    return Stored.model_validate(json.loads(zlib.decompress(content)))


def packed(stored: Stored, id: str) -> Entry:
    held, recorded = stored.held, datetime.fromisoformat(stored.recorded)
    key = stored.keyed.key if stored.keyed else None
    searched = [
        *(stored.hypothesis, stored.verdict, *stored.notes, *stored.tags, key or ""),
        *(held.title, held.sentence, held.kind, f"{recorded:%Y-%m-%d %B}"),
        *map(search_text, held.designs),
        *held.searched(),
    ]
    if stored.item:
        one_line(stored.item.data()).encode()  # Nothing else refuses a NaN, or half a character.
    return Entry(
        id,
        stored.hypothesis,
        stored.verdict,
        stored.tags,
        key,
        recorded,
        held.kind,
        held.title,
        stored.result.finished if stored.result else True,
        stored.result.rough if stored.result else (),
        first_line(stored.notes) if held.kind == "note" else "",
        folded(" ".join(searched)).encode(),
        zlib.compress(stored.model_dump_json().encode(), 1),
    )


def entry_from(data: object, id: str, where: str) -> Entry:
    """The only way to an entry: whatever passes here can be shown."""
    if not isinstance(data, dict) or data.get("format") != FORMAT:
        raise JournalError(f'{where}: this is not a journal entry, which has "format": "{FORMAT}".')
    refuse_newer(data, VERSION, JournalError, where)
    stored = versions.upgraded(checked(Stored, data, JournalError, where))
    try:
        return packed(stored, id)
    except (DesignError, ReplayError) as fault:
        raise JournalError(f"{where}, {fault}") from None
    except (ValueError, RecursionError) as fault:
        raise JournalError(f"{where}: it holds what a file cannot store ({fault}).") from None


def entry_to_write(data: object, id: str, where: str) -> Entry:
    """One whose file will not be too large to read back."""
    entry = entry_from(data, id, where)
    if len(entry._text.encode()) > MAX_FILE_BYTES:
        raise JournalError(f"{where}: {TOO_LARGE}")
    return entry


def reworded(entry: Entry, changes: dict[str, Any]) -> Entry:
    return entry_to_write(entry._stored.data() | changes, entry.id, "Can't save this")


def new_entry(thing: object, words: dict[str, Any]) -> Entry:
    """An entry for what has just been found, played or thought. It has no id yet."""
    with raised_as(JournalError, "Can't record this: "):
        is_result = isinstance(thing, Result | Run)
        held = to_data(as_result(thing)) if isinstance(thing, Result | Run) else item_data(thing)
        if isinstance(thing, str):
            words = words | {"notes": note_text(thing, words)}
    rulesets = [design["ruleset"] for design in held.get("designs", ())]
    if isinstance(thing, Result | Run):
        decided_by = versions.of_result(thing, held)
    else:
        decided_by = versions.of_rules(rulesets) if held["kind"] == "fight" else {}
    data = {
        "format": FORMAT,
        "version": VERSION,
        "recorded": datetime.now(UTC).isoformat(),
        "package_version": __version__,
        "rules_versions": {ruleset: RULESETS[ruleset].version for ruleset in rulesets},
        "versions": decided_by,
        "result" if is_result else "item": held,
    }
    return entry_to_write(data | words, "", "Can't record this")


def note_text(note: str, words: dict[str, Any]) -> str:
    whole = "\n\n".join(filter(None, [note, "\n".join(note_lines(words["notes"]))]))
    if not any(str(each).strip() for each in (whole, words["hypothesis"], words["verdict"])):
        raise ValueError("the note is empty.")
    if names_a_file(name := note.strip()):
        raise ValueError(
            f"{quoted(name)} names a design or a file. Do you mean what it holds, or a note? "
            f"Record a design as bz.load({name!r}), a fight as bz.Replay.load(...), and a table "
            f'as a data frame. For a note of just these words, use record("", notes={name!r}).'
        )
    return whole


def names_a_file(text: str) -> bool:
    """Or a design. A file that is misspelt, or in another folder, is known by its suffix."""
    if text.lower() in SHIPPED or FILE_NAME.fullmatch(text):
        return True
    path = os.path.expanduser(text)  # noqa: PTH111  # Unlike `Path`, it never raises.
    return bool(text) and (is_file(path) or is_file(Path(path, IN_A_FOLDER)))
