"""Every legal move with its win chance. It reads in a cell as it does on the board."""

import threading
from collections.abc import Iterable, Mapping
from math import ceil, floor
from typing import NamedTuple

from braziers.advice.review_words import percent
from braziers.advice.sampling import advice_options, sample, timeline_in
from braziers.play.game import Game
from braziers.play.notation import Move
from braziers.play.replay import Replay
from braziers.render.html import html
from braziers.stats.estimate import share

EFFORT = 400_000


class Hint(NamedTuple):
    move: Move
    chance: float
    low: float
    high: float


class Hints(list[Hint]):
    def __init__(self, hints: Iterable[Hint], words: Mapping[Move, str]) -> None:
        super().__init__(hints)
        self._words = words

    @property
    def heading(self) -> str:
        return (
            "Win chance (95% interval) if the learner plays on:" if self else "The fight is over."
        )

    def said(self, hint: Hint) -> tuple[str, str, str]:
        """The move, its chance and its interval."""
        interval = f"{floor(100 * hint.low)}–{ceil(100 * hint.high)}"
        return self._words.get(hint.move, hint.move), percent(hint.chance), interval

    def __repr__(self) -> str:
        rows = list(map(self.said, self))
        width = max((len(words) for words, _, _ in rows), default=0)
        lines = [f"{words:{width}} {chance:>6}  {interval}" for words, chance, interval in rows]
        return "\n".join([self.heading, *lines])

    def _repr_html_(self) -> str:
        return html("hints", heading=self.heading, rows=list(map(self.said, self)))


def hint(game: Game | Replay, *, stop: threading.Event | None = None) -> Hints:
    """Every legal move, best first, with its chance of winning if the learner plays on."""
    timeline = timeline_in(game)
    referee, fight = timeline.referee, timeline.steps[-1].fight
    if not (actions := referee.legal_actions(fight)):
        return Hints([], {})
    rollouts = sample(timeline, fight, actions, effort=EFFORT, options=advice_options(stop))
    wins, worlds = rollouts.wins.sum(axis=1).tolist(), rollouts.wins.shape[1]
    order = sorted(range(len(actions)), key=lambda at: (-wins[at], -rollouts.margins[at]))
    write = referee.notation.write
    hints = [Hint(write(actions[at]), *share(wins[at], worlds)) for at in order]
    return Hints(hints, {write(action): referee.in_words(fight, action) for action in actions})
