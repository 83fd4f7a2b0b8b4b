"""What search and users' bots get in place of the real fight."""

from braziers.bots.workspace import Workspace
from braziers.compiler.fights import copy_fight
from braziers.compiler.kernel_types import CompiledFight
from braziers.core.cards import conceal, shuffle_draw_pile


def update_known(workspace: Workspace) -> None:
    copy_fight(workspace.fight, workspace.known)
    conceal(workspace.known)


def guess(known: CompiledFight, world: CompiledFight, key: int) -> None:
    """Fill `world` with one way that the hidden dice and cards might be."""
    copy_fight(known, world)
    world.dice_key = world.shuffle_key = key
    shuffle_draw_pile(world)
