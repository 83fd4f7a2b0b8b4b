"""The folder of autosaved fights, as the board writes, lists and reopens them."""

from itertools import islice
from pathlib import Path
from weakref import WeakKeyDictionary

from braziers.errors import ReplayError, quoted
from braziers.files import read_text
from braziers.play.autosave import Autosave, Saved, saved_fights
from braziers.play.game import Game
from braziers.play.replay import parse_replay
from braziers_widgets.views.view import Data

LISTED = 50

AUTOSAVES: WeakKeyDictionary[Game, Autosave] = WeakKeyDictionary()
"""One file to a game, however many boards show it."""


def stem(game: Game) -> str:
    return f"{game.design.ruleset}-seed{game.seed}"


class Shelf:
    def __init__(self, folder: Path) -> None:
        self.folder = folder.absolute()

    def keep(self, game: Game, text: str) -> str | None:
        """Save a fight once it has a move or a note, and give its file's name."""
        if game.moves or game.notes or game in AUTOSAVES:
            AUTOSAVES.setdefault(game, Autosave(self.folder)).write(text, stem(game))
        return self.file_of(game)

    def file_of(self, game: Game) -> str | None:
        path = AUTOSAVES[game].path if game in AUTOSAVES else None
        return f"{path.parent.name}/{path.name}" if path else None

    def reopen(self, name: str) -> Game:
        """An unfinished fight goes on in its own file. A finished one's file is never rewritten."""
        path = self.folder / name
        if path.name != name:
            raise ReplayError(f"{quoted(name)} is not the name of a saved fight.")
        text = read_text(path, ReplayError)
        game = parse_replay(text, name).game()
        if game.outcome is None:
            AUTOSAVES[game] = Autosave(self.folder, path, text)
        return game

    def listing(self) -> list[Data]:
        return [listed(saved) for saved in islice(saved_fights(self.folder), LISTED)]

    def unfinished(self, ruleset: str) -> Data | None:
        """The ruleset's newest fight, if it was left part-way."""
        for saved in islice(saved_fights(self.folder), LISTED):
            if saved.replay and saved.replay.moves and saved.replay.design.ruleset == ruleset:
                return None if saved.replay.outcome else listed(saved)
        return None


def listed(saved: Saved) -> Data:
    entry: Data = {"file": saved.path.name, "modified": saved.modified, "problem": saved.problem}
    if replay := saved.replay:
        entry["fight"] = {
            "name": replay.design.name,
            "seed": str(replay.seed),
            "turn": replay.turns[-1].get("turn"),
            "outcome": replay.outcome,
        }
    return entry
