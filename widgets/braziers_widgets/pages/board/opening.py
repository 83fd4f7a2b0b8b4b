"""`play` opens a design, a game, a replay or a scenario on a board."""

import os
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from braziers.design import Design
from braziers.errors import BraziersError, ReplayError
from braziers.files import PathLike, as_path, read_text
from braziers.play.game import Game
from braziers.play.loading import game_from_json
from braziers.play.replay import Replay, ReplayDiverged

from .board import Board

Playable = Design | Game | Replay | Mapping[str, Any] | PathLike


def game_of(what: Playable, seed: int | None) -> Game:
    if isinstance(what, (Game, Replay)):
        if seed is not None:
            raise BraziersError(
                f"That fight has its seed ({what.seed}). For a new one, play its design."
            )
        return what if isinstance(what, Game) else what.game()
    if isinstance(what, Mapping):
        return Game.from_scenario(what, seed)
    if isinstance(what, (str, os.PathLike)) and Path(what).suffix.lower() == ".json":
        path = as_path(what, ReplayError)
        return game_from_json(read_text(path, ReplayError), path.name, seed)
    return Game(what, seed=seed)


def play(
    what: Playable = "braziers", seed: int | None = None, *, autosave: PathLike | None = "fights"
) -> Board:
    """A board for a new fight under a design, a `Game` or `Replay` as it stands, or a puzzle.

    A design may be a ruleset's name or a file's path; a replay or scenario, the path of a `.json`
    file. Each fight is saved as it goes in the folder `autosave`; None saves nothing.
    """
    try:
        return Board(game_of(what, seed), autosave=autosave)
    except ReplayDiverged as fault:
        board = Board(Game(fault.game.design), autosave=autosave)
        board._show_diverged(fault)
        return board
