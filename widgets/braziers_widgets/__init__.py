"""The widgets of Braziers, for JupyterLab."""

from braziers_widgets.board import Board, play

__all__ = ["Board", "play"]
