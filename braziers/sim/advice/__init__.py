"""Advice on a game in hand: hints, a bot's move, and a review.

A win chance here is the chance of winning if the greedy bot plays on, which is what the expert
weighs its moves by. Nothing reads the dice to come or the order of the draw pile, so the same
visible position always gets the same answer. All of it may be called from any thread.
"""

import threading
from typing import NamedTuple

from braziers.background import check, in_background
from braziers.bots.bot import BUILT_IN, BotLike, as_bot, forbidden_bits
from braziers.bots.expert import sample_moves
from braziers.bots.users.python import ask, bot_error, follow_script, open_actions
from braziers.compiler.kernels import Source, kernels_for, load_kernels
from braziers.compiler.legal_moves import unpack
from braziers.core.fight import is_over
from braziers.errors import IllegalMove, Stopped
from braziers.play.game import Game, game_on, timeline_of
from braziers.play.notation import Move
from braziers.play.replay import Replay
from braziers.play.timeline import Timeline
from braziers.sim.advice.lists import Hints
from braziers.sim.advice.reviews import Verdict, review
from braziers.sim.advice.sampling import sample, steps_of, visible_key, wins_in, workspace_at
from braziers.sim.job import chooser_of
from braziers.stats.estimate import share

__all__ = ["Hint", "Verdict", "choose", "hint", "is_ready", "prepare", "review"]

KERNELS: list[Source] = [sample_moves, *BUILT_IN.values()]
HINT_EFFORT = 1_000_000


class Hint(NamedTuple):
    move: Move
    chance: float
    low: float
    high: float


def is_ready(ruleset: str) -> bool:
    """Whether advice with the built-in bots needs no more loading or compiling."""
    return kernels_for(ruleset).has(KERNELS)


def prepare(ruleset: str, *, stop: threading.Event | None = None) -> None:
    load_kernels(ruleset, KERNELS, stop, shown=False)


def hint(game: Game | Replay, *, stop: threading.Event | None = None) -> Hints:
    """Every legal move, best first, with its chance of winning if the greedy bot plays on."""
    last = steps_of(game)[-1]
    referee, fight = last.record.referee, last.fight
    if not (actions := referee.legal_actions(fight)):
        return Hints([], {})
    load_kernels(referee.ruleset.name, [sample_moves], stop, shown=stop is None)
    points = sample(referee, fight, actions, effort=HINT_EFFORT, stop=stop)
    wins, totals = wins_in(points).sum(axis=1).tolist(), points.sum(axis=1).tolist()
    order = sorted(range(len(actions)), key=lambda at: (-wins[at], -totals[at]))
    write = referee.notation.write
    hints = [Hint(write(actions[at]), *share(wins[at], points.shape[1])) for at in order]
    return Hints(hints, {write(action): referee.in_words(fight, action) for action in actions})


def choose(game: Game, bot: BotLike = "expert", *, stop: threading.Event | None = None) -> Move:
    """The move that a bot would make now. It is not played."""
    bot, timeline = as_bot(bot), timeline_of(game)
    referee, steps = timeline.referee, timeline.steps
    fight, source = steps[-1].fight, chooser_of(bot)
    forbidden_bits(bot, referee.design)
    check(stop)
    if is_over(fight):
        raise IllegalMove("Can't choose a move: the fight is over.")
    if source is not follow_script:
        load_kernels(referee.ruleset.name, [source], stop, shown=stop is None)
    try:
        if source is follow_script:
            return referee.notation.write(ask(referee, fight, bot, visible_key(referee, fight), 0))
        workspaces, moves = workspace_at(referee, fight, bot, open_actions(referee, fight, bot)), []
        chooser = kernels_for(referee.ruleset.name).get(source)
        in_background(
            [lambda: moves.append(chooser(workspaces))],
            stop,
            halt=lambda: workspaces["halt"].fill(1),
        )
    except Exception as fault:
        if bot.function is None or isinstance(fault, Stopped):
            raise
        raise bot_error(bot, None, game_on(Timeline(game.seed, steps)), fault) from fault
    return referee.notation.write(unpack(moves[0]))
