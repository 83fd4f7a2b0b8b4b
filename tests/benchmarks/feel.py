"""The measures of feel and their calibration: python -m tests.benchmarks.feel [designs] [paper]"""

import sys

import braziers as bz
from braziers.lab.measures.stakes import stake_scale
from braziers.rulesets import RULESETS
from braziers.stats.calibration import miscalibration
from braziers.stats.wording import in_words
from tests.lab import paper_fights as paper

HARDER = {"braziers": 90, "wells": 100}
QUIET = {"progress": False, "threads": 1}
SEEDS = range(1, 1001, 100)
"""They share their trainings, which keeps this quick."""


def figures(result):
    return [in_words(each.estimate, each.unit) for each in result.headlines]


def designs():
    """The last columns: the ratings' own miscalibration, and real over rated stakes."""
    print("design | bot | lead changes | comebacks | settled | dead | decisions | wins | off by")
    for ruleset in RULESETS:
        tried = {
            ruleset: bz.load(ruleset),
            f"enemy_hp {HARDER[ruleset]}": bz.load(ruleset).replace(enemy={"hp": HARDER[ruleset]}),
            f"{ruleset}-expansion": bz.load(f"{ruleset}-expansion"),
        }
        for name, design in tried.items():
            for bot in ("learner", "casual") if name == ruleset else ("learner",):
                result = bz.feel(design, bot=bot, seed=1, **QUIET)
                rated = in_words(miscalibration(result._arcs.rated_bands), "share")
                scale = in_words(stake_scale(result.run), "number")
                print(name, bot, *figures(result), rated, scale, sep=" | ", flush=True)


def on_paper():
    """How often each interval holds the true value, with the mean of the estimates."""
    cases = [(paper.one_choice(), paper.ONE_CHOICE)]
    for ruleset in RULESETS:
        cases += [(paper.four_in_a_row(ruleset), paper.FOUR_IN_A_ROW)]
        cases += [(paper.last_toss(ruleset), paper.LAST_TOSS)]
    for design, truths in cases:
        results = [bz.feel(design, fights=2000, seed=seed, **QUIET) for seed in SEEDS]
        print(design.ruleset, design.name)
        for name, truth in truths.items():
            found = [getattr(result, name) for result in results]
            held = sum(low <= truth <= high for _, low, high in found)
            mean = sum(each.value for each in found) / len(found)
            print(f"  {name}: {mean:.3f} for {truth:.3f}, held {held} of {len(found)}", flush=True)


if __name__ == "__main__":
    for part in sys.argv[1:] or ("designs", "paper"):
        {"designs": designs, "paper": on_paper}[part]()
