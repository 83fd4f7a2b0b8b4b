"""Says what a long wait is for and how long is left, on one line that is taken away at the end.

The line shows in a notebook or a terminal, and nowhere else. A short wait shows nothing.
"""

import shutil
import sys
import time
from contextvars import ContextVar
from math import inf
from textwrap import fill
from typing import Any, ClassVar, Protocol, Self

from braziers.errors import warn
from braziers.render.html import html

PATIENCE = 1.0
"""Seconds before a count is shown."""
PAUSE = 0.25
"""Seconds between two drawings."""
BAR = 20
"""A terminal's bar, in characters."""
RESERVE = 1 / 20
"""A question may outrun its plan, so at least this share of the work done is taken to be left."""


class Display(Protocol):
    """Where a wait is shown."""

    def draw(self, words: str, part: float | None) -> None: ...

    def preview(self, result: Any) -> None:
        """Show the answer so far."""

    def erase(self) -> None: ...


class TerminalDisplay:
    def __init__(self) -> None:
        self.width, self.has_previewed = 0, False

    def draw(self, words: str, part: float | None) -> None:
        bar = "" if part is None else f"[{'#' * int(BAR * part):<{BAR}}] "
        text = (bar + words)[: shutil.get_terminal_size().columns - 1]
        self.width = max(self.width, len(text))
        print(f"\r{text:<{self.width}}", end="", file=sys.stderr, flush=True)

    def preview(self, result: Any) -> None:
        """Prints only the first preview, since printed lines cannot be erased."""
        if not self.has_previewed:
            self.erase()
            print(fill(result.sentence, shutil.get_terminal_size().columns - 1), file=sys.stderr)
            self.has_previewed = True

    def erase(self) -> None:
        print(f"\r{'':<{self.width}}\r", end="", file=sys.stderr, flush=True)


class NotebookDisplay:
    """An ordinary output, which needs no widget. It cannot be removed, but it can be emptied."""

    latest: ClassVar[tuple[str, Any, Any]] = ("", None, None)
    """The cell that last showed progress, and its two outputs. Its later waits reuse them."""

    def __init__(self, shell: Any) -> None:
        cell = shell.parent_header["header"]["msg_id"]
        if NotebookDisplay.latest[0] != cell:
            NotebookDisplay.latest = cell, new_output(), None
        _, self.line, self.figure = NotebookDisplay.latest

    def draw(self, words: str, part: float | None) -> None:
        page = html("progress", words=words, part=part)
        self.line.update({"text/plain": words, "text/html": page}, raw=True)

    def preview(self, result: Any) -> None:
        if self.figure is None:
            self.figure = new_output()
            NotebookDisplay.latest = NotebookDisplay.latest[0], self.line, self.figure
        self.figure.update(
            {"text/plain": repr(result), "text/html": result._repr_html_()}, raw=True
        )

    def erase(self) -> None:
        for output in filter(None, [self.line, self.figure]):
            output.update({}, raw=True)


def new_output() -> Any:
    return sys.modules["IPython.display"].display({}, raw=True, display_id=True)


def notebook_shell() -> Any:
    shell = sys.modules["IPython"].get_ipython() if "IPython" in sys.modules else None
    return shell if getattr(shell, "parent_header", None) else None


def report_interrupt(words: str) -> None:
    """Report an Interrupt that was caught. A notebook ends its cell and cancels those queued."""
    if not (shell := notebook_shell()):
        warn(words)
        return

    def fail(cell: Any) -> None:
        shell.events.unregister("post_run_cell", fail)
        cell.error_in_exec = cell.error_in_exec or KeyboardInterrupt()

    print(words)
    shell.events.register("post_run_cell", fail)


def open_display() -> Display | None:
    if shell := notebook_shell():
        return NotebookDisplay(shell)
    return TerminalDisplay() if sys.stderr is not None and sys.stderr.isatty() else None


def duration(seconds: float) -> str:
    if seconds < 100:
        return f"{max(1, seconds):.0f} s"
    return f"{seconds / 60:.0f} min" if seconds < 6000 else f"{seconds / 3600:,.0f} h"


_outermost: ContextVar["Progress | None"] = ContextVar("outermost", default=None)


class Progress:
    """Use it in a `with`. One inside another shares its display, and adds to its work.

    Work is in any unit that takes about the same time throughout the wait.
    """

    def __init__(self, shown: bool, display: Display | None = None) -> None:
        self.shown, self._owner, self._display = shown, self, display
        self._started = self._working_since = time.monotonic()
        self._drawn = -inf
        self._stage, self._count = "", 0
        self._work_done, self._work_in_all = 0.0, 0.0

    def __enter__(self) -> Self:
        self._owner = _outermost.get() or self
        if self.shown and self._owner is self:
            _outermost.set(self)
        if not self._owner._work_done:  # Loading and compiling say nothing of the time left.
            self._owner._working_since = time.monotonic()
        return self

    def __exit__(self, *_: object) -> None:
        if _outermost.get() is self:
            _outermost.set(None)
        if self._display is not None:
            self._display.erase()

    def expect(self, work: float, stage: str = "") -> None:
        """About this much work is still to come. `stage` is shown in place of the counts."""
        owner = self._owner
        owner._work_in_all, owner._stage = owner._work_done + work, stage

    def waiting(self, words: str) -> None:
        """Something of unknown length is under way. It shows at once."""
        self._draw(f"{words}: {duration(time.monotonic() - self._started)}", None)

    def counted(self, done: int, total: int, noun: str, cost: float = 1) -> None:
        """`done` of `total` things are done. `noun` is their plural, and `cost` each one's work."""
        owner, now = self._owner, time.monotonic()
        owner._work_done += cost * max(0, done - self._count)
        self._count = done
        if not total or (owner._display is None and now - owner._started <= PATIENCE):
            return
        left = max(owner._work_in_all - owner._work_done, cost * (total - done))
        if owner._stage:
            left = max(left, RESERVE * owner._work_done)
        words = owner._stage or f"{done:,} of {total:,} {noun}"
        if left and owner._work_done:
            seconds = (now - owner._working_since) * left / owner._work_done
            words += f", about {duration(seconds)} left"
        self._draw(words, owner._work_done / (owner._work_done + left))

    def display(self) -> Display | None:
        """None if nobody is watching."""
        if not self.shown:
            return None
        self._owner._display = self._owner._display or open_display()
        return self._owner._display

    def _draw(self, words: str, part: float | None) -> None:
        owner, now = self._owner, time.monotonic()
        if now - owner._drawn >= PAUSE and (display := self.display()):
            owner._drawn = now
            display.draw(words, part)
