"""A game from JSON text, which may be a replay or a scenario."""

from braziers.checks import folded_keys
from braziers.errors import ReplayError
from braziers.files import parse_json
from braziers.play.game import Game, puzzle_game
from braziers.play.replay import replay_from


def game_from_json(text: str, where: str, seed: int | None = None) -> Game:
    """The fight in a replay, or the puzzle in a scenario. Only a puzzle takes a seed."""
    data = parse_json(text.removeprefix("\ufeff"), ReplayError, where)
    keys = folded_keys(data) if isinstance(data, dict) else {}
    if "format" in keys:
        replay = replay_from(data, where)
        if seed is not None:
            raise ReplayError(f"{where}: this fight has its seed ({replay.seed}).")
        return replay.game()
    if "ruleset" in keys:
        return puzzle_game(data, where, seed)
    raise ReplayError(
        f'{where}: this is not a replay, which has a "format", '
        'or a scenario, which has a "ruleset".'
    )
