"""Adding the entries of a bundle to a journal, with no words lost on either side."""

from collections import Counter
from typing import NamedTuple

from braziers.errors import JournalError
from braziers.journal import keys
from braziers.journal.entry import Entry, origin
from braziers.journal.exchange import Offered, entries, offered_in, refuse_large
from braziers.journal.folder import OUR_ID, Folder, new_id


class Merged(NamedTuple):
    """What merging a file into a journal did."""

    added: tuple[Entry, ...]
    both_kept: tuple[Entry, ...]
    """Those of `added` that are another version of an entry that was already here."""
    already_here: int
    problems: tuple[str, ...]
    """What is wrong with each entry that was left out."""
    joined: tuple[Entry, ...]
    """Entries that a cell had recorded again under their key, now with the words of both."""
    deleted: tuple[Entry, ...]
    """Those that were deleted in the file, and were added to the deleted entries."""

    def __repr__(self) -> str:
        counts = {
            "Already here": self.already_here,
            "Joined to the entry that its cell recorded again": len(self.joined),
            "Kept beside a different version": len(self.both_kept),
            "Added under Deleted": len(self.deleted),
        }
        said = [f"Added {entries(len(self.added))}."]
        said += [f"{words}: {count}." for words, count in counts.items() if count]
        if self.problems:
            said.append(f"Left out {entries(len(self.problems))}: {' '.join(self.problems[:3])}")
        return " ".join(said)


class Destination:
    """A folder that entries are added to, and what it holds so far."""

    def __init__(self, folder: Folder) -> None:
        contents = folder.contents()
        self.folder, self.ids = folder, {id.lower() for id in contents}
        self.before = {id: each for id, each in contents.items() if isinstance(each, Entry)}
        self.held = {each._packed for each in self.before.values()}

    def has(self, entry: Entry) -> bool:
        return entry._packed in self.held

    def free_id(self, entry: Entry) -> str:
        is_free = OUR_ID.fullmatch(entry.id) and entry.id not in self.ids
        return entry.id if is_free else new_id(entry)

    def write(self, entry: Entry, id: str) -> Entry:
        self.ids.add(id)
        self.held.add(entry._packed)
        return self.folder.write(entry, id)


class Merger:
    def __init__(self, folder: Folder, deleted: Folder) -> None:
        self.journal, self.trash = Destination(folder), Destination(deleted)
        self.versions = Counter(map(origin, self.journal.before.values()))
        self.added: list[Entry] = []
        self.both_kept: list[Entry] = []
        self.joined: list[Entry] = []
        self.deleted: list[Entry] = []

    def take(self, entry: Entry, is_deleted: bool) -> bool:
        """False if the journal already had all of it."""
        if self.journal.has(entry) or (is_deleted and self.trash.has(entry)):
            return False
        if is_deleted:
            self.deleted.append(self.trash.write(entry, self.trash.free_id(entry)))
        elif here := keys.recorded_again(entry, self.journal.before.values()):
            return self.join(here, entry)
        else:
            self.add(entry)
        return True

    def join(self, here: Entry, uploaded: Entry) -> bool:
        entry, other = keys.joined(here, uploaded)
        if is_changed := entry._packed != here._packed:
            self.journal.before[here.id] = self.journal.write(entry, here.id)
            self.joined.append(self.journal.before[here.id])
            if origin(entry) != origin(here):
                self.versions[origin(entry)] += 1
        if other and not self.journal.has(other):
            self.add(other)
            return True
        return is_changed

    def add(self, entry: Entry) -> None:
        is_version = entry.id.lower() in self.journal.ids
        if number := self.versions[origin(entry)]:
            id, is_version = f"{new_id(entry)}-uploaded-{number}", True
            self.versions[origin(entry)] += 1
        else:
            id = self.journal.free_id(entry)
        self.added.append(self.journal.write(entry, id))
        if is_version:
            self.both_kept.append(self.added[-1])


def merge_text(folder: Folder, deleted: Folder, text: str, name: str) -> Merged:
    refuse_large(len(text), name)
    if name.lower().endswith((".csv", ".html")):
        raise JournalError(
            f"{name}: a page or a spreadsheet holds only part of each entry. "
            "Use the .jsonl file that Download gives."
        )
    found = list(offered_in(text, name))
    offered = [each for each in found if isinstance(each, Offered)]
    problems = tuple(each for each in found if isinstance(each, str))
    if not offered:
        raise JournalError(problems[0] if problems else f"{name}: it holds no entries.")
    with folder.locked():
        merger = Merger(folder, deleted)
        taken = [merger.take(*each) for each in offered]
    return Merged(
        added=tuple(merger.added),
        both_kept=tuple(merger.both_kept),
        already_here=taken.count(False),
        problems=problems,
        joined=tuple(merger.joined),
        deleted=tuple(merger.deleted),
    )
