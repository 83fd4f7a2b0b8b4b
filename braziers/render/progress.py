"""Says what a long wait is for, on one line that is taken away at the end.

The line shows in a notebook or a terminal, and nowhere else. A short wait shows nothing.
"""

import shutil
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from math import inf
from typing import Any, ClassVar, Self

from braziers.render.html import html

PATIENCE = 1.0
"""Seconds before a count is shown."""
PAUSE = 0.25
"""Seconds between two drawings."""
BAR = 20
"""A terminal's bar, in characters."""


class TerminalLine:
    def __init__(self) -> None:
        self.width = 0

    def draw(self, words: str, part: float | None) -> None:
        bar = "" if part is None else f"[{'#' * int(BAR * part):<{BAR}}] "
        text = (bar + words)[: shutil.get_terminal_size().columns - 1]
        self.width = max(self.width, len(text))
        print(f"\r{text:<{self.width}}", end="", file=sys.stderr, flush=True)

    def erase(self) -> None:
        print(f"\r{'':<{self.width}}\r", end="", file=sys.stderr, flush=True)


class NotebookLine:
    """An ordinary output, which needs no widget. It cannot be removed, but it can be emptied."""

    latest: ClassVar[tuple[str, Any]] = ("", None)
    """The last cell run that had one, and its output. A loop of waits leaves just the one."""

    def __init__(self, shell: Any) -> None:
        cell = shell.parent_header["header"]["msg_id"]
        if NotebookLine.latest[0] != cell:
            display = sys.modules["IPython.display"].display
            NotebookLine.latest = cell, display({}, raw=True, display_id=True)
        self.output = NotebookLine.latest[1]

    def draw(self, words: str, part: float | None) -> None:
        page = html("progress", words=words, part=part)
        self.output.update({"text/plain": words, "text/html": page}, raw=True)

    def erase(self) -> None:
        self.output.update({}, raw=True)


def notebook_shell() -> Any:
    shell = sys.modules["IPython"].get_ipython() if "IPython" in sys.modules else None
    return shell if getattr(shell, "parent_header", None) else None


@contextmanager
def meanwhile(figure: Any) -> Iterator[None]:
    """Show it in a notebook until the wait is over. After an Interrupt, it stays."""
    if not notebook_shell():
        yield
        return
    output = sys.modules["IPython.display"].display({}, raw=True, display_id=True)
    output.update({"text/plain": repr(figure), "text/html": figure._repr_html_()}, raw=True)
    yield
    output.update({}, raw=True)


def open_line() -> TerminalLine | NotebookLine | None:
    if shell := notebook_shell():
        return NotebookLine(shell)
    return TerminalLine() if sys.stderr is not None and sys.stderr.isatty() else None


def duration(seconds: float) -> str:
    if seconds < 100:
        return f"{max(1, seconds):.0f} s"
    return f"{seconds / 60:.0f} min" if seconds < 6000 else f"{seconds / 3600:,.0f} h"


_outermost: ContextVar["Progress | None"] = ContextVar("outermost", default=None)


class Progress:
    """Use it in a `with`. One inside another shares its line, and adds to its count."""

    def __init__(self, shown: bool) -> None:
        self.shown, self._owner = shown, self
        self._started = self._counting_since = time.monotonic()
        self._drawn = -inf
        self._done, self._total, self._noun = 0, 0, ""
        self._line: TerminalLine | NotebookLine | None = None

    def __enter__(self) -> Self:
        self._owner = _outermost.get() or self
        if self.shown and self._owner is self:
            _outermost.set(self)
        if not self._owner._done:  # Loading and compiling say nothing of the time left.
            self._owner._counting_since = time.monotonic()
        return self

    def __exit__(self, *_: object) -> None:
        if _outermost.get() is self:
            _outermost.set(None)
        if self._line is not None:
            self._line.erase()

    def waiting(self, words: str) -> None:
        """Something of unknown length is under way. It shows at once."""
        self._draw(f"{words}: {duration(time.monotonic() - self._started)}", None)

    def played(self, done: int, total: int) -> None:
        self.counted(done, total, "fights")

    def counted(self, done: int, total: int, noun: str) -> None:
        """So many of so many things are done. `noun` is their plural."""
        self._done, self._total, self._noun = done, total, noun
        owner, since, now = self._owner, self._counting_since, time.monotonic()
        if owner is not self and owner._noun == noun:
            done, total = owner._done + done, max(owner._total, owner._done + total)
            since = owner._counting_since
        if not total or (owner._line is None and now - owner._started <= PATIENCE):
            return
        words, part = f"{done:,} of {total:,} {noun}", done / total
        if owner._total and owner._noun != noun:  # A step's time left would pass for the whole's.
            words = f"{owner._done:,} of {owner._total:,} {owner._noun}, and {words}"
            part = owner._done / owner._total
        elif 0 < done < total:
            words += f", about {duration((now - since) * (total - done) / done)} left"
        self._draw(words, part)

    def _draw(self, words: str, part: float | None) -> None:
        owner, now = self._owner, time.monotonic()
        if self.shown and now - owner._drawn >= PAUSE:
            owner._drawn, owner._line = now, owner._line or open_line()
            if owner._line is not None:
                owner._line.draw(words, part)
