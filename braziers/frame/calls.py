"""What follows from how a class's methods call each other."""

import ast
from collections.abc import Collection, Mapping

from braziers.frame.keeping import Fall

Methods = Mapping[str, ast.FunctionDef]
LOSING = ("start_turn", "after_roll", "end_turn")
"""In these, what a resource falls by is lost. Elsewhere it is spent."""


def name_called(node: ast.AST) -> str:
    if not isinstance(node, ast.Call):
        return ""
    return getattr(node.func, "attr", None) or getattr(node.func, "id", "")


def reached_from(name: str, methods: Methods) -> set[str]:
    reached, waiting = set(), [name]
    while waiting:
        if (each := waiting.pop()) in methods and each not in reached:
            reached.add(each)
            waiting += map(name_called, ast.walk(methods[each]))
    return reached


def falls_in(methods: Methods, moves: Collection[str], base: type) -> dict[str, Fall]:
    """A helper lowers a resource as its callers do, if they agree."""

    def stated(name: str) -> Fall:
        is_price = name in moves or name == "after_place"
        return Fall.PRICE if is_price else Fall.LOSS if name in LOSING else Fall.SPENDING

    rules = {
        name: reached_from(name, methods)
        for name in methods
        if name in moves or hasattr(base, name)
    }
    falls = {}
    for name in methods:
        callers = [name] if name in rules else [rule for rule in rules if name in rules[rule]]
        kinds = set(map(stated, callers))
        falls[name] = kinds.pop() if len(kinds) == 1 else Fall.SPENDING
    return falls


def acting_among(methods: Methods) -> frozenset[str]:
    """Those that may change the fight."""

    def acts(node: ast.AST) -> bool:
        if isinstance(node, ast.Attribute | ast.Subscript):
            return isinstance(node.ctx, ast.Store)
        return isinstance(node, ast.Expr) and name_called(node.value) not in ("", "log", "print")

    direct = {name for name, method in methods.items() if any(map(acts, ast.walk(method)))}
    return frozenset(name for name in methods if direct & reached_from(name, methods))
