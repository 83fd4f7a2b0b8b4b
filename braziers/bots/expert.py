"""The expert bot guesses what is hidden, makes a move, and lets greedy finish the fight.

Every move is tried in the same guessed worlds, so that luck largely cancels between them.
"""

from braziers.bots.greedy import best_scored
from braziers.bots.hiding import update_known
from braziers.compiler.fights import copy_fight, make_move
from braziers.compiler.legal_moves import list_choices
from braziers.compiler.workspace import Grid, Workspace
from braziers.core.cards import shuffle_draw_pile
from braziers.core.fight import Fight, Phase, is_over
from braziers.core.streams import Stream, random_key

WIN = 1000
MARGIN = 400
"""Points for a rollout: WIN for a win, and up to MARGIN either way for the HP left over."""
HEAD_START = 3 * WIN
"""Points given to greedy's own move, so that it takes evidence, not noise, to overrule it."""


def roll_out(workspace: Workspace, move: int, key: int) -> None:
    world = workspace.world
    copy_fight(workspace.known, world)
    world.dice_key = world.shuffle_key = key
    shuffle_draw_pile(world)
    while True:
        make_move(world, move)
        workspace.world_decisions += 1
        if is_over(world) or workspace.halt:
            return
        list_choices(world, workspace.world_choices, workspace.forbidden)
        move = best_scored(world, workspace.world_choices)


def points_for(fight: Fight) -> int:
    """The margin tells moves apart with fewer rollouts, and when all of them win or lose."""
    if fight.phase == Phase.WON:
        return WIN + MARGIN * fight.player.hp // max(fight.rules.player_hp, fight.player.hp)
    return -MARGIN * fight.enemy.hp // max(fight.content.enemy_hp, fight.enemy.hp)


def rank(workspace: Workspace, count: int) -> None:
    """Sort the first choices by their points. Ties keep their order."""
    moves, points = workspace.choices.packed, workspace.points
    for index in range(1, count):
        while index > 0 and points[index - 1] < points[index]:
            points[index - 1], points[index] = points[index], points[index - 1]
            moves[index - 1], moves[index] = moves[index], moves[index - 1]
            index -= 1


def choose_by_search(workspaces: list[Workspace]) -> int:
    """Sequential halving: each round has an equal share of the budget, and drops the worse half."""
    workspace = workspaces[0]
    update_known(workspace)
    key = random_key(workspace.bot_key, Stream.BOT, workspace.decisions)
    alive, rounds, worlds = workspace.choices.size, 0, 0
    while 1 << rounds < alive:
        rounds += 1
    greedy = best_scored(workspace.known, workspace.choices)
    for index in range(alive):
        workspace.points[index] = HEAD_START if workspace.choices.packed[index] == greedy else 0
    while alive > 1:
        for _ in range(max(1, workspace.budget // (rounds * alive))):
            world_key = random_key(key, Stream.BOT, worlds)
            worlds += 1
            for index in range(alive):
                roll_out(workspace, workspace.choices.packed[index], world_key)
                workspace.points[index] += points_for(workspace.world)
            if workspace.halt:
                break
        rank(workspace, alive)
        alive = (alive + 1) // 2
    return workspace.choices.packed[0]


def sample_moves(workspaces: list[Workspace], first_world: int, points: Grid) -> None:
    """Fill `points[move, world]` for each of the choices."""
    workspace = workspaces[0]
    update_known(workspace)
    for world in range(points.shape[1]):
        key = random_key(workspace.bot_key, Stream.BOT, first_world + world)
        for index in range(workspace.choices.size):
            roll_out(workspace, workspace.choices.packed[index], key)
            points[index, world] = points_for(workspace.world)
