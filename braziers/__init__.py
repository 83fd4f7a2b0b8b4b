"""Braziers: design, play and study a solo dice-and-card fight.

>>> import braziers as bz
>>> game = bz.Game(bz.load("braziers"), seed=7)
>>> game.play("roll", "end")
>>> game.state.turn
2
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from braziers.errors import (
    BraziersError,
    DesignError,
    IllegalMove,
    JournalError,
    ReplayError,
    ScenarioError,
    Stopped,
    UnknownMove,
)

if TYPE_CHECKING:
    from braziers.core.position import Outcome
    from braziers.design import Design, load
    from braziers.lab.comparison import Comparison, compare
    from braziers.lab.finding import find
    from braziers.lab.journal import Journal
    from braziers.lab.reports import Report, report
    from braziers.lab.result import Result
    from braziers.lab.sweeps import Sweep, sweep
    from braziers.lab.tuning import Tuning, tune
    from braziers.play.game import Game
    from braziers.play.history import LogEntry
    from braziers.play.notation import Move
    from braziers.play.replay import Replay, ReplayDiverged
    from braziers.sim.advice import hint, review
    from braziers.sim.bots import Bot, BotError, compiled, mechanics
    from braziers.sim.estimate import Estimate
    from braziers.sim.run import Run, simulate

__version__ = "0.1.0"

__all__ = [
    "Bot",
    "BotError",
    "BraziersError",
    "Comparison",
    "Design",
    "DesignError",
    "Estimate",
    "Game",
    "IllegalMove",
    "Journal",
    "JournalError",
    "LogEntry",
    "Move",
    "Outcome",
    "Replay",
    "ReplayDiverged",
    "ReplayError",
    "Report",
    "Result",
    "Run",
    "ScenarioError",
    "Stopped",
    "Sweep",
    "Tuning",
    "UnknownMove",
    "compare",
    "compiled",
    "find",
    "hint",
    "load",
    "mechanics",
    "report",
    "review",
    "simulate",
    "sweep",
    "tune",
]

# These load on first use, so that the command line answers at once.
_HOMES = {
    "Bot": "sim.bots",
    "BotError": "sim.bots",
    "Comparison": "lab.comparison",
    "Design": "design",
    "Estimate": "sim.estimate",
    "Game": "play.game",
    "Journal": "lab.journal",
    "LogEntry": "play.history",
    "Move": "play.notation",
    "Outcome": "core.position",
    "Replay": "play.replay",
    "ReplayDiverged": "play.replay",
    "Report": "lab.reports",
    "Result": "lab.result",
    "Run": "sim.run",
    "Sweep": "lab.sweeps",
    "Tuning": "lab.tuning",
    "compare": "lab.comparison",
    "compiled": "sim.bots",
    "find": "lab.finding",
    "hint": "sim.advice",
    "load": "design",
    "mechanics": "sim.bots",
    "report": "lab.reports",
    "review": "sim.advice",
    "simulate": "sim.run",
    "sweep": "lab.sweeps",
    "tune": "lab.tuning",
}


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module 'braziers' has no attribute {name!r}")
    return getattr(import_module(f"braziers.{_HOMES[name]}"), name)


def __dir__() -> list[str]:
    return [*__all__, "__version__"]
