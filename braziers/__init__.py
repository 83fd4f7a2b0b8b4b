"""Braziers: design, play and study a solo dice-and-card fight.

>>> import braziers as bz
>>> game = bz.Game(bz.load("braziers"), seed=7)
>>> game.play("roll", "end")
>>> game.state.turn
2
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from braziers.errors import BraziersError, DesignError, IllegalMove, ReplayError, UnknownMove

if TYPE_CHECKING:
    from braziers.core.position import Outcome
    from braziers.design import Design, load
    from braziers.play.game import Game
    from braziers.play.history import LogEntry
    from braziers.play.notation import Move
    from braziers.play.replay import Replay, ReplayDiverged

__version__ = "0.1.0"

__all__ = [
    "BraziersError",
    "Design",
    "DesignError",
    "Game",
    "IllegalMove",
    "LogEntry",
    "Move",
    "Outcome",
    "Replay",
    "ReplayDiverged",
    "ReplayError",
    "UnknownMove",
    "load",
]

# These load on first use, so that the command line answers at once.
_HOMES = {
    "Design": "design",
    "Game": "play.game",
    "LogEntry": "play.history",
    "Move": "play.notation",
    "Outcome": "core.position",
    "Replay": "play.replay",
    "ReplayDiverged": "play.replay",
    "load": "design",
}


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module 'braziers' has no attribute {name!r}")
    return getattr(import_module(f"braziers.{_HOMES[name]}"), name)


def __dir__() -> list[str]:
    return [*__all__, "__version__"]
