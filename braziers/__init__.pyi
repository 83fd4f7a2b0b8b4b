# The public names. A question is also found by its name here: see lab/registry.py.
from .advice import hint as hint
from .advice import review as review
from .bots.bot import Bot as Bot
from .bots.bot import BotError as BotError
from .bots.bot import compiled as compiled
from .bots.bot import mechanics as mechanics
from .design import Design as Design
from .design import load as load
from .design.design import expansion as expansion
from .errors import BraziersError as BraziersError
from .errors import DesignError as DesignError
from .errors import IllegalMove as IllegalMove
from .errors import JournalError as JournalError
from .errors import ReplayError as ReplayError
from .errors import ScenarioError as ScenarioError
from .errors import Stopped as Stopped
from .errors import UnknownMove as UnknownMove
from .journal import Journal as Journal
from .lab.find import find as find
from .lab.questions.balance.asking import balance as balance
from .lab.questions.card_values.asking import card_values as card_values
from .lab.questions.compare.asking import compare as compare
from .lab.questions.compare.result import Comparison as Comparison
from .lab.questions.exploits.asking import exploits as exploits
from .lab.questions.feel.asking import feel as feel
from .lab.questions.matchups.asking import matchups as matchups
from .lab.questions.report.asking import report as report
from .lab.questions.report.result import Report as Report
from .lab.questions.simulate import simulate as simulate
from .lab.questions.sweep.asking import skill_curve as skill_curve
from .lab.questions.sweep.asking import sweep as sweep
from .lab.questions.sweep.result import Sweep as Sweep
from .lab.questions.tune.asking import tune as tune
from .lab.questions.tune.result import Tuning as Tuning
from .lab.result import Result as Result
from .play.game import Game as Game
from .play.history import LogEntry as LogEntry
from .play.notation import Move as Move
from .play.replay import Replay as Replay
from .play.replay import ReplayDiverged as ReplayDiverged
from .playtests.analysis.asking import playtest as playtest
from .schema.position import Outcome as Outcome
from .sim.run import Run as Run
from .stats.estimate import Estimate as Estimate

__version__: str
__all__: list[str]
