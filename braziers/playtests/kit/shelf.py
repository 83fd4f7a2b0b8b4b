"""The fights that a kit has kept on this machine: a replay for each, which only it writes."""

import re
from pathlib import Path
from typing import NamedTuple

from braziers.checks import folded
from braziers.play.copies import without_copies
from braziers.play.played import Played
from braziers.play.replay import Replay, played_of
from braziers.playtests.fights_file import read_fights

LONGEST_STEM = 40


class Kept(NamedTuple):
    played: Played
    replay: Replay


def stem(player: str) -> str:
    """The name, without what a file's name may not hold on some system."""
    return re.sub(r'[\s\\/:*?"<>|.]+', "-", player)[:LONGEST_STEM].strip("-") or "player"


class Shelf:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.unreadable: list[str] = []
        """The files that the last look passed over. They are left as they are."""
        self._unsaved: dict[str, Replay] = {}

    def fights(self) -> list[Kept]:
        """Everyone's, each player's in the order of play."""
        found = [each for path in sorted(self.folder.glob("*.json")) for each in read_fights(path)]
        self.unreadable = [each.where for each in found if each.problem]
        saved = [each.replay for each in found if each.replay]
        replays = without_copies([*saved, *self._unsaved.values()])
        kept = [Kept(played, replay) for replay in replays if (played := played_of(replay))]
        return sorted(kept, key=lambda each: (each.played.fight, each.played.started))

    def fights_of(self, player: str) -> list[Kept]:
        return [each for each in self.fights() if folded(each.played.player) == folded(player)]

    def has_later(self, played: Played) -> bool:
        """Whether another kernel has gone on with this fight."""
        stored = [played_of(each.replay) for each in read_fights(self._path(played)) if each.replay]
        return any(other and other.revision > played.revision for other in stored)

    def keep(self, played: Played, replay: Replay) -> None:
        """If it cannot be written, it is still listed, and so is in the player's download."""
        self._unsaved[played.id] = replay
        replay.save(self._path(played))
        del self._unsaved[played.id]

    def _path(self, played: Played) -> Path:
        return self.folder / f"{stem(played.player)}-{played.fight}-{stem(played.id)}.json"
