"""Syntax trees: building them, and as plain data that is the same on any Python."""

import ast
from copy import deepcopy
from types import FunctionType
from typing import Any

IGNORED_FIELDS = ("annotation", "returns", "decorator_list", "type_comment", "kind", "ctx")


def is_docstring(node: object) -> bool:
    return isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)


def plain_tree(node: object) -> object:
    """Empty fields are left out, since each version of Python adds some."""
    if isinstance(node, list):
        return [plain_tree(each) for each in node if not is_docstring(each)]
    if not isinstance(node, ast.AST):
        return ascii(node)
    fields = {
        name: plain_tree(value)
        for name, value in sorted(ast.iter_fields(node))
        if name not in IGNORED_FIELDS and value not in (None, [])
    }
    return type(node).__name__, fields


class Wordless(ast.NodeTransformer):
    def visit_Constant(self, node: ast.Constant) -> ast.AST:
        """An empty refusal allows its move."""
        return ast.Constant("words") if node.value and isinstance(node.value, str) else node

    def visit_JoinedStr(self, node: ast.JoinedStr) -> ast.AST:
        return ast.Constant("words")


def shape_of(function: ast.FunctionDef) -> object:
    """What a function does, whatever it says."""
    return plain_tree(Wordless().visit(deepcopy(function)))


def expression(template: str, like: Any, *parts: ast.expr, me: str = "me") -> Any:
    """The template at the place of `like`, with its names `_0`, `_1` and `me` filled in."""
    named = {f"_{at}": part for at, part in enumerate(parts)}

    class Filler(ast.NodeTransformer):
        def visit_Name(self, node: ast.Name) -> ast.AST:
            node.id = me if node.id == "me" else node.id
            return named.get(node.id, node)

    tree = ast.parse(template, mode="eval").body
    for node in ast.walk(tree):
        ast.copy_location(node, like)
    return Filler().visit(tree)


def function_from(tree: ast.FunctionDef, file: str, scope: dict[str, Any]) -> FunctionType:
    """Its globals are `scope`, which does not gain its name."""
    module = ast.fix_missing_locations(ast.Module([tree], []))
    made: dict[str, Any] = {}
    exec(compile(module, file, "exec"), scope, made)
    function: FunctionType = made[tree.name]
    return function
