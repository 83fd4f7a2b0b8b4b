"""Solve the exact designs again, and rewrite their values.

A generated design whose file is missing is first invented again from its seed.
"""

import argparse
import gc

from braziers.design.files.writing import toml
from tests.solved import DESIGNS, VALUES, load, values
from tests.solved.inventing import invent
from tests.solved.solver import Solver

HEADING = """\
# Win chances, from 0 to 1. `python -m tests.solved` rewrites those that are exact.
# The others are the learner's with ten times its first budget, so the true best may be higher.

"""
DIGITS = 8


def solver_of(name):
    path = DESIGNS / f"{name}.toml"
    if path.exists():
        return Solver(load(name))
    design, solver = invent(name)
    design.save(path)
    return solver


def main():
    known = values()
    exact = [name for name, value in known.items() if value["is_exact"]]
    parser = argparse.ArgumentParser(prog="python -m tests.solved", description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help="by default, every exact design")
    names = parser.parse_args().names or exact
    if unknown := set(names) - set(exact):
        parser.error(f"no exact design is called {min(unknown)}. They are {', '.join(exact)}.")
    gc.disable()  # It would walk millions of positions, none of which is in a cycle.
    for name in names:
        solver = solver_of(name)
        best, random = (round(chance, DIGITS) for chance in solver.chances())
        known[name] |= {"best": best, "random": random, "positions": len(solver.solved)}
        print(f"{name}: best {best:.2%}, random {random:.2%}, {len(solver.solved):,} positions")
        lines = [f"{each} = {toml(value)}\n" for each, value in sorted(known.items())]
        VALUES.write_text(HEADING + "".join(lines), encoding="utf-8")


if __name__ == "__main__":
    main()
