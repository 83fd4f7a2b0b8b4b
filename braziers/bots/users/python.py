"""A user's bot run as Python, on the uncompiled rules."""

from braziers.bots.bot import Bot, BotError
from braziers.bots.learner_state import Row
from braziers.bots.users.view import Choice, attribute_advice, luck, named, readers, view_type
from braziers.bots.workspace import Workspace
from braziers.compiler.legal_moves import pack, unpack
from braziers.core.cards import conceal
from braziers.core.dice import next_roll
from braziers.core.fight import Fight, is_over
from braziers.core.moves import Action
from braziers.design import Design
from braziers.errors import BraziersError, IllegalMove, quoted
from braziers.limits import MAX_MOVES
from braziers.play.game import Game, new_game, timeline_of
from braziers.play.history import Player
from braziers.play.referee import Referee


def open_actions(referee: Referee, fight: Fight, bot: Bot) -> list[Action]:
    banned = [each for each in referee.mechanics if each.name in bot.forbid]
    return [
        action
        for action in referee.legal_actions(fight)
        if not any(mechanic.is_used(fight, action) for mechanic in banned)
    ]


def ask(referee: Referee, fight: Fight, bot: Bot, bot_key: int, decisions: int) -> Action:
    assert bot.function is not None
    known, notation, ruleset = fight.copy(), referee.notation, referee.ruleset.name
    conceal(known)
    seen = {field: read(known) for field, read in readers(ruleset).items()}
    seen["cards"] = named(seen["cards"], referee.names.cards)
    actions = {Choice.of(referee, action): action for action in open_actions(referee, fight, bot)}
    move = bot.function(view_type(ruleset)(**seen, luck=luck(bot_key, decisions)), list(actions))
    if not isinstance(move, str):
        raise IllegalMove(f"It returned {quoted(move)}. Return one of the moves that it is given.")
    action = actions.get(Choice(move)) or referee.allowed(fight, move)
    if action not in actions.values():
        raise IllegalMove(f"Can't {notation.write(action)}: this bot is forbidden to.")
    return action


def play_in_python(referee: Referee, bot: Bot, index: int, seed: int, bot_key: int) -> list[int]:
    """One fight's moves, packed."""
    fight = referee.opening(seed)
    script: list[int] = []
    while not is_over(fight):
        try:
            if len(script) == MAX_MOVES:
                raise IllegalMove(f"A fight is limited to {MAX_MOVES:,} moves.")
            action = ask(referee, fight, bot, bot_key, len(script))
        except Exception as fault:
            game = game_from(referee.design, seed, script)
            raise bot_error(bot, index, game, fault) from fault
        script.append(pack(action))
        referee.ruleset.play(fight, action, next_roll(fight))
    return script


def follow_script(workspaces: list[Workspace], networks: list[Row]) -> int:
    """The kernel repeats the moves that the bot has made, in order to count them."""
    workspace = workspaces[0]
    return workspace.script[workspace.decisions]


def game_from(design: Design, seed: int, script: list[int]) -> Game:
    referee = Referee(design)
    game, notation = new_game(referee, seed), referee.notation
    timeline_of(game).play((notation.write(unpack(move)) for move in script), Player.BOT)
    return game


def bot_error(bot: Bot, index: int | None, game: Game, fault: Exception) -> BotError:
    where = f"move {len(game.moves) + 1} (turn {game.state.turn})"
    where = f"at {where}" if index is None else f"in fight {index}, {where}"
    cause = str(fault) if isinstance(fault, BraziersError) else f"{type(fault).__name__}: {fault}"
    if isinstance(fault, AttributeError) and type(fault.obj).__module__.startswith("braziers."):
        cause += f". {attribute_advice(str(fault.name), game.design.ruleset)}"
    return BotError(f"The bot {quoted(bot.name)} failed {where}. {cause}", index, game)
