"""Games from files: a scenario as a puzzle, and a JSON file of either kind."""

from collections.abc import Mapping

from braziers.checks import folded
from braziers.errors import BraziersError, ReplayError, ScenarioError
from braziers.files import TOO_LARGE, PathLike, as_path, parse_json, read_text
from braziers.limits import MAX_FILE_BYTES
from braziers.play.game import Game, Timeline, chosen_seed, game_on
from braziers.play.history import first_step
from braziers.play.puzzle import puzzle_of
from braziers.play.replay import replay_from
from braziers.play.scenario import Plan, read_scenario, referee_of


def open_scenario(source: Mapping[str, object] | PathLike, seed: int | None) -> Game:
    if isinstance(source, Mapping):
        return puzzle_game(source, "scenario", seed)
    path = as_path(source, ScenarioError)
    data = parse_json(read_text(path, ScenarioError), ScenarioError, path.name)
    return puzzle_game(data, path.name, seed)


def puzzle_game(data: object, where: str, seed: int | None) -> Game:
    seed = chosen_seed(seed)
    try:
        referee = referee_of(read_scenario(data))
        assert isinstance(data, Mapping)
        plan = {key: value for key, value in data.items() if folded(key) in Plan.model_fields}
        puzzle = puzzle_of(referee, plan)
    except BraziersError as fault:
        raise ScenarioError(f"{where}: {fault}") from None
    return game_on(Timeline(seed, [first_step(referee, seed, puzzle)]))


def game_from_json(text: str, where: str, seed: int | None = None) -> Game:
    """The fight in a replay, or the puzzle in a scenario. Only a puzzle takes a seed."""
    if len(text) > MAX_FILE_BYTES:
        raise ReplayError(f"{where}: {TOO_LARGE}")
    data = parse_json(text.removeprefix("\ufeff"), ReplayError, where)
    keys = set(map(folded, data)) if isinstance(data, dict) else set()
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
