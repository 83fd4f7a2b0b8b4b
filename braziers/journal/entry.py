"""One entry of a journal, as it was when it was read."""

import json
import re
import zlib
from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import datetime
from functools import lru_cache
from typing import Any, Literal

import polars as pl

from braziers.checks import folded
from braziers.design import Design, from_data
from braziers.errors import DesignError, JournalError, ReplayError, raised_as
from braziers.files import TOO_LARGE
from braziers.frame.registry import LOADED
from braziers.journal.designs import search_text
from braziers.journal.entry_file import FORMAT, VERSION, EntryFile, laid_out
from braziers.journal.held import Held
from braziers.journal.own_rules import RecordedRules, with_its_rules
from braziers.journal.upgrades import upgraded
from braziers.lab.answer import Finding
from braziers.lab.fields import one_line
from braziers.limits import MAX_FILE_BYTES
from braziers.models import checked, refuse_newer
from braziers.render.html import html
from braziers.render.markdown import notes_html
from braziers.stats.estimate import Estimate

HEADING_LENGTH = 100
OPTIONAL_PARTS = (
    "differs",
    "remarks",
    "unfinished",
    "rough",
    "figures",
    "pins",
    "image",
    "sheet",
    "frame",
    "changed",
    "log",
    "sections",
    "tables",
    "facts",
)
"""The parts of `entry.jinja` that an entry may leave empty."""
Place = Literal["cell", "widget", "page"]
UPLOADED = re.compile("-uploaded-([0-9]{1,5})$")
"""The end of the id of an entry that was merged in beside another version of itself."""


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
    _has_own_rules: bool = field(compare=False)
    _first_line: str = field(compare=False)
    """The first line of a plain note. Other entries have none."""
    _searched: bytes = field(compare=False)
    """All that a search reads, case-folded. As a str, one arrow in it would double its size."""
    _packed: bytes
    """All of it, as compressed JSON: as objects, it would take some thirty times the memory."""

    @property
    def _stored(self) -> EntryFile:
        return unpacked(self._packed)

    @property
    def _held(self) -> Held:
        return self._stored.held

    @property
    def _text(self) -> str:
        return f"{laid_out(self._stored.data())}\n"

    @property
    def designs(self) -> tuple[Design, ...]:
        """One of a designer's ruleset takes the rules of that name that are loaded."""
        return tuple(with_its_rules(from_data(each)) for each in self._held.designs)

    @property
    def own_rules(self) -> tuple[RecordedRules, ...]:
        """Each ruleset of a designer's that it used, with its source as text."""
        return tuple(each.public() for each in self._stored.own_rules)

    @property
    def notes(self) -> str:
        return "\n".join(self._stored.notes)

    @property
    def package_version(self) -> str:
        return self._stored.package_version

    @property
    def sentence(self) -> str:
        return self._held.sentence

    @property
    def content(self) -> Any:
        """What was recorded: a `Replay`, a `Design`, a data frame, a chart or a note's text.

        A result gives None, since only its figures are kept. `Journal.rerun` makes it again.
        """
        if self.kind == "design":
            return self.designs[0]
        if self.kind == "fight" and (reason := self._stored.refusal()):
            raise JournalError(f"{self.id}: {reason}")
        return self.notes if self._held.is_the_notes() else self._stored.playable.content()

    @property
    def bot(self) -> str:
        """Who played, in words. Only a result has a bot."""
        result = self._stored.result
        return str(result.bot) if result else ""

    @property
    def seed(self) -> int | None:
        """The seed of a result or a fight."""
        return self._held.seed()

    @property
    def fights(self) -> int:
        return self._held.fights()

    @property
    def estimates(self) -> dict[str, Estimate]:
        """What the result's sentence rests on, by name, with the headline first."""
        result = self._stored.result
        return result.estimates_by_name() if result else {}

    @property
    def findings(self) -> tuple[Finding, ...]:
        """What the result concluded. Only a result has findings."""
        result = self._stored.result
        return tuple(Finding(*each) for each in result.findings) if result else ()

    @property
    def table(self) -> pl.DataFrame:
        """A result's table as it was saved, a fight's turns, a design's cards or a data frame."""
        return self._held.table()

    def chart(self) -> Any:
        """An Altair chart of a result's figures or a fight's HP, or the one that was recorded."""
        with raised_as(JournalError, f"{self.id}: "):
            chart = self._held.chart()
            if chart is None:
                raise ValueError(f"a {self.kind} has no chart.")
            return chart

    def _repr_html_(self) -> str:
        return entry_html(self, "cell")

    def __repr__(self) -> str:
        unfinished = "" if self.finished else " (unfinished)"
        return f"<Entry {heading(self)!r}{unfinished}: {self.verdict or 'no verdict yet'}>"


def held_by(entry: Entry) -> Held:
    return entry._held


def subject(entry: Entry) -> str:
    """Its hypothesis, or else the first line of a plain note, or else its title."""
    return entry.hypothesis.strip() or entry._first_line or entry.title


def heading(entry: Entry) -> str:
    words = subject(entry)
    if uploaded := UPLOADED.search(entry.id):
        number = "" if uploaded[1] == "1" else f" {uploaded[1]}"
        return f"Uploaded copy{number}: {words}"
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


def entry_html(entry: Entry, place: Place) -> str:
    loaded = (LOADED.get(rules.name) for rules in entry._stored.own_rules)
    return drawn(entry, place, tuple(each and each.own and each.own.digest for each in loaded))


def rules_shown(entry: Entry, place: Place) -> list[dict[str, Any]]:
    """A page may be read anywhere, so it does not say what is loaded here."""
    shown = []
    for rules in entry._stored.own_rules:
        state = ""
        if place != "page" and rules.refusal():
            state = "have been edited since" if rules.name in LOADED else "are not loaded"
        shown.append({"title": rules.title, "state": state, **rules.public()._asdict()})
    return shown


@lru_cache(maxsize=32)
def drawn(entry: Entry, place: Place, loaded: object) -> str:
    """It is drawn afresh for other `loaded` rules."""
    held = entry._held
    data: dict[str, Any] = dict.fromkeys(OPTIONAL_PARTS, "") | {
        "place": place,
        "dated": [entry.recorded.date().isoformat(), *entry.tags],
        "heading": heading(entry),
        "verdict": entry.verdict,
        "notes": notes_shown(entry),
        "title": "" if entry.title == subject(entry) else entry.title,
        "sentence": entry.sentence,
        "own_rules": rules_shown(entry, place),
    }
    data |= held.shown(whole=place == "page")
    data["facts"] = [entry.kind, *data["facts"], f"braziers {entry.package_version}"]
    try:
        return html("entry", **data, chart=entry.chart() if held.has_figures() else None)
    except ValueError:  # Vega too refuses some figures, and the rest of the entry still stands.
        data["remarks"] = [*data["remarks"], "These figures cannot be drawn."]
        return html("entry", **data, chart=None)


def origin(entry: Entry) -> tuple[datetime, str]:
    """What all versions of an entry share, however each was edited."""
    return entry.recorded, entry.title


@lru_cache(maxsize=16)
def unpacked(content: bytes) -> EntryFile:
    return EntryFile.model_validate(json.loads(zlib.decompress(content)))


def packed(stored: EntryFile, id: str) -> Entry:
    held, recorded = stored.held, datetime.fromisoformat(stored.recorded)
    key = stored.keyed.key if stored.keyed else None
    searched = [stored.hypothesis, stored.verdict, *stored.notes, *stored.tags, key or ""]
    searched += [held.title, held.sentence, held.kind, f"{recorded:%Y-%m-%d %B}"]
    searched += [*map(search_text, held.designs), *held.searched()]
    searched += [line for it in stored.own_rules for line in (it.name, it.summary, *it.source)]
    if stored.item:
        one_line(stored.playable.data()).encode()  # Only this refuses a NaN or a lone surrogate.
    return Entry(
        id=id,
        hypothesis=stored.hypothesis,
        verdict=stored.verdict,
        tags=stored.tags,
        key=key,
        recorded=recorded,
        kind=held.kind,
        title=held.title,
        finished=stored.result.finished if stored.result else True,
        rough=stored.result.rough if stored.result else (),
        _has_own_rules=bool(stored.own_rules),
        _first_line=first_line(stored.notes) if held.is_the_notes() else "",
        _searched=folded(" ".join(searched)).encode(),
        _packed=zlib.compress(stored.model_dump_json().encode(), 1),
    )


def entry_from(data: object, id: str, where: str) -> Entry:
    """The only way to an entry: whatever passes here can be shown."""
    if not isinstance(data, dict) or data.get("format") != FORMAT:
        raise JournalError(f'{where}: this is not a journal entry, which has "format": "{FORMAT}".')
    refuse_newer(data, VERSION, JournalError, where)
    stored = upgraded(checked(EntryFile, data, JournalError, where))
    try:
        return packed(stored, id)
    except (DesignError, ReplayError) as fault:
        raise JournalError(f"{where}, {fault}") from None
    except (ValueError, RecursionError) as fault:
        raise JournalError(f"{where}: it holds what a file cannot store ({fault}).") from None


def entry_to_write(data: object, id: str, where: str) -> Entry:
    """As `entry_from`, but it refuses an entry whose file would be too large to read back."""
    entry = entry_from(data, id, where)
    if len(entry._text.encode()) > MAX_FILE_BYTES:
        raise JournalError(f"{where}: {TOO_LARGE}")
    return entry


def reworded(entry: Entry, changes: dict[str, Any]) -> Entry:
    return entry_to_write(entry._stored.data() | changes, entry.id, "Can't save this")
