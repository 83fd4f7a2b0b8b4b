"""`report`: a design's whole check-up."""

from collections.abc import Mapping, Sequence
from functools import cached_property
from itertools import pairwise
from pathlib import Path
from typing import Any, Unpack

import polars as pl

from braziers import __version__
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
from braziers.core.words import counted
from braziers.design import Design, load
from braziers.design.variant import variation
from braziers.errors import BraziersError, advice, quoted
from braziers.files import PathLike, as_path, write_text
from braziers.lab.measures.measure import WIN_RATE, names_of_shares
from braziers.lab.questions.exploits import asking as finding
from braziers.lab.questions.exploits.ways import Kind
from braziers.lab.questions.report import sections
from braziers.lab.questions.report.option_worth import (
    CARRIES,
    DOMINANT,
    NEGLIGIBLE,
    RARELY,
    VERDICTS,
    Effect,
    Variant,
    effect_of,
    has_room,
    variants,
)
from braziers.lab.result import Exhibit, Headline, Question, Result
from braziers.lab.trials import Trial, Trials
from braziers.limits import MAX_TABLE_FIGHTS
from braziers.render.cells import as_typed, table_cells
from braziers.render.html import html
from braziers.rulesets import RULESETS
from braziers.sim.options import OptionKeywords, options_for
from braziers.sim.run import Run, caveats_of
from braziers.stats.estimate import Estimate, in_percent, rough
from braziers.stats.intervals import is_detected, ratio, z_for
from braziers.stats.wording import bound, is_stated, listed, size_of, with_interval
from braziers.values import Values

FIGHTS = 40_000
EXPERT_FIGHTS = 400
EXPERT_BUDGET = 200
NONE_DOMINANT = "None is shown to be dominant."
FIGHT = ["turn", "moves", "your HP", "enemy HP"]
NO_EXPLOIT = "No exploit is found."
FAMILIES = 2
"""The tests and the steps between bots each get half of the 5% chance of a wrong interval."""


def step_in_words(lower: str, upper: str, step: Estimate) -> str:
    if is_stated(step):
        gain = size_of(
            step, "points", "points", f"more often than {lower}", f"less often than {lower}"
        )
        return f"{upper} wins {gain}"
    size = bound(step, "points")
    return f"{upper} shows no detectable difference from {lower}, within {size} points"


class Report(Result):
    """What a design's options are worth to one bot, and how its fights go.

    `table` has every mechanic, card, house rule, status, trait and switch, dead and dominant
    first. Its intervals, and those of the steps in `ladder`, hold all together 95% of the time.
    `run` is the design as it stands, and `exploits` the search for simple ways to win it.
    """

    def __init__(
        self,
        question: Question,
        run: Run,
        by_bot: list[Run],
        effects: list[Effect],
        exploits: finding.Exploits,
    ) -> None:
        self.question, self.run = question, run
        self.exploits = exploits
        self.title = f"Report on {run.design.name}"
        self._effects = sorted(
            effects, key=lambda each: (VERDICTS.index(each.verdict), -abs(each.effect))
        )
        self.table = pl.DataFrame(self._effects, Effect._fields, orient="row")
        self._steps = {
            (lower.bot.name, upper.bot.name): WIN_RATE.gaps(lower, upper).of_shares(
                z_for(FAMILIES * (len(by_bot) - 1))
            )
            for lower, upper in pairwise(by_bot)
        }
        steps = [(None, None, None), *self._steps.values()]
        self.ladder = pl.DataFrame(
            [
                (str(r.bot), r.fights, *r.win_rate, *step)
                for r, step in zip(by_bot, steps, strict=True)
            ],
            ["bot", "fights", "win_rate", "low", "high", "step", "step_low", "step_high"],
            orient="row",
        )
        """Each built-in bot's win rate, and its gain on the one before."""
        idle = ratio(run.table["idle_turns"], run.table["turns"])
        self.idle: Estimate = rough(idle.value) if run.is_rough else idle
        """The share of turns in which no card takes effect."""
        self.headlines = (
            Headline("Win rate", "share", run.win_rate),
            Headline("Turns", "number", run.mean("turns")),
            *(Headline(f"{b} − {a}", "points", step) for (a, b), step in self._steps.items()),
            *(Headline(f"{e.kind}: {e.name}", "points", e.estimate) for e in self._effects),
            *(Headline(f"exploit: {e.label}", "share", e.rate) for e in exploits.exploits),
        )
        summary = (
            f"Played by {run.bot} over {counted(run.fights, 'fight')}, the win rate is "
            f"{in_percent(run.win_rate)}. {self._on_options()} {self._on_skill()}"
        )
        lead = [NO_EXPLOIT, *exploits._doubts()]
        if exploits.found or not exploits.finished:
            lead = [exploits._verdict()]
        self._words, self.caveats = " ".join([*lead, summary]), caveats_of(run)

    @property
    def dead(self) -> list[str]:
        """The mechanics and cards that this bot surely does not miss."""
        return [each.name for each in self._effects if each.verdict == "dead"]

    @property
    def dominant(self) -> list[str]:
        """What this bot surely owes a quarter of its wins to, or over half of its damage."""
        return [each.name for each in self._effects if each.verdict == "dominant"]

    @property
    def never_ran(self) -> list[str]:
        """The sentences of text that ran in no fight, such as "Nettle, sentence 2"."""
        return sections.never_ran(self.run)

    def effect(self, name: str) -> Estimate:
        """The effect in one row of `table`. A switch may be named without its reading."""
        by_name = {each.name: each.estimate for each in reversed(self._effects)}
        switches = [each for each in self._effects if each.kind == "switch"]
        by_name = {each.name.partition(" = ")[0]: each.estimate for each in switches} | by_name
        if not isinstance(name, str) or name not in by_name:
            raise BraziersError(f"{quoted(name)} is not in this report. {advice(name, by_name)}")
        return by_name[name]

    def _on_options(self) -> str:
        if untested := sum(each.estimate.is_rough for each in self._effects):
            found = {"Dead": self.dead, "Dominant": self.dominant}
            said = [f"{kind} so far: {listed(names)}." for kind, names in found.items() if names]
            return " ".join([f"Of {len(self._effects)} tests, {untested} are still rough.", *said])
        if not has_room(self.run):
            dead = "So near 0 or 100%, the win rate cannot show what is dead."
        elif self.dead:
            dead = (
                f"Dead for this bot, worth {100 * NEGLIGIBLE:g} point at most: {listed(self.dead)}."
            )
        else:
            dead = "No option is shown to be dead for this bot."
        said = [dead, f"Dominant: {listed(self.dominant)}." if self.dominant else NONE_DOMINANT]
        yours = (each for each in self._effects if each.kind not in ("status", "trait"))
        if harmful := [each.name for each in yours if each.verdict == "hurts"]:
            said += [f"It wins more often without: {listed(harmful)}."]
        if unrun := self.never_ran:
            said += [f"{counted(len(unrun), 'sentence')} of text never ran."]
        return " ".join(said)

    def _on_skill(self) -> str:
        clauses = [step_in_words(*bots, step) for bots, step in self._steps.items()]
        if (shared := self.ladder["fights"][-1]) < self.run.fights:
            clauses[-1] += f", on the {counted(shared, 'fight')} that both played"
        if any(each.kind is not Kind.LOOP for each in self.exploits.exploits):
            return f"An exploit gets round the design's choices. Of the bots, {'; '.join(clauses)}."
        if any(step.is_rough for step in self._steps.values()):
            return f"Of the bots, {'; '.join(clauses)}."
        matter = any(map(is_detected, self._steps.values()))
        return f"Choices {'matter' if matter else 'are not shown to matter'}: {'; '.join(clauses)}."

    @cached_property
    def sections(self) -> Values:
        """The parts that apply to this design, each of which draws itself: `sections.damage`."""
        run = self.run
        contents = {
            "ladder": sections.bots(self.ladder, self._on_skill()),
            "mechanics": sections.effects(run, self.table, "mechanic"),
            "cards": sections.effects(run, self.table, "card"),
            "house_rules": sections.effects(run, self.table, "house rule"),
            "statuses": sections.effects(run, self.table, "status"),
            "traits": sections.effects(run, self.table, "trait"),
            "switches": sections.effects(run, self.table, "switch"),
            "placements": sections.placements(run),
            "damage": sections.damage(run),
            "text": sections.text(run),
            "ledger": sections.ledger(run),
            "idle": sections.idle(run, self.idle),
            "shunya": sections.milestones(run, of_shunya=True),
            "milestones": sections.milestones(run, of_shunya=False),
        }
        filled = {name: each for name, each in contents.items() if len(each.table)}
        return Values({name: sections.Section(self.question, filled[name]) for name in filled})

    def _chart_data(self) -> dict[str, Any]:
        bots = self.ladder["bot", "fights", "win_rate", "low", "high"].rows()
        ways = self.exploits._chart_data()["panels"]
        if not self.exploits.found:
            del ways["tables"]["ways"]
        return {"panels": {"bots": bots, "negligible": NEGLIGIBLE, **ways}}

    def _exhibits(self) -> Sequence[Exhibit]:
        return self.exploits._exhibits()

    def to_html(self) -> str:
        """The whole report as one page, which needs no other file, no script and no network."""
        run, ruleset, shares = self.run, RULESETS[self.run.design.ruleset], names_of_shares()
        byline = (
            f"{ruleset.title} rules, played by {run.bot}. "
            f"{counted(len(self.table), 'test')} of {counted(run.fights, 'fight')} each, "
            f"under seed {run.seed}. Braziers {__version__}."
        )
        tiles = {
            "Won": with_interval(run.win_rate, "share"),
            "Timed out": with_interval(run.timeout_rate, "share"),
            "Turns a fight": with_interval(run.mean("turns"), "number"),
            "Turns where nothing fires": with_interval(self.idle, "share"),
        }
        parts = [
            (name, each.title, each.sentence, each.chart(), cells)
            for name, each in self.sections.items()
            for cells in [table_cells(each.table.columns, each.table.rows(), shares)]
        ]
        settings = [
            (name, as_typed(run.design.rules[name]), each.source.value, each.meaning)
            for name, each in ruleset.declared().items()
        ]
        sentence = self.sentence
        if self.exploits.found:  # They have a section of their own.
            sentence = sentence.replace(f"{self.exploits._verdict()} ", "")
        return html(
            "report",
            title=self.title,
            name=run.design.name,
            differs=variation(run.design),
            byline=byline,
            sentence=sentence,
            search=self.exploits,
            search_chart=self.exploits.chart(),
            exploits=[
                (each, table_cells(FIGHT, each._turns(), shares)) for each in self.exploits.exploits
            ],
            tiles=tiles,
            effects=[
                (e, with_interval(e.estimate, "points", "points", "+")) for e in self._effects
            ],
            has_room=has_room(run),
            has_text=run.design.has_text,
            sections=parts,
            fights=run.chart(),
            design=run.design._repr_html_(),
            settings=table_cells(["setting", "value", "source", "meaning"], settings, shares),
            margins=[f"{100 * each:g}" for each in (NEGLIGIBLE, RARELY, DOMINANT, CARRIES)],
        )

    def save(self, path: PathLike) -> Path:
        file = as_path(path, BraziersError)
        write_text(file, self.to_html(), BraziersError)
        return file


def ladder_for(bot: Bot) -> list[Bot]:
    """The bots below the expert, weakest first. Greedy's report needs no training for them."""
    if (bot.name, bot.function) == ("greedy", None):
        return [Bot("random"), Bot("greedy")]
    budget = training_budget(bot)
    return [Bot("random"), Bot("casual", budget=budget), Bot("learner", budget=budget)]


class Checkup:
    """A report's runs, and what has been found of them."""

    def __init__(self, question: Question, trials: Trials, ladder: Mapping[Bot, int]) -> None:
        """`ladder` has each bot's fights."""
        self.question, self.trials, self.ladder = question, trials, ladder
        [self.design] = question.designs
        self.tests = list(variants(self.design, trials.bot))
        self.runs: dict[Bot, Run] = {}
        """Of the design as it stands."""
        self.effects: dict[Variant, Effect] = {}
        strongest = list(ladder)[-1]
        seeker = (
            with_same_training(strongest, "learner") if is_learning_bot(strongest) else strongest
        )
        if is_learning_bot(trials.bot):
            seeker = with_same_training(trials.bot, "learner")
        seeker = seeker.without(*({*trials.bot.forbid} - {PASS}))
        self.search = finding.Search(
            self.design, trials, seeker, min(trials.fights, finding.FIGHTS)
        )

    def take(self, key: Bot | Variant, run: Run) -> None:
        if isinstance(key, Bot):
            self.runs[key] = run
        else:
            z = z_for(FAMILIES * len(self.tests))
            self.effects[key] = effect_of(key, self.runs[self.trials.bot], run, z)

    def so_far(self) -> Report:
        by_bot = [self.runs[bot] for bot in self.ladder]
        base, effects = self.runs[self.trials.bot], list(self.effects.values())
        return Report(self.question, base, by_bot, effects, self.search.so_far(base))

    def answer(self) -> Report:
        trials, plan = self.trials, dict[Bot | Variant, Trial]()
        plan[trials.bot] = Trial(self.design, trials.bot, trials.fights, table=True)
        for bot, fights in self.ladder.items():
            plan.setdefault(bot, Trial(self.design, bot, fights, table=True))
        for test in self.tests:
            plan[test] = Trial(test.design, test.bot, trials.fights, table=True)
        trials.check_room(plan[trials.bot], len(self.ladder) + 2)
        trials.refine(plan, self.take, self.so_far, later=self.search.work)
        self.search.run(self.so_far)
        return self.so_far()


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

    Each house rule and trait is removed too, and each status loses its text.
    Each test plays `fights`. The expert plays `expert_fights` of them at most, with
    `expert_budget` rollouts a move; 0 fights leaves it out. It also searches for `exploits`.
    """
    design = load(design)
    fights = bounded("fights", fights, MAX_TABLE_FIGHTS, 1)
    trials = Trials(as_bot(bot), fights, seed, options_for(report, options))
    experts = min(fights, bounded("expert_fights", expert_fights, MAX_TABLE_FIGHTS))
    expert = Bot("expert", budget=expert_budget)
    ladder = dict.fromkeys(ladder_for(trials.bot), fights) | ({expert: experts} if experts else {})
    question = trials.question("report", design, expert_fights=experts, expert_budget=expert.budget)
    return trials.answer(Checkup(question, trials, ladder).answer)
