from .advice import hint, review
from .bots.bot import Bot, BotError, compiled, mechanics
from .design import Design, load
from .design.design import expansion
from .errors import (
    BraziersError,
    DesignError,
    IllegalMove,
    JournalError,
    ReplayError,
    ScenarioError,
    Stopped,
    UnknownMove,
)
from .journal import Journal
from .lab.balance.balancing import balance
from .lab.card_values.ranking import card_values
from .lab.compare import Comparison, compare
from .lab.exploits.finding import exploits
from .lab.feel import feel
from .lab.find import find
from .lab.matchups import matchups
from .lab.playtest.analysis import playtest
from .lab.report.report import Report, report
from .lab.result import Result
from .lab.skill_curve import skill_curve
from .lab.sweep import Sweep, sweep
from .lab.tune import Tuning, tune
from .play.game import Game
from .play.history import LogEntry
from .play.notation import Move
from .play.replay import Replay, ReplayDiverged
from .schema.position import Outcome
from .sim.run import Run, simulate
from .stats.estimate import Estimate

__version__: str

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
    "balance",
    "card_values",
    "compare",
    "compiled",
    "expansion",
    "exploits",
    "feel",
    "find",
    "hint",
    "load",
    "matchups",
    "mechanics",
    "playtest",
    "report",
    "review",
    "simulate",
    "skill_curve",
    "sweep",
    "tune",
]
