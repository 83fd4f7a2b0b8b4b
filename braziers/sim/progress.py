"""Says what a long wait is for, in a notebook or a terminal. A short one shows nothing."""

import time
from typing import Any, Self

PATIENCE = 1.0
"""Seconds before a run shows its bar."""


class Progress:
    def __init__(self, shown: bool) -> None:
        self.shown, self.started = shown, time.monotonic()
        self.bar: Any = None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        if self.bar is not None:
            self.bar.close()

    def _open(self, **options: Any) -> None:
        from tqdm.auto import tqdm

        self.bar = tqdm(leave=False, miniters=0, mininterval=0.25, **options)

    def compiling(self, what: str) -> None:
        if self.shown and self.bar is None:
            self._open(desc=f"Compiling {what}, this once", bar_format="{desc}: {elapsed}")
        if self.bar is not None:
            self.bar.update(0)

    def played(self, done: int, total: int) -> None:
        self.counted(done, total, "fights")

    def counted(self, done: int, total: int, noun: str) -> None:
        """So many of so many things are done. `noun` is their plural."""
        if self.shown and self.bar is None and time.monotonic() - self.started > PATIENCE:
            self._open(total=total, initial=done, unit=f" {noun}", unit_scale=True)
        if self.bar is not None:
            self.bar.update(done - self.bar.n)
