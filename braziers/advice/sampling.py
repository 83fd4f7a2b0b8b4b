"""Rollouts by the learner from one position of a game."""

import json
import threading
from collections.abc import Sequence
from functools import partial
from hashlib import sha256

import numpy as np
from numpy.typing import NDArray

from braziers.background import in_background
from braziers.bots.bot import Bot
from braziers.bots.hiding import conceal
from braziers.bots.learner.network import Floats
from braziers.compiler.columns import DECISIONS, ENEMY_HP, OUTCOME, PLAYER_HP
from braziers.compiler.kernels import load_kernels
from braziers.compiler.legal_moves import pack
from braziers.core.fight import Fight, is_over
from braziers.core.moves import Action
from braziers.core.streams import Stream, random_key
from braziers.errors import BraziersError, quoted
from braziers.play.game import Game, timeline_of
from braziers.play.referee import Referee
from braziers.play.replay import Replay
from braziers.play.timeline import Timeline
from braziers.sim.job import Job, Runner
from braziers.sim.threads import cores
from braziers.sim.training import trained

WORLDS = 4000
FEWEST_WORLDS = 16
MOST_THREADS = 4


def concealed(fight: Fight) -> Fight:
    known = fight.copy()
    conceal(known)
    return known


def visible_key(referee: Referee, fight: Fight) -> int:
    """A bot's key for a position, made only of what a player can see."""
    digest = sha256(json.dumps(referee.describe(concealed(fight)), sort_keys=True).encode())
    return int.from_bytes(digest.digest()[:7])


def timeline_in(game: Game | Replay) -> Timeline:
    """As it stands now, whatever is played meanwhile."""
    if not isinstance(game, Game | Replay):
        raise BraziersError(
            f"{quoted(game)} is not a Game or a Replay. A board's fight is board.game, "
            "and a saved one is bz.Replay.load(path)."
        )
    timeline = timeline_of(game.game() if isinstance(game, Replay) else game)
    return Timeline(timeline.seed, timeline.steps)


def network_for(timeline: Timeline, bot: Bot, stop: threading.Event | None) -> Floats:
    """The first training of seed 0, which is one that unseeded runs use.

    A fight that began from a scenario may be nothing like a dealt one, so that start is practised.
    """
    referee, first = timeline.referee, timeline.steps[0].fight
    is_dealt = visible_key(referee, first) == visible_key(referee, referee.opening(timeline.seed))
    puzzle = None if is_dealt or is_over(first) else concealed(first)
    return trained(Job(referee.design, bot, 0, False), 1, stop, stop is None, 1, puzzle).network


class Rollouts:
    """For each action, how the fight went in each of the same worlds."""

    def __init__(self, rows: NDArray[np.int32]) -> None:
        self.wins: NDArray[np.bool_] = rows[..., OUTCOME] == 0
        self.margins: list[int] = (rows[..., PLAYER_HP] - rows[..., ENEMY_HP]).sum(axis=1).tolist()


def sample(
    timeline: Timeline,
    fight: Fight,
    actions: Sequence[Action],
    *,
    effort: int,
    stop: threading.Event | None,
    networks: Floats | None = None,
) -> Rollouts:
    """Where fights are long, it takes fewer worlds, to simulate about `effort` moves at most.

    The learner is trained on the design, unless it is given its `networks`.
    """
    referee = timeline.referee
    job = Job(
        referee.design,
        Bot("learner"),
        random_key(visible_key(referee, fight), Stream.BOT, 0),
        False,
    )
    load_kernels(referee.ruleset.name, job.kernels, stop, shown=stop is None)
    network = network_for(timeline, job.bot, stop) if networks is None else networks
    known = concealed(fight)
    runners = [Runner(job, network, known) for _ in range(min(cores(), MOST_THREADS))]
    played: dict[int, NDArray[np.int32]] = {}

    def play(runner: Runner, first: int, end: int) -> None:
        rows = []
        for action in actions:
            runner.workspace["script"][0], runner.workspace["given_moves"] = pack(action), 1
            rows.append(runner.play(first, end - first))
        played[first] = np.array(rows)

    def halt() -> None:
        for runner in runners:
            runner.halt()

    in_background([partial(play, runners[0], 0, FEWEST_WORLDS)], stop, halt=halt)
    worlds = min(WORLDS, effort * FEWEST_WORLDS // int(played[0][..., DECISIONS].sum()))
    ends = np.linspace(FEWEST_WORLDS, worlds, len(runners) + 1).astype(int).tolist()
    shares = zip(runners, ends, ends[1:], strict=False)
    in_background([partial(play, *each) for each in shares if each[1] < each[2]], stop, halt=halt)
    return Rollouts(np.hstack([played[first] for first in sorted(played)]))
