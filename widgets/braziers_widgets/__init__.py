"""The widgets of Braziers, for JupyterLab."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from braziers_widgets.board import Board
from braziers_widgets.opening import play

if TYPE_CHECKING:
    from braziers_widgets.exploring import Explorer, explore
    from braziers_widgets.journaling import JournalView, journal
    from braziers_widgets.tuning import Tuner, tuner

__all__ = ["Board", "Explorer", "JournalView", "Tuner", "explore", "journal", "play", "tuner"]

# These load on first use, so that the board opens without polars.
_HOMES = {
    "Explorer": "exploring",
    "explore": "exploring",
    "JournalView": "journaling",
    "journal": "journaling",
    "Tuner": "tuning",
    "tuner": "tuning",
}


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module 'braziers_widgets' has no attribute {name!r}")
    return getattr(import_module(f"braziers_widgets.{_HOMES[name]}"), name)
