"""Digests of code as this process has it, which are the same on any machine and any Python.

They are made from syntax trees, since bytecode changes with Python's version. Comments, docstrings,
annotations and layout do not count. The functions and values that the code reads do.
"""

import ast
import json
import linecache
import sys
from collections import defaultdict
from dataclasses import dataclass
from dis import get_instructions
from enum import EnumType
from functools import cached_property, lru_cache, partial
from hashlib import sha256
from pathlib import PurePath
from types import CodeType, FunctionType, MethodType, ModuleType
from typing import Any

import numpy as np

from braziers.compiler.kernels import kernels_for
from braziers.compiler.snapshot import Snapshot, codes_in
from braziers.core.cards import blindfold, conceal
from braziers.core.dice import next_roll
from braziers.core.intents import enemy_damage
from braziers.core.streams import random_key
from braziers.frame.compiling import compiled_form
from braziers.frame.trees import plain_tree

LENGTH = 12
INSTALLED = {"site-packages", "dist-packages"}
OUTSIDE_A_MOVE = (next_roll, random_key, conceal, blindfold, enemy_damage)
"""Shared rules that the simulator and the bots call, and that no move does."""


@dataclass(frozen=True)
class Source:
    """Where a function is written. A notebook's cells are in `linecache` too."""

    file: str
    line: int
    name: str

    @classmethod
    def of(cls, code: CodeType) -> "Source":
        return cls(code.co_filename, code.co_firstlineno, code.co_name)

    def digest(self) -> str | None:
        """None if its text cannot be had."""
        linecache.checkcache(self.file)
        return digests_in("".join(linecache.getlines(self.file))).get((self.line, self.name))


def digest(data: object) -> str:
    """Of what JSON can hold, and of any `Source` in it."""
    return sha256(json.dumps(data, default=Source.digest).encode()).hexdigest()[:LENGTH]


@lru_cache(maxsize=128)
def digests_in(text: str) -> dict[tuple[int, str], str]:
    """Of each function in a file, by the first line and the name that its code object has."""
    try:
        nodes = ast.walk(ast.parse(text))
    except SyntaxError:  # The file is being edited.
        return {}
    trees = defaultdict(list)
    for node in nodes:
        if isinstance(node, ast.FunctionDef):
            first = node.decorator_list[0] if node.decorator_list else node
            trees[first.lineno, node.name].append(plain_tree([node.args, node.body]))
        elif isinstance(node, ast.Lambda):
            trees[node.lineno, "<lambda>"].append(plain_tree([node.args, node.body]))
    return {place: digest(tree) for place, tree in trees.items()}


@lru_cache(maxsize=2048)
def globals_read(code: CodeType) -> list[str]:
    steps = (step for each in codes_in(code) for step in get_instructions(each))
    return sorted({step.argval for step in steps if step.opname == "LOAD_GLOBAL"})


def is_users(module: str) -> bool:
    """Whether it is a notebook or a file of the user's, and neither ours nor a library."""
    package, file = module.partition(".")[0], getattr(sys.modules.get(module), "__file__", None)
    if module == "__main__":  # Its file may be that of whatever launched the user's code.
        return True
    if package == "braziers" or package in sys.stdlib_module_names:
        return False
    return INSTALLED.isdisjoint(PurePath(file or "").parts)


class Reader:
    """Turns code, and all that it reads, into data for `digest`.

    It follows calls into the user's modules and into those whose names start like one of `ours`.
    `state` picks a ruleset's own rules: see `core/hooks.py`.
    """

    def __init__(self, ours: tuple[str, ...], state: type | None = None) -> None:
        self.ours, self.state = ours, state
        self.met: dict[int, tuple[int, object]] = {}

    def follows(self, module: str) -> bool:
        return module.startswith(self.ours) or is_users(module)

    def read(self, value: Any) -> object:
        if isinstance(value, np.generic):
            value = value.item()
        if value is None or isinstance(value, int | float | str):
            return value
        if isinstance(value, tuple):
            return [self.read(each) for each in value]
        if isinstance(value, set | frozenset):
            return sorted(digest(self.read(each)) for each in value)
        if isinstance(value, np.ndarray) and value.dtype.kind in "biuf":
            return value.shape, sha256(value.astype("<f8").tobytes()).hexdigest()
        if id(value) in self.met:  # Code and containers can refer to themselves.
            return {"as": self.met[id(value)][0]}
        self.met[id(value)] = len(self.met), value
        return self.read_object(value)

    def read_object(self, value: Any) -> object:
        if isinstance(value, list):
            return self.read(tuple(value))
        if isinstance(value, dict):
            return self.read(tuple(value.items()))
        if isinstance(value, partial):
            return self.read((value.func, value.args, value.keywords))
        if isinstance(value, MethodType):
            return self.read((value.__func__, value.__self__))
        if isinstance(value, type):
            return self.read_class(value)
        attributes = {} if isinstance(value, ModuleType) else getattr(value, "__dict__", {})
        if isinstance(value, FunctionType) and "dispatch" in attributes:
            return self.read(attributes["dispatch"](self.state)) if self.state else None
        if isinstance(value, FunctionType) and self.follows(
            module_of(value := compiled_form(value))
        ):
            return self.read_function(value)
        if "__wrapped__" in attributes:
            return self.read(attributes["__wrapped__"])
        if self.follows(type(value).__module__):
            return self.read((type(value), attributes))
        return None  # The code that reads it has its name.

    def read_function(self, function: FunctionType) -> object:
        code, scope = function.__code__, function.__globals__
        values = [scope[name] for name in globals_read(code) if name in scope]
        values += [cell.cell_contents for cell in function.__closure__ or ()]
        members = [
            vars(module)[name]
            for module in values
            if isinstance(module, ModuleType) and self.follows(module.__name__)
            for name in sorted({name for each in codes_in(code) for name in each.co_names})
            if name in vars(module)
        ]
        defaults = function.__defaults__, function.__kwdefaults__
        written = vars(function).get("shape") or Source.of(code)
        return written, self.read((*values, *members, *defaults))

    def read_class(self, kind: type) -> object:
        if not self.follows(kind.__module__):
            return None
        if isinstance(kind, EnumType):
            members: Any = kind.__members__
            return [(name, self.read(member.value)) for name, member in members.items()]
        if issubclass(kind, tuple):  # An event's methods only put it in words.
            return self.read((vars(kind).get("_fields"), vars(kind).get("_field_defaults")))
        written = [
            (name, function_behind(member))
            for name, member in sorted(vars(kind).items())
            if not name.startswith("_") or is_written_in(kind, function_behind(member))
        ]
        return self.read((kind.__bases__, *written))


def module_of(function: FunctionType) -> str:
    return str(function.__globals__.get("__name__", "__main__"))


def function_behind(member: object) -> object:
    if isinstance(member, property):
        return member.fget
    return member.func if isinstance(member, cached_property) else member


def is_written_in(kind: type, member: object) -> bool:
    """Python adds methods of its own to a class, and other ones in each version."""
    if not isinstance(member, FunctionType) or module_of(member) != kind.__module__:
        return False
    return Source.of(member.__code__).digest() is not None


def code_digest(*roots: object) -> str:
    """Of a user's code, or of plain data."""
    return digest(Reader(ours=()).read(roots))


def ruleset_code(name: str) -> dict[str, object]:
    """A ruleset's rules and greedy's heuristics for it.

    A result keeps this, since a journal may record it after the rules were put back. It is quick,
    since no source is parsed until a part is given to `digest`.
    """
    return code_of(kernels_for(name).snapshot)


@lru_cache(maxsize=8)
def code_of(current: Snapshot) -> dict[str, object]:
    ruleset = current.ruleset
    rules, score = (ruleset.begin, ruleset.refusal, ruleset.play), ruleset.simulation.score
    own = [ruleset.own.digest] if ruleset.own else []
    return {
        "rules": Reader(("braziers.",), state=ruleset.state).read((*rules, *OUTSIDE_A_MOVE, *own)),
        "heuristics": Reader((score.__module__, "braziers.rulesets.greedy_worth")).read(score),
    }
