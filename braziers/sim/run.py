"""`simulate`, and the run that it returns."""

import time
from dataclasses import replace
from functools import cached_property
from typing import TYPE_CHECKING, Any, Unpack

from braziers.bots.bot import Bot, BotLike, as_bot, forbidden_bits
from braziers.bots.users.python import game_from
from braziers.checks import bounded
from braziers.core.words import counted
from braziers.design import Design, load
from braziers.design.variant import variation
from braziers.errors import BraziersError, advice, quoted
from braziers.files import PathLike
from braziers.limits import MAX_FIGHTS
from braziers.play.game import Game
from braziers.render.html import html
from braziers.render.progress import Progress
from braziers.schema.position import Outcome
from braziers.sim.caveats import Caveat, caveats_about, caveats_in_words
from braziers.sim.cluster import play_on_cluster
from braziers.sim.job import Job, TrainingPlan
from braziers.sim.loading import load_kernels
from braziers.sim.options import OptionKeywords, RunOptions, options_for
from braziers.sim.sample import Sample
from braziers.sim.threads import play_on_threads
from braziers.sim.totals import Batch
from braziers.sim.training import is_trained, run_seed, trained, training_work
from braziers.stats.estimate import (
    Estimate,
    checked_precision,
    in_percent,
    sample_size,
    share,
)

if TYPE_CHECKING:
    import polars as pl

DEFAULT_FIGHTS = 10_000
ROUGH_FIGHTS = 600
QUIET = RunOptions(progress=False)
FIRST_LOOK = 100
"""The fights played before a run with a stated precision first looks at its interval."""
PATIENCE_WITH_TRAINING = 8
"""Chance can make trainings seem to differ, and more fights then narrow the interval. They do not
if the trainings really differ, so a precision gets at most this many times what the dice need."""


class Run:
    """Simulated fights, added up. `simulate` makes one, and it never changes.

    Every table is a polars DataFrame.
    """

    def __init__(self, job: Job, batch: Batch, seconds: float, is_rough: bool = False) -> None:
        self._sample = sample = Sample(job, batch, is_rough)
        self.is_rough: bool = is_rough
        """It stands in for a run that is still to be played, so its figures have no intervals."""
        self.design: Design = job.design
        self.bot: Bot = job.bot
        self.seed: int = job.seed
        self.seconds: float = seconds
        """The time spent playing, without loading, compiling or training."""
        self.wins, self.losses, self.timeouts = sample.outcomes
        self.fights: int = sample.fights
        self.win_rate, self.loss_rate, self.timeout_rate = map(sample.share, Outcome)
        self.still_learning: bool = sample.still_learning
        """The learner's win rate was still rising when its training ended."""
        self.decisions: int = sample.sums("decisions")[0]
        """Moves played, in all fights together."""
        self.event_limit_met: int = sample.event_limit_met
        """Fights in which text set off more events than a turn answers."""

    def mean(self, column: str) -> Estimate:
        """The mean over fights of "turns", "player_hp", "enemy_hp" or any row of `counts`."""
        if column not in (known := self._sample.averaged):
            raise BraziersError(f"{quoted(column)} has no mean. {advice(column, known)}")
        return self._sample.mean(column)

    @cached_property
    def table(self) -> "pl.DataFrame":
        """A row for each fight: its outcome, length, final HP, counts and milestones."""
        if not self._sample.job.table:
            raise BraziersError("This run kept no per-fight table. Run it with table=True.")
        return self._sample.tables.per_fight()

    @property
    def counts(self) -> "pl.DataFrame":
        """What was placed, fired, spent and wasted: each total, and its mean in a fight."""
        sample = self._sample
        rows = [
            (name, sample.columns.meanings[name], sample.sums(name)[0], *sample.mean(name))
            for name in sample.averaged
        ]
        return self._sample.tables.counts(rows)

    @property
    def ledger(self) -> "pl.DataFrame":
        """The income that was gained, spent and wasted."""
        return self._sample.tables.ledger()

    @property
    def damage(self) -> "pl.DataFrame":
        """The rows of `counts` that give the damage dealt by each source, overkill included."""
        counts = self.counts
        return counts.filter(counts["column"].is_in(self._sample.columns.sources))

    @property
    def bands(self) -> "pl.DataFrame":
        """The mean and percentiles of income and each column of `Game.turns`, turn by turn."""
        return self._sample.tables.bands()

    @property
    def lengths(self) -> "pl.DataFrame":
        """How many fights were won, lost and timed out on each turn."""
        return self._sample.tables.lengths()

    @property
    def final_hp(self) -> "pl.DataFrame":
        """How many fights left the player, and the enemy, at each HP."""
        return self._sample.tables.final_hp()

    @property
    def cards(self) -> "pl.DataFrame":
        """How often each card was drawn, placed and fired, and the damage it dealt."""
        return self._sample.tables.cards()

    @property
    def sentences(self) -> "pl.DataFrame":
        """How often each sentence of the design's text ran, or as a modifier changed an amount."""
        return self._sample.tables.sentences()

    @property
    def placements(self) -> "pl.DataFrame":
        """How often each card was placed in each slot, and fired from it."""
        return self._sample.tables.placements()

    @property
    def milestones(self) -> "pl.DataFrame":
        """How many fights reached each milestone, such as Shunya's arrival, and when."""
        return self._sample.tables.milestones(self._sample.share)

    @property
    def learning(self) -> "pl.DataFrame":
        """The learning curve: the win rate in each stage of training. Other bots have none."""
        return self._sample.tables.learning()

    def game(self, fight: int) -> Game:
        """One fight, counting from 0, exactly as the bot played it."""
        job, index = self._sample.job, bounded("fight", fight, self.fights - 1)
        job.check_rules()
        if index in self._sample.batch.scripts:
            return game_from(
                job.design, job.fight_seed(index), self._sample.batch.scripts[index].tolist()
            )
        load_kernels(job.design.ruleset, job.kernels, RunOptions())
        runner = self._sample.replayed(index)
        differs = job.table and (runner.batch().row(index) != self._sample.batch.row(index)).any()
        if job.bot.function is not None and not differs:  # Other moves can give the same row.
            differs = runner.last_script() != self._sample.replayed(index).last_script()
        if differs:
            raise BraziersError(
                f"Fight {index} went differently this time, so the bot {quoted(job.bot.name)} has "
                "randomness of its own. Take it from view.luck."
            )
        return runner.last_game()

    def more(self, fights: int, **options: Unpack[OptionKeywords]) -> "Run":
        """A run with this many further fights: the same as asking for them all at first."""
        count = bounded("fights", fights, MAX_FIGHTS - self.fights, 1)
        return extended(self, count, options_for(self.more, options))

    def chart(self) -> Any:
        """The Altair chart that the run draws in a notebook."""
        from braziers.render.charts.runs import run_chart
        from braziers.render.charts.static import themed

        return themed(run_chart({"fights": self.fights, **self._sample.tables.chart_data()}))

    def _repr_html_(self) -> str:
        return html(
            "run",
            name=self.design.name,
            differs=variation(self.design),
            bot=str(self.bot),
            fights=counted(self.fights, "fight"),
            seed=self.seed,
            rates=map(in_percent, (self.win_rate, self.loss_rate, self.timeout_rate)),
            caveat=caveats_in_words(caveats_of(self)),
            chart=self.chart(),
        )

    def __repr__(self) -> str:
        caution = caveats_in_words(caveats_of(self))
        return (
            f"<Run {self.design.name!r}, {self.bot}, {counted(self.fights, 'fight')}, "
            f"seed {self.seed}: won {in_percent(self.win_rate)}, "
            f"{self.mean('turns').value:.2f} turns{f'. {caution}' if caution else ''}>"
        )


def sample_of(run: Run) -> Sample:
    return run._sample


def caveats_of(*runs: Run) -> tuple[Caveat, ...]:
    return caveats_about(map(sample_of, runs))


def extended(run: Run, count: int, options: RunOptions) -> Run:
    sample, stretch = sample_of(run), range(run.fights, run.fights + count)
    sample.job.check_room(stretch.stop)
    batch, seconds = play(sample.job, stretch, options)
    return Run(sample.job, sample.batch + batch, run.seconds + seconds, run.is_rough)


def play(job: Job, fights: range, options: RunOptions) -> tuple[Batch, float]:
    job.check_room(len(fights))
    job.check_rules()
    if options.client is None:
        load_kernels(job.design.ruleset, job.kernels, options)
    networks, curve = trained(job, options)
    started = time.perf_counter()
    with Progress(options.progress) as bar:
        if options.client is None:
            batch = play_on_threads(job, networks, fights, options, bar)
        else:
            batch = play_on_cluster(job, networks, fights, options, bar)
        bar.counted(len(fights), len(fights), "fights", job.cost)
    return replace(batch, curve=curve.tolist()), time.perf_counter() - started


def first_look(
    design: Design,
    bot: Bot,
    seed: int,
    *,
    fights: int = ROUGH_FIGHTS,
    like: Design | None = None,
    options: RunOptions = QUIET,
) -> Run:
    """A rough run that needs no new training.

    A trained bot plays by the trainings that are kept of this design, or else of the design `like`.
    With neither, it plays by the shipped weights.
    """
    plans = [TrainingPlan(design), TrainingPlan(like or design), TrainingPlan(design, effort=0)]
    for plan in plans:
        job = Job(design, bot, seed, table=False, training_plan=plan)
        if is_trained(job):
            break
    return Run(job, *play(job, range(fights), options), is_rough=True)


def run_of(job: Job, fights: int, options: RunOptions) -> Run:
    """Under the rules that the job's design was made with, where `simulate` takes the latest."""
    forbidden_bits(job.bot, job.design)
    job.check_room(fights)
    return Run(job, *play(job, range(fights), options))


def simulate(
    design: Design | PathLike,
    *,
    bot: BotLike | None = None,
    fights: int | None = None,
    seed: int | None = None,
    precision: float | None = None,
    table: bool = True,
    **options: Unpack[OptionKeywords],
) -> Run:
    """Have a bot play many fights (10,000 unless you say), and add them up.

    The bot is the learner unless you say.
    Under one seed, fight i has the same dice and shuffles whatever the design or the bot, and the
    result is the same on any number of `threads` or on a Dask `client`. With no seed, the run
    picks one. With `precision`, as in 0.01, it plays until the win rate's 95% interval reaches no
    further than that on average either side; `fights` is then the most it may play.
    `table=False` keeps no per-fight table. Setting `stop` from another thread raises `Stopped`.
    """
    design = load(design)
    job = Job(design, as_bot(bot), run_seed(seed), bool(table))
    forbidden_bits(job.bot, job.design)
    if fights is None:
        fights = DEFAULT_FIGHTS if precision is None else MAX_FIGHTS
    most = bounded("fights", fights, MAX_FIGHTS, 1)
    how = options_for(simulate, options)
    aim = None if precision is None else checked_precision(precision)
    likely = most if aim is None else min(most, sample_size(1 / 2, aim))
    job.check_room(likely)
    with Progress(how.progress) as bar:
        bar.expect(sum(training_work([job])) + likely * job.cost)
        if aim is None:
            return Run(job, *play(job, range(most), how))
        run = Run(job, *play(job, range(min(most, FIRST_LOOK)), how))
        while (rate := share(run.wins, run.fights)).margin > aim and run.fights < most:
            needed = sample_size((rate.low + rate.high) / 2, aim)
            total = min(most, 16 * run.fights, max(needed, run.fights + 1 + run.fights // 50))
            run = extended(run, total - run.fights, how)
        most = min(most, PATIENCE_WITH_TRAINING * run.fights)
        while run.win_rate.margin > aim and run.fights < most:
            run = extended(run, min(1 + run.fights // 4, most - run.fights), how)
    return run
