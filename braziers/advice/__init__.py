"""Advice on a game in hand: hints, a bot's move, and a review.

A win chance here is the chance of winning if the learner plays on. Nothing reads the dice to come
or the order of the draw pile, so the same visible position always gets the same answer. All of it
may be called from any thread.
"""

import threading

from braziers.advice.choices import chosen
from braziers.advice.hints import Hint, hint
from braziers.advice.reviews import review
from braziers.advice.sampling import advice_options, visible_key
from braziers.advice.verdicts import Verdict
from braziers.background import check
from braziers.bots.bot import BUILT_IN, BotLike, as_bot, forbidden_bits
from braziers.bots.users.python import ask, bot_error, follow_script
from braziers.compiler.kernels import Source, kernels_for
from braziers.core.fight import is_over
from braziers.errors import IllegalMove, Stopped
from braziers.play.game import Game, game_on, timeline_of
from braziers.play.notation import Move
from braziers.play.timeline import Timeline
from braziers.sim.fight_loop import play_fights
from braziers.sim.job import chooser_of
from braziers.sim.loading import load_kernels
from braziers.sim.options import RunOptions

__all__ = ["Hint", "Verdict", "choose", "hint", "is_ready", "prepare", "review"]

KERNELS: list[Source] = [play_fights, *BUILT_IN.values()]


def is_ready(ruleset: str) -> bool:
    """Whether advice with the built-in bots needs no more loading or compiling."""
    return kernels_for(ruleset).has(KERNELS)


def prepare(ruleset: str, *, stop: threading.Event | None = None) -> None:
    load_kernels(ruleset, KERNELS, RunOptions(progress=False, stop=stop))


def choose(game: Game, bot: BotLike, *, stop: threading.Event | None = None) -> Move:
    """The move that a bot would make now. It is not played."""
    bot, timeline, options = as_bot(bot), timeline_of(game), advice_options(stop)
    referee, steps = timeline.referee, timeline.steps
    fight, source = steps[-1].fight, chooser_of(bot)
    forbidden_bits(bot, referee.design)
    check(stop)
    if is_over(fight):
        raise IllegalMove("Can't choose a move: the fight is over.")
    if source is not follow_script:
        load_kernels(referee.ruleset.name, [source], options)
    try:
        if source is follow_script:
            action = ask(referee, fight, bot, visible_key(referee, fight), 0)
        else:
            action = chosen(timeline, fight, bot, options)
    except Exception as fault:
        if bot.function is None or isinstance(fault, Stopped):
            raise
        raise bot_error(bot, None, game_on(Timeline(game.seed, steps)), fault) from fault
    return referee.notation.write(action)
