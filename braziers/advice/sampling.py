"""Rollouts by the learner from one position of a game."""

import json
import threading
from collections.abc import Sequence
from functools import partial
from hashlib import sha256
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from braziers.background import in_background
from braziers.bots.bot import Bot
from braziers.bots.learner.network import Floats
from braziers.compiler.columns import DECISIONS, ENEMY_HP, OUTCOME, PLAYER_HP, WON
from braziers.compiler.legal_moves import pack
from braziers.core.cards import conceal
from braziers.core.fight import Fight, is_over
from braziers.core.moves import Action
from braziers.core.streams import Stream, random_key
from braziers.errors import BraziersError, quoted
from braziers.play.game import Game, timeline_of
from braziers.play.referee import Referee
from braziers.play.replay import Replay
from braziers.play.timeline import Timeline
from braziers.sim.job import Job, Runner, halt_all
from braziers.sim.loading import load_kernels
from braziers.sim.options import RunOptions
from braziers.sim.training import trained

WORLDS = 4000
FEWEST_WORLDS = 16
MOST_THREADS = 4


def advice_options(stop: threading.Event | None) -> RunOptions:
    """A caller that passes `stop` is a worker thread, which has nowhere to show progress."""
    return RunOptions(progress=stop is None, stop=stop)


def concealed(fight: Fight) -> Fight:
    known = fight.copy()
    conceal(known)
    return known


def visible_key(referee: Referee, fight: Fight) -> int:
    """A bot's key for a position, made only of what a player can see."""
    digest = sha256(json.dumps(referee.describe(concealed(fight)), sort_keys=True).encode())
    return int.from_bytes(digest.digest()[:7])


def timeline_in(game: Game | Replay) -> Timeline:
    """A copy, which later moves in the game do not change."""
    if not isinstance(game, Game | Replay):
        raise BraziersError(
            f"{quoted(game)} is not a Game or a Replay. A board's fight is board.game, "
            "and a saved one is bz.Replay.load(path)."
        )
    timeline = timeline_of(game.game() if isinstance(game, Replay) else game)
    return Timeline(timeline.seed, timeline.steps)


def network_for(timeline: Timeline, bot: Bot, options: RunOptions) -> Floats:
    """One training, under seed 0.

    A fight that began from a scenario may be nothing like a dealt one, so it trains from there.
    """
    referee, first = timeline.referee, timeline.steps[0].fight
    is_dealt = visible_key(referee, first) == visible_key(referee, referee.opening(timeline.seed))
    position = None if is_dealt or is_over(first) else concealed(first)
    job = Job(referee.design, bot, seed=0, table=False)
    return trained(job, options, count=1, position=position).network


class Rollouts:
    """For each action, how the fight went in each of the same worlds."""

    def __init__(self, rows: NDArray[np.int32]) -> None:
        self.wins: NDArray[np.bool_] = rows[..., OUTCOME] == WON
        self.margins: list[int] = (rows[..., PLAYER_HP] - rows[..., ENEMY_HP]).sum(axis=1).tolist()


def sample(
    timeline: Timeline,
    fight: Fight,
    actions: Sequence[Action],
    *,
    effort: int,
    options: RunOptions,
    networks: Floats | None = None,
) -> Rollouts:
    """Where fights are long, it takes fewer worlds, to simulate about `effort` moves at most.

    The learner is trained on the design, unless it is given its `networks`.
    """
    referee = timeline.referee
    seed = random_key(visible_key(referee, fight), Stream.BOT, 0)
    job = Job(referee.design, Bot("learner"), seed, table=False)
    load_kernels(referee.ruleset.name, job.kernels, options)
    if networks is None:
        networks = network_for(timeline, job.bot, options)
    known = concealed(fight)
    runners = [Runner(job, networks, known) for _ in range(min(options.thread_count, MOST_THREADS))]
    played: dict[int, NDArray[np.int32]] = {}

    def play(runner: Runner, first: int, end: int) -> None:
        rows = []
        for action in actions:
            runner.workspace["script"][0], runner.workspace["given_moves"] = pack(action), 1
            rows.append(runner.play(first, end - first))
        played[first] = np.array(rows)

    halt = partial(halt_all, runners)
    in_background([partial(play, runners[0], 0, FEWEST_WORLDS)], options.stop, halt=halt)
    worlds = min(WORLDS, effort * FEWEST_WORLDS // int(played[0][..., DECISIONS].sum()))
    bounds = np.linspace(FEWEST_WORLDS, worlds, len(runners) + 1).astype(int).tolist()
    tasks = [
        partial(play, runner, first, end)
        for runner, (first, end) in zip(runners, pairwise(bounds), strict=True)
        if first < end
    ]
    in_background(tasks, options.stop, halt=halt)
    return Rollouts(np.hstack([played[first] for first in sorted(played)]))
