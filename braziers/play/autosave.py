"""Each fight's own file, rewritten after every move, and the list of such files."""

import re
import secrets
import time
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from braziers.errors import ReplayError
from braziers.files import read_text, write_text
from braziers.play.replay import Replay

MAX_STEM = 50


@dataclass
class Autosave:
    folder: Path
    path: Path | None = None
    last_text: str = ""
    """What the file held when we last read or wrote it."""

    def write(self, text: str, stem: str) -> None:
        """If another kernel has changed the file since, leave it and start a new one."""
        if text == self.last_text:
            return
        if self.path is None or not self._is_ours(self.path):
            stamp = time.strftime("%Y%m%d-%H%M%S")
            stem = re.sub(r"[^\w-]+", "-", stem)[:MAX_STEM]
            self.path = self.folder / f"{stamp}-{stem}-{secrets.token_hex(3)}.json"
        write_text(self.path, text, ReplayError)
        self.last_text = text

    def withdraw(self) -> None:
        """Remove the file, unless another kernel has changed it."""
        if self.path and self._is_ours(self.path):
            with suppress(OSError):
                self.path.unlink()

    def _is_ours(self, path: Path) -> bool:
        try:
            return read_text(path, ReplayError) == self.last_text
        except ReplayError:
            return False


@dataclass(frozen=True)
class SavedFight:
    path: Path
    modified: float
    replay: Replay | None
    problem: str = ""


def saved_fights(folder: Path) -> Iterator[SavedFight]:
    """Newest first, each read only when reached. A damaged file hides none of the others."""
    dated = []
    for path in folder.glob("*.json"):
        with suppress(OSError):
            dated.append((path.stat().st_mtime, path))
    for modified, path in sorted(dated, reverse=True):
        try:
            yield SavedFight(path, modified, Replay.load(path))
        except ReplayError as fault:
            yield SavedFight(path, modified, None, str(fault))
