"""`simulate`, and the run that it returns."""

import threading
import time
from dataclasses import replace
from functools import cached_property
from math import inf
from typing import TYPE_CHECKING, Any

from braziers.background import in_background
from braziers.bots.bot import Bot, BotLike, as_bot, forbidden_bits
from braziers.bots.users.python import game_from
from braziers.checks import bounded
from braziers.compiler.columns import CELL_BITS, LIMIT_MET
from braziers.compiler.kernels import load_kernels
from braziers.compiler.text_columns import columns_for
from braziers.core.words import counted
from braziers.design import Design, load
from braziers.design.variant import variation
from braziers.errors import BraziersError, advice, quoted
from braziers.files import PathLike
from braziers.limits import MAX_ANSWERED, MAX_FIGHTS, MAX_THREADS
from braziers.play.game import Game
from braziers.render.html import html
from braziers.render.progress import Progress
from braziers.schema.position import Outcome
from braziers.sim.cluster import play_on_cluster
from braziers.sim.digests import ruleset_code
from braziers.sim.job import Job, Runner, TrainingPlan
from braziers.sim.threads import cores, play_on_threads
from braziers.sim.totals import Batch
from braziers.sim.training import is_trained, run_seed, trained, training_work
from braziers.stats.estimate import (
    Estimate,
    Z,
    checked_precision,
    in_percent,
    mean,
    sample_size,
    share,
)
from braziers.stats.learning import allowing, is_barren, is_rising, luck_of_training

if TYPE_CHECKING:
    import polars as pl

    from braziers.sim.tables import Tables

DEFAULT_FIGHTS = 10_000
ROUGH_FIGHTS = 600
FIRST_LOOK = 100
"""The fights played before a run with a stated precision first looks at its interval."""
PATIENCE_WITH_TRAINING = 8
"""Chance can make trainings seem to differ, and more fights then narrow the interval. They do not
if the trainings really differ, so a precision gets at most this many times what the dice need."""
STILL_LEARNING = "The learner was still improving when its training ended: give it a larger budget."
BARREN = "The learner hardly won in training, so it may have missed how to: try greedy too."


class Run:
    """Simulated fights, added up. `simulate` makes one, and it never changes.

    Every table is a polars DataFrame.
    """

    def __init__(self, job: Job, batch: Batch, seconds: float, is_rough: bool = False) -> None:
        self._job, self._batch, self._columns = job, batch, columns_for(job.design)
        self._is_rough = is_rough
        """It stands in for a run that is still to be played, so its figures have no intervals."""
        self._stake_scale: Estimate | None = None
        """See `lab/stakes.py`. It takes further fights, so it is kept once it is measured."""
        self._code = {job.design.ruleset: ruleset_code(job.design.ruleset)}
        self.design: Design = job.design
        self.bot: Bot = job.bot
        self.seed: int = job.seed
        self.seconds: float = seconds
        """The time spent playing, without loading, compiling or training."""
        ends: list[int] = batch.totals.ends[:, -len(Outcome) :].sum(axis=0).tolist()
        self.wins, self.losses, self.timeouts = ends
        self.fights: int = sum(ends)
        self.win_rate, self.loss_rate, self.timeout_rate = map(self._share, Outcome)
        self.still_learning: bool = is_rising(batch.curve) and not is_rough
        """The learner's win rate was still rising when its training ended."""
        self.decisions: int = self._sums("decisions")[0]
        """Moves played, in all fights together."""
        self.event_limit_met: int = self._sums(LIMIT_MET)[0] if self.design.has_text else 0
        """Fights in which text set off more events than a turn answers."""

    def _sums(self, column: str) -> tuple[int, int]:
        total, high, low = self._batch.totals.moments[:, self._columns.names.index(column)].tolist()
        return total, (high << CELL_BITS) + low

    def _count(self, name: str) -> int:
        """The fights with an outcome, or that reached a milestone."""
        ends = self._batch.totals.ends
        return int(ends[1:, [*self._columns.milestones, *Outcome].index(name)].sum())

    def _luck(self, name: str) -> float:
        """The margin for the luck of training, in a mean, or an outcome's or milestone's share."""
        sums = self._batch.totals.by_training
        if self._is_rough:
            return inf
        if not len(sums):
            return 0.0
        fights = sums[:, : len(Outcome)].sum(axis=1)
        totals = sums[:, [*Outcome, *self._columns.names].index(name)]
        means = (totals[fights > 0] / fights[fights > 0]).tolist()
        if name in self._averaged:
            return luck_of_training(mean(*self._sums(name), self.fights), means)
        return luck_of_training(share(self._count(name), self.fights), means)

    def _share(self, name: str, z: float = Z) -> Estimate:
        return allowing(share(self._count(name), self.fights, z), self._luck(name) * z / Z, 0, 1)

    @property
    def _averaged(self) -> list[str]:
        return [name for name in self._columns.names[1:] if name not in self._columns.milestones]

    def mean(self, column: str) -> Estimate:
        """The mean over fights of "turns", "player_hp", "enemy_hp" or any row of `counts`."""
        if column not in self._averaged:
            raise BraziersError(f"{quoted(column)} has no mean. {advice(column, self._averaged)}")
        return allowing(mean(*self._sums(column), self.fights), self._luck(column), least=0)

    @property
    def _tables(self) -> "Tables":
        from braziers.sim.tables import Tables  # The command line starts sooner without polars.

        return Tables(self._batch, self.design, self._columns)

    @cached_property
    def table(self) -> "pl.DataFrame":
        """A row for each fight: its outcome, length, final HP, counts and milestones."""
        if not self._job.table:
            raise BraziersError("This run kept no per-fight table. Run it with table=True.")
        return self._tables.per_fight()

    @property
    def counts(self) -> "pl.DataFrame":
        """What was placed, fired, spent and wasted: each total, and its mean in a fight."""
        meanings = self._columns.meanings
        rows = [(n, meanings[n], self._sums(n)[0], *self.mean(n)) for n in self._averaged]
        return self._tables.counts(rows)

    @property
    def ledger(self) -> "pl.DataFrame":
        """The income that was gained, spent and wasted."""
        return self._tables.ledger()

    @property
    def damage(self) -> "pl.DataFrame":
        """The rows of `counts` that give the damage dealt by each source, overkill included."""
        counts = self.counts
        return counts.filter(counts["column"].is_in(self._columns.sources))

    @property
    def bands(self) -> "pl.DataFrame":
        """The mean and percentiles of income and each column of `Game.turns`, turn by turn."""
        return self._tables.bands()

    @property
    def lengths(self) -> "pl.DataFrame":
        """How many fights were won, lost and timed out on each turn."""
        return self._tables.lengths()

    @property
    def final_hp(self) -> "pl.DataFrame":
        """How many fights left the player, and the enemy, at each HP."""
        return self._tables.final_hp()

    @property
    def cards(self) -> "pl.DataFrame":
        """How often each card was drawn, placed and fired, and the damage it dealt."""
        return self._tables.cards()

    @property
    def sentences(self) -> "pl.DataFrame":
        """How often each sentence of the design's text ran, or as a modifier changed an amount."""
        return self._tables.sentences()

    @property
    def placements(self) -> "pl.DataFrame":
        """How often each card was placed in each slot, and fired from it."""
        return self._tables.placements()

    @property
    def milestones(self) -> "pl.DataFrame":
        """How many fights reached each milestone, such as Shunya's arrival, and when."""
        return self._tables.milestones(self._share)

    @property
    def learning(self) -> "pl.DataFrame":
        """The learning curve: the win rate in each stage of training. Other bots have none."""
        return self._tables.learning()

    def game(self, fight: int) -> Game:
        """One fight, counting from 0, exactly as the bot played it."""
        job, index = self._job, bounded("fight", fight, self.fights - 1)
        job.check_rules()
        if index in self._batch.scripts:
            return game_from(job.design, job.fight_seed(index), self._batch.scripts[index].tolist())
        load_kernels(job.design.ruleset, job.kernels, None, shown=True)
        runner = self._replayed(index)
        differs = job.table and (runner.batch().row(index) != self._batch.row(index)).any()
        if job.bot.function is not None and not differs:  # Other moves can give the same row.
            differs = runner.last_script() != self._replayed(index).last_script()
        if differs:
            raise BraziersError(
                f"Fight {index} went differently this time, so the bot {quoted(job.bot.name)} has "
                "randomness of its own. Take it from view.luck."
            )
        return runner.last_game()

    def _replayed(self, index: int) -> Runner:
        runner = Runner(self._job, trained(self._job, cores(), None, shown=True).network)
        if self._job.is_python:
            runner.play(index, 1)
        else:
            in_background([lambda: runner.play(index, 1)], None, halt=runner.halt)
        return runner

    def more(
        self,
        fights: int,
        *,
        threads: int | None = None,
        client: Any = None,
        progress: bool = True,
        stop: threading.Event | None = None,
    ) -> "Run":
        """A run with this many further fights: the same as asking for them all at first."""
        count = bounded("fights", fights, MAX_FIGHTS - self.fights, 1)
        stretch = range(self.fights, self.fights + count)
        self._job.check_room(stretch.stop)
        batch, seconds = play(self._job, stretch, threads, client, progress, stop)
        return Run(self._job, self._batch + batch, self.seconds + seconds, self._is_rough)

    def chart(self) -> Any:
        """The Altair chart that the run draws in a notebook."""
        from braziers.render.charts.results import result_chart

        return result_chart(
            {"kind": "simulate", "fights": self.fights, **self._tables.chart_data()}
        )

    def _repr_html_(self) -> str:
        return html(
            "run",
            name=self.design.name,
            differs=variation(self.design),
            bot=str(self.bot),
            fights=counted(self.fights, "fight"),
            seed=self.seed,
            rates=map(in_percent, (self.win_rate, self.loss_rate, self.timeout_rate)),
            caveat=caveats(self),
            chart=self.chart(),
        )

    def __repr__(self) -> str:
        caution = caveats(self)
        return (
            f"<Run {self.design.name!r}, {self.bot}, {counted(self.fights, 'fight')}, "
            f"seed {self.seed}: won {in_percent(self.win_rate)}, "
            f"{self.mean('turns').value:.2f} turns{f'. {caution}' if caution else ''}>"
        )


def limit_in_words(run: Run) -> str:
    """Empty if no fight met it."""
    if not run.event_limit_met:
        return ""
    fights = counted(run.event_limit_met, "fight")
    return f"In {fights}, text met the limit of {MAX_ANSWERED} events a turn."


def caveats(*runs: Run) -> str:
    """What a reader of these runs should know, and how to get a better answer."""
    finished = [run for run in runs if not run._is_rough]
    said = [limit_in_words(max(runs, key=lambda run: run.event_limit_met))]
    if any(run.still_learning for run in finished):
        said.append(STILL_LEARNING)
    if any(is_barren(run._batch.curve) for run in finished):
        said.append(BARREN)
    return " ".join(filter(None, said))


def play(
    job: Job,
    fights: range,
    threads: int | None,
    client: Any,
    progress: bool,
    stop: threading.Event | None,
) -> tuple[Batch, float]:
    threads = cores() if threads is None else bounded("threads", threads, MAX_THREADS, 1)
    job.check_room(len(fights))
    job.check_rules()
    if client is None:
        load_kernels(job.design.ruleset, job.kernels, stop, progress)
    networks, curve = trained(job, threads, stop, progress)
    started = time.perf_counter()
    with Progress(progress) as bar:
        if client is None:
            batch = play_on_threads(job, networks, fights, threads, stop, bar)
        else:
            batch = play_on_cluster(job, networks, fights, client, stop, bar)
        bar.counted(len(fights), len(fights), "fights", job.cost)
    return replace(batch, curve=curve.tolist()), time.perf_counter() - started


def first_look(
    design: Design,
    bot: Bot,
    seed: int,
    *,
    fights: int = ROUGH_FIGHTS,
    like: Design | None = None,
    threads: int | None = None,
    stop: threading.Event | None = None,
) -> Run:
    """A rough run that needs no new training.

    A trained bot plays by the trainings that are kept of this design, or else of the design `like`.
    With neither, it plays by the shipped weights.
    """
    for lesson in (
        TrainingPlan(design),
        TrainingPlan(like or design),
        TrainingPlan(design, effort=0),
    ):
        job = Job(design, bot, seed, False, lesson)
        if is_trained(job):
            break
    return Run(job, *play(job, range(fights), threads, None, False, stop), is_rough=True)


def simulate(
    design: Design | PathLike,
    *,
    bot: BotLike | None = None,
    fights: int | None = None,
    seed: int | None = None,
    precision: float | None = None,
    table: bool = True,
    threads: int | None = None,
    client: Any = None,
    progress: bool = True,
    stop: threading.Event | None = None,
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
    options = {"threads": threads, "client": client, "progress": progress, "stop": stop}
    aim = None if precision is None else checked_precision(precision)
    likely = most if aim is None else min(most, sample_size(1 / 2, aim))
    job.check_room(likely)
    with Progress(progress) as bar:
        bar.expect(sum(training_work([job])) + likely * job.cost)
        if aim is None:
            return Run(job, *play(job, range(most), **options))
        run = Run(job, *play(job, range(min(most, FIRST_LOOK)), **options))
        while (rate := share(run.wins, run.fights)).margin > aim and run.fights < most:
            needed = sample_size((rate.low + rate.high) / 2, aim)
            total = min(most, 16 * run.fights, max(needed, run.fights + 1 + run.fights // 50))
            run = run.more(total - run.fights, **options)
        most = min(most, PATIENCE_WITH_TRAINING * run.fights)
        while run.win_rate.margin > aim and run.fights < most:
            run = run.more(min(1 + run.fights // 4, most - run.fights), **options)
    return run
