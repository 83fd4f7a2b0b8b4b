"""A board for a friend: the kit's fights in turn, unlabelled and unaided, and recorded."""

import os
from collections.abc import Iterator
from contextlib import contextmanager

from braziers import checks
from braziers.errors import BraziersError, ReplayError, quoted, raised_as
from braziers.files import PathLike, as_path
from braziers.limits import MAX_NAME_LENGTH, MAX_NOTE_LENGTH
from braziers.play.game import Game, timeline_of
from braziers.play.played import MOST_ROUNDS, MOST_SECONDS
from braziers.play.replay import Replay, ReplayDiverged
from braziers.playtests.fights_file import MOST_FIGHTS, heading_line, replay_line
from braziers.playtests.kit.plan import FIGHTS, Plan
from braziers.playtests.kit.recorder import Recorder, begun
from braziers.playtests.kit.shelf import Kept, Shelf, stem
from braziers.render.html import html
from braziers_widgets.pages.board.board import Board
from braziers_widgets.pages.common.widget import Data, command, synced

COMMANDS = ("play", "undo", "redo", "look", "note", "vega", "join", "answer", "next", "leave")
"""The board's other commands would give help, other dice or the name of the design."""


class KitBoard(Board, page="kit"):
    _kit = synced({})
    _earlier = synced("")
    """The lines of the player's earlier fights, so that Download needs no kernel."""

    def __init__(self, plan: Plan, shelf: Shelf) -> None:
        self._plan, self._shelf = plan, shelf
        self._recorder: Recorder | None = None
        self._earlier_count = 0
        super().__init__(Game("braziers", seed=0), autosave=None)  # Never shown.
        self._welcome()

    def __repr__(self) -> str:
        return "<Playtest>"

    def _stand_in(self) -> str:
        return html("kit_stand_in")

    def _run(self, name: object, arguments: object) -> object:
        if name not in COMMANDS:
            raise BraziersError(f"{quoted(name)} is not part of a playtest.")
        with self.hold_sync():
            if name in ("look", "note"):
                with self._recording():
                    return super()._run(name, arguments)
            return super()._run(name, arguments)

    def _show_design(self, data: Data) -> None:
        name = f"Fight {self._recorder.played.fight}" if self._recorder else ""
        unlabelled = {"name": name, "differences": [], "isGuest": False, "settings": []}
        super()._show_design(data | unlabelled)
        self._bands = None

    def _show_view(self, view: Data) -> None:
        can_undo = view["canUndo"] and not self.game.outcome
        super()._show_view(view | {"seed": "", "replay": None, "canUndo": can_undo})
        if self._recorder:
            self._save(self._recorder)

    def _publish(self, **state: object) -> None:
        self._kit = {
            "designs": len(self._plan.designs),
            "isOnBinder": any(variable.startswith("BINDER_") for variable in os.environ),
            "longestName": MAX_NAME_LENGTH,
            "longestComment": MAX_NOTE_LENGTH,
            "unreadable": self._shelf.unreadable,
            **state,
        }

    def _welcome(self) -> None:
        self._controller.stop_watching()
        self._recorder, self._earlier = None, ""
        players = {each.played.player for each in self._shelf.fights()}
        self._publish(players=sorted(players, key=checks.folded), fight=None)

    def _save(self, recorder: Recorder) -> None:
        played, replay = recorder.played, Replay.of(recorder.game)
        problem = ""
        try:
            self._shelf.keep(played, replay)
        except ReplayError as failure:
            problem = f"Your fights are not being saved, so download them. {failure}"
        line = replay_line(replay) if played.revision else ""  # Left out until it begins.
        count = self._earlier_count + 1 if line else self._earlier_count
        fight = played.model_dump(include={"id", "player", "fight", "rating", "comment"})
        file = {
            "name": f"{stem(played.player)}-fights.jsonl",
            "fights": count,
            "heading": heading_line(count),
            "line": line,
        }
        self._publish(players=[], fight=fight | {"file": file, "problem": problem})

    def _show_fight(self, recorder: Recorder, earlier: list[Kept]) -> None:
        self._recorder, self._earlier_count = recorder, len(earlier)
        self._earlier = "".join(replay_line(each.replay) for each in earlier)
        timeline_of(recorder.game).watch(recorder.follow)  # First, so it runs before each drawing.
        self._controller.show(recorder.game)

    def _begin(self, player: str, earlier: list[Kept]) -> None:
        fight = earlier[-1].played.fight + 1 if earlier else 1
        if self._plan.round_of(fight) > MOST_ROUNDS or len(earlier) >= MOST_FIGHTS:
            raise BraziersError(f"A playtest has {MOST_ROUNDS} rounds, and you have played all.")
        played = begun(player, self._plan.round_of(fight), fight)
        self._show_fight(Recorder(self._plan.game(player, fight), played), earlier)

    def _resume(self, player: str) -> None:
        fights = self._shelf.fights_of(player)
        if not fights:
            return self._begin(player, fights)
        played, replay = fights[-1]
        try:
            return self._show_fight(Recorder(replay.game(), played), fights[:-1])
        except ReplayDiverged:
            return self._begin(played.player, fights)

    @contextmanager
    def _recording(self, fight: str | None = None) -> Iterator[Recorder]:
        """The fight's recorder, provided that the page and this kernel are up to date."""
        with timeline_of(self.game).lock:
            recorder = self._recorder
            if recorder is None:
                raise BraziersError("Give a name first.")
            if fight not in (None, recorder.played.id):
                raise BraziersError("Another fight began before that arrived, so it was not done.")
            if self._shelf.has_later(recorder.played):
                self._resume(recorder.played.player)
                raise BraziersError("You went on in another window. This is where you are now.")
            yield recorder

    @contextmanager
    def _timed(self, revision: int, seconds: float | None) -> Iterator[Game]:
        """The game, once the seconds that the player took to decide have been recorded."""
        with self._recording() as recorder, self._controller.game_at(revision) as game:
            if seconds is not None:
                with raised_as(BraziersError, "seconds: "):
                    recorder.think(checks.number_between(seconds, 0, MOST_SECONDS))
            yield game

    @command
    def _do_play(self, revision: int, move: str, seconds: float | None = None) -> None:
        with self._timed(revision, seconds) as game:
            game.play(move)

    @command
    def _do_undo(self, revision: int, seconds: float | None = None) -> None:
        with self._timed(revision, seconds) as game:
            if game.outcome:
                raise BraziersError("The fight is over, and its result stands.")
            game.undo()

    @command
    def _do_redo(self, revision: int, seconds: float | None = None) -> None:
        with self._timed(revision, seconds) as game:
            game.redo()

    @command
    def _do_join(self, player: str) -> None:
        with raised_as(BraziersError, "Your name: "):
            player = checks.name(player)
        self._resume(player)

    @command
    def _do_answer(self, fight: str, rating: int | None, comment: str) -> bool:
        with self._recording(fight) as recorder:
            recorder.answer(rating, comment)
            self._save(recorder)
        return True

    @command
    def _do_next(self, fight: str) -> None:
        """A fight that is not over is given up, and stays in the record as unfinished."""
        with self._recording(fight) as recorder:
            player = recorder.played.player
            fights = self._shelf.fights_of(player)
            if fights and fights[-1].played.fight > recorder.played.fight:
                self._resume(player)  # Another window has begun it.
            else:
                others = [each for each in fights if each.played.id != fight]
                self._begin(player, [*others, Kept(recorder.played, Replay.of(recorder.game))])

    @command
    def _do_leave(self) -> None:
        self._welcome()


def play_kit(folder: PathLike = ".") -> Board:
    """The board of the kit that `braziers playtest` wrote in a folder. Its notebook calls this."""
    path = as_path(folder, BraziersError).absolute()
    return KitBoard(Plan.load(path), Shelf(path / FIGHTS))
