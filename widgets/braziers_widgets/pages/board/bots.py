"""The bots' part in a board: hints, taking over, a review, and the bands behind the charts.

All of it runs on worker threads, so the board stays playable while the rules compile.
"""

import threading
from collections.abc import Callable
from functools import partial

from braziers import advice
from braziers.advice.review_words import METHOD
from braziers.advice.reviews import Review
from braziers.bots.bot import Bot
from braziers.design import Design
from braziers.play.game import Game, timeline_of
from braziers.play.history import Player
from braziers.render.charts.review import review_chart
from braziers.sim.bands import bands_of
from braziers.sim.job import Job
from braziers.sim.options import RunOptions
from braziers.sim.run import DEFAULT_FIGHTS, Run, first_look, run_of
from braziers_widgets.pages.common.widget import Data
from braziers_widgets.pages.common.worker import Worker

BAND_FIGHTS = DEFAULT_FIGHTS
PAUSE_SECONDS = 0.3
"""Between a bot's moves, so that they can be followed."""


def review_data(review: Review) -> Data:
    summary, totals, sections, rows = review.words
    moves = [
        {
            "number": move.number,
            "choice": move.choice,
            "luck": move.luck,
            "before": move.before._asdict(),
            **move.after._asdict(),
            **row._asdict(),
        }
        for move, row in zip(review, rows, strict=True)
    ]
    return {
        "summary": summary,
        "totals": totals,
        "method": METHOD,
        "sections": [
            section._asdict() | {"moments": [moment._asdict() for moment in section.moments]}
            for section in sections
        ],
        "moves": moves,
        "spec": review_chart(),
    }


class Bots:
    def __init__(self, publish: Callable[[Data], None]) -> None:
        self._publish = publish
        self._lock = threading.RLock()
        self._state: Data = {"hinting": False, "playing": False, "compiling": False}
        self._hint_worker = Worker(self._failed)
        self._review_worker = Worker(self._failed)
        self._play_worker = Worker(self._failed)
        self._band_worker = Worker(self._failed)
        self._bands_design: Design | None = None
        self._update()

    def _update(self, stop: threading.Event | None = None, **changes: object) -> None:
        """Publish these changes of state, unless their task has been stopped."""
        with self._lock:
            if stop is None or not stop.is_set():
                self._state = self._state | changes
                self._publish(self._state)

    def _failed(self, problem: str) -> None:
        self._update(problem=problem, playing=False, compiling=False)

    def _compile(self, game: Game, stop: threading.Event) -> None:
        if not advice.is_ready(game.design.ruleset):
            self._update(stop, compiling=True)
            advice.prepare(game.design.ruleset, stop=stop)
        self._update(stop, compiling=False)

    def follow(self, game: Game) -> None:
        """The position has changed, so the hints and the review are out of date."""
        with self._lock:
            self._review_worker.stop()
            self.show_hints(game, self._state["hinting"], review=None)

    def show_hints(self, game: Game, wanted: bool, **changes: None) -> None:
        with self._lock:
            self._hint_worker.stop()
            self._update(hinting=wanted, hints=None, problem=None, **changes)
            if wanted:
                self._hint_worker.start(partial(self._hint, game.branch()))

    def _hint(self, game: Game, stop: threading.Event) -> None:
        self._compile(game, stop)
        hints = advice.hint(game, stop=stop)
        rows = [hint._asdict() | {"said": hints.said(hint)} for hint in hints]
        self._update(stop, hints=rows, hintsHeading=hints.heading)

    def review(self, game: Game) -> None:
        self._review_worker.start(partial(self._review, game.branch()))

    def _review(self, game: Game, stop: threading.Event) -> None:
        self._compile(game, stop)
        self._update(stop, review=review_data(advice.review(game, stop=stop)))

    def start_playing(self, game: Game, bot: Bot, to_the_end: bool) -> None:
        with self._lock:
            self._play_worker.start(partial(self._play, game, bot, to_the_end))
            self._update(playing=True, problem=None)

    def stop_playing(self) -> None:
        with self._lock:
            self._play_worker.stop()
            self._update(playing=False)

    def _play(self, game: Game, bot: Bot, to_the_end: bool, stop: threading.Event) -> None:
        """The bot stops as soon as anyone else moves or undoes."""
        timeline = timeline_of(game)
        seen = timeline.steps
        self._compile(game, stop)
        while game.outcome is None and timeline.steps is seen:
            move = advice.choose(game.branch(), bot, stop=stop)
            with timeline.lock:
                if stop.is_set() or timeline.steps is not seen:
                    break
                timeline.play([move], Player.BOT)
                seen = timeline.steps
            if not to_the_end or stop.wait(PAUSE_SECONDS):
                break
        self._update(stop, playing=False)

    def simulate_bands(self, design: Design, publish: Callable[[Data], None]) -> None:
        def show(run: Run, stop: threading.Event) -> None:
            bands = bands_of(run)
            with self._lock:
                if not stop.is_set():
                    publish(bands)

        def simulated(stop: threading.Event) -> None:
            """On one thread, which leaves a core for the board."""
            options = RunOptions(threads=1, progress=False, stop=stop)
            show(first_look(design, Bot(), seed=0, options=options), stop)
            show(run_of(Job(design, Bot(), 0, table=False), BAND_FIGHTS, options), stop)

        with self._lock:
            if design != self._bands_design:
                self._bands_design = design
                self._band_worker.start(simulated)

    def stop_all(self) -> None:
        with self._lock:
            self._bands_design = None
            self._hint_worker.stop()
            self._review_worker.stop()
            self._play_worker.stop()
            self._band_worker.stop()
