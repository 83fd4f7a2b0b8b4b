"""A ruleset's method in the form that numba compiles, or else what to write in its place.

A call of another method becomes a call of a function. What is only said is dropped: a log's line
goes, and a refusal's sentence becomes a code.
"""

import ast
import builtins
import re
from copy import deepcopy
from types import FunctionType
from typing import Any

from braziers.core.moves import ALLOWED, Refusal
from braziers.core.rule import method_named
from braziers.errors import RulesError
from braziers.frame.source import Written, written_at
from braziers.frame.trees import expression, function_from, is_docstring, shape_of

BUILT_INS = {"abs", "bool", "divmod", "enumerate", "int", "len", "max", "min", "range", "sum"}
OF_SOME = "if seen: return total\n raise ValueError('max or min was given nothing')"
LOOPS = {
    "sum": ("total = 0", "total += _0", "return total"),
    "any": ("total = False", "if _0: return True", "return False"),
    "all": ("total = True", "if not _0: return False", "return True"),
    "max": (
        "total, seen = 0, False",
        "total, seen = max(total, _0) if seen else _0, True",
        OF_SOME,
    ),
    "min": (
        "total, seen = 0, False",
        "total, seen = min(total, _0) if seen else _0, True",
        OF_SOME,
    ),
}
A_LOOP = "Write a for loop, or put it straight inside sum, any, all, min or max."
INSTEAD: dict[Any, str] = {
    ast.ListComp | ast.SetComp | ast.GeneratorExp: f"A list cannot be built here. {A_LOOP}",
    ast.Dict | ast.DictComp: (
        "A dict cannot be used. Write if and elif, or index a tuple, as in (2, 3, 5, 8)[element]."
    ),
    ast.Set: "A set cannot be used. Write a tuple, as in (AGNI, JAL).",
    ast.Lambda | ast.FunctionDef | ast.ClassDef: "Write it as another method of the class.",
    ast.Try | ast.Raise | ast.With | ast.Assert: "Test with if, and refuse a move in refuse_NAME.",
    ast.Global | ast.Nonlocal: "Declare state for what the fight must remember.",
    ast.Import | ast.ImportFrom: "Import from braziers.rules, above the class.",
    ast.NamedExpr: "Assign it on a line of its own.",
    ast.Match: "Write if and elif.",
    ast.Delete | ast.Yield | ast.YieldFrom | ast.Await | ast.Starred: "Write it out more plainly.",
}
NO_TEXT = (
    "Text can go only straight into self.log(...), or be returned by a method whose name starts "
    "with refuse_. Name a helper that gives a reason in that way too. "
    "Keep a number or a flag for anything else."
)


class Translator(ast.NodeTransformer):
    def __init__(self, function: FunctionType, written: Written, tree: ast.FunctionDef) -> None:
        self.written, self.is_refusal = written, tree.name.startswith("refuse_")
        self.me = vars(function).get("me", "self")
        self.scope = dict(function.__globals__)
        code = function.__code__
        self.locals = {*code.co_varnames, *code.co_cellvars}
        self.is_designers = "tree" in vars(function)

    def refuse(self, node: ast.AST, instead: str) -> RulesError:
        return self.written.error(node, f"This cannot be compiled for simulation. {instead}")

    def method_called(self, node: ast.AST) -> str:
        if isinstance(node, ast.Call) and isinstance(node.func, ast.Attribute):
            return node.func.attr if ast.unparse(node.func.value) == self.me else ""
        return ""

    def visit(self, node: ast.AST) -> Any:
        for kinds, instead in INSTEAD.items():
            if isinstance(node, kinds):
                raise self.refuse(node, instead)
        return super().visit(node)

    def visit_Expr(self, node: ast.Expr) -> Any:
        is_print = isinstance(node.value, ast.Call) and ast.unparse(node.value.func) == "print"
        if is_docstring(node) or is_print or self.method_called(node.value) == "log":
            return ast.copy_location(ast.Pass(), node)
        return self.generic_visit(node)

    def visit_JoinedStr(self, node: ast.AST) -> Any:
        if not self.is_refusal:
            raise self.refuse(node, NO_TEXT)
        return ast.copy_location(ast.Constant(int(Refusal.BY_A_RULE)), node)

    def visit_BinOp(self, node: ast.BinOp) -> Any:
        return self.visit_JoinedStr(node) if self.is_text(node) else self.generic_visit(node)

    def is_text(self, node: ast.AST) -> bool:
        if isinstance(node, ast.BinOp):
            return self.is_text(node.left) or self.is_text(node.right)
        if isinstance(node, ast.IfExp):
            return self.is_text(node.body) or self.is_text(node.orelse)
        if isinstance(node, ast.Name):
            return node.id not in self.locals and isinstance(self.scope.get(node.id), str)
        return isinstance(node, ast.JoinedStr) or isinstance(getattr(node, "value", 0), str)

    def check_nones(self, tree: ast.FunctionDef) -> None:
        """In a refusal None compiles to 0, which is also a slot."""
        given = [
            (ast.unparse(each.targets[0]), each)
            for each in ast.walk(tree)
            if isinstance(each, ast.Assign)
        ]
        nones = {name: each for name, each in given if ast.unparse(each.value) == "None"}
        for name, each in given:
            is_reason = self.is_text(each.value) or "refuse_" in ast.unparse(each.value)
            if name in nones and not is_reason and ast.unparse(each.value) != "None":
                raise self.refuse(nones[name], "A number cannot be None. Use BLANK for none.")

    def visit_Constant(self, node: ast.Constant) -> Any:
        if self.is_refusal and node.value in (None, ""):
            return ast.copy_location(ast.Constant(ALLOWED), node)
        return self.visit_JoinedStr(node) if isinstance(node.value, str) else node

    def visit_Name(self, node: ast.Name) -> Any:
        return self.visit_JoinedStr(node) if self.is_text(node) else node

    def visit_Return(self, node: ast.Return) -> Any:
        if self.is_refusal and node.value is None:
            node.value = ast.Constant(None)
        return self.generic_visit(node)

    def visit_If(self, node: ast.If) -> Any:
        """numba loses the value of `if reason := ...`."""
        if not isinstance(test := node.test, ast.NamedExpr):
            return self.generic_visit(node)
        node.test = expression(test.target.id, test)
        first = ast.copy_location(ast.Assign([test.target], self.visit(test.value)), node)
        return [first, self.generic_visit(node)]

    def visit_Compare(self, node: ast.Compare) -> Any:
        if self.is_refusal:
            same = {ast.Is: ast.Eq, ast.IsNot: ast.NotEq}
            node.ops = [same.get(type(op), type(op))() for op in node.ops]
        return self.generic_visit(node)

    def visit_List(self, node: ast.List) -> Any:
        if not node.elts:
            raise self.refuse(node, f"A list cannot be built here. {A_LOOP}")
        return self.generic_visit(ast.copy_location(ast.Tuple(node.elts, node.ctx), node))

    def visit_Call(self, node: ast.Call) -> Any:
        called = ast.unparse(node.func)
        if name := self.method_called(node):
            self.scope[f"_self_{name}"] = method_named(name)
            node.func = ast.copy_location(ast.Name(f"_self_{name}", ast.Load()), node)
            node.args.insert(0, ast.copy_location(ast.Name(self.me, ast.Load()), node))
        elif called in LOOPS and is_comprehension(node):
            return self.as_loop(node, called)
        elif self.is_designers:
            self.check_called(node, called)
        return self.generic_visit(node)

    def check_called(self, node: ast.Call, called: str) -> None:
        if isinstance(node.func, ast.Attribute):
            raise self.refuse(node, f".{node.func.attr}() cannot be used. Write a for loop.")
        if called in ("card_name", "slot_name", "element_name", "str"):
            raise self.refuse(node, NO_TEXT)
        if called in ("any", "all"):
            raise self.refuse(node, f"Write {called}(each for each in ...).")
        if called not in self.scope and hasattr(builtins, called) and called not in BUILT_INS:
            usable = ", ".join(sorted(BUILT_INS | LOOPS.keys()))
            raise self.refuse(node, f"{called}() cannot be used. These can: {usable}.")
        if called in BUILT_INS and node.keywords:
            raise self.refuse(node, f"{called}() takes no {node.keywords[0].arg}= here. {A_LOOP}")

    def as_loop(self, node: Any, called: str) -> Any:
        """A comprehension becomes a function with a loop, which takes the locals that it uses."""
        inner: Any = self.generic_visit(node.args[0])
        names = [each for each in ast.walk(inner) if isinstance(each, ast.Name)]
        targets = {each.id for each in names if isinstance(each.ctx, ast.Store)}
        self.locals |= targets
        used = ", ".join(sorted(({each.id for each in names} & self.locals) - targets))
        start, step, result = (re.sub(r"\b(total|seen)\b", r"_\1", it) for it in LOOPS[called])
        name = f"_loop_{len(self.scope)}"
        tree: Any = ast.parse(f"def {name}({used}):\n {start}\n {step}\n {result}").body[0]
        for each in ast.walk(tree):
            ast.copy_location(each, node)
        body = [
            ast.copy_location(ast.Assign([ast.Name("_0", ast.Store())], inner.elt), node),
            tree.body[1],
        ]
        for loop in reversed(inner.generators):
            for test in reversed(loop.ifs):
                body = [ast.copy_location(ast.If(test, body, []), node)]
            body = [ast.copy_location(ast.For(loop.target, loop.iter, body, []), node)]
        tree.body[1:2] = body
        self.scope[name] = function_from(tree, self.written.file, self.scope)
        vars(self.scope[name])["shape"] = "a loop"
        return expression(f"{name}({used})", node)


def is_comprehension(call: ast.Call) -> bool:
    is_alone = len(call.args) == 1 and not call.keywords
    return is_alone and isinstance(call.args[0], ast.GeneratorExp | ast.ListComp)


def translated(function: FunctionType) -> FunctionType:
    code, marks = function.__code__, vars(function)
    written = marks.get("written") or written_at(
        code.co_filename, code.co_firstlineno, code.co_name, function.__globals__
    )
    tree = deepcopy(marks.get("tree", written.node))
    tree.decorator_list, tree.returns = [], None
    for argument in tree.args.args:
        argument.annotation = None
    translator = Translator(function, written, tree)
    translator.locals |= {each.id for each in ast.walk(tree) if is_bound(each)}  # type: ignore[attr-defined]
    if translator.is_refusal:
        translator.check_nones(tree)
        tree.body.append(ast.copy_location(ast.Return(None), tree.body[-1]))
    translator.generic_visit(tree)
    compiled = function_from(tree, written.file, translator.scope)
    compiled.__annotations__, compiled.__defaults__ = (
        function.__annotations__,
        function.__defaults__,
    )
    vars(compiled)["shape"] = marks.get("shape") or shape_of(tree)
    return compiled


def is_bound(node: ast.AST) -> bool:
    return isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store)


def compiled_form(value: Any) -> Any:
    """Anything but a ruleset's method is compiled as it is."""
    if not isinstance(value, FunctionType) or "is_method" not in vars(value):
        return value
    function = vars(value).get("__wrapped__", value)
    if "compiled" not in vars(function):
        vars(function)["compiled"] = translated(function)
    return vars(function)["compiled"]
