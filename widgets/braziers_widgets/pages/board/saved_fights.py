"""The folder of autosaved fights, as the board writes, lists and reopens them."""

from dataclasses import dataclass, field
from itertools import islice
from pathlib import Path
from weakref import WeakKeyDictionary

from braziers.design.variant import differences
from braziers.errors import ReplayError, quoted
from braziers.files import read_text
from braziers.play.autosave import Autosave, SavedFight, saved_fights
from braziers.play.board.controller import file_stem
from braziers.play.copies import fight_codes, line_of_play, shared_moves
from braziers.play.game import Game
from braziers.play.replay import Replay, fresh_dice_of, parse_replay
from braziers_widgets.pages.common.widget import Data

MOST_LISTED = 50


@dataclass
class Files:
    """A game's files: one for each ending it has reached, and one while it is under way."""

    under_way: Autosave
    endings: dict[object, Autosave] = field(default_factory=dict)

    def current(self, game: Game) -> Autosave:
        return self.endings.get(line_of_play(game), self.under_way)

    def write(self, game: Game, text: str) -> None:
        file = self.current(game)
        file.write(text, file_stem(game))
        if game.outcome:
            if file is not self.under_way:
                self.under_way.withdraw()  # The ending was undone and then redone.
            self.endings[line_of_play(game)] = file
            self.under_way = Autosave(file.folder)


FILES: WeakKeyDictionary[Game, Files] = WeakKeyDictionary()
"""Shared by all the boards that show a game."""


def file_of(game: Game) -> str | None:
    path = FILES[game].current(game).path if game in FILES else None
    return f"{path.parent.name}/{path.name}" if path else None


class SavedFights:
    def __init__(self, folder: Path) -> None:
        self.folder = folder.absolute()

    def keep(self, game: Game, text: str) -> None:
        """Save a fight once it has a move or a note."""
        if game.moves or game.notes or game in FILES:
            FILES.setdefault(game, Files(Autosave(self.folder))).write(game, text)

    def reopen(self, name: str) -> Game:
        """Further moves of an unfinished fight are saved in the same file."""
        path = self.folder / name
        if path.name != name:
            raise ReplayError(f"{quoted(name)} is not the name of a saved fight.")
        text = read_text(path, ReplayError)
        game = parse_replay(text, name).game()
        file = Autosave(self.folder, path, text)
        if game.outcome:
            FILES[game] = Files(Autosave(self.folder), {line_of_play(game): file})
        else:
            FILES[game] = Files(file)
        return game

    def listing(self) -> list[Data]:
        fights = list(islice(saved_fights(self.folder), MOST_LISTED))
        rows = [listed(saved) for saved in fights]
        replays = [saved.replay for saved in fights]
        for row, replay in zip(rows, replays, strict=True):
            if replay:
                others = [other for other in replays if other and other is not replay]
                row["fight"]["shared"] = nearest_branch(replay, others)
        return rows

    def unfinished(self, ruleset: str) -> Data | None:
        """The ruleset's newest fight that was left part-way, or with a note on its opening."""
        for saved in islice(saved_fights(self.folder), MOST_LISTED):
            replay = saved.replay
            if replay is None or replay.design.ruleset != ruleset or replay.outcome:
                continue
            if replay.moves or replay.notes:
                return listed(saved)
        return None


def nearest_branch(replay: Replay, others: list[Replay]) -> Data | None:
    """Of the other fights with its design and seed, the one that shares most of its moves."""
    nearest = max(others, key=lambda other: shared_moves(replay, other), default=None)
    if nearest is None or not (shared := shared_moves(replay, nearest)):
        return None
    return {"code": fight_codes(nearest)[-1], "moves": shared}


def listed(saved: SavedFight) -> Data:
    entry: Data = {"file": saved.path.name, "modified": saved.modified, "problem": saved.problem}
    if replay := saved.replay:
        changes = differences(replay.design)
        entry["fight"] = {
            "code": fight_codes(replay)[-1],
            "name": replay.design.name,
            "differences": changes.summary if changes else "",
            "seed": str(replay.seed),
            "turn": replay.turns[-1].get("turn"),
            "outcome": replay.outcome,
            "moves": len(replay.moves),
            "freshAt": list(fresh_dice_of(replay)),
            "notes": list(replay.notes.values()),
        }
    return entry
