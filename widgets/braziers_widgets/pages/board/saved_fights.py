"""The folder of autosaved fights, as the board writes, lists and reopens them."""

from dataclasses import dataclass, field
from itertools import islice, takewhile
from pathlib import Path
from weakref import WeakKeyDictionary

from braziers.design.variant import differences
from braziers.errors import ReplayError, quoted
from braziers.files import read_text
from braziers.play.autosave import Autosave, SavedFight, saved_fights
from braziers.play.game import Game
from braziers.play.replay import Replay, fight_codes, parse_replay
from braziers_widgets.pages.common.widget import Data

LISTED = 50


def course(game: Game) -> object:
    return *game.moves, *game.fresh_dice.items()


@dataclass
class Files:
    """A game's files: one for each ending it has reached, and one while it is under way."""

    under_way: Autosave
    endings: dict[object, Autosave] = field(default_factory=dict)

    def now(self, game: Game) -> Autosave:
        return self.endings.get(course(game), self.under_way)

    def write(self, game: Game, text: str) -> None:
        file = self.now(game)
        file.write(text, stem(game))
        if game.outcome:
            if file is not self.under_way:
                self.under_way.withdraw()  # It was an undo of this ending, now redone.
            self.endings[course(game)] = file
            self.under_way = Autosave(file.folder)


FILES: WeakKeyDictionary[Game, Files] = WeakKeyDictionary()
"""The same files, however many boards show the game."""


def stem(game: Game) -> str:
    return f"{game.design.ruleset}-seed{game.seed}"


def file_of(game: Game) -> str | None:
    path = FILES[game].now(game).path if game in FILES else None
    return f"{path.parent.name}/{path.name}" if path else None


class SavedFights:
    def __init__(self, folder: Path) -> None:
        self.folder = folder.absolute()

    def keep(self, game: Game, text: str) -> None:
        """Save a fight once it has a move or a note."""
        if game.moves or game.notes or game in FILES:
            FILES.setdefault(game, Files(Autosave(self.folder))).write(game, text)

    def reopen(self, name: str) -> Game:
        """The fight goes on in its own file."""
        path = self.folder / name
        if path.name != name:
            raise ReplayError(f"{quoted(name)} is not the name of a saved fight.")
        text = read_text(path, ReplayError)
        game, file = parse_replay(text, name).game(), Autosave(self.folder, path, text)
        ended = Files(Autosave(self.folder), {course(game): file})
        FILES[game] = ended if game.outcome else Files(file)
        return game

    def listing(self) -> list[Data]:
        fights = list(islice(saved_fights(self.folder), LISTED))
        rows, replays = list(map(listed, fights)), [saved.replay for saved in fights]
        for row, replay in zip(rows, replays, strict=True):
            if replay:
                others = [other for other in replays if other and other is not replay]
                row["fight"]["shared"] = nearest_branch(replay, others)
        return rows

    def unfinished(self, ruleset: str) -> Data | None:
        """The ruleset's newest fight that was left part-way, or with a note on its opening."""
        for saved in islice(saved_fights(self.folder), LISTED):
            replay = saved.replay
            is_open = replay and replay.design.ruleset == ruleset and not replay.outcome
            if replay and is_open and (replay.moves or replay.notes):
                return listed(saved)
        return None


def nearest_branch(replay: Replay, others: list[Replay]) -> Data | None:
    """The other fight of its design and seed that goes the same way for longest."""

    def shared(other: Replay) -> int:
        positions = zip(replay._stored.checks[1:], other._stored.checks[1:], strict=False)
        return len(list(takewhile(lambda pair: pair[0] == pair[1], positions)))

    kin = [other for other in others if (other.seed, other.design) == (replay.seed, replay.design)]
    nearest = max(kin, key=shared, default=None)
    if nearest is None or not shared(nearest):
        return None
    return {"code": fight_codes(nearest)[-1], "moves": shared(nearest)}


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
            "freshAt": [point.at for point in replay._stored.fresh_dice],
            "notes": list(replay.notes.values()),
        }
    return entry
