"""The page of `braziers share`: one design, with any seed, Undo and branches."""

from contextlib import suppress

from braziers.errors import ReplayError
from braziers.files import json_by_key
from braziers.page.browser.host import PageHost
from braziers.page.browser.setup import file_stem
from braziers.page.browser.shelf import Kept, new_id
from braziers.play.board.commands import command
from braziers.play.board.data import Data
from braziers.play.game import new_game, timeline_of
from braziers.play.record import codes_of, fresh_dice_in, notes_in, record_of
from braziers.playtests.recorder import MOST_FIGHTS, fights_file


class FreePlay(PageHost):
    COMMANDS = ("play", "undo", "redo", "look", "note", "branch", "new", "again")

    def _show_design(self) -> None:
        if not self._is_opening:
            self.id = new_id()
        super()._show_design()

    def _code(self, kept: Kept) -> str:
        return codes_of(kept.record, self.referees[0].encoded.identity)[-1]

    def _listed(self, kept: Kept) -> Data:
        record = kept.record
        fight = {
            "code": self._code(kept),
            "name": self.setup.designs[0].shown["name"],
            "differences": "",
            "seed": str(record["seed"]),
            "turn": record["summary"]["turns"][-1]["turn"],
            "outcome": record["summary"]["outcome"],
            "moves": len(record["moves"]),
            "freshAt": list(fresh_dice_in(record)),
            "notes": list(notes_in(record).values()),
        }
        return {"file": kept.id, "modified": kept.modified, "problem": "", "fight": fight}

    @command
    def _do_start(self, last: str) -> None:
        """This tab's last fight, or else the newest, or else a new one."""
        if kept := self.shelf.get(last) or next(iter(self.shelf.fights()), None):
            with suppress(ReplayError):
                return self.reopen(kept)
        return self.show(new_game(self.referees[0], None))

    @command
    def _do_fights(self, noted: list[str]) -> list[Data]:
        """`noted` has the ids of the fights with notes that are not pinned."""
        begun = [
            kept
            for kept in self.shelf.fights()
            if kept.record["moves"] or "notes" in kept.record or kept.id in noted
        ]
        return list(map(self._listed, begun))

    @command
    def _do_reopen(self, file: str) -> None:
        if (kept := self.shelf.get(file)) is None:
            raise ReplayError("This browser no longer has that fight.")
        self.reopen(kept)

    @command
    def _do_file(self, drafts: list[Data]) -> Data:
        """The fight on the board, as a replay."""
        kept = Kept(self.id, 0, record_of(timeline_of(self.controller.game)), 0)
        name = file_stem(self.setup.designs[0].shown["name"])
        return {
            "name": f"{name}-seed{kept.record['seed']}-{self._code(kept)}.json",
            "text": json_by_key(self.whole(kept, drafts)),
        }

    @command
    def _do_all(self, drafts: list[Data]) -> Data:
        """Every fight that has begun, oldest first, as one file."""
        records = [self.whole(kept, drafts) for kept in self.shelf.fights()[::-1]]
        name = file_stem(self.setup.designs[0].shown["name"])
        begun = [record for record in records if record["moves"] or "notes" in record]
        return {"name": f"{name}-fights.jsonl", "text": fights_file(begun[-MOST_FIGHTS:])}
