"""One entry of a journal, as it was when it was read."""

from dataclasses import dataclass
from datetime import UTC, datetime
from importlib import import_module
from typing import TYPE_CHECKING, Any

from braziers import __version__
from braziers.core.checks import checked, refuse_newer
from braziers.core.limits import MAX_FILE_BYTES
from braziers.design import Design, design_file
from braziers.design.design import from_parts
from braziers.errors import DesignError, JournalError
from braziers.files import TOO_LARGE
from braziers.lab.journal.entry_file import FORMAT, VERSION, Stored, laid_out
from braziers.lab.result import Result
from braziers.lab.stored import estimates_in, to_data
from braziers.rulesets import RULESETS
from braziers.sim.estimate import Estimate
from braziers.sim.run import Run

if TYPE_CHECKING:
    import polars as pl


@dataclass(frozen=True, repr=False)
class Entry:
    """A hypothesis, the result that tested it, and the verdict. `Journal.edit` gives a new one."""

    id: str
    """Its file's name, without ".json"."""
    designs: tuple[Design, ...]
    _stored: Stored
    _text: str

    @property
    def hypothesis(self) -> str:
        return self._stored.hypothesis

    @property
    def verdict(self) -> str:
        return self._stored.verdict

    @property
    def tags(self) -> tuple[str, ...]:
        return self._stored.tags

    @property
    def notes(self) -> str:
        return "\n".join(self._stored.notes)

    @property
    def recorded(self) -> datetime:
        return datetime.fromisoformat(self._stored.recorded)

    @property
    def package_version(self) -> str:
        return self._stored.package_version

    @property
    def kind(self) -> str:
        """The function that gave the result, such as "compare"."""
        return self._stored.result.kind

    @property
    def title(self) -> str:
        return self._stored.result.title

    @property
    def sentence(self) -> str:
        return self._stored.result.sentence

    @property
    def bot(self) -> str:
        """Who played, in words."""
        bot = self._stored.result.bot
        budget = f" (budget {bot.budget:,})" if bot.budget else ""
        return f"{bot.name}{budget}{' without ' if bot.forbid else ''}{', '.join(bot.forbid)}"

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
    def table(self) -> "pl.DataFrame":
        """The result's table, as it was saved."""
        import polars as pl

        table = self._stored.result.table
        return pl.DataFrame(
            {
                name: pl.Series([row[index] for row in table.rows], strict=False)
                for index, name in enumerate(table.columns)
            }
        )

    def chart(self) -> Any:
        """An Altair chart of the saved figures."""
        return import_module("braziers.lab.journal.drawing").chart_of(self)

    def _repr_html_(self) -> str:
        page: str = import_module("braziers.lab.journal.pages").in_notebook(self)
        return page

    def __hash__(self) -> int:
        return hash(self._text)

    def __repr__(self) -> str:
        return f"<Entry {heading(self)!r}: {self.verdict or 'no verdict yet'}>"


def heading(entry: Entry) -> str:
    return entry.hypothesis.strip() or entry.title


def entry_from(data: object, id: str, where: str) -> Entry:
    """The only way to an entry: whatever passes here can be shown, and written back."""
    if not isinstance(data, dict) or data.get("format") != FORMAT:
        raise JournalError(f'{where}: this is not a journal entry, which has "format": "{FORMAT}".')
    refuse_newer(data, VERSION, JournalError, where)
    stored = checked(Stored, data, JournalError, where)
    try:
        designs = [
            from_parts(design_file.parts(each, "design"), "design")
            for each in stored.result.designs
        ]
        text = f"{laid_out(stored.data())}\n"
        size = len(text.encode())
    except DesignError as fault:
        raise JournalError(f"{where}, {fault}") from None
    except (ValueError, RecursionError) as fault:
        raise JournalError(f"{where}: it holds what a file cannot store ({fault}).") from None
    if size > MAX_FILE_BYTES:
        raise JournalError(f"{where}: {TOO_LARGE}")
    return Entry(id, tuple(designs), stored, text)


def unfiled(answer: Result | Run, words: dict[str, Any]) -> Entry:
    """An entry for a result that has just been found. It has no id yet."""
    result = to_data(answer)
    sides = [answer, getattr(answer, "a", None), getattr(answer, "b", None)]
    lengths = [side.lengths.drop("turn").rows() for side in sides if isinstance(side, Run)]
    rulesets = [design["ruleset"] for design in result["designs"]]
    data = {
        "format": FORMAT,
        "version": VERSION,
        "recorded": datetime.now(UTC).isoformat(),
        "package_version": __version__,
        "rules_versions": {ruleset: RULESETS[ruleset].version for ruleset in rulesets},
        "result": result | {"lengths": lengths},
    }
    return entry_from(data | words, "", "Can't record this")
