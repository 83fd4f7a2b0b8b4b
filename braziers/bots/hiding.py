"""What search and users' bots get in place of the real fight."""

from braziers.compiler.fights import copy_fight
from braziers.compiler.workspace import Workspace
from braziers.core.cards import conceal as conceal


def update_known(workspace: Workspace) -> None:
    copy_fight(workspace.fight, workspace.known)
    conceal(workspace.known)
