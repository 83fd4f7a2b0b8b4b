"""The kernels that this process has loaded or compiled. numba is imported only when one is."""

import gc
import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Any, TypeAlias

from braziers.compiler.snapshot import Snapshot
from braziers.rulesets import ruleset_named


@dataclass(frozen=True)
class Recipe:
    """A kernel that is not one function of ours. `build` makes it, given the `Bridge`."""

    key: str
    build: Callable[[Any], Any] = field(compare=False)


Source: TypeAlias = Callable[..., Any] | Recipe


@contextmanager
def without_garbage_collection() -> Iterator[None]:
    """A compile makes millions of objects that stay alive, and the collector would visit them."""
    was_enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_enabled:
            gc.enable()


class Kernels:
    """The kernels of one snapshot of a ruleset."""

    def __init__(self, ruleset: str) -> None:
        self.snapshot = Snapshot(ruleset)
        self._bridge: Any = None
        self._loaded: dict[Source, Any] = {}

    def has(self, sources: Sequence[Source]) -> bool:
        return self._loaded.keys() >= set(sources)

    def get(self, source: Source) -> Any:
        if source not in self._loaded:
            with _compile_lock, without_garbage_collection():
                if source not in self._loaded:
                    self._loaded[source] = self._build(source)
        return self._loaded[source]

    def _build(self, source: Source) -> Any:
        from braziers.compiler.bridge import Bridge

        if self._bridge is None:
            self._bridge = Bridge(self.snapshot)
        self._bridge.is_compiling = False
        if isinstance(source, Recipe):
            return source.build(self._bridge)
        return self._bridge.kernel(source)

    @property
    def is_compiling(self) -> bool:
        """Whether the kernel that was last asked for missed the cache on disk."""
        return self._bridge is not None and bool(self._bridge.is_compiling)


_lookup_lock, _compile_lock = threading.Lock(), threading.Lock()
_by_ruleset: dict[str, Kernels] = {}


def kernels_for(ruleset: str) -> Kernels:
    """They start afresh whenever a rule or a constant has been replaced."""
    ruleset = ruleset_named(ruleset).name
    with _lookup_lock:
        if ruleset not in _by_ruleset or not _by_ruleset[ruleset].snapshot.is_current():
            _by_ruleset[ruleset] = Kernels(ruleset)
        return _by_ruleset[ruleset]
