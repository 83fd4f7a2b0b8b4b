"""A fight's verdicts with their words. It reads in a cell as it does on the board."""

import threading
from collections.abc import Iterable

from braziers.advice.review_words import HEADINGS, METHOD, ReviewWords, in_words
from braziers.advice.sampling import advice_options, timeline_in
from braziers.advice.verdicts import Verdict, verdicts_on
from braziers.play.game import Game
from braziers.play.replay import Replay
from braziers.render.html import html


class Review(list[Verdict]):
    def __init__(self, verdicts: Iterable[Verdict], words: ReviewWords) -> None:
        super().__init__(verdicts)
        self.words = words

    def __repr__(self) -> str:
        summary, totals, sections, _ = self.words
        lines = [summary, totals]
        for title, moments, otherwise in sections:
            texts = [moment.text for moment in moments] or [otherwise]
            lines += ["", title, *(f"  {text}" for text in texts)]
        return "\n".join([*lines, "", METHOD]) if sections else summary

    def _repr_html_(self) -> str:
        return html("review", **self.words._asdict(), headings=HEADINGS, method=METHOD)


def review(game: Game | Replay, *, stop: threading.Event | None = None) -> Review:
    """A list with a verdict on each move so far, which shows as an account of the fight.

    Win chances are those of the learner playing on. An effect of a choice that the rollouts
    cannot tell from nothing is given as 0.
    """
    timeline = timeline_in(game)
    steps = timeline.steps
    verdicts = verdicts_on(timeline, advice_options(stop)) if len(steps) > 1 else []
    return Review(verdicts, in_words(steps, verdicts))
