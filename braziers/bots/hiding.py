"""What search and users' bots get in place of the real fight."""

from braziers.compiler.fights import copy_fight
from braziers.compiler.workspace import Workspace
from braziers.core.fight import Fight


def conceal(fight: Fight) -> None:
    """Take out all that a player cannot know: the keys, and the order of the draw pile."""
    fight.dice_key = fight.shuffle_key = fight.shuffles = 0
    fight.stacked = False
    cards = fight.draw_pile.cards
    for index in range(1, fight.draw_pile.size):
        while index > 0 and cards[index - 1] > cards[index]:
            cards[index - 1], cards[index] = cards[index], cards[index - 1]
            index -= 1


def update_known(workspace: Workspace) -> None:
    copy_fight(workspace.fight, workspace.known)
    conceal(workspace.known)
