"""A widget that opens fights on boards beneath itself."""

from collections.abc import Mapping

from braziers.play.game import Game

from .board.board import Board
from .common.widget import Widget, synced


class BoardsBeneath(Widget):
    _beneath = synced([])
    boards: tuple[Board, ...] = ()
    """The boards that are open beneath it."""

    def _open(self, games: Mapping[str, Game], move: int | None = None) -> None:
        """Show each game under its caption, in place of the last ones, and perhaps at a move."""
        earlier = self.boards
        self.boards = tuple(Board(game) for game in games.values())
        for caption, board in zip(games, self.boards, strict=True):
            board._set_caption(caption)
            if move is not None:
                board._look_at(move)
        self._beneath = [f"anywidget:{board.model_id}" for board in self.boards]
        for board in earlier:
            board.close()

    def _recaption(self, caption: str) -> None:
        for board in self.boards:
            board._set_caption(caption)

    def close(self) -> None:
        for board in self.boards:
            board.close()
        super().close()
