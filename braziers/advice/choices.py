"""The move that a compiled bot would make in one position."""

from functools import partial

from braziers.advice.sampling import network_for, visible_key
from braziers.background import in_background
from braziers.bots.bot import Bot
from braziers.bots.users.python import open_actions
from braziers.compiler.legal_moves import pack, unpack
from braziers.core.fight import Fight
from braziers.core.moves import Action
from braziers.play.timeline import Timeline
from braziers.sim.job import as_rows, chooser_of, workspace_for
from braziers.sim.loading import load_kernels
from braziers.sim.options import RunOptions


def chosen(timeline: Timeline, fight: Fight, bot: Bot, options: RunOptions) -> Action:
    referee = timeline.referee
    ruleset, actions = referee.ruleset.name, open_actions(referee, fight, bot)
    (chooser,) = load_kernels(ruleset, [chooser_of(bot)], options)
    network = as_rows(network_for(timeline, bot, options), ruleset)
    workspaces, moves = workspace_for(referee, fight, bot), []
    workspaces["bot_key"] = visible_key(referee, fight)
    choices = workspaces[0]["choices"]
    choices["size"] = len(actions)
    choices["packed"][: len(actions)] = [pack(action) for action in actions]
    halt = partial(workspaces["halt"].fill, 1)
    in_background([lambda: moves.append(chooser(workspaces, network))], options.stop, halt=halt)
    return unpack(moves[0])
