"""`report`: a design's whole check-up."""

from collections.abc import Iterator, Mapping
from typing import Unpack

from braziers.bots.bot import (
    PASS,
    Bot,
    BotLike,
    as_bot,
    is_learning_bot,
    training_budget,
    with_same_training,
)
from braziers.checks import bounded
from braziers.design import Design, load
from braziers.files import PathLike
from braziers.lab.questions.exploits.asking import FIGHTS as SEARCH_FIGHTS
from braziers.lab.questions.exploits.asking import ExploitSearch
from braziers.lab.questions.exploits.result import Exploits
from braziers.lab.questions.report.findings import ReportFindings, TestResult, result_of
from braziers.lab.questions.report.result import Report
from braziers.lab.result import Question
from braziers.lab.trials import Trials
from braziers.lab.variants import changes
from braziers.lab.variants.changes import Variant
from braziers.lab.variants.effects import Baseline, Effect, Test
from braziers.lab.variants.replays import Inert, inert_text
from braziers.limits import MAX_TABLE_FIGHTS
from braziers.sim.options import OptionKeywords, options_for
from braziers.sim.run import Run

FIGHTS = 40_000
EXPERT_FIGHTS = 400
EXPERT_BUDGET = 200


def variants_of(design: Design, bot: Bot) -> Iterator[Variant]:
    yield from changes.without_each_mechanic(design, bot)
    yield from changes.without_each_card(design)
    yield from changes.without_each_text(design)
    yield from changes.with_each_other_reading(design)


def bots_below_the_expert(bot: Bot) -> list[Bot]:
    """The weakest first. In greedy's report they need no training."""
    if bot.name == "greedy" and bot.function is None:
        return [Bot("random"), Bot("greedy")]
    budget = training_budget(bot)
    return [Bot("random"), Bot("casual", budget=budget), Bot("learner", budget=budget)]


def exploit_seeker(bot: Bot, strongest: Bot) -> Bot:
    """The learner, unless only untrained bots play. It is forbidden whatever `bot` is."""
    seeker = bot if is_learning_bot(bot) else strongest
    if is_learning_bot(seeker):
        seeker = with_same_training(seeker, "learner")
    return seeker.without(*(name for name in bot.forbid if name != PASS))


def play_report(question: Question, trials: Trials, ladder: Mapping[Bot, int]) -> Report:
    """`ladder` has the built-in bots, the weakest first, and how many fights each plays."""
    [design], bot = question.designs, trials.bot
    others = {other: fights for other, fights in ladder.items() if other != bot}
    baseline = Baseline(trials, design, {bot: trials.fights} | others)
    tests = [Test(variant, bot) for variant in variants_of(design, bot)]
    seeker = exploit_seeker(bot, strongest=list(ladder)[-1])
    search = ExploitSearch(design, trials, seeker, min(trials.fights, SEARCH_FIGHTS))
    results: dict[Test, TestResult] = {}
    inert: list[Inert] = []

    def take(test: Test, effect: Effect, run: Run) -> None:
        results[test] = result_of(test.variant, effect, run, len(tests))

    def so_far() -> Report:
        run, by_bot = baseline.runs[bot], [baseline.runs[each] for each in ladder]
        searched = search.findings(stand_in=run)
        found = ReportFindings.of(run, by_bot, results.values(), searched, inert)
        return Report(question, found, Exploits(search.question, found.search))

    trials.check_room(baseline.trial(bot), len(ladder) + 2)
    baseline.measure(tests, take, so_far, later=search.work)
    inert += inert_text(baseline.runs[bot])
    search.run(so_far)
    return so_far()


def report(
    design: Design | PathLike,
    *,
    bot: BotLike | None = None,
    fights: int = FIGHTS,
    seed: int | None = None,
    expert_fights: int = EXPERT_FIGHTS,
    expert_budget: int = EXPERT_BUDGET,
    **options: Unpack[OptionKeywords],
) -> Report:
    """Forbid each mechanic, remove each card and flip each ruling's switch, all on the same dice.

    Each house rule and trait is removed too, and each status loses its text. Sentences that run
    and change no fight are named.
    Each test plays `fights`. The expert plays `expert_fights` of them at most, with
    `expert_budget` rollouts a move; 0 fights leaves it out. It also searches for `exploits`.
    """
    design = load(design)
    fights = bounded("fights", fights, MAX_TABLE_FIGHTS, 1)
    trials = Trials(as_bot(bot), fights, seed, options_for(report, options))
    expert_fights = min(fights, bounded("expert_fights", expert_fights, MAX_TABLE_FIGHTS))
    expert = Bot("expert", budget=expert_budget)
    ladder = dict.fromkeys(bots_below_the_expert(trials.bot), fights)
    if expert_fights:
        ladder[expert] = expert_fights
    question = trials.question(
        "report", design, expert_fights=expert_fights, expert_budget=expert.budget
    )
    return trials.answer(lambda: play_report(question, trials, ladder))
