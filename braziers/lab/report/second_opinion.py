"""The section of a report in which the learner checks the main verdicts."""

from collections.abc import Sequence

import polars as pl

from braziers.bots.bot import Bot
from braziers.lab.report.option_worth import (
    DOMINANT,
    NEGLIGIBLE,
    THE_GAME,
    Effect,
    effect_of,
    variants,
)
from braziers.lab.report.sections import Content
from braziers.lab.result import with_caveats
from braziers.lab.trials import Deferred, Trials
from braziers.sim.run import DEFAULT_FIGHTS, Run
from braziers.stats.estimate import in_percent
from braziers.stats.intervals import z_for
from braziers.stats.wording import listed, with_interval

CHECKED = 5
"""Each costs four trainings."""
BOUNDS = {
    "dead": (-1.0, NEGLIGIBLE),
    "hurts": (-1.0, 0.0),
    "helps": (0.0, 1.0),
    "dominant": (0.0, 1.0),
}
"""The worths to the learner that bear out each verdict."""


def is_needed(run: Run) -> bool:
    """Not if the learner or the expert played. Nor can it be had once the rules have changed."""
    is_best = run.bot._is_taught and run.bot.skill in (None, 1)
    return not is_best and run._job.has_its_rules


def judged(first: Effect, second: Effect, base: Run) -> str:
    least, most = BOUNDS[first.verdict]
    if first.verdict == "dominant" != second.verdict:
        least = DOMINANT * base.win_rate.low
    if second.low > most or second.high < least:
        return "overturns"
    return "confirms" if least <= second.low and second.high <= most else "cannot settle"


def second_opinion(run: Run, effects: Sequence[Effect], deferred: Deferred) -> Content:
    """`effects` are the report's, the weightiest verdicts first."""
    run._job.check_rules()
    main = [each for each in effects if each.verdict in BOUNDS and each.name != THE_GAME][:CHECKED]
    learner, fights = Bot("learner", forbid=run.bot.forbid), min(run.fights, DEFAULT_FIGHTS)
    tests = {(each.kind, each.name): each for each in variants(run.design, learner)}
    trials = Trials(learner, fights, run.seed, **deferred.options)
    rows, findings, worths = [], dict[str, list[str]](), []
    with trials.plan((1 + len(main)) * fights):
        base = trials.run(run.design, table=True)
        for first in main:
            test = tests[first.kind, first.name]
            second = effect_of(
                test, base, trials.run(test.design, test.bot, table=True), z_for(len(main))
            )
            rows += [(first.name, str(run.bot), first.verdict, *first.estimate)]
            rows += [(first.name, str(learner), second.verdict, *second.estimate)]
            finding = judged(first, second, base)
            findings.setdefault(finding, []).append(f"{first.name} ({first.verdict})")
            if finding == "overturns":
                worth = with_interval(second.estimate, "points", "points", "+")
                worths.append(f"To the learner, {first.name} is worth {worth}.")
    said = [f"The learner wins {in_percent(base.win_rate)}."] + [
        f"It {finding} the verdict on {listed(findings[finding])}."
        for finding in ("overturns", "confirms", "cannot settle")
        if finding in findings
    ]
    sentence = " ".join(
        [*said, *worths] if main else [*said, "There is no firm verdict for it to check."]
    )
    columns = {
        "name": str,
        "bot": str,
        "verdict": str,
        "effect": float,
        "low": float,
        "high": float,
    }
    chart = {"chart": "opinions", "negligible": NEGLIGIBLE}
    table = pl.DataFrame(rows, columns, orient="row")
    return Content("Does the learner agree?", with_caveats(sentence, base), table, chart)
