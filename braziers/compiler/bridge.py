"""Hands the rules to numba, unchanged.

A rule is compiled from its own code object, with different globals: each rule it calls is that
rule compiled, each enum is a namespace of integers, and `emit` is the ruleset's tally. Its
signature comes from its annotations, so it is compiled once for each snapshot of a ruleset.
"""

import builtins
import inspect
from collections.abc import Callable
from enum import IntEnum
from functools import cache
from pathlib import Path
from types import CellType, FunctionType, ModuleType
from typing import Any

import numba
from numba import types
from numba.extending import overload

from braziers.compiler import hooks
from braziers.compiler.caching import keep_on_disk
from braziers.compiler.linking import INNER
from braziers.compiler.records import layout
from braziers.compiler.snapshot import Snapshot, digest_of
from braziers.core.fight import Fight, emit
from braziers.core.moves import Action

OPTIONS: Any = {"boundscheck": True, "error_model": "numpy", "_nrt": False}
"""Kernels allocate nothing, so they need no reference counts."""

INLINED = ("braziers.compiler.legal_moves", "braziers.core.moves")
"""With these and the refusals inlined, each move is checked with its verb as a constant."""


class Scope(dict[str, Any]):
    """A function's globals as numba sees them. Nothing is compiled until numba asks for it."""

    def __init__(self, source: dict[str, Any], translate: Callable[[Any], Any]) -> None:
        super().__init__(__name__=source.get("__name__", "__main__"), __builtins__=builtins)
        self.source, self.translate = source, translate

    def __missing__(self, name: str) -> Any:
        return self.translate(self.source[name])


@cache
def plain(enum: type[IntEnum]) -> ModuleType:
    namespace = ModuleType(enum.__name__)
    vars(namespace).update({member.name: int(member) for member in enum})
    return namespace


class Bridge:
    """The compiled functions of one snapshot of a ruleset."""

    def __init__(self, snapshot: Snapshot) -> None:
        self.snapshot, self.ruleset = snapshot, snapshot.ruleset
        self.is_compiling = False
        """Set as soon as a kernel misses the cache on disk."""
        self._inlined = (*INLINED, self.ruleset.refusal.__module__)
        self._rules: dict[Any, Any] = {emit: self._tally()}
        compiler = [path.read_bytes() for path in sorted(Path(__file__).parent.glob("*.py"))]
        self._digest = digest_of(compiler, layout(Fight, self.ruleset.name))

    def type_of(self, hint: Any) -> Any:
        if hint is float:
            return types.float64
        if isinstance(hint, type) and issubclass(hint, tuple):
            return types.NamedUniTuple(types.int64, len(hint._fields), hint)  # type: ignore[attr-defined]
        if getattr(hint, "__metadata__", None):
            return hint.__metadata__[0](self)
        return numba.from_dtype(layout(hint, self.ruleset.name))

    def arguments(self, function: Any) -> tuple[Any, ...]:
        """A lambda has no annotations, so its arguments are known by name."""
        hints = {"fight": Fight, "action": Action, **function.__annotations__}
        return tuple(self.type_of(hints[name]) for name in inspect.signature(function).parameters)

    def twin(self, function: Any) -> Any:
        """The function as the snapshot has it, under a name that changes with all that it calls.

        numba keys its cache and its symbols by name, and never sees that a callee has changed.
        """
        frozen = self.snapshot.frozen(function)
        scope = Scope(frozen.names | {"__name__": function.__globals__["__name__"]}, self.translate)
        cells = tuple(CellType(self.translate(value)) for value in frozen.cells)
        defaults = tuple(map(self.translate, frozen.defaults))
        twin = FunctionType(frozen.code, scope, None, defaults or None, cells)
        digest = digest_of(self._digest, frozen.digest)
        twin.__qualname__ = f"{twin.__name__}_{self.ruleset.name}_{digest}"
        return twin

    def translate(self, value: Any) -> Any:
        self.is_compiling = True
        if isinstance(value, hooks.Hook):
            value = self.snapshot.hooks[value.name]
        if isinstance(value, IntEnum):
            return int(value)
        if isinstance(value, type) and issubclass(value, IntEnum):
            return plain(value)
        if not isinstance(value, FunctionType):
            return value
        if value not in self._rules:
            self._rules[value] = self.inner(value)
        return self._rules[value]

    def inner(self, function: Any, **options: Any) -> Any:
        """A function that only compiled code calls. A user's takes its types from its callers."""
        options = OPTIONS | INNER | {"forceinline": function.__module__ in self._inlined} | options
        is_ours = function.__globals__["__name__"].startswith("braziers.")
        signature = self.arguments(function) if is_ours else None
        return numba.njit(signature, **options)(self.twin(function))

    def entry(self, function: Any) -> Any:
        """A kernel that Python can call. It releases the GIL, and is cached where it can be."""
        kernel = numba.njit(nogil=True, **OPTIONS)(self.twin(function))
        keep_on_disk(kernel)
        kernel.compile(self.arguments(function))
        kernel.disable_compile()
        return kernel

    def _tally(self) -> Any:
        def tally(fight: Any, event: Any) -> None:
            """Compiled code's `emit`."""

        @cache
        def implement(event: type) -> Any:
            twin = self.twin(hooks.tallier(self.ruleset, event))
            twin.__qualname__ += event.__name__
            return twin

        overload(tally, jit_options=OPTIONS | INNER)(
            lambda fight, event: implement(event.instance_class)
        )
        return tally
