"""The board: one game, drawn in the page and played from it or from cells."""

from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from functools import partial

from braziers.bots.bot import Bot
from braziers.checks import bounded
from braziers.errors import BraziersError, ReplayError, quoted
from braziers.files import PathLike, as_path, json_by_key
from braziers.limits import MAX_SEED
from braziers.play.board import history
from braziers.play.board.design import design_data
from braziers.play.board.scene import live_scene, scene
from braziers.play.game import Game, timeline_of
from braziers.play.history import Step, at_event, turn_rows
from braziers.play.opening import game_from_json
from braziers.play.replay import Replay, ReplayDiverged, fight_codes, replay_text
from braziers_widgets.pages.common.widget import (
    Data,
    Widget,
    command,
    explained,
    synced,
    vega_script,
)

from .bots import Bots
from .saved_fights import SavedFights, file_of, stem

MOVED_ON = "No longer the fight that was opened here"


class Board(Widget, page="board"):
    """A game on screen, with its log and live charts. `play` makes one."""

    _design = synced({})
    _view = synced({})
    _advice = synced({})
    _bands = synced({})
    _caption = synced("")

    def __init__(self, game: Game, *, autosave: PathLike | None = "fights") -> None:
        super().__init__()
        self._game = self._first_game = game
        self._introduction = ""
        self._first_position = timeline_of(game).steps[-1]
        self._bots = Bots(partial(self.set_trait, "_advice"))
        self._saved_fights = (
            None if autosave is None else SavedFights(as_path(autosave, ReplayError))
        )
        self._revision = 0
        self._shown: tuple[Step, ...] = ()
        is_new = not (game.moves or game.puzzle)
        offer = is_new and self._saved_fights and self._saved_fights.unfinished(game.design.ruleset)
        self._show(game, resume=offer or None)
        vega_script()  # Slow the first time: better now than ahead of the first click.

    @property
    def game(self) -> Game:
        """The fight on the board now. New fight, Resume and Branch each put another here."""
        return self._game

    def close(self) -> None:
        timeline_of(self._game).unwatch(self._changed)
        self._bots.forget()
        super().close()

    def __repr__(self) -> str:
        return f"<Board {self._game.design.name!r}>"

    def _introduce(self, caption: str) -> None:
        """Say what the board was opened with, for as long as that is what it shows."""
        with timeline_of(self._game).lock:
            self._introduction, self._view = caption, self._view | {"resume": None}
            self._caption = self._true_caption()

    def _look_at(self, move: int) -> None:
        """Each new view opens on the position after that many moves, until the fight changes."""
        with timeline_of(self._game).lock:
            self._view = self._view | {"lookAt": move}

    def _true_caption(self) -> str:
        """A fight that came with moves is that fight until it changes; a new one is its design."""
        if self._first_position.move:
            holds = timeline_of(self._game).steps[-1] is self._first_position
        else:
            holds = self._game.design == self._first_game.design
        return self._introduction and (self._introduction if holds else MOVED_ON)

    def _stand_in(self) -> str:
        return super()._stand_in() + self._game._repr_html_()

    def _show(self, game: Game, **extras: object) -> None:
        """Put a game on the board, with any offer or notice that lasts until its next move."""
        timeline, last = timeline_of(game), timeline_of(self._game)
        with last.lock:  # A move of the last game may be being drawn, and must not land after this.
            last.unwatch(self._changed)
            self._bots.hand_back()
        if game.design != self._game.design:
            self._bots.forget()
            self._bands = {}
        with timeline.lock:
            self._game, self._shown = game, ()
            self._design = self._describe(game)
            self._draw(extras, save=game.outcome is None and "diverged" not in extras)
            timeline.watch(self._changed)

    def _describe(self, game: Game) -> Data:
        is_guest = game.design != self._first_game.design
        return design_data(timeline_of(game).referee) | {"isGuest": is_guest}

    def _changed(self) -> None:
        """A move has been made, so a failure to draw it belongs on the board, not to the mover."""
        try:
            self._draw({}, save=True)
        except Exception as failure:
            self._view = self._view | {"revision": self._revision, "problem": explained(failure)}

    def _draw(self, extras: Data, save: bool) -> None:
        game, timeline = self._game, timeline_of(self._game)
        steps, shown = timeline.steps, self._shown
        self._revision += 1
        self._shown = steps
        self._bots.follow(game)
        self._caption = self._true_caption()
        replay = Replay.of(game)
        text, codes = replay_text(replay), fight_codes(replay)
        self._view = {
            **self._saved(text, save),
            "revision": self._revision,
            "seed": str(game.seed),
            "canUndo": len(steps) > 1,
            "canRedo": bool(timeline.undone),
            "notice": history.notice(timeline.undone),
            "codes": codes,
            "scene": live_scene(timeline.referee, steps[-1].fight),
            "rows": list(turn_rows([step.record for step in steps])),
            "log": history.log(steps, game.notes),
            "notes": [{"move": move, "text": text} for move, text in game.notes.items()],
            "pins": history.pins(steps, game.notes),
            "puzzle": history.puzzle(game),
            "justPlayed": history.just_played(shown, steps),
            "summary": history.summary(steps) if game.outcome else None,
            "replay": {"name": f"{stem(game)}-{codes[-1]}.json", "text": text},
            **extras,
        }

    def _saved(self, replay: str, save: bool) -> Data:
        if self._saved_fights is None:
            return {}
        try:
            if save:
                self._saved_fights.keep(self._game, replay)
            return {"saved": file_of(self._game)}
        except ReplayError as failure:
            return {"problem": f"This fight is not being saved. {failure} Use Download to keep it."}

    @contextmanager
    def _as_seen(self, revision: int) -> Iterator[Game]:
        """The game, locked, provided that the page was showing it as it now is."""
        with timeline_of(self._game).lock:
            if revision != self._revision:
                raise BraziersError("The fight moved on before that arrived, so it was not done.")
            yield self._game

    def _taken_back(self, revision: int) -> AbstractContextManager[Game]:
        """A player's move stops the bot, even if the bot's own move has just made it stale."""
        self._bots.hand_back()
        return self._as_seen(revision)

    @contextmanager
    def _diverging(self) -> Iterator[None]:
        """Show a replay that no longer plays the same as far as it does, with its summary."""
        try:
            yield
        except ReplayDiverged as fault:
            self._show(fault.game, diverged=divergence(fault))

    @command
    def _do_play(self, revision: int, move: str) -> None:
        with self._taken_back(revision) as game:
            game.play(move)

    @command
    def _do_undo(self, revision: int) -> None:
        with self._taken_back(revision) as game:
            game.undo()

    @command
    def _do_redo(self, revision: int) -> None:
        with self._taken_back(revision) as game:
            game.redo()

    @command
    def _do_look(self, revision: int, move: int, entry: int) -> Data:
        with self._as_seen(revision) as game:
            timeline = timeline_of(game)
            move = bounded("move", move, len(timeline.steps) - 1)
            fight, records = at_event(timeline.steps, move, max(0, entry))
            return {"scene": scene(timeline.referee, fight), "rows": list(turn_rows(records))}

    @command
    def _do_branch(self, revision: int, move: int, fresh: bool) -> None:
        with self._as_seen(revision) as game:
            steps = timeline_of(game).steps
            if fresh and history.is_roll(steps[bounded("move", move, len(steps) - 1)]):
                move -= 1  # Fresh dice that kept this roll would not be fresh.
            self._show(game.branch(move, fresh_dice=fresh))

    @command
    def _do_hints(self, wanted: bool) -> None:
        with timeline_of(self._game).lock:
            self._bots.show_hints(self._game, wanted)

    @command
    def _do_review(self, revision: int) -> None:
        with self._as_seen(revision) as game:
            self._bots.review(game)

    @command
    def _do_bot(self, revision: int, name: str, finish: bool) -> None:
        with self._as_seen(revision) as game:
            self._bots.take_over(game, Bot(name), finish)

    @command
    def _do_stop(self) -> None:
        self._bots.hand_back()

    @command
    def _do_bands(self) -> None:
        self._bots.band(self._game.design, partial(self.set_trait, "_bands"))

    @command
    def _do_new(self, seed: str) -> None:
        """Under the design that the board was opened with, whatever it has shown since."""
        first = self._first_game
        self._show(first.branch(0) if first.puzzle else Game(first.design, seed=typed_seed(seed)))

    @command
    def _do_again(self) -> None:
        game = self._game
        self._show(game.branch(0) if game.puzzle else Game(game.design, seed=game.seed))

    @command
    def _do_note(self, revision: int, move: int, text: str) -> bool:
        with self._as_seen(revision) as game:
            game.note(text, at=move)
        return True

    @command
    def _do_scenario(self, revision: int, move: int) -> Data:
        with self._as_seen(revision) as game:
            text, code = json_by_key(game.scenario(move)), self._view["codes"][move]
            return {"name": f"{stem(game)}-{code}-move{move}.json", "text": text}

    @command
    def _do_fights(self) -> list[Data]:
        return self._saved_fights.listing() if self._saved_fights else []

    @command
    def _do_reopen(self, file: str) -> None:
        if self._saved_fights is None:
            raise ReplayError("This board keeps no saved fights.")
        with self._diverging():
            self._show(self._saved_fights.reopen(file))

    @command
    def _do_upload(self, file: str, text: str) -> None:
        with self._diverging():
            self._show(game_from_json(text, file))


def divergence(fault: ReplayDiverged) -> Data:
    return {"reason": fault.reason, "rows": list(fault.replay.turns)}


def typed_seed(text: str) -> int | None:
    """Seeds travel as text, since JavaScript rounds large numbers. No text means any seed."""
    digits = text.strip()
    if digits and not (digits.isdecimal() and len(digits) <= len(str(MAX_SEED))):
        raise BraziersError(f"seed: {quoted(text)} is not a whole number from 0 to {MAX_SEED:,}.")
    return int(digits) if digits else None
