"""What card text costs, and how fast the bots play against another commit (by default, the last).

    python -m tests.benchmarks.text [COMMIT]

Each version of the project plays in a process of its own, from an empty cache. They take turns,
and each contestant keeps its best round, in processor time.
"""

import json
import os
import subprocess
import sys
import tarfile
import time
from io import BytesIO
from itertools import cycle, product
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

import braziers as bz
from braziers.rulesets import RULESETS

ROOT = Path(__file__).parents[2]
ROUNDS = 12
FIGHTS = {"random": 50_000, "greedy": 20_000, "learner": 2_000}
EDITS = 30
PLAYER = """
import json, sys, time
import braziers as bz
for line in sys.stdin:
    source, bot, fights = json.loads(line)
    design, started = bz.load(source), time.process_time()
    run = bz.simulate(design, bot=bot, fights=fights, seed=1, threads=1, progress=False)
    print(json.dumps([run.decisions, time.process_time() - started]), flush=True)
"""
CARD_TEXTS = (
    "Deal 1 damage twice. If the enemy has Poison, draw 1 card.",
    "Apply 2 Poison.",
    "When you roll, gain 1 Heat.",
    "Deal 1 damage for every 2 cards in hand. Next turn, gain 2 Block.",
    "Apply 1 Vulnerable. Take 1 less damage.",
    "If the enemy intends to attack, gain 3 Block. Otherwise, gain 1 Strength.",
)
HOUSE_RULES = {
    "Vent": "Once a turn, you may pay 2 Heat to deal 3 damage.",
    "Nudge": "Once a fight, you may turn the number die up.",
    "Kindling": "When you place a card, gain 1 Heat.",
    "Whetstone": "Agni cards deal 1 more damage.",
    "Second wind": "At the end of the turn, if you have 50% or less HP, heal 1.",
}


def full_of_text(ruleset):
    """The default design, with text on every card and five house rules."""
    design = bz.load(ruleset)
    return design.replace(
        cards=[dict(card) | {"does": does} for card, does in zip(design.cards, cycle(CARD_TEXTS))],
        statuses=[{"name": "Heat", "fixed": True}],
        house_rules=[{"name": name, "does": does} for name, does in HOUSE_RULES.items()],
    )


def player(project, cache):
    environment = os.environ | {"NUMBA_CACHE_DIR": str(cache), "PYTHONPATH": str(project)}
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True, "bufsize": 1}
    return subprocess.Popen([sys.executable, "-c", PLAYER], cwd=project, env=environment, **pipes)


def played(process, source, bot, fights):
    """The decisions, and the seconds that they took."""
    print(json.dumps([str(source), bot, fights]), file=process.stdin)
    return json.loads(process.stdout.readline())


def compare(before, now, folder):
    for name in RULESETS:
        old, new = (played(each, name, "greedy", 1)[1] for each in (before, now))
        print(f"{name:9}first run, compiling: {new:.1f} s, against {old:.1f} s before")
    for name, (bot, fights) in product(RULESETS, FIGHTS.items()):
        full_of_text(name).save(path := folder / f"{name}.toml")
        contestants = list(product((before, now), (name, path)))
        rates = [0.0] * len(contestants)
        for _, (at, contestant) in product(range(ROUNDS), enumerate(contestants)):
            decisions, seconds = played(*contestant, bot, fights)
            rates[at] = max(rates[at], decisions / seconds / 1e6)
        old_plain, old_text, plain, text = rates
        print(
            f"{name:9}{bot:8}without text {plain:5.2f} M/s ({plain / old_plain:.0%} of before), "
            f"with {text:5.2f} ({text / old_text:.0%} of before, {text / plain:.0%} of without)",
            flush=True,
        )


def edits(name):
    """Wall time from a text that has never been seen to the end of a first 100 fights."""
    design = full_of_text(name)
    for number in range(1, EDITS + 2):
        started = time.perf_counter()
        text = f"Deal {number} damage twice. If you have 2 or more Heat, apply {number} Poison."
        edited = design.with_card(design.cards[0].name, does=text)
        bz.simulate(edited, bot="random", fights=100, seed=1, progress=False)
        yield 1000 * (time.perf_counter() - started)


def main(commit="HEAD"):
    archive = subprocess.check_output(["git", "archive", commit, "braziers"], cwd=ROOT)
    with TemporaryDirectory() as scratch, tarfile.open(fileobj=BytesIO(archive)) as old:
        old.extractall(folder := Path(scratch), filter="data")
        with player(folder, folder / "before") as before, player(ROOT, folder / "now") as now:
            compare(before, now, folder)
    for name in RULESETS:
        _, *waits = edits(name)
        print(f"{name:9}an edit is played in {median(waits):.0f} ms, and at worst {max(waits):.0f}")
    print(f"Load average: {os.getloadavg()[0]:.1f}")


if __name__ == "__main__":
    main(*sys.argv[1:])
