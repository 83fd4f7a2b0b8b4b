"""The kernels that this process has loaded or compiled. numba is imported only when one is."""

import gc
import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Any, TypeAlias

from braziers.background import in_background
from braziers.compiler.snapshot import Snapshot
from braziers.render.progress import Progress


@dataclass(frozen=True)
class Recipe:
    """A kernel that is not one function of ours. `build` makes it, given the `Bridge`."""

    key: str
    build: Callable[[Any], Any] = field(compare=False)


Source: TypeAlias = Callable[..., Any] | Recipe


@contextmanager
def no_collecting() -> Iterator[None]:
    """A compile makes millions of objects that stay alive, and the collector would visit them."""
    was_enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_enabled:
            gc.enable()


class Kernels:
    """Those of one snapshot of a ruleset."""

    def __init__(self, ruleset: str) -> None:
        self.snapshot = Snapshot(ruleset)
        self._bridge: Any = None
        self._loaded: dict[Source, Any] = {}

    def has(self, sources: Sequence[Source]) -> bool:
        return self._loaded.keys() >= set(sources)

    def get(self, source: Source) -> Any:
        if source not in self._loaded:
            with _compiling, no_collecting():
                if source not in self._loaded:
                    self._loaded[source] = self._build(source)
        return self._loaded[source]

    def _build(self, source: Source) -> Any:
        from braziers.compiler.bridge import Bridge

        self._bridge = bridge = self._bridge or Bridge(self.snapshot)
        bridge.is_compiling = False
        return source.build(bridge) if isinstance(source, Recipe) else bridge.kernel(source)

    def show_compiling(self, progress: Progress) -> None:
        if self._bridge and self._bridge.is_compiling:
            progress.waiting(f"Compiling the rules and the bot for {self.snapshot.ruleset.title}")


_looking, _compiling = threading.Lock(), threading.Lock()
_by_ruleset: dict[str, Kernels] = {}


def kernels_for(ruleset: str) -> Kernels:
    """They start afresh whenever a rule or a constant has been replaced."""
    with _looking:
        if ruleset not in _by_ruleset or not _by_ruleset[ruleset].snapshot.is_current():
            _by_ruleset[ruleset] = Kernels(ruleset)
        return _by_ruleset[ruleset]


def load_kernels(
    ruleset: str, sources: Sequence[Source], stop: threading.Event | None, shown: bool
) -> list[Any]:
    """If this is stopped, the compile carries on in the background, and its work is kept."""
    kernels = kernels_for(ruleset)
    if not kernels.has(sources):
        with Progress(shown) as progress:
            load = [lambda: list(map(kernels.get, sources))]
            in_background(load, stop, tick=lambda: kernels.show_compiling(progress))
    return list(map(kernels.get, sources))
