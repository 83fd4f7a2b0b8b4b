"""Rollouts from one position of a game, in slices short enough to stop between."""

import json
import threading
from collections.abc import Sequence
from hashlib import sha256

import numpy as np
from numpy.typing import NDArray

from braziers.background import check
from braziers.bots.bot import Bot
from braziers.bots.expert import sample_moves
from braziers.bots.hiding import conceal
from braziers.compiler.kernels import load_kernels
from braziers.compiler.legal_moves import pack
from braziers.compiler.records import Integers, Records
from braziers.core.fight import Fight
from braziers.core.moves import Action
from braziers.core.streams import Stream, random_key
from braziers.errors import BraziersError, quoted
from braziers.play.game import Game, timeline_of
from braziers.play.history import Step
from braziers.play.referee import Referee
from braziers.play.replay import Replay
from braziers.sim.job import workspace_for

WORLDS = 4000
FEWEST_WORLDS = 16
SLICE = 50_000
"""Simulated moves between two looks at the stop flag."""


def steps_of(game: Game | Replay) -> tuple[Step, ...]:
    if not isinstance(game, Game | Replay):
        raise BraziersError(
            f"{quoted(game)} is not a Game or a Replay. A board's fight is board.game, "
            "and a saved one is bz.Replay.load(path)."
        )
    return timeline_of(game.game() if isinstance(game, Replay) else game).steps


def visible_key(referee: Referee, fight: Fight) -> int:
    """A bot's key for a position, made only of what a player can see."""
    known = fight.copy()
    conceal(known)
    digest = sha256(json.dumps(referee.describe(known), sort_keys=True).encode()).digest()
    return int.from_bytes(digest[:7])


def workspace_at(referee: Referee, fight: Fight, bot: Bot, actions: Sequence[Action]) -> Records:
    workspaces = workspace_for(referee.design, fight, bot)
    workspaces["bot_key"] = visible_key(referee, fight)
    choices = workspaces[0]["choices"]
    choices["size"], choices["packed"][: len(actions)] = len(actions), list(map(pack, actions))
    return workspaces


def sample(
    referee: Referee,
    fight: Fight,
    actions: Sequence[Action],
    *,
    effort: int,
    stop: threading.Event | None,
    draw: int = 0,
) -> Integers:
    """Each action's points in each of the same worlds. Another `draw` has other worlds.

    Where fights are long, it takes fewer worlds, so as to simulate about `effort` moves at most.
    """
    workspaces = workspace_at(referee, fight, Bot(), actions)
    workspaces["bot_key"] = random_key(int(workspaces["bot_key"][0]), Stream.BOT, draw)
    (kernel,) = load_kernels(referee.ruleset.name, [sample_moves], stop, shown=stop is None)
    slices: list[Integers] = []
    done, spent, size = 0, 0, 1
    while done < FEWEST_WORLDS or (done < WORLDS and spent < effort):
        check(stop)
        slices.append(np.zeros((len(actions), size), np.int64))
        kernel(workspaces, done, slices[-1])
        done, spent = done + size, int(workspaces["world_decisions"][0])
        size = max(1, min(WORLDS - done, 8 * done, SLICE * done // spent))
    return np.hstack(slices)


def wins_in(points: Integers) -> NDArray[np.bool_]:
    return points > 0
