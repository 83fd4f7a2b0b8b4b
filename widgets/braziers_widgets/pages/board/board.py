"""The board in a notebook. It hosts `braziers.play.board`, and adds autosave, bots and charts."""

from functools import partial

from braziers.bots.bot import Bot
from braziers.errors import ReplayError
from braziers.files import PathLike, as_path, json_by_key
from braziers.page.pages import page_download
from braziers.play.board.commands import has_command
from braziers.play.board.controller import BoardController, Host, file_stem
from braziers.play.board.design import design_data
from braziers.play.game import Game, timeline_of
from braziers.play.loading import game_from_json
from braziers.play.record import Record
from braziers.play.replay import ReplayDiverged
from braziers.render.vega import vega_script
from braziers_widgets.pages.common.widget import Data, Widget, command, run_checked, synced

from .bots import Bots
from .saved_fights import SavedFights, file_of

OUTDATED_CAPTION = "No longer the fight that was opened here"


class Board(Widget, page="board"):
    """A game on screen, with its log and live charts. `play` makes one."""

    _design = synced({})
    _view = synced({})
    _advice = synced({})
    _bands = synced({})
    _caption = synced("")

    def __init__(self, game: Game, *, autosave: PathLike | None = "fights") -> None:
        super().__init__()
        host = Host(self._show_design, self._record, self._show_view)
        self._controller = BoardController(game, host)
        self._bots = Bots(partial(self.set_trait, "_advice"))
        self._shown_design = game.design
        self._given_caption = ""
        self._first_position = timeline_of(game).steps[-1]
        self._saved_fights: SavedFights | None = None
        unfinished = None
        if autosave is not None:
            self._saved_fights = SavedFights(as_path(autosave, ReplayError))
            if not game.moves and not game.puzzle:
                unfinished = self._saved_fights.unfinished(game.design.ruleset)
        self._controller.show(game, resume=unfinished)
        vega_script()  # The first call is slow, and would otherwise delay the first click.

    @property
    def game(self) -> Game:
        """The fight on the board now. New fight, Resume and Branch each put another here."""
        return self._controller.game

    def close(self) -> None:
        self._controller.stop_watching()
        self._bots.stop_all()
        super().close()

    def __repr__(self) -> str:
        return f"<Board {self.game.design.name!r}>"

    def _stand_in(self) -> str:
        return super()._stand_in() + self.game._repr_html_()

    def _set_caption(self, caption: str) -> None:
        """Say what the board was opened with, until it shows something else."""
        with timeline_of(self.game).lock:
            self._given_caption = caption
            self._view = self._view | {"resume": None}
            self._caption = self._current_caption()

    def _look_at(self, move: int) -> None:
        """Each new view opens on the position after that many moves, until the fight changes."""
        with timeline_of(self.game).lock:
            self._view = self._view | {"lookAt": move}

    def _current_caption(self) -> str:
        """A caption describes the position if the game came with moves, and else the design."""
        if not self._given_caption:
            return ""
        if self._first_position.move:
            still_true = timeline_of(self.game).steps[-1] is self._first_position
        else:
            still_true = self.game.design == self._controller.first_game.design
        return self._given_caption if still_true else OUTDATED_CAPTION

    def _show_design(self) -> None:
        design = self.game.design
        self._bots.stop_playing()
        if design != self._shown_design:
            self._shown_design = design
            self._bots.stop_all()
            self._bands = {}
        self._design = design_data(design) | {
            "isGuest": design != self._controller.first_game.design
        }

    def _record(self, record: Record, save: bool) -> Data:
        self._bots.follow(self.game)
        self._caption = self._current_caption()
        if self._saved_fights is None:
            return {}
        try:
            if save:
                self._saved_fights.keep(self.game, json_by_key(record))
        except ReplayError as failure:
            return {"problem": f"This fight is not being saved. {failure} Use Download to keep it."}
        return {"saved": file_of(self.game)}

    def _show_diverged(self, fault: ReplayDiverged) -> None:
        """Show a replay as far as today's rules reproduce it, with its saved summary."""
        diverged = {"reason": fault.reason, "rows": list(fault.replay.turns)}
        self._controller.show(fault.game, diverged=diverged)

    def _show_view(self, view: Data) -> None:
        self._view = view

    def _run(self, name: object, arguments: Data) -> object:
        if name in ("play", "undo", "redo"):
            # The player takes over, even if the bot's last move has made this command stale.
            self._bots.stop_playing()
        target = self if has_command(self, name) else self._controller
        return run_checked(target, name, arguments)

    @command
    def _do_hints(self, wanted: bool) -> None:
        with timeline_of(self.game).lock:
            self._bots.show_hints(self.game, wanted)

    @command
    def _do_review(self, revision: int) -> None:
        with self._controller.game_at(revision) as game:
            self._bots.review(game)

    @command
    def _do_bot(self, revision: int, name: str, finish: bool) -> None:
        with self._controller.game_at(revision) as game:
            self._bots.start_playing(game, Bot(name), finish)

    @command
    def _do_stop(self) -> None:
        self._bots.stop_playing()

    @command
    def _do_bands(self) -> None:
        self._bots.simulate_bands(self.game.design, partial(self.set_trait, "_bands"))

    @command
    def _do_fights(self) -> list[Data]:
        return self._saved_fights.listing() if self._saved_fights else []

    @command
    def _do_reopen(self, file: str) -> None:
        if self._saved_fights is None:
            raise ReplayError("This board keeps no saved fights.")
        try:
            self._controller.show(self._saved_fights.reopen(file))
        except ReplayDiverged as fault:
            self._show_diverged(fault)

    @command
    def _do_upload(self, file: str, text: str) -> None:
        try:
            self._controller.show(game_from_json(text, file))
        except ReplayDiverged as fault:
            self._show_diverged(fault)

    @command
    def _do_scenario(self, revision: int, move: int) -> Data:
        """The position after a move, as a scenario file to download."""
        with self._controller.game_at(revision) as game:
            text = json_by_key(game.scenario(move))
            code = self._view["codes"][move]
            return {"name": f"{file_stem(game)}-{code}-move{move}.json", "text": text}

    @command
    def _do_page(self) -> Data:
        """The design as a web page to download, with its bands if they are ready."""
        return page_download(self.game.design, self._bands or None)
