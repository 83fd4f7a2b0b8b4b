"""Greedy's wall time by threads and by fights, and the process's peak memory.

python -m tests.benchmarks.scaling [MOST_FIGHTS]
"""

import os
import resource
import sys

import braziers as bz
from braziers.rulesets import RULESETS

ROUNDS = 3


def seconds(name, fights, threads, table=False):
    options = {"threads": threads, "table": table, "progress": False}
    return bz.simulate(name, bot="greedy", fights=fights, seed=1, **options).seconds


def main(most=10_000_000):
    for name in RULESETS:
        fights = 100_000
        while fights <= most:
            taken = seconds(name, fights, 2)
            peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024
            each = f"{1e6 * taken / fights:.2f} µs each"
            print(f"{name}: {fights:,} fights, no table: {taken:.2f} s, {each}, peak {peak:.0f} MB")
            fights *= 10
    for name in RULESETS:
        rounds = [[seconds(name, 100_000, n, table=True) for n in (1, 2)] for _ in range(ROUNDS)]
        one, two = map(min, zip(*rounds, strict=True))
        print(f"{name}: 100,000 fights: one thread {one:.2f} s, two {two:.2f} s: {one / two:.2f}x")
    print(f"Load average: {os.getloadavg()[0]:.1f}")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
