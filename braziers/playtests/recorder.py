"""What a playtest's page records of a fight, and the file that it hands to the player.

It runs in the page, so it keeps plain data. `play/played.py` says what each key means.
"""

import json
import secrets
from collections.abc import Sequence
from datetime import UTC, datetime

from braziers.limits import MOST_SECONDS, MOST_UNDOS
from braziers.play.game import Game, timeline_of
from braziers.play.record import Record
from braziers.play.timeline import Played

FORMAT = "braziers-fights"
VERSION = 1
MOST_FIGHTS = 1_000


def fights_file(records: Sequence[Record]) -> str:
    """A heading, and then a replay on each line."""
    heading = {"format": FORMAT, "version": VERSION, "fights": len(records)}
    lines = [json.dumps(heading), *(json.dumps(each, separators=(",", ":")) for each in records)]
    return "".join(f"{line}\n" for line in lines)


def begun(player: str, round: int, fight: int) -> Played:
    return {
        "id": secrets.token_hex(8),
        "revision": 0,
        "player": player,
        "started": datetime.now(UTC).isoformat(timespec="seconds"),
        "round": round,
        "fight": fight,
        "seconds": [],
        "thinking": None,
        "undos": [],
        "rating": None,
        "comment": "",
    }


def added(seconds: float | None, more: float | None) -> float | None:
    return seconds if more is None else round(min((seconds or 0) + more, MOST_SECONDS), 2)


class Recorder:
    """Keeps a game's `played` true as moves are made and taken back."""

    def __init__(self, game: Game) -> None:
        self._timeline = timeline_of(game)
        self._steps = self._timeline.steps
        assert self._timeline.played is not None
        self.played = self._timeline.played

    def think(self, seconds: float | None) -> None:
        """Count time at the present position. It is stored with the next change."""
        self.played = self.played | {"thinking": added(self.played["thinking"], seconds)}

    def follow(self) -> None:
        """Call after each change to the game."""
        old, self._steps = self._steps, self._timeline.steps
        played, moves = self.played, len(self._steps) - 1
        spent = [*played["seconds"], played["thinking"]]
        undos = [undo | {"at": min(undo["at"], moves)} for undo in played["undos"]]
        for step in reversed(old[moves + 1 :]):
            undos.append({"at": moves, "move": str(step.move)})
            spent[-2:] = [added(*spent[-2:])]
        spent += [None] * (moves + 1 - len(spent))
        self._change(seconds=spent[:-1], thinking=spent[-1], undos=undos[:MOST_UNDOS])

    def answer(self, rating: int | None, comment: str) -> None:
        self._change(rating=rating, comment=comment)

    def _change(self, **changes: object) -> None:
        changes["revision"] = self.played["revision"] + 1
        self.played = self._timeline.played = self.played | changes
