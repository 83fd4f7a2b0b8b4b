"""A designer's ruleset against a built-in one: python -m tests.benchmarks.own_rules

All times are the processor's, on one thread. Each variant is set against its base, and the new
system against Wells. "First result" runs from loading the class to 100 fights of `random`, with an
empty cache. Speeds are decisions a second, each the best of its rounds, which take turns.
"""

import os
import tempfile
import time

ROUNDS = 4
PAIRS = {"widdershins": "braziers", "oiled-braziers": "braziers", "embers": "wells"}


def main():
    import braziers as bz
    from tests.own.support import load_all

    def play(name, bot, fights):
        started = time.process_time()
        run = bz.simulate(name, bot=bot, fights=fights, seed=1, threads=1, progress=False)
        return run.decisions, time.process_time() - started

    started = time.process_time()
    load_all()
    loading = time.process_time() - started
    import braziers.compiler.bridge

    names = list(dict.fromkeys([*PAIRS.values(), *PAIRS]))
    first = {name: play(name, "random", 100)[1] + loading * (name in PAIRS) for name in names}
    for name, base in PAIRS.items():
        ratio = first[name] / first[base]
        print(f"{name}: first result in {first[name]:.1f} s, {ratio:.2f} times {base}", flush=True)
    for bot, fights in (("random", 50_000), (bz.Bot("learner", budget=0), 4_000)):
        rates = dict.fromkeys(names, 0.0)
        for _ in range(1 + ROUNDS):
            for name in names:
                decisions, seconds = play(name, bot, fights)
                rates[name] = max(rates[name], decisions / seconds)
        for name, base in PAIRS.items():
            share = rates[name] / rates[base]
            speeds = f"{rates[name] / 1e6:.2f} M/s, {share:.0%} of {base}' {rates[base] / 1e6:.2f}"
            print(f"{name}, {bot}: {speeds}", flush=True)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as cache:
        os.environ["NUMBA_CACHE_DIR"] = cache
        main()
