"""The rules as this process has them now, which may not be as their files have them.

A notebook can replace a function or a constant at any time. So kernels are compiled from a
snapshot, and are named after what it holds.
"""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from dis import get_instructions
from enum import EnumType
from functools import partial
from hashlib import sha256
from inspect import CO_VARARGS
from types import BuiltinFunctionType, CodeType, FunctionType, ModuleType
from typing import Any
from uuid import uuid4

import numpy as np

from braziers.compiler.generated import emit_source, hooks_for
from braziers.compiler.hooks import Hook, read_gauges
from braziers.core.fight import emit
from braziers.errors import RulesError
from braziers.frame.compile_errors import circle_error
from braziers.frame.compiling import compiled_form
from braziers.rulesets import ruleset_named

MISSING = object()


@dataclass(frozen=True)
class Frozen:
    """A function, with every value that it reads from outside itself."""

    code: CodeType
    names: dict[str, Any]
    cells: tuple[Any, ...]
    defaults: tuple[Any, ...]
    digest: str
    """Of all these, and of all that they call."""


def digest_of(*parts: object) -> str:
    return sha256(repr(parts).encode()).hexdigest()[:20]


def is_ours(function: FunctionType) -> bool:
    return bool(function.__globals__["__name__"].startswith("braziers."))


def codes_in(code: CodeType) -> Iterator[CodeType]:
    yield code
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from codes_in(constant)


class Snapshot:
    def __init__(self, name: str) -> None:
        self._watched: dict[object, tuple[Callable[[], Any], Any]] = {}
        self._arrays: list[tuple[Any, bytes]] = []
        self._frozen: dict[FunctionType, Frozen] = {}
        self._freezing: list[FunctionType] = []
        self.ruleset = self._watch(ruleset_named, name)
        if self.ruleset.own and self.ruleset.own.uncompilable:
            raise RulesError(self.ruleset.own.uncompilable)
        self.hooks = hooks_for(self.ruleset)
        rules = (self.ruleset.begin, self.ruleset.refusal, self.ruleset.play)
        self.digest = digest_of(self._described((*rules, self.ruleset.simulation.score)))
        """Of the ruleset's rules and heuristics. Processes that agree on it play alike."""
        self.is_patched = not all(map(is_ours, self._frozen))

    def is_current(self) -> bool:
        unchanged = all(array.tobytes() == held for array, held in self._arrays)
        return unchanged and all(read() is value for read, value in self._watched.values())

    def _watch(self, read: Callable[..., Any], *arguments: Any) -> Any:
        """Read a value, and keep the means to see whether it has been replaced."""
        value = read(*arguments)
        place = id(getattr(read, "__self__", read)), *map(id, arguments)
        self._watched.setdefault(place, (partial(read, *arguments), value))
        return value

    def frozen(self, function: FunctionType) -> Frozen:
        if function not in self._frozen:
            self._freezing.append(function)
            try:
                self._frozen[function] = self._freeze(function)
            finally:
                self._freezing.pop()
        return self._frozen[function]

    def _freeze(self, function: FunctionType) -> Frozen:
        code = self._watch(getattr, function, "__code__")
        steps = [step for each in codes_in(code) for step in get_instructions(each)]
        read = dict.fromkeys(step.argval for step in steps if step.opname == "LOAD_GLOBAL")
        found = {name: self._watch(function.__globals__.get, name, MISSING) for name in read}
        names = {
            name: self._dispatched(value) for name, value in found.items() if value is not MISSING
        }
        closure = function.__closure__ or ()
        cells = tuple(self._watch(getattr, cell, "cell_contents") for cell in closure)
        defaults = self._watch(getattr, function, "__defaults__") or ()
        members = [
            self._watch(vars(module).get, name, MISSING)
            for module in (*names.values(), *cells, *defaults)
            if isinstance(module, ModuleType)
            for each in codes_in(code)
            for name in each.co_names
            if name in vars(module)
        ]
        hints = str(function.__annotations__)
        parts = (code, hints, tuple(names.items()), cells, defaults, tuple(members))
        return Frozen(code, names, cells, defaults, digest_of(self._described(parts)))

    def _dispatched(self, value: Any) -> Any:
        """In place of a call to a fight's method, this ruleset's, in the form that compiles."""
        if isinstance(value, FunctionType) and "dispatch" in vars(value):
            value = self._watch(vars(value)["dispatch"], self.ruleset.state)
        return compiled_form(value)

    def _described(self, value: Any) -> object:
        """Plain data that differs whenever the compiled code would."""
        if value is None or isinstance(value, int | float | str | bytes | np.generic):
            return repr(value)
        if isinstance(value, tuple):
            return getattr(value, "_fields", ()), [self._described(each) for each in value]
        if isinstance(value, frozenset):
            return sorted(map(repr, value))
        if isinstance(value, CodeType):
            steps = value.co_code, value.co_exceptiontable, value.co_flags & CO_VARARGS
            places = value.co_argcount, value.co_names, value.co_varnames
            return steps, places, self._described(value.co_consts)
        if isinstance(value, Hook):
            return self._described(self.hooks.get(value.name))
        if value is emit:
            return "emit", self._described(read_gauges)
        if isinstance(value, FunctionType):
            is_recursion = value in self._freezing
            if is_recursion and self.ruleset.own:
                raise circle_error(self._freezing[self._freezing.index(value) :])
            return self._freezing[::-1].index(value) if is_recursion else self.frozen(value).digest
        if isinstance(value, EnumType):
            return repr(value.__members__)
        if isinstance(value, type) and hasattr(value, "_fields"):
            tallied = list(emit_source(self.ruleset, value))
            return value.__name__, value._fields, getattr(value, "_field_defaults", {}), tallied
        if isinstance(value, np.ndarray):
            self._arrays.append((value, value.tobytes()))
            return value.dtype, value.shape, value.tobytes()
        if isinstance(value, type | ModuleType | BuiltinFunctionType | np.ufunc | type(np.size)):
            return getattr(value, "__module__", ""), value.__name__
        return uuid4()  # Nothing is known of it, so no other kernel may stand in for this one.
