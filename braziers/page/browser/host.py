"""What both pages do: draw a fight, keep every move, follow other tabs, and write downloads."""

import json
from collections.abc import Sequence
from typing import ClassVar

from braziers.errors import BraziersError, ReplayError
from braziers.page.browser.guide import Guide
from braziers.page.browser.setup import Setup
from braziers.page.browser.shelf import Kept, Shelf, Storage
from braziers.play.board.commands import answer, command, has_command, method_for
from braziers.play.board.controller import BoardController, Host
from braziers.play.board.data import Data
from braziers.play.game import Game, game_on, new_game
from braziers.play.record import Record, codes_of, notes_in, played_back
from braziers.play.referee import Referee

WENT_ON = "You went on in another tab. This is where you are now."


class PageHost:
    COMMANDS: ClassVar[tuple[str, ...]]
    """Those of the board's commands that it answers, besides its own."""

    def __init__(self, setup: Setup, storage: Storage) -> None:
        self.setup, self.shelf = setup, Shelf(storage, setup.id)
        self.referees = [Referee(each.encoded) for each in setup.designs]
        self._guides = [Guide(each.shown) for each in setup.designs]
        host = Host(self._show_design, self._record, self._show_view)
        self.controller = BoardController(new_game(self.referees[0], 0), host)
        self.id, self.design = "", 0
        """Of the fight on the board."""
        self._kept: Kept | None = None
        """That fight, as this tab last read or wrote it."""
        self._is_opening = False
        self.changed: Data = {"_advice": {}, "_caption": "", "_view": {}, "_bands": setup.bands}
        """The traits that the page does not have yet."""

    def receive(self, message: str) -> str:
        """The answer to a command, with the traits that have changed since the last."""
        reply = answer(json.loads(message), self._run)
        traits, self.changed = self.changed, {}
        return json.dumps({"traits": traits, "reply": reply})

    def _run(self, name: object, arguments: Data) -> object:
        if "revision" in arguments and self._do_follow():
            raise BraziersError(WENT_ON)
        if has_command(self, name):
            return method_for(self, name)(self, **arguments)
        if name not in self.COMMANDS:
            raise BraziersError("This page cannot do that.")
        return method_for(self.controller, name)(self.controller, **arguments)

    def restored(self, kept: Kept) -> Game:
        timeline, divergence = played_back(kept.record, self.referees[kept.design])
        if divergence:
            raise ReplayError("That fight was played under other rules, so it cannot go on here.")
        return game_on(timeline)

    def reopen(self, kept: Kept) -> None:
        """Opening a fight writes nothing, or two tabs would answer each other for ever."""
        game = self.restored(kept)
        self.id, self.design, self._kept, self._is_opening = kept.id, kept.design, kept, True
        try:
            self.show(game)
        finally:
            self._is_opening = False

    def show(self, game: Game) -> None:
        self.controller.show(game)

    def whole(self, kept: Kept, drafts: Sequence[Data]) -> Record:
        """A fight as its replay, with its notes that are not pinned."""
        encoded = self.setup.designs[kept.design].encoded
        codes, notes = codes_of(kept.record, encoded.identity), notes_in(kept.record)
        for draft in drafts:
            if draft["fight"] != kept.id or not (text := draft["text"].strip()):
                continue
            if draft["code"] in codes:
                at = codes.index(draft["code"])
            else:
                at, text = len(codes) - 1, f"On an undone move: {text}"
            earlier = notes.get(at, "")
            notes[at] = text if earlier in text else f"{earlier}\n\n{text}"
        listed = [{"at": at, "text": text} for at, text in sorted(notes.items())]
        return kept.record | {"design": encoded.stored} | ({"notes": listed} if listed else {})

    def _show_design(self) -> None:
        self.changed["_design"] = self.setup.designs[self.design].shown

    def _record(self, record: Record, save: bool) -> Data:
        if not self._is_opening:
            self._kept = self.shelf.keep(self.id, self.design, record)
        return {"saved": self.id, "problem": self.shelf.problem}

    def _show_view(self, view: Data) -> None:
        lessons = self._guides[self.design].lessons(view)
        self.changed["_view"] = view | {"replay": None, "lessons": lessons}

    @command
    def _do_follow(self) -> bool:
        """Show this fight as another tab has left it. Whether it has changed."""
        stored = self.shelf.get(self.id)
        if not (stored and self._kept) or stored.modified == self._kept.modified:
            return False
        self.reopen(stored)
        return True
