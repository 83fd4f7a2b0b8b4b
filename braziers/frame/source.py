"""Where a designer's code is written, and all that it uses, as one text that stands alone."""

import ast
import builtins
import linecache
import sys
from dataclasses import dataclass, field
from functools import lru_cache
from pathlib import PurePath
from textwrap import dedent
from types import FrameType, FunctionType, ModuleType
from typing import Any

from braziers.errors import RulesError, if_misspelt

PUBLIC = "braziers.rules"
INSTEAD_OF_MODULE = {
    "random": "All luck comes from the dice and the deck: read self.number and self.element.",
    "math": "Use whole numbers, with //, min, max and abs.",
}


def place_in(file: str, line: int) -> str:
    """The line's number and text. A cell's file has a name that would mean nothing."""
    is_cell = file.startswith("<") or "ipykernel" in file or PurePath(file).stem.isdigit()
    where = f"line {line}" if is_cell else f"{PurePath(file).name}, line {line}"
    return f"{where}:\n    {linecache.getline(file, line).strip()}"


@dataclass(frozen=True)
class Written:
    """A class or a function of the designer's."""

    file: str
    node: Any
    text: str

    def error(self, node: Any, message: str) -> RulesError:
        return RulesError(f"In {self.node.name}, {place_in(self.file, node.lineno)}\n{message}")


parsed = lru_cache(maxsize=8)(ast.parse)


def written_at(file: str, line: int, name: str, scope: dict[str, Any]) -> Written:
    linecache.checkcache(file)
    lines = linecache.getlines(file, scope)
    try:
        nodes = list(ast.walk(parsed("".join(lines))))
    except SyntaxError:  # The code that ran is not what this file holds.
        nodes = []
    for node in nodes:
        if isinstance(node, ast.ClassDef | ast.FunctionDef) and node.name == name:
            first = min(each.lineno for each in (node, *node.decorator_list))
            if first <= line <= (node.end_lineno or first):
                text = dedent("".join(lines[first - 1 : node.end_lineno]))
                return Written(file, node, text.rstrip() + "\n")
    raise RulesError(
        f'The source of "{name}" cannot be read. Write a ruleset with def and class, in a '
        "notebook's cell or in a file."
    )


def names_read(node: ast.AST) -> list[ast.Name]:
    """The names that a function or a class takes from outside. Annotations do not count."""
    if isinstance(node, ast.ClassDef):
        methods = [each for each in node.body if isinstance(each, ast.FunctionDef)]
        others = [getattr(each, "value", None) for each in node.body if each not in methods]
        outer = [
            *node.bases,
            *filter(None, others),
            *(mark for each in methods for mark in each.decorator_list),
        ]
        return [*free_names(outer, set()), *(name for each in methods for name in names_read(each))]
    assert isinstance(node, ast.FunctionDef)
    return free_names([*node.body, *node.args.defaults], {each.arg for each in node.args.args})


def free_names(nodes: list[Any], bound: set[str]) -> list[ast.Name]:
    inside = [each for node in nodes for each in ast.walk(node)]
    names = [each for each in inside if isinstance(each, ast.Name)]
    bound = bound | {each.id for each in names if not isinstance(each.ctx, ast.Load)}
    bound |= {each.arg for each in inside if isinstance(each, ast.arg)}
    bound |= {each.name for each in inside if isinstance(each, ast.FunctionDef)}
    bound |= {each.asname or each.name for each in inside if isinstance(each, ast.alias)}
    return [each for each in names if each.id not in bound]


def constant(value: Any) -> Any:
    """As plain numbers, text and tuples of them, or a TypeError."""
    if isinstance(value, tuple | list | range):
        return tuple(map(constant, value))
    if isinstance(value, bool | str):
        return value
    if isinstance(value, int):
        return int(value)
    raise TypeError


@dataclass
class Uses:
    """What a class uses, as it was when the class was defined. Later edits cannot reach it."""

    kind: type
    values: dict[str, Any] = field(default_factory=dict)
    found: dict[str, Any] = field(default_factory=dict)
    """The same, before any became a constant."""
    functions: dict[str, Written] = field(default_factory=dict)
    imported: list[str] = field(default_factory=list)
    bases: list[str] = field(default_factory=list)
    lines: list[str] = field(default_factory=list)

    def gather(self, written: Written, scope: dict[str, Any]) -> None:
        for name in names_read(written.node):
            if name.id in scope and name.id not in self.values:
                self.values[name.id] = self.found[name.id] = scope[name.id]
                self._take(name, scope[name.id], written)
            elif name.id in scope and scope[name.id] != self.found[name.id]:
                raise written.error(
                    name, f'The rules use two different things named "{name.id}". Rename one.'
                )
            elif name.id not in scope and not hasattr(builtins, name.id):
                raise written.error(name, self._unknown(name.id))

    def _unknown(self, name: str) -> str:
        if hasattr(self.kind, name):
            return f"Write self.{name}."
        if name in public_names():
            return f'"{name}" is not imported. Add: from {PUBLIC} import {name}'
        known = [*public_names(), *(f"self.{each}" for each in vars(self.kind))]
        return f'"{name}" is not defined above the class.{if_misspelt(name, known)}'

    def _take(self, node: ast.Name, value: Any, user: Written) -> None:
        name, public = node.id, public_names()
        same = [each for each in public if public[each] is value]
        if name in same or (same and callable(value)):
            self.imported.append(name if name in same else f"{same[0]} as {name}")
        elif isinstance(value, ModuleType):
            if value.__name__ not in (PUBLIC, "braziers"):
                instead = INSTEAD_OF_MODULE.get(value.__name__, "Write it out in plain Python.")
                raise user.error(node, f'The rules cannot use "{value.__name__}". {instead}')
            self.lines.append(f"import {PUBLIC}\nimport {value.__name__} as {name}\n")
        elif own := getattr(getattr(value, "definition", None), "own", None):
            alias = "" if value.__name__ == name else f"\n\n{name} = {value.__name__}\n"
            self.bases.append(own.source + alias)
        elif isinstance(value, FunctionType) and value.__name__ == name:
            code = value.__code__
            written = written_at(code.co_filename, code.co_firstlineno, name, value.__globals__)
            cells = (cell.cell_contents for cell in value.__closure__ or ())
            self.gather(
                written, value.__globals__ | dict(zip(code.co_freevars, cells, strict=True))
            )
            self.functions[name] = written
        else:
            try:
                self.values[name] = constant(value)
            except TypeError:
                raise user.error(
                    node,
                    f'"{name}" is a {type(value).__name__}, which the rules cannot use. '
                    "Outside the class they can use whole numbers, tuples of them, and functions "
                    "made with def.",
                ) from None
            self.lines.append(f"{name} = {self.values[name]!r}\n")

    def source(self, written: Written) -> str:
        imports = f"from {PUBLIC} import {', '.join(sorted(self.imported))}\n" * bool(self.imported)
        functions = (each.text for each in self.functions.values())
        parts = [*self.bases, imports, "".join(self.lines), *functions, written.text]
        return "\n\n".join(filter(None, parts))


def public_names() -> dict[str, Any]:
    module = sys.modules.get(PUBLIC)
    return {name: vars(module)[name] for name in module.__all__} if module else {}


def class_source(kind: type, frame: FrameType) -> tuple[Written, Uses]:
    """`frame` is running the class statement."""
    written = written_at(frame.f_code.co_filename, frame.f_lineno, kind.__name__, frame.f_globals)
    uses = Uses(kind)
    uses.gather(written, frame.f_globals | dict(frame.f_locals))
    return written, uses
