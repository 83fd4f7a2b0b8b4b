"""Following one game, to keep its `Played` true as moves are made and taken back."""

import secrets
from datetime import UTC, datetime

from braziers.errors import BraziersError
from braziers.models import checked
from braziers.play.game import Game, timeline_of
from braziers.play.played import MOST_SECONDS, MOST_UNDOS, Played, Undo


def begun(player: str, round: int, fight: int) -> Played:
    started = datetime.now(UTC).isoformat(timespec="seconds")
    return Played(
        id=secrets.token_hex(8),
        player=player,
        started=started,
        round=round,
        fight=fight,
        seconds=(),
    )


def added(seconds: float | None, more: float | None) -> float | None:
    return seconds if more is None else round(min((seconds or 0) + more, MOST_SECONDS), 2)


class Recorder:
    def __init__(self, game: Game, played: Played) -> None:
        self.game, self.played = game, played
        self._timeline = timeline_of(game)
        self._steps = self._timeline.steps
        self._timeline.played = played

    def think(self, seconds: float | None) -> None:
        """Count time at the present position. It is stored with the next change."""
        thinking = added(self.played.thinking, seconds)
        self.played = self.played.model_copy(update={"thinking": thinking})

    def follow(self) -> None:
        """Call after each change to the game."""
        old, self._steps = self._steps, self._timeline.steps
        played, moves = self.played, len(self._steps) - 1
        spent, undos = [*played.seconds, played.thinking], list(played.undos)
        if moves < len(old) - 1:
            undos = [Undo(at=min(undo.at, moves), move=undo.move) for undo in undos]
        for step in reversed(old[moves + 1 :]):
            undos.append(Undo(at=moves, move=str(step.move)))
            spent[-2:] = [added(*spent[-2:])]
        spent += [None] * (moves + 1 - len(spent))
        self._change(seconds=tuple(spent[:-1]), thinking=spent[-1], undos=tuple(undos[:MOST_UNDOS]))

    def answer(self, rating: int | None, comment: str) -> None:
        given = self.played.model_dump() | {"rating": rating, "comment": comment}
        answers = checked(Played, given, BraziersError)
        self._change(rating=answers.rating, comment=answers.comment)

    def _change(self, **changes: object) -> None:
        changes["revision"] = self.played.revision + 1
        self.played = self._timeline.played = self.played.model_copy(update=changes)
