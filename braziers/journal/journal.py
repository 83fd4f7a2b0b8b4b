"""The journal's public face."""

import threading
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from typing import Any, Unpack

from braziers.background import check
from braziers.checks import folded
from braziers.errors import JournalError, advice, quoted
from braziers.files import PathLike, as_path, write_text
from braziers.journal import exchange, keys
from braziers.journal.entry import Entry, heading, kind_shown, reworded
from braziers.journal.entry_file import Words
from braziers.journal.folder import Folder, Stamp, new_id
from braziers.journal.history import History, history
from braziers.journal.merging import Merged, merge_text
from braziers.journal.recording import new_entry
from braziers.journal.rerun import Rerun, repeat
from braziers.lab.ask_again import Players
from braziers.lab.fields import MAX_STATEMENT
from braziers.models import checked
from braziers.render.cells import table_cells
from braziers.render.html import html
from braziers.render.progress import Progress
from braziers.sim.options import OptionKeywords, options_for

MOST_LISTED = 50

Tags = str | Iterable[str]


class EditConflict(JournalError):
    """Someone else changed the same text first. `entry` is as they left it, in these `fields`."""

    def __init__(self, entry: Entry, fields: tuple[str, ...]) -> None:
        super().__init__(
            f"{entry.id}: its {' and '.join(fields)} changed since you read it, so nothing was "
            "saved. Read the entry again, and edit that."
        )
        self.entry, self.fields = entry, fields

    def __reduce__(self) -> tuple[Any, ...]:
        return EditConflict, (self.entry, self.fields)


class Journal:
    """A folder of entries, listed newest first. It is made when the first one is recorded.

    Any number of kernels may use one folder at once. `journal[0]` is the newest entry, and
    `journal[id]` finds one by its id.
    """

    def __init__(self, path: PathLike = "journal") -> None:
        self.path = as_path(path, JournalError).absolute()
        self._folder = Folder(self.path)
        self._deleted = Folder(self.path / "deleted")

    def record(
        self,
        result: object,
        *,
        hypothesis: str = "",
        verdict: str = "",
        tags: Tags = (),
        notes: str = "",
        key: str | None = None,
    ) -> Entry:
        """Keep a result, with all that is needed to repeat it. `notes` are Markdown.

        In place of a result it takes a fight (a `Game`, a `Replay` or a board), a design, a data
        frame, an Altair chart, or the text of a plain note. See `Entry.content`.

        A `key` is for a cell that will run again. If the key has an entry for this experiment,
        that takes the words that changed since the last call. A changed experiment gets a new
        entry, with no verdict, and with none of an earlier one's notes or tags.
        """
        words = {"hypothesis": hypothesis, "verdict": verdict, "tags": tags, "notes": notes}
        entry = new_entry(result, words, self)
        if key is None:
            return self._folder.write(entry, new_id(entry))
        return keys.record(entry, key, self._folder, self._deleted)

    def edit(
        self,
        entry: Entry | str,
        *,
        hypothesis: str | None = None,
        verdict: str | None = None,
        tags: Tags | None = None,
        notes: str | None = None,
    ) -> Entry:
        """Change what is given, and return the entry as it now is.

        Raises `EditConflict` if one of those same parts has changed since `entry` was read.
        """
        entry = self._found(entry)
        given = {"hypothesis": hypothesis, "verdict": verdict, "tags": tags, "notes": notes}
        changes = {field: value for field, value in given.items() if value is not None}
        return amend(self, entry.id, entry._stored, changes)

    def delete(self, entry: Entry | str) -> Entry:
        """Move an entry to `deleted`, and return it. `restore` undoes that."""
        with self._folder.locked():
            now = self[id_of(entry)]
            if now.id in self._deleted.stamps():  # It was deleted before, and merged in again.
                self._deleted.move(now, self._deleted, new_id(now))
            return self._folder.move(now, self._deleted, now.id)

    def restore(self, entry: Entry | str) -> Entry:
        """Bring a deleted entry back, and return it."""
        with self._folder.locked():
            gone, here = deleted_entry(self, id_of(entry)), self._folder.contents()
            is_free = gone.id not in here or here[gone.id] == gone
            return self._deleted.move(gone, self._folder, gone.id if is_free else new_id(gone))

    @property
    def deleted(self) -> list[Entry]:
        """The entries that `restore` can bring back, newest first."""
        return self._deleted.entries()

    def search(self, text: str = "", *, tags: Tags = ()) -> list[Entry]:
        """The entries that have all these tags and all these words, in any letter case."""
        asked = checked(Words, {"notes": text, "tags": tags}, JournalError, "Can't search")
        words = folded(" ".join(asked.notes)).encode().split()
        wanted = set(map(folded, asked.tags))
        return [
            entry
            for entry in self
            if all(word in entry._searched for word in words)
            and (not wanted or wanted <= set(map(folded, entry.tags)))
        ]

    def history(self, subject: str) -> History:
        """The entries that changed a setting, card, enemy, status or house rule, oldest first.

        A part of a name will do: "recoil", "Ember Lash", "enemy hp". Each step has its `entry`,
        `diff` and `verdict`.
        """
        if not (isinstance(subject, str) and 0 < len(subject.strip()) <= MAX_STATEMENT):
            raise JournalError(f'{quoted(subject)} is not a setting or a card, such as "recoil".')
        return history(list(self), subject.strip())

    @property
    def damaged(self) -> dict[str, str]:
        """By file name, what is wrong with each entry that cannot be read."""
        contents = self._folder.contents().items()
        return {f"{id}.json": fault for id, fault in contents if isinstance(fault, str)}

    def rerun(
        self,
        entry: Entry | str,
        bot: Players = None,
        *,
        seed: int | None = None,
        **options: Unpack[OptionKeywords],
    ) -> Rerun:
        """Repeat an entry under today's rules, and say whether it still holds.

        A bot of your own is stored by name only, so pass it in. Another `seed` tests the finding
        on fresh fights. The entry is left as it is. A recorded fight has its moves played again;
        a note, design, table, chart or playtest is refused.
        """
        return repeat(self._found(entry), bot, seed, options_for(self.rerun, options))

    def export(
        self,
        path: PathLike,
        search: str = "",
        *,
        tags: Tags = (),
        progress: bool = True,
        stop: threading.Event | None = None,
    ) -> None:
        """Write one file: a page (.html), a spreadsheet (.csv), or all of it to merge (.jsonl).

        With a `search` or `tags`, it holds only the entries that `search` finds for them.
        Otherwise a .jsonl file also holds the deleted entries.
        Setting `stop` from another thread raises `Stopped`, and nothing is written.
        """
        file = as_path(path, JournalError)
        with Progress(progress) as bar:
            report = partial(bar.counted, noun="entries")
            text = exported_text(self, file.suffix.lower(), search, tags, report, stop)
        write_text(file, text, JournalError)

    def merge(self, path: PathLike) -> Merged:
        """Add the entries of an exported .jsonl file, or of one entry's own file.

        No words are lost: of an entry that differs from the one here, both are kept. One that a
        cell has recorded again under its key is joined to that. Deleted entries arrive deleted.
        """
        file = as_path(path, JournalError)
        return merge_into(self, exchange.read_bundle(file), file.name)

    def _found(self, entry: Entry | str) -> Entry:
        return entry if isinstance(entry, Entry) else self[entry]

    def __iter__(self) -> Iterator[Entry]:
        return iter(self._folder.entries())

    def __len__(self) -> int:
        return sum(1 for _ in self)

    def __getitem__(self, key: str | int) -> Entry:
        if isinstance(key, int):
            return list(self)[key]
        if not isinstance(key, str) or key not in (ids := self._folder.stamps()):
            if isinstance(key, str) and key in self._deleted.stamps():
                raise JournalError(f"The entry {key} is deleted. Restore it first.")
            nearest = advice(key, sorted(ids)[-20:]) if isinstance(key, str) else ""
            raise JournalError(f"There is no entry {quoted(key)} in {self.path}. {nearest}".strip())
        return self._folder.read(key)

    def _repr_html_(self) -> str:
        listed = list(self)
        rows = [
            (str(it.recorded.date()), kind_shown(it), heading(it), it.verdict, ", ".join(it.tags))
            for it in listed[:MOST_LISTED]
        ]
        table = table_cells(("recorded", "kind", "hypothesis", "verdict", "tags"), rows, set())
        more = exchange.entries(len(listed)) if len(listed) > MOST_LISTED else ""
        return html("journal", table=table, more=more, faults=self.damaged.values())

    def __repr__(self) -> str:
        damaged = f"; damaged: {', '.join(self.damaged)}" if self.damaged else ""
        return f"<Journal {self.path.name!r}: {exchange.entries(len(self))}{damaged}>"


def amend(
    journal: Journal, id: str, seen: Words, changes: dict[str, Any], overrules: bool = False
) -> Entry:
    """`Journal.edit`, for an editor that had `seen` these words.

    If this `overrules` someone else's words, the entry as it was goes among the deleted.
    """
    words = checked(Words, changes, JournalError, "Can't save this")
    wanted = words.model_dump(include=set(changes))
    with journal._folder.locked():
        now = journal[id]
        conflicts = tuple(
            field
            for field, value in wanted.items()
            if getattr(now._stored, field) not in (getattr(seen, field), value)
        )
        if conflicts:
            raise EditConflict(now, conflicts)
        after = reworded(now, wanted)
        if overrules and after != now:
            journal._deleted.write(now, new_id(now))
        return journal._folder.write(after, id)


def exported_text(
    journal: Journal,
    suffix: str,
    text: str,
    tags: Tags,
    report: Callable[[int, int], None],
    stop: threading.Event | None,
) -> str:
    tags = checked(Words, {"tags": tags}, JournalError, "Can't search").tags
    found, chosen = journal.search(text, tags=tags), exchange.chosen_by(text, tags)
    if chosen and not found:
        raise JournalError(f"There are no entries{chosen}, so nothing was exported.")
    entries = one_by_one(found, report, stop)
    match suffix:
        case ".html":
            return exchange.page_text(entries, journal.damaged.values(), chosen)
        case ".csv":
            return exchange.csv_text(entries)
        case ".jsonl":
            return exchange.bundle_text(entries, [] if chosen else journal.deleted)
    raise JournalError(f"Can't export to {quoted(suffix)}. Name a .html, .csv or .jsonl file.")


def deleted_entry(journal: Journal, id: str) -> Entry:
    if id not in journal._deleted.stamps():
        raise JournalError(f"There is no deleted entry {quoted(id)} in {journal.path}.")
    return journal._deleted.read(id)


def merge_into(journal: Journal, text: str, file_name: str) -> Merged:
    return merge_text(journal._folder, journal._deleted, text, file_name)


def stamps_of(journal: Journal) -> tuple[dict[str, Stamp], dict[str, Stamp]]:
    """A value that changes whenever any entry does, even a deleted one."""
    return journal._folder.stamps(), journal._deleted.stamps()


def id_of(entry: Entry | str) -> str:
    if not isinstance(entry, Entry | str):
        raise JournalError(f"{quoted(entry)} is not an entry, or an entry's id.")
    return entry if isinstance(entry, str) else entry.id


def one_by_one(
    entries: list[Entry], report: Callable[[int, int], None], stop: threading.Event | None
) -> Iterator[Entry]:
    for done, entry in enumerate(entries):
        report(done, len(entries))
        check(stop)
        yield entry
    report(len(entries), len(entries))
