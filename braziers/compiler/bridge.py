"""Hands the rules to numba, unchanged.

A rule is compiled from its own code object, with different globals: each rule it calls is that
rule compiled, each enum is a namespace of integers, and `emit` is the ruleset's tally. Its
signature comes from its annotations, so it is compiled once for each snapshot of a ruleset.
"""

import builtins
import inspect
import re
from collections.abc import Callable
from enum import IntEnum
from functools import cache
from pathlib import Path
from types import CellType, FunctionType, ModuleType
from typing import Any, get_args, get_origin

import numba
from numba import types
from numba.core.errors import NumbaError, UnsupportedBytecodeError
from numba.extending import intrinsic

from braziers.compiler import fights, legal_moves
from braziers.compiler.caching import kept_on_disk
from braziers.compiler.generated import emit_for
from braziers.compiler.hooks import Hook
from braziers.compiler.linking import pipeline
from braziers.compiler.records import layout
from braziers.compiler.snapshot import Snapshot, digest_of, is_ours
from braziers.core import dice, modifiers, moves, streams
from braziers.core.fight import Fight, emit
from braziers.core.moves import Action, is_in_hand
from braziers.frame.compile_errors import compile_error

OPTIONS: Any = {"error_model": "numpy", "_nrt": False}
"""Kernels allocate nothing, so they need no reference counts."""
INNER = {"no_cpython_wrapper": True, "no_cfunc_wrapper": True}

INLINED = tuple(
    module.__name__ for module in (legal_moves, moves, fights, dice, streams, modifiers)
)
"""With the refusals inlined too, each move is checked with its verb as a constant."""
SAFE = ("braziers.bots.", "braziers.compiler.", "braziers.sim.", "braziers.core.streams")
"""No designer's value is an index in these."""


def is_inlined(function: Any) -> bool:
    name, is_shared = function.__name__, function.__module__.startswith("braziers.core.")
    is_refusal = name == "refusal" or (name.startswith("refuse_") and not is_shared)
    return is_refusal or function.__module__ in INLINED


class Scope(dict[str, Any]):
    """A function's globals as numba sees them. Nothing is compiled until numba asks for it."""

    def __init__(self, source: dict[str, Any], translate: Callable[[Any], Any]) -> None:
        super().__init__(__name__=source.get("__name__", "__main__"), __builtins__=builtins)
        self.source, self.translate = source, translate

    def __missing__(self, name: str) -> Any:
        return self.translate(self.source[name])


@cache
def as_integers(enum: type[IntEnum]) -> ModuleType:
    namespace = ModuleType(enum.__name__)
    vars(namespace).update({member.name: int(member) for member in enum})
    return namespace


@cache
def record_type(hint: Any, ruleset: str) -> Any:
    return numba.from_dtype(layout(hint, ruleset))


def complaint_in(text: str, cause: str | None = None) -> str:
    """numba's complaint, or else `cause`, and the user's line. Its pages of types are left out."""
    complaint, *places = re.split(r'(?m)^(?=File ")', text)
    if not cause:
        lines = [line for line in complaint.splitlines() if line.strip()]
        lines = [line[:150] for line in lines if not line.startswith(("Failed in", "During"))]
        cause = "\n".join(lines[:2])
    if not places:
        return cause
    users_line = places[0].partition("\n\n")[0].rstrip()
    return f"{cause}\n{users_line}"


class Bridge:
    """The compiled functions of one snapshot of a ruleset."""

    def __init__(self, snapshot: Snapshot) -> None:
        self.snapshot, self.ruleset = snapshot, snapshot.ruleset
        self.is_compiling = False
        """Set as soon as a kernel misses the cache on disk."""
        self._designers: list[Any] = []
        """The functions of a designer's that have been handed to numba."""
        self._rules: dict[Any, Any] = {emit: self._tally()}
        compiler = [path.read_bytes() for path in sorted(Path(__file__).parent.glob("*.py"))]
        checks = snapshot.is_patched, numba.config.BOUNDSCHECK
        self._digest = digest_of(compiler, checks, layout(Fight, self.ruleset.name))
        """Of what no snapshot holds: the options, the types and the layout of a fight."""

    def type_of(self, hint: Any) -> Any:
        if hint is float:
            return types.float64
        if get_origin(hint) is list:
            return self.type_of(*hint.__args__)[::1]
        if isinstance(hint, type) and issubclass(hint, tuple):
            return types.NamedUniTuple(types.int64, len(hint._fields), hint)  # type: ignore[attr-defined]
        if get_origin(hint) is Callable:  # Another kernel, which returns an integer.
            arguments, _ = get_args(hint)
            return types.FunctionType(types.int64(*map(self.type_of, arguments)))
        if hasattr(hint, "__metadata__"):
            item, dimensions, *readonly = hint.__metadata__
            return types.Array(getattr(types, item), dimensions, "C", readonly=bool(readonly))
        return record_type(hint, self.ruleset.name)

    def arguments(self, function: Any) -> tuple[Any, ...]:
        """A lambda has no annotations, so its arguments are known by name."""
        hints = {"fight": Fight, "self": Fight, "action": Action, **function.__annotations__}
        return tuple(self.type_of(hints[name]) for name in inspect.signature(function).parameters)

    def prepared(self, function: Any, arguments: tuple[Any, ...] = ()) -> Any:
        """The function as the snapshot has it, under a name that changes with all that it calls.

        numba keys its cache and its symbols by name, and never sees that a callee has changed.
        A kernel's name also changes with the layout of its `arguments`.
        """
        frozen = self.snapshot.frozen(function)
        scope = Scope(frozen.names | {"__name__": function.__globals__["__name__"]}, self.translate)
        cells = tuple(CellType(self.translate(value)) for value in frozen.cells)
        defaults = tuple(map(self.translate, frozen.defaults))
        copy = FunctionType(frozen.code, scope, None, defaults or None, cells)
        digest = digest_of(self._digest, frozen.digest, *map(str, arguments))
        copy.__qualname__ = f"{copy.__name__}_{self.ruleset.name}_{digest}"
        if not is_ours(function):  # To load a kept kernel, numba imports each function's module.
            copy.__module__ = __name__
        return copy

    def translate(self, value: Any) -> Any:
        self.is_compiling = True
        if isinstance(value, Hook):
            value = self.snapshot.hooks[value.name]
        if value is is_in_hand:
            value = legal_moves.is_from_hand
        if isinstance(value, IntEnum):
            return int(value)
        if isinstance(value, type) and issubclass(value, IntEnum):
            return as_integers(value)
        if not isinstance(value, FunctionType):
            return value
        if value not in self._rules:
            self._rules[value] = self.inner(value)
        return self._rules[value]

    def inner(self, function: Any, **options: Any) -> Any:
        """A function that only compiled code calls. A user's takes its types from its callers."""
        is_rare = "is_rare" in vars(function)
        inlined = {"forceinline": is_inlined(function) and not is_rare}
        options = OPTIONS | INNER | inlined | self._checks(function) | options
        signature = self.arguments(function) if is_ours(function) else None
        if signature is None:
            self._designers.append(function)
        is_separate = "has_separate_records" in vars(function)
        options["pipeline_class"] = pipeline(False, is_ours(function), is_separate, is_rare)
        return numba.njit(signature, **options)(self.prepared(function))

    def _checks(self, function: Any) -> dict[str, Any]:
        """A designer's rule may hand any rule a bad index, and must fail as Python does.

        The tests check every index of our own code, through NUMBA_BOUNDSCHECK.
        """
        if not is_ours(function):
            return {"boundscheck": True, "error_model": "python"}
        return {
            "boundscheck": self.snapshot.is_patched and not function.__module__.startswith(SAFE)
        }

    def kernel(self, function: Any) -> Any:
        """A function that Python can call. It releases the GIL, and is cached where it can be."""
        options = OPTIONS | {"pipeline_class": pipeline(True, True)}
        arguments = self.arguments(function)
        kernel = numba.njit(nogil=True, **options)(self.prepared(function, arguments))
        try:
            with kept_on_disk(kernel, self._on_waiting):
                kernel.compile(arguments)
        except (NumbaError, UnsupportedBytecodeError, KeyError) as fault:
            raise compile_error(self.ruleset.title, fault, self._designers) from None
        kernel.disable_compile()
        return kernel

    def _on_waiting(self) -> None:
        self.is_compiling = True

    def _tally(self) -> Any:
        """Compiled code's `emit`. For an event that nothing counts, it compiles nothing."""

        @cache
        def counter(fight: Any, event: Any) -> Any:
            if (function := emit_for(self.ruleset, event.instance_class)) is None:
                return None
            options = (
                OPTIONS
                | INNER
                | {"pipeline_class": pipeline(False, True), "boundscheck": self.snapshot.is_patched}
            )
            copy = self.prepared(function)
            copy.__qualname__ += event.instance_class.__name__
            return numba.njit((fight, event), **options)(copy)

        def tally(typing: Any, fight: Any, event: Any) -> Any:
            count = counter(fight, event)

            def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
                if count is not None:
                    context.get_function(types.Dispatcher(count), signature)(builder, arguments)
                return context.get_dummy_value()

            return types.none(fight, event), generate

        return intrinsic(tally)
