from .pages.board.board import Board
from .pages.board.opening import play
from .pages.explorer.explorer import Explorer, explore
from .pages.journal.journal import JournalView, journal
from .pages.tuner.tuner import Tuner, tuner

__all__ = [
    "Board",
    "Explorer",
    "JournalView",
    "Tuner",
    "explore",
    "journal",
    "play",
    "tuner",
]
