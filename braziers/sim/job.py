"""What a run is to play, and the calls to the kernels that play it."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

import numpy as np

from braziers.bots.bot import BUILT_IN, Bot, Compiled, forbidden_bits, is_learning_bot
from braziers.bots.learner.layout import NetworkLayout
from braziers.bots.learner.network import Floats
from braziers.bots.learner.policy import temperature_at
from braziers.bots.learner_state import MAX_LOGGED_TURNS, Row
from braziers.bots.users.python import bot_error, follow_script, game_from, play_in_python
from braziers.bots.workspace import Workspace
from braziers.compiler.kernels import Recipe, Source, kernels_for
from braziers.compiler.records import Records, blank, duplicate, fill, layout
from braziers.compiler.text_columns import columns_for, damage_columns, sentences_of
from braziers.core.fight import Fight
from braziers.design import Design
from braziers.errors import BraziersError, RulesError
from braziers.limits import MAX_MOVES, MAX_TABLE_FIGHTS
from braziers.memory import check_table_fits
from braziers.play.forecast import odds
from braziers.play.game import Game, timeline_of
from braziers.play.referee import Referee
from braziers.sim.chances import MAX_LOGGED_FIGHTS, Chances
from braziers.sim.fight_loop import fight_keys, play_fights
from braziers.sim.kept_trainings import Training
from braziers.sim.totals import Batch, Totals

INT16_MAX = np.iinfo(np.int16).max
NO_NETWORKS = Training().network
TRAININGS = 4
"""A trained bot is trained this many times, and its trainings take turns at a run's fights."""
COSTS = {"random": 0.05, "greedy": 0.15, "casual": 1.0, "learner": 1.0}
ROLLOUT_COST, PYTHON_COST = 2.5, 150.0
"""See `Job.cost`."""


def chooser_of(bot: Bot) -> Source:
    """The kernel that chooses the bot's moves."""
    function = bot.function
    if not isinstance(function, Compiled):
        return BUILT_IN[bot.name] if function is None else follow_script

    def build(bridge: Any) -> Any:
        from braziers.bots.users.compiled import compile_bot  # It imports numba.

        return compile_bot(bridge, function)

    return Recipe(function.token, build)


def workspace_for(referee: Referee, fight: Fight, bot: Bot) -> Records:
    workspaces = blank(Workspace, referee.ruleset.name)
    workspaces["forbidden"] = forbidden_bits(bot, referee.design)
    workspaces["plays_at_random"] = chooser_of(bot) is BUILT_IN["random"]
    fill(workspaces[0], "fight", fight)
    copies = ["unopened", "known"]
    if is_learning_bot(bot):
        copies += ["world", "masked", "trial"]
        fill(workspaces[0]["learner"], "feature_map", NetworkLayout(referee).feature_map())
        if bot.skill is None:
            workspaces["budget"] = bot.budget
        else:
            workspaces["learner"]["temperature"] = temperature_at(bot.skill)
    duplicate(workspaces, "fight", copies)
    return workspaces


def as_rows(networks: Floats, ruleset: str) -> Records:
    """The same memory, as a kernel takes it."""
    return networks.reshape(-1).view(layout(Row, ruleset))


class TrainingPlan(NamedTuple):
    """What a bot is trained on, and for how long. A rough run can cut either short."""

    design: Design
    """It may be another design of the same ruleset than the one that is played."""
    effort: float = 1
    """Below 1 there is a single training, on this share of the usual fights."""


@dataclass
class Job:
    """All that decides how fight i goes, and whether its row is kept."""

    design: Design
    bot: Bot
    seed: int
    table: bool
    training_plan: TrainingPlan | None = None
    """With none, a trained bot has its full trainings on this design."""
    makes_test_moves: bool = False
    """A trained bot makes up to one move of each fight at random."""
    digest: str = field(init=False)
    """Of the rules' code, as it was when the job was made."""

    def __post_init__(self) -> None:
        self.digest = kernels_for(self.design.ruleset).snapshot.digest

    @property
    def has_its_rules(self) -> bool:
        return self.digest == kernels_for(self.design.ruleset).snapshot.digest

    def check_rules(self) -> None:
        if not self.has_its_rules:
            raise BraziersError(
                "The code of the rules has changed since this run began, so its fights would go "
                "differently now. Simulate again, or put the rules back as they were."
            )

    @property
    def kernels(self) -> list[Source]:
        return [play_fights, chooser_of(self.bot)]

    @property
    def is_python(self) -> bool:
        return chooser_of(self.bot) is follow_script

    @property
    def cost(self) -> float:
        """About how long a fight takes, where one of the learner's takes 1."""
        if self.bot.function is not None:
            return PYTHON_COST if self.is_python else COSTS["greedy"]
        if self.bot.name == "expert":
            return 1 + ROLLOUT_COST * (self.bot.budget or 0)
        return COSTS[self.bot.name]

    def check_room(self, fights: int, runs: int = 1) -> None:
        """Refuse tables that could not be kept and read, for so many runs like this one."""
        if not self.table:
            return
        if fights > MAX_TABLE_FIGHTS:
            raise BraziersError(
                f"A per-fight table holds {MAX_TABLE_FIGHTS:,} fights at most, and this run could "
                f"take {fights:,}. Pass table=False."
            )
        check_table_fits(fights, runs, len(columns_for(self.design).names), self.is_python)

    def fight_seed(self, index: int) -> int:
        return fight_keys(self.seed, index)[0]


class Runner:
    """Plays any of a job's fights on one thread, and adds them up."""

    def __init__(
        self, job: Job, networks: Floats = NO_NETWORKS, start: Fight | None = None
    ) -> None:
        """`networks` are a trained bot's. With a `start`, every fight plays on from it."""
        self.job, self.referee = job, Referee(job.design)
        self._kernels = list(map(kernels_for(job.design.ruleset).get, job.kernels))
        self._array = workspace_for(self.referee, start or self.referee.unopened(), job.bot)
        self.workspace = self._array[0]
        self.workspace["seed"] = job.seed
        self.workspace["starts_from_known"] = start is not None
        fill(self.workspace["fight"]["tally"], "columns", damage_columns(job.design))
        self._networks = as_rows(networks, job.design.ruleset)
        self._batch = Batch(Totals.zeros(job.design))
        self._columns = columns_for(job.design)

    def halt(self) -> None:
        self.workspace["halt"] = 1

    @property
    def halted(self) -> bool:
        return bool(self.workspace["halt"])

    def play(self, first: int, count: int) -> np.ndarray:
        """Play consecutive fights, and give their rows of the per-fight table."""
        rows = np.empty((count, len(self._columns.names)), np.int32)
        is_learning = self.workspace["learner"]["learning_rate"] > 0
        plays_by_trainings = is_learning_bot(self.job.bot) and not is_learning
        if self.job.is_python:
            for at in range(count):
                self._write_script(first + at)
                self._run_kernel(first + at, rows[at : at + 1])
        elif plays_by_trainings and not self.workspace["starts_from_known"]:
            self._run_logging(first, rows)
        else:
            self._run_kernel(first, rows)
        if plays_by_trainings:
            self._batch.totals.add_by_training(rows, first, TRAININGS, self._columns)
        if self.job.table:
            self._batch.rows[first] = rows.astype(np.int16) if rows.max() <= INT16_MAX else rows
        return rows

    def _write_script(self, index: int) -> None:
        keys = fight_keys(self.job.seed, index)
        script = play_in_python(self.referee, self.job.bot, index, *keys)
        self.workspace["script"][: len(script)] = script
        if self.job.table:
            self._batch.scripts[index] = np.array(script)

    def _run_logging(self, first: int, rows: np.ndarray) -> None:
        """Play as many fights at a time as the turn log surely has room for."""
        log = self.workspace["turn_log"]
        log["is_on"], log["makes_test_moves"] = 1, self.job.makes_test_moves
        room = MAX_LOGGED_TURNS // (self.job.design.rules.turn_limit + 1)
        for at in range(0, len(rows), room):
            start, part = first + at, rows[at : at + room]
            log["size"] = 0
            self._run_kernel(start, part)
            if start < MAX_LOGGED_FIGHTS:
                turns = self.last_turn_log()
                turns = turns[turns["fight"] < MAX_LOGGED_FIGHTS]
                kept_rows = part[: MAX_LOGGED_FIGHTS - start]
                self._batch.chances[start] = Chances.from_log(turns, start, kept_rows)

    def last_turn_log(self) -> Records:
        """The `LoggedTurn`s of the kernel's last call."""
        log = self.workspace["turn_log"]
        turns: Records = log["turns"][: log["size"]]
        return turns

    def _run_kernel(self, first: int, rows: np.ndarray) -> None:
        loop, choose = self._kernels
        sums = self._batch.totals
        arrays = (sums.moments, sums.ends, sums.finals, sums.turn_sums, sums.spread)
        try:
            loop(self._array, choose, self._networks, first, rows, *arrays)
        except Exception as fault:
            if self.referee.ruleset.own:
                self._explain_rules(fault)
            if self.job.bot.function is None:
                raise
            index = int(self.workspace["index"])
            raise bot_error(self.job.bot, index, self.last_game(), fault) from None

    def _explain_rules(self, fault: Exception) -> None:
        """Meet the same fault as Python, which can show the designer's line."""
        if not self.workspace["starts_from_known"]:
            timeline = timeline_of(self.last_game())
            for action in self.referee.legal_actions(timeline.fight):
                odds(self.referee, timeline.fight, action)
        if self.job.bot.function is None:
            raise RulesError(
                f"The rules of {self.referee.ruleset.title} failed in a simulated fight: {fault}. "
                "braziers.rules.check, with more fights, can find the line."
            ) from None

    def last_game(self) -> Game:
        """The fight that the kernel played last, as far as it went."""
        index, moves = int(self.workspace["index"]), int(self.workspace["decisions"])
        if moves > MAX_MOVES:
            raise BraziersError(
                f"Fight {index} took {moves:,} moves, and a game is limited to {MAX_MOVES:,}."
            )
        return game_from(self.job.design, self.job.fight_seed(index), self.last_script())

    def last_script(self) -> list[int]:
        script: list[int] = self.workspace["script"][: self.workspace["decisions"]].tolist()
        return script

    def batch(self) -> Batch:
        tally, design = self.workspace["fight"]["tally"], self.job.design
        cards, ran = tally["cards"][: len(design.cards)], tally["ran"][: len(sentences_of(design))]
        by_card = np.column_stack([cards[name] for name in cards.dtype.names])
        totals = replace(self._batch.totals.trimmed(), cards=by_card, ran=ran.copy())
        return replace(self._batch, totals=totals)


def halt_all(runners: Iterable[Runner]) -> None:
    for runner in runners:
        runner.halt()
