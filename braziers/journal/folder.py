"""A journal's folder: a file for each entry, each replaced in one step."""

import os
import re
import secrets
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path

from filelock import FileLock, Timeout

from braziers.errors import JournalError
from braziers.files import cause, is_file, move, parse_json, read_text, write_text
from braziers.journal.entry import Entry, entry_from, subject

SUFFIX = ".json"
PATIENCE_SECONDS = 10
SLUG_LENGTH = 40
OUR_ID = re.compile("[0-9]{4}-[a-z0-9-]{1,80}")
"""An id that is a safe file name on every system."""

Stamp = tuple[int, int, int]


def new_id(entry: Entry) -> str:
    """Such as 2026-03-01-rupture-is-too-costly-5d41402a: no other kernel will pick the same."""
    letters = unicodedata.normalize("NFKD", subject(entry)).encode("ascii", "ignore").decode()
    slug = " ".join(re.findall("[a-z0-9]+", letters.lower()))[:SLUG_LENGTH]
    return "-".join([entry.recorded.date().isoformat(), *slug.split(), secrets.token_hex(4)])


class Folder:
    def __init__(self, path: Path) -> None:
        self.path = path
        self._read: dict[str, tuple[Stamp, Entry | str]] = {}

    def stamps(self) -> dict[str, Stamp]:
        """By id, something that changes whenever the file does."""
        try:
            with os.scandir(self.path) as files:
                return {
                    file.name.removesuffix(SUFFIX): stamp(file)
                    for file in files
                    if file.name.endswith(SUFFIX) and not file.name.startswith(".")
                }
        except FileNotFoundError:
            return {}
        except (OSError, ValueError) as failure:
            raise JournalError(f"Can't read the journal {self.path}: {cause(failure)}.") from None

    def contents(self) -> dict[str, Entry | str]:
        """By id, each entry or else what is wrong with it. Only changed files are read again."""
        before, now = self._read, {}
        for id, latest in sorted(self.stamps().items()):
            seen, content = before.get(id, (None, ""))
            if seen != latest or isinstance(content, str):
                try:
                    content = self.read(id)
                except JournalError as fault:
                    content = str(fault)
            now[id] = (latest, content)
        self._read = now
        return {id: content for id, (_, content) in now.items()}

    def entries(self) -> list[Entry]:
        """Those that can be read, newest first."""
        whole = [each for each in self.contents().values() if isinstance(each, Entry)]
        return sorted(whole, key=lambda entry: (entry.recorded, entry.id), reverse=True)

    def file(self, id: str) -> Path:
        return self.path / f"{id}{SUFFIX}"

    def read(self, id: str) -> Entry:
        file = self.file(id)
        if not is_file(file):
            raise JournalError(f"{file.name}: this is not a file.")
        data = parse_json(read_text(file, JournalError), JournalError, file.name)
        return entry_from(data, id, file.name)

    def write(self, entry: Entry, id: str) -> Entry:
        """A link is replaced and not followed, since the folder may be a stranger's."""
        if self.file(id).is_symlink():
            return self.move(self.write(entry, f".{secrets.token_hex(8)}"), self, id)
        write_text(self.file(id), entry._text, JournalError)
        return replace(entry, id=id)

    def move(self, entry: Entry, to: "Folder", id: str) -> Entry:
        try:
            to.path.mkdir(exist_ok=True)
            move(self.file(entry.id), to.file(id))
        except OSError as failure:
            raise JournalError(f"Can't move {entry.id} to {to.path}: {cause(failure)}.") from None
        return replace(entry, id=id)

    @contextmanager
    def locked(self) -> Iterator[None]:
        """One writer at a time. The system frees the lock of a process that is killed."""
        lock = FileLock(self.path / ".lock", timeout=PATIENCE_SECONDS)
        try:
            lock.acquire()
        except Timeout:
            raise JournalError(f"Another program is writing to {self.path}. Try again.") from None
        except (OSError, ValueError) as failure:
            raise JournalError(f"Can't write to {self.path}: {cause(failure)}.") from None
        try:
            yield
        finally:
            lock.release()


def stamp(file: os.DirEntry[str]) -> Stamp:
    try:
        status = file.stat()
    except OSError:
        return (0, 0, 0)
    return (status.st_ino, status.st_mtime_ns, status.st_size)
