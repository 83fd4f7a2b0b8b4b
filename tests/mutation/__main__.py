"""Break each rule in many small ways, and list the breaks that no quick rule test notices.

Run `python -m tests.mutation`. mutmut passes over decorated functions, which every rule is.
"""

import _thread
import ast
import copy
import inspect
import sys
import threading
import time
from collections import defaultdict
from pathlib import Path
from textwrap import dedent

import pytest

from braziers.core.rule import RULES

ROOT = Path(__file__).parents[2]
RANDOM_PLAY = ("test_contract", "test_text_contract", "test_unused_text")
TESTS = [
    *(path for path in sorted(ROOT.glob("tests/rules/test_*.py")) if path.stem not in RANDOM_PLAY),
    ROOT / "tests/test_scenarios.py",
]
BOTS = ("greedy", "greedy_worth", "simulation")
"""Compiled like rules, but they judge moves and decide nothing about the game."""
ENDLESS = 5
"""Seconds of CPU in one test, after which a mutant is taken to loop for ever."""

SWAPS = {
    ast.Add: [ast.Sub],
    ast.Sub: [ast.Add],
    ast.Mult: [ast.Add],
    ast.FloorDiv: [ast.Mult],
    ast.Mod: [ast.FloorDiv],
    ast.LShift: [ast.RShift],
    ast.RShift: [ast.LShift],
    ast.BitAnd: [ast.BitOr],
    ast.BitOr: [ast.BitAnd],
    ast.BitXor: [ast.BitOr],
    ast.And: [ast.Or],
    ast.Or: [ast.And],
    ast.Eq: [ast.NotEq],
    ast.NotEq: [ast.Eq],
    ast.Lt: [ast.LtE, ast.GtE],
    ast.LtE: [ast.Lt, ast.Gt],
    ast.Gt: [ast.GtE, ast.LtE],
    ast.GtE: [ast.Gt, ast.Lt],
}


def changed(node, **fields):
    twin = copy.copy(node)
    vars(twin).update(fields)
    return twin


def variants(node):
    """Each node that could be written by mistake in place of this one."""
    match node:
        case ast.BinOp() | ast.AugAssign() | ast.BoolOp():
            yield from (changed(node, op=op()) for op in SWAPS[type(node.op)])
        case ast.Compare(ops=[op]):
            yield from (changed(node, ops=[other()]) for other in SWAPS[type(op)])
        case ast.Constant(value=bool(value)):
            yield ast.Constant(not value)
        case ast.Constant(value=int(value)):
            yield ast.Constant(value + 1)
        case ast.UnaryOp(operand=operand):
            yield operand
        case ast.Call(func=ast.Name(id="min" | "max"), args=arguments):
            yield from arguments
        case ast.Continue():
            yield ast.Break()
    match node:
        case ast.BoolOp(values=values):
            yield from values
        case ast.If() | ast.IfExp():
            yield from (changed(node, test=ast.Constant(way)) for way in (True, False))
        case ast.Expr(value=ast.Call()) | ast.AugAssign() | ast.Return(value=None):
            yield ast.Pass()
        case ast.Assign(targets=[ast.Attribute() | ast.Subscript() | ast.Tuple(), *_]):
            yield ast.Pass()


class Swap(ast.NodeTransformer):
    def __init__(self, old, new):
        self.old, self.new = old, new

    def visit(self, node):
        return self.new if node is self.old else self.generic_visit(node)


def mutants(function):
    """A description of each mutant of a rule, and its code."""
    lines, first = inspect.getsourcelines(function)
    tree, file = (
        ast.parse(dedent("".join(lines))),
        Path(inspect.getfile(function)).relative_to(ROOT),
    )
    for index, node in enumerate(ast.walk(tree)):
        for variant in variants(node):
            twin = copy.deepcopy(tree)
            twin = Swap(list(ast.walk(twin))[index], variant).visit(twin)
            module = compile(ast.fix_missing_locations(twin), file, "exec")
            (code,) = filter(inspect.iscode, module.co_consts)
            was, now = (ast.unparse(each).partition("\n")[0] for each in (node, variant))
            yield f"{file.as_posix()}:{first + node.lineno - 1}: {was}  =>  {now}", code


def run(test):
    test.function(**(test.callspec.params if hasattr(test, "callspec") else {}))


def callers(tests):
    """The tests that reach each function, by its code."""
    reached = defaultdict(dict)
    for test in tests:
        sys.setprofile(lambda frame, *_, test=test: reached[frame.f_code].setdefault(test))
        try:
            run(test)
        finally:
            sys.setprofile(None)
    return reached


def is_caught(tests):
    """The clock is the process's own, so that a busy machine does not pass for an endless loop."""
    done, is_endless = threading.Event(), threading.Event()
    deadline = time.process_time() + ENDLESS

    def watch():
        while not done.wait(0.2):
            if time.process_time() > deadline:
                is_endless.set()
                return _thread.interrupt_main()
        return None

    threading.Thread(target=watch).start()
    try:
        for at, test in enumerate(tests):  # noqa: B007 - the test that fails goes first next time
            deadline = time.process_time() + ENDLESS
            run(test)
    except (Exception, pytest.fail.Exception):
        tests.insert(0, tests.pop(at))
        return True
    except KeyboardInterrupt:
        if not is_endless.is_set():
            raise
        return True
    finally:
        done.set()
    return False


class Mutation:
    def pytest_runtestloop(self, session):
        reached, made, survived = callers(session.items), 0, 0
        for function in RULES:
            if function.__module__.endswith(BOTS):
                continue
            real, tests = function.__code__, list(reached[function.__code__])
            for description, code in list(mutants(function)):
                function.__code__, made = code, made + 1
                if not is_caught(tests):
                    survived += 1
                    print(description, flush=True)
            function.__code__ = real
        print(f"{made - survived} of {made} mutants caught, in {time.process_time():.0f} s of CPU")
        return True


if __name__ == "__main__":
    sys.exit(pytest.main(["-qqs", "-o", "addopts=", *map(str, TESTS)], plugins=[Mutation()]))
