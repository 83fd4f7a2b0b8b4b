"""`report`: a design's whole check-up."""

import threading
from collections.abc import Sequence
from functools import cached_property, partial
from itertools import pairwise
from pathlib import Path
from typing import Any

import polars as pl

from braziers import __version__
from braziers.bots.bot import PASS, Bot, BotLike, as_bot
from braziers.checks import bounded
from braziers.core.words import counted
from braziers.design import Design, load
from braziers.design.variant import variation
from braziers.errors import BraziersError, advice, quoted
from braziers.files import PathLike, as_path, write_text
from braziers.lab.exploits import finding, screening
from braziers.lab.exploits.ways import Kind
from braziers.lab.measures import WIN_RATE, names_of_shares
from braziers.lab.report import sections
from braziers.lab.report.option_worth import (
    CARRIES,
    DOMINANT,
    NEGLIGIBLE,
    RARELY,
    VERDICTS,
    Effect,
    effect_of,
    has_room,
    variants,
)
from braziers.lab.report.second_opinion import is_needed, second_opinion
from braziers.lab.result import Exhibit, Headline, Question, Result, with_caveats
from braziers.lab.trials import Deferred, Trials
from braziers.limits import MAX_TABLE_FIGHTS
from braziers.render.cells import as_typed, table_cells
from braziers.render.html import html
from braziers.rulesets import RULESETS
from braziers.sim.run import Run
from braziers.stats.estimate import Estimate, in_percent
from braziers.stats.intervals import is_detected, ratio, z_for
from braziers.stats.wording import bound, listed, size_of, with_interval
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
    if is_detected(step):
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
        _options: Deferred | None = None,
    ) -> None:
        self.question, self.run, self._options = question, run, _options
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
        self.idle: Estimate = ratio(run.table["idle_turns"], run.table["turns"])
        """The share of turns in which no card takes effect."""
        self.headlines = (
            Headline("Win rate", "share", run.win_rate),
            Headline("Turns", "number", run.mean("turns")),
            *(Headline(f"{b} − {a}", "points", step) for (a, b), step in self._steps.items()),
            *(Headline(f"{e.kind}: {e.name}", "points", e.estimate) for e in self._effects),
            *(Headline(f"exploit: {e.label}", "share", e.rate) for e in exploits.exploits),
        )
        self._summary = with_caveats(
            f"Played by {run.bot} over {counted(run.fights, 'fight')}, the win rate is "
            f"{in_percent(run.win_rate)}. {self._on_options()} {self._on_skill()}",
            run,
        )
        lead = [exploits._verdict()] if exploits.found else [NO_EXPLOIT, *exploits._doubts()]
        self.sentence = " ".join([*lead, self._summary])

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
        matter = any(map(is_detected, self._steps.values()))
        return f"Choices {'matter' if matter else 'are not shown to matter'}: {'; '.join(clauses)}."

    @cached_property
    def sections(self) -> Values:
        """The parts that apply to this design, each of which draws itself: `sections.damage`.

        `sections.learner` is played when it is first read or drawn, as it is for the page.
        """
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
        parts: dict[str, Any] = {name: partial(filled.get, name) for name in filled}
        if self._options is not None and is_needed(run):
            parts = {"learner": partial(second_opinion, run, self._effects, self._options)} | parts
        return Values({name: sections.Section(self.question, parts[name]) for name in parts})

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
        return html(
            "report",
            title=self.title,
            name=run.design.name,
            differs=variation(run.design),
            byline=byline,
            sentence=self._summary if self.exploits.found else self.sentence,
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


def report(
    design: Design | PathLike,
    *,
    bot: BotLike | None = None,
    fights: int = FIGHTS,
    seed: int | None = None,
    expert_fights: int = EXPERT_FIGHTS,
    expert_budget: int = EXPERT_BUDGET,
    threads: int | None = None,
    client: Any = None,
    progress: bool = True,
    stop: threading.Event | None = None,
) -> Report:
    """Forbid each mechanic, remove each card and flip each ruling's switch, all on the same dice.

    Each house rule and trait is removed too, and each status loses its text.
    Each test plays `fights`. The expert plays `expert_fights` of them at most, with
    `expert_budget` rollouts a move; 0 fights leaves it out. It also searches for `exploits`, with
    the learner if that or the expert plays, and otherwise with greedy.
    """
    design = load(design)
    fights = bounded("fights", fights, MAX_TABLE_FIGHTS, 1)
    trials = Trials(as_bot(bot, design), fights, seed, threads, client, progress, stop)
    experts = min(fights, bounded("expert_fights", expert_fights, MAX_TABLE_FIGHTS))
    expert = Bot("expert", budget=expert_budget)
    bots = {Bot("random"): fights, Bot("greedy"): fights} | ({expert: experts} if experts else {})
    tests = list(variants(design, trials.bot))
    z = z_for(FAMILIES * len(tests))
    seeker = "learner" if experts or trials.bot._is_taught else "greedy"
    searcher = Bot(seeker, forbid={*trials.bot.forbid} - {PASS})
    searches = min(fights, finding.FIGHTS)
    planned = (1 + len(tests)) * fights + sum(bots.values()) + screening.planned(searches)
    with trials.plan(planned):
        base = trials.run(design, table=True)
        effects = [
            effect_of(test, base, trials.run(test.design, test.bot, table=True), z)
            for test in tests
        ]
        by_bot = [trials.run(design, bot, table=True, fights=n) for bot, n in bots.items()]
        exploits = finding.searched(design, trials, searcher, searches)
    question = trials.question("report", design, expert_fights=experts, expert_budget=expert.budget)
    return Report(question, base, by_bot, effects, exploits, Deferred(trials.options))
