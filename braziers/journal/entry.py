"""One entry of a journal, as it was when it was read."""

import json
import re
import zlib
from dataclasses import dataclass, field
from datetime import UTC, datetime
from functools import lru_cache
from typing import Any, Literal

import polars as pl

from braziers import __version__
from braziers.checks import checked, folded, refuse_newer
from braziers.core.words import counted
from braziers.design import Design
from braziers.design.design import from_data
from braziers.errors import DesignError, JournalError
from braziers.files import TOO_LARGE
from braziers.journal.designs import search_text
from braziers.journal.entry_file import FORMAT, VERSION, Stored, laid_out, one_line
from braziers.lab.ask_again import estimates_in
from braziers.lab.measures import names_of_shares
from braziers.lab.result import Result, to_data, variations
from braziers.limits import MAX_FILE_BYTES
from braziers.render.cells import table_cells
from braziers.render.html import html
from braziers.render.markdown import notes_html
from braziers.rulesets import RULESETS
from braziers.sim.run import Run
from braziers.stats.estimate import Estimate
from braziers.stats.wording import in_words

MOST_FIGURES = 4
UPLOADED = re.compile("-uploaded-([0-9]{1,5})$")
"""How the id ends of an entry that was merged in beside another version of itself."""


@dataclass(frozen=True, repr=False)
class Entry:
    """A hypothesis, the result that tested it, and the verdict. `Journal.edit` gives a new one."""

    id: str
    """Its file's name, without ".json"."""
    hypothesis: str
    verdict: str
    tags: tuple[str, ...]
    key: str | None
    """The one that it was recorded under, if any."""
    recorded: datetime
    kind: str
    """The function that gave the result, such as "compare"."""
    title: str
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
        return tuple(map(from_data, self._stored.result.designs))

    @property
    def notes(self) -> str:
        return "\n".join(self._stored.notes)

    @property
    def package_version(self) -> str:
        return self._stored.package_version

    @property
    def sentence(self) -> str:
        return self._stored.result.sentence

    @property
    def bot(self) -> str:
        """Who played, in words."""
        return str(self._stored.result.bot)

    @property
    def seed(self) -> int:
        return self._stored.result.seed

    @property
    def fights(self) -> int:
        return self._stored.result.fights

    @property
    def estimates(self) -> dict[str, Estimate]:
        """What the result's sentence rests on, by name, with the headline first."""
        return estimates_in(self._stored.result.model_dump(include={"estimates"}))

    @property
    def table(self) -> pl.DataFrame:
        """The result's table, as it was saved."""
        table = self._stored.result.table
        return pl.DataFrame(
            {
                name: pl.Series([row[index] for row in table.rows], strict=False)
                for index, name in enumerate(table.columns)
            }
        )

    def chart(self) -> Any:
        """An Altair chart of the saved figures."""
        from braziers.render.charts.results import result_chart

        try:
            return result_chart(self._stored.result.model_dump())
        except (ArithmeticError, AttributeError, LookupError, TypeError, ValueError):
            # Each figure was checked, but in an edited file they may not fit together.
            raise JournalError(f"{self.id}: these figures cannot be drawn.") from None

    def _repr_html_(self) -> str:
        return entry_html(self, "cell")

    def __repr__(self) -> str:
        return f"<Entry {heading(self)!r}: {self.verdict or 'no verdict yet'}>"


def heading(entry: Entry) -> str:
    words = entry.hypothesis.strip() or entry.title
    if uploaded := UPLOADED.search(entry.id):
        return f"Uploaded copy{'' if uploaded[1] == '1' else f' {uploaded[1]}'}: {words}"
    return words


@lru_cache(maxsize=32)
def entry_html(entry: Entry, place: Literal["cell", "widget", "page"]) -> str:
    """A comparison's changes are from A to B. Any other's are from its ruleset as it is today."""
    result, found, designs = entry._stored.result, entry.estimates, entry.designs
    figures = [] if result.kind in ("sweep", "skill_curve") else result.estimates[:MOST_FIGURES]
    changes = (designs[0] if len(designs) > 1 else Design(designs[0].ruleset)).diff(designs[-1])
    fights, version = counted(entry.fights, "fight"), entry.package_version
    data = {
        "place": place,
        "dated": [entry.recorded.date().isoformat(), *entry.tags],
        "heading": heading(entry),
        "verdict": entry.verdict,
        "notes": notes_html(entry.notes),
        "title": entry.title,
        "differs": variations(designs),
        "sentence": entry.sentence,
        "figures": [(each.name, in_words(found[each.name], each.unit)) for each in figures],
        "origin": "A to B" if len(designs) > 1 else "today's default design",
        "changed": changes.summary,
        "changes": [*map(str, changes)],
        "table": table_cells(result.table.columns, result.table.rows, names_of_shares()),
        "facts": [entry.kind, entry.bot, fights, f"seed {entry.seed}", f"braziers {version}"],
    }
    try:
        return html("entry", **data, chart=entry.chart())
    except ValueError:  # Vega too refuses some figures, and the rest of the entry still stands.
        return html("entry", **data, chart=None)


def origin(entry: Entry) -> tuple[datetime, str]:
    """What all versions of an entry share, however each was edited."""
    return entry.recorded, entry.title


@lru_cache(maxsize=16)
def unpacked(content: bytes) -> Stored:
    return Stored.model_validate(json.loads(zlib.decompress(content)))


def packed(stored: Stored, id: str) -> Entry:
    result, recorded = stored.result, datetime.fromisoformat(stored.recorded)
    key = stored.keyed.key if stored.keyed else None
    searched = [
        *(stored.hypothesis, stored.verdict, *stored.notes, *stored.tags, key or ""),
        *(result.title, result.sentence, result.kind, str(result.bot), f"{recorded:%Y-%m-%d %B}"),
        *map(search_text, result.designs),
    ]
    one_line(result.arguments)  # Nothing else refuses a NaN there.
    return Entry(
        id,
        stored.hypothesis,
        stored.verdict,
        stored.tags,
        key,
        recorded,
        result.kind,
        result.title,
        folded(" ".join(searched)).encode(),
        zlib.compress(stored.model_dump_json().encode(), 1),
    )


def entry_from(data: object, id: str, where: str) -> Entry:
    """The only way to an entry: whatever passes here can be shown."""
    if not isinstance(data, dict) or data.get("format") != FORMAT:
        raise JournalError(f'{where}: this is not a journal entry, which has "format": "{FORMAT}".')
    refuse_newer(data, VERSION, JournalError, where)
    stored = checked(Stored, data, JournalError, where)
    try:
        return packed(stored, id)
    except DesignError as fault:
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


def new_entry(answer: Result | Run, words: dict[str, Any]) -> Entry:
    """An entry for a result that has just been found. It has no id yet."""
    result = to_data(answer)
    rulesets = [design["ruleset"] for design in result["designs"]]
    data = {
        "format": FORMAT,
        "version": VERSION,
        "recorded": datetime.now(UTC).isoformat(),
        "package_version": __version__,
        "rules_versions": {ruleset: RULESETS[ruleset].version for ruleset in rulesets},
        "result": result,
    }
    return entry_to_write(data | words, "", "Can't record this")
