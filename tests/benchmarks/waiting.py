"""How long a designer waits: for a first run, cold and warm, for advice, and after an Interrupt.

python -m tests.benchmarks.waiting
"""

import _thread
import os
import signal
import subprocess
import sys
import tempfile
import threading
import time

import braziers as bz
from braziers import advice
from braziers.rulesets import RULESETS

WRITE_BYTECODE = "import braziers.sim.run, numba; numba.njit(lambda: 1)()"
FIRST_MOVE = "import braziers as bz; bz.Game({!r}).play('roll')"
FIRST_RUN = "import braziers as bz; bz.simulate({!r}, fights=1000, progress=False)"
FIRST_ADVICE = "from braziers import advice; advice.prepare({!r})"
INTERRUPTED = ("greedy", "learner", "expert")


def timed(work, *arguments, **options):
    started = time.perf_counter()
    work(*arguments, **options)
    return time.perf_counter() - started


def in_new_process(script, cache):
    """Imports included, from bytecode as in an installed package."""
    environment = os.environ | {"NUMBA_CACHE_DIR": cache, "PYTHONPYCACHEPREFIX": cache}
    environment["XDG_CACHE_HOME"] = cache  # A cold run has no trainings either.
    environment.pop("PYTHONDONTWRITEBYTECODE", None)
    return timed(subprocess.run, [sys.executable, "-c", script], env=environment, check=True)


def interrupt_delay(name, bot):
    bz.simulate(name, bot=bot, fights=1, progress=False)
    sent = []

    def interrupt():
        sent.append(time.perf_counter())
        _thread.interrupt_main()

    threading.Timer(0.5, interrupt).start()
    try:
        bz.simulate(name, bot=bot, fights=10**9, table=False, progress=False)
    except KeyboardInterrupt:
        return time.perf_counter() - sent[0]


def main():
    signal.signal(signal.SIGINT, signal.default_int_handler)  # A background job ignores it.
    with tempfile.TemporaryDirectory() as cache:
        in_new_process(WRITE_BYTECODE, cache)
        for name in RULESETS:
            waits = {
                "first move": in_new_process(FIRST_MOVE.format(name), cache),
                "first run, cold": in_new_process(FIRST_RUN.format(name), cache),
                "first run, warm": min(
                    in_new_process(FIRST_RUN.format(name), cache) for _ in range(3)
                ),
                "advice ready, cold": in_new_process(FIRST_ADVICE.format(name), cache),
            }
            advice.prepare(name)
            game = bz.simulate(name, fights=1, seed=1, progress=False).game(0)
            waits |= {
                "2,000 fights": timed(bz.simulate, name, fights=2000, seed=1),
                "slowest hint": max(
                    timed(bz.hint, game.branch(at)) for at in range(len(game.moves))
                ),
                f"review of {len(game.moves)} moves": timed(bz.review, game),
                "Interrupt": max(interrupt_delay(name, bot) for bot in INTERRUPTED),
            }
            for what, seconds in waits.items():
                print(f"{name:9}{what:22}{seconds:6.2f} s")
    print(f"Load average: {os.getloadavg()[0]:.1f}")


if __name__ == "__main__":
    main()
